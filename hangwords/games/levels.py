"""The three-level game: a word on each level, and one lost level ends the game."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from hangwords.config.kinds import CLUES
from hangwords.config.settings import Settings
from hangwords.core.game import Game
from hangwords.core.level import DEFAULT_CHANCES, Level
from hangwords.games import choosing
from hangwords.games.dealer import Dealer
from hangwords.games.word_coach import WordCoach
from hangwords.games.word_match import Rule, WordMatch, chances_rule
from hangwords.games.word_setup import WordSetup
from hangwords.language.translation import plural, tr
from hangwords.words.library import Library
from hangwords.words.pool import Lengths
from hangwords.words.puzzle import Puzzle

_USUAL_LEVELS = 3


@dataclass(frozen=True)
class LevelsSetup(WordSetup):
    # The levels' own rules for clues, by the level's number. The others follow the settings.
    clues: tuple[tuple[int, str], ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        if any(rule not in CLUES.labels for _, rule in self.clues):
            raise ValueError(self.clues)


class LevelsMatch(WordMatch):
    """A `Game` plays it: it takes each guess, moves from level to level, and counts the points."""

    setup: LevelsSetup
    setup_type = LevelsSetup
    name = "levels"
    code_letter = "l"
    has_practice = True
    counts_levels = True

    def __init__(self, setup: LevelsSetup) -> None:
        self._chances = [_chances_of(puzzle) for puzzle in setup.puzzles]
        self._game = Game(
            Level(index + 1, setup.secret(puzzle), self._chances[index])
            for index, puzzle in enumerate(setup.puzzles)
        )
        super().__init__(setup)

    @classmethod
    def of(
        cls, puzzles: Sequence[Puzzle], settings: Settings, lengths: tuple[Lengths, ...] = ()
    ) -> WordMatch:
        numbered = enumerate(settings.levels, start=1)
        clues = tuple((number, level.clues) for number, level in numbered if level.clues)
        return cls(replace(LevelsSetup.new(puzzles, settings.strict_accents, lengths), clues=clues))

    @classmethod
    def deal(cls, dealer: Dealer) -> WordMatch:
        levels = dealer.settings.levels_with_chances
        return cls.of(dealer.draw(levels), dealer.settings, dealer.words.lengths_to_rank_by(levels))

    @classmethod
    def deal_daily(cls, dealer: Dealer, puzzle_number: int) -> WordMatch:
        puzzles = dealer.draw_daily(cls.name, puzzle_number, dealer.settings.levels_with_chances)
        return cls.of(puzzles, dealer.settings)

    @classmethod
    def deal_practice(cls, dealer: Dealer, due: Sequence[Puzzle]) -> WordMatch:
        puzzles = choosing.for_practice(due, dealer.settings.levels_with_chances, dealer.dice)
        return cls.of(puzzles, dealer.settings)

    def coach(self, library: Library) -> WordCoach:
        return WordCoach(self, library)

    def clue_rule(self, settings: Settings) -> str:
        return dict(self.setup.clues).get(self.round.number, settings.clues)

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
    def unusual_rules(self) -> list[Rule]:
        """Such as "5 levels, 35 chances", or "chances 9, 7, 5" if the levels differ."""
        if self._chances == [DEFAULT_CHANCES] * _USUAL_LEVELS:
            return []
        if len(set(self._chances)) > 1:
            numbers = ", ".join(str(chances) for chances in self._chances)
            return [Rule(f"chances {numbers}", tr("Chances: {numbers}", numbers=numbers))]
        levels = "1 level" if len(self.puzzles) == 1 else f"{len(self.puzzles)} levels"
        return [Rule(levels, self._number_of_levels()), chances_rule(sum(self._chances))]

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
