"""The three-level game, as moves."""

from dataclasses import replace

from hangwords.config.settings import Settings
from hangwords.core.dice import Dice
from hangwords.core.levels import DEFAULT_CHANCES, Game, Level
from hangwords.core.secret_word import SecretWord
from hangwords.games.match import DrawWords
from hangwords.games.puzzle import WordSetup
from hangwords.games.word_match import WordMatch


class LevelsMatch(WordMatch):
    name, code_letter = "levels", "l"
    title = "Three levels"
    options = ("words", "category", "chances", "levels", "practice")

    def __init__(self, setup: WordSetup) -> None:
        super().__init__(setup)
        self._levels = [
            Level(number, setup.secret(puzzle), puzzle.chances or 0)
            for number, puzzle in enumerate(setup.puzzles, 1)
        ]
        self._game = Game(self._levels)

    @classmethod
    def deal(cls, settings: Settings, dice: Dice, draw: DrawWords) -> WordSetup:
        levels = [replace(own, chances=own.chances or settings.chances) for own in settings.levels]
        return WordSetup(tuple(draw(levels)), settings.strict_accents)

    @property
    def words(self) -> list[SecretWord]:
        return [level.secret_word for level in self._levels[: self._game.level.level_number]]

    @property
    def chances_left(self) -> int:
        return self._game.level.chances_remaining

    @property
    def is_over(self) -> bool:
        return self._game.is_over

    @property
    def won(self) -> bool:
        return self._game.won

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

    def cased(self, text: str) -> str:
        return self.word.alphabet.upper(text)
