"""Anki's text export."""

import re

from hangwords.words.cloze import deletions
from hangwords.words.layouts.delimited import records
from hangwords.words.table import Row, Table

_HEADER = re.compile(r"(?i)#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*)")
# Without a header that names one, Anki takes the first of these that the notes hold.
_SEPARATORS = {"tab": "\t", "pipe": "|", "semicolon": ";", "colon": ":", "comma": ",", "space": " "}


def is_anki(text: str) -> bool:
    opening = re.match(r"\n*(#.*\n)*", text[:8000])
    return bool(opening and any(map(_HEADER.match, opening[0].split("\n"))))


def anki_notes(text: str, separator: str | None) -> Table:
    """Its columns are a note's own fields, as Anki shows them. A cloze note plays its first gap."""
    lines, headers = text.split("\n"), {}
    for index, line in enumerate(lines):
        if header := _HEADER.fullmatch(line):
            headers[header[1].lower()], lines[index] = header[2], ""
        elif line and not line.startswith("#"):
            break
    named = separator or headers.get("separator", "")
    body = "".join(line for line in lines[:200] if not line.startswith("#"))
    separator = (
        _SEPARATORS.get(named.strip("\t ,;").lower())
        or (named[:1] if len(set(named)) == 1 else None)
        or next((mark for mark in _SEPARATORS.values() if mark in body), " ")
    )
    places = {
        key.split()[0]: int(number[1]) - 1
        for key, value in headers.items()
        if key.endswith(" column") and (number := re.match(r" *([1-9]\d{0,3})", value))
    }

    def own(cells: list[str]) -> list[str]:
        fields = [cell for place, cell in enumerate(cells) if place not in places.values()]
        gaps = deletions(fields[0]) if fields else []
        return list(gaps[0]) if gaps else fields

    notes = [
        Row(row.line, own(row.cells), "", row.cell(places.get("deck")).split("::")[-1])
        for row in records(lines, separator)
        # A guid may begin with # too, and old exports did not quote it.
        if row.filled and not (row.text[0] == "#" and (places.get("guid") != 0 or not row.cell(1)))
    ]
    names = own(headers["columns"].split(separator)) if "columns" in headers else []
    return Table([note for note in notes if note.filled], "Anki notes", names)
