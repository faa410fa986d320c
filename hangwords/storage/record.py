"""What is stored, and its way to and from JSON."""

import json
from dataclasses import dataclass, fields
from typing import Any, TypeVar

import msgspec

from hangwords.core.result import PreviousGameResult

T = TypeVar("T")


def to_json(value: object) -> str:
    # Only the standard library's JSON can hold a file name that is not UTF-8.
    return json.dumps(msgspec.to_builtins(value))


def from_json(text: str, kind: type[T]) -> T:
    """Raises ValueError for anything but a `kind`."""
    return msgspec.convert(json.loads(text), kind)


@dataclass(frozen=True)
class Record:
    """A game: its setup plus its moves. It is a row of `games`, whose columns have these names."""

    game: str
    player: str
    setup: str  # JSON, which only the game that wrote it can read.
    moves: tuple[str, ...] = ()
    date_played: str = ""
    played_at: float = 0
    daily: str | None = None
    debug: bool = False
    replayed: bool = False
    fingerprint: str = ""
    variant: str = ""
    assisted: bool = False
    finished: bool = False
    won: bool = False
    points: int = 0
    misses: int = 0
    words: tuple[str, ...] = ()
    id: int | None = None

    @property
    def result(self) -> PreviousGameResult:
        return PreviousGameResult(self.date_played[:16].replace("T", " "), self.points)

    @property
    def marks(self) -> list[str]:
        return [name for name in ("daily", "debug", "replayed", "assisted") if getattr(self, name)]

    def to_row(self) -> dict[str, Any]:
        return vars(self) | {name: to_json(getattr(self, name)) for name in _LISTS}

    @classmethod
    def from_row(cls, row: tuple[Any, ...]) -> "Record":
        cells = dict(zip(COLUMNS, row, strict=True))
        cells |= {name: json.loads(cells[name]) for name in _LISTS}
        return msgspec.convert(cells, cls, strict=False)  # SQLite's truths are 0 and 1.


COLUMNS = tuple(field.name for field in fields(Record))
_LISTS = ("moves", "words")
