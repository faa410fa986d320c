"""How far a run of survival gets, for a simulated player who knows English but not the list."""

from collections.abc import Iterator
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.setting import services_in
from hangwords.coach.letters import WordSolver
from hangwords.coach.lexicon import lexicon
from hangwords.core.letters import Alphabet
from hangwords.games.survival import LADDER
from hangwords.words.providers import builtin

RUNS = 200


def figures() -> Iterator[tuple[str, str]]:
    ours = {word.text.lower() for name in LADDER for word in builtin.load(name)}
    player = WordSolver(sorted(ours | lexicon().keys()), Alphabet())
    with TemporaryDirectory() as home:
        launcher = services_in(Path(home)).launcher
        ends = [_last_word(launcher.seeded("survival", str(n)).match, player) for n in range(RUNS)]
    yield "The word at which a run ends: quartiles", ", ".join(f"{q:.0f}" for q in quantiles(ends))


def _last_word(match: Any, player: WordSolver) -> int:
    """It takes no clue, and guesses the commonest letter among the words that it knows."""
    while not match.is_over:
        match.play(player.advise(match.word.shown, match.word.tried).move)
    return int(match.round.number)
