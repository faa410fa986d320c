"""Spelling dictionaries as word lists."""

import pytest

from tests.support import DICTIONARY, needs_dictionary, write


def test_hunspell_takes_its_encoding_from_the_file_beside_it(read):
    write("pl.aff", "SET ISO8859-2\n")
    assert list(read("pl.dic", "1\nściana/A\n".encode("iso8859-2")).texts) == ["ściana"]


@needs_dictionary
def test_a_copy_of_a_system_dictionary_loses_names_and_possessives(read):
    words = read("copy.txt", DICTIONARY.read_bytes()).texts
    assert {"zebra", "éclair", "polish"} <= set(words.values())
    assert not {"london", "zebra's", "nasa"} & words.keys()


@pytest.mark.parametrize(
    ("affixes", "entries"),
    [
        ("FORBIDDENWORD d\nNEEDAFFIX h", "cat/h\ncatt/ad"),
        ("FLAG long\nNOSUGGEST ab", "cat/xaby\ncatt/xyab"),
        ("FLAG num\nONLYINCOMPOUND 1", "cat/11,21\ncatt/21,1"),
        ("AF 2\nAF A\nAF A!\nNOSUGGEST !", "cat/1\ncatt/2"),
    ],
)
def test_hunspell_flags_in_each_spelling(read, affixes, entries):
    write("a.aff", affixes)
    assert list(read("a.dic", f"2\n{entries}").texts) == ["cat"]
