"""Read a text file however it was saved."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path

from hangwords.core.errors import HangwordsError
from hangwords.core.wording import tr

MEGABYTE = 1024 * 1024
_LINE_ENDS = ("\r\r\n", "\r\n", "\r", "\x85", "\u2028", "\u2029")
_END_OF_FILE = "\x1a"  # Ctrl-Z, with which DOS programs close a file.
# Excel's plain CSV, on Windows and on a Mac. The detector may miss both in a short list.
_EXCEL_ENCODINGS = ("cp1252", "mac-roman")


@dataclass(frozen=True)
class Encoding:
    name: str
    is_guess: bool = False  # No detector is sure of a short text that is not Unicode.
    instead: tuple[str, ...] = ()  # For a guess: others that read the file, with other letters.


class WrongEncodingError(HangwordsError):
    """The file may well be text, in an encoding that a person can choose."""


_watched: ContextVar[list[Encoding]] = ContextVar("encodings")


@contextmanager
def encodings_taken() -> Iterator[list[Encoding]]:
    """What `read_text` takes meanwhile, so that the player hears of it whichever plugin reads."""
    token = _watched.set([])
    try:
        yield _watched.get()
    finally:
        _watched.reset(token)


def read_text(path: str | Path, encoding: str | None = None) -> str:
    """A file's text, with `\\n` line ends. Without an `encoding`, it is detected.

    Raises HangwordsError if the file cannot be read, or is not such text.
    """
    data = read_bytes(Path(path))
    name = encoding or _detect(data)[0]
    if name is None and b"\0" in data:
        raise _not_text(path, data)
    name = name or "utf-8"  # The detector names none for a list that begins like a binary: BMW.
    try:
        text = data.decode(name)
    except LookupError:
        raise HangwordsError(
            f"There is no such encoding as '{name}'. Try --encoding utf-8 or cp1252."
        ) from None
    except UnicodeError:
        if encoding:
            message = f"{path} is not {name} text. Name another with --encoding."
            raise WrongEncodingError(message) from None
        raise _not_text(path, data) from None
    if encoding or name.startswith("utf"):
        taken = Encoding(name)
    elif text.isascii():  # The detector names a code page for plain ASCII too.
        taken = Encoding("utf-8")
    else:
        taken = Encoding(name, is_guess=True, instead=_other_encodings(data, text))
    _watched.get([]).append(taken)
    for line_end in _LINE_ENDS:
        text = text.replace(line_end, "\n")
    return text.replace("\ufeff", "").removesuffix(_END_OF_FILE)


def likely_encodings(path: Path) -> dict[str, str]:
    """The detector's candidates that differ, best first, and then Excel's. Each has a sample."""
    data = read_bytes(path)
    line = re.search(rb"[^\n\r]{0,20}[\x80-\xff][^\n\r]{0,30}", data)
    accented = line[0] if line else b""
    samples: dict[str, str] = {}
    for name in [*filter(None, _detect(data)), "utf-8"]:
        sample = accented.decode(name, "ignore")
        if _decoded(data, name) is not None and sample not in samples.values():
            samples[name] = sample
    for name in _EXCEL_ENCODINGS:
        samples[name] = accented.decode(name, "replace")
    return samples


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise _unreadable(path, error) from error


def check_size(path: Path, limit: int) -> None:
    """Refuse what is missing, not an ordinary file, or larger than `limit` bytes."""
    try:
        size = path.stat().st_size
    except OSError as error:
        raise _unreadable(path, error) from error
    if not path.is_file():
        raise HangwordsError(
            tr("{path} is not an ordinary file. Give the path of a saved file.", path=path)
        )
    if size > limit:
        raise HangwordsError(
            tr(
                "{path} is too large: the limit is {size} MB. Use a smaller file.",
                path=path,
                size=limit // MEGABYTE,
            )
        )


def _detect(data: bytes) -> list[str | None]:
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
    try:
        return data.decode(encoding)
    except UnicodeError:
        return None


def _other_encodings(data: bytes, text: str | None) -> tuple[str, ...]:
    """Encodings in which the data is a text other than this one."""
    others = tuple(name for name in _EXCEL_ENCODINGS if _decoded(data, name) not in (None, text))
    return others or ("cp850",)  # DOS's, which has a letter for every byte.


def _not_text(path: str | Path, data: bytes) -> HangwordsError:
    message = tr(
        "{path} is a binary file or a document (Word, PDF). Save it as plain text or CSV.",
        path=path,
    )
    if b"\0" in data:
        return HangwordsError(message)
    option = f"--encoding {_other_encodings(data, None)[0]}"
    return WrongEncodingError(f"{message} {tr('If it is text, try {option}.', option=option)}")


def _unreadable(path: Path, error: OSError) -> HangwordsError:
    return HangwordsError(
        tr(
            "Cannot read {path}: {why}. Check the path and its rights.",
            path=path,
            why=error.strerror,
        )
    )
