"""From a table to entries, wherever the table came from."""

from collections.abc import Iterable
from dataclasses import replace

from hangwords.core.wording import tr
from hangwords.formats.spreadsheet import from_cell
from hangwords.words.cloze import deletions
from hangwords.words.columns.choose import ChosenColumns
from hangwords.words.columns.header import first_full_row, is_header, may_be_header
from hangwords.words.columns.names import language_of
from hangwords.words.languages import language_code
from hangwords.words.model import MAX_CELL, NEXT_CLUE, ColumnUse, RawList, Word, entry_in, exact_str
from hangwords.words.notation import Entry
from hangwords.words.table import Row, Table

EVERY_COLUMN = "all"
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
    numbered = [Row(line, _cells(row), "", category) for line, row in enumerate(rows, 1)]
    table = Table([row for row in numbered if row.filled])
    table.names = None if names is None else _cells(names)
    return entries_of(table, column, clue_column)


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
    raw = RawList(table.layout, skipped=list(table.skipped), doubts=list(table.doubts))
    rows, names = table.rows, table.names
    if rows and names is None:
        rows, names = _without_header(rows, [column or "", clue_column or ""], raw)
    if table.is_word_grid or column == EVERY_COLUMN:
        for row in rows:
            for cell in row.filled:
                raw.add(row.line, entry_in(cell), None, row.category)
    elif names in OUR_HEADERS and column in (None, "1") and clue_column in (None, "2"):
        _take_clean_list(rows, list(names or ()), raw)
    elif rows := [row for row in rows if not _take_deletions(row, raw)]:
        table = replace(table, rows=[_cut(row) for row in rows], names=names)
        _take_columns(table, ChosenColumns(names or (), table.rows, column, clue_column), raw)
    return raw


def _without_header(
    rows: list[Row], wanted: list[str], raw: RawList
) -> tuple[list[Row], list[str]]:
    index = first_full_row(rows)
    first, below = rows[index], rows[index + 1 :]
    if is_header(first, below, list(filter(None, wanted))):
        raw.skipped += [row.skipped("title") for row in rows[:index]]
        raw.skipped += [first.skipped("header")] * (len(first.filled) == 1)
        return below, first.cells[:MAX_COLUMNS]
    if any(wanted):
        return rows, []
    if may_be_header(first, below):
        raw.doubts.append(
            tr(
                "Line {line} is played, though it may be a header; --column with a name from "
                "it makes it one, and --column with a number keeps it.",
                line=first.line,
            )
        )
    elif index and all(row.filled[1:] for row in below[:50]) and rows[0].filled[0][0].isupper():
        raw.doubts.append(
            tr(
                "Line {line} is played, though it may be a title; "
                "a # before it skips it, and --column 1 keeps it.",
                line=rows[0].line,
            )
        )
    return rows, []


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


def _take_columns(table: Table, chosen: ChosenColumns, raw: RawList) -> None:
    word, clues = chosen.word.place, [column.place for column in chosen.clues]
    group = chosen.category.place if chosen.category else None
    names = tuple(column.name for column in chosen.all)
    raw.columns.append(ColumnUse(names, word, next(iter(clues), None), group))
    raw.doubts += chosen.doubts
    raw.language = language_of(chosen.word.name)
    width = len(table.names or ()) or min(
        (len(r.cells) for r in table.rows[:400] if r.cell(1)), default=0
    )
    # Merged cells are saved as a category on its first row only.
    runs_on = [bool(row.cell(group)) for row in table.rows[:2]] == [True, False]
    category = None
    for row in table.rows:
        if table.delimiter and clues == [width - 1] and len(row.cells) > width:
            row.cells[width - 1 :] = [table.delimiter.join(filter(None, row.cells[width - 1 :]))]
        category = row.cell(group) or (category if runs_on else None)
        entry = entry_in(row.cell(word).partition(NEXT_CLUE)[0])
        if len(row.cells) > 1 and row.cells == table.names:
            raw.skipped.append(row.skipped("header"))
        elif not entry.text:
            raw.skipped.append(row.skipped("no word in its column"))
        else:
            if chosen.notes:
                notes = (entry.note, *(row.cell(column.place) for column in chosen.notes))
                entry = entry._replace(note="; ".join(filter(None, notes)))
            hint = NEXT_CLUE.join(map(row.cell, clues))
            raw.add(row.line, entry, hint, category or row.category)
