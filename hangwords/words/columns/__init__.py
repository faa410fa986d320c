"""From a table to entries, wherever the table came from."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from hangwords.core.errors import HangwordsError
from hangwords.core.sources import ReadOptions
from hangwords.core.wording import tr
from hangwords.formats.markup import tidy
from hangwords.formats.spreadsheet import from_cell
from hangwords.words.cloze import deletions
from hangwords.words.columns.choose import EVERY_COLUMN, ChosenColumns
from hangwords.words.columns.header import (
    Section,
    may_be_header,
    sections_of,
    side_by_side,
    stands_out,
)
from hangwords.words.columns.names import language_of
from hangwords.words.judge import doubts_about_lines
from hangwords.words.languages import language_code
from hangwords.words.model import (
    MAX_CELL,
    NEXT_CLUE,
    ColumnUse,
    Doubt,
    Example,
    RawList,
    Word,
    entry_in,
    exact_str,
)
from hangwords.words.notation import Entry
from hangwords.words.table import SAMPLE, Row, Table

MAX_COLUMNS = 256  # Those further right are not looked at.
# The header of `hangwords words --format csv`, whose cells need no interpreting.
CLEAN_LIST = ["word", "clue", "category", "note", "alternatives", "language"]
OUR_HEADERS = (CLEAN_LIST, ["word", "clue", "asked", "missed", "language"])  # And of `report`.
NEXT_ALTERNATIVE = " | "
_EMPTY_CELLS = ("None", "nan", "NaN", "NaT", "<NA>")  # As Python, NumPy and pandas print them.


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
    if hasattr(rows, "columns"):  # A pandas frame, which would yield the names of its columns.
        frame: Any = rows
        rows, names = frame.values, frame.columns
    numbered = [Row(line, _cells(row), "", category) for line, row in enumerate(rows, 1)]
    table = Table([row for row in numbered if row.filled])
    table.names = None if names is None else _cells(names)
    raw = entries_of(table, column, clue_column)
    if names is None:  # It is a sheet that a person typed, and not the fields of some format.
        raw.doubts += doubts_about_lines(raw)
    return raw


def _cells(row: Iterable[object]) -> list[str]:
    """A row of any values as text. A lone text is a row of one cell, not of its letters."""
    cells = []
    for value in [row] if isinstance(row, str) else row:
        if isinstance(value, str):
            cells.append(exact_str(value)[:MAX_CELL])
        else:
            cells.append("" if str(value) in _EMPTY_CELLS else str(value)[:MAX_CELL])
    return cells


def entries_of(table: Table, column: str | None, clue_column: str | None) -> RawList:
    if column and table.is_word_grid:  # The player has said that it has columns.
        table = replace(table, is_word_grid=False, doubts=[])
    raw = RawList(table.layout, skipped=list(table.skipped), doubts=list(table.doubts))
    for unused in table.unused:
        raw.leave_out(unused)
    wanted = [name for name in (column, clue_column) if name]
    sections, titles = sections_of(table, wanted)
    raw.skipped += titles
    if not any(name.isdecimal() for name in wanted):  # A number counts across the whole sheet.
        sections = [part for whole in sections for part in side_by_side(whole)]
    refusals = []
    for section in sections:
        try:
            _take_section(table, section, column, clue_column, raw)
        except HangwordsError as refusal:  # One table may lack a column that the others have.
            refusals.append(refusal)
            for row in section.rows:
                raw.leave_out(row.skipped("no word in its column"))
    if refusals and not raw.texts:
        raise refusals[0]
    return raw


def _take_section(
    table: Table, section: Section, column: str | None, clue_column: str | None, raw: RawList
) -> None:
    names = list(section.names[:MAX_COLUMNS])
    if table.is_word_grid or column == EVERY_COLUMN:
        _take_every_cell(section.rows, may_have_headings=table.names is None and not names, raw=raw)
        return
    if names in OUR_HEADERS and column in (None, "1") and clue_column in (None, "2"):
        _take_clean_list(section.rows, names, raw)
        return
    rows = [_cut(row) for row in section.rows if not _take_deletions(row, raw)]
    if not rows:
        return
    chosen = ChosenColumns(names, rows, column, clue_column)
    is_settled = column or clue_column
    if table.names is None and not names and not is_settled and may_be_header(rows[0], rows[1:]):
        name = tidy(rows[0].cell(chosen.word.place))
        text = tr("The first row is played, but it may be a header.")
        raw.doubts.append(Doubt(text, [Example(rows[0].line, name)], ReadOptions(column=name)))
    if table.delimiter:
        _rejoin_clues(rows, len(names), chosen, table.delimiter)
    _take_columns(rows, chosen, raw)


def _take_every_cell(rows: list[Row], may_have_headings: bool, raw: RawList) -> None:
    """A first row that is unlike the others, as `Week 1,Week 2` is, names the categories."""
    headings = Row(0, [])
    if may_have_headings and rows[2:] and rows[0].is_split and stands_out(rows[0], rows[1:]):
        headings, rows = rows[0], rows[1:]
        raw.skipped.append(headings.skipped("heading"))
    for row in rows:
        for place, cell in enumerate(row.cells):
            if cell.strip():
                raw.add(row.line, entry_in(cell), None, row.category or headings.cell(place))


def _cut(row: Row) -> Row:
    return row if len(row.cells) <= MAX_COLUMNS else row._replace(cells=row.cells[:MAX_COLUMNS])


def _take_deletions(row: Row, raw: RawList) -> bool:
    if "{{" not in "".join(row.cells):
        return False
    found = [pair for cell in row.cells for pair in deletions(cell[:MAX_CELL])]
    for answer, sentence in found:
        raw.add(row.line, entry_in(answer), sentence, row.category)
    return bool(found)


def _take_clean_list(rows: list[Row], names: list[str], raw: RawList) -> None:
    places = [names.index(name) if name in names else None for name in CLEAN_LIST]
    raw.columns.append(ColumnUse(tuple(names), word=0, clue=1, category=places[2]))
    for row in rows:
        text, clue, category, note, others, language = (from_cell(row.cell(n)) for n in places)
        alternatives = tuple(filter(None, others.split(NEXT_ALTERNATIVE)))
        raw.add(row.line, Entry(text, note or None, alternatives), clue, category)
        raw.language = raw.language or language_code(language)


def _rejoin_clues(rows: list[Row], width: int, chosen: ChosenColumns, delimiter: str) -> None:
    """`dog,It barks, loudly` was typed without quotes, and has one cell more than the others."""
    width = width or min((len(row.cells) for row in rows[:SAMPLE] if row.cell(1)), default=0)
    if not chosen.clues or chosen.clues[0].place != width - 1:
        return
    for row in rows:
        if len(row.cells) > width:
            row.cells[width - 1 :] = [delimiter.join(filter(None, row.cells[width - 1 :]))]


def _take_columns(rows: list[Row], chosen: ChosenColumns, raw: RawList) -> None:
    word, clues = chosen.word.place, [column.place for column in chosen.clues]
    group = chosen.category.place if chosen.category else None
    names = tuple(column.name for column in chosen.all)
    raw.columns.append(ColumnUse(names, word, next(iter(clues), None), group))
    raw.doubts += [doubt for doubt in chosen.doubts if doubt not in raw.doubts]
    raw.language = raw.language or language_of(chosen.word.name)
    # Merged cells are saved as a category on its first row only.
    runs_on = [bool(row.cell(group)) for row in rows[:2]] == [True, False]
    category = None
    for row in rows:
        category = row.cell(group) or (category if runs_on else None)
        entry = entry_in(row.cell(word).partition(NEXT_CLUE)[0])
        hint = NEXT_CLUE.join(filter(str.strip, map(row.cell, clues)))
        if entry.text:
            if chosen.notes:
                notes = (entry.note, *(row.cell(column.place) for column in chosen.notes))
                entry = entry._replace(note="; ".join(filter(None, notes)))
            raw.add(row.line, entry, hint, category or row.category)
        elif hint and not (row is rows[0] and any(names)):  # That is a header's second line.
            raw.leave_out(row.skipped("no word in its column"))
        else:
            raw.skipped.append(row.skipped("no word in its column"))
