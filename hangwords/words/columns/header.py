"""Whether a table begins with the names of its columns."""

from collections.abc import Sequence

from hangwords.formats.markup import tidy
from hangwords.words.columns.names import Role, language_of, role
from hangwords.words.languages import plain
from hangwords.words.table import Row

_REACH = 12  # Rows of title that may stand above it.
_TELLING = {Role.WORD, Role.LANGUAGE, Role.CLUE, Role.MEANING}


def first_full_row(rows: Sequence[Row]) -> int:
    """Only this row can be a header. A title is narrower, or is set apart from a plain header."""
    top = rows[:_REACH]
    for index in range(1, len(top)):
        set_apart = top[index].line > top[index - 1].line + 1
        if set_apart and not is_header(rows[0], rows[1:]) and _known(top[index]) > 1:
            if is_header(top[index], rows[index + 1 :]):
                return index
            break
    return next((index for index, row in enumerate(top) if len(row.filled) > 1), 0)


def is_header(row: Row, below: Sequence[Row], wanted: Sequence[str] = ()) -> bool:
    """Only if it is plainly one, or has a name that the player has asked for."""
    names = [tidy(cell[:100]) for cell in row.filled]
    if {plain(name) for name in wanted if not name.isdecimal()} & set(map(plain, names)):
        return True
    roles = [found for found in map(role, names) if found]
    if any(len(name.split()) > 4 for name in names):
        return False
    if len(names) == 1:  # In a list of languages, a language is a word.
        alone = not any(role(other.cell(0)) for other in below[:3]) and " " not in names[0]
        return roles in ([Role.WORD], [Role.LANGUAGE]) and alone
    if _is_over_numbers(row, below[:50]):
        return True
    # `word,palabra` and `English,inglés` are translations.
    meanings = {language_of(name) or role(name) for name in names if role(name)}
    if len(roles) > 1:
        is_title_case = not any(name[0].islower() for name in names)
        return len(meanings) > 1 and (is_title_case or not _TELLING.isdisjoint(roles))
    return roles == [Role.LANGUAGE] and len(names[0].split()) < 3 and not names[0].islower()


def may_be_header(row: Row, below: Sequence[Row]) -> bool:
    """It has a column's name, or capitals that no other row has."""
    others = [cell.strip() for other in below[:50] for cell in other.filled[:1]]
    capitals = all(cell.strip()[0].isupper() for cell in row.filled)
    stands_out = capitals and len(others) > 1 and not any(cell[0].isupper() for cell in others)
    is_short = all(len(cell.split()) < 3 for cell in row.filled)
    return len(row.filled) > 1 and is_short and (stands_out or _known(row) > 0)


def _known(row: Row) -> int:
    return sum(role(cell.strip()) not in (None, Role.OTHER) for cell in row.filled)


def _is_over_numbers(row: Row, below: Sequence[Row]) -> bool:
    return bool(below) and any(
        name.strip()[:1].isalpha() and all(other.cell(n).strip().isdecimal() for other in below)
        for n, name in enumerate(row.cells)
    )
