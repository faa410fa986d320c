"""Challenge codes: a game's setup as a short text that survives being read aloud or retyped.

A code is its version, then one large number, then five check symbols. All are written in
Crockford's base 32, which has no I, L, O or U.

The large number holds the game's fields, joined by line breaks, with one digit for each character.
Its base is just large enough for the characters in use, so a letter costs about one symbol. The
common characters are the lowest digits. If there are others, such as Greek letters, the range of
Unicode that covers them all follows as the next digits, and the number says which range that is.
"""

import unicodedata
from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple

from hangwords.errors import HangwordsError
from hangwords.games import GAMES
from hangwords.games.match import Match
from hangwords.language.translation import tr
from hangwords.words.library import Library

# They are read alike. A higher one makes an older Hangwords ask for an update, where it would
# otherwise blame a typing mistake for the fields that it does not know.
_VERSIONS = ("1", "2")
_SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")  # Whoever types O means 0, and I or L means 1.
_CHECK_SYMBOLS = 5
_LONGEST_CODE = 6_000  # Symbols. A longer one would take too long to turn into a number.
_SEPARATOR = "\n"
_COMMON = "abcdefghijklmnopqrstuvwxyz0123456789 -" + _SEPARATOR
_UNICODE_SIZE = 0x110000


class _Digits(NamedTuple):
    """The characters of one code: the common ones, and then a range of rare ones."""

    first_rare: int = 0  # As a Unicode code point.
    rare_count: int = 0

    @classmethod
    def needed_for(cls, text: str) -> "_Digits":
        rare = [ord(char) for char in text if char not in _COMMON]
        return cls(min(rare), max(rare) - min(rare) + 1) if rare else cls()

    @property
    def base(self) -> int:
        return len(_COMMON) + self.rare_count

    def digit_of(self, char: str) -> int:
        if char in _COMMON:
            return _COMMON.index(char)
        return len(_COMMON) + ord(char) - self.first_rare

    def char_of(self, digit: int) -> str:
        if digit < len(_COMMON):
            return _COMMON[digit]
        return chr(self.first_rare + digit - len(_COMMON))


def code_of(match: Match) -> str | None:
    """A code that deals this game again, or None if this kind of game has no codes."""
    if not match.code_letter:
        return None
    return write_code([match.code_letter, *match.pack()], match.code_version)


def match_from_code(code: str, library: Library) -> Match:
    letter, *fields = read_code(code)
    games = {
        game.rules.code_letter: game.rules for game in GAMES.values() if game.rules.code_letter
    }
    if letter not in games:
        raise HangwordsError(
            tr(
                "That challenge code is for a game that your version of Hangwords does not have. "
                "Update Hangwords to play it."
            )
        )
    try:
        return games[letter].unpack(fields, library)
    except ValueError as error:
        raise _mistyped() from error


def write_code(fields: Sequence[str], version: int = 1) -> str:
    body = str(version) + _in_symbols(_text_as_number(_SEPARATOR.join(fields)))
    return body + _checksum(body)


def read_code(typed: str) -> list[str]:
    """The fields of a code. Capitals, spaces and punctuation around or inside it do not matter."""
    code = "".join(char for char in unicodedata.normalize("NFKC", typed) if char.isalnum())
    code = code.upper().translate(_LOOKALIKES)
    body, check = code[:-_CHECK_SYMBOLS], code[-_CHECK_SYMBOLS:]
    has_only_symbols = set(code) <= set(_SYMBOLS)
    if not (0 < len(body) < _LONGEST_CODE and has_only_symbols and check == _checksum(body)):
        raise _mistyped()
    if body[0] not in _VERSIONS:
        raise HangwordsError(
            tr(
                "That challenge code was made by a newer version of Hangwords. Update Hangwords "
                "to play it."
            )
        )
    number = _from_symbols(body[1:])
    return _number_as_text(number).split(_SEPARATOR)


def _text_as_number(text: str) -> int:
    digits = _Digits.needed_for(text)
    number = 1  # Without a leading 1, an "a" (the digit 0) at the start would be lost.
    for char in text:
        number = number * digits.base + digits.digit_of(char)
    # The reader needs the range of rare characters first, so it goes at the low end. The lowest
    # bit of all says whether there is such a range.
    if not digits.rare_count:
        return number * 2
    number = number * _UNICODE_SIZE + digits.first_rare
    number = number * _UNICODE_SIZE + digits.rare_count
    return number * 2 + 1


def _number_as_text(number: int) -> str:
    """Undo `_text_as_number`, step by step from its end."""
    number, has_rare = divmod(number, 2)
    digits = _Digits()
    if has_rare:
        number, rare_count = divmod(number, _UNICODE_SIZE)
        number, first_rare = divmod(number, _UNICODE_SIZE)
        if first_rare + rare_count > _UNICODE_SIZE:
            raise _mistyped()
        digits = _Digits(first_rare, rare_count)
    text = ""
    while number > 1:  # What is left at the end is the leading 1.
        number, digit = divmod(number, digits.base)
        text = digits.char_of(digit) + text
    return text


def _in_symbols(number: int) -> str:
    symbols = ""
    while number:
        number, digit = divmod(number, len(_SYMBOLS))
        symbols = _SYMBOLS[digit] + symbols
    return symbols


def _from_symbols(symbols: str) -> int:
    number = 0
    for symbol in symbols:
        number = number * len(_SYMBOLS) + _SYMBOLS.index(symbol)
    return number


def _checksum(body: str) -> str:
    digest = sha256(body.encode()).digest()
    return "".join(_SYMBOLS[byte % len(_SYMBOLS)] for byte in digest[:_CHECK_SYMBOLS])


def _mistyped() -> HangwordsError:
    return HangwordsError(tr("That is not a valid challenge code. Check it for a typing mistake."))
