"""Hangwords: guessing games for the terminal. These are its public names.

Each name is imported when it is first used. `python -m hangwords` runs this file while the
current folder is still on the path, so any library imported now could come from that folder.
"""

import importlib  # `python -m` has already imported this one.

TYPE_CHECKING = False  # Type checkers take this to be true. It saves importing `typing`.

if TYPE_CHECKING:
    from hangwords.core.game import Game
    from hangwords.core.hangman import Hangman
    from hangwords.core.level import Level
    from hangwords.core.mastermind import Code, DifficultyLevel, Feedback, GameBoard, Peg
    from hangwords.core.result import PreviousGameResult
    from hangwords.core.secret_word import SecretWord
    from hangwords.errors import HangwordsError
    from hangwords.formats.decode import read_text
    from hangwords.wordfiles.plugin_tables import read_table
    from hangwords.words.hooks import hookimpl
    from hangwords.words.model import Word, WordList
    from hangwords.words.providers.data_file import read_words

__version__ = "2.0.0"
__all__ = [
    "Code",
    "DifficultyLevel",
    "Feedback",
    "Game",
    "GameBoard",
    "Hangman",
    "HangwordsError",
    "Level",
    "Peg",
    "PreviousGameResult",
    "SecretWord",
    "Word",
    "WordList",
    "hookimpl",
    "read_table",
    "read_text",
    "read_words",
]

_MODULE_OF = {
    "Code": "hangwords.core.mastermind",
    "DifficultyLevel": "hangwords.core.mastermind",
    "Feedback": "hangwords.core.mastermind",
    "Game": "hangwords.core.game",
    "GameBoard": "hangwords.core.mastermind",
    "Hangman": "hangwords.core.hangman",
    "HangwordsError": "hangwords.errors",
    "Level": "hangwords.core.level",
    "Peg": "hangwords.core.mastermind",
    "PreviousGameResult": "hangwords.core.result",
    "SecretWord": "hangwords.core.secret_word",
    "Word": "hangwords.words.model",
    "WordList": "hangwords.words.model",
    "hookimpl": "hangwords.words.hooks",
    "read_table": "hangwords.wordfiles.plugin_tables",
    "read_text": "hangwords.formats.decode",
    "read_words": "hangwords.words.providers.data_file",
}

if not TYPE_CHECKING:  # A type checker that saw `__getattr__` would accept any misspelt name.

    def __getattr__(name: str) -> object:
        """Import a public name. Python calls this for any name that the module lacks (PEP 562)."""
        if name not in _MODULE_OF:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        value = getattr(importlib.import_module(_MODULE_OF[name]), name)
        globals()[name] = value  # The next use finds it without this call.
        return value


def __dir__() -> list[str]:
    """Let `dir()` show the public names that have not been imported yet."""
    return sorted({*globals(), *__all__})
