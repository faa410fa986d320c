"""Check the text of config.yaml, and turn it into settings."""

from dataclasses import replace
from pathlib import Path

from hangwords.config.kinds import PLAIN_LEVEL
from hangwords.config.settings import DECLARATIONS, Settings, new_words_for
from hangwords.config.sources import ReadOptions
from hangwords.config.values import Value, usual_spelling
from hangwords.core.mastermind import LIMITS
from hangwords.errors import HangwordsError
from hangwords.formats.tree import TreeError, parse_yaml

FORMAT = 1  # The version of the file's format that this program reads.
FORMAT_KEY = "hangwords"
_MAX_FORMAT = 999  # A higher number is taken for a mistake, not for a newer format.

# The name of the setting at each place in the file, such as {"lesson.size": "lesson_size"}.
_NAME_AT = {
    declaration.place: name for name, declaration in DECLARATIONS.items() if declaration.place
}


def parse_config(text: str, path: Path) -> tuple[Settings, dict[str, object]]:
    """Return the settings, and the raw data of each setting that the file gives, by its name."""
    reader = _Reader()
    try:
        document = _only_document(text, path)
        if document:
            # The format is checked first, because a newer file's new keys are not mistakes.
            _check_format(document)
            reader.read_document(document)
    except TreeError as error:
        raise HangwordsError(f"{path}, {error}") from error
    settings = Settings(where=reader.where).with_values(reader.values)
    if "levels" not in reader.values and isinstance(settings.chances, tuple):
        settings = replace(settings, levels=(PLAIN_LEVEL,) * len(settings.chances))
    if "lesson_new" not in reader.values:
        settings = replace(settings, lesson_new=new_words_for(settings.lesson_size))
    return settings, reader.written


def _only_document(text: str, path: Path) -> Value | None:
    """Return the file's one YAML document, or None if the file is empty."""
    documents = [Value("", node, path) for node in parse_yaml(text)]
    filled = [document for document in documents if not document.is_null]
    if len(filled) > 1:
        raise filled[1].error("the --- above this line splits the file in two. Remove the ---.")
    return filled[0] if filled else None


def _check_format(document: Value) -> None:
    version = document.fields().get(FORMAT_KEY)
    if version and not version.is_null and version.number(1, _MAX_FORMAT) > FORMAT:
        raise version.error(
            "this file was written for a newer version of Hangwords. Upgrade Hangwords to use it."
        )


class _Reader:
    """Collects the settings of one file, by name."""

    def __init__(self) -> None:
        self.values: dict[str, object] = {}
        self.where: dict[str, str] = {}
        # Each setting as the file spells it, before it is checked or converted. For example,
        # {"theme": "Amber", "lesson_size": {"size": 20}}. A menu choice is stored with a copy of
        # its setting's entry, and is dropped when the two differ, since the file was then edited.
        # The shape of the entries must therefore stay the same from release to release.
        self.written: dict[str, object] = {}

    def read_document(self, document: Value) -> None:
        for key, value in document.fields(top_keys(), _advice_for_misplaced_keys()).items():
            if key in _NAME_AT:
                name = _NAME_AT[key]
                self.values[name] = DECLARATIONS[name].kind.read(value)
                self.written[name] = value.data()
                self.where[name] = value.where
            elif key != FORMAT_KEY:
                self._read_section(key, value)

    def _read_section(self, section_key: str, section: Value) -> None:
        names = _names_in_section(section_key)
        given = section.fields(names)
        for key, value in given.items():
            name = names[key]
            self.values[name] = DECLARATIONS[name].kind.read(value)
            self.written[name] = _part_of_section(section, key)
        if not given:  # Adding or removing an empty section counts as editing all its settings.
            for name in names.values():
                self.written[name] = section.data()


def top_keys() -> list[str]:
    """Return the keys that may stand at the top of the file, outside any section."""
    keys = [FORMAT_KEY]
    for place in _NAME_AT:
        key, _, _ = place.partition(".")
        if key not in keys:
            keys.append(key)
    return keys


def _names_in_section(section_key: str) -> dict[str, str]:
    """Return the names of a section's settings by their keys, such as {"size": "lesson_size"}."""
    prefix = f"{section_key}."
    return {
        place.removeprefix(prefix): name
        for place, name in _NAME_AT.items()
        if place.startswith(prefix)
    }


def _part_of_section(section: Value, key: str) -> dict[str, object]:
    """Return the section as written, but with this key alone, such as {"Size": 20}."""
    return {
        spelling: value.data()
        for spelling, value in section.fields().items()
        if usual_spelling(spelling) == key
    }


def _advice_for_misplaced_keys() -> dict[str, str]:
    """Return what to say about each key that people put at the top, but that belongs elsewhere."""
    advice = {}
    for key in ReadOptions().settable:
        flag = key.replace("_", "-")
        advice[key] = (
            f"Use --{flag} on the command line, or write it beside a file's name, "
            f"as in words: [{{file: week4.csv, {key}: ...}}]."
        )
    for key in ("difficulty", *LIMITS):
        advice[key] = "Indent it under mastermind."
    sections_with: dict[str, list[str]] = {}
    for place in _NAME_AT:
        if "." in place:
            section_key, key = place.split(".")
            sections_with.setdefault(key, []).append(section_key)
    for key, section_keys in sections_with.items():
        advice[key] = f"Indent it under {' or '.join(section_keys)}."
    return advice
