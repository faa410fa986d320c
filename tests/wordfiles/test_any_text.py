"""A source may give its text as any subclass of `str`, and a table as NumPy or pandas has it."""

import io

import pandas as pd
import pytest

from hangwords import Word, read_table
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
    played = run("play", game, "--words", write("a.yaml", "- cat"), lines=["cat"] * 3)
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


@pytest.mark.parametrize("dtype", [None, "string", "category"])
def test_a_data_frame_is_a_table_and_its_empty_cells_are_empty(dtype):
    text = "word,clue,topic\ncat,It purrs,Pets\nfig,,Fruit\nelk,It has horns,"
    frame = pd.read_csv(io.StringIO(text), dtype=dtype)
    assert list(read_table(frame)) == list(read_table(frame.values, names=frame.columns))
    assert list(read_table(frame)) == [
        Word("cat", "It purrs", "Pets"),
        Word("fig", None, "Fruit"),
        Word("elk", "It has horns"),
    ]


def test_a_frame_may_have_numbers_for_names_and_the_text_nan_is_a_word():
    frame = pd.DataFrame([["nan", "A flat bread"]])
    assert list(read_table(frame.values, names=frame.columns)) == [Word("nan", "A flat bread")]


def test_a_column_of_a_frame_is_a_table_of_one_column():
    assert list(read_table(pd.Series(["cat", "dog"]))) == [Word("cat"), Word("dog")]
