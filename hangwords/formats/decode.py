"""Read a text file however it was saved."""

import codecs
import re
from pathlib import Path
from typing import NamedTuple

from hangwords.core.errors import HangwordsError
from hangwords.formats.code_pages import guess_code_page

MEGABYTE = 1024 * 1024
ESCAPE_CODE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\))")

# UTF-32 first: its little-endian mark begins with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_NOT_TEXT = (b"PK\x03\x04", b"%PDF-", b"\xd0\xcf\x11\xe0", b"\x89PNG", b"\x1f\x8b", b"{\\rtf")
_LINE_ENDS = ("\r\r\n", "\r\n", "\r", "\x85", "\u2028", "\u2029")


class Decoded(NamedTuple):
    text: str
    encoding: str
    doubt: str | None = None


def check_size(path: Path, limit: int) -> None:
    """Refuse what is missing, not an ordinary file, or larger than `limit` bytes."""
    try:
        size = path.stat().st_size
    except OSError as error:
        raise _unreadable(path, error) from error
    if not path.is_file():
        raise HangwordsError(f"{path} is not an ordinary file. Give the path of a saved file.")
    if size > limit:
        raise HangwordsError(
            f"{path} is too large: the limit is {limit // MEGABYTE} MB. Use a smaller file."
        )


def read_text(path: Path, encoding: str | None = None, language: str | None = None) -> Decoded:
    """The file's text with `\\n` line ends. Only a language's code pages are tried if given."""
    try:
        data = path.read_bytes()
    except OSError as error:
        raise _unreadable(path, error) from error
    try:
        return decode(data, encoding, language)
    except HangwordsError as error:
        raise HangwordsError(f"{path} {error}") from error


def decode(data: bytes, encoding: str | None = None, language: str | None = None) -> Decoded:
    if data.startswith(_NOT_TEXT):
        raise _binary()
    decoded = _as_told(data, encoding) if encoding else _detect(data, language)
    controls = len(re.findall(r"[\x00-\x08\x0e-\x19\x1c-\x1f]", decoded.text[:4096]))
    if controls > max(2, len(decoded.text[:4096]) / 20):
        raise _binary()
    return decoded._replace(text=_normalise(decoded.text))


def _as_told(data: bytes, encoding: str) -> Decoded:
    try:
        return Decoded(data.decode(encoding), encoding)
    except LookupError:
        raise HangwordsError(
            f"cannot be read as '{encoding}': there is no such encoding. "
            "Try --encoding utf-8 or cp1252."
        ) from None
    except UnicodeError:
        raise HangwordsError(
            f"is not {encoding} text. Leave out --encoding, or name another."
        ) from None


def _detect(data: bytes, language: str | None) -> Decoded:
    if wide := _wide_encoding(data):
        return Decoded(data.decode(wide, "replace"), wide)
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return Decoded(data.decode("utf-8"), "utf-8")
    except UnicodeDecodeError:
        lines = data.splitlines()
    # A file edited in two programs has lines of both kinds, so judge each by itself.
    as_utf8 = [line.decode("utf-8", "replace") for line in lines]
    legacy = {number: lines[number] for number, text in enumerate(as_utf8) if "\ufffd" in text}
    page, rival = guess_code_page(list(legacy.values()), language)
    mixed = any(not text.isascii() and "\ufffd" not in text for text in as_utf8)
    for number, line in legacy.items():
        as_utf8[number] = line.decode(page, "replace")
    doubt = f"Read as {page}; if letters look wrong, try --encoding {rival}." if rival else None
    return Decoded("\n".join(as_utf8), f"{page} and utf-8" if mixed else page, doubt)


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in its high bytes: nearly all are small, and few others are.
    even, odd = (sum(byte < 9 for byte in data[start:4096:2]) for start in (0, 1))
    if max(even, odd) > max(1, len(data[:4096]) / 3) and min(even, odd) < max(even, odd) / 8:
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _normalise(text: str) -> str:
    for line_end in _LINE_ENDS:
        text = text.replace(line_end, "\n")
    text = text.replace("\ufeff", "").replace("\xa0", " ").rstrip("\x1a")
    if "```" in text:  # The fence around a list that was copied from a web page.
        text = re.sub(r"(?m)^```\w* *$", "", text)
    return ESCAPE_CODE.sub("", text)


def _binary() -> HangwordsError:
    return HangwordsError(
        "is a binary file or a document (Word, RTF, PDF). Save it as plain text or CSV."
    )


def _unreadable(path: Path, error: OSError) -> HangwordsError:
    return HangwordsError(f"Cannot read {path}: {error.strerror}. Check the path and its rights.")
