import pytest

from hangwords import HangwordsError
from hangwords.formats.tree import load_json, parse_yaml

BOMB = "a0: &a0 [ha, ha]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)


@pytest.mark.parametrize("parse", [parse_yaml, load_json])
@pytest.mark.parametrize("depth", [33, 200_000])
def test_nesting_stops_at_32(parse, depth):
    assert parse("[" * 32 + "]" * 32)
    with pytest.raises(HangwordsError, match="more than 32 deep"):
        parse("[" * depth + "]" * depth)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (BOMB, "aliases repeat too much"),
        ("&loop [*loop]", "alias"),
        ("a: &a " + "[" * 20 + "]" * 20 + "\nb: " + "[" * 20 + "*a" + "]" * 20, "deep"),
        ("!!python/object/apply:os.getcwd []", "tags"),
        ("one:\n\t- two", "line 2: not valid YAML"),
    ],
)
def test_yaml_past_the_limits_is_refused(text, why):
    with pytest.raises(HangwordsError, match=why):
        parse_yaml(text)


def test_json_forgives_comments_and_trailing_commas():
    data = load_json('// words\n["a // b, ]",\n "\\ud83d\\ude00", null,\n]')
    assert data == ["a // b, ]", "😀", None]


def test_broken_json_names_its_line():
    with pytest.raises(HangwordsError, match="line 2: not valid JSON"):
        load_json('["one"\n "two"]')
