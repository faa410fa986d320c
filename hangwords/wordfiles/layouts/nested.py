"""This is where a word list in YAML or JSON is read, however its lists and maps are nested.

`wordfiles/yaml_and_json.py` parses the text, and gives the data to `Nested`. A "map" is any dict.
An "object" is a map that is one entry.

These are the shapes that are understood, at any depth:

    [cat, dog]                                  words
    [[cat, It purrs], [dog, It barks]]          rows of a table
    [{word: cat, clue: It purrs}]               objects, whose keys name their fields
    {cat: It purrs, dog: [It barks, It bites]}  words with their clues
    {cat: {clue: It purrs, topic: Pets}}        words with objects that describe them
    {Pets: [cat, dog], Fruit: [fig]}            categories
    {language: es, words: [gato, perro]}        a wrapper, with details about the list
    {words: [cat, dog], clues: [Purrs, Barks]}  columns of a table

The file has four parts: the walk through the data, the tests that tell shapes apart, the pairs
that are details and no entries, and the tables that the entries become.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby, islice, takewhile
from typing import NamedTuple

from hangwords.config.sources import EVERY_COLUMN, ReadOptions
from hangwords.core.playable import unplayable
from hangwords.errors import HangwordsError
from hangwords.formats.yaml_data import RepeatingMap, Text
from hangwords.language.codes import language_code, plain_name
from hangwords.language.translation import phrase, tr
from hangwords.wordfiles.columns.names import Role, is_exactly, names_a_list, role_of
from hangwords.wordfiles.contrast import are_in_two_languages
from hangwords.wordfiles.layouts.runs import every_item_doubt
from hangwords.wordfiles.table import SAMPLE_LINES, Row, Table, most, nearly_all
from hangwords.wordfiles.traits import are_lone_words, is_surely_a_clue
from hangwords.words.categories import inside
from hangwords.words.model import Doubt, Example, RawList, Skipped
from hangwords.words.notation import is_grammar
from hangwords.words.puzzle import MAX_CLUES

_DETAIL = phrase("read as a fact about the list")  # A reason for skipping a key.

# Keys that hold the list itself and name no category, as in `{data: [cat, dog]}`.
_WRAPPER_KEYS = {
    "data",
    "items",
    "list",
    "lists",
    "entries",
    "results",
    "cards",
    "categories",
    "questions",
}
_SETTINGS = {"title", "name", "description", "author", "version", "topic", "category"}
_SETTINGS |= {"subject", "class", "level", "unit", "teacher", "date", "due"}
_WORD_ROLES = (Role.WORD, Role.LANGUAGE, Role.NAME)
_DESCRIBING_ROLES = {Role.CLUE, Role.MEANING, Role.LANGUAGE, Role.CATEGORY}
_ITEMS_SAMPLED = 100  # Of a long list or map.
_MOST_FIELDS_IN_A_DESCRIPTION = 30
_FEWEST_ALIKE_DESCRIPTIONS = 3
# A map with this many lists, most of them this short, holds words with their clues.
_FEWEST_LISTS_OF_CLUES = 6
_USUAL_MOST_CLUES = 3
_MOST_SETTINGS = 8  # A map with more pairs than this, beside its lists, has words among them.
_CLEAR_MAJORITY = 3  # To one.

_LANGUAGE_KEYS = ("language", "lang", "locale")
_SIDE_KEYS = {"meta", "metadata", "settings", "config", "options", "info", "tags", "authors"}

_MOST_COLUMNS = 100  # Any further keys of the objects are ignored.
# Lists that are longer than these may be groups of words, and not the rows of a table.
_WIDEST_ROW = 8  # Cells.
_WIDEST_UNEVEN_ROW = 3  # Cells, where the lists differ in length.

_Pair = tuple[str, object]  # A key of a map, and its value.


class _Context(NamedTuple):
    """What the maps around an entry say of it."""

    category: str | None = None
    language: str | None = None


class _Record(NamedTuple):
    """One entry of the data. It has either named `fields`, or `cells` if it was a list."""

    fields: Mapping[str, object]
    context: _Context
    cells: Sequence[object] = ()


class _MapShape(NamedTuple):
    """Whether a map is like `{dog: [perro, can]}`, and not like `{Pets: [cat, dog]}`."""

    keys_are_words: bool
    is_sure: bool = True


class _MapReading(NamedTuple):
    """What has been decided for all the pairs of one map."""

    keys_are_words: bool
    keys_are_row_numbers: bool
    described: set[str]  # The keys whose values are objects that describe them.
    headings: set[str]  # The keys whose short lists are categories, even among words.


# The walk through the data


class Nested:
    """Walks through the data, and keeps a `_Record` for each entry that it finds.

    Each `_add` method is given the context that the maps around its value have set.
    """

    def __init__(self, data: object, options: ReadOptions) -> None:
        self.remarks = RawList()  # It has no entries, only the skipped keys and the doubts.
        self._options = options
        self._records: list[_Record] = []
        self._add_value(data, _Context())

    def tables(self) -> Iterator[tuple[Table, str | None]]:
        """Each table of entries, with the language that the file gives for it."""
        return _tables_of(self._records)

    def _add_value(self, value: object, context: _Context) -> None:
        if isinstance(value, list):
            self._add_list(value, context)
        elif isinstance(value, dict):
            self._add_map(value, context)
        elif _has_several_lines(value):
            for line in str(value).split("\n"):
                self._records.append(_Record({"word": line}, context))
        else:
            self._records.append(_Record({"word": value}, context))

    def _add_list(self, items: list[object], context: _Context) -> None:
        """Add a list of rows, a list of objects, or a list of any other shapes."""
        rows = _as_rows(items)
        if rows is not None:
            self._records += [_Record({}, context, cells=row) for row in rows]
            return
        are_objects = _are_objects(items)
        pairs = _as_pairs(items)
        if pairs is not None and not are_objects:
            self._add_pairs(RepeatingMap(pairs), context)
            return
        for item in items:
            if isinstance(item, dict) and (are_objects or _is_object(item)):
                self._add_object(item, context)
            else:
                self._add_value(item, context)

    def _add_map(self, data: dict[str, object], context: _Context) -> None:
        """Add a map of columns, a single object, or a map whose keys are words or categories."""
        columns = _as_columns(data)
        if columns is not None:
            if isinstance(data, RepeatingMap) and data.has_a_repeated_key:
                raise HangwordsError("two columns have the same name. Join them, or rename one.")
            for row in zip(*columns, strict=True):
                fields = dict(zip(data.keys(), row, strict=True))
                self._records.append(_Record(fields, context))
        elif _is_a_lone_object(data):
            self._add_object(data, context)
        else:
            self._add_pairs(data, context)

    def _add_object(self, data: dict[str, object], context: _Context) -> None:
        """Add an object. A key that comes again begins another, whose dash was forgotten."""
        fields: dict[str, object] = {}
        for key, value in data.items():
            if key in fields:
                self._records.append(_Record(fields, context))
                fields = {}
            fields[key] = value
        self._records.append(_Record(fields, context))

    def _add_pairs(self, data: dict[str, object], context: _Context) -> None:
        """Add a map in which each key is a word, a category, a wrapper or a detail."""
        pairs = list(data.items())  # A `RepeatingMap` gives a pair for each use of a key.
        languages = self._languages_in(pairs)
        side_data = _side_data_in(pairs)
        side_keys = {key for key, _ in side_data}
        content = [pair for pair in pairs if pair[0] not in side_keys and not language_of(*pair)]
        described = _describing_keys(content)
        keys_are_words = self._are_keys_words(content, described)
        if keys_are_words:
            settings = self._skip_settings_above_words(content, has_a_language=bool(languages))
        else:
            settings = self._skip_settings_beside_lists(content)
        for key, value in side_data:
            self._skip(key, may_be_an_entry=keys_are_words and _may_be_clues(value))

        setting_keys = {key for key, _ in settings}
        are_row_numbers = nearly_all(
            key.isdecimal() for key, _ in content if key not in setting_keys
        )
        reading = _MapReading(keys_are_words, are_row_numbers, described, _headings_in(content))
        # The first language holds for the pairs above it too, since it may stand at the end.
        language = languages[0] if languages else context.language
        context = _Context(inside(context.category, _title_in(settings)), language)
        for key, value in pairs:
            is_a_setting = key in setting_keys and not _is_nested(value)
            if language := language_of(key, value):
                self._skip(key)
                context = context._replace(language=language)
            elif key not in side_keys and not is_a_setting:
                self._add_pair(key, value, context, reading)

    def _languages_in(self, pairs: list[_Pair]) -> list[str]:
        """The languages that a map names for its words. Naming several raises a doubt."""
        languages = []
        places = []
        for key, value in pairs:
            if language := language_of(key, value):
                languages.append(language)
                places.append(Example(_line_of(key), f"{key}: {value}"))
        if len(set(languages)) > 1:
            text = tr("The language is given more than once. Each holds for the words below it.")
            self._doubt(Doubt(text, places))
        return languages

    def _are_keys_words(self, pairs: list[_Pair], described: set[str]) -> bool:
        """Decide the map's shape. Where it could have either, the player's options settle it."""
        keys_are_words, is_sure = _shape_of(pairs, described)
        has_short_lists = any(_may_be_clues(value) for _, value in pairs)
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

    def _skip_settings_above_words(self, pairs: list[_Pair], has_a_language: bool) -> list[_Pair]:
        settings, is_sure = _settings_above_words(pairs, has_a_language)
        if not is_sure and self._options.layout == "outline":
            return []
        if not is_sure:
            self._doubt(_doubt_about_settings(key for key, _ in settings))
        for key, _ in settings:
            self._skip(key)
        return settings

    def _skip_settings_beside_lists(self, pairs: list[_Pair]) -> list[_Pair]:
        """Beside lists of entries, a lone value such as `version: 2` is not an entry."""
        says_where_words_are = any(_holds_entries(key, value) for key, value in pairs)
        settings = [(key, value) for key, value in pairs if not _is_nested(value)]
        for key, value in settings:
            looks_like_an_entry = _may_be_word_and_clue(key, value) and not role_of(key)
            self._skip(key, may_be_an_entry=looks_like_an_entry and not says_where_words_are)
        return settings

    def _skip(self, key: str, may_be_an_entry: bool = False) -> None:
        skipped = Skipped(_line_of(key), key, _DETAIL)
        if may_be_an_entry:
            self.remarks.leave_out(skipped)
        else:
            self.remarks.skipped.append(skipped)

    def _add_pair(self, key: str, value: object, context: _Context, reading: _MapReading) -> None:
        is_a_row_number = reading.keys_are_row_numbers and key.isdecimal()
        is_a_block_of_words = _has_several_lines(value) and is_exactly(key, Role.WORD)
        holds_clues = (
            reading.keys_are_words and _may_be_clues(value) and key not in reading.headings
        )
        if isinstance(value, dict) and key in reading.described:
            # `cat: {clue: It purrs}`, or `1: {word: cat, clue: It purrs}`
            has_its_own_word = any(role_of(name) is Role.WORD for name in value)
            fields = value if has_its_own_word or is_a_row_number else {"word": key, **value}
            self._records.append(_Record(fields, context))
        elif (_is_nested(value) and not holds_clues) or is_a_block_of_words:
            # `Pets: [cat, dog]` names a category, but `words: [cat, dog]` does not.
            if not (_is_wrapper(key) or key.isdecimal()):
                context = context._replace(category=inside(context.category, key))
            self._add_value(value, context)
        elif is_a_row_number:
            # `1: cat`, or `1: [cat, dog]`
            self._add_value(value, context)
        else:
            # `cat: It purrs`, or `cat: [It purrs, It has whiskers]`
            self._records.append(_Record({"word": key, "clue": value}, context))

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


# Telling the shapes apart


def _is_nested(value: object) -> bool:
    """Whether the value is a list or a map, and not a single text or number."""
    return isinstance(value, (list, dict))


def _is_flat(value: object) -> bool:
    """Whether the value is a single text or number, or a list of only those."""
    if isinstance(value, list):
        return not any(_is_nested(item) for item in value)
    return not _is_nested(value)


def _is_wrapper(key: str) -> bool:
    """Whether the key only says that its value is the list, as `words` and `data` do."""
    return is_exactly(key, Role.WORD) or plain_name(key) in _WRAPPER_KEYS


def _wraps_a_list(data: dict[str, object]) -> bool:
    """Whether the map is like `{name: Pets, words: [cat, dog]}`."""
    return any(_holds_entries(key, value) for key, value in data.items())


def _holds_entries(key: str, value: object) -> bool:
    """Whether the pair is like `words: [cat, dog]`. `categories: [Pets, Farm]` only names some."""
    if is_exactly(key, Role.CATEGORY) and isinstance(value, list) and _is_flat(value):
        return False
    return _is_nested(value) and _is_wrapper(key)


def _as_rows(items: list[object]) -> list[list[object]] | None:
    """The items, if each is a flat list such as `[cat, It purrs]`. Otherwise None."""
    rows = []
    for item in items:
        if not (isinstance(item, list) and _is_flat(item)):
            return None
        rows.append(item)
    return rows


def _as_pairs(items: list[object]) -> list[_Pair] | None:
    """The pairs of a list like `[{cat: gato}, {dog: [perro, can]}]`. Otherwise None."""
    pairs: list[_Pair] = []
    for item in items:
        if not isinstance(item, dict) or len(item) != 1 or _is_object(item):
            return None
        pairs += item.items()
    return pairs


def _as_columns(data: dict[str, object]) -> list[list[object]] | None:
    """The values of a map like `{words: [cat, dog], hints: [Purrs, Barks]}`. Otherwise None.

    A column may also be keyed by row number, as pandas writes it: `{word: {0: cat, 1: dog}}`.
    """
    roles = {role_of(key) for key in islice(data, _ITEMS_SAMPLED)}
    has_clues = Role.CLUE in roles or Role.MEANING in roles
    if Role.WORD not in roles or not has_clues:
        return None
    columns = []
    for value in data.values():
        if isinstance(value, dict):
            columns.append(list(value.values()))
        elif isinstance(value, list):
            columns.append(value)
        else:
            return None
    lengths = {len(column) for column in columns}
    return columns if len(lengths) == 1 else None


def _is_object(data: dict[str, object]) -> bool:
    """Whether the map has a field for the word, as `{term: cat, clue: It purrs}` does.

    A map with only one key needs a clear name: `{word: cat}` is an object, but `{name: a label}`
    is a word with its clue.
    """
    word_keys = [
        key for key, value in data.items() if role_of(key) in _WORD_ROLES and _is_flat(value)
    ]
    if not word_keys:
        return False
    if len(data) == 1:
        only_key = word_keys[0]
        return is_exactly(only_key, Role.WORD) and isinstance(data[only_key], str)
    return not _wraps_a_list(data)


def _is_a_lone_object(data: dict[str, object]) -> bool:
    """Whether a map that is not in a list is one entry, such as `{word: cat, clue: It purrs}`.

    Such a map usually holds words with their clues, and one of those words may be "word". So it
    counts as an object only if it has several keys, and all of them are names of fields.
    With nothing but lists, as in `{fr: [chat], de: [Katze]}`, it is several lists of words.
    """
    if len(data) <= 1 or not _is_object(data) or not all(role_of(key) for key in data):
        return False
    return not all(_is_nested(value) for value in data.values())


def _are_objects(items: list[object]) -> bool:
    """Whether the list's maps all begin with the same key, as in `[{q: cat}, {q: dog}]`.

    Such maps are objects, even if that key is no name that we know.
    """
    maps = [item for item in items[:_ITEMS_SAMPLED] if isinstance(item, dict) and item]
    if len(maps) <= 1 or any(_wraps_a_list(data) for data in maps):
        return False
    first_keys = {_first_key(data) for data in maps}
    return len(first_keys) == 1


def _first_key(data: dict[str, object]) -> str:
    first, *_ = data
    return first


def _describing_keys(pairs: Sequence[_Pair]) -> set[str]:
    """The keys whose values are objects that describe them, as in `{cat: {clue: It purrs}}`.

    An inner map that could be either is taken to be what most of the other inner maps are.
    """
    maps = {
        key: value for key, value in pairs if isinstance(value, dict) and not _wraps_a_list(value)
    }
    if _have_the_same_fields(maps):
        return set(maps)
    clear_keys = {key for key, value in maps.items() if _describes_a_word(value)}
    if len(clear_keys) <= len(maps) / 2:
        return {key for key in clear_keys if not _may_be_words_about_words(maps[key])}
    fields = {field for key in clear_keys for field in maps[key]}
    return {key for key, value in maps.items() if not fields.isdisjoint(value)}


def _may_be_words_about_words(value: dict[str, object]) -> bool:
    """Whether the map is like `{word: mot, meaning: sens, book: livre}`."""
    roles = [role_of(key) for key in value]
    return Role.WORD in roles and None in roles


def _have_the_same_fields(maps: dict[str, dict[str, object]]) -> bool:
    """Whether the maps are like `{cat: {says: miaow}, dog: {says: woof}, cow: {says: moo}}`."""
    sample = list(islice(maps.items(), _ITEMS_SAMPLED))
    if len(sample) < _FEWEST_ALIKE_DESCRIPTIONS:
        return False
    if most(role_of(key) is Role.LANGUAGE for key, _ in sample):
        return False  # `{es: {cat: gato}, fr: {cat: chat}}` repeats a word, and not a field.
    uses = Counter(field for _, value in sample for field in value)
    usual_fields = {field for field, count in uses.items() if count > len(sample) / 2}
    are_alike = nearly_all(field in usual_fields for _, value in sample for field in value)
    have_texts = most(any(isinstance(item, str) for item in value.values()) for _, value in sample)
    return are_alike and have_texts and len(usual_fields) <= _MOST_FIELDS_IN_A_DESCRIPTION


def _describes_a_word(value: dict[str, object]) -> bool:
    """Whether the value is like the inner map of `{cat: {clue: It purrs, topic: Pets}}`.

    At least half of its keys must be known names, and one must be a clue, a translation or a
    category.
    """
    if len(value) > _MOST_FIELDS_IN_A_DESCRIPTION:
        return False
    roles = []
    for key, item in value.items():
        key_role = role_of(key)
        # `Spanish: gato` is a translation, but `Spanish: [gato, perro]` is a category.
        is_a_category = key_role is Role.LANGUAGE and not isinstance(item, str)
        if key_role and not is_a_category:
            roles.append(key_role)
    return len(roles) >= len(value) / 2 and not _DESCRIBING_ROLES.isdisjoint(roles)


def _shape_of(pairs: Sequence[_Pair], described: set[str]) -> _MapShape:
    """The shape that most of a map's entries have. `described` are its `_describing_keys`."""
    lists = [(key, value) for key, value in pairs if _is_nested(value) and key not in described]
    if not lists:
        return _MapShape(keys_are_words=True)
    words = [key for key, value in pairs if key in described or _may_be_word_and_clue(key, value)]
    if not words:
        return _shape_of_lists(lists)

    if len(words) > _MOST_SETTINGS or len(described) > len(lists):
        return _MapShape(keys_are_words=True, is_sure=len(words) >= len(lists))
    return _shape_with_few_words(len(words), lists)


def _shape_with_few_words(words: int, lists: Sequence[_Pair]) -> _MapShape:
    """The shape of a map whose few pairs may be words, or settings such as `teacher: Mrs Hill`."""
    listed = sum(len(_texts_in(value)) for _, value in lists)
    wrapped = [value for key, value in lists if _holds_entries(key, value)]
    if wrapped:  # The file says where its words are, unless `list: [lista]` is one of them.
        may_be_a_word = all(_may_be_clues(value, _USUAL_MOST_CLUES) for value in wrapped)
        return _MapShape(keys_are_words=False, is_sure=not (may_be_a_word and words > listed))
    if words >= _CLEAR_MAJORITY * len(lists) and words > listed:
        return _MapShape(keys_are_words=True)
    if listed >= _CLEAR_MAJORITY * (words + len(lists)):
        return _MapShape(keys_are_words=False)
    lists_may_be_clues = all(_may_be_clues(value) for _, value in lists)
    gives_more_entries = words + len(lists) >= listed
    return _MapShape(keys_are_words=lists_may_be_clues and gives_more_entries, is_sure=False)


def _shape_of_lists(lists: Sequence[_Pair]) -> _MapShape:
    """The shape of a map that has only lists. Its keys are categories, unless signs show more."""
    sample = lists[:_ITEMS_SAMPLED]
    keys = [key for key, _ in sample]
    name_lists = most(_is_wrapper(key) or names_a_list(key) or key[-1:].isdigit() for key in keys)
    if name_lists or not most(_may_be_clues(value) for _, value in sample):
        return _MapShape(keys_are_words=False)
    first_items = [_texts_in(value)[0] for _, value in sample]
    are_sentences = most(is_surely_a_clue(item) for item in first_items)
    # Even then they may be sayings to guess, or foreign words under English categories.
    look_like_clues = are_sentences or are_in_two_languages(keys, first_items)
    are_short = most(_may_be_clues(value, _USUAL_MOST_CLUES) for _, value in sample)
    if len(sample) >= _FEWEST_LISTS_OF_CLUES and (are_short or are_sentences):
        is_sure = are_short and look_like_clues and not most(key.istitle() for key in keys)
        return _MapShape(keys_are_words=True, is_sure=is_sure)
    return _MapShape(keys_are_words=False, is_sure=not look_like_clues)


def _headings_in(pairs: Sequence[_Pair]) -> set[str]:
    """The keys like `Days: [lunes, martes, jueves]`, among words that have no capital."""
    lists = [(key, value) for key, value in pairs if isinstance(value, list)]
    keys = {key for key, value in lists if key[:1].isupper() and len(value) >= _USUAL_MOST_CLUES}
    if not keys:
        return set()
    words = [key for key, value in pairs if _may_be_word_and_clue(key, value)]
    return keys if words and all(word.islower() for word in words) else set()


def _may_be_word_and_clue(key: str, value: object) -> bool:
    """Whether a pair is like `cat: gato`, and not like `size: 2`, `level: easy` or `set_id: a`."""
    if "_" in key or _is_setting(key) or is_exactly(key, Role.CATEGORY, Role.OTHER):
        return False
    return isinstance(value, str) and any(char.isalpha() for char in value)


def _is_setting(key: str) -> bool:
    """Whether files use the key to say something about their list, as in `author: Class 5b`."""
    return key.lower() in _SETTINGS


def _may_be_clues(value: object, most_clues: int = MAX_CLUES) -> bool:
    """Whether the value is a few texts, which could be one word's clues.

    They are a list, or a map whose keys are only labels, as in `{m: gato, f: gata}`.
    """
    if isinstance(value, dict) and all(unplayable(key) or is_grammar(key) for key in value):
        value = list(value.values())
    return isinstance(value, list) and len(value) <= most_clues and _is_flat(value)


# The pairs that are about the list, and are no entries


def language_of(key: str, value: object) -> str | None:
    """The code of the language in `language: Spanish`. There is none in `language: idioma`."""
    if key.lower() not in _LANGUAGE_KEYS:
        return None
    return language_code(" ".join(_texts_in(value)))


def _side_data_in(pairs: Sequence[_Pair]) -> list[_Pair]:
    """The lists and maps that stand beside the entries, such as `tags: [easy]`."""
    if len(pairs) == 1:
        return []
    nested = [(key, value) for key, value in pairs if _is_nested(value)]
    has_a_wrapper = any(
        _is_wrapper(key) and not is_exactly(key, Role.CATEGORY) for key, _ in nested
    )
    side_data = []
    for key, value in nested:
        if key.lower() in _SIDE_KEYS or (has_a_wrapper and _describes_the_list(key, value)):
            side_data.append((key, value))
    return side_data


def _describes_the_list(key: str, value: object) -> bool:
    """Whether a value beside `words:` is like `categories: [Pets]` or `api: {base_url: x}`."""
    if isinstance(value, list):
        has_words = any(isinstance(item, dict) and _wraps_a_list(item) for item in value)
        return is_exactly(key, Role.CATEGORY) and not has_words
    if not isinstance(value, dict) or _is_wrapper(key):
        return False
    has_lists = any(_is_nested(item) for item in value.values())
    return not has_lists and most(_is_setting(name) or "_" in name for name in value)


def _settings_above_words(pairs: Sequence[_Pair], has_a_language: bool) -> tuple[list[_Pair], bool]:
    """The settings with which a map of words begins, such as `title: Week 4`, and if that is sure.

    `name: nombre` and `name: Name` are words. A setting has a capital that the clues lack, or a
    digit, or is several words with a capital.
    """
    clues = [_texts_in(value)[0] for key, value in pairs[:SAMPLE_LINES] if not _is_setting(key)]
    capitals_stand_out = all(clue == clue.lower() for clue in clues)

    def stands_out(key: str, value: object) -> bool:
        text = str(value)
        if (has_a_language and key.lower() == "title") or any(map(str.isdigit, text)):
            return True
        return text != text.lower() and (capitals_stand_out or " " in text)

    settings = list(takewhile(_has_the_key_of_a_setting, pairs))
    while settings and not stands_out(*settings[-1]):
        settings.pop()
    # `level: easy` may be a word, and so may `name: Name`, since German nouns have capitals.
    lone_words = [
        str(value) for key, value in settings if str(value).isalpha() and key.lower() != "title"
    ]
    if has_a_language:
        return settings, all(word.istitle() for word in lone_words)
    return settings, not settings or (capitals_stand_out and not lone_words)


def _has_the_key_of_a_setting(pair: _Pair) -> bool:
    key, value = pair
    return _is_setting(key) and not _is_nested(value)


def _title_in(settings: Sequence[_Pair]) -> str | None:
    """The category that a map gives itself with `title: Pets`, `name: Pets` or `topic: Pets`.

    If it has several such keys, the last one counts.
    """
    title = None
    for key, value in settings:
        is_a_title = key.lower() == "title" or is_exactly(key, Role.CATEGORY, Role.NAME)
        if is_a_title and isinstance(value, str):
            title = value
    return title


# From records to tables
#
# The objects `{word: cat, clue: Purrs}` and `{word: fig, topic: Fruit}` become this table:
#
#     word   clue    topic
#     cat    Purrs
#     fig            Fruit


def _tables_of(records: list[_Record]) -> Iterator[tuple[Table, str | None]]:
    """A table for each run of records of one kind and language, with that language."""
    # JSON gives no line numbers, so there a record's position in the file stands for its line.
    position = 1
    runs = groupby(records, lambda record: (_kind_of(record), record.context.language))
    for (kind, language), group in runs:
        run = list(group)
        if kind == "list":
            yield _table_of_lists(run, position), language
        else:
            yield _table_of_objects(run, position), language
        position += len(run)


def _kind_of(record: _Record) -> str:
    """The kind of record. Only neighbours of the same kind share a table.

    Objects that keep their word under another key than `word` need a table of their own.
    """
    if record.cells:
        return "list"
    return "object with a word" if "word" in record.fields else "other object"


def _table_of_objects(records: list[_Record], first_position: int) -> Table:
    """A table with a column for each key that any of the objects has."""
    every_key: list[str] = []
    for record in records:
        every_key += record.fields.keys()
    distinct_keys = list(dict.fromkeys(every_key))
    names = distinct_keys[:_MOST_COLUMNS]
    rows = [
        _row_of_object(record, names, position)
        for position, record in enumerate(records, first_position)
    ]
    return Table([row for row in rows if row.filled], names=names)


def _row_of_object(record: _Record, names: list[str], position: int) -> Row:
    cells = []
    lists = {}
    for place, name in enumerate(names):
        value = record.fields.get(name)
        is_the_word = name == "word"
        if isinstance(value, (list, dict)):
            lists[place] = _texts_in(value, is_the_word)
            cells.append(" ".join(lists[place]))
        else:
            cells.append(_as_text(value, is_the_word))
    line = _line_of_first(record.fields.values(), default=position)
    return Row(line, cells, category=record.context.category, lists=lists or None)


def _table_of_lists(records: list[_Record], first_position: int) -> Table:
    """A table with a row for each list. In long lists of lone words, every cell is a word."""
    rows = []
    for position, record in enumerate(records, first_position):
        line = _line_of_first(record.cells, default=position)
        cells = [_as_text(value) for value in record.cells]
        rows.append(Row(line, cells, category=record.context.category))
    table = Table([row for row in rows if row.filled])
    if _are_groups_of_words(rows):
        table.is_word_grid = True
        table.doubts.append(every_item_doubt())
    return table


def _are_groups_of_words(rows: list[Row]) -> bool:
    """Whether the rows are like `[[ant, bee, cow, doe], [elk, fox]]`."""
    widths = {len(row.cells) for row in rows}
    widest_allowed = _WIDEST_ROW if len(widths) == 1 else _WIDEST_UNEVEN_ROW
    if max(widths) <= widest_allowed:
        return False
    cells = []
    for row in rows[:SAMPLE_LINES]:
        cells += row.filled
    return are_lone_words(cells)


def _texts_in(value: object, is_the_word: bool = False) -> list[str]:
    """Every single value inside this one, as text. `[big, {more: [huge]}]` gives `big` and `huge`.

    There is always at least one text, since an empty list or map gives "".
    """
    if isinstance(value, dict):
        return _texts_in(list(value.values()), is_the_word)
    if not isinstance(value, list):
        return [_as_text(value, is_the_word)]
    texts = []
    for item in value:
        texts += _texts_in(item, is_the_word)
    return texts or [""]


def _as_text(value: object, is_the_word: bool = False) -> str:
    """A single value as a cell. YAML's `null` is an empty cell, except where it is the word."""
    if isinstance(value, Text) and value.is_null and not is_the_word:
        return ""
    if isinstance(value, str):
        return value
    if value is None:
        return ""
    return str(value).lower()  # JSON's `true` has become Python's `True`.


def _line_of_first(values: Iterable[object], default: int) -> int:
    """The line of the first value, if that came from YAML. Otherwise the default."""
    first = next(iter(values), None)
    return first.line if isinstance(first, Text) else default
