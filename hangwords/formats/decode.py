"""Read a text file however it was saved."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path

from hangwords.core.errors import HangwordsError
from hangwords.core.wording import tr

MEGABYTE = 1024 * 1024
_LINE_ENDS = ("\r\r\n", "\r\n", "\r", "\x85", "\u2028", "\u2029")


@dataclass(frozen=True)
class Encoding:
    name: str
    is_guess: bool = False  # No detector is sure of a short text that is not Unicode.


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
    name = encoding or next(iter(_detect(data)))
    if name is None:
        raise HangwordsError(
            tr(
                "{path} is a binary file or a document (Word, PDF). Save it as plain text or CSV. "
                "If it is text, name its encoding with --encoding.",
                path=path,
            )
        )
    try:
        text = data.decode(name)
    except LookupError:
        raise HangwordsError(
            f"There is no such encoding as '{name}'. Try --encoding utf-8 or cp1252."
        ) from None
    except UnicodeError:
        raise HangwordsError(f"{path} is not {name} text. Name another with --encoding.") from None
    is_guess = not (encoding or name.startswith("utf") or text.isascii())
    # The detector names a code page for plain ASCII too.
    _watched.get([]).append(
        Encoding(name if is_guess or encoding or "utf" in name else "utf-8", is_guess)
    )
    for line_end in _LINE_ENDS:
        text = text.replace(line_end, "\n")
    return text.replace("\ufeff", "")


def likely_encodings(path: Path) -> dict[str, str]:
    """The detector's candidates, best first, each with a sample that differs from the others."""
    data = read_bytes(path)
    line = re.search(rb"[^\n\r]{0,20}[\x80-\xff][^\n\r]{0,30}|\Z", data)
    by_sample: dict[str, str] = {}
    for name in [*filter(None, _detect(data)), "utf-8"]:
        with suppress(UnicodeError):
            data.decode(name)
            by_sample.setdefault((line[0] if line else b"").decode(name, "ignore"), name)
    return {name: sample for sample, name in by_sample.items()}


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
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        max_bytes=len(data) + 1,  # The first accent may come late.
        prefer_superset=True,
        compat_names=False,
    )
    return [candidate["encoding"] for candidate in ranked]


def _unreadable(path: Path, error: OSError) -> HangwordsError:
    return HangwordsError(
        tr(
            "Cannot read {path}: {why}. Check the path and its rights.",
            path=path,
            why=error.strerror,
        )
    )
