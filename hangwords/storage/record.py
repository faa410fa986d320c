"""What is stored, and its way to and from JSON."""

import json
import os
from dataclasses import dataclass, field, fields
from datetime import MINYEAR, date
from typing import Annotated, Any, NamedTuple, TypeVar

import msgspec

from hangwords.core.result import PreviousGameResult
from hangwords.games.puzzle import Puzzle

T = TypeVar("T")

PRACTICE, TWO_PLAYERS, LESSON = "practice", "two players", "lesson"

# A stored number outside its range is damage, and would overflow or hang whatever reckons with it.
Count = Annotated[int, msgspec.Meta(ge=0, le=100_000)]
_Time = Annotated[float, msgspec.Meta(ge=-1e12, le=1e12)]  # Wider than the years 1 to 9999.
_Stability = Annotated[float, msgspec.Meta(ge=0.001, le=1e9)]  # In days.
_Difficulty = Annotated[float, msgspec.Meta(ge=1, le=10)]


def to_json(value: object) -> str:
    # Only the standard library's JSON can hold a file name that is not UTF-8.
    return json.dumps(msgspec.to_builtins(value))


def from_json(text: str | bytes, kind: type[T]) -> T:
    """Raises ValueError for anything but a `kind`."""
    try:
        return msgspec.convert(json.loads(text), kind)
    except (TypeError, RecursionError) as error:
        raise ValueError(error) from error


def new_uid() -> str:
    return os.urandom(12).hex()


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
    daily_words: str = ""
    mode: str = ""
    debug: bool = False
    replayed: bool = False
    fingerprint: str = ""
    variant: str = ""
    assisted: bool = False
    finished: bool = False
    won: bool = False
    points: Count = 0
    misses: Count = 0
    clues: Count = 0
    words: tuple[str, ...] = ()
    uid: str = field(default_factory=new_uid)

    def __post_init__(self) -> None:
        """Raises ValueError unless the date of a daily puzzle is one that can be reckoned with."""
        if self.daily is not None:
            day = date.fromisoformat(self.daily)
            if str(day) != self.daily or day.year == MINYEAR:  # A streak needs the day before.
                raise ValueError(self.daily)

    @property
    def result(self) -> PreviousGameResult:
        return PreviousGameResult(self.date_played[:16].replace("T", " "), self.points)

    @property
    def marks(self) -> list[str]:
        return [name for name in ("daily", "debug", "replayed", "assisted") if getattr(self, name)]

    @property
    def ranked(self) -> bool:
        """Whether it can count for a best score."""
        return not (self.mode or self.debug or self.replayed or self.assisted)

    def to_row(self) -> dict[str, Any]:
        return vars(self) | {name: to_json(getattr(self, name)) for name in _LISTS}

    @classmethod
    def from_row(cls, row: tuple[Any, ...]) -> "Record":
        cells = dict(zip(COLUMNS, row, strict=True))
        cells |= {name: from_json(cells[name], list[str]) for name in _LISTS}
        return checked(cells, cls)


class Card(NamedTuple):
    """What is remembered of one player and one word. Times are seconds since 1970."""

    puzzle: Puzzle
    due: float
    reviewed: float | None = None
    stability: float | None = None
    difficulty: float | None = None

    @classmethod
    def from_row(cls, row: tuple[Any, ...]) -> "Card":
        return cls(from_json(row[0], Puzzle), *checked(row[1:], _SCHEDULE))


def checked(cells: object, kind: type[T]) -> T:
    """Raises ValueError if SQLite holds something else in a cell. Its truths are 0 and 1."""
    return msgspec.convert(cells, kind, strict=False)


COLUMNS = tuple(each.name for each in fields(Record))
_SCHEDULE: Any = tuple[_Time, _Time | None, _Stability | None, _Difficulty | None]
_LISTS = ("moves", "words")
