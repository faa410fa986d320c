"""Choose the layout of a text file from a sample, which is its first lines.

The first of these that applies decides the layout:

1. What the person said, with an option.
2. What the file says of itself: its suffix, a header row, `sep=`, a table, labels or indenting.
3. What its lines show: a separator, or clues below their words.
4. If the person asked for columns without naming the separator, the one that fits best.

If none applies, no layout is chosen, and the caller reads each line as one entry.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from hangwords.config.sources import EVERY_COLUMN, ReadOptions
from hangwords.wordfiles.layouts import (
    alternating,
    delimited,
    fields,
    indented,
    markdown,
    runs,
    separated,
)
from hangwords.wordfiles.table import Row, Table, nearly_all

Layout = Callable[[list[str]], Table]

# An entry may hold a separator itself, as `Spider-Man - Far From Home` does. So a separator
# counts only if it splits more than one line in this many.
_LINES_PER_SPLIT = 3


class _Separator(NamedTuple):
    """One way to split a line into a word and its clue."""

    layout: Layout
    # A test that the rows of the sample must pass, for a mark that has other uses too.
    condition: Callable[[list[Row]], bool] | None = None


class _Reading(NamedTuple):
    """The rows that one layout makes of the sample."""

    layout: Layout
    rows: list[Row]


def _delimiter(mark: str) -> Layout:
    """The layout of a CSV file that has this mark between its cells."""
    return partial(delimited.read, mark)


def _unspaced(mark: str) -> _Separator:
    """A delimiter that counts only with no space after it: `cat,pet` but not `Hello, world`."""
    return _Separator(_delimiter(mark), partial(delimited.are_unspaced, mark))


def _unless_notation(mark: str) -> _Separator:
    """A delimiter that counts only before a clue: `cat, a pet` but not `der Hund, -e`."""
    return _Separator(_delimiter(mark), partial(delimited.are_more_than_notation, mark))


# The surest separators come first. An entry seldom holds one of the first groups, but may well
# hold one of the last, as `der Hund, -e = dog` and `el niño / la niña = child` do.
_SEPARATOR_GROUPS = [
    [_Separator(_delimiter("\t"))],
    [
        _Separator(separated.ALL_MARKS.read),
        _Separator(_delimiter("|")),
        _unspaced(";"),
        _Separator(separated.WIDE_SPACES.read),
        _Separator(separated.BOLD_WORD.read),
        _Separator(separated.WITH_PART_OF_SPEECH.read),
        _Separator(separated.RARE_MARKS.read),
        _Separator(separated.CHANGE_OF_SCRIPT.read),
    ],
    [_unspaced(","), _unspaced("，")],
    [
        _unless_notation(";"),
        _unless_notation(","),
        _Separator(separated.BRACKETS.read),
        _Separator(separated.SLASH.read),
        _Separator(separated.HYPHEN.read),
        _Separator(separated.COUNTS.read),
    ],
]


def choose_layout(sample: list[str], options: ReadOptions, is_csv: bool) -> Layout | None:
    """The layout of a file that begins with these lines, or None if each line is one entry."""
    return (
        _named_by_the_options(sample, options)
        or _declared_by_the_file(sample, options, is_csv)
        or _shown_by_a_habit(sample, options, is_csv)
        or _shown_by_some_lines(sample, is_csv)
        or _best_guess_at_columns(sample, options)
    )


def _named_by_the_options(sample: list[str], options: ReadOptions) -> Layout | None:
    """The layout for `--separator`, `--layout pairs` or `--layout outline`."""
    if mark := options.separating_text:
        if mark in delimited.DELIMITERS:
            return _delimiter(mark)
        return partial(separated.split_at, mark)
    if options.layout == "pairs":
        return alternating.pairs
    if options.layout == "outline":
        has_headings = any(line.startswith("#") for line in sample)
        if has_headings and not indented.has_indents(sample):
            return markdown.under_headings
        return indented.outline
    return None


def _declared_by_the_file(sample: list[str], options: ReadOptions, is_csv: bool) -> Layout | None:
    """The layout of a file with a Markdown table, a header, a CSV suffix, labels or indenting."""
    if markdown.has_table(sample):
        return markdown.tables
    if delimiter := delimited.delimiter_of_header(sample):
        return _delimiter(delimiter)
    if is_csv:
        delimiters = delimited.delimiters_on_nearly_every_line(sample)
        if delimiters:
            return partial(delimited.read_by_the_first, delimiters)
    if options.layout == "table":  # The layouts below are no tables.
        return None
    if fields.has_labels(sample):
        return fields.read
    if indented.is_outline(sample):
        return indented.outline
    return None


def _shown_by_a_habit(sample: list[str], options: ReadOptions, is_csv: bool) -> Layout | None:
    """The layout of a file that keeps to one habit.

    The habits are tried in this order: runs of words, clues under headings, a separator such as
    the dash in `cat - a pet`, and each clue on the line below its word.
    """
    needs_columns = options.layout == "table"
    if not needs_columns and not options.column:
        layout_of_runs = runs.layout_of(sample, is_csv)
        if layout_of_runs:
            return layout_of_runs
    if not needs_columns and markdown.has_clues_under_headings(sample):
        return markdown.under_headings
    for group in _SEPARATOR_GROUPS:
        if layout := _leftmost_separator(group, sample):
            return layout
    if not needs_columns and alternating.has_pairs(sample):
        return alternating.pairs
    return None


def _shown_by_some_lines(sample: list[str], is_csv: bool) -> Layout | None:
    """The layout of a file in which only some words have a clue: `cat`, `dog - it barks`, `hen`.

    The evidence is weak, so only separators that entries seldom hold are tried.
    """
    delimiters = delimited.DELIMITERS if is_csv else ("\t",)
    for delimiter in delimiters:
        rows = delimited.read(delimiter, sample).rows
        if delimited.are_unspaced(delimiter, rows):
            return _delimiter(delimiter)

    layouts: list[Layout] = [separated.SPACED_MARKS.read, separated.CHANGE_OF_SCRIPT.read]
    if is_csv:
        layouts += [_delimiter(delimiter) for delimiter in delimited.DELIMITERS]
    for layout in layouts:
        rows = layout(sample).rows
        split_count = _count_split(rows)
        if split_count > 1 and split_count > len(rows) / _LINES_PER_SPLIT:
            return layout
    return None


def _best_guess_at_columns(sample: list[str], options: ReadOptions) -> Layout | None:
    """The layout where the person says that a line has parts, but not what is between them.

    `--column all` splits at spaces. `--layout table` takes the separator that splits most lines.
    """
    if options.column == EVERY_COLUMN:
        return partial(separated.split_at, " ")
    if options.layout != "table":
        return None
    separators = []
    for group in _SEPARATOR_GROUPS:
        separators += group
    separators.append(_Separator(partial(separated.split_at, "-")))
    readings = _read_with_each(separators, sample)
    best = max(readings, key=lambda reading: _count_split(reading.rows))
    return best.layout


def _leftmost_separator(separators: list[_Separator], sample: list[str]) -> Layout | None:
    """Of the separators that nearly every line has, the one that comes first on the line.

    A later one belongs to the clue, as `|` does in `cat - a pet|an animal`.
    """
    readings = _read_with_each(separators, sample)
    fitting = {layout: rows for layout, rows in readings if _are_nearly_all_split(rows)}
    if not fitting:
        return None
    return delimited.leftmost_first(fitting)[0]


def _read_with_each(separators: list[_Separator], sample: list[str]) -> list[_Reading]:
    """The rows that each separator gives. One whose condition fails is left out."""
    readings = []
    for separator in separators:
        rows = separator.layout(sample).rows
        if separator.condition is None or separator.condition(rows):
            readings.append(_Reading(separator.layout, rows))
    return readings


def _are_nearly_all_split(rows: list[Row]) -> bool:
    """Whether nearly all rows have several cells. The first need not, since it may be a title."""
    below_the_first = rows[1:]
    if len(below_the_first) > 1 and nearly_all(row.is_split for row in below_the_first):
        return True
    return nearly_all(row.is_split for row in rows)


def _count_split(rows: list[Row]) -> int:
    """How many of the rows have several cells."""
    return len([row for row in rows if row.is_split])
