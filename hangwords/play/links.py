"""What a link to the browser version holds after its #. That part is never sent to the server.

    1/lesson/DATA                  a word list and the settings of its lesson
    1/daily/thread/2026-12-30      that day's puzzle, or with `today` the reader's own day's
    1/daily/classic/french/today   the puzzle that a built-in list has of its own
    1/code/CODE                    a challenge code

The 1 is the version of this format. DATA is JSON, packed by zlib, in base 64. No link that has
lost its end is another good link: zlib and a code have checksums, and a daily ends with its date.
"""

import base64
import zlib
from datetime import date
from typing import NamedTuple
from urllib.parse import unquote

import msgspec

from hangwords.config.settings import DECLARATIONS, Choices, Settings
from hangwords.core.errors import HangwordsError
from hangwords.core.wording import figure, tr
from hangwords.games import DAILY_GAMES, GAMES
from hangwords.games.items import items_of
from hangwords.play.challenge import read_code
from hangwords.words.clean import clean
from hangwords.words.languages import language_code
from hangwords.words.pool import WordPool
from hangwords.words.providers.linked_list import LinkedList, linked_list_of

VERSION = 1
MAX_LINK = 8_000  # Characters after the #. Mail and chat programs are apt to cut longer ones.
MAX_UNPACKED = 200_000  # Bytes of JSON.
_MAX_WORDS = 5_000  # More never fit, so they are refused without being packed.
_TODAY = "today"
_END_OF_SENTENCE = ".,;:!?)]>\"'"  # Some programs take these for part of a link.
# The last two digits of base 64. Programs turn + into a space, and take _ for emphasis.
_LAST_DIGITS = b"-/"


class LessonLink(msgspec.Struct, frozen=True):
    words: LinkedList
    direction: str
    size: int
    new: int
    order: str
    accents: str

    @property
    def choices(self) -> Choices:
        """The only settings that a link can change."""
        return Choices(
            lesson_direction=self.direction,
            lesson_size=self.size,
            lesson_new=self.new,
            lesson_order=self.order,
            accents=self.accents,
        )


class DailyLink(NamedTuple):
    game: str
    word_list: str  # It is "" for the usual puzzle.
    day: date | None  # None is whichever day it is when the link is opened.


class ChallengeLink(NamedTuple):
    code: str


Link = LessonLink | DailyLink | ChallengeLink


def lesson_link(pool: WordPool, settings: Settings) -> str:
    """The link to a lesson with these words. Raises HangwordsError if they are unfit."""
    if len(pool.texts) > _MAX_WORDS:
        raise _too_long(pool)
    if not items_of(pool, settings.lesson_direction):
        raise HangwordsError(
            tr(
                "This list cannot be asked the other way round, because its clues are missing or "
                "too long to type. Its Direction must be 'type the word'."
            )
        )
    lesson = LessonLink(
        linked_list_of(pool),
        settings.lesson_direction,
        settings.lesson_size,
        settings.lesson_new,
        settings.lesson_order,
        settings.accents,
    )
    data = msgspec.json.encode(lesson)
    packed = base64.b64encode(zlib.compress(data, level=9), _LAST_DIGITS).decode().rstrip("=")
    link = f"{VERSION}/lesson/{packed}"
    if len(link) > MAX_LINK or len(data) > MAX_UNPACKED:
        raise _too_long(pool)
    return link


def daily_link(game: str, word_list: str, day: str) -> str:
    """The link to the puzzle of a day such as "2026-12-30"."""
    series = f"{game}/{word_list}" if word_list else game
    return f"{VERSION}/daily/{series}/{day}"


def challenge_link(code: str) -> str:
    return f"{VERSION}/code/{code}"


def read_link(text: str) -> Link:
    """Read what stands after the #. Raises HangwordsError unless all of it is sound."""
    if len(text) > MAX_LINK:
        raise _damaged()
    version, _, rest = unquote(text).rstrip(_END_OF_SENTENCE).partition("/")
    kind, _, content = rest.partition("/")
    if version.isdecimal() and kind and version != str(VERSION):
        raise HangwordsError(
            tr(
                "This link was made by a newer version of Hangwords. Connect to the internet, "
                "and open it again."
            )
        )
    readers = {"lesson": _read_lesson, "daily": _read_daily, "code": _read_challenge}
    if version != str(VERSION) or kind not in readers:
        raise _damaged()
    try:
        return readers[kind](content)
    except (ValueError, RecursionError, zlib.error) as error:
        raise _damaged() from error


def _read_lesson(content: str) -> Link:
    padding = "=" * (-len(content) % 4)
    packed = base64.b64decode(content + padding, _LAST_DIGITS, validate=True)
    unpacker = zlib.decompressobj()
    data = unpacker.decompress(packed, MAX_UNPACKED)
    if not unpacker.eof:
        raise ValueError("It is cut off, or unpacks to more than the limit.")
    lesson = msgspec.json.decode(data, type=LessonLink)
    for name, value in lesson.choices.values.items():
        DECLARATIONS[name].kind.restore(value)  # It raises for a value that is not allowed.
    words = lesson.words
    cleaned = clean(words.name, words.as_raw(), language_code(words.language or ""))
    if not items_of(WordPool([cleaned], category=None, max_length=None), lesson.direction):
        raise ValueError("It has no word that can be asked.")
    return lesson


def _read_daily(content: str) -> Link:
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


def _too_long(pool: WordPool) -> HangwordsError:
    return HangwordsError(
        tr(
            "This list is too long for a link (words: {count}). In Word Lists, open a shorter "
            "file, or choose one category.",
            count=figure(len(pool.texts)),
        )
    )


def _damaged() -> HangwordsError:
    return HangwordsError(
        tr("This link is damaged or cut off. Copy all of it, or ask for it to be sent again.")
    )
