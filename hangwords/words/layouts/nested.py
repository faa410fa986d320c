"""Find the entries in YAML or JSON data, whose lists and maps may be nested in any way.

These are the shapes that are understood, at any depth:

    [cat, dog]                                  words
    [[cat, It purrs], [dog, It barks]]          rows of a table
    [{word: cat, clue: It purrs}]               objects, whose keys name their fields
    {cat: It purrs}                             words with their clues
    {cat: {clue: It purrs, topic: Pets}}        words with objects that describe them
    {Pets: [cat, dog], Fruit: [fig]}            categories
    {language: es, words: [gato, perro]}        a wrapper, with details about the list
    {words: [cat, dog], clues: [Purrs, Barks]}  columns of a table

`nested_shapes` tells the shapes apart, and `nested_tables` turns the entries into tables.
"""

from collections.abc import Iterator

from hangwords.core.errors import HangwordsError
from hangwords.formats.yaml_data import RepeatingMap, Text
from hangwords.words.columns.names import Role, is_exactly, role_of
from hangwords.words.languages import language_code
from hangwords.words.layouts import nested_shapes as shapes
from hangwords.words.layouts.nested_tables import Record, tables_of, texts_in
from hangwords.words.model import Skipped
from hangwords.words.table import Table

_DETAIL_KEYS = {"meta", "metadata", "settings", "config", "options", "info", "tags", "authors"}
_LANGUAGE_KEYS = ("language", "lang", "locale")


class Nested:
    """Walks through the data, and keeps a `Record` for each entry that it finds.

    Each `_add` method is given the category that the maps around its value have named.
    """

    def __init__(self, data: object) -> None:
        self.language: str | None = None  # From a detail such as `language: es`.
        self.skipped: list[Skipped] = []  # The keys of the details.
        self._records: list[Record] = []
        self._add_value(data, category=None)

    def tables(self) -> Iterator[Table]:
        return tables_of(self._records)

    def _add_value(self, value: object, category: str | None) -> None:
        if isinstance(value, list):
            self._add_list(value, category)
        elif isinstance(value, dict):
            self._add_map(value, category)
        elif _has_several_lines(value):
            for line in str(value).split("\n"):
                self._records.append(Record({"word": line}, category))
        else:
            self._records.append(Record({"word": value}, category))

    def _add_list(self, items: list[object], category: str | None) -> None:
        """Add a list of rows, a list of objects, or a list of any other shapes."""
        rows = shapes.as_rows(items)
        if rows is not None:
            self._records += [Record({}, category, cells=row) for row in rows]
            return
        are_objects = shapes.are_objects(items)
        for item in items:
            if isinstance(item, dict) and (are_objects or shapes.is_object(item)):
                self._records.append(Record(item, category))
            else:
                self._add_value(item, category)

    def _add_map(self, data: dict[str, object], category: str | None) -> None:
        """Add a map of columns, a single object, or a map whose keys are words or categories."""
        columns = shapes.as_columns(data)
        if columns is not None:
            if isinstance(data, RepeatingMap) and data.has_a_repeated_key:
                raise HangwordsError("two columns have the same name. Join them, or rename one.")
            for row in zip(*columns, strict=True):
                fields = dict(zip(data.keys(), row, strict=True))
                self._records.append(Record(fields, category))
        elif shapes.is_a_lone_object(data):
            self._records.append(Record(data, category))
        else:
            self._add_pairs(data, category)

    def _add_pairs(self, data: dict[str, object], category: str | None) -> None:
        """Add a map in which each key is a word, a category, a wrapper or a detail."""
        has_lists = shapes.has_lists_of_entries(data)
        language = _language_in(data)
        if language:
            self.language = language
        if has_lists or language:
            category = _title_in(data, default=category)
        pairs = list(data.items())  # A `RepeatingMap` gives a pair for each use of a key.
        for key, value in pairs:
            if shapes.is_nested(value):
                is_detail = key.lower() in _DETAIL_KEYS and len(pairs) > 1
            else:
                # Beside lists of entries, a lone value such as `version: 2` is not an entry.
                is_detail = has_lists or (bool(language) and _is_language_or_title(key))
            if is_detail:
                line = key.line if isinstance(key, Text) else 0  # JSON gives no line numbers.
                self.skipped.append(Skipped(line, key, "a detail, not a list of words"))
            else:
                self._add_pair(key, value, category, has_lists)

    def _add_pair(self, key: str, value: object, category: str | None, has_lists: bool) -> None:
        """Add one key and its value. `has_lists` says whether the map's lists hold entries."""
        is_a_row_number = key.isdecimal()
        is_a_block_of_words = _has_several_lines(value) and is_exactly(key, Role.WORD)
        if isinstance(value, dict) and shapes.describes_a_word(value):
            # `cat: {clue: It purrs}`, or `1: {word: cat, clue: It purrs}`
            has_its_own_word = any(role_of(name) is Role.WORD for name in value)
            fields = value if has_its_own_word or is_a_row_number else {"word": key, **value}
            self._records.append(Record(fields, category))
        elif (has_lists and shapes.is_nested(value)) or is_a_block_of_words:
            # `Pets: [cat, dog]` names a category, but `words: [cat, dog]` does not.
            names_a_category = not (shapes.is_wrapper(key) or is_a_row_number)
            self._add_value(value, key if names_a_category else category)
        elif is_a_row_number:
            # `1: cat`
            self._records.append(Record({"word": value}, category))
        else:
            # `cat: It purrs`, or `cat: [It purrs, It has whiskers]`
            self._records.append(Record({"word": key, "clue": value}, category))


def _has_several_lines(value: object) -> bool:
    return isinstance(value, str) and "\n" in value


def _is_language_or_title(key: str) -> bool:
    return key.lower() in _LANGUAGE_KEYS or key.lower() == "title"


def _language_in(data: dict[str, object]) -> str | None:
    """The code of the language in a detail such as `language: Spanish`, if the map has one."""
    for key, value in data.items():
        if key.lower() in _LANGUAGE_KEYS:
            return language_code(" ".join(texts_in(value)))
    return None


def _title_in(data: dict[str, object], default: str | None) -> str | None:
    """The category that the map gives itself with `title: Pets`, `name: Pets` or `topic: Pets`.

    If it has several such keys, the last one counts.
    """
    title = default
    for key, value in data.items():
        is_a_title = key.lower() == "title" or is_exactly(key, Role.CATEGORY, Role.NAME)
        if is_a_title and isinstance(value, str):
            title = value
    return title
