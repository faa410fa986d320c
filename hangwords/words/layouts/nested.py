"""Find the entries in YAML or JSON data, whose lists and maps may be nested in any way.

These are the shapes that are understood, at any depth:

    [cat, dog]                                  words
    [[cat, It purrs], [dog, It barks]]          rows of a table
    [{word: cat, clue: It purrs}]               objects, whose keys name their fields
    {cat: It purrs, dog: [It barks, It bites]}  words with their clues
    {cat: {clue: It purrs, topic: Pets}}        words with objects that describe them
    {Pets: [cat, dog], Fruit: [fig]}            categories
    {language: es, words: [gato, perro]}        a wrapper, with details about the list
    {words: [cat, dog], clues: [Purrs, Barks]}  columns of a table

`nested_shapes` tells the shapes apart, and `nested_tables` turns the entries into tables.
"""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from hangwords.core.errors import HangwordsError
from hangwords.core.sources import EVERY_COLUMN, ReadOptions
from hangwords.core.wording import phrase, tr
from hangwords.formats.yaml_data import RepeatingMap, Text
from hangwords.words.categories import inside
from hangwords.words.columns.names import Role, is_exactly, role_of
from hangwords.words.languages import language_code
from hangwords.words.layouts import nested_shapes as shapes
from hangwords.words.layouts.nested_shapes import Pair
from hangwords.words.layouts.nested_tables import Context, Record, tables_of, texts_in
from hangwords.words.model import Doubt, Example, RawList, Skipped
from hangwords.words.table import SAMPLE_LINES, Table, most

_DETAIL_KEYS = {"meta", "metadata", "settings", "config", "options", "info", "tags", "authors"}
_LANGUAGE_KEYS = ("language", "lang", "locale")
_DETAIL = phrase("a detail, not a list of words")  # A reason for skipping a key.


class _MapReading(NamedTuple):
    """What has been decided for all the pairs of one map."""

    keys_are_words: bool
    keys_are_row_numbers: bool
    described: set[str]  # The keys whose values are objects that describe them.


class Nested:
    """Walks through the data, and keeps a `Record` for each entry that it finds.

    Each `_add` method is given the context that the maps around its value have set.
    """

    def __init__(self, data: object, options: ReadOptions) -> None:
        self.remarks = RawList()  # It has no entries, only the skipped keys and the doubts.
        self._options = options
        self._records: list[Record] = []
        self._add_value(data, Context())

    def tables(self) -> Iterator[tuple[Table, str | None]]:
        """Each table of entries, with the language that the file gives for it."""
        return tables_of(self._records)

    def _add_value(self, value: object, context: Context) -> None:
        if isinstance(value, list):
            self._add_list(value, context)
        elif isinstance(value, dict):
            self._add_map(value, context)
        elif _has_several_lines(value):
            for line in str(value).split("\n"):
                self._records.append(Record({"word": line}, context))
        else:
            self._records.append(Record({"word": value}, context))

    def _add_list(self, items: list[object], context: Context) -> None:
        """Add a list of rows, a list of objects, or a list of any other shapes."""
        rows = shapes.as_rows(items)
        if rows is not None:
            self._records += [Record({}, context, cells=row) for row in rows]
            return
        are_objects = shapes.are_objects(items)
        pairs = shapes.as_pairs(items)
        if pairs is not None and not are_objects:
            self._add_pairs(RepeatingMap(pairs), context)
            return
        for item in items:
            if isinstance(item, dict) and (are_objects or shapes.is_object(item)):
                self._records.append(Record(item, context))
            else:
                self._add_value(item, context)

    def _add_map(self, data: dict[str, object], context: Context) -> None:
        """Add a map of columns, a single object, or a map whose keys are words or categories."""
        columns = shapes.as_columns(data)
        if columns is not None:
            if isinstance(data, RepeatingMap) and data.has_a_repeated_key:
                raise HangwordsError("two columns have the same name. Join them, or rename one.")
            for row in zip(*columns, strict=True):
                fields = dict(zip(data.keys(), row, strict=True))
                self._records.append(Record(fields, context))
        elif shapes.is_a_lone_object(data):
            self._records.append(Record(data, context))
        else:
            self._add_pairs(data, context)

    def _add_pairs(self, data: dict[str, object], context: Context) -> None:
        """Add a map in which each key is a word, a category, a wrapper or a detail."""
        pairs = list(data.items())  # A `RepeatingMap` gives a pair for each use of a key.
        languages = self._languages_in(pairs)
        side_keys = _keys_beside_the_entries(pairs)
        content = [pair for pair in pairs if pair[0] not in side_keys and not _language_of(*pair)]
        reading = self._reading_of(content)
        if reading.keys_are_words:
            details = _settings_above_words(content, has_a_language=bool(languages))
        else:
            details = [(key, value) for key, value in content if not shapes.is_nested(value)]
        self._skip_details(details, may_be_entries=not shapes.wraps_a_list(data))

        category = inside(context.category, _title_in(details))
        # The first language holds for the pairs above it too, since it may stand at the end.
        context = Context(category, languages[0] if languages else context.language)
        for key, value in pairs:
            if key in side_keys or _language_of(key, value):
                self.remarks.skipped.append(Skipped(_line_of(key), key, _DETAIL))
                context = context._replace(language=_language_of(key, value) or context.language)
            elif details and details[0] == (key, value):
                del details[0]
            else:
                self._add_pair(key, value, context, reading)

    def _languages_in(self, pairs: list[Pair]) -> list[str]:
        """The languages that a map names for its words. Naming several raises a doubt."""
        languages = []
        places = []
        for key, value in pairs:
            if language := _language_of(key, value):
                languages.append(language)
                places.append(Example(_line_of(key), f"{key}: {value}"))
        if len(set(languages)) > 1:
            text = tr("The language is given more than once. Each holds for the words below it.")
            self._doubt(Doubt(text, places))
        return languages

    def _reading_of(self, pairs: list[Pair]) -> _MapReading:
        """Decide whether the keys are words. The player's options settle it if lists are short."""
        described = shapes.describing_keys(pairs)
        keys_are_words, is_sure = shapes.shape_of(pairs, described)
        has_short_lists = any(shapes.may_be_clues(value) for _, value in pairs)
        if has_short_lists and self._options.layout == "outline":
            keys_are_words = True
        elif has_short_lists and self._options.column == EVERY_COLUMN:
            keys_are_words = False
        elif not is_sure:
            self._doubt(_doubt_about_lists(keys_are_words))
        return _MapReading(keys_are_words, most(key.isdecimal() for key, _ in pairs), described)

    def _skip_details(self, details: list[Pair], may_be_entries: bool) -> None:
        for key, value in details:
            skipped = Skipped(_line_of(key), key, _DETAIL)
            if may_be_entries and shapes.may_be_word_and_clue(key, value) and not role_of(key):
                self.remarks.leave_out(skipped)
            else:
                self.remarks.skipped.append(skipped)

    def _add_pair(self, key: str, value: object, context: Context, reading: _MapReading) -> None:
        is_a_row_number = reading.keys_are_row_numbers and key.isdecimal()
        is_a_block_of_words = _has_several_lines(value) and is_exactly(key, Role.WORD)
        holds_clues = reading.keys_are_words and shapes.may_be_clues(value)
        if isinstance(value, dict) and key in reading.described:
            # `cat: {clue: It purrs}`, or `1: {word: cat, clue: It purrs}`
            has_its_own_word = any(role_of(name) is Role.WORD for name in value)
            fields = value if has_its_own_word or is_a_row_number else {"word": key, **value}
            self._records.append(Record(fields, context))
        elif (shapes.is_nested(value) and not holds_clues) or is_a_block_of_words:
            # `Pets: [cat, dog]` names a category, but `words: [cat, dog]` does not.
            if not (shapes.is_wrapper(key) or key.isdecimal()):
                context = context._replace(category=inside(context.category, key))
            self._add_value(value, context)
        elif is_a_row_number:
            # `1: cat`, or `1: [cat, dog]`
            self._add_value(value, context)
        else:
            # `cat: It purrs`, or `cat: [It purrs, It has whiskers]`
            self._records.append(Record({"word": key, "clue": value}, context))

    def _doubt(self, doubt: Doubt) -> None:
        if doubt not in self.remarks.doubts:
            self.remarks.doubts.append(doubt)


def _doubt_about_lists(keys_are_words: bool) -> Doubt:
    """The doubt that offers the other way to read `dog: [perro, can]`."""
    if keys_are_words:
        text = tr(
            "Each short list was read as the clues of one word, but it may be words to guess."
        )
        return Doubt(text, advice=ReadOptions(column=EVERY_COLUMN))
    text = tr("Each short list was read as words to guess, but it may be the clues of one word.")
    return Doubt(text, advice=ReadOptions(layout="outline"))


def _has_several_lines(value: object) -> bool:
    return isinstance(value, str) and "\n" in value


def _line_of(key: str) -> int:
    return key.line if isinstance(key, Text) else 0  # JSON gives no line numbers.


def _language_of(key: str, value: object) -> str | None:
    """The code of the language in `language: Spanish`. There is none in `language: idioma`."""
    if key.lower() not in _LANGUAGE_KEYS:
        return None
    return language_code(" ".join(texts_in(value)))


def _keys_beside_the_entries(pairs: list[Pair]) -> set[str]:
    """The keys of the lists and maps that are about the word list, such as `tags: [easy]`."""
    nested = [(key, value) for key, value in pairs if shapes.is_nested(value)]
    keys = {key for key, _ in nested if key.lower() in _DETAIL_KEYS and len(pairs) > 1}
    wrappers = {
        key for key, _ in nested if shapes.is_wrapper(key) and role_of(key) is not Role.CATEGORY
    }
    if wrappers:
        others = [(key, value) for key, value in nested if key not in wrappers]
        keys.update(key for key, value in others if shapes.describes_the_list(key, value))
    return keys


def _settings_above_words(pairs: list[Pair], has_a_language: bool) -> list[Pair]:
    """The settings with which a map of words begins, such as `title: Week 4`.

    `name: nombre` is a word, so a setting's value must stand out by a capital or a digit. Beside a
    `language:` it need not be the only one that has them.
    """
    first_texts = [
        texts_in(value)[0] for key, value in pairs[:SAMPLE_LINES] if not shapes.is_setting(key)
    ]
    if not has_a_language and not most(text == text.lower() for text in first_texts):
        return []

    def is_a_setting(pair: Pair) -> bool:
        key, value = pair
        if shapes.is_nested(value) or not shapes.is_setting(key):
            return False
        text = str(value)
        is_a_title = has_a_language and key.lower() == "title"
        return is_a_title or text != text.lower() or text[:1].isdigit()

    return list(takewhile(is_a_setting, pairs))


def _title_in(details: list[Pair]) -> str | None:
    """The category that a map gives itself with `title: Pets`, `name: Pets` or `topic: Pets`.

    If it has several such keys, the last one counts.
    """
    title = None
    for key, value in details:
        is_a_title = key.lower() == "title" or is_exactly(key, Role.CATEGORY, Role.NAME)
        if is_a_title and isinstance(value, str):
            title = value
    return title
