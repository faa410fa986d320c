"""Turn the lines of a text file into a table. By default, each line is one entry.

A layout is one way to write a list, such as `cat - a pet` on each line. In this package it is a
function that takes the lines and returns a table. `choose.py` says how one is chosen.
"""

import re
from dataclasses import replace

from hangwords.config.sources import ReadOptions
from hangwords.language.translation import tr
from hangwords.wordfiles.layouts import delimited, indented, runs, separated
from hangwords.wordfiles.layouts.choose import choose_layout
from hangwords.wordfiles.layouts.offers import offers_for
from hangwords.wordfiles.table import SAMPLE_LINES, Table
from hangwords.words.our_tables import OUR_HEADERS

# Excel's way to name the separator on the first line: `sep=;` or `"sep=;",,`.
_SEP_LINE = re.compile(r'(?i)"?sep=(.)"?[,;\t]*')


def as_table(lines: list[str], options: ReadOptions, is_csv: bool = False) -> Table:
    """Find the layout of a file's lines, and read them with it."""
    if sep_line := _SEP_LINE.fullmatch(lines[0]):
        lines = ["", *lines[1:]]  # An empty line takes its place, so line numbers stay right.
        options = ReadOptions(separator=sep_line[1]).overridden_by(options)

    if is_our_own(lines):
        rows = [row for row in delimited.records(lines, ",") if row.filled]
        return Table(rows, tr("a clean list"))

    pieces = runs.pieces_of_only_line(lines, options)
    if pieces is not None:
        return replace(as_table(pieces, options), layout=tr("everything on one line"))

    doubts = []
    if not options.layout and indented.has_indented_lists(lines[:SAMPLE_LINES]):
        doubts = indented.doubts_about_headings(lines[:SAMPLE_LINES])
        lines = indented.with_headings_marked(lines)

    sample = lines[:SAMPLE_LINES]
    layout = choose_layout(sample, options, is_csv)
    if layout is None:
        table = separated.one_a_line(lines, is_csv)
        doubts += offers_for(table.rows[:SAMPLE_LINES], sample, is_csv)
    else:
        table = runs.with_numbered_cells_as_words(layout(lines))
    table.doubts += doubts
    return table


def is_our_own(lines: list[str]) -> bool:
    """Whether `hangwords words` wrote the list. It has no decoration, so nothing is guessed."""
    return lines[0].split(",") in OUR_HEADERS
