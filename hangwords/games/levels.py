"""The three-level game, as moves."""

from dataclasses import replace

from hangwords.config.settings import Settings
from hangwords.core.dice import Dice
from hangwords.core.levels import DEFAULT_CHANCES, Game, Level
from hangwords.core.secret_word import SecretWord
from hangwords.core.wording import phrase
from hangwords.games.match import DrawWords
from hangwords.games.puzzle import Puzzle, WordSetup
from hangwords.games.word_match import WordMatch


class LevelsMatch(WordMatch):
    name, code_letter = "levels", "l"
    title = phrase("Three levels")
    options = ("words", "category", "chances", "levels", "practice")
    counts_levels = True

    def __init__(self, setup: WordSetup) -> None:
        self._levels = [
            Level(number, setup.secret(puzzle), puzzle.chances or 0)
            for number, puzzle in enumerate(setup.puzzles, 1)
        ]
        self._game = Game(self._levels)
        super().__init__(setup)

    @classmethod
    def deal(cls, settings: Settings, dice: Dice, draw: DrawWords) -> WordSetup:
        levels = [replace(own, chances=own.chances or settings.chances) for own in settings.levels]
        return WordSetup.new(draw(levels), settings.strict_accents)

    def secret_for(self, puzzle: Puzzle) -> SecretWord:
        return self._game.level.secret_word

    def after_guess(self) -> None:
        if self._game.level.level_number > self.round.number:
            self.begin_round(self.puzzles[self.round.number])

    @property
    def points(self) -> int:
        return self._game.points

    @property
    def variant(self) -> str:
        each = [puzzle.chances or 0 for puzzle in self.puzzles]
        if each == [DEFAULT_CHANCES] * 3:
            return ""
        levels, chances = len(each), sum(each)
        return f"{levels} level{'s' * (levels > 1)}, {chances:,} chance{'s' * (chances > 1)}"
