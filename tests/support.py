"""Helpers that tests of several layers share."""

import os
import sys
from pathlib import Path

import pytest

from hangwords import HangwordsError
from hangwords.games import GAMES
from hangwords.games.moves import Mark

ROOT = Path(__file__).parent.parent
SOAK = bool(os.environ.get("HANGWORDS_SOAK"))
DICTIONARY = Path("/usr/share/dict/american-english")
# The games that play any list. Thread needs one with categories.
WORD_GAMES = [name for name, game in GAMES.items() if "words" in game.options and name != "thread"]

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="looks into /proc")
needs_dictionary = pytest.mark.skipif(not DICTIONARY.exists(), reason="needs Debian's wamerican")


def write(path, content):
    """Make a file of text or bytes, and return its absolute path as text."""
    path = Path(path).absolute()
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return str(path)


def outcome(attempt):
    """The result and no message, or no result and our own error's message."""
    try:
        return attempt(), None
    except HangwordsError as error:
        return None, str(error)


def resume(game):
    """Open the unfinished game that was played last."""
    return game.launcher.resume(game.launcher.latest_unfinished())


def win(session):
    while not session.match.is_over:
        session.play(session.match.secrets[-1].text)
    return session


def lose(session):
    """Lose a word game, by guessing words that no list has."""
    while not session.match.is_over:
        miss(session)
    assert not session.match.won
    return session


def miss(session, times=1):
    """Guess wrong words that fit the board."""
    for _ in range(times):
        word = session.match.word
        untried = [letter for letter in "qxzjvwkyfbghmpduc" if letter not in word.tried]
        letter = untried[len(word.wrong_words)]
        assert session.play("".join(tile or letter for tile in word.shown)).mark is Mark.MISS
    return session


def words_of(session):
    return [puzzle.text for puzzle in session.match.puzzles]
