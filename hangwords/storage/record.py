"""A game as it is stored: its setup plus its moves."""

import json
from typing import Any, NamedTuple

from hangwords.core.result import PreviousGameResult

Setup = dict[str, Any]


class Record(NamedTuple):
    """One row of `games`, whose columns have the same names."""

    game: str
    player: str
    setup: Setup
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
        return self._asdict() | {name: json.dumps(getattr(self, name)) for name in _JSON}

    @classmethod
    def from_row(cls, row: tuple[Any, ...]) -> "Record":
        fields = dict(zip(cls._fields, row, strict=True))
        fields |= {name: kind(json.loads(fields[name])) for name, kind in _JSON.items()}
        fields |= {name: bool(fields[name]) for name in _TRUTHS}
        return cls(**fields)


class Lesson(NamedTuple):
    """How a player did on one word."""

    word: str
    puzzle: dict[str, Any]
    struggled: bool


_JSON: dict[str, Any] = {"setup": dict, "moves": tuple, "words": tuple}
_TRUTHS = ("debug", "replayed", "assisted", "finished", "won")
