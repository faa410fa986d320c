"""A word file that has been opened, and what is remembered of such files between runs."""

from pathlib import Path
from typing import NamedTuple, Protocol

from hangwords.config.sources import ReadOptions


class OpenedFile(NamedTuple):
    path: str
    edition: str  # From `edition_of`.
    options: ReadOptions  # Those with which it was read.


class Question(NamedTuple):
    """What was doubtful about a file when the player accepted a reading of it."""

    edition: str
    offers: list[ReadOptions]  # The advice of the doubts about the game's own reading.
    doubts_accepted: int  # How many doubts there were about the reading that was chosen.


class FileMemory(Protocol):
    """Keeps, for each path, how the player wants it read and whether they have seen it read."""

    def reading_of(self, path: str) -> ReadOptions: ...

    def remember_reading(self, path: str, options: ReadOptions) -> None: ...

    def question_about(self, path: str) -> Question | None: ...

    def remember_question(self, path: str, question: Question) -> None: ...

    def edition_shown(self, path: str) -> str | None: ...

    def remember_shown(self, path: str, edition: str) -> None: ...


def edition_of(file: Path) -> str:
    """A text that changes when the file is edited. A browser keeps no finer time than this."""
    status = file.stat()
    return f"{status.st_size} {int(status.st_mtime)}"
