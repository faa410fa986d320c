"""Text files: strip what is not a word, then read what is left as lines or as a table.

Decisions are made on a sample and applied in bulk, so a million plain lines stay fast.
"""

import re
from collections.abc import Callable

from hangwords.core.errors import HangwordsError
from hangwords.core.letters import MAX_ENTRY
from hangwords.words.model import Reading, Skipped
from hangwords.words.readers.headers import Role, role
from hangwords.words.readers.heading import SAMPLE, Row, count_titles, find_header
from hangwords.words.readers.separators import DELIMITERS, GAP, find_separator, split_lines
from hangwords.words.readers.table import EVERY_COLUMN, read_rows

# A `#` before a delimiter is the name of a column.
_COMMENT = re.compile(r"(?m)^ *(?:#(?![,;\t])|//).*")
_NUMBERING = re.compile(
    r"^ *(?:\(?\d+ ?[.):-]+(?![\d,;])[ \t]*|\(?[a-z][.)][ \t]+|[-*+–>][ \t]+|[•·▪◦●\uf0b7][ \t]*)"
)
_COUNTS = (re.compile(r" +\d[\d.,]* *$"), re.compile(r"^ *\d[\d.,]* +"))
_HEADING = re.compile(r" {0,20}(?:\[([^\[\]]{1,80})\]|([^:,;\t]{1,80}):) *")
_RULE = re.compile(r"[ |:+]*[-=_*~]{3}[-=_*~ |:+]*")
_SEPARATOR_NAMES = {"\t": "tabs", GAP: "wide spaces"}


def read_lines(text: str, column: str | None, is_csv: bool = False) -> Reading:
    """Read a text or CSV file. Lines are blanked and never removed, so numbers stay true."""
    declared = re.match(r'"?sep=(.)"?[,;\t]*(?=\n)', text, re.IGNORECASE)
    if declared:
        text = text[declared.end() :]
    if "#" in text or "//" in text:
        text = _COMMENT.sub("", text)
    lines = text.split("\n")
    filled = _sample(lines)
    if len(filled) == 1 and not column and (reading := _read_one_line(lines, filled[0], is_csv)):
        return reading
    titles = _strip_decoration(lines)
    may_have_headings = any(mark in text for mark in (":", "[", "---", "==="))
    headings = _take_headings(lines) if may_have_headings else {}
    separator = declared[1] if declared else find_separator(_sample(lines), is_csv)
    if separator:
        reading = _read_columns(lines, separator, column, is_csv)
    elif column == EVERY_COLUMN:
        reading = read_rows([Row(n, line.split()) for n, line in enumerate(lines, 1)], column)
        reading.layout = "words set apart by spaces"
    else:
        if " #" in text:
            lines = [line.partition(" # ")[0] for line in lines]
        reading = _read_plain(lines, column, is_csv)
    reading.skipped += titles
    _file_under_headings(reading, headings)
    return reading


def _sample(lines: list[str]) -> list[str]:
    step = len(lines) // SAMPLE // 2 * 2 + 1  # Odd, or a double-spaced file could yield only gaps.
    spread = [line for line in lines[::step] if line.strip()]
    return spread if len(spread) > 20 else [line for line in lines if line.strip()][:SAMPLE]


def _rewrite(lines: list[str], change: Callable[[str], str]) -> None:
    lines[:] = map(change, lines)


def _read_one_line(lines: list[str], line: str, is_csv: bool) -> Reading | None:
    """Everything on one line. None if the line is a word and its clue, or a header."""
    number = lines.index(line) + 1
    separator = find_separator([line], is_csv)
    if separator and separator in DELIMITERS:
        entries = split_lines([line], separator)[0].cells
    else:
        entries = line.split(separator) if separator else line.split()
    if separator and len(entries) <= 2 and (separator != "," or len(entries[-1].split()) > 2):
        return None
    if separator and all(map(role, entries)) and Role.WORD in map(role, entries):
        return None
    reading = Reading("everything on one line")
    if not separator and len(line.strip()) <= MAX_ENTRY:
        if len(entries) > 3:
            reading.doubts.append("Its one line is read as a phrase; --column all splits it.")
        return _read_plain(lines, None, is_csv, reading.doubts)
    for entry in entries:
        reading.add(number, entry, None, None)
    return reading


def _strip_decoration(lines: list[str]) -> list[Skipped]:
    """Remove quotes around whole rows, rules, numbering and counts. Returns the titles found."""
    sample = _sample(lines)
    if _most(sample, re.compile(r'^"(?:[^"]|"")*"[,;\t ]*$'), 0.5):
        _rewrite(lines, lambda line: re.sub(r'^"(.*)"[,;\t ]*$', r"\1", line).replace('""', '"'))
    if any(map(_RULE.fullmatch, lines[:SAMPLE])):
        # An underlined line is a heading; the rule in a Markdown table is nothing.
        for index, line in enumerate(lines):
            if _RULE.fullmatch(line):
                lines[index] = ""
                above = lines[index - 1].strip() if index else ""
                if (
                    above
                    and set(line) <= set("-= ")
                    and (index < 2 or not lines[index - 2].strip())
                ):
                    lines[index - 1] = f"[{above}]" if GAP not in above else above
    sample = [line for line in _sample(lines) if not _HEADING.fullmatch(line)]
    for pattern, share in ((_NUMBERING, 0.5), *((count, 0.7) for count in _COUNTS)):
        if _most(sample, pattern, share) and (
            pattern is _NUMBERING or _are_counts(sample, pattern)
        ):
            return _strip_marks(lines, pattern)
    return []


def _are_counts(sample: list[str], pattern: re.Pattern[str]) -> bool:
    """Numbers beside lone words are counts. In `Route 66` alone, or in a clue, they are text."""
    return len(sample) > 1 and not find_separator([pattern.sub("", s) for s in sample], False)


def _strip_marks(lines: list[str], pattern: re.Pattern[str]) -> list[Skipped]:
    """Where entries are marked, what stands unmarked above them is a title."""
    titles = []
    first = next(index for index, line in enumerate(lines) if pattern.search(line[:1000]))
    for index, line in enumerate(lines[:first]):
        if line.strip() and not _HEADING.fullmatch(line):
            titles.append(Skipped(index + 1, line.strip(), "title"))
            lines[index] = ""
    _rewrite(lines, lambda line: pattern.sub("", line[:1000]))
    return titles


def _most(sample: list[str], pattern: re.Pattern[str], share: float) -> bool:
    return sum(bool(pattern.search(line[:1000])) for line in sample) > len(sample) * share


def _take_headings(lines: list[str]) -> dict[int, str]:
    """Blank the lines such as `Fruit:` or `[Fruit]`, and return them by line number."""
    found = ((n, _HEADING.fullmatch(line)) for n, line in enumerate(lines, 1))
    headings = {number: match[1] or match[2] for number, match in found if match}
    rest = [line for n, line in enumerate(lines, 1) if line.strip() and n not in headings]
    # In `word: clue` lines, `word:` is a word with no clue.
    if not rest or find_separator(rest[:SAMPLE], False) == ":":
        return {}
    for number in headings:
        lines[number - 1] = ""
    return headings


def _file_under_headings(reading: Reading, headings: dict[int, str]) -> None:
    reading.skipped += [Skipped(line, name, "heading") for line, name in headings.items()]
    ahead, current = sorted(headings, reverse=True), None
    for index, line in enumerate(reading.line_numbers if headings else ()):
        while ahead and ahead[-1] < line:
            current = headings[ahead.pop()]
        if current:
            reading.categories.setdefault(index, current)


def _read_columns(lines: list[str], separator: str, column: str | None, is_csv: bool) -> Reading:
    rows = split_lines(lines, separator)
    doubts = []
    if not (column or is_csv) and separator in ",;" and _is_running_list(rows):
        column = EVERY_COLUMN
        doubts.append("Every item is read as a word; --column 1 plays only the first of a line.")
    reading = read_rows(rows, column, delimiter="," if separator == "," else None)
    name = _SEPARATOR_NAMES.get(separator, f"'{separator.strip()}'")
    reading.layout = f"columns set apart by {name}"
    reading.doubts += doubts
    return reading


def _is_running_list(rows: list[Row]) -> bool:
    """Lines of several lone words, under no header and with no column of categories."""
    rows = [Row(row.line, [cell.strip() for cell in row.cells]) for row in rows[:SAMPLE]]
    rows = [row for row in rows if row.filled]
    cells = [cell for row in rows for cell in row.filled]
    lone = sum(" " not in cell and not cell.isdecimal() and len(cell) > 1 for cell in set(cells))
    several = any(len(row.filled) > 2 for row in rows) and len(cells) > 2 * len(rows)
    return several and lone > 0.9 * len(cells) and find_header(rows, None) is None


def _read_plain(
    lines: list[str], column: str | None, is_csv: bool, doubts: list[str] | None = None
) -> Reading:
    reading = Reading("one entry a line", lines, doubts=doubts or [])
    if is_csv:
        _rewrite(lines, lambda line: line.strip().removeprefix('"').removesuffix('"'))
    top = [Row(n, [line.strip()]) for n, line in enumerate(lines[:SAMPLE], 1) if line.strip()]
    if not top:
        return reading
    header = find_header(top, column)
    if column not in (None, "1") and header is None:
        raise HangwordsError(f"there is no column '{column}', only column 1. Leave out --column.")
    # In a text file `word` may well be a word; only `Word` above other words is a header.
    if header is not None and not (is_csv or column) and top[header].cells[0].islower():
        header = None
    for row in top[: count_titles(top) if header is None else header + 1]:
        reading.skipped.append(Skipped(row.line, row.cells[0], "title"))
        lines[row.line - 1] = ""
    return reading
