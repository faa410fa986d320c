"""The three-level game: a word on each level, and one lost level ends the game."""

from collections.abc import Sequence
from dataclasses import replace

from hangwords.config.kinds import LevelRules
from hangwords.config.settings import Settings
from hangwords.core.game import Game
from hangwords.core.level import DEFAULT_CHANCES, Level
from hangwords.games import choosing
from hangwords.games.dealer import Dealer
from hangwords.games.word_coach import WordCoach
from hangwords.games.word_match import WordMatch
from hangwords.games.word_setup import WordSetup
from hangwords.language.translation import plural
from hangwords.words.library import Library
from hangwords.words.puzzle import Puzzle

_USUAL_LEVELS = 3


class LevelsMatch(WordMatch):
    """A `Game` plays it: it takes each guess, moves from level to level, and counts the points."""

    name = "levels"
    code_letter = "l"
    has_practice = True
    counts_levels = True

    def __init__(self, setup: WordSetup) -> None:
        self._chances = [_chances_of(puzzle) for puzzle in setup.puzzles]
        self._game = Game(
            Level(index + 1, setup.secret(puzzle), self._chances[index])
            for index, puzzle in enumerate(setup.puzzles)
        )
        super().__init__(setup)

    @classmethod
    def deal(cls, dealer: Dealer) -> WordMatch:
        return cls.of(dealer.draw(_levels_in(dealer.settings)), dealer.settings)

    @classmethod
    def deal_daily(cls, dealer: Dealer, puzzle_number: int) -> WordMatch:
        puzzles = dealer.draw_daily(cls.name, puzzle_number, _levels_in(dealer.settings))
        return cls.of(puzzles, dealer.settings)

    @classmethod
    def deal_practice(cls, dealer: Dealer, due: Sequence[Puzzle]) -> WordMatch:
        puzzles = choosing.for_practice(due, _levels_in(dealer.settings), dealer.dice)
        return cls.of(puzzles, dealer.settings)

    def coach(self, library: Library) -> WordCoach:
        return WordCoach(self, library)

    def level_for(self, puzzle: Puzzle) -> Level:
        return self._game.level

    def guess_letter(self, letter: str) -> bool:
        return self._game.guess(letter)

    def guess_word(self, word: str) -> bool:
        return self._game.guess_word(word)

    def after_guess(self) -> None:
        """The `Game` moves to its next level as soon as a word is solved. The rounds follow it."""
        if self._game.level.level_number > self.round.number:
            self.begin_round(self.puzzles[len(self.rounds)])

    @property
    def is_decided(self) -> bool:
        return self._game.is_over

    @property
    def won(self) -> bool:
        return self._game.won

    @property
    def points(self) -> int:
        return self._game.points

    @property
    def variant(self) -> str:
        """For example "5 levels, 35 chances". It is always English, because it is stored."""
        if self._chances == [DEFAULT_CHANCES] * _USUAL_LEVELS:
            return ""
        total = sum(self._chances)
        levels = "1 level" if len(self.puzzles) == 1 else f"{len(self.puzzles)} levels"
        chances = "1 chance" if total == 1 else f"{total:,} chances"
        return f"{levels}, {chances}"

    @property
    def variant_name(self) -> str:
        if not self.variant:
            return ""
        chances = plural(sum(self._chances), "{n} chance", "{n} chances")
        return f"{self._number_of_levels()}, {chances}"

    @property
    def shown_title(self) -> str:
        """A game of five levels is not called "Three levels"."""
        if len(self.puzzles) == _USUAL_LEVELS:
            return super().shown_title
        return self._number_of_levels()

    def _number_of_levels(self) -> str:
        return plural(len(self.puzzles), "{n} level", "{n} levels")


def _chances_of(puzzle: Puzzle) -> int:
    """The chances of a level. Raises ValueError if it has no limit, as in a damaged setup."""
    if puzzle.chances is None:
        raise ValueError(puzzle)
    return puzzle.chances


def _levels_in(settings: Settings) -> list[LevelRules]:
    """The rules of each level. One that names no chances of its own gets the general ones."""
    return [replace(level, chances=level.chances or settings.chances) for level in settings.levels]
