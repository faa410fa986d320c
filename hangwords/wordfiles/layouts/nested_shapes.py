"""Tell apart the shapes that a word list can have in YAML or JSON.

A "map" is any dict. An "object" is a map that is one entry, and whose keys name its fields, such
as `{word: cat, clue: It purrs}`.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from hangwords.core.playable import unplayable
from hangwords.language.codes import plain_name
from hangwords.wordfiles.columns.names import Role, is_exactly, names_a_list, role_of
from hangwords.wordfiles.contrast import are_in_two_languages
from hangwords.wordfiles.layouts.nested_tables import texts_in
from hangwords.wordfiles.table import most, nearly_all
from hangwords.wordfiles.traits import is_surely_a_clue
from hangwords.words.clean import MAX_CLUES
from hangwords.words.notation import is_grammar

Pair = tuple[str, object]  # A key of a map, and its value.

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


class MapShape(NamedTuple):
    """Whether a map is like `{dog: [perro, can]}`, and not like `{Pets: [cat, dog]}`."""

    keys_are_words: bool
    is_sure: bool = True


def is_nested(value: object) -> bool:
    """Whether the value is a list or a map, and not a single text or number."""
    return isinstance(value, (list, dict))


def _is_flat(value: object) -> bool:
    """Whether the value is a single text or number, or a list of only those."""
    if isinstance(value, list):
        return not any(is_nested(item) for item in value)
    return not is_nested(value)


def is_wrapper(key: str) -> bool:
    """Whether the key only says that its value is the list, as `words` and `data` do."""
    return is_exactly(key, Role.WORD) or plain_name(key) in _WRAPPER_KEYS


def wraps_a_list(data: dict[str, object]) -> bool:
    """Whether the map is like `{name: Pets, words: [cat, dog]}`."""
    return any(holds_entries(key, value) for key, value in data.items())


def holds_entries(key: str, value: object) -> bool:
    """Whether the pair is like `words: [cat, dog]`. `categories: [Pets, Farm]` only names some."""
    if is_exactly(key, Role.CATEGORY) and isinstance(value, list) and _is_flat(value):
        return False
    return is_nested(value) and is_wrapper(key)


def as_rows(items: list[object]) -> list[list[object]] | None:
    """The items, if each is a flat list such as `[cat, It purrs]`. Otherwise None."""
    rows = []
    for item in items:
        if not (isinstance(item, list) and _is_flat(item)):
            return None
        rows.append(item)
    return rows


def as_pairs(items: list[object]) -> list[Pair] | None:
    """The pairs of a list like `[{cat: gato}, {dog: [perro, can]}]`. Otherwise None."""
    pairs: list[Pair] = []
    for item in items:
        if not isinstance(item, dict) or len(item) != 1 or is_object(item):
            return None
        pairs += item.items()
    return pairs


def as_columns(data: dict[str, object]) -> list[list[object]] | None:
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


def is_object(data: dict[str, object]) -> bool:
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
    return not wraps_a_list(data)


def is_a_lone_object(data: dict[str, object]) -> bool:
    """Whether a map that is not in a list is one entry, such as `{word: cat, clue: It purrs}`.

    Such a map usually holds words with their clues, and one of those words may be "word". So it
    counts as an object only if it has several keys, and all of them are names of fields.
    With nothing but lists, as in `{fr: [chat], de: [Katze]}`, it is several lists of words.
    """
    if len(data) <= 1 or not is_object(data) or not all(role_of(key) for key in data):
        return False
    return not all(is_nested(value) for value in data.values())


def are_objects(items: list[object]) -> bool:
    """Whether the list's maps all begin with the same key, as in `[{q: cat}, {q: dog}]`.

    Such maps are objects, even if that key is no name that we know.
    """
    maps = [item for item in items[:_ITEMS_SAMPLED] if isinstance(item, dict) and item]
    if len(maps) <= 1 or any(wraps_a_list(data) for data in maps):
        return False
    first_keys = {_first_key(data) for data in maps}
    return len(first_keys) == 1


def _first_key(data: dict[str, object]) -> str:
    first, *_ = data
    return first


def describing_keys(pairs: Sequence[Pair]) -> set[str]:
    """The keys whose values are objects that describe them, as in `{cat: {clue: It purrs}}`.

    An inner map that could be either is taken to be what most of the other inner maps are.
    """
    maps = {
        key: value for key, value in pairs if isinstance(value, dict) and not wraps_a_list(value)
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


def shape_of(pairs: Sequence[Pair], described: set[str]) -> MapShape:
    """The shape that most of a map's entries have. `described` are its `describing_keys`."""
    lists = [(key, value) for key, value in pairs if is_nested(value) and key not in described]
    if not lists:
        return MapShape(keys_are_words=True)
    words = [key for key, value in pairs if key in described or may_be_word_and_clue(key, value)]
    if not words:
        return _shape_of_lists(lists)

    if len(words) > _MOST_SETTINGS or len(described) > len(lists):
        return MapShape(keys_are_words=True, is_sure=len(words) >= len(lists))
    return _shape_with_few_words(len(words), lists)


def _shape_with_few_words(words: int, lists: Sequence[Pair]) -> MapShape:
    """The shape of a map whose few pairs may be words, or settings such as `teacher: Mrs Hill`."""
    listed = sum(len(texts_in(value)) for _, value in lists)
    wrapped = [value for key, value in lists if holds_entries(key, value)]
    if wrapped:  # The file says where its words are, unless `list: [lista]` is one of them.
        may_be_a_word = all(may_be_clues(value, _USUAL_MOST_CLUES) for value in wrapped)
        return MapShape(keys_are_words=False, is_sure=not (may_be_a_word and words > listed))
    if words >= _CLEAR_MAJORITY * len(lists) and words > listed:
        return MapShape(keys_are_words=True)
    if listed >= _CLEAR_MAJORITY * (words + len(lists)):
        return MapShape(keys_are_words=False)
    lists_may_be_clues = all(may_be_clues(value) for _, value in lists)
    gives_more_entries = words + len(lists) >= listed
    return MapShape(keys_are_words=lists_may_be_clues and gives_more_entries, is_sure=False)


def _shape_of_lists(lists: Sequence[Pair]) -> MapShape:
    """The shape of a map that has only lists. Its keys are categories, unless signs show more."""
    sample = lists[:_ITEMS_SAMPLED]
    keys = [key for key, _ in sample]
    name_lists = most(is_wrapper(key) or names_a_list(key) or key[-1:].isdigit() for key in keys)
    if name_lists or not most(may_be_clues(value) for _, value in sample):
        return MapShape(keys_are_words=False)
    first_items = [texts_in(value)[0] for _, value in sample]
    are_sentences = most(is_surely_a_clue(item) for item in first_items)
    # Even then they may be sayings to guess, or foreign words under English categories.
    look_like_clues = are_sentences or are_in_two_languages(keys, first_items)
    are_short = most(may_be_clues(value, _USUAL_MOST_CLUES) for _, value in sample)
    if len(sample) >= _FEWEST_LISTS_OF_CLUES and (are_short or are_sentences):
        is_sure = are_short and look_like_clues and not most(key.istitle() for key in keys)
        return MapShape(keys_are_words=True, is_sure=is_sure)
    return MapShape(keys_are_words=False, is_sure=not look_like_clues)


def headings_in(pairs: Sequence[Pair]) -> set[str]:
    """The keys like `Days: [lunes, martes, jueves]`, among words that have no capital."""
    lists = [(key, value) for key, value in pairs if isinstance(value, list)]
    keys = {key for key, value in lists if key[:1].isupper() and len(value) >= _USUAL_MOST_CLUES}
    if not keys:
        return set()
    words = [key for key, value in pairs if may_be_word_and_clue(key, value)]
    return keys if words and all(word.islower() for word in words) else set()


def may_be_word_and_clue(key: str, value: object) -> bool:
    """Whether a pair is like `cat: gato`, and not like `size: 2`, `level: easy` or `set_id: a`."""
    if "_" in key or is_setting(key) or is_exactly(key, Role.CATEGORY, Role.OTHER):
        return False
    return isinstance(value, str) and any(char.isalpha() for char in value)


def is_setting(key: str) -> bool:
    """Whether files use the key to say something about their list, as in `author: Class 5b`."""
    return key.lower() in _SETTINGS


def may_be_clues(value: object, most_clues: int = MAX_CLUES) -> bool:
    """Whether the value is a few texts, which could be one word's clues.

    They are a list, or a map whose keys are only labels, as in `{m: gato, f: gata}`.
    """
    if isinstance(value, dict) and all(unplayable(key) or is_grammar(key) for key in value):
        value = list(value.values())
    return isinstance(value, list) and len(value) <= most_clues and _is_flat(value)
