"""YAML and JSON: lists, maps and objects, nested in any way, as tables."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from hangwords.formats.tree import Text
from hangwords.words.columns.names import Role, is_exactly, role
from hangwords.words.languages import language_code, plain
from hangwords.words.layouts.runs import every_item_doubt
from hangwords.words.model import NEXT_CLUE, Skipped
from hangwords.words.table import SAMPLE, Row, Table
from hangwords.words.traits import are_lone_words

_WRAPPERS = {"data", "items", "list", "lists", "entries", "results", "cards", "categories"}
_WRAPPERS |= {"questions"}
_DETAILS = {"meta", "metadata", "settings", "config", "options", "info", "tags", "authors"}
_LANGUAGE_KEYS = ("language", "lang", "locale")
_WORD_ROLES = (Role.WORD, Role.LANGUAGE, Role.NAME)
_MOST_KEYS = 100
_USUAL_ROW, _WIDEST_ROW = 3, 8  # In cells.

Found = tuple[dict[Any, Any], str | None]  # An entry's fields, and its category.


class Nested:
    """Every entry becomes an object, and objects are a table whose header is their keys."""

    def __init__(self, data: object) -> None:
        self.language: str | None = None
        self.skipped: list[Skipped] = []
        self._found = list(self._walk(data, None))

    def tables(self) -> Iterator[Table]:
        numbered = enumerate(self._found, 1)  # JSON has no lines to give.
        for _, run in groupby(numbered, lambda entry: ("word" in entry[1][0], 0 in entry[1][0])):
            group = list(run)
            keys = list(dict.fromkeys(key for _, (fields, _) in group for key in fields))
            if 0 in keys:
                yield _table_of_lists(group)
                continue
            del keys[_MOST_KEYS:]
            rows = [
                Row(_line(fields, n), [_cell(fields.get(key), key) for key in keys], "", category)
                for n, (fields, category) in group
            ]
            yield Table([row for row in rows if row.filled], names=keys)

    def _walk(self, data: Any, category: str | None) -> Iterator[Found]:
        if isinstance(data, list):
            yield from self._items(data, category)
        elif not isinstance(data, dict):
            words = data.split("\n") if isinstance(data, str) and "\n" in data else [data]
            yield from (({"word": word}, category) for word in words)
        elif columns := _columns(data):
            yield from (
                (dict(zip(data, row, strict=True)), category) for row in zip(*columns, strict=False)
            )
        elif len(data) > 1 and _is_object(data) and all(map(role, data)):
            yield data, category
        else:
            yield from self._pairs(data, category)

    def _items(self, items: list[Any], category: str | None) -> Iterator[Found]:
        maps = [item for item in items[:100] if isinstance(item, dict) and item]
        # Maps that all start with one key are objects, whatever that key is.
        alike = len(maps) > 1 and len({next(iter(item)) for item in maps}) == 1
        are_objects = alike and not any(map(_holds_a_list, maps))
        are_rows = all(isinstance(item, list) and _is_flat(item) for item in items)
        for item in items:
            if are_rows:
                yield dict(enumerate(item)), category
            elif isinstance(item, dict) and (are_objects or _is_object(item)):
                yield item, category
            else:
                yield from self._walk(item, category)

    def _pairs(self, data: dict[str, Any], category: str | None) -> Iterator[Found]:
        pairs = list(data.items())
        lists = [v for _, v in pairs if isinstance(v, list | dict) and not _describes(v)]
        # Many keys with a few items each are words with their clues.
        are_clues = len(lists) > 5 and all(
            isinstance(v, list) and _is_flat(v) and len(v) < 4 for v in lists
        )
        has_lists = bool(lists) and not are_clues
        languages = (language_code(_cell(v, k)) for k, v in pairs if k.lower() in _LANGUAGE_KEYS)
        language = next(languages, None)
        self.language = language or self.language
        for key, value in pairs if has_lists or language else ():
            if isinstance(value, str) and (
                is_exactly(key, Role.CATEGORY, Role.NAME) or key == "title"
            ):
                category = value
        for key, value in pairs:
            is_nested = isinstance(value, list | dict)
            if (key.lower() in _DETAILS and is_nested and len(pairs) > 1) or (
                not is_nested
                and (has_lists or (language and key.lower() in (*_LANGUAGE_KEYS, "title")))
            ):
                self.skipped.append(
                    Skipped(getattr(key, "line", 0), key, "a detail, not a list of words")
                )
            elif _describes(value):
                yield (
                    (value if _has_word(value) or key.isdecimal() else {"word": key, **value}),
                    category,
                )
            elif (is_nested and has_lists) or (is_exactly(key, Role.WORD) and "\n" in str(value)):
                wraps = is_exactly(key, Role.WORD) or plain(key) in _WRAPPERS or key.isdecimal()
                yield from self._walk(value, category if wraps else key)
            else:
                yield (
                    ({"word": value} if key.isdecimal() else {"word": key, "clue": value}),
                    category,
                )


def _table_of_lists(numbered: list[tuple[int, Found]]) -> Table:
    """Lists in a list are rows. But long ones of lone words, of any length, are groups of words."""
    rows = [
        Row(_line(fields, number), [_cell(value, None) for value in fields.values()], "", category)
        for number, (fields, category) in numbered
    ]
    table = Table([row for row in rows if row.filled])
    widths = {len(row.cells) for row in rows}
    if max(widths) > _WIDEST_ROW or (len(widths) > 1 and max(widths) > _USUAL_ROW):
        table.is_word_grid = are_lone_words([cell for row in rows[:SAMPLE] for cell in row.filled])
    if table.is_word_grid:
        table.doubts.append(every_item_doubt())
    return table


def _columns(data: dict[str, Any]) -> list[list[Any]]:
    """`{words: [...], hints: [...]}`, or the same keyed by row number, as pandas writes it."""
    roles = {role(key) for key in list(data)[:100]}
    if Role.WORD not in roles or roles.isdisjoint((Role.CLUE, Role.MEANING)):
        return []
    columns = [list(v.values()) if isinstance(v, dict) else v for v in data.values()]
    are_lists = all(isinstance(column, list) for column in columns)
    return columns if are_lists and len(set(map(len, columns))) == 1 else []


def _is_object(data: dict[str, Any]) -> bool:
    """Whether the keys are field names. Alone, `word: a unit of speech` is an entry."""
    named = [key for key, value in data.items() if role(key) in _WORD_ROLES and _is_flat(value)]
    if len(data) == 1:
        return any(is_exactly(key, Role.WORD) and isinstance(data[key], str) for key in named)
    return bool(named) and not _holds_a_list(data)


def _holds_a_list(data: dict[str, Any]) -> bool:
    return any(
        isinstance(value, list | dict) and (is_exactly(key, Role.WORD) or plain(key) in _WRAPPERS)
        for key, value in data.items()
    )


def _has_word(data: dict[str, Any]) -> bool:
    return any(role(key) is Role.WORD for key in data)


def _describes(value: object) -> bool:
    """Whether this is the `{hint: ...}` of the word that is its key."""
    if not isinstance(value, dict) or len(value) > 30 or _holds_a_list(value):
        return False
    roles = [
        role(key)
        for key, item in value.items()
        if isinstance(item, str) or role(key) is not Role.LANGUAGE
    ]
    telling = {Role.CLUE, Role.MEANING, Role.LANGUAGE, Role.CATEGORY}
    return not telling.isdisjoint(roles) and sum(map(bool, roles)) * 2 >= len(value)


def _is_flat(value: object) -> bool:
    items = value if isinstance(value, list) else [value]
    return not any(isinstance(item, list | dict) for item in items)


def _cell(value: object, key: object) -> str:
    """Only as a word is YAML's null a word."""
    if isinstance(value, str):
        return "" if isinstance(value, Text) and value.is_null and key != "word" else value
    if isinstance(value, list | dict):
        items = value.values() if isinstance(value, dict) else value
        return NEXT_CLUE.join(_cell(item, key) for item in items)
    return "" if value is None else str(value).lower()


def _line(fields: dict[Any, Any], otherwise: int) -> int:
    return getattr(next(iter(fields.values()), None), "line", otherwise)
