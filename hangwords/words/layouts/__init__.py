"""A layout is a pure function from lines to a table, and says how much of them it explains."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import islice

from hangwords.core.letters import MAX_ENTRY
from hangwords.core.sources import ReadOptions
from hangwords.core.wording import tr
from hangwords.words.columns import EVERY_COLUMN, OUR_HEADERS
from hangwords.words.columns.header import is_header
from hangwords.words.layouts import separated, stacked
from hangwords.words.layouts.decoration import SAMPLE
from hangwords.words.layouts.delimited import DELIMITERS, delimited, records
from hangwords.words.model import entry_in
from hangwords.words.table import Row, Table

Layout = Callable[[list[str]], Table]

_CLEAR_LEAD, _ENOUGH = 0.15, 0.75
_SPELT_OUT = {"tab": "\t", "\\t": "\t", "space": " "}


def as_table(text: str, options: ReadOptions, is_csv: bool = False) -> Table:
    """By the layout that the player names, or else by the one that explains most."""
    lines = text.split("\n")
    if declared := re.fullmatch(r'(?i)"?sep=(.)"?[,;\t]*', lines[0]):  # Excel's own header.
        lines[0], options = "", ReadOptions(separator=declared[1]) | options
    if lines[0].split(",") in OUR_HEADERS:  # Our own list has no decoration to take away.
        return Table([row for row in records(lines, ",") if row.filled], "a clean list")
    filled = list(islice(filter(str.strip, lines), 2))
    if len(filled) == 1 and len(pieces := _pieces(filled[0], options)) > 1:
        return replace(as_table("\n".join(pieces), options), layout="everything on one line")
    layouts = [pair for pair in _layouts(options, is_csv) if options.layout in (None, pair[0])]
    tried = [
        (read(lines[:SAMPLE]), name, read) for name, read in layouts or _layouts(options, is_csv)
    ]
    (best, name, read), *rivals = sorted(
        tried, key=lambda each: (-each[0].explains, not each[0].rows)
    )
    table = best if len(lines) <= SAMPLE else read(lines)
    if options.layout or options.separator or options.column:
        return replace(table, doubts=[], is_word_grid=False)
    for rival, other, _ in rivals:
        is_close = rival.explains > max(0, best.explains - _CLEAR_LEAD)
        if is_close and _words(rival) != _words(best) and not table.doubts:
            option = "--separator" if other == name else f"--layout {other}"
            doubt = f"It is read as {best.layout}, but may be {rival.layout}; {option} reads that."
            table.doubts.append(doubt)
    if len(filled) == 1 and len(table.rows) == 1 and len(table.rows[0].cells[0].split()) > 3:
        table.doubts.append(
            tr("The line is read as one phrase; --column all splits it into words.")
        )
    if best.explains < _ENOUGH and not table.doubts:
        doubt = f"Some lines do not fit '{best.layout}'; --layout or --separator settles that."
        table.doubts.append(doubt)
    return table


def _layouts(options: ReadOptions, is_csv: bool) -> Iterator[tuple[str, Layout]]:
    """Each with its name for `--layout`. The earlier wins a tie."""
    mark = _SPELT_OUT.get(options.separator or "", options.separator)
    if mark in DELIMITERS:
        yield "table", partial(delimited, mark, True)
    elif mark:
        layout = f"columns set apart by '{mark}'"
        yield "table", lambda lines: separated.split_lines(lines, lambda s: s.split(mark), layout)
    else:
        yield from [("table", separated.labelled)] * (not options.column)
        yield "table", separated.marked
        for delimiter in DELIMITERS:
            yield "table", partial(delimited, delimiter, is_csv or delimiter == "\t")
        for pattern in separated.PATTERNS:
            yield "table", pattern.read
        yield "table", separated.hyphenated
        if options.column == EVERY_COLUMN:
            yield "table", lambda lines: separated.split_lines(lines, str.split, "spaced words")
        yield "table", stacked.indented_lists
        yield "outline", stacked.outline
        yield "outline", stacked.under_headings
        yield "pairs", stacked.pairs
        yield "lines", partial(separated.one_a_line, is_csv)


def _pieces(line: str, options: ReadOptions) -> list[str]:
    """A single line as the lines that it stands for. Quizlet can end cards with semicolons."""
    if re.match(r"[^,;\t]*(: | - )[^;]*$", line):  # A label, or a word and its clue.
        return []
    for mark in ";\t|,":
        pieces = [piece for piece in line.split(mark) if piece.strip()]
        if mark != options.separator and len(pieces) > 1:
            is_clued = len(pieces) == 2 and (mark != "," or len(pieces[1].split()) > 2)
            is_two_cards = mark == ";" and all(re.search("[,\t]", piece) for piece in pieces)
            if is_header(Row(1, pieces), []):
                return []
            return pieces if is_two_cards or not (is_clued or options.column) else []
    return line.split() if len(line.strip()) > MAX_ENTRY and not options.layout else []


def _words(table: Table) -> list[str]:
    return [entry_in(row.filled[0]).text for row in table.rows if row.filled]
