"""Find what sets a line's parts apart, and split lines by it."""

import csv
import re
from collections import Counter
from collections.abc import Sequence

from hangwords.words.readers.top_rows import Row

DELIMITERS = "\t;,|"  # These follow CSV's rules for quotes.
BRACKETS = {"(": ")", "[": "]", "{": "}", "<": ">", "（": "）"}
GAP = "  "

LOOKED_AT = 1000  # Characters of a line. It bounds the time that any pattern can take.

_QUOTED = r'(?<!\w)"[^"]*"'
# Marks that vary within a file, as when Word turns some typed dashes into long ones. Each has
# its patterns, best first.
_FAMILIES = {" - ": (r" [-–—]+ ", r"[–—]| -+(?![->])|-+ "), "...": (r" ?(?:\.{3,}|…+) ?(?=\w)",)}
# Any other run of punctuation. A dot inside a word, as in Catalan col·legi, is none.
_OTHER_MARK = r"[\t;,|(\[{（]|<?[-=]+>|<|--+| · |[:=/~#*+>_\\@$%^&−→⇒•：，、；＝]+"
_MARK = "|".join([*(f"({'|'.join(forms)})" for forms in _FAMILIES.values()), f"({_OTHER_MARK})"])


def find_separator(lines: Sequence[str], is_csv: bool) -> str | None:
    """The mark that most lines have, where one does. The leftmost wins a tie."""
    holders: Counter[str] = Counter()
    leads: Counter[str] = Counter()
    for line in lines:
        marks = _marks(line)
        holders.update(dict.fromkeys(marks, 1))
        leads.update(marks[:1])
    # In a CSV file even a few delimiters belong to rows that have a clue. In text, phrases have
    # commas too.
    comma = 0.5 if any(line.rstrip().endswith(",") for line in lines) else 0.75
    floors = dict.fromkeys(DELIMITERS, 0.0) if is_csv else {"\t": 0.0, ",": comma}
    common = [mark for mark in holders if holders[mark] > floors.get(mark, 0.5) * len(lines)]
    if not common:
        return _weak_separator(lines)

    def strength(mark: str) -> tuple[bool, int, bool, int]:
        sure = mark == "\t" or (is_csv and mark in DELIMITERS)
        return sure and holders[mark] * 2 > len(lines), holders[mark], sure, leads[mark]

    return max(common, key=strength)


def _marks(line: str) -> list[str]:
    if line.isalpha():
        return []
    bare = re.sub(_QUOTED, "x", line[:LOOKED_AT].replace("**", "").strip(" "))
    marks = [
        next((name for name, text in zip(_FAMILIES, kinds, strict=True) if text), other.strip(" "))
        for *kinds, other in re.findall(_MARK, bare)
    ]
    # A bracket counts when it ends the line, and comes after the word.
    return [
        mark
        for mark in marks
        if mark not in BRACKETS or (bare.rstrip(".").endswith(BRACKETS[mark]) and bare[0] != mark)
    ]


def _weak_separator(lines: Sequence[str]) -> str | None:
    """Marks that are also part of words count only where a sentence follows, on most lines."""
    for mark, pattern in ((GAP, r".*\S {2,}\S"), ("-", r"[^\s-]+-\S+ \S+ \S")):
        if sum(bool(re.match(pattern, line[:LOOKED_AT].strip())) for line in lines) * 2 > len(
            lines
        ):
            return mark
    return None


def split_lines(lines: list[str], separator: str) -> list[Row]:
    if separator in DELIMITERS:
        return _split_csv(lines, separator)
    if separator in BRACKETS:
        rows = [line.strip().partition(separator) for line in lines]
        cells = [
            [word, clue.rstrip(".").removesuffix(BRACKETS[separator])] for word, _, clue in rows
        ]
    elif separator == GAP:
        cells = [re.split(" {2,}", line.strip()) for line in lines]
    else:
        patterns = _FAMILIES.get(separator, [re.escape(separator)])
        cells = [_split_once(line.strip()[:LOOKED_AT], patterns) for line in lines]
    return [Row(line, row) for line, row in enumerate(cells, 1)]


def _split_once(line: str, patterns: Sequence[str]) -> list[str]:
    splits = (re.split(pattern, line, maxsplit=1) for pattern in patterns)
    return next((parts for parts in splits if len(parts) > 1), [line])


def _unquoted(cells: list[str]) -> list[str]:
    """Programs other than spreadsheets may put every cell in single quotes."""
    quoted = all(len(cell) > 1 and cell[0] == cell[-1] == "'" for cell in cells)
    return [cell[1:-1] for cell in cells] if quoted else cells


def _split_csv(lines: list[str], delimiter: str) -> list[Row]:
    rows: list[Row] = []
    start = 0
    while start < len(lines):
        reader = csv.reader(
            (lines[index] + "\n" for index in range(start, len(lines))),
            delimiter=delimiter,
            skipinitialspace=True,
            strict=True,
        )
        done = 0
        try:
            for cells in reader:
                rows.append(Row(start + done + 1, _unquoted(cells)))
                done = reader.line_num
            break
        except csv.Error:
            # A stray quote must not swallow the rows after it: take its line as it stands.
            start += done + 1
            rows.append(Row(start, lines[start - 1].split(delimiter)))
    return rows
