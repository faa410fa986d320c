"""Find the pairs of a YAML or JSON map that are about its word list, and are no entries."""

from collections.abc import Sequence
from itertools import takewhile

from hangwords.language.codes import language_code
from hangwords.wordfiles.columns.names import Role, is_exactly
from hangwords.wordfiles.layouts import nested_shapes as shapes
from hangwords.wordfiles.layouts.nested_shapes import Pair
from hangwords.wordfiles.layouts.nested_tables import texts_in
from hangwords.wordfiles.table import SAMPLE_LINES, most

_LANGUAGE_KEYS = ("language", "lang", "locale")
_SIDE_KEYS = {"meta", "metadata", "settings", "config", "options", "info", "tags", "authors"}


def language_of(key: str, value: object) -> str | None:
    """The code of the language in `language: Spanish`. There is none in `language: idioma`."""
    if key.lower() not in _LANGUAGE_KEYS:
        return None
    return language_code(" ".join(texts_in(value)))


def side_data_in(pairs: Sequence[Pair]) -> list[Pair]:
    """The lists and maps that stand beside the entries, such as `tags: [easy]`."""
    if len(pairs) == 1:
        return []
    nested = [(key, value) for key, value in pairs if shapes.is_nested(value)]
    has_a_wrapper = any(
        shapes.is_wrapper(key) and not is_exactly(key, Role.CATEGORY) for key, _ in nested
    )
    side_data = []
    for key, value in nested:
        if key.lower() in _SIDE_KEYS or (has_a_wrapper and _describes_the_list(key, value)):
            side_data.append((key, value))
    return side_data


def _describes_the_list(key: str, value: object) -> bool:
    """Whether a value beside `words:` is like `categories: [Pets]` or `api: {base_url: x}`."""
    if isinstance(value, list):
        has_words = any(isinstance(item, dict) and shapes.wraps_a_list(item) for item in value)
        return is_exactly(key, Role.CATEGORY) and not has_words
    if not isinstance(value, dict) or shapes.is_wrapper(key):
        return False
    has_lists = any(shapes.is_nested(item) for item in value.values())
    return not has_lists and most(shapes.is_setting(name) or "_" in name for name in value)


def settings_above_words(pairs: Sequence[Pair], has_a_language: bool) -> tuple[list[Pair], bool]:
    """The settings with which a map of words begins, such as `title: Week 4`, and if that is sure.

    `name: nombre` and `name: Name` are words. A setting has a capital that the clues lack, or a
    digit, or is several words with a capital.
    """
    clues = [
        texts_in(value)[0] for key, value in pairs[:SAMPLE_LINES] if not shapes.is_setting(key)
    ]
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


def _has_the_key_of_a_setting(pair: Pair) -> bool:
    key, value = pair
    return shapes.is_setting(key) and not shapes.is_nested(value)


def title_in(settings: Sequence[Pair]) -> str | None:
    """The category that a map gives itself with `title: Pets`, `name: Pets` or `topic: Pets`.

    If it has several such keys, the last one counts.
    """
    title = None
    for key, value in settings:
        is_a_title = key.lower() == "title" or is_exactly(key, Role.CATEGORY, Role.NAME)
        if is_a_title and isinstance(value, str):
            title = value
    return title
