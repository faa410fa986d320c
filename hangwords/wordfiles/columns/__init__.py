"""From a table to entries, wherever the table came from.

`header` splits the table at its headers, `choose` decides what each column holds, and `rows` turns
the rows into entries.
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import Protocol, cast

from hangwords.config.sources import EVERY_COLUMN, ReadOptions
from hangwords.errors import HangwordsError
from hangwords.formats.markup import tidy
from hangwords.formats.spreadsheet import from_cell
from hangwords.language.codes import language_code
from hangwords.language.translation import tr
from hangwords.wordfiles.columns.choose import ChosenColumns
from hangwords.wordfiles.columns.header import Section, may_be_header, sections_of, side_by_side
from hangwords.wordfiles.columns.rows import (
    NO_WORD,
    add_cloze_rows,
    add_every_cell,
    add_from_columns,
    rejoin_clues,
)
from hangwords.wordfiles.doubts import doubts_about_lines
from hangwords.wordfiles.table import Row, Table
from hangwords.words.model import (
    MAX_CELL,
    ColumnUse,
    Doubt,
    Example,
    Languages,
    RawList,
    Word,
    entry_in,
    exact_str,
)
from hangwords.words.notation import Entry
from hangwords.words.our_tables import FIRST_CLEAN_LIST, FIRST_REPORT, NEXT_ALTERNATIVE

MAX_COLUMNS = 256  # Columns further right are not looked at.
_MISSING_VALUES = ("None", "nan", "NaN", "NaT", "<NA>")  # As Python, NumPy and pandas print them.


class _DataFrame(Protocol):
    """The parts of a pandas DataFrame that are used here."""

    columns: Iterable[object]
    values: Iterable[Iterable[object]]


def read_table(
    rows: Iterable[Iterable[object]],
    *,
    column: str | None = None,
    clue_column: str | None = None,
    category: str | None = None,
    names: Iterable[object] | None = None,
) -> Iterable[Word]:
    """Find the words, clues and categories in a table, just as in a CSV file.

    `column` and `clue_column` are the player's options. `category` is for words that have none
    of their own. `names` are the columns' names, where the rows are known to hold no header.

    Return or yield the result whole from `WordList.load`, and `hangwords words` will also
    report the columns taken and the rows skipped. Raises HangwordsError for a wrong column.
    """
    if hasattr(rows, "columns"):  # Looping over a pandas frame would give only its columns' names.
        frame = cast(_DataFrame, rows)
        names = frame.columns
        rows = frame.values
    numbered = [Row(line, _as_cells(row)) for line, row in enumerate(rows, 1)]
    table = Table([row for row in numbered if row.filled], tr("a table"))
    if names is not None:
        table.names = _as_cells(names)
    raw = entries_of(table, column, clue_column)
    if category:
        raw.entries = [entry._replace(category=entry.category or category) for entry in raw.entries]
    if names is None:  # It is a sheet that a person typed, so it may hold titles and notes.
        raw.doubts += doubts_about_lines(raw)
    return raw


def _as_cells(row: Iterable[object]) -> list[str]:
    """A row of any values as texts. A lone text is a row of one cell, and not of its letters."""
    if isinstance(row, str):
        return [_as_cell(row)]
    return [_as_cell(value) for value in row]


def _as_cell(value: object) -> str:
    if isinstance(value, str):
        return exact_str(value)[:MAX_CELL]
    text = str(value)
    return "" if text in _MISSING_VALUES else text[:MAX_CELL]


def entries_of(table: Table, column: str | None, clue_column: str | None) -> RawList:
    """The table's entries. `column` and `clue_column` are the player's options.

    Raises HangwordsError if the table gives no entries because a column cannot be found.
    """
    if column and table.is_word_grid:  # The player has said that it has columns after all.
        table = replace(table, is_word_grid=False, doubts=[])
    raw = RawList(table.layout, skipped=list(table.skipped), doubts=list(table.doubts))
    for unused in table.unused:
        raw.leave_out(unused)
    wanted = [name for name in (column, clue_column) if name]
    sections, titles = sections_of(table, wanted)
    raw.skipped += titles
    # A column's number counts across the whole sheet, so with one the sheet stays whole.
    if not any(name.isdecimal() for name in wanted):
        sections = _split_side_by_side(sections)
    errors = []
    for section in sections:
        try:
            _add_section(raw, table, section, column, clue_column)
        except HangwordsError as error:  # One section may lack a column that the others have.
            errors.append(error)
            for row in section.rows:
                raw.leave_out(row.skipped(NO_WORD))
    if errors and not raw.texts:
        raise errors[0]
    return raw


def _split_side_by_side(sections: list[Section]) -> list[Section]:
    parts = []
    for section in sections:
        parts += side_by_side(section)
    return parts


def _add_section(
    raw: RawList, table: Table, section: Section, column: str | None, clue_column: str | None
) -> None:
    """Add the entries in the rows under one header."""
    names = list(section.names[:MAX_COLUMNS])
    no_header_was_found = table.names is None and not names
    if table.is_word_grid or column == EVERY_COLUMN:
        add_every_cell(raw, section.rows, may_have_headings=no_header_was_found)
        return
    wants_the_usual_columns = column in (None, "1") and clue_column in (None, "2")
    plain_names = [name.strip().lower() for name in names]
    if _is_our_header(plain_names) and wants_the_usual_columns:
        _add_clean_list(raw, section.rows, plain_names)
        return
    rows = [_within_column_limit(row) for row in add_cloze_rows(raw, section.rows)]
    if not rows:
        return
    chosen = ChosenColumns(names, rows, column, clue_column)
    player_chose_columns = column or clue_column
    if no_header_was_found and not player_chose_columns and may_be_header(rows[0], rows[1:]):
        raw.doubts.append(_header_doubt(rows[0], chosen.word.place))
    if table.delimiter:
        if chosen.clues:
            rejoin_clues(rows, len(names), chosen.clues[0].place, table.delimiter)
        raw.doubts += _doubts_about_wide_rows(rows, len(names))
    add_from_columns(raw, rows, chosen)


def _doubts_about_wide_rows(rows: list[Row], header_width: int) -> list[Doubt]:
    """Name the odd rows that run past the header. A stray comma has moved their cells along."""
    wide_rows = [row for row in rows if header_width > 1 and any(row.cells[header_width:])]
    if not wide_rows or len(wide_rows) > len(rows) / 2:
        return []
    text = tr(
        "Some rows have more cells than the header. Put quotes around a cell that has a comma."
    )
    return [Doubt(text, [Example(row.line, row.text) for row in wide_rows])]


def _is_our_header(names: list[str]) -> bool:
    """Whether Hangwords wrote the table, even if its columns have been moved or added to since."""
    return set(names).issuperset(FIRST_CLEAN_LIST) or set(names).issuperset(FIRST_REPORT)


def _within_column_limit(row: Row) -> Row:
    if len(row.cells) <= MAX_COLUMNS:
        return row
    return row.between(0, MAX_COLUMNS)


def _header_doubt(first_row: Row, word_place: int) -> Doubt:
    """The doubt whose advice makes the first row a header, by naming the word's column."""
    name = tidy(first_row.cell(word_place))
    text = tr("The first row was read as a word to guess, but it may hold the column headings.")
    return Doubt(text, [Example(first_row.line, name)], ReadOptions(column=name))


def _add_clean_list(raw: RawList, rows: list[Row], names: list[str]) -> None:
    """Add the rows of a file that Hangwords wrote. Its cells need no interpreting."""
    places = {name: place for place, name in enumerate(names)}

    def cell(row: Row, name: str) -> str:
        return from_cell(row.cell(places.get(name)))

    use = ColumnUse(tuple(names), places["word"], places["clue"], places.get("category"))
    raw.columns.append(use)
    for row in rows:
        alternatives = [text for text in cell(row, "alternatives").split(NEXT_ALTERNATIVE) if text]
        entry = Entry(cell(row, "word"), cell(row, "note"), tuple(alternatives))
        if "asked" in places and not cell(row, "asked"):  # A teacher has added this row.
            typed = entry_in(entry.text)
            entry = Entry(
                typed.text, entry.note or typed.note, entry.alternatives + typed.alternatives
            )
        clues = [from_cell(value) for value in row.values_in(places["clue"]) if value]
        if cell(row, "direction") == "reverse":  # A report has such a word as it was asked.
            entry, clues = Entry(cell(row, "clue")), [entry.text]
        languages = Languages(
            language_code(cell(row, "language")), language_code(cell(row, "clue_language"))
        )
        # A row that a person added takes the list's languages, unless it names its own.
        is_stated = any(languages) or cell(row, "asked")
        category = cell(row, "category")
        raw.add_with_clues(
            row.line, entry, tuple(clues), category, languages if is_stated else None
        )
