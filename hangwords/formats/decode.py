"""Read a text file, whatever encoding and line ends it was saved with."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from hangwords.errors import HangwordsError
from hangwords.language.translation import tr

MEGABYTE = 1024 * 1024
_LINE_ENDS = ("\r\r\n", "\r\n", "\r", "\x85", "\u2028", "\u2029")  # The longest come first.
_BYTE_ORDER_MARK = "\ufeff"
_END_OF_FILE = "\x1a"  # Ctrl-Z, with which DOS programs close a file.
# Excel saves plain CSV in these, on Windows and on a Mac. The detector may miss both in a short
# list.
_EXCEL_ENCODINGS = ("cp1252", "mac-roman")
_MOST_SUGGESTED = 2  # Other encodings, in a message on the command line.
# A byte that is not ASCII, with up to 20 bytes of its line before it and 30 after.
_AROUND_AN_ACCENT = rb"[^\n\r]{0,20}[\x80-\xff][^\n\r]{0,30}"


@dataclass(frozen=True)
class Encoding:
    """The encoding in which a file was read."""

    name: str
    is_guess: bool = False  # No detector is sure of a short text that is not Unicode.
    # For a guess: the next of the likely encodings that give other letters.
    alternatives: tuple[str, ...] = ()


class WrongEncodingError(HangwordsError):
    """The file may well be text, in an encoding that a person can choose."""


# Inside `record_encodings`, this is the list to which `read_text` adds.
_encoding_log: ContextVar[list[Encoding] | None] = ContextVar("encodings", default=None)


@contextmanager
def record_encodings() -> Iterator[list[Encoding]]:
    """Collect the encoding of each file that `read_text` reads inside the `with` block.

    A plugin's reader calls `read_text` itself, and that returns only the text. This is how the
    caller of the plugin learns that an encoding was guessed, so that it can tell the player.
    """
    encodings: list[Encoding] = []
    token = _encoding_log.set(encodings)
    try:
        yield encodings
    finally:
        _encoding_log.reset(token)


def read_text(path: str | Path, encoding: str | None = None) -> str:
    """A file's text, with `\\n` line ends. Without an `encoding`, it is detected.

    Raises HangwordsError if the file cannot be read, or is not such text.
    """
    data = read_bytes(Path(path))
    if encoding:
        text = _decode_as_told(path, data, encoding)
        encoding_used = Encoding(encoding)
    else:
        text, encoding_used = _decode_by_detection(path, data)

    log = _encoding_log.get()
    if log is not None:
        log.append(encoding_used)

    for line_end in _LINE_ENDS:
        text = text.replace(line_end, "\n")
    return text.replace(_BYTE_ORDER_MARK, "").removesuffix(_END_OF_FILE)


def likely_encodings(path: Path) -> dict[str, str]:
    """Encodings for the person to choose from, each with a piece of the file as it reads it."""
    data = read_bytes(path)
    return _candidates(data, _detected_encodings(data))


def read_bytes(path: Path) -> bytes:
    """A file's bytes. Raises HangwordsError if the file cannot be read."""
    try:
        return path.read_bytes()
    except OSError as error:
        raise _unreadable(path, error) from error


def stamp_of(file: Path) -> tuple[int, int, int] | None:
    """A value that changes whenever the file is edited. It is None if there is no such file."""
    try:
        status = file.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size


def check_size(path: Path, limit: int) -> None:
    """Refuse what is missing, not an ordinary file, or larger than `limit` bytes."""
    try:
        size = path.stat().st_size
    except OSError as error:
        raise _unreadable(path, error) from error
    if not path.is_file():
        raise HangwordsError(
            tr(
                "{path} is not an ordinary file. It may be a folder. Choose a file.",
                path=path,
            )
        )
    if size > limit:
        raise HangwordsError(
            tr(
                "{path} is too large: the limit is {size} MB. Use a smaller file.",
                path=path,
                size=limit // MEGABYTE,
            )
        )


def _decode_as_told(path: str | Path, data: bytes, encoding: str) -> str:
    """The text in an encoding that the person or the file has named."""
    try:
        return data.decode(encoding)
    except LookupError:
        raise _unknown_encoding(encoding) from None
    except UnicodeError:
        raise WrongEncodingError(
            f"{path} is not {encoding} text. "
            "Use --encoding to name the encoding in which the file was saved."
        ) from None


def _decode_by_detection(path: str | Path, data: bytes) -> tuple[str, Encoding]:
    """The text in the encoding that the detector finds likeliest, and that encoding."""
    detected = _detected_encodings(data)
    name = detected[0]
    if name is None:
        if b"\0" in data:
            raise _not_text(path, data)
        name = "utf-8"  # The detector takes a list that begins with `GIF89a` for a picture.
    try:
        text = data.decode(name)
    except LookupError:
        raise _unknown_encoding(name) from None
    except UnicodeError:
        raise _not_text(path, data) from None

    if name.startswith("utf"):
        return text, Encoding(name)
    if text.isascii():  # The detector names a code page for plain ASCII too.
        return text, Encoding("utf-8")
    others = (other for other in _candidates(data, detected) if _decoded(data, other) != text)
    return text, Encoding(name, is_guess=True, alternatives=tuple(islice(others, _MOST_SUGGESTED)))


def _detected_encodings(data: bytes) -> list[str | None]:
    """The detector's candidates, from the best. None stands for a file that is not text."""
    import chardet  # noqa: PLC0415 (slow, and not always needed)

    ranked = chardet.detect_all(
        data,
        ignore_threshold=True,
        encoding_era=chardet.EncodingEra.MODERN_WEB | chardet.EncodingEra.LEGACY_MAC,
        max_bytes=len(data) + 1,  # The first accent may come late.
        prefer_superset=True,
        compat_names=False,
    )
    return [candidate["encoding"] for candidate in ranked]


def _decoded(data: bytes, encoding: str) -> str | None:
    """The data as text, or None if it is not valid in this encoding."""
    try:
        return data.decode(encoding)
    except UnicodeError:
        return None


def _candidates(data: bytes, detected: list[str | None]) -> dict[str, str]:
    """The encodings that can read the data, from the likeliest, each with a piece of its text.

    The detector's best comes first, then Excel's, and then each other that shows a new piece.
    """
    match = re.search(_AROUND_AN_ACCENT, data)
    piece = match[0] if match else b""
    best, *runners_up = detected
    samples: dict[str, str] = {}
    for name in filter(None, [best, *_EXCEL_ENCODINGS, *runners_up, "utf-8"]):
        sample = piece.decode(name, "ignore")
        is_worth_showing = name in _EXCEL_ENCODINGS or sample not in samples.values()
        if is_worth_showing and _decoded(data, name) is not None:
            samples[name] = sample
    return samples


def _unknown_encoding(name: str) -> HangwordsError:
    return HangwordsError(f"There is no such encoding as '{name}'. Try --encoding utf-8 or cp1252.")


def _not_text(path: str | Path, data: bytes) -> HangwordsError:
    """The error for a file that looks binary. Without a zero byte, it may yet be text."""
    message = tr(
        "{path} does not look like a text file. It may be a Word or PDF document. Save it as "
        "plain text or CSV.",
        path=path,
    )
    if b"\0" in data:
        return HangwordsError(message)
    suggestion, *_ = _candidates(data, detected=[None])  # Mac Roman reads any bytes.
    option = f"--encoding {suggestion}"
    return WrongEncodingError(
        f"{message} {tr('If it really is text, add {option} to your command.', option=option)}"
    )


def _unreadable(path: Path, error: OSError) -> HangwordsError:
    return HangwordsError(
        tr(
            "Cannot read {path}: {why}. Check that the file is there and that you are allowed to "
            "open it.",
            path=path,
            why=error.strerror,
        )
    )
