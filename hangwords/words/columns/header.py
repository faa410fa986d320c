"""Which rows of a table are the names of its columns."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from hangwords.formats.markup import tidy
from hangwords.words.columns.names import (
    Role,
    abbreviates_a_name,
    is_header_alone,
    language_of,
    role,
)
from hangwords.words.languages import plain
from hangwords.words.model import Skipped
from hangwords.words.table import Row, Table
from hangwords.words.traits import LONG_PHRASE, SCRIPTS, Trait, traits_of

_REACH = 12  # Rows of title that may stand above it.
_COMPARED = 50  # Rows below it.
_LONGEST_NAME = 4  # In words.
_WORD_CLASSES = ("noun", "verb", "adjective", "adverb")  # Each may head a part of the clue.
_TELLING = {Role.WORD, Role.LANGUAGE, Role.CLUE, Role.MEANING}


@dataclass
class Section:
    """The rows under one header. A file may hold several tables, with different columns."""

    names: Sequence[str]
    rows: list[Row] = field(default_factory=list)


def sections_of(table: Table, wanted: Sequence[str]) -> tuple[list[Section], list[Skipped]]:
    """The sections, and the titles above their headers. `wanted` are names from the player."""
    rows = table.rows
    if table.names is not None or not rows:
        return [Section(table.names or (), rows)], []
    if table.header_lines:
        return _under_marked_headers(table), []
    index = first_full_row(rows)
    header = rows[index]
    if not is_header(header, rows[index + 1 : index + _COMPARED], wanted):
        return [Section((), rows)], []
    skipped = [row.skipped("title") for row in rows[:index]]
    if not header.is_split:  # No list of columns will show where this line went.
        return [Section(header.cells, rows[index + 1 :])], [*skipped, header.skipped("header")]
    sections = [Section(header.cells)]
    for row in rows[index + 1 :]:
        section = sections[-1]
        if not _begins_another_table(row, section):
            section.rows.append(row)
            continue
        if section.rows and not section.rows[-1].is_split:
            skipped.append(section.rows.pop().skipped("title"))
        skipped.append(row.skipped("header"))
        if row.cells != section.names:
            sections.append(Section(row.cells))
    return sections, skipped


def first_full_row(rows: Sequence[Row]) -> int:
    """Only this row can be a header. A title is narrower, or is set apart from a plain header."""
    top = rows[:_REACH]
    after_gaps = [n for n in range(1, len(top)) if not top[n].follows(top[n - 1])]
    if after_gaps and not is_header(rows[0], rows[1:_COMPARED]):
        index = after_gaps[0]
        if _known(top[index]) > 1 and is_header(top[index], rows[index + 1 : index + _COMPARED]):
            return index
    return next((index for index, row in enumerate(top) if row.is_split), 0)


def is_header(row: Row, below: Sequence[Row], wanted: Sequence[str] = ()) -> bool:
    """Only if it is plainly one, or has a name that the player has asked for."""
    names = [tidy(cell[:100]) for cell in row.filled]
    if {plain(name) for name in wanted if not name.isdecimal()} & set(map(plain, names)):
        return True
    if any(len(name.split()) > _LONGEST_NAME for name in names):
        return False
    if len(names) == 1:  # Maltese is a dog too, and English a school subject.
        is_plain = role(names[0]) is Role.WORD or stands_out(row, below)
        return _may_head_a_list(row, below) and is_plain
    if _is_over_numbers(row, below[:_COMPARED]):
        return True
    known = [name for name in names if role(name) or name.lower() in _WORD_CLASSES]
    if len(known) == 1:  # `Kikuyu,English`
        is_language = role(known[0]) is Role.LANGUAGE and is_header_alone(known[0])
        if any(role(cell) is Role.LANGUAGE for other in below[:2] for cell in other.filled):
            return False  # It is a table about languages.
        return is_language and len(names[0].split()) < LONG_PHRASE and not names[0].islower()
    # `word,palabra` and `English,inglés` are translations.
    meanings = {language_of(name) or role(name) for name in known}
    is_title_case = not any(name[:1].islower() for name in names)
    return len(meanings) > 1 and (is_title_case or not _TELLING.isdisjoint(map(role, known)))


def may_be_header(row: Row, below: Sequence[Row]) -> bool:
    """It has something like a column's name, or its cells differ from those below them."""
    if not row.is_split:
        return _may_head_a_list(row, below)
    if any(len(cell.split()) >= LONG_PHRASE for cell in row.filled):
        return False
    is_repeated = any(cell in other.filled for other in below[:1] for cell in row.filled)
    if (_known(row) and not is_repeated) or all(map(abbreviates_a_name, row.filled)):
        return True
    return len(below) > 1 and stands_out(row, below)


def stands_out(row: Row, below: Sequence[Row]) -> bool:
    """Whether each cell has a trait that none below it has, or one is in another script."""
    differences = []
    for place, cell in enumerate(row.cells):
        usual = set[Trait]().union(*(traits_of(other.cell(place)) for other in below[:_COMPARED]))
        if cell.strip() and usual:
            differences.append(traits_of(cell) - usual)
    if not differences:
        return False
    return all(differences) or any(SCRIPTS & difference for difference in differences)


def _may_head_a_list(row: Row, below: Sequence[Row]) -> bool:
    """In a list of languages, a language is a word."""
    is_name = is_header_alone(tidy(row.filled[0][:100]))
    return is_name and not any(role(other.cell(0)) for other in below[:3])


def side_by_side(section: Section) -> list[Section]:
    """Tables that stand beside each other, as under `Word,Clue,,Word,Clue`, one at a time."""
    names = [plain(name[:100]) for name in section.names]
    first = next(filter(None, names), None)
    starts = [place for place, name in enumerate(names) if name == first]
    spans = list(pairwise([*starts, len(names)]))
    headers = {tuple(filter(None, names[start:end])) for start, end in spans}
    if len(spans) <= 1 or len(headers) > 1:
        return [section]
    sections = []
    for start, end in spans:
        rows = [row._replace(cells=row.cells[start:end]) for row in section.rows]
        sections.append(Section(section.names[start:end], [row for row in rows if row.filled]))
    return sections


def _under_marked_headers(table: Table) -> list[Section]:
    sections = [Section(())]
    for row in table.rows:
        if row.line not in table.header_lines:
            sections[-1].rows.append(row)
        elif row.cells != sections[-1].names:
            sections.append(Section(row.cells))
    return sections


def _begins_another_table(row: Row, section: Section) -> bool:
    """It repeats the header. Or it follows an empty line or a title, and is all names."""
    if row.cells == section.names:
        return True
    if not section.rows:
        return False
    above = section.rows[-1]
    if row.follows(above) and above.cell(1):
        return False
    if not (row.is_split and all(map(role, row.filled)) and is_header(row, [])):
        return False
    # `question,answer` could be an entry, unless the header above is written alike.
    shares_a_name = not set(map(plain, row.filled)).isdisjoint(map(plain, section.names))
    return shares_a_name or not any(cell.islower() for cell in row.filled)


def _known(row: Row) -> int:
    return sum(role(cell.strip()) not in (None, Role.OTHER) for cell in row.filled)


def _is_over_numbers(row: Row, below: Sequence[Row]) -> bool:
    return bool(below) and any(
        name.strip()[:1].isalpha() and all(other.cell(n).strip().isdecimal() for other in below)
        for n, name in enumerate(row.cells)
    )
