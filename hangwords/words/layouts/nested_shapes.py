"""Tell apart the shapes that a word list can have in YAML or JSON.

A "map" is any dict. An "object" is a map that is one entry, and whose keys name its fields, such
as `{word: cat, clue: It purrs}`.
"""

from itertools import islice

from hangwords.words.columns.names import Role, is_exactly, role_of
from hangwords.words.languages import plain_name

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
_WORD_ROLES = (Role.WORD, Role.LANGUAGE, Role.NAME)
_DESCRIBING_ROLES = {Role.CLUE, Role.MEANING, Role.LANGUAGE, Role.CATEGORY}
_ITEMS_SAMPLED = 100  # Of a long list or map.
_MOST_FIELDS_IN_A_DESCRIPTION = 30
# A map with this many lists, each of them this short, holds words with their clues.
_FEWEST_LISTS_OF_CLUES = 6
_MOST_CLUES_IN_A_LIST = 3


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


def _wraps_a_list(data: dict[str, object]) -> bool:
    """Whether the map is like `{name: Pets, words: [cat, dog]}`."""
    return any(is_nested(value) and is_wrapper(key) for key, value in data.items())


def as_rows(items: list[object]) -> list[list[object]] | None:
    """The items, if each is a flat list such as `[cat, It purrs]`. Otherwise None."""
    rows = []
    for item in items:
        if not (isinstance(item, list) and _is_flat(item)):
            return None
        rows.append(item)
    return rows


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
    return not _wraps_a_list(data)


def is_a_lone_object(data: dict[str, object]) -> bool:
    """Whether a map that is not in a list is one entry, such as `{word: cat, clue: It purrs}`.

    Such a map usually holds words with their clues, and one of those words may be "word". So it
    counts as an object only if it has several keys, and all of them are names of fields.
    """
    return len(data) > 1 and is_object(data) and all(role_of(key) for key in data)


def are_objects(items: list[object]) -> bool:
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


def describes_a_word(value: object) -> bool:
    """Whether the value is like the inner map of `{cat: {clue: It purrs, topic: Pets}}`.

    At least half of its keys must be known names, and one must be a clue, a translation or a
    category.
    """
    if not isinstance(value, dict):
        return False
    if len(value) > _MOST_FIELDS_IN_A_DESCRIPTION or _wraps_a_list(value):
        return False
    roles = []
    for key, item in value.items():
        key_role = role_of(key)
        # `Spanish: gato` is a translation, but `Spanish: [gato, perro]` is a category.
        is_a_category = key_role is Role.LANGUAGE and not isinstance(item, str)
        if key_role and not is_a_category:
            roles.append(key_role)
    return len(roles) >= len(value) / 2 and not _DESCRIBING_ROLES.isdisjoint(roles)


def has_lists_of_entries(data: dict[str, object]) -> bool:
    """Whether some of the map's values are lists or maps of entries, as in `{Pets: [cat, dog]}`.

    Many keys with only a few items each are not: `{big: [large, huge], ...}` is words with clues.
    """
    lists = [value for value in data.values() if is_nested(value) and not describes_a_word(value)]
    if not lists:
        return False
    are_clues = len(lists) >= _FEWEST_LISTS_OF_CLUES and all(map(_may_be_clues, lists))
    return not are_clues


def _may_be_clues(value: object) -> bool:
    return isinstance(value, list) and _is_flat(value) and len(value) <= _MOST_CLUES_IN_A_LIST
