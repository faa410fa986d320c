"""From the lines of a text file to a table. A file is plain until it proves otherwise.

The first of these that applies decides the layout:

1. What the person said, with an option.
2. What the file says of itself: its suffix, a header row, `sep=`, a table, labels or indenting.
3. What its lines show: a separator, or clues below their words.
4. Otherwise each line is one entry. Another layout that would fit is offered, and never taken.
"""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from hangwords.core.sources import ReadOptions
from hangwords.words.columns import OUR_HEADERS
from hangwords.words.columns.choose import EVERY_COLUMN
from hangwords.words.layouts import (
    alternating,
    delimited,
    fields,
    indented,
    markdown,
    runs,
    separated,
)
from hangwords.words.layouts.offers import offers_for
from hangwords.words.table import SAMPLE, Row, Table, nearly_all

Layout = Callable[[list[str]], Table]

_EXCELS_HEADER = re.compile(r'(?i)"?sep=(.)"?[,;\t]*')
# Separators, from the surest. An entry seldom holds one of the first group, but may well hold one
# of the last, as `der Hund, -e = dog` and `el niño / la niña = child` do.
_SEPARATORS: list[list[Layout]] = [
    [partial(delimited.read, "\t")],
    [
        separated.ALL_MARKS.read,
        partial(delimited.read, "|"),
        partial(delimited.read_if_unspaced, ";"),
        separated.WIDE_SPACES.read,
        separated.BOLD_WORD.read,
        separated.WITH_PART_OF_SPEECH.read,
        separated.RARE_MARKS.read,
        separated.CHANGE_OF_SCRIPT.read,
    ],
    [partial(delimited.read_if_unspaced, comma) for comma in ",，"],
    [
        *(partial(delimited.read_unless_notation, mark) for mark in ";,"),
        separated.BRACKETS.read,
        separated.SLASH.read,
        separated.HYPHEN.read,
        separated.COUNTS.read,
    ],
]


def as_table(lines: list[str], options: ReadOptions, is_csv: bool = False) -> Table:
    if declared := _EXCELS_HEADER.fullmatch(lines[0]):
        lines, options = ["", *lines[1:]], ReadOptions(separator=declared[1]) | options
    if is_our_own(lines):
        return Table([row for row in delimited.records(lines, ",") if row.filled], "a clean list")
    if pieces := runs.pieces_of_only_line(lines, options):
        return replace(as_table(pieces, options), layout="everything on one line")
    doubts = []
    if not options.layout and indented.has_indented_lists(lines[:SAMPLE]):
        doubts = indented.doubts_about_headings(lines[:SAMPLE])
        lines = indented.with_headings_marked(lines)
    sample = lines[:SAMPLE]
    layout = (
        _asked_for(sample, options)
        or _declared(sample, is_csv, options)
        or _on_nearly_every_line(sample, is_csv, options)
        or _on_some_lines(sample, is_csv)
        or _guessed_table(sample, options)
    )
    if layout:
        table = runs.with_numbered_cells_as_words(layout(lines))
    else:
        table = separated.one_a_line(lines, is_csv)
        doubts += offers_for(table.rows[:SAMPLE], sample, is_csv)
    table.doubts += doubts
    return table


def is_our_own(lines: list[str]) -> bool:
    """A list that `hangwords words` wrote has no decoration, and nothing in it is a guess."""
    return lines[0].split(",") in OUR_HEADERS


def _asked_for(sample: list[str], options: ReadOptions) -> Layout | None:
    if mark := options.separating_text:
        if mark in delimited.DELIMITERS:
            return partial(delimited.read, mark)
        return partial(separated.split_at, mark)
    if options.layout == "pairs":
        return alternating.pairs
    if options.layout == "outline":
        has_headings = any(line.startswith("#") for line in sample)
        is_flat = has_headings and not indented.has_indents(sample)
        return markdown.under_headings if is_flat else indented.outline
    return None


def _declared(sample: list[str], is_csv: bool, options: ReadOptions) -> Layout | None:
    if markdown.has_table(sample):
        return markdown.tables
    if delimiter := delimited.by_header(sample):
        return partial(delimited.read, delimiter)
    if is_csv and (delimiters := delimited.on_nearly_every_line(sample)):
        return partial(delimited.read_by_the_first, delimiters)
    if options.layout:
        return None
    if fields.has_labels(sample):
        return fields.read
    return indented.outline if indented.is_outline(sample) else None


def _on_nearly_every_line(sample: list[str], is_csv: bool, options: ReadOptions) -> Layout | None:
    if not (options.layout or options.column) and (run := runs.layout_of(sample, is_csv)):
        return run
    if not options.layout and markdown.has_clues_under_headings(sample):
        return markdown.under_headings
    for group in _SEPARATORS:
        if first := _first_on_the_line(group, sample):
            return first
    return alternating.pairs if not options.layout and alternating.has_pairs(sample) else None


def _on_some_lines(sample: list[str], is_csv: bool) -> Layout | None:
    """Where only some words have a clue, the separator must be one that entries do not hold."""
    for delimiter in delimited.DELIMITERS if is_csv else ["\t"]:
        if any(row.is_split for row in delimited.read_if_unspaced(delimiter, sample).rows):
            return partial(delimited.read, delimiter)
    layouts: list[Layout] = [separated.SPACED_MARKS.read, separated.CHANGE_OF_SCRIPT.read]
    if is_csv:
        layouts += [partial(delimited.read, delimiter) for delimiter in delimited.DELIMITERS]
    for layout in layouts:  # A few titles do hold these, so over a third of the lines must.
        rows = layout(sample).rows
        if _count_split(rows) > max(1, len(rows) / 3):
            return layout
    return None


def _guessed_table(sample: list[str], options: ReadOptions) -> Layout | None:
    """The person says that a line has parts, but not what is between them."""
    if options.column == EVERY_COLUMN:
        return partial(separated.split_at, " ")
    if options.layout != "table":
        return None
    layouts = [layout for group in _SEPARATORS for layout in group]
    layouts.append(partial(separated.split_at, "-"))
    return max(layouts, key=lambda layout: _count_split(layout(sample).rows))


def _first_on_the_line(layouts: list[Layout], sample: list[str]) -> Layout | None:
    """Of the separators that nearly every line has. A later one belongs to the clue."""
    places: dict[Layout, float] = {}
    for layout in layouts:
        rows = layout(sample).rows
        if _splits_nearly_all(rows):
            places[layout] = delimited.place_of_split(rows)
    return min(places, key=places.__getitem__, default=None)


def _splits_nearly_all(rows: list[Row]) -> bool:
    below_a_title = rows[1:]
    if len(below_a_title) > 1 and nearly_all(row.is_split for row in below_a_title):
        return True
    return nearly_all(row.is_split for row in rows)


def _count_split(rows: list[Row]) -> int:
    return sum(row.is_split for row in rows)
