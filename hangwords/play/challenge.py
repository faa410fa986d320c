"""Challenge codes: a game's setup as a short text that survives being read aloud or retyped.

Format 1 is `1`, a number, and five check symbols, all in Crockford's base 32. The number spells
the fields in a base just large enough for their characters, so a letter costs about one symbol.
"""

import unicodedata
from collections.abc import Sequence
from hashlib import sha256
from typing import Any

from hangwords.core.errors import HangwordsError
from hangwords.core.wording import tr
from hangwords.games import GAMES
from hangwords.games.match import Match

_VERSION = "1"
_SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_CHECK = 5
_LONGEST = 6_000
_SEPARATOR = "\n"
_COMMON = "abcdefghijklmnopqrstuvwxyz0123456789 -" + _SEPARATOR
_UNICODE = 0x110000


def code_of(match: Match[Any]) -> str | None:
    """A code that deals this game again. A long game has none."""
    return write_code([match.code_letter, *match.pack()]) if match.code_letter else None


def match_from_code(code: str) -> Match[Any]:
    letter, *fields = read_code(code)
    game = next((game for game in GAMES.values() if letter and game.code_letter == letter), None)
    if game is None:
        raise HangwordsError(tr("That challenge code is for a game that needs a newer Hangwords."))
    try:
        return game(game.unpack(fields))
    except ValueError as error:
        raise mistyped() from error


def write_code(fields: Sequence[str]) -> str:
    text = _SEPARATOR.join(fields)
    rare = [ord(char) for char in text if char not in _COMMON]
    first, span = (min(rare), max(rare) - min(rare) + 1) if rare else (0, 0)
    number = 1  # A leading 1 keeps leading zeros.
    for char in text:
        digit = _COMMON.index(char) if char in _COMMON else len(_COMMON) + ord(char) - first
        number = number * (len(_COMMON) + span) + digit
    number = ((number * _UNICODE + first) * _UNICODE + span) * 2 + 1 if rare else number * 2
    body = _VERSION + _spell(number)
    return body + _checksum(body)


def read_code(code: str) -> list[str]:
    """The fields of a code, in any case and with whatever punctuation it was pasted with."""
    code = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", code))).upper()
    code = code.translate(_LOOKALIKES)
    body, check = code[:-_CHECK], code[-_CHECK:]
    if not (0 < len(body) < _LONGEST and set(code) <= set(_SYMBOLS) and check == _checksum(body)):
        raise mistyped()
    if body[0] != _VERSION:
        raise HangwordsError(
            tr("That challenge code is from a newer Hangwords. Upgrade to play it.")
        )
    number = 0
    for symbol in body[1:]:
        number = number * len(_SYMBOLS) + _SYMBOLS.index(symbol)
    number, has_rare = divmod(number, 2)
    first = span = 0
    if has_rare:
        number, span = divmod(number, _UNICODE)
        number, first = divmod(number, _UNICODE)
    if first + span > _UNICODE:
        raise mistyped()
    text = ""
    while number > 1:
        number, digit = divmod(number, len(_COMMON) + span)
        text = (
            _COMMON[digit] if digit < len(_COMMON) else chr(first + digit - len(_COMMON))
        ) + text
    return text.split(_SEPARATOR)


def mistyped() -> HangwordsError:
    return HangwordsError(tr("That is not a valid challenge code. Check it for a typing mistake."))


def _spell(number: int) -> str:
    symbols = ""
    while number:
        number, digit = divmod(number, len(_SYMBOLS))
        symbols = _SYMBOLS[digit] + symbols
    return symbols


def _checksum(body: str) -> str:
    digest = sha256(body.encode()).digest()
    return "".join(_SYMBOLS[byte % len(_SYMBOLS)] for byte in digest[:_CHECK])
