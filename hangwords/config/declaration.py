"""The parts that a setting is declared with. The declarations themselves are in settings.py."""

from dataclasses import field
from typing import Generic, NamedTuple, TypeVar

from hangwords.config.kinds import Kind

T = TypeVar("T")


class MenuRow(NamedTuple):
    """How a setting appears in the Settings menu."""

    key: str  # The key that picks the row. Rows stand in the order of their keys.
    label: str
    explanation: str


class Declaration(Generic[T]):
    """What `setting` was told about one setting, apart from its default."""

    def __init__(self, place: str | None, kind: Kind[T], menu: MenuRow | None) -> None:
        self.place = place
        self.kind = kind
        self.menu = menu


def setting(*, place: str | None, default: T, kind: Kind[T], menu: MenuRow | None = None) -> T:
    """Return a dataclass field that has this default, and a Declaration in its metadata.

    `place` is the setting's key in config.yaml, such as "theme", or its section and key, such as
    "lesson.size". It is None for a setting that the file cannot hold.
    """
    metadata = {"declaration": Declaration(place, kind, menu)}
    # A factory, because dataclasses refuse a dict as a plain default.
    return field(default_factory=lambda: default, metadata=metadata)
