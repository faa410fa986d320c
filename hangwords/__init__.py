"""Hangwords: three guessing games for the terminal. These are its public names."""

from hangwords import _startup  # noqa: F401 (it must run before any other import)
from hangwords.core.errors import HangwordsError
from hangwords.core.hangman import Hangman
from hangwords.core.levels import Game, Level
from hangwords.core.mastermind import Code, DifficultyLevel, Feedback, GameBoard, Peg
from hangwords.core.result import PreviousGameResult
from hangwords.core.secret_word import SecretWord
from hangwords.formats.decode import read_text
from hangwords.words.columns import read_table
from hangwords.words.model import Word, WordList
from hangwords.words.plugins.hooks import hookimpl

__version__ = "1.0.0"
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
]
