"""Excel and OpenDocument spreadsheets for Hangwords.

Calamine aborts if it runs out of memory, as it can when one long text is used in very many cells.
So a child process reads the workbook, by running this file, and hands back the sheets as JSON. A
browser has no processes, and so reads it directly.
Libraries are imported where they are used, because the game imports this module at every start.
"""

from __future__ import annotations

import io
import re
import sys
import warnings
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from hangwords import HangwordsError, Word, WordList, hookimpl, read_table

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
MAX_MEGABYTES = 64  # Of a workbook once it is unpacked.
MAX_BYTES = MAX_MEGABYTES * 2**20
MAX_CELLS = 5_000_000
MAX_CELL_LENGTH = 400  # Characters. The game cuts a clue sooner than that.
MAX_MEMORY_BYTES = 2**30  # For the child process.
MIN_WORDS_IN_SENTENCE = 5
TOO_LARGE = "it is too large"

# The name of a sheet that holds notes for the reader, such as "Read me" or "Instructions".
NOTES_SHEET_NAME = re.compile(
    r"notes?|read ?me|about|info|instructions?|cover|help"
    r"|notizen|hinweise|anleitung|notas|instrucciones|consignes|remarques|istruzioni|заметки|说明",
    re.IGNORECASE,
)

Rows = list[list[str]]
Sheets = dict[str, Rows]  # By name.


@hookimpl
def hangwords_read_file(
    path: Path, column: str | None, clue_column: str | None = None
) -> WordList | None:
    if path.suffix.lower() not in SUFFIXES:
        return None
    return WordList(path.name, load=lambda: _load(path, column, clue_column))


def _load(path: Path, column: str | None, clue_column: str | None) -> list[Iterable[Word]]:
    """Return a table of words for each sheet. If there are several, their names are categories."""
    read = _read_directly if sys.platform == "emscripten" else _read_in_child
    sheets = _without_notes(read(path))
    tables: list[Iterable[Word]] = []
    problems = []
    for name, rows in sheets.items():
        category = name if len(sheets) > 1 else None
        try:
            table = read_table(rows, column=column, clue_column=clue_column, category=category)
        except HangwordsError as error:  # A sheet of marks or notes must not spoil the others.
            problems.append(f"sheet '{name}': {error}")
        else:
            tables.append(table)
    if problems and not any(_has_words(table) for table in tables):
        raise HangwordsError(f"{path}, {problems[0]}")
    for problem in problems:
        warnings.warn(f"Left out {problem}", stacklevel=1)
    return tables


def _has_words(table: Iterable[Word]) -> bool:
    return any(word.text for word in table)


def _without_notes(sheets: Sheets) -> Sheets:
    """Leave out the sheets that hold notes, with a warning, unless every sheet looks like that."""
    word_sheets = {name: rows for name, rows in sheets.items() if not _holds_notes(name, rows)}
    if not word_sheets:
        return sheets
    for name in sheets:
        if name not in word_sheets:
            warnings.warn(f"Left out sheet '{name}': it holds notes, not words", stacklevel=1)
    return word_sheets


def _holds_notes(name: str, rows: Rows) -> bool:
    """Whether a sheet is named like notes, has only one row, or is at least half sentences."""
    if NOTES_SHEET_NAME.fullmatch(name.strip()):
        return True
    filled_rows = [row for row in rows if any(row)]
    if len(filled_rows) <= 1:
        return True
    sentences = [row for row in filled_rows if _is_lone_sentence(row)]
    return len(sentences) >= len(filled_rows) / 2


def _is_lone_sentence(row: list[str]) -> bool:
    cells = [cell for cell in row if cell]
    return len(cells) == 1 and len(cells[0].split()) >= MIN_WORDS_IN_SENTENCE


def _read_in_child(path: Path) -> Sheets:
    """Run this file as a child process, and return the sheets that it prints."""
    import json
    import subprocess

    command = [sys.executable, __file__, str(path)]
    child = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)
    if child.returncode == 0:
        sheets: Sheets = json.loads(child.stdout)
        return sheets
    if child.returncode == 1:  # Python exits with this status, and the cause on its last line.
        cause = child.stderr.decode(errors="replace").strip().split("\n")[-1]
    else:  # Calamine has aborted for lack of memory.
        cause = TOO_LARGE
    raise _unreadable(path, cause)


def _run_as_child(path: str) -> None:
    """Print the workbook's sheets as JSON, or exit with the reason why it cannot be read."""
    import json

    _limit_memory()
    try:
        print(json.dumps(_read_sheets(path)))
    except Exception as error:
        # As UTF-8, since the system's own encoding may lack the letters of a sheet's name.
        sys.stderr.buffer.write(_cause_of(error).encode(errors="replace"))
        sys.exit(1)


def _read_directly(path: Path) -> Sheets:
    try:
        return _read_sheets(str(path))
    except Exception as error:
        raise _unreadable(path, _cause_of(error)) from error
    except BaseException as panic:  # Calamine has asked for more memory than a browser can have.
        raise _unreadable(path, TOO_LARGE) from panic


def _cause_of(error: Exception) -> str:
    return TOO_LARGE if isinstance(error, MemoryError) else str(error)


def _unreadable(path: Path, cause: str) -> HangwordsError:
    return HangwordsError(
        f"Cannot read {path} as a spreadsheet: {cause}."
        " Copy just the words into a new workbook, or save them as CSV."
    )


def _limit_memory() -> None:
    """Cap this process's memory, and have an abort leave no core dump behind."""
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # Some systems refuse, or have a lower limit already.
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))


def _check_unpacked_size(path: str) -> None:
    """Raise ValueError if the workbook unpacks to too much, or if its stated sizes are false."""
    from zipfile import ZipFile, is_zipfile

    if not is_zipfile(path):  # An .xls file is not packed.
        return
    with ZipFile(path) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
            raise ValueError(f"it unpacks to more than {MAX_MEGABYTES} MB")
        damaged_member = archive.testzip()  # One that understates its size fails its checksum.
        if damaged_member is not None:
            raise ValueError("it is damaged")


def _check_cell_count(path: str) -> None:
    """Raise ValueError if the sheets have too many cells, counting the empty ones in between."""
    from hangwords_sheet_sizes import sheet_sizes

    sizes = sheet_sizes(path)
    if sum(size.cells for size in sizes) > MAX_CELLS:
        largest = max(sizes, key=lambda size: size.cells)
        raise ValueError(
            f"it is too large. Sheet '{largest.name}' reaches row {largest.rows:,} and column "
            f"{largest.columns:,}, perhaps because of a stray cell far from the rest"
        )


def _read_sheets(path: str) -> Sheets:
    """The visible worksheets that hold anything."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    _check_unpacked_size(path)
    _check_cell_count(path)
    sheets = {}
    # Calamine reports faults more exactly when it has a path, but refuses one that is not UTF-8.
    # Python holds the stray bytes of such a path as unprintable characters.
    source = path if path.isprintable() else io.BytesIO(Path(path).read_bytes())
    with CalamineWorkbook.from_object(source) as workbook:
        for details in workbook.sheets_metadata:
            is_visible = details.visible == SheetVisibleEnum.Visible
            if details.typ != SheetTypeEnum.WorkSheet or not is_visible:
                continue
            rows = _rows_of(workbook.get_sheet_by_name(details.name))
            if any(len(row) > 0 for row in rows):
                sheets[details.name] = rows
    return sheets


def _rows_of(sheet: CalamineSheet) -> Rows:
    """A sheet's rows from cell A1, so that rows and columns keep their numbers."""
    if sheet.start is None:  # The sheet is empty.
        return []
    _first_row, first_column = sheet.start
    empty_columns = [""] * first_column  # Calamine starts each row at the first column in use.
    # Row by row, since a whole sheet at once would hold a copy of a long shared text for each cell.
    return [_row_as_text([*empty_columns, *row]) for row in sheet.iter_rows()]


def _row_as_text(row: Sequence[object]) -> list[str]:
    """A row's cells as text, without the empty ones at its end."""
    cells = [_cell_as_text(cell) for cell in row]
    while cells and not cells[-1].strip():
        cells.pop()
    return cells


def _cell_as_text(cell: object) -> str:
    if isinstance(cell, float):  # Every number is stored as a float, so 8 comes as 8.0.
        return str(cell).removesuffix(".0")
    return str(cell)[:MAX_CELL_LENGTH]


if __name__ == "__main__":
    _run_as_child(sys.argv[1])
