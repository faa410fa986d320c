"""How simulated players of several strengths fare in Thread, and when a hunch is worth naming."""

from collections import Counter
from functools import cache
from statistics import fmean
from typing import NamedTuple

from benchmarks.setting import Figures
from hangwords.coach.letters import WordSolver
from hangwords.coach.lexicon import lexicon
from hangwords.config.settings import Settings
from hangwords.dice import Dice
from hangwords.games.moves import Mark
from hangwords.games.thread.dealing import WORDS, Thread, built_in_threads
from hangwords.games.thread.match import ThreadMatch
from hangwords.games.thread.moves import GO_TO_WORD, NAME_LINK
from hangwords.language.alphabet import Alphabet
from hangwords.language.alphabet_tables import COMMON_FIRST

GAMES_ON_EACH_PUZZLE = 5
_LETTERS_IN_MIND = 3  # A player with no word in mind picks one of so many common letters.
_HELP_OF_THE_LINK = 50  # Once it is known, so many guesses in 100 have the right word in mind.
_WRONG_NAMES = 15  # A player with no idea of the link tries a wrong one after so many words in 100.


class Player(NamedTuple):
    name: str
    skill: int  # So many guesses in 100 are the letter that most of the fitting words have.
    recall: int  # Once half of a word shows, so many guesses in 100 have a fitting word in mind.
    insight: int  # After so many words in 100, the player thinks of the link.
    patience: int | None = None  # After so many misses in a row, the player leaves a word.


WEAK = Player("weak", skill=0, recall=75, insight=15)
RESTLESS = Player("weak and restless", skill=0, recall=75, insight=15, patience=3)
AVERAGE = Player("average", skill=35, recall=90, insight=30)
STRONG = Player("strong", skill=70, recall=100, insight=50)


def figures() -> Figures:
    threads = built_in_threads() * GAMES_ON_EACH_PUZZLE
    for player in (WEAK, RESTLESS, AVERAGE, STRONG):
        games = [Game(each, player, seed).played_on() for seed, each in enumerate(threads)]
        wins = [match for match in games if match.won]
        three_words = fmean(len(match.found) >= 3 for match in games)  # noqa: PLR2004
        yield f"The {player.name} player finds three words", f"{three_words:.0%}"
        yield "  and wins", f"{len(wins) / len(games):.0%}"
        yield "  with lives left, on average", f"{fmean(match.lives for match in wins):.1f}"
        yield "  and with points", f"{fmean(match.points for match in wins):.1f}"
    for words in range(1, WORDS):
        label = f"How sure the strong player must be to name a hunch at word {words + 1}"
        yield label, f"{sureness_that_pays(STRONG, words):.0%}"


def sureness_that_pays(player: Player, words: int) -> float:
    """The chance of being right at which naming a hunch earns as much as waiting for a word.

    The player has found so many words, and no link. The next word would settle the hunch.
    """
    gain = 0  # From naming a right hunch at once.
    loss = 0  # From naming a wrong one.
    for seed, thread in enumerate(built_in_threads()):
        right_at_once, right_later, wrong, no_hunch = (
            Game(thread, player, seed).until_words_found(words) for _ in range(4)
        )
        if no_hunch.match.is_over:
            continue
        right_at_once.name_the_link()
        right_later.has_link_in_mind = True  # It helps with the next word, named or not.
        right_later.until_words_found(words + 1).name_the_link()
        wrong.name_a_wrong_link()
        gain += right_at_once.played_on().points - right_later.played_on().points
        loss += no_hunch.played_on().points - wrong.played_on().points
    return loss / (gain + loss)


class Game:
    """One player at one puzzle, under the usual rules."""

    def __init__(self, thread: Thread, player: Player, seed: int) -> None:
        match = ThreadMatch.of(thread.puzzles, Settings())
        assert isinstance(match, ThreadMatch)
        self.match = match
        self.has_link_in_mind = False
        self._player = player
        self._dice = Dice(str(seed))
        self._misses_in_a_row = 0

    def played_on(self) -> ThreadMatch:
        """Play to the end."""
        while not self.match.is_over:
            has_found_a_word = self._guess()
            if has_found_a_word and self._happens(self._player.insight):
                self.name_the_link()
            elif has_found_a_word and self._happens(_WRONG_NAMES):
                self.name_a_wrong_link()
        return self.match

    def until_words_found(self, words: int) -> "Game":
        """Play on without thinking of the link."""
        while not self.match.is_over and len(self.match.found) < words:
            self._guess()
        return self

    def name_the_link(self) -> None:
        self.has_link_in_mind = True
        if not self.match.is_over:
            self.match.play(f"{NAME_LINK} {self.match.link.text}")

    def name_a_wrong_link(self) -> None:
        """It costs nothing once the link is found. No name is given twice."""
        if not self.match.is_over:
            self.match.play(f"{NAME_LINK} hunch {len(self.match.replies)}")

    def _guess(self) -> bool:
        """Guess a letter, and return whether it has finished a word."""
        match = self.match
        reply = match.play(self._letter())
        self._misses_in_a_row = self._misses_in_a_row + 1 if reply.mark is Mark.MISS else 0
        if self._misses_in_a_row == self._player.patience:
            self._misses_in_a_row = 0
            if others := match.words_to_go_to(match.round):
                match.play(f"{GO_TO_WORD} {others[0].number}")
        return reply.solved

    def _letter(self) -> str:
        """Common letters until half of the hidden ones show, and then those of a word that fits."""
        word, secret = self.match.word, self.match.puzzle.key
        untried = [letter for letter in COMMON_FIRST if letter not in word.tried]
        is_half_shown = word.shown.count(None) <= (len(secret) - secret.count(secret[0])) / 2
        if self.has_link_in_mind and (is_half_shown or self._happens(_HELP_OF_THE_LINK)):
            return next(letter for letter in untried if letter in secret)
        if self._happens(self._player.skill):
            counts = Counter(letter for each in self._fitting_words() for letter in set(each))
            return max(untried, key=lambda letter: counts[letter])
        if is_half_shown and self._happens(self._player.recall):
            in_mind = self._dice.choice(self._fitting_words())
            return next(letter for letter in untried if letter in in_mind)
        return self._dice.choice(untried[:_LETTERS_IN_MIND])

    def _fitting_words(self) -> list[str]:
        return _known_words().possible(self.match.word.shown, self.match.word.tried)

    def _happens(self, times_in_100: int) -> bool:
        return self._dice.below(100) < times_in_100


@cache
def _known_words() -> WordSolver:
    """The coach's English, and every word and link of the puzzles."""
    secrets = [puzzle.key for thread in built_in_threads() for puzzle in thread.puzzles]
    return WordSolver(sorted({*lexicon(), *secrets}), Alphabet("en"))
