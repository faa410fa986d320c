"""A source may give its text as any subclass of `str`."""

import pytest

from tests.support import WORD_GAMES, write

PLUGIN = """
import enum
import numpy
from hangwords import Word, WordList, hookimpl

class Own(str):
    pass

class Pet(str, enum.Enum):
    FELINE = "cat"

@hookimpl
def hangwords_word_lists():
    return [WordList(Own("pets"), lambda: [{entry}], Own("en"), Own("Pets"))]
"""


@pytest.mark.parametrize("game", WORD_GAMES)
def test_a_yaml_list_plays(run, game):
    played = run("play", game, "--words", write("a.yaml", "- cat"), lines=["", "cat"] * 3)
    assert "cat is the word" in played.lower()


@pytest.mark.parametrize(
    "entry",
    [
        "Own('cat')",
        "Pet.FELINE",
        "*numpy.array(['cat'])",
        "Word(Own('cat'), Own('pet'), Own('Pets'), note=Own('noun'), alternatives=[Own('puss')])",
    ],
)
def test_a_plugins_own_kind_of_text_plays(run, home, entry):
    write(home / "plugins" / "pets.py", PLUGIN.format(entry=entry))
    assert "YOU WIN" in run("play", "classic", "--words", "pets", lines=["cat"])
