"""Words from rows and columns, wherever the rows came from."""

from collections.abc import Iterable, Sequence

from hangwords.formats.markup import tidy
from hangwords.words.model import RawList, Skipped, Word
from hangwords.words.readers.column_names import Role, language_of
from hangwords.words.readers.columns import ChosenColumns, choose_columns
from hangwords.words.readers.top_rows import Row, count_titles, find_header, usual_width

EVERY_COLUMN = "all"
MAX_COLUMNS = 256  # Those further right are not looked at.


def read_table(
    rows: Iterable[Sequence[object]],
    *,
    column: str | None = None,
    category: str | None = None,
    names: Sequence[str] | None = None,
) -> Iterable[Word]:
    """Find the words, clues and categories in a table, just as in a CSV file.

    `column` is the player's `--column`. `category` is for words that have none of their own.
    `names` are the columns' names, where the rows are known to hold no header.

    Return or yield the result whole from `WordList.load`, and `hangwords words` will also
    report the columns taken and the rows skipped. Raises HangwordsError for a wrong `column`.
    """
    numbered = (
        Row(line, ["" if cell is None else str(cell) for cell in row])
        for line, row in enumerate(rows, 1)
    )
    return read_rows(numbered, column, category=category, names=names)


def read_rows(
    raw_rows: Iterable[Row],
    column: str | None,
    *,
    category: str | None = None,
    names: Sequence[str] | None = None,
    delimiter: str | None = None,
) -> RawList:
    """With a `delimiter`, cells beyond the last column are a clue that it cut in pieces."""
    reading = RawList("a table")
    reach = None if column == EVERY_COLUMN else MAX_COLUMNS
    tidied = (Row(line, list(map(tidy, cells[:reach]))) for line, cells in raw_rows)
    rows = [row for row in tidied if any(row.cells)]
    if rows and names is None:
        header = find_header(rows, column)
        titles = count_titles(rows) if header is None else header
        reading.skipped += [Skipped(r.line, " ".join(r.filled), "title") for r in rows[:titles]]
        names = () if header is None else rows[header].cells
        if len(filled := list(filter(None, names))) == 1:
            reading.skipped.append(Skipped(rows[titles].line, filled[0], "header"))
        rows = rows[titles + bool(names) :]
    if not rows:
        return reading
    names = names or ()
    if column == EVERY_COLUMN:
        reading.columns = "all"
        for row in rows:
            for cell in row.filled:
                reading.add(row.line, cell, None, category)
        return reading
    choice = choose_columns(names, rows, column)
    reading.columns = str(choice)
    if choice.may_be_a_grid:
        reading.doubts.append(f"Only column {choice.word} is played; --column all plays them all.")
    if choice.word.role is Role.LANGUAGE:
        reading.language = language_of(choice.word.name)
    width = len(names) or usual_width(rows)
    if delimiter and choice.clue and choice.clue.place == width - 1:
        for row in rows:
            row.cells[width - 1 :] = [f"{delimiter} ".join(filter(None, row.cells[width - 1 :]))]
    _take_words(reading, rows, list(names), choice, category)
    return reading


def _take_words(
    reading: RawList, rows: list[Row], names: list[str], choice: ChosenColumns, category: str | None
) -> None:
    word, clue, group = (column.place if column else None for column in choice[:3])
    # Merged cells are saved as a category on its first row only.
    filled = [bool(row.cell(group)) for row in rows[:2]]
    runs_on = choice.category and not choice.category.repeats and filled == [True, False]
    for row in rows:
        if runs_on:
            category = row.cell(group) or category
        if len(names) > 1 and row.cells == names:
            reading.skipped.append(Skipped(row.line, " ".join(row.filled), "header"))
        elif row.cell(word):
            reading.add(row.line, row.cell(word), row.cell(clue), row.cell(group) or category)
        else:
            reading.skipped.append(Skipped(row.line, " ".join(row.filled), "no word in its column"))
