"""Find what sets a line's parts apart, and split lines by it."""

import csv
import re
from collections import Counter
from collections.abc import Sequence

from hangwords.words.readers.heading import Row

DELIMITERS = "\t;,|"  # These follow CSV's rules for quotes.
BRACKETS = {"(": ")", "[": "]", "{": "}", "<": ">", "（": "）"}
GAP = "  "

_QUOTED = re.compile(r'(?<!\w)"[^"]*"')
# A run of punctuation. A hyphen counts beside a space or as an arrow; a full stop never does.
_MARK = re.compile(
    r"[\t;,|(\[{（]|<?[-=]+>|<| -+(?![->]) ?|-+ |--+"
    r"|[:=/~#*+>_\\@$%^&–—−→⇒•·…：，、；＝]+| \.{2,} "
)


def find_separator(lines: Sequence[str], is_csv: bool) -> str | None:
    """The mark that most lines have, where one does. The leftmost wins a tie."""
    holders: Counter[str] = Counter()
    leads: Counter[str] = Counter()
    for line in lines:
        marks = _marks(line)
        holders.update(dict.fromkeys(marks, 1))
        leads.update(marks[:1])
    # In a CSV file even a few delimiters are delimiters: they belong to rows that have a clue.
    floor = {
        mark: 0 if (is_csv and mark in DELIMITERS) or mark == "\t" else 0.5 for mark in holders
    }
    common = [mark for mark in holders if holders[mark] > floor[mark] * len(lines)]
    if not common:
        return _weak_separator(lines)

    def strength(mark: str) -> tuple[bool, int, bool, int]:
        sure = mark == "\t" or (is_csv and mark in DELIMITERS)
        return sure and holders[mark] * 2 > len(lines), holders[mark], sure, leads[mark]

    return max(common, key=strength)


def _marks(line: str) -> list[str]:
    bare = _QUOTED.sub("x", line[:1000].replace("**", "").strip(" "))
    marks = [" - " if mark.strip(" ") == "-" else mark.strip(" ") for mark in _MARK.findall(bare)]
    # A bracket counts when it ends the line, and comes after the word.
    return [
        mark
        for mark in marks
        if mark not in BRACKETS or (bare.rstrip(".").endswith(BRACKETS[mark]) and bare[0] != mark)
    ]


def _weak_separator(lines: Sequence[str]) -> str | None:
    """Marks that are also part of words count only where a sentence follows, on most lines."""
    for mark, pattern in ((GAP, r".*\S {2,}\S"), ("-", r"[^\s-]+-\S+ \S+ \S")):
        if sum(bool(re.match(pattern, line[:1000].strip())) for line in lines) * 2 > len(lines):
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
        # Word turns some typed dashes into long ones, so a file often has both.
        dash = separator in (" - ", "–", "—")
        pattern = re.compile(r" -+|-+ |[–—]" if dash else re.escape(separator))
        cells = [pattern.split(line.strip(), maxsplit=1) for line in lines]
    return [Row(line, row) for line, row in enumerate(cells, 1)]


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
                rows.append(Row(start + done + 1, cells))
                done = reader.line_num
            break
        except csv.Error:
            # A stray quote must not swallow the rows after it: take its line as it stands.
            start += done + 1
            rows.append(Row(start, lines[start - 1].split(delimiter)))
    return rows
