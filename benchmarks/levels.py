"""Do the levels get harder? Simulated players' mean misses on each, over seeded deals."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from benchmarks.setting import DICTIONARY, services_in
from hangwords import SecretWord
from hangwords.coach.letters import WordSolver
from hangwords.core.letters import Alphabet

DEALS = 300
_PROSE_ORDER = "etaoinshrdlcumwfgypbvkjxqz"  # Not the order that the dealer's measure uses.


def figures() -> Iterator[tuple[str, str]]:
    for source in ["english", *[str(DICTIONARY)] * DICTIONARY.exists()]:
        with TemporaryDirectory() as home:
            app = services_in(Path(home), words=[source])
            deals = [app.launcher.seeded("levels", str(n)).match.setup for n in range(DEALS)]
            solver = WordSolver(app.library.pool([source]).texts.values(), Alphabet())
        players: dict[str, Callable[[SecretWord], str]] = {
            "a fixed letter order": _by_rote,
            "the words still possible": partial(_by_list, solver),
        }
        for name, player in players.items():
            misses = [[_misses(p.text, player) for p in deal.puzzles] for deal in deals]
            means = ", ".join(f"{fmean(level):.2f}" for level in zip(*misses, strict=True))
            yield f"Misses by level, {Path(source).name}, by {name}", means


def _by_rote(word: SecretWord) -> str:
    return next(letter for letter in _PROSE_ORDER if letter not in word.tried)


def _by_list(solver: WordSolver, word: SecretWord) -> str:
    return solver.advise(word.shown, word.tried).move


def _misses(text: str, player: Callable[[SecretWord], str]) -> int:
    word = SecretWord(text)
    while word.has_letters_remaining():
        word.contains_letter(player(word))
    return word.misses
