"""How far a run of survival gets, for a simulated player who knows English but not the list."""

from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory

from benchmarks.setting import Figures, seeded_matches, services_in
from hangwords.cli.options import Options
from hangwords.coach.letters import WordSolver
from hangwords.coach.lexicon import lexicon
from hangwords.games.survival import EASY_LIST, HARD_LIST
from hangwords.games.word_match import WordMatch
from hangwords.language.alphabet import Alphabet
from hangwords.words.providers import builtin

RUNS = 200


def figures() -> Figures:
    player = WordSolver(_known_words(), Alphabet())
    with TemporaryDirectory() as home:
        matches = seeded_matches(services_in(Path(home), Options()), "survival", RUNS)
    words_reached = [_play_to_the_end(match, player) for match in matches]
    quartiles = ", ".join(f"{quartile:.0f}" for quartile in quantiles(words_reached))
    yield "The word at which a run ends: quartiles", quartiles


def _known_words() -> list[str]:
    """The coach's English words, together with those of both lists that survival uses."""
    words = set(lexicon())
    for list_name in (EASY_LIST, HARD_LIST):
        words.update(word.text.lower() for word in builtin.load(list_name))
    return sorted(words)


def _play_to_the_end(match: WordMatch, player: WordSolver) -> int:
    """Return the number of the word at which the run ends.

    The player takes no clue, and guesses the commonest letter among the words that still fit.
    """
    while not match.is_over:
        advice = player.advise(match.word.shown, match.word.tried)
        match.play(advice.move)
    return match.round.number
