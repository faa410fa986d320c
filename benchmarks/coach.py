"""How well the coach plays: Mastermind on the Genius board, and words from a dictionary."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from statistics import mean

from benchmarks.setting import DICTIONARY, Figures
from hangwords.coach.codes import advise_code
from hangwords.coach.letters import WordSolver
from hangwords.core.level import DEFAULT_CHANCES, Level
from hangwords.core.mastermind import PRESETS, Code, GameBoard
from hangwords.core.secret_word import SecretWord
from hangwords.dice import Dice
from hangwords.language.alphabet import Alphabet

GENIUS_GAMES = 200
SHORTEST_WORD = 4  # Letters.

# A player chooses a letter, given the tiles shown, the letters tried and the chances left.
Player = Callable[[Sequence[str | None], str, int], str]


def figures() -> Figures:
    yield from _genius_figures()
    yield from _word_figures()


def _genius_figures() -> Figures:
    genius = PRESETS["genius"]
    dice = Dice("genius")
    guess_counts = []
    for _ in range(GENIUS_GAMES):
        secret = Code(tuple(dice.choice(genius.palette) for _ in range(genius.pegs)))
        board = GameBoard(secret, genius)
        while not board.won:
            board.guess(advise_code(genius, board.rows).guess)
        guess_counts.append(len(board.rows))
    yield f"Genius, mean guesses over {GENIUS_GAMES} codes", f"{mean(guess_counts):.3f}"
    yield f"Genius, most guesses over {GENIUS_GAMES} codes", str(max(guess_counts))


def _word_figures() -> Figures:
    if not DICTIONARY.exists():
        yield "Words won", f"skipped: {DICTIONARY} is missing (it comes with wamerican)"
        return
    entries = DICTIONARY.read_text(encoding="utf-8").split()
    words = [entry for entry in entries if _is_ordinary_word(entry)]
    solver = WordSolver(words, Alphabet())

    def coach(shown: Sequence[str | None], tried: str, chances: int) -> str:
        return solver.advise(shown, tried, chances=chances).move

    def commonest_letter(shown: Sequence[str | None], tried: str, chances: int) -> str:
        # The solver looks ahead only when it is told how many chances are left.
        return solver.advise(shown, tried).move

    label = f"Words won with {DEFAULT_CHANCES} chances"
    yield f"{label} by the coach", _win_rate(words, coach)
    yield f"{label} by the commonest letter", _win_rate(words, commonest_letter)


def _is_ordinary_word(entry: str) -> bool:
    """Whether a dictionary's entry is long enough, and is neither a name nor a possessive."""
    return len(entry) >= SHORTEST_WORD and entry.isalpha() and entry.islower()


def _win_rate(words: list[str], player: Player) -> str:
    levels = [Level(1, SecretWord(word)) for word in words]
    won = _count_wins(levels, player, tried="")
    return f"{won / len(words):.2%} ({won:,} of {len(words):,})"


def _count_wins(levels: list[Level], player: Player, tried: str) -> int:
    """Play all the levels to their end. The same letters have been tried in each so far.

    Levels that look alike to the player get the same guess, so they are played as one group, and
    the player is asked only once for the group.
    """
    won = 0
    groups = defaultdict(list)
    for level in levels:
        if level.is_word_guessed():
            won += 1
        elif level.chances_remaining > 0:
            groups[level.secret_word.shown, level.chances_remaining].append(level)
    for (shown, chances), group in groups.items():
        if len(group) == 1:
            won += 1  # Only one word still fits, so the player cannot miss again.
            continue
        letter = player(shown, tried, chances)
        for level in group:
            level.check_guess(letter)
        won += _count_wins(group, player, tried + letter)
    return won
