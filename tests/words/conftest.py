import pytest

from hangwords.config.sources import ReadOptions
from tests.support import write


@pytest.fixture
def read(app):
    """Save a file, and read it as the game does."""

    def read(name, content, **options):
        return app().library.pool([write(name, content)], ReadOptions(**options))

    return read


@pytest.fixture
def entries():
    """A pool's words, each as `text|clue|category` without empty ends."""

    def entries(pool):
        words = [pool.word(key) for key in pool.texts]
        return [
            f"{word.text}|{word.hint or ''}|{word.category or ''}".rstrip("|") for word in words
        ]

    return entries
