"""Text and CSV files. It is asked last, and takes any file that nobody else wants."""

import re
from pathlib import Path

from hangwords import HangwordsError, WordList, hookimpl
from hangwords.core.sources import ReadOptions
from hangwords.core.wording import tr
from hangwords.formats.markup import ESCAPE_CODE
from hangwords.words.columns import entries_of
from hangwords.words.judge import doubts_about_fields
from hangwords.words.layouts import dictionaries
from hangwords.words.layouts.anki import anki_notes, is_anki
from hangwords.words.model import MAX_LIST_BYTES, RawList
from hangwords.words.providers.files import file_list
from hangwords.words.providers.structured_file import read_structured
from hangwords.words.reading import read_lines

_PLUGIN_FOR = {
    **dict.fromkeys((".xlsx", ".xlsm", ".xls", ".ods"), "spreadsheets"),
    **dict.fromkeys((".apkg", ".colpkg"), "anki"),
    ".kvtml": "kvtml",
}


@hookimpl(trylast=True)
def hangwords_read_file(
    path: Path,
    column: str | None,
    clue_column: str | None,
    encoding: str | None,
    language: str | None,
    layout: str | None,
    separator: str | None,
) -> WordList:
    suffix = path.suffix.lower()
    if plugin := _PLUGIN_FOR.get(suffix):
        raise HangwordsError(
            f"{path.name} needs the plugin hangwords-{plugin}, which is not running. In a clone of "
            f"Hangwords, run: pip install ./plugins/hangwords-{plugin} "
            f"(with pipx: pipx inject hangwords ./plugins/hangwords-{plugin})"
        )
    affixes = _affixes(path)
    if declared := re.search(rb"(?m)^(?:\xef\xbb\xbf)?SET +(?:microsoft-)?([\w-]+)", affixes):
        encoding = encoding or declared[1].decode()

    def read(text: str) -> RawList:
        start, real = text[:1000].lstrip(), path.resolve()
        if layout == "lines":
            return RawList("each line whole", text.split("\n"))
        if re.match(r"(?i)<(\?xml|!doctype|html)|\{\\rtf|%PDF-", start):
            raise HangwordsError(
                tr("this is XML, RTF, PDF or a web page. Save it as plain text or CSV.")
            )
        if not layout and (opening := re.match(r"""[\[{][\s\[{]*(["'])""", start)):
            kind = "JSON" if opening[1] == '"' else "YAML"  # A list as Python prints it is YAML.
            return read_structured(text, kind, column, clue_column)
        if is_anki(text):
            raw = entries_of(anki_notes(text, separator), column, clue_column)
            raw.doubts += doubts_about_fields(raw)
            return raw
        if suffix == ".dic" and dictionaries.is_hunspell(text):
            return dictionaries.read_hunspell(
                text, affixes.decode(encoding or "latin-1", "replace")
            )
        if (real.parent.name == "dict" and not suffix) or dictionaries.has_possessives(text):
            german = language == "de" or bool(re.search("german|swiss", real.name))
            return dictionaries.read_system_dictionary(text, nouns_have_capitals=german)
        if not (layout or column or separator) and (bare := dictionaries.bare_words(text)):
            return bare
        options = ReadOptions(
            column=column, clue_column=clue_column, layout=layout, separator=separator
        )
        return read_lines(ESCAPE_CODE.sub("", text), options, is_csv=suffix in (".csv", ".tsv"))

    return file_list(path, encoding, read)


def _affixes(path: Path) -> bytes:
    """The .aff file beside a hunspell dictionary, which names its encoding and flags."""
    affixes = path.with_suffix(".aff")
    if path.suffix.lower() != ".dic" or not affixes.is_file():
        return b""
    with affixes.open("rb") as file:
        return file.read(MAX_LIST_BYTES)
