"""Read JSON and JSON Lines as plain lists, dicts and texts."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress

import jsonc

from hangwords.core.errors import HangwordsError
from hangwords.formats.tree import MAX_DEPTH, TOO_DEEP, TreeError
from hangwords.formats.yaml_data import RepeatingMap

# The first character of the next value in JSON Lines, past any white space and commas.
_START_OF_A_VALUE = re.compile(r"[^\s,]")
# In characters. JavaScript's single quotes and bare keys are read at only about 40,000 a second.
_LONGEST_JSON5 = 200_000
_CHARACTERS_QUOTED_IN_AN_ERROR = 30


def load_json(text: str) -> object:
    """The value in a JSON text. Several values, as in JSON Lines, are returned as a list.

    What JavaScript allows is forgiven: comments, closing commas, single quotes and bare keys.
    """
    try:
        values = _values_in(text)
    except RecursionError:
        raise HangwordsError(TOO_DEEP) from None
    except json.JSONDecodeError as error:
        # Taking out comments can shift the lines, so the text at the mistake is quoted too.
        problem = f"not valid JSON, at {_text_at(error)}. Check its quotes, commas and brackets."
        raise TreeError(error.lineno, problem) from error
    _check_depth(values)
    return values[0] if len(values) == 1 else values


def _values_in(text: str) -> list[object]:
    """Try three readers in turn. Each is slower than the one before, and forgives more."""
    with suppress(json.JSONDecodeError):
        return _ManyValuesDecoder().decode(text)
    try:
        return list(jsonc.loads(text, cls=_ManyValuesDecoder))  # Comments and closing commas.
    except json.JSONDecodeError:
        if len(text) <= _LONGEST_JSON5:
            import json5  # noqa: PLC0415 (seldom needed)

            with suppress(ValueError):
                return [json5.loads(text, object_pairs_hook=_as_map)]  # All that JavaScript allows.
        raise  # The second reader's error is the one that is reported.


class _ManyValuesDecoder(json.JSONDecoder):
    """Reads any number of values that follow each other, where Python's own decoder reads one.

    It is a subclass because `jsonc.loads` takes the class of the decoder that it is to use.
    """

    def __init__(self, **_options_from_jsonc: object) -> None:
        super().__init__(
            object_pairs_hook=_as_map,
            parse_int=str,  # Whole numbers stay text, since Python refuses a very long one.
            strict=False,  # A text may hold a tab or a line break as it is.
        )

    def decode(self, text: str, *_unused: object) -> list[object]:
        values = []
        position = 0
        while start := _START_OF_A_VALUE.search(text, position):
            value, position = self.raw_decode(text, start.start())
            values.append(value)
        return values


def _as_map(items: Iterable[tuple[str, object]]) -> dict[str, object]:
    """A JSON object as a dict, which is a `RepeatingMap` only if a key is repeated."""
    pairs = list(items)
    ordinary_dict = dict(pairs)
    if len(ordinary_dict) < len(pairs):
        return RepeatingMap(pairs)
    return ordinary_dict


def _text_at(error: json.JSONDecodeError) -> str:
    """The first characters from the place of a mistake, within its line."""
    rest_of_the_line, _, _ = error.doc[error.pos :].partition("\n")
    return rest_of_the_line[:_CHARACTERS_QUOTED_IN_AN_ERROR] or "the end"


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
