"""Classic hangman: one word, for one player or for two who take turns."""

from collections.abc import Sequence
from typing import NamedTuple

from hangwords.config.kinds import LevelRules
from hangwords.config.settings import Choices, Settings
from hangwords.core.hangman import Hangman
from hangwords.core.level import DEFAULT_CHANCES, Level
from hangwords.core.playable import unplayable
from hangwords.errors import HangwordsError
from hangwords.games import choosing
from hangwords.games.dealer import Dealer
from hangwords.games.word_coach import WordCoach
from hangwords.games.word_match import Rule, WordMatch, chances_rule
from hangwords.games.word_setup import WordSetup
from hangwords.language.characters import one_line, printable
from hangwords.language.translation import tr
from hangwords.words.library import Library
from hangwords.words.pool import Lengths
from hangwords.words.puzzle import Puzzle


class ClassicMatch(WordMatch):
    """A `Hangman` plays it."""

    name = "classic"
    code_letter = "c"
    has_practice = True

    def __init__(self, setup: WordSetup) -> None:
        [puzzle] = setup.puzzles  # A damaged setup may have several, which raises ValueError.
        self.hangman = Hangman(
            puzzle.text,
            puzzle.chances,
            alternatives=puzzle.alternatives,
            alphabet=setup.alphabet_of(puzzle),
        )
        super().__init__(setup)

    @classmethod
    def of(
        cls, puzzles: Sequence[Puzzle], settings: Settings, lengths: tuple[Lengths, ...] = ()
    ) -> WordMatch:
        return cls(WordSetup.new(puzzles, settings.strict_accents, lengths))

    @classmethod
    def choices_from_flags(cls, flags: Choices) -> Choices:
        """Classic hangman has a setting of its own for chances, and --chances sets that too."""
        return Choices(**flags.values, classic_chances=flags.values.get("chances"))

    @classmethod
    def deal(cls, dealer: Dealer) -> WordMatch:
        level = LevelRules(dealer.settings.classic_chances)
        lengths = dealer.words.lengths_to_rank_by([level])
        return cls.of(dealer.draw([level]), dealer.settings, lengths)

    @classmethod
    def deal_daily(cls, dealer: Dealer, puzzle_number: int) -> WordMatch:
        level = LevelRules(DEFAULT_CHANCES)  # With no limit, typing a to z would keep a streak.
        return cls.of(dealer.draw_daily(cls.name, puzzle_number, [level]), dealer.settings)

    @classmethod
    def deal_practice(cls, dealer: Dealer, due: Sequence[Puzzle]) -> WordMatch:
        level = LevelRules(dealer.settings.classic_chances)
        return cls.of(choosing.for_practice(due, [level], dealer.dice), dealer.settings)

    @classmethod
    def for_two(cls, secret: str, clue: str, settings: Settings) -> WordMatch:
        """A game of the word and clue that one player has typed for the other."""
        puzzle = Puzzle(secret, settings.classic_chances, hint=printable(clue).strip() or None)
        return cls.of([puzzle], settings)

    def coach(self, library: Library) -> WordCoach:
        return WordCoach(self, library)

    def level_for(self, puzzle: Puzzle) -> Level:
        return self.hangman.level

    def guess_letter(self, letter: str) -> bool:
        return self.hangman.make_guess(letter)

    def guess_word(self, word: str) -> bool:
        return self.hangman.guess_word(word)

    def cased(self, text: str) -> str:
        return self.word.alphabet.lower(text)

    @property
    def points(self) -> int:
        return self.hangman.points

    @property
    def unusual_rules(self) -> list[Rule]:
        """A game with no limit is scored as one with the usual chances, so both rank together."""
        chances = self.puzzle.chances or DEFAULT_CHANCES
        return [] if chances == DEFAULT_CHANCES else [chances_rule(chances)]


class Player(NamedTuple):
    name: str
    score: int = 0


class Duel(NamedTuple):
    """Two players who take turns to hide a word. The first player hides the first word."""

    first: Player
    second: Player
    first_is_guessing: bool = False

    @property
    def hider(self) -> Player:
        return self.second if self.first_is_guessing else self.first

    @property
    def guesser(self) -> Player:
        return self.first if self.first_is_guessing else self.second

    def after(self, points: int) -> "Duel":
        """The duel after a word: the guesser gets its points, and the players swap roles."""
        scorer = Player(self.guesser.name, self.guesser.score + points)
        if self.first_is_guessing:
            return Duel(scorer, self.second, first_is_guessing=False)
        return Duel(self.first, scorer, first_is_guessing=True)


def checked_secret(typed: str) -> str:
    """One player's secret for the other. An error never repeats it, as the guesser may look."""
    secret = one_line(typed)
    if problem := unplayable(secret):
        raise HangwordsError(
            tr("You cannot use that word ({problem}). Type another one.", problem=tr(problem))
        )
    return secret
