"""What a link to the browser version holds after its #. That part is never sent to the server.

    2/assignment/DATA              an assignment
    3/assignment/DATA              one with words to spell
    1/lesson/DATA                  a word list and the settings of its lesson, from older versions
    1/daily/thread/2026-12-30      that day's puzzle, or with `today` the reader's own day's
    1/daily/classic/french/today   the puzzle that a built-in list has of its own
    2/daily/classic/things-ja/today  the same, where the puzzle changed in Hangwords 2
    1/code/CODE                    a challenge code

The number is the version of this format that brought that kind of link. DATA is JSON, packed by
zlib, in base 64. No link that has lost its end is another good link: zlib and a code have
checksums, and a daily ends with its date.
"""

import base64
import zlib
from collections.abc import Callable
from datetime import date
from hashlib import sha256
from typing import NamedTuple, TypeVar
from urllib.parse import unquote

import msgspec

from hangwords.config.settings import Settings
from hangwords.errors import HangwordsError
from hangwords.games import DAILY_GAMES, GAMES
from hangwords.games.match import Match
from hangwords.language.translation import tr
from hangwords.learning.assigned_words import entries_of
from hangwords.play.challenge import read_code
from hangwords.play.daily import puzzle_number
from hangwords.storage.classwork import MAX_WORD_BYTES, Assignment
from hangwords.storage.record import MAX_LABEL
from hangwords.words.clean import safe_label
from hangwords.words.providers.linked_list import LinkedList

T = TypeVar("T")

MAX_LINK = 8_000  # Characters after the #. Mail and chat programs are apt to cut longer ones.
MAX_UNPACKED = MAX_WORD_BYTES + 1_000  # Bytes of JSON, with room for the title and the settings.
_TODAY = "today"
_END_OF_SENTENCE = ".,;:!?)]>\"'"  # Some programs take these for part of a link.
# The last two digits of base 64. Programs turn + into a space, and take _ for emphasis.
_LAST_DIGITS = b"-/"
_DIGEST_LENGTH = 16
# Hangwords 1 dealt other daily puzzles from these, so its links to them must be told from ours.
_DEALT_ANEW = [
    f"things-{code}" for code in ["bs", "en", "fa", "fo", "gl", "ja", "mt", "sk", "sq", "th"]
]


class _LessonLink(msgspec.Struct, frozen=True):
    words: LinkedList
    direction: str
    size: int
    new: int
    order: str
    accents: str


class DailyLink(NamedTuple):
    game: str
    word_list: str  # It is "" for the usual puzzle.
    day: date | None  # None is whichever day it is when the link is opened.
    has_changed: bool = False  # Whether its sender may have had another puzzle on that day.
    was_replaced: bool = False  # Whether they had another, which is kept and can be dealt.


class ChallengeLink(NamedTuple):
    code: str


Link = Assignment | DailyLink | ChallengeLink


def assignment_link(assignment: Assignment) -> str:
    """It may be longer than MAX_LINK."""
    version = 3 if assignment.has_spelling else 2
    return f"{version}/assignment/{packed(assignment)}"


def packed(assignment: Assignment) -> str:
    """The DATA of its link. A file holds this too, which keeps the answers out of plain sight."""
    data = zlib.compress(msgspec.json.encode(assignment), level=9)
    return base64.b64encode(data, _LAST_DIGITS).decode().rstrip("=")


def unpacked(text: str) -> Assignment:
    """Raises ValueError unless `packed` could have written the text."""
    return _with_words(_decode(text, Assignment))


def daily_link(game: str, word_list: str, day: str, fingerprint: str = "") -> str:
    """The link to the puzzle of a day such as "2026-12-30".

    `fingerprint` is that of the sender's game, who may have played the day's earlier puzzle.
    """
    series = f"{game}/{word_list}" if word_list else game
    earlier = _earlier_puzzle(DailyLink(game, word_list, date.fromisoformat(day)))
    is_new = word_list in _DEALT_ANEW or (earlier and earlier.fingerprint != fingerprint)
    version = 2 if is_new else 1
    return f"{version}/daily/{series}/{day}"


def challenge_link(code: str) -> str:
    return f"1/code/{code}"


def read_link(text: str) -> Link:
    """Read what stands after the #. Raises HangwordsError unless all of it is sound."""
    if len(text) > MAX_LINK:
        raise _damaged()
    version, _, rest = unquote(text).rstrip(_END_OF_SENTENCE).partition("/")
    kind, _, content = rest.partition("/")
    readers: dict[tuple[str, str], Callable[[str], Link]] = {
        ("3", "assignment"): unpacked,
        ("2", "assignment"): unpacked,
        ("1", "lesson"): _read_lesson,
        ("2", "daily"): _read_daily,
        ("1", "daily"): _read_first_daily,
        ("1", "code"): _read_challenge,
    }
    if (version, kind) in readers:
        try:
            return readers[version, kind](content)
        except ValueError as error:
            raise _damaged() from error
    if version.isdecimal() and version != "1" and content:
        raise HangwordsError(
            tr(
                "This link was made by a newer version of Hangwords. Connect to the internet, "
                "and open it again."
            )
        )
    raise _damaged()


def _decode(text: str, kind: type[T]) -> T:
    padding = "=" * (-len(text) % 4)
    unpacker = zlib.decompressobj()
    try:
        compressed = base64.b64decode(text + padding, _LAST_DIGITS, validate=True)
        data = unpacker.decompress(compressed, MAX_UNPACKED)
        if not unpacker.eof:
            raise ValueError("It is cut off, or unpacks to more than the limit.")
        return msgspec.json.decode(data, type=kind)
    except (RecursionError, zlib.error) as error:
        raise ValueError(error) from error


def _read_lesson(content: str) -> Assignment:
    """Such a link has no id. Its content gives one, which is the same for all its pupils."""
    link = _decode(content, _LessonLink)
    assignment = Assignment(
        id=sha256(msgspec.json.encode(link)).hexdigest()[:_DIGEST_LENGTH],
        title=safe_label(link.words.name, MAX_LABEL) or "words",
        class_name="",
        date_set="",
        words=link.words,
        direction=link.direction,
        size=link.size,
        order=link.order,
        accents=link.accents,
    )
    return _with_words(assignment)


def _with_words(assignment: Assignment) -> Assignment:
    if not entries_of(assignment):
        raise ValueError("It has no word that can be asked.")
    return assignment


def _read_first_daily(content: str) -> Link:
    link = _read_daily(content)
    return link._replace(
        has_changed=link.word_list in _DEALT_ANEW and link.day is not None,
        was_replaced=_earlier_puzzle(link) is not None,
    )


def _earlier_puzzle(link: DailyLink) -> Match | None:
    """What Hangwords 1 had on the link's day, if that puzzle was replaced and is kept."""
    if link.word_list or link.day is None:
        return None
    return GAMES[link.game].rules.replaced_daily(puzzle_number(link.day))


def _read_daily(content: str) -> DailyLink:
    series, _, day = content.rpartition("/")
    game, _, word_list = series.partition("/")
    if game not in DAILY_GAMES:
        raise ValueError("That game has no daily puzzle.")
    # Only a built-in list has a daily puzzle, so no other name gets through.
    if GAMES[game].daily_list(Settings(words=(word_list,))) != word_list:
        raise ValueError("That list has no daily puzzle.")
    return DailyLink(game, word_list, None if day == _TODAY else date.fromisoformat(day))


def _read_challenge(content: str) -> Link:
    read_code(content)
    return ChallengeLink(content)


def _damaged() -> HangwordsError:
    return HangwordsError(
        tr("This link is damaged or cut off. Copy all of it, or ask for it to be sent again.")
    )
