"""The Mastermind coach: advice for one game, and a strategy's totals over every game."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from hangwords.coach import strategies
from hangwords.coach.bitsets import EMPTY, BitSet, members
from hangwords.coach.code_index import palette, spell, whole_board
from hangwords.core.mastermind import PRESETS, Code, DifficultyLevel, Feedback
from hangwords.errors import HangwordsError, did_you_mean

Rows = Sequence[tuple[Code, Feedback]]  # The guesses so far, each with its marks.


class Strategy(NamedTuple):
    """A way to play, and the largest board that `play_all` accepts for it."""

    choose: strategies.Choose
    most_codes: int  # With more codes than this, playing them all takes too long.


STRATEGIES = {
    "best": Strategy(strategies.best, most_codes=100_000),
    "knuth": Strategy(strategies.knuth, most_codes=10_000),
    "most-parts": Strategy(strategies.most_parts, most_codes=10_000),
}


class CodeAdvice(NamedTuple):
    """A guess, and the facts behind it."""

    guess: Code
    remaining: int  # How many codes fit the rows.
    worst: int  # The most codes that can be left after the guess, or 0 if it must be the secret.
    optimal: bool  # Whether the guess comes from the stored optimal strategy.

    @property
    def move(self) -> str:
        return str(self.guess)


class Totals(NamedTuple):
    """How a strategy did against every code."""

    total: int  # The guesses of all the games together.
    worst: int  # The guesses of the longest game.
    codes: int  # How many codes, and so how many games, there were.


def count_codes(board: DifficultyLevel, rows: Rows) -> int:
    """How many codes would have given all these marks."""
    return _fitting(board, rows).bit_count()


def advise_code(board: DifficultyLevel, rows: Rows) -> CodeAdvice:
    """The `best` strategy's next guess. Raises HangwordsError if no code fits the rows."""
    fitting = _fitting(board, rows)
    if fitting == EMPTY:
        raise HangwordsError(_explain_contradiction(board, rows))
    possible = members(fitting)
    played = [str(guess) for guess, _ in rows]
    optimal_guess = strategies.from_tree(board, played, possible)
    guess = optimal_guess or strategies.most_telling(board, possible)

    index = whole_board(board.pegs, palette(board))
    is_last_guess = len(rows) == board.guesses - 1
    if is_last_guess and not index.can_win(guess, fitting):
        # What the last guess tells is of no use, so a code that might win is better.
        guess = spell(board, [possible[0]])[0]
    sizes = index.sizes(guess, fitting)
    return CodeAdvice(
        Code.parse(guess),
        remaining=len(possible),
        worst=max(sizes, default=0),
        optimal=guess == optimal_guess,
    )


def play_all(board: DifficultyLevel, strategy: str, progress: Callable[[int, int], None]) -> Totals:
    """Play against every code, with no limit on guesses, calling `progress(done, of)` after each.

    Raises HangwordsError at once if the strategy is unknown or too slow for the board.
    """
    _check_playable(board, strategy)
    choose = STRATEGIES[strategy].choose
    secrets = [Code.parse(code) for code in spell(board, range(board.codes))]

    def game_lengths(played: list[str], possible: Sequence[int]) -> Iterator[int]:
        """Play on after these guesses, and yield the length of the game against each code."""
        # Games that have had the same answers so far share their next guess.
        guess = choose(board, played, possible)
        played_now = [*played, guess]
        guessed_code = Code.parse(guess)
        numbers_by_feedback = defaultdict(list)
        for number in possible:
            numbers_by_feedback[secrets[number].feedback(guessed_code)].append(number)
        for feedback, still_possible in numbers_by_feedback.items():
            if feedback.black == board.pegs:
                yield len(played_now)
            else:
                yield from game_lengths(played_now, still_possible)

    lengths = []
    for length in game_lengths([], range(board.codes)):
        lengths.append(length)
        progress(len(lengths), board.codes)
    return Totals(total=sum(lengths), worst=max(lengths), codes=len(lengths))


def _check_fits(board: DifficultyLevel, guess: Code) -> None:
    if len(guess) != board.pegs or not set(guess.pegs) <= set(board.palette):
        raise HangwordsError(
            f"{guess} is no guess for a board of {board.pegs} pegs in {board.colors} colours."
        )


def _fitting(board: DifficultyLevel, rows: Rows) -> BitSet:
    """The numbers of the codes that would have given all these marks."""
    index = whole_board(board.pegs, palette(board))
    fitting = index.everything
    for guess, (black, white) in rows:
        _check_fits(board, guess)
        codes_by_marks = index.split(str(guess), fitting)
        fitting = codes_by_marks.get((black, white), EMPTY)
    return fitting


def _explain_contradiction(board: DifficultyLevel, rows: Rows) -> str:
    """A message for rows that no code fits. It names the first row after which none is left."""
    row_number = 1
    while _fitting(board, rows[:row_number]) != EMPTY:
        row_number += 1
    guess, feedback = rows[row_number - 1]
    is_impossible_alone = _fitting(board, [(guess, feedback)]) == EMPTY
    if is_impossible_alone:
        return (
            f"No code fits: with {board.pegs} pegs in {board.colors} colours, "
            f"{guess} can never get {feedback}. Check its marks and the difficulty."
        )
    return (
        f"No code fits: guess {row_number} ({guess}: {feedback}) contradicts the marks before it. "
        "Check those marks and the difficulty."
    )


def _check_playable(board: DifficultyLevel, strategy: str) -> None:
    """Raise HangwordsError if the strategy is unknown, or too slow for this board."""
    if strategy not in STRATEGIES:
        raise HangwordsError(
            f"There is no strategy '{strategy}'. Choose {', '.join(STRATEGIES)}."
            + did_you_mean(strategy, STRATEGIES)
        )
    limit = STRATEGIES[strategy].most_codes
    if board.codes <= limit:
        return
    smaller_boards = [name for name, preset in PRESETS.items() if preset.codes <= limit]
    advice = f"Choose a board of up to {limit:,} codes ({', '.join(smaller_boards)})"
    fast_enough = [name for name, other in STRATEGIES.items() if board.codes <= other.most_codes]
    if fast_enough:
        advice += f", or the {fast_enough[0]} strategy"
    raise HangwordsError(
        f"Playing all {board.codes:,} codes with the {strategy} strategy would take too long. "
        f"{advice}."
    )
