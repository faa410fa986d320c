"""From a table to entries, wherever the table came from.

`header` splits the table at its headers, and `choose` decides what each column holds. Each `_add_`
function here is one way in which rows become the entries of a RawList.
"""

from dataclasses import replace

from hangwords.config.sources import EVERY_COLUMN, ReadOptions
from hangwords.errors import HangwordsError
from hangwords.formats.markup import tidy
from hangwords.formats.spreadsheet import from_cell
from hangwords.language.codes import language_code
from hangwords.language.translation import phrase, tr
from hangwords.wordfiles.cloze import answers_and_sentences
from hangwords.wordfiles.columns.choose import ChosenColumns
from hangwords.wordfiles.columns.header import (
    Section,
    may_be_header,
    sections_of,
    side_by_side,
    stands_out,
)
from hangwords.wordfiles.columns.names import language_of
from hangwords.wordfiles.table import SAMPLE_LINES, Row, Table
from hangwords.words.model import MAX_CELL, ColumnUse, Doubt, Example, Languages, RawList, entry_in
from hangwords.words.notation import Entry
from hangwords.words.our_tables import FIRST_CLEAN_LIST, FIRST_REPORT, NEXT_ALTERNATIVE

MAX_COLUMNS = 256  # Columns further right are not looked at.
_NO_WORD = phrase("no word in its column")  # A reason for skipping a row.
_CLOZE_OPENING = "{{"
_FEWEST_ROWS_WITH_HEADINGS = 3  # The headings, and two rows to compare them with.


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
                raw.leave_out(row.skipped(_NO_WORD))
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
        _add_every_cell(raw, section.rows, may_have_headings=no_header_was_found)
        return
    wants_the_usual_columns = column in (None, "1") and clue_column in (None, "2")
    plain_names = [name.strip().lower() for name in names]
    if _is_our_header(plain_names) and wants_the_usual_columns:
        _add_clean_list(raw, section.rows, plain_names)
        return
    rows = [_within_column_limit(row) for row in _add_cloze_rows(raw, section.rows)]
    if not rows:
        return
    chosen = ChosenColumns(names, rows, column, clue_column)
    player_chose_columns = column or clue_column
    if no_header_was_found and not player_chose_columns and may_be_header(rows[0], rows[1:]):
        raw.doubts.append(_header_doubt(rows[0], chosen.word.place))
    if table.delimiter:
        if chosen.clues:
            _rejoin_clues(rows, len(names), chosen.clues[0].place, table.delimiter)
        raw.doubts += _doubts_about_wide_rows(rows, len(names))
    _add_from_columns(raw, rows, chosen)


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


def _add_every_cell(raw: RawList, rows: list[Row], may_have_headings: bool) -> None:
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


def _add_cloze_rows(raw: RawList, rows: list[Row]) -> list[Row]:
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


def _rejoin_clues(rows: list[Row], header_width: int, clue_place: int, delimiter: str) -> None:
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


def _add_from_columns(raw: RawList, rows: list[Row], chosen: ChosenColumns) -> None:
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
            raw.leave_out(row.skipped(_NO_WORD))
        else:
            raw.skipped.append(row.skipped(_NO_WORD))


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
