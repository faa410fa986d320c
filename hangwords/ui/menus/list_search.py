"""Group and search the items of the Word Lists menu."""

from collections.abc import Sequence

from hangwords.ui.screens.menu import Item
from hangwords.words.languages import plain_name


def in_groups(items: Sequence[Item]) -> list[list[Item]]:
    """The items of each group together. The groups keep the order in which they first come."""
    groups: dict[str, list[Item]] = {}
    for item in items:
        groups.setdefault(item.group, []).append(item)
    return list(groups.values())


def matches(search: str, items: Sequence[Item]) -> list[Item]:
    """The items that mention every word of the search, in their groups.

    A group comes first if its heading starts with every word: "es" puts Estonian before Chinese.
    """
    words = plain_name(search).split()
    first: list[Item] = []
    others: list[Item] = []
    for group in in_groups(items):
        matching = [item for item in group if _mentions_all(item, words)]
        heading = plain_name(group[0].group)
        if all(heading.startswith(word) for word in words):
            first += matching
        else:
            others += matching
    return first + others


def _mentions_all(item: Item, words: Sequence[str]) -> bool:
    text = plain_name(f"{item.label} {item.value} {item.group}")
    return all(word in text for word in words)
