"""Hangwords: three guessing games for the terminal. These are its public names."""

__version__ = "1.0.0"

# Names load on first use: the menu opens without pluggy, and `python -m hangwords`
# imports nothing while the current folder is still on the path.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from hangwords.core.errors import HangwordsError as HangwordsError
    from hangwords.core.hangman import Hangman as Hangman
    from hangwords.core.levels import Game as Game
    from hangwords.core.levels import Level as Level
    from hangwords.core.mastermind import Code as Code
    from hangwords.core.mastermind import DifficultyLevel as DifficultyLevel
    from hangwords.core.mastermind import Feedback as Feedback
    from hangwords.core.mastermind import GameBoard as GameBoard
    from hangwords.core.mastermind import Peg as Peg
    from hangwords.core.result import PreviousGameResult as PreviousGameResult
    from hangwords.core.secret_word import SecretWord as SecretWord
    from hangwords.words.hooks import hookimpl as hookimpl
    from hangwords.words.model import Word as Word
    from hangwords.words.model import WordList as WordList
    from hangwords.words.readers.table import read_table as read_table
else:
    _HOMES = {
        "Code": "core.mastermind",
        "DifficultyLevel": "core.mastermind",
        "Feedback": "core.mastermind",
        "Game": "core.levels",
        "GameBoard": "core.mastermind",
        "Hangman": "core.hangman",
        "HangwordsError": "core.errors",
        "Level": "core.levels",
        "Peg": "core.mastermind",
        "PreviousGameResult": "core.result",
        "SecretWord": "core.secret_word",
        "Word": "words.model",
        "WordList": "words.model",
        "hookimpl": "words.hooks",
        "read_table": "words.readers.table",
    }
    __all__ = list(_HOMES)

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'hangwords' has no attribute {name!r}")
        return getattr(__import__(f"hangwords.{_HOMES[name]}", fromlist=[name]), name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
