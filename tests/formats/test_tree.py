import pytest

from hangwords import HangwordsError
from hangwords.formats.json_data import load_json
from hangwords.formats.tree import InvalidYamlError, TreeError, parse_yaml
from hangwords.formats.yaml_data import load_yaml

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
    ("text", "why", "kind"),
    [
        (BOMB, "aliases repeat too much", TreeError),
        ("a: &a " + "[" * 20 + "]" * 20 + "\nb: " + "[" * 20 + "*a" + "]" * 20, "deep", TreeError),
        ("[" * 5000, "deep", TreeError),
        ("&loop [*loop]", "alias", InvalidYamlError),
        ("!!python/object/apply:os.getcwd []", "tags", InvalidYamlError),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_yaml_past_the_limits_is_told_from_invalid_yaml(text, why, kind):
    with pytest.raises(TreeError, match=why) as caught:
        parse_yaml(text)
    assert type(caught.value) is kind


def test_json_forgives_comments_and_trailing_commas():
    data = load_json('// words\n["a // b, ]",\n "\\ud83d\\ude00", null,\n]')
    assert data == ["a // b, ]", "😀", None]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('["one"\n "two"]', 'line 2: not valid JSON, at "two"]. Check'),
        ("/* my\nwords */\n['one',\n 'two'\n 'three']", "line 5: not valid JSON, at 'three']"),
        ('["one", /* 1 */\n"two", /* 2\n"three"\n]', "line 2: not valid JSON, at /* 2. Close"),
        ('["one"]\n/* more\n["two"]', "line 2: not valid JSON, at /* more. Close"),
    ],
)
def test_broken_json_names_its_line(text, message):
    with pytest.raises(HangwordsError) as caught:
        load_json(text)
    assert message in str(caught.value)


def test_long_json_is_read_only_if_it_is_strict():
    words = "[\n" + '"elephant",\n' * 100_000
    assert len(load_json(f'// Animals\n{words}"cat"]')) == 100_001
    with pytest.raises(HangwordsError, match=r"line 100002: .* at // pets. .*1,000,000 .*comments"):
        load_json(f'{words}// pets\n"cat"]')


def test_forgiven_json_may_nest_as_deep_as_any():
    assert load_json("{a: " * 32 + "1" + "}" * 32)
    with pytest.raises(HangwordsError, match="more than 32 deep"):
        load_json("{a: " * 5000)


@pytest.mark.parametrize(
    ("text", "data"),
    [
        ('"apple"\n"pear"\n', ["apple", "pear"]),
        ('["a", "b"]\n\n["c", "d"]', [["a", "b"], ["c", "d"]]),
        ('{"a": "b"}, // one\n{"c": "d"},', [{"a": "b"}, {"c": "d"}]),
        ("// pets\n{pets:['cat', /* a pet */ 'it\\'s']}", {"pets": ["cat", "it's"]}),
        ("{a: 'b'}\n{a: 7}", [{"a": "b"}, {"a": "7"}]),
        (r'["he\she", "a\\b", "\ud83d\ude00\n"]', ["he\\she", "a\\b", "😀\n"]),
        ('["cat", "half \\ud83d"]', ["cat", "half \ud83d"]),
        (f"[{'9' * 5000}]", ["9" * 5000]),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_json_as_programs_write_it(text, data):
    assert load_json(text) == data


@pytest.mark.parametrize(
    "text", ['{"Pets": ["cat"], "Pets": ["dog"]}', "{Pets: ['cat'], Pets: ['dog'],}"]
)
def test_a_repeated_json_key_loses_nothing(text):
    assert load_json(text).items() == [("Pets", ["cat"]), ("Pets", ["dog"])]


def test_a_maps_own_keys_beat_those_that_it_merges():
    data = load_yaml("old: &old {cat: a, dog: b}\nnew: {<<: *old, dog: c}")
    assert data["new"].items() == [("cat", "a"), ("dog", "c")]
