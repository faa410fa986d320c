"""A plugin may give `read_table` a table as NumPy or pandas has it."""

import io

import pandas as pd
import pytest

from hangwords import Word, read_table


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
