"""JSON and JSON Lines as plain data."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

import jsonc

from hangwords.core.errors import HangwordsError
from hangwords.formats.tree import MAX_DEPTH, TOO_DEEP, RepeatingMap, TreeError

_GAP = re.compile(r"[\s,]*")  # Between the values of JSON Lines.
# JavaScript's single quotes and bare keys are read at only about 40,000 characters a second.
_LONGEST_JSON5 = 200_000


def load_json(text: str) -> object:
    """Several values, as in JSON Lines, are a list. What JavaScript allows is forgiven."""
    try:
        values = _values_in(text)
    except RecursionError:
        raise HangwordsError(TOO_DEEP) from None
    except json.JSONDecodeError as error:
        # Taking out comments can shift the lines, so the text there is quoted too.
        near = error.doc[error.pos :].partition("\n")[0][:30] or "the end"
        problem = f"not valid JSON, at {near}. Check its quotes, commas and brackets."
        raise TreeError(error.lineno, problem) from error
    _check_depth(values)
    return values[0] if len(values) == 1 else values


def _values_in(text: str) -> list[Any]:
    """By the fastest reader that takes the text. Each is slower, and forgives more."""
    with suppress(json.JSONDecodeError):
        return _EveryValue().decode(text)
    try:
        return list(jsonc.loads(text, cls=_EveryValue))
    except json.JSONDecodeError:
        if len(text) <= _LONGEST_JSON5:
            import json5  # noqa: PLC0415 (seldom needed)

            with suppress(ValueError):
                return [json5.loads(text, object_pairs_hook=_as_map)]
        raise


class _EveryValue(json.JSONDecoder):
    def __init__(self, **_: object) -> None:
        # Whole numbers stay text, since Python refuses to convert a very long one.
        super().__init__(object_pairs_hook=_as_map, parse_int=str, strict=False)

    def decode(self, text: str, *_: object) -> list[Any]:
        values, place = [], 0
        while (gap := _GAP.match(text, place)) and gap.end() < len(text):
            value, place = self.raw_decode(text, gap.end())
            values.append(value)
        return values


def _as_map(items: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    pairs = list(items)
    plain = dict(pairs)
    return plain if len(plain) == len(pairs) else RepeatingMap(pairs)


def _check_depth(values: list[Any]) -> None:
    level = [value for value in values if isinstance(value, (list, dict))]
    for _ in range(MAX_DEPTH):
        below: list[Any] = []
        for container in level:
            below += container.values() if isinstance(container, dict) else container
        level = [value for value in below if isinstance(value, (list, dict))]
    if level:
        raise HangwordsError(TOO_DEEP)
