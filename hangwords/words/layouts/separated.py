"""Layouts with an entry on each line, whose parts a mark sets apart."""

import re
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from hangwords.core.wording import tr
from hangwords.words.columns.names import Role, is_exactly
from hangwords.words.layouts.decoration import SAMPLE, undecorated, without_bullets
from hangwords.words.model import MAX_CELL, entry_in
from hangwords.words.notation import PART_OF_SPEECH, is_grammar
from hangwords.words.table import Row, Table

# Typed marks vary within a file, as when Word turns some dashes into long ones.
_MARK = re.compile(
    r"<?[-=]+>|[→⇒⟶]|[=＝]+|::|:(?![\d/])|：|(?<=\s)[-~>·•]+(?=\s)|[–—]|--+|(?<=\w)-(?= )"
    r"|(?:\.{3,}|…+)(?= ?\w)"
)
_LATIN, _NARROW = "\0-\u036f\u1e00-\u2e7f", "\0-\u2e7f"
_TWO_SCRIPTS = (
    rf"(?=[{_LATIN}]*[a-zA-Z])([{_LATIN}]*?[\w.)])(?: +|(?=[^{_NARROW}]))((?=\w)[^{_LATIN}].*)"
    r"|((?=\w)[^\0-\u036f][^a-zA-Z(（\[]*?) +([a-zA-ZÀ-ǜ].*)"
)
_STILL_JOINED = rf"[\t|;]|{_MARK.pattern}|\S {{2,}}\S|^(?:{_TWO_SCRIPTS})| {PART_OF_SPEECH}\)? ?\w"


class Pattern(NamedTuple):
    """A way to split a line that could also be part of an entry, so most lines must have it."""

    layout: str
    cells: str  # Its groups are the cells.
    share: float = 0.5

    def read(self, lines: list[str]) -> Table:
        whole = re.compile(self.cells).fullmatch

        def split(line: str) -> list[str]:
            return list(filter(None, found.groups())) if (found := whole(line)) else [line]

        table = split_lines(lines, split, self.layout)
        return judged(table, self.share, lambda row: not is_grammar(row.filled[1]), weight=0.2)


PATTERNS = (
    Pattern("columns set apart by wide spaces", r"(.+?) {2,}(.+?)(?: {2,}(.+?))?(?: {2,}(.+))?"),
    Pattern("a word in bold, then its clue", r"(\*\*.+?\*\*) +(.+)"),
    Pattern("a part of speech after each word", rf"(.+?) +(\(?{PART_OF_SPEECH}\)? ?[\w（].*)"),
    Pattern("columns set apart by a mark", r"(.*?\w.*?)(?:[#@\\^%$]+|//| [*+_] )(.+)", 0.7),
    Pattern("a word, then its clue in another script", _TWO_SCRIPTS),
    Pattern("a word, then its clue in brackets", r"(.+?) [(\[<]([^()\[\]]{3,})[)\]>]\.?", 0.6),
    Pattern("columns set apart by '/'", r"(.+?) / (.+)", 0.75),
    Pattern("columns set apart by '-'", r"(.*?\w\w)-([^\Wa-z\d].*|\S+ \S+ \S.*)", 0.6),
    Pattern("words with their counts", r"([^A-Z]+?) +(\d[\d.,]*)", 0.7),
)


def marked(lines: list[str]) -> Table:
    """`word - clue`, `word: clue` and the like. The file's commonest mark is tried first."""
    counts = Counter(
        m for line in lines[:SAMPLE] for m in dict.fromkeys(_MARK.findall(line[:MAX_CELL]))
    )
    usual = max(counts, key=counts.__getitem__, default="")

    def split(line: str) -> list[str]:
        # A mark in brackets belongs to the word's note.
        masked = re.sub(r"\([^()]*\)", lambda found: "x" * len(found[0]), line)
        marks = [mark for mark in _MARK.finditer(masked) if mark.start()]
        first = min(marks, key=lambda mark: mark[0] != usual, default=None)
        return [line[: first.start()].strip(), line[first.end() :].strip()] if first else [line]

    return judged(split_lines(lines, split, f"columns set apart by '{usual}'"), 0.15)


def hyphenated(lines: list[str]) -> Table:
    """`dog-perro` cannot be told from `well-known`, but few lists are of such words alone."""
    split = partial(re.compile(r"(?<=\w)-(?=\w)").split, maxsplit=1)
    table = judged(split_lines(lines, split, "columns set apart by '-'"), 0.8)
    table.explains *= 1.05 if len(table.rows) > 4 else 0.9
    return table


def labelled(lines: list[str]) -> Table:
    """`Animals: cat, dog, horse`. Without the capital, as in `big: large, huge`, it is a clue."""
    table = Table([], "words after labels", names=(), explains=0)
    for row in split_lines(lines, lambda line: line.split(":", 1), "").rows:
        label, items = row.cell(0).strip(), [item.strip() for item in row.cell(1).split(",")]
        category = None if is_exactly(label, Role.WORD) else label
        is_list = len(items) > 2 and all(0 < len(item.split()) < 3 for item in items)
        if not is_list or (category and not (label[0].isupper() and items[0][0].islower())):
            return Table([], explains=0)
        table.rows += [Row(row.line, [item], item, category) for item in items]
        table.explains = 1.2
    if any(row.category for row in table.rows):
        table.doubts.append(
            tr("What follows a colon is read as words; --column 1 makes it a clue.")
        )
    return table


def one_a_line(is_csv: bool, lines: list[str]) -> Table:
    def bare(line: str) -> list[str]:
        line = line.partition(" # ")[0].rstrip(",;\t ")
        return [line[1:-1].replace('""', '"') if re.fullmatch('".*"', line) else line]

    table = split_lines(lines, bare, "one entry a line")
    table.explains = fit_of(table.rows)
    if table.rows and table.rows[0].text.islower() and not is_csv:
        table.names = ()  # In a text file `word` is a word, and only `Word` a header.
    return table


def split_lines(lines: list[str], split: Callable[[str], list[str]], layout: str) -> Table:
    lines, listed = without_bullets(lines)
    rows = [Row(n, split(line.strip()[:MAX_CELL]), line) for n, line in enumerate(lines, 1) if line]
    return undecorated(rows, layout, listed)


def judged(
    table: Table, share: float, counts: Callable[[Row], bool] = bool, weight: float = 0
) -> Table:
    """It explains nothing unless that `share` of its rows is split. Each such row adds `weight`."""
    top = table.rows[:SAMPLE]
    split = sum(len(row.filled) > 1 and counts(row) for row in top) / max(1, len(top))
    table.explains = fit_of(top) * (1 + weight * split) if split > share else 0
    return table


def fit_of(rows: list[Row]) -> float:
    """How far the rows begin with something that needs no more splitting."""

    def fit(row: Row) -> float:
        first = next((cell.strip() for cell in row.filled if not cell.strip().isdecimal()), "")
        text = (
            first[:200]
            if re.search(r"[\t|]|  |;(?![^(]*\))", first)
            else entry_in(first[:200]).text
        )
        if re.search(_STILL_JOINED, text) or (len(row.filled) == 1 and len(text.split()) > 6):
            return 0
        return 0.6 if "," in text else 1

    return sum(map(fit, rows[:SAMPLE])) / max(1, len(rows[:SAMPLE]))
