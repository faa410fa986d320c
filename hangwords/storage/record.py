"""The values that are stored, and how they become JSON or database rows and come back."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields
from datetime import MINYEAR, date
from typing import Annotated, Any, NamedTuple, TypeVar

import msgspec

from hangwords.core.result import PreviousGameResult
from hangwords.words.puzzle import Direction, Grade, Puzzle, Way

T = TypeVar("T")

Row = tuple[Any, ...]  # As sqlite3 returns it. In a damaged file, a cell may hold any type.
Moves = tuple[str, ...]

# The values of `Record.mode`. For an ordinary game it is "".
PRACTICE = "practice"
TWO_PLAYERS = "two players"
LESSON = "lesson"
TRIAL = "trial"  # A teacher's try at an assignment, which is never stored.
LATE = "late"  # A daily puzzle that was chosen by its date, after its day.

MAX_LABEL = 40  # Characters in a title, or in the name of a class or a player.
_LENGTH_TO_THE_MINUTE = len("2030-03-14T15:09")

# A stored number outside its range is damage, and could overflow or hang a calculation.
Count = Annotated[int, msgspec.Meta(ge=0, le=100_000)]
_Time = Annotated[float, msgspec.Meta(ge=-1e12, le=1e12)]  # Wider than the years 1 to 9999.
_Stability = Annotated[float, msgspec.Meta(ge=0.001, le=1e9)]  # In days.
_Difficulty = Annotated[float, msgspec.Meta(ge=1, le=10)]


def to_json(value: object) -> str:
    """The value as JSON. It may hold dataclasses."""
    # msgspec's own encoder would refuse a file name that is not UTF-8, so `json` writes the text.
    return json.dumps(msgspec.to_builtins(value))


def from_json(text: str | bytes, kind: type[T]) -> T:
    """Read JSON as a value of this type. Raises ValueError if it is anything else."""
    try:
        return msgspec.convert(json.loads(text), kind)
    except (TypeError, RecursionError) as error:
        raise ValueError(error) from error


def to_the_minute(date_played: str) -> str:
    """A stored time in the form 2030-03-14 15:09."""
    return date_played[:_LENGTH_TO_THE_MINUTE].replace("T", " ")


def goes_on_from(moves: Moves | None, earlier: Moves | None) -> bool:
    """Whether the moves begin with the earlier ones. None stands for missing or damaged moves."""
    return moves is not None and earlier is not None and moves[: len(earlier)] == earlier


def holds_all_games(games: Mapping[str, Moves], earlier: Mapping[str, Moves]) -> bool:
    """Whether each earlier game is among the games, with all its moves. The keys are uids."""
    return all(goes_on_from(games.get(uid), moves) for uid, moves in earlier.items())


def checked(data: object, kind: type[T]) -> T:
    """Convert plain data, such as a row, to this type. Raises ValueError if it does not fit."""
    return msgspec.convert(data, kind, strict=False)  # Not strict, so 0 and 1 can be booleans.


@dataclass(frozen=True)
class Record:
    """A game: its setup plus its moves. It is a row of `games`, whose columns have these names."""

    game: str
    player: str
    setup: str  # JSON, which only the game that wrote it can read.
    moves: tuple[str, ...] = ()
    date_played: str = ""  # The time of the last move, in ISO 8601 with its offset.
    played_at: float = 0  # The same moment, in seconds since 1970.
    daily: str | None = None  # The date of a daily puzzle.
    daily_words: str = ""  # The list of a daily puzzle that is not the English one.
    mode: str = ""
    debug: bool = False  # Whether it was played with --debug, which shows the secret.
    replayed: bool = False  # Whether the player had been dealt the same secrets before.
    fingerprint: str = ""  # Equal for two games if playing one gives the other away.
    variant: str = ""  # Names the rules in force. Best scores are kept for each variant.
    assisted: bool = False  # Whether the coach helped.
    finished: bool = False
    won: bool = False
    points: Count = 0
    misses: Count = 0
    clues: Count = 0
    words: tuple[str, ...] = ()  # The secrets that were reached.
    uid: str = ""  # A random id, which stays the same on every computer that imports the game.
    # These two are empty unless the game is a lesson of an assignment.
    assignment_id: str = ""
    pupil_id: str = ""  # It tells the player from others of the same name, on other computers.

    def __post_init__(self) -> None:
        """Raises ValueError unless `daily` is None or a usable date in the form 2030-03-14."""
        if self.daily is None:
            return
        day = date.fromisoformat(self.daily)
        if day.isoformat() != self.daily:
            raise ValueError(self.daily)
        if day.year == MINYEAR:  # A streak needs the day before, which might not exist.
            raise ValueError(self.daily)

    def setup_as(self, kind: type[T]) -> T:
        """The setup as a value of this type. Raises ValueError if it is anything else."""
        return from_json(self.setup, kind)

    @property
    def result(self) -> PreviousGameResult:
        return PreviousGameResult(to_the_minute(self.date_played), self.points)

    @property
    def marks(self) -> list[str]:
        """The labels that set this game apart in a list of games."""
        applies = {
            "daily": bool(self.daily),
            "late": self.mode == LATE,
            "debug": self.debug,
            "replayed": self.replayed,
            "assisted": self.assisted,
        }
        return [label for label in applies if applies[label]]

    @property
    def ranked(self) -> bool:
        """Whether the game can count for a best score."""
        is_ordinary_game = self.mode == ""
        return is_ordinary_game and not (self.debug or self.replayed or self.assisted)

    def to_row(self) -> dict[str, object]:
        """The value for each column of `games`, by name."""
        cells = asdict(self)
        cells["moves"] = to_json(self.moves)
        cells["words"] = to_json(self.words)
        return cells

    @classmethod
    def from_row(cls, row: Row) -> "Record":
        """Read a row whose cells are in the order of COLUMNS. Raises ValueError if damaged."""
        cells = dict(zip(COLUMNS, row, strict=True))
        cells["moves"] = from_json(cells["moves"], list[str])
        cells["words"] = from_json(cells["words"], list[str])
        return checked(cells, cls)


COLUMNS = tuple(column.name for column in fields(Record))


class Sitting(NamedTuple):
    """As much of a game as a report needs."""

    id: int
    uid: str
    player: str
    date_played: str
    played_at: float
    is_lesson: bool


class AskedWord(NamedTuple):
    """What one line of a report is about: one meaning of a word, asked in one direction."""

    word: str  # These two are as the list has them.
    clue: str
    language: str
    is_reverse: bool
    is_spelling: bool = False

    @classmethod
    def of(cls, entry: Puzzle) -> "AskedWord":
        clue, language = entry.hint or "", entry.language or ""
        return cls(entry.text, clue, language, entry.is_reverse, entry.is_spelling)

    @property
    def as_listed(self) -> "AskedWord":
        """The list's entry, which is the same in every direction."""
        return self._replace(is_reverse=False, is_spelling=False)

    @property
    def as_asked(self) -> tuple[str, str]:
        """What had to be typed, and what was shown."""
        return (self.clue, self.word) if self.is_reverse else (self.word, self.clue)

    @property
    def direction(self) -> Direction:
        return Direction.of(self.is_reverse, self.is_spelling)


class Askings(NamedTuple):
    """All the times that one word was asked, and answered in one way."""

    asked: AskedWord
    was_met: bool  # Whether the player had met the word when the lesson was dealt.
    grade: Grade | None  # None for a word of a lesson that was not answered.
    wrong_answers: str  # One on each line.
    way: Way | None
    game_ids: list[int]

    @classmethod
    def from_row(cls, row: Row) -> "Askings":
        """Read a row whose last cell has commas between the ids. Raises ValueError if damaged."""
        *asked, was_met, grade, wrong_answers, way, game_ids = row
        return checked([asked, was_met, grade, wrong_answers, way, str(game_ids).split(",")], cls)


class Card(NamedTuple):
    """When one player should next review one word. Times are seconds since 1970."""

    puzzle: Puzzle
    due: _Time
    # These three are None before the first review. The last two are the FSRS scheduler's.
    reviewed: _Time | None = None
    stability: _Stability | None = None
    difficulty: _Difficulty | None = None
    is_known: bool = False  # Whether the word was known at its last review.

    @classmethod
    def from_row(cls, row: Row) -> "Card":
        """Read a row whose cells are in the order of the fields. Raises ValueError if damaged."""
        puzzle_json, *schedule = row
        puzzle = from_json(puzzle_json, Puzzle)
        return checked([puzzle, *schedule], cls)
