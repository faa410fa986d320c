"""The browser has no libyaml, and must read a file as a terminal that has it does."""

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from hangwords.formats.tree import InvalidYamlError, Items, Pairs, parse_yaml
from hangwords.formats.yaml_data import load_yaml

WORDS = st.sampled_from(["cat", "¿qué tal", "ёж", "🐈", "10", "it's"])
JOINS = st.sampled_from(
    [*" \t?!:,#-'\"%&*/\\", ": ", ", ", " #", "? ", " ?", " :", "\n  ", "\u2028  "]
)
GAPS = st.sampled_from([" ", " ", "  ", "\t", " \t", "\t "])
LINE_ENDS = st.sampled_from(
    ["\n", "\n", " \n", "\t\n", "\t# note\n", "\n\n", "\n\t\n", "\n\t# note\n", "\n\ufeff\n"]
)


def joined(*parts):
    """Texts made of these parts, each of which is a text or a strategy."""
    strategies = [st.just(part) if isinstance(part, str) else part for part in parts]
    return st.tuples(*strategies).map("".join)


def several(part):
    return st.lists(part, min_size=1, max_size=3).map("".join)


PHRASES = WORDS | joined(WORDS, JOINS) | joined(WORDS, JOINS, WORDS)
TEXTS = PHRASES | joined('"', PHRASES, '"') | joined("'", PHRASES, "'")
COMMAS = st.sampled_from([",", ", ", ",\t", ",\n  ", ",\n\t"])
VALUES = st.one_of(
    TEXTS,
    joined("[", several(joined(TEXTS, COMMAS)), TEXTS, "]"),
    joined("{", several(joined(TEXTS, ":", GAPS, TEXTS, COMMAS)), "}"),
    joined(st.sampled_from(["|", ">-", "|\t"]), "\n    ", PHRASES),
)
ITEMS = joined("- ", VALUES, LINE_ENDS)
PAIRS = joined(TEXTS, ":", GAPS, VALUES, LINE_ENDS)
CATEGORIES = joined(TEXTS, ":", LINE_ENDS, several(joined("  ", ITEMS | PAIRS)))
FILES = several(ITEMS) | several(PAIRS | CATEGORIES)


def without_libyaml(read, text):
    with pytest.MonkeyPatch.context() as patch:
        patch.delattr(yaml, "CBaseLoader", raising=False)
        return read(text)


def comparable(node):
    """A tree without the lines of missing values, which have no place of their own."""
    if isinstance(node, Items):
        return node.line, [comparable(item) for item in node.items]
    if isinstance(node, Pairs):
        return node.line, [(comparable(key), comparable(value)) for key, value in node.pairs]
    return node if node.text else None


def outcome(text):
    try:
        return [comparable(document) for document in parse_yaml(text)]
    except InvalidYamlError:
        return "refused"


@pytest.mark.soak
@pytest.mark.skipif(not yaml.__with_libyaml__, reason="compares with libyaml")
@given(FILES)
def test_both_parsers_read_a_word_list_alike(text):
    assert without_libyaml(outcome, text) == outcome(text)


@pytest.mark.parametrize(
    ("text", "data"),
    [
        ("a: [¿qué tal?, b]", {"a": ["¿qué tal?", "b"]}),
        ("a:\tb\t# note\nc: d\te", {"a": "b", "c": "d\te"}),
        ("a: b\t\n\t\nc: |\t\n  d", {"a": "b", "c": "d"}),
        ('{\n\t"a": [\n\t\t"b"\n\t]\n}', {"a": ["b"]}),
        ("- a\n\ufeff- b", ["a", "b"]),
        ("- a\n  b\n\n  c\n---\n- d", ["a b\nc", "d"]),
    ],
)
def test_ordinary_yaml_is_read_with_and_without_libyaml(text, data):
    assert without_libyaml(load_yaml, text) == data
    assert load_yaml(text) == data
