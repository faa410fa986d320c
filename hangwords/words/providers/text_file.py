"""Text and CSV files. It is asked last, and takes any file that nobody else wants."""

import re
from pathlib import Path

from hangwords import HangwordsError, WordList, hookimpl
from hangwords.words.model import RawList
from hangwords.words.providers.files import file_list
from hangwords.words.readers import exports
from hangwords.words.readers.nested import read_structured
from hangwords.words.readers.text import read_lines

_PLUGIN_FOR = {
    ".xlsx": "spreadsheets",
    ".xlsm": "spreadsheets",
    ".xls": "spreadsheets",
    ".ods": "spreadsheets",
    ".kvtml": "kvtml",
    ".apkg": "anki",
}


@hookimpl(trylast=True)
def hangwords_read_file(
    path: Path, column: str | None, encoding: str | None, language: str | None
) -> WordList:
    if plugin := _PLUGIN_FOR.get(path.suffix.lower()):
        raise HangwordsError(
            f"{path.name} needs the plugin hangwords-{plugin}, which is not running. In a clone of "
            f"Hangwords, run: pip install ./plugins/hangwords-{plugin} "
            f"(with pipx: pipx inject hangwords ./plugins/hangwords-{plugin})"
        )
    encoding = encoding or _declared_encoding(path)
    return file_list(path, encoding, lambda text: _read(path, text, column, language))


def _read(path: Path, text: str, column: str | None, language: str | None) -> RawList:
    suffix, start = path.suffix.lower(), text[:1000].lstrip()
    if re.match(r"<(\?xml|!doctype|html)|\{\\rtf", start, re.IGNORECASE):
        raise HangwordsError("this is XML, RTF or a web page. Save it as plain text or CSV.")
    if re.match(r'[\[{][\s\[{]*"', start):
        return read_structured(text, "JSON", column)
    if re.match(r"\[\s*'", start):  # A list as Python prints it is YAML too.
        return read_structured(text, "YAML", column)
    if exports.is_anki(text):
        return exports.read_anki(text, column)
    if suffix == ".dic" and exports.is_hunspell(text):
        return exports.read_hunspell(text)
    real = path.resolve()
    if (real.parent.name == "dict" and not suffix) or exports.has_possessives(text):
        german = language == "de" or bool(re.search("german|swiss", real.name))
        return exports.read_system_dictionary(text, nouns_have_capitals=german)
    return read_lines(text, column, is_csv=suffix in (".csv", ".tsv"))


def _declared_encoding(path: Path) -> str | None:
    """A hunspell dictionary's encoding is named in the .aff file beside it."""
    affixes = path.with_suffix(".aff")
    if path.suffix.lower() != ".dic" or not affixes.is_file():
        return None
    with affixes.open("rb") as file:
        declared = re.search(rb"(?m)^SET +(?:microsoft-)?([\w-]+)", file.read(65536))
    return declared[1].decode() if declared else None
