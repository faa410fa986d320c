"""Read JSON and JSON Lines as plain lists, dicts and texts."""

import json
import re
from collections.abc import Callable, Iterable

from hangwords.errors import HangwordsError
from hangwords.formats.tree import MAX_DEPTH, TOO_DEEP, TreeError
from hangwords.formats.yaml_data import RepeatingMap

# What may stand before, between and after the values of a file: white space, commas and comments.
_GAP = re.compile(r"[\s,]+|//[^\n]*|/\*.*?\*/", re.DOTALL)
# In characters. The forgiving reader reads only about 90,000 a second.
_LONGEST_FORGIVEN = 1_000_000
_ESCAPED_IN_JAVASCRIPT = "\\/\"'bfnrtuvx0"  # What has a meaning after a backslash.
_CHARACTERS_QUOTED_IN_AN_ERROR = 30


def load_json(text: str) -> object:
    """The value in a JSON text. Several values, as in JSON Lines, are returned as a list.

    Unless the text is very long, what JavaScript allows is forgiven: comments, closing commas,
    single quotes and bare keys.
    """
    try:
        values = _read_strictly_or_forgivingly(text)
    except RecursionError:
        raise HangwordsError(TOO_DEEP) from None
    _check_depth(values)
    return values[0] if len(values) == 1 else values


def _read_strictly_or_forgivingly(text: str) -> list[object]:
    decoder = json.JSONDecoder(
        object_pairs_hook=_as_map,
        parse_int=str,  # Whole numbers stay text, since Python refuses a very long one.
        strict=False,  # A text may hold a tab or a line break as it is.
    )
    try:
        return _values_in(text, decoder.raw_decode)
    except json.JSONDecodeError as error:
        if len(text) > _LONGEST_FORGIVEN:
            advice = (
                f"A file of more than {_LONGEST_FORGIVEN:,} characters cannot have comments, a "
                "comma before a closing bracket, single quotes or keys without quotes. Check its "
                "quotes, commas and brackets, or split it into smaller files."
            )
            raise _not_valid(text, error.pos, advice) from error
    return _values_in(_with_lone_backslashes_doubled(text), _forgiven_value)


def _values_in(text: str, read_value: Callable[[str, int], tuple[object, int]]) -> list[object]:
    """Each value in a text. `read_value` returns the value at a position, and where it ends."""
    values = []
    position = _after_gap(text, 0)
    while position < len(text):
        value, end = read_value(text, position)
        values.append(value)
        position = _after_gap(text, end)
    return values


def _after_gap(text: str, position: int) -> int:
    while gap := _GAP.match(text, position):
        position = gap.end()
    return position


def _forgiven_value(text: str, start: int) -> tuple[object, int]:
    import json5  # noqa: PLC0415 (seldom needed)

    value, problem, end = json5.parse(
        text,
        start=start,
        consume_trailing=False,
        object_pairs_hook=_as_map,
        parse_int=str,
        strict=False,
    )
    if problem is None:
        return value, end
    unclosed_comment = text.find("/*", max(start, text.rfind("*/") + 1))
    if end == len(text) and unclosed_comment >= 0:
        raise _not_valid(text, unclosed_comment, "Close this comment with */.")
    raise _not_valid(text, end, "Check its quotes, commas and brackets.")


def _with_lone_backslashes_doubled(text: str) -> str:
    r"""Keep the backslash of `he\she`, which JavaScript would drop."""
    return re.sub(
        r"\\(.)",
        lambda pair: pair[0] if pair[1] in _ESCAPED_IN_JAVASCRIPT else "\\" + pair[0],
        text,
    )


def _not_valid(text: str, position: int, advice: str) -> TreeError:
    """An error that quotes the text at the mistake, since a whole file may be on one line."""
    line = text.count("\n", 0, position) + 1
    quoted, _, _ = text[position : position + _CHARACTERS_QUOTED_IN_AN_ERROR].partition("\n")
    return TreeError(line, f"not valid JSON, at {quoted or 'the end'}. {advice}")


def _as_map(items: Iterable[tuple[str, object]]) -> dict[str, object]:
    """A JSON object as a dict, which is a `RepeatingMap` only if a key is repeated."""
    pairs = list(items)
    ordinary_dict = dict(pairs)
    if len(ordinary_dict) < len(pairs):
        return RepeatingMap(pairs)
    return ordinary_dict


def _check_depth(values: list[object]) -> None:
    """Refuse lists and dicts that are nested more than MAX_DEPTH deep."""
    level = values
    for _ in range(MAX_DEPTH):
        level = _one_level_down(level)
    if any(isinstance(value, (list, dict)) for value in level):
        raise HangwordsError(TOO_DEEP)


def _one_level_down(values: list[object]) -> list[object]:
    """All that the lists and dicts among these values hold."""
    contents: list[object] = []
    for value in values:
        if isinstance(value, dict):
            contents.extend(value.values())
        elif isinstance(value, list):
            contents.extend(value)
    return contents
