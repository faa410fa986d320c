import itertools

import pytest

from tests.study.lessons import WEEK
from tests.support import write


@pytest.fixture
def lesson(app):
    week = write("week.csv", WEEK)
    return lambda **flags: app(words=[week], language="de", **flags).launcher.new_game("lesson")


@pytest.fixture
def move_to(home, monkeypatch):
    """Go on at the machine of that name, or at a new one."""
    numbers = itertools.count()
    return lambda name=None: monkeypatch.setenv(
        "HANGWORDS_HOME", str(home / (name or str(next(numbers))))
    )
