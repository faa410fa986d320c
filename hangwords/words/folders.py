"""Finds the files in a folder that may be word lists."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from hangwords.errors import HangwordsError
from hangwords.formats.decode import MEGABYTE
from hangwords.language.translation import figure, tr
from hangwords.words.model import MAX_LIST_BYTES

MAX_FILES = 1_000  # In a folder that is played as one list.

# The names, without their suffixes, of files that describe a folder or belong to the system.
_PAPERWORK = ("readme", "license", "licence", "copying", "config", "desktop", "thumbs")


def lists_directly_in(folder: Path) -> list[Path]:
    """The files and subfolders of a folder that may be lists, sorted by name."""
    return sorted(path for path in folder.glob("*") if _may_be_list(path.name))


def lists_anywhere_in(folder: Path) -> list[Path]:
    """The files at any depth that may be lists. Raises HangwordsError over the limits."""
    # The folder may be a whole disk, so stop once it has given one possible list too many.
    files = list(islice(_walk(folder), MAX_FILES + 1))
    if len(files) > MAX_FILES or sum(file.stat().st_size for file in files) > MAX_LIST_BYTES:
        raise HangwordsError(
            tr(
                "The folder {path} is too large: the limit is {files} files and {size} MB. Choose "
                "a smaller folder, or one file.",
                path=folder,
                files=figure(MAX_FILES),
                size=MAX_LIST_BYTES // MEGABYTE,
            )
        )
    # Whole paths sort without regard to case on Windows. Their parts sort alike on every system.
    return sorted(files, key=lambda file: file.parts)


def _walk(folder: Path) -> Iterator[Path]:
    """Each file that may be a list, unless it is inside a subfolder such as .git."""
    for path in folder.rglob("*"):
        names = path.relative_to(folder).parts
        if path.is_file() and all(_may_be_list(name) for name in names):
            yield path


def _may_be_list(name: str) -> bool:
    """Whether a file or folder with this name could hold words."""
    if name.startswith("."):  # It is hidden.
        return False
    if name.startswith("~$") or name.endswith("~"):  # It is an editor's lock or backup.
        return False
    if name.endswith(".aff"):  # It holds the rules of a hunspell dictionary.
        return False
    return Path(name).stem.lower() not in _PAPERWORK
