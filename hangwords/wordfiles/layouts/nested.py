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

`nested_shapes` tells the shapes apart, `nested_details` finds what is no entry, and
`nested_tables` turns the entries into tables.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hangwords.config.sources import EVERY_COLUMN, ReadOptions
from hangwords.errors import HangwordsError
from hangwords.formats.yaml_data import RepeatingMap, Text
from hangwords.language.translation import phrase, tr
from hangwords.wordfiles.columns.names import Role, is_exactly, role_of
from hangwords.wordfiles.layouts import nested_details as details
from hangwords.wordfiles.layouts import nested_shapes as shapes
from hangwords.wordfiles.layouts.nested_shapes import Pair
from hangwords.wordfiles.layouts.nested_tables import Context, Record, tables_of
from hangwords.wordfiles.table import Table, nearly_all
from hangwords.words.categories import inside
from hangwords.words.model import Doubt, Example, RawList, Skipped

_DETAIL = phrase("read as a fact about the list")  # A reason for skipping a key.


class _MapReading(NamedTuple):
    """What has been decided for all the pairs of one map."""

    keys_are_words: bool
    keys_are_row_numbers: bool
    described: set[str]  # The keys whose values are objects that describe them.
    headings: set[str]  # The keys whose short lists are categories, even among words.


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
                self._add_object(item, context)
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
            self._add_object(data, context)
        else:
            self._add_pairs(data, context)

    def _add_object(self, data: dict[str, object], context: Context) -> None:
        """Add an object. A key that comes again begins another, whose dash was forgotten."""
        fields: dict[str, object] = {}
        for key, value in data.items():
            if key in fields:
                self._records.append(Record(fields, context))
                fields = {}
            fields[key] = value
        self._records.append(Record(fields, context))

    def _add_pairs(self, data: dict[str, object], context: Context) -> None:
        """Add a map in which each key is a word, a category, a wrapper or a detail."""
        pairs = list(data.items())  # A `RepeatingMap` gives a pair for each use of a key.
        languages = self._languages_in(pairs)
        side_data = details.side_data_in(pairs)
        side_keys = {key for key, _ in side_data}
        content = [
            pair for pair in pairs if pair[0] not in side_keys and not details.language_of(*pair)
        ]
        described = shapes.describing_keys(content)
        keys_are_words = self._are_keys_words(content, described)
        if keys_are_words:
            settings = self._skip_settings_above_words(content, has_a_language=bool(languages))
        else:
            settings = self._skip_settings_beside_lists(content)
        for key, value in side_data:
            self._skip(key, may_be_an_entry=keys_are_words and shapes.may_be_clues(value))

        setting_keys = {key for key, _ in settings}
        are_row_numbers = nearly_all(
            key.isdecimal() for key, _ in content if key not in setting_keys
        )
        reading = _MapReading(
            keys_are_words, are_row_numbers, described, shapes.headings_in(content)
        )
        # The first language holds for the pairs above it too, since it may stand at the end.
        language = languages[0] if languages else context.language
        context = Context(inside(context.category, details.title_in(settings)), language)
        for key, value in pairs:
            is_a_setting = key in setting_keys and not shapes.is_nested(value)
            if language := details.language_of(key, value):
                self._skip(key)
                context = context._replace(language=language)
            elif key not in side_keys and not is_a_setting:
                self._add_pair(key, value, context, reading)

    def _languages_in(self, pairs: list[Pair]) -> list[str]:
        """The languages that a map names for its words. Naming several raises a doubt."""
        languages = []
        places = []
        for key, value in pairs:
            if language := details.language_of(key, value):
                languages.append(language)
                places.append(Example(_line_of(key), f"{key}: {value}"))
        if len(set(languages)) > 1:
            text = tr("The language is given more than once. Each holds for the words below it.")
            self._doubt(Doubt(text, places))
        return languages

    def _are_keys_words(self, pairs: list[Pair], described: set[str]) -> bool:
        """Decide the map's shape. Where it could have either, the player's options settle it."""
        keys_are_words, is_sure = shapes.shape_of(pairs, described)
        has_short_lists = any(shapes.may_be_clues(value) for _, value in pairs)
        if self._options.layout == "outline" and (has_short_lists or not is_sure):
            return True
        if self._options.column == EVERY_COLUMN and has_short_lists:
            return False
        keys_of_texts = [key for key, value in pairs if isinstance(value, str)]
        if not is_sure and has_short_lists:
            self._doubt(_doubt_about_lists(keys_are_words))
        elif not is_sure and not keys_are_words and keys_of_texts:
            self._doubt(_doubt_about_settings(keys_of_texts))
        return keys_are_words

    def _skip_settings_above_words(self, pairs: list[Pair], has_a_language: bool) -> list[Pair]:
        settings, is_sure = details.settings_above_words(pairs, has_a_language)
        if not is_sure and self._options.layout == "outline":
            return []
        if not is_sure:
            self._doubt(_doubt_about_settings(key for key, _ in settings))
        for key, _ in settings:
            self._skip(key)
        return settings

    def _skip_settings_beside_lists(self, pairs: list[Pair]) -> list[Pair]:
        """Beside lists of entries, a lone value such as `version: 2` is not an entry."""
        says_where_words_are = any(shapes.holds_entries(key, value) for key, value in pairs)
        settings = [(key, value) for key, value in pairs if not shapes.is_nested(value)]
        for key, value in settings:
            looks_like_an_entry = shapes.may_be_word_and_clue(key, value) and not role_of(key)
            self._skip(key, may_be_an_entry=looks_like_an_entry and not says_where_words_are)
        return settings

    def _skip(self, key: str, may_be_an_entry: bool = False) -> None:
        skipped = Skipped(_line_of(key), key, _DETAIL)
        if may_be_an_entry:
            self.remarks.leave_out(skipped)
        else:
            self.remarks.skipped.append(skipped)

    def _add_pair(self, key: str, value: object, context: Context, reading: _MapReading) -> None:
        is_a_row_number = reading.keys_are_row_numbers and key.isdecimal()
        is_a_block_of_words = _has_several_lines(value) and is_exactly(key, Role.WORD)
        holds_clues = (
            reading.keys_are_words and shapes.may_be_clues(value) and key not in reading.headings
        )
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
        """Raise each kind of doubt once, however many maps give cause for it."""
        if all(doubt.text != earlier.text for earlier in self.remarks.doubts):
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


def _doubt_about_settings(keys: Iterable[str]) -> Doubt:
    text = tr("Some lines were read as facts about the list, but they may be words to guess.")
    places = [Example(_line_of(key), key) for key in keys]
    return Doubt(text, places, ReadOptions(layout="outline"))


def _has_several_lines(value: object) -> bool:
    return isinstance(value, str) and "\n" in value


def _line_of(key: str) -> int:
    return key.line if isinstance(key, Text) else 0  # JSON gives no line numbers.
