"""Excel and OpenDocument spreadsheets for Hangwords.

Calamine sets memory aside for every cell between a sheet's corners, and aborts if it cannot. So a
child process reads the workbook, by running this file, and hands back the sheets as JSON.
Libraries are imported where they are used, because the game imports this module at every start.
"""

import sys
import warnings
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from hangwords import HangwordsError, Word, WordList, hookimpl

SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
MAX_MEGABYTES = 64
MAX_CELLS = 5_000_000
MAX_MEMORY = 2**30
TOO_LARGE = "it is too large, or has a stray cell far from the rest"

Sheets = dict[str, list[list[str]]]


@hookimpl
def hangwords_read_file(path: Path, column: str | None) -> WordList | None:
    if path.suffix.lower() not in SUFFIXES:
        return None
    return WordList(path.name, load=lambda: _load(path, column))


def _load(path: Path, column: str | None) -> list[Iterable[Word]]:
    from hangwords import read_table

    sheets = _without_cover_sheets(_read_in_child(path))
    # A sheet of marks or notes must not spoil the others.
    tables, errors = [], []
    for name, rows in sheets.items():
        try:
            category = name if len(sheets) > 1 else None
            tables.append(read_table(rows, column=column, category=category))
        except HangwordsError as error:
            errors.append(f"sheet '{name}': {error}")
    if errors and not any(word for table in tables for word in table):
        raise HangwordsError(f"{path}, {errors[0]}")
    for problem in errors:
        warnings.warn(f"Left out {problem}", stacklevel=1)
    return tables


def _without_cover_sheets(sheets: Sheets) -> Sheets:
    """Beside a list, a sheet of one row is a title or a note."""
    lists = {name: rows for name, rows in sheets.items() if sum(map(bool, rows)) > 1} or sheets
    for name in sheets:
        if name not in lists:
            warnings.warn(f"Left out sheet '{name}': it has only one row", stacklevel=1)
    return lists


def _read_in_child(path: Path) -> Sheets:
    import json
    import subprocess

    command = [sys.executable, __file__, str(path)]
    child = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)
    if child.returncode == 0:
        sheets: Sheets = json.loads(child.stdout)
        return sheets
    # Python leaves with status 1 and the cause on its last line. Anything else is an abort.
    last_line = child.stderr.decode(errors="replace").strip().rpartition("\n")[2]
    raise HangwordsError(
        f"Cannot read {path} as a spreadsheet: {last_line if child.returncode == 1 else TOO_LARGE}."
        " Copy just the words into a new workbook, or save them as CSV."
    )


def _child(path: str) -> None:
    import json

    _limit_memory()
    try:
        _check_unpacked_size(path)
        print(json.dumps(_read_sheets(path)))
    except MemoryError:
        sys.exit(TOO_LARGE)
    except Exception as error:  # Calamine has no class of its own for a sheet beyond its limit.
        sys.exit(TOO_LARGE if "Cell limit" in str(error) else str(error))


def _limit_memory() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # Some systems refuse, or have a lower limit already.
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY, MAX_MEMORY))


def _check_unpacked_size(path: str) -> None:
    from zipfile import ZipFile, is_zipfile

    if not is_zipfile(path):
        return
    with ZipFile(path) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_MEGABYTES * 2**20:
            raise ValueError(f"it unpacks to more than {MAX_MEGABYTES} MB")
        if archive.testzip():  # A member that understates its size fails its checksum.
            raise ValueError("it is damaged")


def _read_sheets(path: str) -> Sheets:
    """The visible sheets that hold anything, each from A1 so that rows keep their numbers."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    sheets, cells = {}, 0
    with CalamineWorkbook.from_path(path) as workbook:
        for about in workbook.sheets_metadata:
            if about.typ != SheetTypeEnum.WorkSheet or about.visible != SheetVisibleEnum.Visible:
                continue
            sheet = workbook.get_sheet_by_name(about.name)
            last_row, last_column = sheet.end or (0, 0)
            cells += (last_row + 1) * (last_column + 1)
            if cells > MAX_CELLS:
                raise ValueError(TOO_LARGE)
            rows = [_as_text(row) for row in sheet.to_python(skip_empty_area=False)]
            if any(rows):
                sheets[about.name] = rows
    return sheets


def _as_text(row: Sequence[object]) -> list[str]:
    """Without the empty cells at its end. Every number is stored as a float, so 8 comes as 8.0."""
    cells = [str(cell).removesuffix(".0") if isinstance(cell, float) else str(cell) for cell in row]
    while cells and not cells[-1].strip():
        cells.pop()
    return cells


if __name__ == "__main__":
    _child(sys.argv[1])
