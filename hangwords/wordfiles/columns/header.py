"""Find the headers of a table, which are the rows that hold the names of its columns."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from hangwords.formats.markup import tidy
from hangwords.language.codes import plain_name
from hangwords.language.translation import phrase
from hangwords.wordfiles.columns.names import (
    LONGEST_NAME,
    Role,
    abbreviates_a_name,
    is_header_alone,
    language_of,
    plain_column_name,
    role_of,
)
from hangwords.wordfiles.table import Row, Table
from hangwords.wordfiles.traits import SCRIPTS, WORDS_IN_A_LONG_PHRASE, Trait, traits_of
from hangwords.words.model import Skipped

_ROWS_SEARCHED = 12  # A header is among this many first rows, since titles may stand above it.
_ROWS_COMPARED = 50  # A possible header is compared with about this many rows below it.
_MOST_WORDS_IN_A_HEADER_CELL = 4
# How many rows below a possible header are searched for more names, which would make it an entry.
_ROWS_SEARCHED_FOR_LANGUAGES = 2
_ROWS_SEARCHED_FOR_NAMES = 3
_WORD_CLASSES = ("noun", "verb", "adjective", "adverb")  # Each may head a part of the clue.
_WORD_AND_CLUE_ROLES = {Role.WORD, Role.LANGUAGE, Role.CLUE, Role.MEANING}


@dataclass
class Section:
    """The rows under one header. A file may hold several tables, with different columns."""

    names: Sequence[str]
    rows: list[Row] = field(default_factory=list)


def sections_of(table: Table, wanted: Sequence[str]) -> tuple[list[Section], list[Skipped]]:
    """The table split at its headers, and the titles and headers to list as skipped.

    `wanted` are the columns that the player asked for.
    """
    rows = table.rows
    if table.names is not None or not rows:
        return [Section(table.names or (), rows)], []
    if table.header_lines:
        return _under_marked_headers(table), []
    index = first_full_row(rows)
    if not _is_header_at(rows, index, wanted):
        return [Section((), rows)], []
    titles = [row.skipped(phrase("title")) for row in rows[:index]]
    header = rows[index]
    below = rows[index + 1 :]
    if not header.is_split:
        # `hangwords words` shows no columns for such a list, so it lists the header as skipped.
        return [Section(header.cells, below)], [*titles, header.skipped(phrase("header"))]
    sections, later_headers = _split_at_later_headers(header, below)
    return sections, titles + later_headers


def _under_marked_headers(table: Table) -> list[Section]:
    """The sections of a file that marks its headers, as Markdown does with a rule."""
    sections = [Section(())]
    for row in table.rows:
        if row.line not in table.header_lines:
            sections[-1].rows.append(row)
        elif row.cells != sections[-1].names:
            sections.append(Section(row.cells))
    return sections


def _split_at_later_headers(header: Row, rows: list[Row]) -> tuple[list[Section], list[Skipped]]:
    """The rows below the first header as sections, and the headers and titles among them."""
    sections = [Section(header.cells)]
    skipped = []
    for row in rows:
        section = sections[-1]
        if not _begins_another_table(row, section):
            section.rows.append(row)
            continue
        if section.rows and not section.rows[-1].is_split:
            title = section.rows.pop()
            skipped.append(title.skipped(phrase("title")))
        skipped.append(row.skipped(phrase("header")))
        if row.cells != section.names:
            sections.append(Section(row.cells))
    return sections, skipped


def _begins_another_table(row: Row, section: Section) -> bool:
    """Whether the row repeats the header, or is all names and follows an empty line or a title."""
    if row.cells == section.names:
        return True
    if not section.rows:
        return False
    above = section.rows[-1]
    is_right_below_an_entry = row.follows(above) and above.cell(1) != ""
    if is_right_below_an_entry:
        return False
    is_all_names = row.is_split and all(role_of(cell) for cell in row.filled)
    if not is_all_names or not is_header(row, below=[]):
        return False
    # In lower case, `question,answer` could be an entry, unless the header above shares a name.
    names_above = {plain_name(name) for name in section.names}
    shares_a_name = any(plain_name(cell) in names_above for cell in row.filled)
    return shares_a_name or not any(cell.islower() for cell in row.filled)


def first_full_row(rows: Sequence[Row]) -> int:
    """The index of the first row below the titles. Only that row can be the first header.

    A title has only one cell, or an empty line sets it apart from a row that is clearly a header.
    """
    top = rows[:_ROWS_SEARCHED]
    after_gap = _first_after_a_gap(top)
    if after_gap is not None and not _is_header_at(rows, 0):
        has_several_names = _count_useful_names(rows[after_gap]) > 1
        if has_several_names and _is_header_at(rows, after_gap):
            return after_gap
    for index, row in enumerate(top):
        if row.is_split:
            return index
    return 0


def _first_after_a_gap(rows: Sequence[Row]) -> int | None:
    """The index of the first row that is not right below the row before it."""
    for index in range(1, len(rows)):
        if not rows[index].follows(rows[index - 1]):
            return index
    return None


def _is_header_at(rows: Sequence[Row], index: int, wanted: Sequence[str] = ()) -> bool:
    return is_header(rows[index], rows[index + 1 : index + _ROWS_COMPARED], wanted)


def is_header(row: Row, below: Sequence[Row], wanted: Sequence[str] = ()) -> bool:
    """Whether the row is clearly a header, or holds a name that the player has asked for."""
    names = [tidy(cell[:LONGEST_NAME]) for cell in row.filled]
    wanted_names = {plain_name(name) for name in wanted if not name.isdecimal()}
    if any(plain_name(name) in wanted_names for name in names):
        return True
    if any(len(name.split()) > _MOST_WORDS_IN_A_HEADER_CELL for name in names):
        return False
    if len(names) == 1:
        # A language's name must also stand out: Maltese is a dog too, and English a school subject.
        is_clear = role_of(names[0]) is Role.WORD or stands_out(row, below)
        return is_clear and _may_head_a_list(row, below)
    if _has_a_name_over_numbers(row, below[:_ROWS_COMPARED]):
        return True
    known_names = [name for name in names if role_of(name) or name.lower() in _WORD_CLASSES]
    if len(known_names) == 1:
        return _is_header_of_languages(names[0], known_names[0], below)
    return _are_names_of_different_columns(names, known_names)


def _has_a_name_over_numbers(row: Row, below: Sequence[Row]) -> bool:
    """Whether a cell that begins with a letter has nothing but numbers below it."""
    if not below:
        return False
    for place, cell in enumerate(row.cells):
        begins_with_a_letter = cell.strip()[:1].isalpha()
        if begins_with_a_letter and all(other.cell(place).strip().isdecimal() for other in below):
            return True
    return False


def _is_header_of_languages(first_name: str, known_name: str, below: Sequence[Row]) -> bool:
    """Whether a row is like `Kikuyu,English`: it names languages, of which only one is known."""
    if role_of(known_name) is not Role.LANGUAGE or not is_header_alone(known_name):
        return False
    for row in below[:_ROWS_SEARCHED_FOR_LANGUAGES]:
        if any(role_of(cell) is Role.LANGUAGE for cell in row.filled):
            return False  # It is a table about languages.
    return len(first_name.split()) < WORDS_IN_A_LONG_PHRASE and not first_name.islower()


def _are_names_of_different_columns(names: list[str], known_names: list[str]) -> bool:
    """Whether a row is like `word,clue`. `word,palabra` and `English,inglés` are translations."""
    languages = {language_of(name) for name in known_names if language_of(name)}
    roles = {role_of(name) for name in known_names if not language_of(name)}
    if len(languages) + len(roles) <= 1:  # All of the known names mean the same.
        return False
    is_title_case = not any(name[:1].islower() for name in names)
    names_the_word_or_clue = any(role_of(name) in _WORD_AND_CLUE_ROLES for name in known_names)
    return is_title_case or names_the_word_or_clue


def may_be_header(row: Row, below: Sequence[Row]) -> bool:
    """Whether the row has something like a column's name, or differs from the rows below it."""
    if not row.is_split:
        return _may_head_a_list(row, below)
    if any(len(cell.split()) >= WORDS_IN_A_LONG_PHRASE for cell in row.filled):
        return False
    next_cells = below[0].filled if below else []
    is_repeated_below = any(cell in next_cells for cell in row.filled)
    if _count_useful_names(row) > 0 and not is_repeated_below:
        return True
    if all(abbreviates_a_name(cell) for cell in row.filled):
        return True
    return len(below) > 1 and stands_out(row, below)


def _may_head_a_list(row: Row, below: Sequence[Row]) -> bool:
    """Whether a lone cell is a name with no names below it. `French` above `Greek` is a word."""
    if not is_header_alone(tidy(row.filled[0][:LONGEST_NAME])):
        return False
    return not any(role_of(other.cell(0)) for other in below[:_ROWS_SEARCHED_FOR_NAMES])


def _count_useful_names(row: Row) -> int:
    """How many cells name something that the game uses, such as the word or its clue."""
    return len([cell for cell in row.filled if role_of(cell.strip()) not in (None, Role.OTHER)])


def stands_out(row: Row, below: Sequence[Row]) -> bool:
    """Whether each cell has a trait that no cell below it has, or one is in another script."""
    new_traits_by_cell = []
    for place, cell in enumerate(row.cells):
        traits_below: set[Trait] = set()
        for other in below[:_ROWS_COMPARED]:
            traits_below.update(traits_of(other.cell(place)))
        if cell.strip() and traits_below:
            new_traits_by_cell.append(traits_of(cell) - traits_below)
    if not new_traits_by_cell:
        return False
    has_another_script = any(traits & SCRIPTS for traits in new_traits_by_cell)
    each_has_a_new_trait = all(len(traits) > 0 for traits in new_traits_by_cell)
    return has_another_script or each_has_a_new_trait


def side_by_side(section: Section) -> list[Section]:
    """Split tables that stand beside each other, as under `Word,Clue,,Word,Clue`.

    A section whose header does not repeat in that way is returned whole.
    """
    names = [plain_column_name(name) for name in section.names]
    filled_names = _without_blanks(names)
    if not filled_names:
        return [section]
    starts = [place for place, name in enumerate(names) if name == filled_names[0]]
    spans = list(pairwise([*starts, len(names)]))
    different_headers = {_without_blanks(names[start:end]) for start, end in spans}
    if len(spans) == 1 or len(different_headers) > 1:
        return [section]
    sections = []
    for start, end in spans:
        rows = [row.between(start, end) for row in section.rows]
        sections.append(Section(section.names[start:end], [row for row in rows if row.filled]))
    return sections


def _without_blanks(names: list[str]) -> tuple[str, ...]:
    return tuple(name for name in names if name)
