"""Work out what kind of text file a file is, and read it as that kind."""

import re
from dataclasses import replace
from pathlib import Path

from hangwords.config.sources import ReadOptions
from hangwords.errors import HangwordsError
from hangwords.formats.markup import ESCAPE_CODE
from hangwords.language.translation import tr
from hangwords.wordfiles.columns import entries_of
from hangwords.wordfiles.doubts import doubts_about_fields
from hangwords.wordfiles.layouts import dictionaries
from hangwords.wordfiles.layouts.anki import anki_notes, is_anki
from hangwords.wordfiles.lines import read_lines
from hangwords.wordfiles.opening import file_list
from hangwords.wordfiles.yaml_and_json import read_structured
from hangwords.words.model import MAX_LIST_BYTES, RawList, WordList

_START_LENGTH = 1_000  # The characters that are searched for the opening of another format.
_DOCUMENT_OPENINGS = ("<?xml", "<!doctype", "<html", "{\\rtf", "%pdf-")
# Opening brackets and then a quote, as in `["cat"`, `[{"word"` or `{'cat'`.
_DATA_OPENING = r"""[\[{][\s\[{]*(?P<quote>["'])"""
# A line of an .aff file such as `SET UTF-8` or `SET microsoft-cp1251`, maybe after a UTF-8 mark.
_ENCODING_SETTING = rb"(?m)^(?:\xef\xbb\xbf)?SET +(?:microsoft-)?(?P<name>[\w-]+)"


def text_file_list(path: Path, options: ReadOptions) -> WordList:
    """A list that reads this file when it is loaded."""
    affixes = _affix_file_beside(path)
    options = replace(options, encoding=options.encoding or _encoding_named_in(affixes))
    return file_list(path, options.encoding, lambda text: _read(text, path, options, affixes))


def _read(text: str, path: Path, options: ReadOptions, affixes: bytes) -> RawList:
    """Try each special kind of text in turn. Any other is read line by line."""
    if options.layout == "lines":
        return RawList(tr("each line whole"), text.split("\n"))
    start = text[:_START_LENGTH].lstrip()
    if start.lower().startswith(_DOCUMENT_OPENINGS):
        raise HangwordsError(
            tr(
                "this file is XML, RTF, PDF or a web page, which Hangwords cannot read. Save it "
                "as plain text or CSV."
            )
        )
    data_opening = re.match(_DATA_OPENING, start)
    if data_opening and options.layout in (None, "outline"):
        # A list as Python prints it has single quotes, and is valid YAML.
        kind = "JSON" if data_opening["quote"] == '"' else "YAML"
        return read_structured(text, kind, options)
    if is_anki(text):
        raw = entries_of(anki_notes(text, options.separator), options.column, options.clue_column)
        raw.doubts += doubts_about_fields(raw)
        return raw
    dictionary = _as_dictionary(text, path, options, affixes)
    if dictionary is not None:
        return dictionary
    is_csv = path.suffix.lower() in (".csv", ".tsv")
    return read_lines(ESCAPE_CODE.sub("", text), options, is_csv)


def _as_dictionary(text: str, path: Path, options: ReadOptions, affixes: bytes) -> RawList | None:
    """The words of a spelling dictionary or of a very long bare list. None for any other file."""
    if path.suffix.lower() == ".dic" and dictionaries.is_hunspell(text):
        affix_text = affixes.decode(options.encoding or "latin-1", "replace")
        return dictionaries.read_hunspell(text, affix_text)
    real_path = path.resolve()  # /usr/share/dict/words may link to a file such as `ngerman`.
    is_in_dict_folder = real_path.parent.name == "dict" and not path.suffix
    if is_in_dict_folder or dictionaries.has_possessives(text):
        has_german_name = "german" in real_path.name or "swiss" in real_path.name
        is_german = options.language == "de" or has_german_name
        return dictionaries.read_system_dictionary(text, nouns_have_capitals=is_german)
    if options.layout or options.column or options.separator:
        return None
    return dictionaries.bare_words(text)


def _affix_file_beside(path: Path) -> bytes:
    """The .aff file that names a hunspell dictionary's encoding and flags, or else b""."""
    affix_path = path.with_suffix(".aff")
    if path.suffix.lower() != ".dic" or not affix_path.is_file():
        return b""
    with affix_path.open("rb") as file:
        return file.read(MAX_LIST_BYTES)


def _encoding_named_in(affixes: bytes) -> str | None:
    setting = re.search(_ENCODING_SETTING, affixes)
    return setting["name"].decode() if setting else None
