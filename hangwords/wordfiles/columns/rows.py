"""The ways in which the rows of a table become entries. Each `add_` function adds to a RawList."""

from hangwords.language.translation import phrase
from hangwords.wordfiles.cloze import answers_and_sentences
from hangwords.wordfiles.columns.choose import ChosenColumns
from hangwords.wordfiles.columns.header import stands_out
from hangwords.wordfiles.columns.names import language_of
from hangwords.wordfiles.table import SAMPLE_LINES, Row
from hangwords.words.model import MAX_CELL, ColumnUse, Languages, RawList, entry_in
from hangwords.words.notation import Entry

NO_WORD = phrase("no word in its column")  # A reason for skipping a row.
_CLOZE_OPENING = "{{"
_FEWEST_ROWS_WITH_HEADINGS = 3  # The headings, and two rows to compare them with.


def add_every_cell(raw: RawList, rows: list[Row], may_have_headings: bool) -> None:
    """Add each cell as a word. A first row such as `Week 1,Week 2` may name their categories."""
    headings = None
    if may_have_headings and _begins_with_headings(rows):
        headings, *rows = rows
        raw.skipped.append(headings.skipped(phrase("heading")))
    for row in rows:
        for place, cell in enumerate(row.cells):
            if cell.strip():
                heading = headings.cell(place) if headings else None
                raw.add(row.line, entry_in(cell), None, row.category or heading)


def _begins_with_headings(rows: list[Row]) -> bool:
    if len(rows) < _FEWEST_ROWS_WITH_HEADINGS:
        return False
    first, *below = rows
    return first.is_split and stands_out(first, below)


def add_cloze_rows(raw: RawList, rows: list[Row]) -> list[Row]:
    """Add the rows with Anki's gaps, such as `The {{c1::dog}} barks`. Returns the other rows."""
    other_rows = []
    for row in rows:
        gaps = _gaps_in(row) if _CLOZE_OPENING in "".join(row.cells) else []
        for answer, clues in gaps:
            raw.add_with_clues(row.line, entry_in(answer), clues, row.category)
        if not gaps:
            other_rows.append(row)
    return other_rows


def _gaps_in(row: Row) -> list[tuple[str, tuple[str, ...]]]:
    """Each hidden answer with its clues: its own sentence, and any others in the same cell."""
    gaps = []
    for place in range(len(row.cells)):
        values = row.values_in(place)
        other_clues = [value for value in values if _CLOZE_OPENING not in value]
        for value in values:
            for answer, sentence in answers_and_sentences(value[:MAX_CELL]):
                gaps.append((answer, (sentence, *other_clues)))
    return gaps


def rejoin_clues(rows: list[Row], header_width: int, clue_place: int, delimiter: str) -> None:
    """Mend the rows whose clue was cut in pieces, if the clue is the last column.

    `dog,It barks, loudly` was typed without quotes, and so has one cell more than the other rows.
    `header_width` is the number of names in the header, which is 0 if there is no header.
    """
    width = header_width if header_width > 0 else _least_width_with_a_clue(rows)
    if width is None or clue_place != width - 1:
        return
    for row in rows:
        if len(row.cells) > width:
            pieces = [cell for cell in row.cells[clue_place:] if cell]
            row.cells[clue_place:] = [delimiter.join(pieces)]


def _least_width_with_a_clue(rows: list[Row]) -> int | None:
    """The fewest cells in any sampled row that has text in its second cell, or None."""
    return min((len(row.cells) for row in rows[:SAMPLE_LINES] if row.cell(1)), default=None)


def add_from_columns(raw: RawList, rows: list[Row], chosen: ChosenColumns) -> None:
    """Add one entry for each row, and record which columns were used."""
    use = _column_use(chosen)
    raw.columns.append(use)
    raw.doubts += [doubt for doubt in chosen.doubts if doubt not in raw.doubts]
    languages = _languages_of(chosen)
    for row, category in zip(rows, _category_of_each_row(rows, use.category), strict=True):
        entry = _entry_in_row(row, chosen)
        clues = _clues_in_row(row, chosen)
        if entry.text:
            raw.add_with_clues(row.line, entry, clues, category or row.category, languages)
            continue
        may_be_second_line_of_header = row is rows[0] and any(use.names)
        if clues and not may_be_second_line_of_header:
            raw.leave_out(row.skipped(NO_WORD))
        else:
            raw.skipped.append(row.skipped(NO_WORD))


def _languages_of(chosen: ChosenColumns) -> Languages | None:
    """The languages that the columns are named after, or None if neither is."""
    clue_name = chosen.clues[0].name if chosen.clues else ""
    languages = Languages(language_of(chosen.word.name), language_of(clue_name))
    return languages if any(languages) else None


def _column_use(chosen: ChosenColumns) -> ColumnUse:
    return ColumnUse(
        names=tuple(column.name for column in chosen.all),
        word=chosen.word.place,
        clue=chosen.clues[0].place if chosen.clues else None,
        category=chosen.category.place if chosen.category else None,
    )


def _category_of_each_row(rows: list[Row], place: int | None) -> list[str]:
    """The cells of the category column, which are all "" if there is no such column.

    A spreadsheet saves merged cells as a value on their first row only. So if the first row has a
    category and the second has none, each category also holds for the empty cells below it.
    """
    categories = [row.cell(place) for row in rows]
    were_merged = len(categories) > 1 and categories[0] and not categories[1]
    if were_merged:
        for index in range(1, len(categories)):
            if not categories[index]:
                categories[index] = categories[index - 1]
    return categories


def _entry_in_row(row: Row, chosen: ChosenColumns) -> Entry:
    """The row's word, with the cells of the note columns added to its note."""
    first_value = next(filter(None, row.values_in(chosen.word.place)), "")
    entry = entry_in(first_value)
    if not chosen.notes:
        return entry
    said = (entry.note or "").split(", ")  # `porta, ae, f` may have a column for the f too.
    cells = [row.cell(column.place) for column in chosen.notes]
    notes = [entry.note, *(cell for cell in cells if cell not in said)]
    return entry._replace(note="; ".join(note for note in notes if note))


def _clues_in_row(row: Row, chosen: ChosenColumns) -> tuple[str, ...]:
    clues: list[str] = []
    for column in chosen.clues:
        if row.cell(column.place).strip():
            clues += row.values_in(column.place)
    return tuple(clues)
