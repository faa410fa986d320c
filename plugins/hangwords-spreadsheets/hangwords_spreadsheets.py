"""Excel and OpenDocument spreadsheets for Hangwords.

Calamine sets memory aside for every cell between a sheet's corners, and aborts if it cannot. So a
child process reads the workbook, by running this file, and hands back the sheets as JSON.
Libraries are imported where they are used, because the game imports this module at every start.
"""

import io
import re
import sys
import warnings
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from hangwords import HangwordsError, Word, WordList, hookimpl, read_table

SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
MAX_MEGABYTES = 64
MAX_CELLS = 5_000_000
MAX_CELL = 400  # Characters. A clue is cut sooner than that.
MAX_MEMORY = 2**30
TOO_LARGE = "it is too large, or has a stray cell far from the rest"

NOTES = re.compile(
    r"(?i)notes?|read ?me|about|info|instructions?|cover|help|notizen|hinweise|anleitung|notas"
    r"|instrucciones|consignes|remarques|istruzioni|заметки|说明"
)

Sheets = dict[str, list[list[str]]]


@hookimpl
def hangwords_read_file(
    path: Path, column: str | None, clue_column: str | None = None
) -> WordList | None:
    if path.suffix.lower() not in SUFFIXES:
        return None
    return WordList(path.name, load=lambda: _load(path, column, clue_column))


def _load(path: Path, column: str | None, clue_column: str | None) -> list[Iterable[Word]]:
    sheets = _without_cover_sheets(_read_in_child(path))
    # A sheet of marks or notes must not spoil the others.
    tables, errors = [], []
    for name, rows in sheets.items():
        try:
            category = name if len(sheets) > 1 else None
            tables.append(
                read_table(rows, column=column, clue_column=clue_column, category=category)
            )
        except HangwordsError as error:
            errors.append(f"sheet '{name}': {error}")
    if errors and not any(word for table in tables for word in table):
        raise HangwordsError(f"{path}, {errors[0]}")
    for problem in errors:
        warnings.warn(f"Left out {problem}", stacklevel=1)
    return tables


def _without_cover_sheets(sheets: Sheets) -> Sheets:
    lists = {name: rows for name, rows in sheets.items() if not _is_notes(name, rows)} or sheets
    for name in sheets:
        if name not in lists:
            warnings.warn(f"Left out sheet '{name}': it holds notes, not words", stacklevel=1)
    return lists


def _is_notes(name: str, rows: list[list[str]]) -> bool:
    """It has one row, or is a column that is named so or is mostly sentences."""
    filled = [cells for row in rows if (cells := list(filter(None, row)))]
    lone = [cells[0] for cells in filled if len(cells) == 1]
    sentences = sum(len(cell.split()) > 4 for cell in lone)
    return len(filled) < 2 or sentences * 2 >= len(filled) or bool(NOTES.fullmatch(name.strip()))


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
    # Calamine takes no path that is not UTF-8, and without a path it reports faults less exactly.
    source = path if path.isprintable() else io.BytesIO(Path(path).read_bytes())
    with CalamineWorkbook.from_object(source) as workbook:
        for about in workbook.sheets_metadata:
            if about.typ != SheetTypeEnum.WorkSheet or about.visible != SheetVisibleEnum.Visible:
                continue
            sheet = workbook.get_sheet_by_name(about.name)
            last_row, last_column = sheet.end or (0, 0)
            cells += (last_row + 1) * (last_column + 1)
            if cells > MAX_CELLS:
                raise ValueError(TOO_LARGE)
            # Row by row, since a whole sheet would hold a copy of a long shared cell for each.
            before = [""] * sheet.start[1] if sheet.start else None
            rows = (
                [] if before is None else [_as_text([*before, *row]) for row in sheet.iter_rows()]
            )
            if any(rows):
                sheets[about.name] = rows
    return sheets


def _as_text(row: Sequence[object]) -> list[str]:
    """Without the empty cells at its end. Every number is stored as a float, so 8 comes as 8.0."""
    cells = [
        str(cell).removesuffix(".0") if isinstance(cell, float) else str(cell)[:MAX_CELL]
        for cell in row
    ]
    while cells and not cells[-1].strip():
        cells.pop()
    return cells


if __name__ == "__main__":
    _child(sys.argv[1])
