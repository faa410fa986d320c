"""Whether the levels get harder: the mean misses of simulated players on each level."""

from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from benchmarks.setting import DICTIONARY, Figures, seeded_matches, services_in
from hangwords import SecretWord
from hangwords.cli.options import Options
from hangwords.coach.letters import WordSolver
from hangwords.games.word_match import WordMatch
from hangwords.language.alphabet import Alphabet

DEALS = 300
# The commonest letters of English prose come first. The dealer rates words by another order, so
# this player is an independent check.
_PROSE_ORDER = "etaoinshrdlcumwfgypbvkjxqz"

Player = Callable[[SecretWord], str]  # It chooses the next letter to guess.


def figures() -> Figures:
    yield from _figures_for("english")
    if DICTIONARY.exists():
        yield from _figures_for(str(DICTIONARY))


def _figures_for(source: str) -> Figures:
    """Measure both players on one word list, which is given by its name or its path."""
    with TemporaryDirectory() as home:
        services = services_in(Path(home), Options(words=[source]))
        matches = seeded_matches(services, "levels", DEALS)
        solver = WordSolver(services.library.pool([source]).texts.values(), Alphabet())

    def guess_from_the_list(word: SecretWord) -> str:
        return solver.advise(word.shown, word.tried).move

    label = f"Misses by level, {Path(source).name}"
    yield f"{label}, by a fixed letter order", _mean_misses(matches, _guess_in_prose_order)
    yield f"{label}, by the words still possible", _mean_misses(matches, guess_from_the_list)


def _guess_in_prose_order(word: SecretWord) -> str:
    untried = [letter for letter in _PROSE_ORDER if letter not in word.tried]
    return untried[0]


def _mean_misses(matches: list[WordMatch], player: Player) -> str:
    """The player's mean misses on each level, as in "8.55, 12.06, 14.35"."""
    misses_by_level = defaultdict(list)
    for match in matches:
        for level, puzzle in enumerate(match.puzzles):
            misses_by_level[level].append(_count_misses(puzzle.text, player))
    return ", ".join(f"{fmean(misses):.2f}" for misses in misses_by_level.values())


def _count_misses(text: str, player: Player) -> int:
    """Let the player find the word, with no limit on chances."""
    word = SecretWord(text)
    while word.has_letters_remaining():
        word.contains_letter(player(word))
    return word.misses
