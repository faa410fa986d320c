"""How well the coach plays: Mastermind on the Genius board, and words from a dictionary."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from statistics import mean

from benchmarks.setting import DICTIONARY
from hangwords.coach.codes import advise_code
from hangwords.coach.letters import WordSolver
from hangwords.core.dice import Dice
from hangwords.core.letters import Alphabet
from hangwords.core.levels import DEFAULT_CHANCES, Level
from hangwords.core.mastermind import PRESETS, Code, GameBoard
from hangwords.core.secret_word import SecretWord

GENIUS_GAMES = 200

# Chooses a letter from the tiles shown, the keys tried and the chances left.
Player = Callable[[Sequence[str | None], str, int], str]


def figures() -> Iterator[tuple[str, str]]:
    """Each figure as (what, measured value)."""
    yield from _genius_figures()
    yield from _word_figures()


def _genius_figures() -> Iterator[tuple[str, str]]:
    genius = PRESETS["genius"]
    dice = Dice("genius")
    lengths = []
    for _ in range(GENIUS_GAMES):
        secret = Code(tuple(dice.choice(genius.palette) for _ in range(genius.pegs)))
        board = GameBoard(secret, genius)
        while not board.won:
            board.guess(advise_code(genius, board.rows).guess)
        lengths.append(len(board.rows))
    yield f"Genius, mean guesses over {GENIUS_GAMES} codes", f"{mean(lengths):.3f}"
    yield f"Genius, most guesses over {GENIUS_GAMES} codes", str(max(lengths))


def _word_figures() -> Iterator[tuple[str, str]]:
    if not DICTIONARY.exists():
        yield "Words won", f"skipped: {DICTIONARY} is missing (it comes with wamerican)"
        return
    entries = DICTIONARY.read_text(encoding="utf-8").split()
    words = [word for word in entries if len(word) >= 4 and word.isalpha() and word.islower()]
    solver = WordSolver(words, Alphabet())
    players: dict[str, Player] = {
        "the coach": lambda shown, tried, chances: solver.advise(shown, tried, (), chances).move,
        # Told of no limit on chances, the coach does not look ahead.
        "the commonest letter": lambda shown, tried, _: solver.advise(shown, tried).move,
    }
    for name, player in players.items():
        won = _games_won([Level(1, SecretWord(word)) for word in words], player)
        yield (
            f"Words won with {DEFAULT_CHANCES} chances by {name}",
            f"{won / len(words):.2%} ({won:,} of {len(words):,})",
        )


def _games_won(levels: list[Level], player: Player, tried: str = "") -> int:
    """Play the levels side by side, so that those which look alike share one piece of advice."""
    won = 0
    alike = defaultdict(list)
    for level in levels:
        if level.is_word_guessed():
            won += 1
        elif level.chances_remaining:
            alike[level.secret_word.shown, level.chances_remaining].append(level)
    for (shown, chances), group in alike.items():
        if len(group) == 1:
            won += 1  # With one word possible, the coach names only letters that it has.
            continue
        letter = player(shown, tried, chances)
        for level in group:
            level.check_guess(letter)
        won += _games_won(group, player, tried + letter)
    return won
