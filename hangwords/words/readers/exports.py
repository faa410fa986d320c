"""Text files that other programs write: Anki's export, and spelling dictionaries."""

import re

from hangwords.words.model import RawList, Skipped
from hangwords.words.readers.separators import split_lines
from hangwords.words.readers.table import read_rows
from hangwords.words.readers.top_rows import Row

_ANKI_HEADER = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*)", re.IGNORECASE
)
_CLOZE = r"\{\{c\d+::([^{}:]*)(?:::[^{}]*)?\}\}"
_ANKI_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":"}


def is_anki(text: str) -> bool:
    return bool(_ANKI_HEADER.match(text.lstrip("\n")[:1000]))


def read_anki(text: str, column: str | None) -> RawList:
    """`--column` counts a note's own fields, as Anki shows them."""
    lines, headers = text.split("\n"), {}
    for index, line in enumerate(lines):
        if header := _ANKI_HEADER.fullmatch(line):
            headers[header[1].lower()] = header[2].strip(" ")
            lines[index] = ""
        elif line:
            break
    named = headers.get("separator", "tab")
    separator = _ANKI_SEPARATORS.get(named.lower(), named[:1] or "\t")
    places = {
        key.split()[0]: int(value) - 1
        for key, value in headers.items()
        if key.endswith(" column") and re.fullmatch(r"[1-9]\d{0,3}", value.strip())
    }

    def fields(cells: list[str]) -> list[str]:
        own = [cell for place, cell in enumerate(cells) if place not in places.values()]
        if own and (cloze := re.search(_CLOZE, own[0])):  # Its first gap is the word.
            return [cloze[1], re.sub(_CLOZE, r"\1", own[0].replace(cloze[0], "..."))]
        return own

    notes = split_lines(lines, separator)
    names = fields(headers["columns"].split(separator)) if "columns" in headers else ()
    reading = read_rows([Row(line, fields(cells)) for line, cells in notes], column, names=names)
    reading.layout = "Anki notes"
    if "deck" in places:
        decks = {note.line: note.cell(places["deck"]).split("::")[-1] for note in notes}
        reading.categories = {index: decks[line] for index, line in enumerate(reading.lines)}
    return reading


def is_hunspell(text: str) -> bool:
    """Hunspell starts with the number of entries. Word's .dic is a plain list."""
    return bool(re.match(r"\s*\d+[ \t]*(?:#.*)?\n", text))


def read_hunspell(text: str) -> RawList:
    # Indented lines are comments. Flags follow a slash, and grammar a tab or a tag such as `po:`.
    bare = re.sub(
        r"(?m)^[ \t#].*|(?:(?<!\\)/|\t| \w\w:).*", "", re.sub(r"\d+.*", "", text, count=1)
    )
    return RawList(
        "a hunspell dictionary", bare.replace("\\/", "/").split("\n"), is_dictionary=True
    )


def has_possessives(text: str) -> bool:
    """Whether this is a copy of an English system dictionary, which lists every `word's`."""
    return text.count("'s\n") >= max(20, text.count("\n") / 20)


def read_system_dictionary(text: str, nouns_have_capitals: bool) -> RawList:
    reading = RawList("a system dictionary", text.split("\n"), is_dictionary=True)
    for index, word in enumerate(reading.texts):
        if word.endswith("'s"):
            reason = "possessive"
        elif not word.islower() and word != word.lower() and not nouns_have_capitals:
            reason = "name"
        else:
            continue
        reading.skipped.append(Skipped(index + 1, word, reason))
        reading.texts[index] = ""
    return reading
