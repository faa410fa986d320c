"""The Mastermind coach: advice for one game, and a strategy's totals over every game."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from hangwords.coach import strategies
from hangwords.coach.bitsets import members
from hangwords.coach.code_index import palette, spell, whole_board
from hangwords.core.errors import HangwordsError, did_you_mean
from hangwords.core.mastermind import PRESETS, Code, DifficultyLevel, Feedback

Rows = Sequence[tuple[Code, Feedback]]


class Strategy(NamedTuple):
    """A way to play, and how far `play_all` may take it."""

    choose: strategies.Choose
    most_codes: int  # The largest board whose every code it plays within minutes.


STRATEGIES = {
    "best": Strategy(strategies.best, most_codes=100_000),
    "knuth": Strategy(strategies.knuth, most_codes=10_000),
    "most-parts": Strategy(strategies.most_parts, most_codes=10_000),
}


class CodeAdvice(NamedTuple):
    """A guess, and the facts behind it."""

    guess: Code
    remaining: int  # The codes that fit the rows.
    worst: int  # The most that can be left after the guess; 0 if it must be the secret.
    optimal: bool  # Whether the guess comes from the optimal tree.

    @property
    def move(self) -> str:
        return str(self.guess)


class Totals(NamedTuple):
    """How a strategy did against every code."""

    total: int  # Guesses, over all games.
    worst: int  # Guesses in the longest game.
    codes: int


def count_codes(board: DifficultyLevel, rows: Rows) -> int:
    """How many codes would have given all these marks."""
    return _fitting(board, rows).bit_count()


def advise_code(board: DifficultyLevel, rows: Rows) -> CodeAdvice:
    """The `best` strategy's next guess. Raises HangwordsError if no code fits the rows."""
    fitting = _fitting(board, rows)
    if not fitting:
        raise HangwordsError(_contradiction(board, rows))
    possible = members(fitting)
    optimal = strategies.from_tree(board, [str(guess) for guess, _ in rows], possible)
    guess = optimal or strategies.most_telling(board, possible)
    index = whole_board(board.pegs, palette(board))
    sizes = index.sizes(guess, fitting)
    cannot_win = sum(sizes) == len(possible)
    if cannot_win and len(rows) == board.guesses - 1:
        # What the last guess would tell is of no use.
        [guess] = spell(board, possible[:1])
        sizes = index.sizes(guess, fitting)
    return CodeAdvice(Code.parse(guess), len(possible), max(sizes, default=0), guess == optimal)


def play_all(board: DifficultyLevel, strategy: str, progress: Callable[[int, int], None]) -> Totals:
    """Play against every code, with no limit on guesses, calling `progress(done, of)` after each.

    Raises HangwordsError at once if the strategy is unknown or too slow for the board.
    """
    _check_playable(board, strategy)
    choose = STRATEGIES[strategy].choose
    secrets = [Code.parse(code) for code in spell(board, range(board.codes))]

    def game_lengths(played: list[str], possible: Sequence[int]) -> Iterator[int]:
        # Games that have had the same answers so far share their next guess.
        played = [*played, choose(board, played, possible)]
        guess = Code.parse(played[-1])
        parts = defaultdict(list)
        for number in possible:
            parts[secrets[number].feedback(guess)].append(number)
        for feedback, part in parts.items():
            if feedback.black == board.pegs:
                yield len(played)
            else:
                yield from game_lengths(played, part)

    lengths = []
    for length in game_lengths([], range(board.codes)):
        lengths.append(length)
        progress(len(lengths), board.codes)
    return Totals(sum(lengths), max(lengths), len(lengths))


def _fitting(board: DifficultyLevel, rows: Rows) -> int:
    """The set of the codes that fit the rows."""
    index = whole_board(board.pegs, palette(board))
    fitting = index.everything
    for guess, feedback in rows:
        board.parse(str(guess))  # Raises if the guess belongs to another board.
        fitting = index.split(str(guess), fitting).get(feedback, 0)
    return fitting


def _contradiction(board: DifficultyLevel, rows: Rows) -> str:
    """Name the first row that leaves no code."""
    number = next(n for n in range(1, len(rows) + 1) if not _fitting(board, rows[:n]))
    guess, feedback = row = rows[number - 1]
    if not _fitting(board, [row]):
        return (
            f"No code fits: with {board.pegs} pegs in {board.colors} colours, "
            f"{guess} can never get {feedback}. Check its marks and the difficulty."
        )
    return (
        f"No code fits: guess {number} ({guess}: {feedback}) contradicts the marks before it. "
        "Check those marks and the difficulty."
    )


def _check_playable(board: DifficultyLevel, strategy: str) -> None:
    if strategy not in STRATEGIES:
        raise HangwordsError(
            f"There is no strategy '{strategy}'. Choose {', '.join(STRATEGIES)}."
            + did_you_mean(strategy, STRATEGIES)
        )
    limit = STRATEGIES[strategy].most_codes
    if board.codes > limit:
        smaller = [name for name, preset in PRESETS.items() if preset.codes <= limit]
        faster = [name for name, other in STRATEGIES.items() if board.codes <= other.most_codes]
        raise HangwordsError(
            f"Playing all {board.codes:,} codes with the {strategy} strategy would take too long. "
            f"Choose a board of up to {limit:,} codes ({', '.join(smaller)})"
            + (f", or the {faster[0]} strategy." if faster else ".")
        )
