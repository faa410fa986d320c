"""Turn what the page passes on into the events that screens know."""

from collections import deque
from collections.abc import Iterator

from hangwords.language.characters import tiles
from hangwords.ui.events import Click, Event, Key
from hangwords.ui.terminal.key_reader import KeyReader, key_for


def events_in(data: str) -> Iterator[Event | Click]:
    """xterm.js sends what a terminal would, but never splits a key. So no byte is waited for."""
    waiting = deque(data.encode("utf-8", "replace"))

    def next_byte(_wait: int) -> int | None:
        return waiting.popleft() if waiting else None

    reader = KeyReader(next_byte, next_byte, "utf-8")
    while (event := reader.read(wait=0)) is not None:
        yield event


def keys_that_change(old: str, new: str) -> list[Event]:
    """The keys that turn one text into another.

    A phone's keyboard reports no keys. It only rewrites its field, often a whole word at once.
    """
    kept = tiles(old)
    erasures: list[Event] = []
    while not new.startswith("".join(kept)):
        kept.pop()
        erasures.append(Key.BACKSPACE)
    added = new.removeprefix("".join(kept))
    return [*erasures, *(key_for(char) for char in added)]
