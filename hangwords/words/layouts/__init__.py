"""From the lines of a text file to a table. A file is plain until it proves otherwise.

The first of these that applies decides the layout:

1. What the person said, with an option.
2. What the file says of itself: its suffix, a header row, `sep=`, a Markdown table, indenting.
3. What its lines show: a separator, or clues below their words.
4. Otherwise each line is one entry. Another layout that would fit is offered, and never taken.
"""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from statistics import median

from hangwords.core.sources import ReadOptions
from hangwords.words.columns import OUR_HEADERS
from hangwords.words.columns.choose import EVERY_COLUMN
from hangwords.words.layouts import delimited, markdown, runs, separated, stacked
from hangwords.words.layouts.offers import offers_for
from hangwords.words.table import SAMPLE, Row, Table, nearly_all

Layout = Callable[[list[str]], Table]

_EXCELS_HEADER = re.compile(r'(?i)"?sep=(.)"?[,;\t]*')
_SPELT_OUT = {"tab": "\t", "\\t": "\t", "space": " "}
# No entry holds one of these, so they beat the others.
_SURE_SEPARATORS: list[Layout] = [
    separated.ALL_MARKS.read,
    partial(delimited.read, "|"),
    *(partial(delimited.read_unspaced, mark) for mark in ";,，"),
    separated.WIDE_SPACES.read,
    separated.BOLD_WORD.read,
    separated.WITH_PART_OF_SPEECH.read,
    separated.RARE_MARKS.read,
    separated.CHANGE_OF_SCRIPT.read,
]
# These could be a word's own, as in `der Hund, -e = dog` or `el niño / la niña = child`.
_UNSURE_SEPARATORS: list[Layout] = [
    *(partial(delimited.read_typed, mark) for mark in ";,"),
    separated.BRACKETS.read,
    separated.SLASH.read,
    separated.HYPHEN.read,
    separated.COUNTS.read,
]
# Each with the share of lines that must have it. A film's title may hold a spaced dash.
_ON_SOME_LINES = ((separated.SPACED_MARKS.read, 1 / 3), (separated.CHANGE_OF_SCRIPT.read, 1 / 10))


def as_table(lines: list[str], options: ReadOptions, is_csv: bool = False) -> Table:
    if declared := _EXCELS_HEADER.fullmatch(lines[0]):
        lines, options = ["", *lines[1:]], ReadOptions(separator=declared[1]) | options
    if lines[0].split(",") in OUR_HEADERS:  # Our own list has no decoration to take away.
        return Table([row for row in delimited.records(lines, ",") if row.filled], "a clean list")
    if pieces := runs.pieces_of_only_line(lines, options):
        return replace(as_table(pieces, options), layout="everything on one line")
    if not options.layout and stacked.has_indented_lists(lines[:SAMPLE]):
        lines = stacked.with_headings_marked(lines)
    sample = lines[:SAMPLE]
    layout = (
        _asked_for(sample, options)
        or _declared(sample, is_csv, options)
        or _shown(sample, is_csv, options)
        or _guessed_table(sample, options)
    )
    if layout:
        return layout(lines)
    table = separated.one_a_line(lines, is_csv)
    table.doubts += offers_for(table.rows[:SAMPLE], sample)
    return table


def _asked_for(sample: list[str], options: ReadOptions) -> Layout | None:
    if options.separator:
        mark = _SPELT_OUT.get(options.separator, options.separator)
        if mark in delimited.DELIMITERS:
            return partial(delimited.read, mark)
        return partial(separated.split_at, mark)
    if options.layout == "pairs":
        return stacked.pairs
    if options.layout == "outline":
        return stacked.outline if stacked.has_indents(sample) else markdown.under_headings
    return None


def _declared(sample: list[str], is_csv: bool, options: ReadOptions) -> Layout | None:
    if markdown.has_table(sample):
        return markdown.tables
    delimiter = delimited.by_header(sample)
    if is_csv and not delimiter:
        delimiter = delimited.on_nearly_every_line(sample)
    if delimiter:
        return partial(delimited.read, delimiter)
    if not options.layout and stacked.is_outline(sample):
        return stacked.outline
    return None


def _shown(sample: list[str], is_csv: bool, options: ReadOptions) -> Layout | None:
    tabs = partial(delimited.read, "\t")
    if _splits_nearly_all(tabs(sample).rows):
        return tabs
    if not (options.layout or options.column) and (run := runs.layout_of(sample)):
        return run
    for layouts in (_SURE_SEPARATORS, _UNSURE_SEPARATORS):
        if first := _first_on_the_line(layouts, sample):
            return first
    if not options.layout and stacked.has_pairs(sample):
        return stacked.pairs
    if not options.layout and markdown.has_clues_under_headings(sample):
        return markdown.under_headings
    # No word holds one of these, so they count even where only some words have a clue.
    if delimiter := delimited.on_most_lines(sample, delimited.DELIMITERS if is_csv else ("\t",)):
        return partial(delimited.read, delimiter)
    for layout, share in _ON_SOME_LINES:
        rows = layout(sample).rows
        if sum(row.is_split for row in rows) >= max(2, share * len(rows)):
            return layout
    return None


def _guessed_table(sample: list[str], options: ReadOptions) -> Layout | None:
    """The person says that a line has parts, but not what is between them."""
    if options.column == EVERY_COLUMN:
        return partial(separated.split_at, " ")
    if options.layout != "table":
        return None
    hyphens: Layout = partial(separated.split_at, "-")
    layouts = [*_SURE_SEPARATORS, *_UNSURE_SEPARATORS, hyphens]
    return max(layouts, key=lambda layout: sum(row.is_split for row in layout(sample).rows))


def _first_on_the_line(layouts: list[Layout], sample: list[str]) -> Layout | None:
    """Of the separators that nearly every line has. A later one belongs to the clue."""
    places: dict[Layout, float] = {}
    for layout in layouts:
        rows = layout(sample).rows
        if _splits_nearly_all(rows):
            places[layout] = median(len(row.cells[0].strip()) for row in rows if row.is_split)
    return min(places, key=places.__getitem__, default=None)


def _splits_nearly_all(rows: list[Row]) -> bool:
    below_a_title = rows[1:]
    if len(below_a_title) > 1 and nearly_all(row.is_split for row in below_a_title):
        return True
    return nearly_all(row.is_split for row in rows)
