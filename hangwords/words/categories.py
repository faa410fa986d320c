"""Categories inside categories, which are written as Anki writes its decks: `Spanish::Food`."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

_JOINT = "::"
_DEEPEST = 10  # Any further joints are part of the innermost name.

_Path = tuple[str, ...]  # The names from the outermost category to the innermost.


class Category(NamedTuple):
    name: str  # As it is shown.
    parents: tuple[str, ...] = ()  # The names of the categories around it, from the outermost.
    other_names: tuple[str, ...] = ()  # The player may ask for it by these too.


def inside(parent: str | None, name: str | None) -> str | None:
    """The category `name` inside `parent`. Either may be missing."""
    return _JOINT.join(part for part in (parent, name) if part) or None


def innermost(name: str) -> str:
    """`Spanish::Food` gives `Food`."""
    return name.rpartition(_JOINT)[-1]


def categories_for(written: Iterable[str]) -> dict[str, Category]:
    """What each category is, by the way in which it is written.

    `Spanish::Food` is shown as `Food`, unless the list has a `French::Food` too. Names that differ
    only in case are one category, which is spelt as it first was.
    """
    paths = {text: _path_of(text) for text in written}
    first_spellings: dict[_Path, _Path] = {}
    for path in paths.values():
        for start in _starts_of(path):
            first_spellings.setdefault(_lower(start), start)
    endings: Counter[_Path] = Counter()
    for path in first_spellings:
        endings.update(path[place:] for place in range(len(path)))

    def name_of(path: _Path) -> str:
        """The shortest ending that no other category has."""
        path = first_spellings[_lower(path)]
        for place in reversed(range(1, len(path))):
            if endings[_lower(path[place:])] == 1:
                return _JOINT.join(path[place:])
        return _JOINT.join(path)

    categories = {}
    for text, path in paths.items():
        if path:
            *parents, name = [name_of(start) for start in _starts_of(path)]
            whole_names = [_JOINT.join(start) for start in _starts_of(path)]
            categories[text] = Category(name, tuple(parents), (*whole_names, path[-1]))
    return categories


def _path_of(text: str) -> _Path:
    parts = [part.strip() for part in text.split(_JOINT, _DEEPEST)]
    return tuple(part for part in parts if part)


def _starts_of(path: _Path) -> list[_Path]:
    """The path of each category around this one, and then its own."""
    return [path[:end] for end in range(1, len(path) + 1)]


def _lower(path: _Path) -> _Path:
    return tuple(part.lower() for part in path)
