"""Group and search the items of the Word Lists menu."""

from collections.abc import Mapping, Sequence

from hangwords.language.codes import names_to_search, plain_name
from hangwords.ui.menus.menu import Item


def in_groups(items: Sequence[Item]) -> list[list[Item]]:
    """The items of each group together. The groups keep the order in which they first come."""
    groups: dict[str, list[Item]] = {}
    for item in items:
        groups.setdefault(item.group, []).append(item)
    return list(groups.values())


def matches(search: str, items: Sequence[Item], languages: Mapping[str, str]) -> list[Item]:
    """The items that mention every word of the search, in their groups.

    `languages` has the language code of each group's heading. A word that starts any name of that
    language counts as mentioned: "russisch" finds the Russian lists.

    A group comes first if its heading starts with every word: "es" puts Estonian before Chinese.
    It comes last if it was found only by a name that is not on the screen.
    """
    words = plain_name(search).split()
    first: list[Item] = []
    others: list[Item] = []
    last: list[Item] = []
    for group in in_groups(items):
        heading = group[0].group
        names = names_to_search(languages.get(heading, ""))
        other_words = [word for word in words if not _starts_any(word, names)]
        matching = [item for item in group if _mentions_all(item, other_words)]
        if all(plain_name(heading).startswith(word) for word in words):
            first += matching
        elif any(_mentions_all(item, words) for item in matching):
            others += matching
        else:
            last += matching
    return first + others + last


def _starts_any(word: str, names: Sequence[str]) -> bool:
    """Only the start of a name counts, or "russisch" would find "Belarussisch" too."""
    return any(name.startswith(word) for name in names)


def _mentions_all(item: Item, words: Sequence[str]) -> bool:
    text = plain_name(f"{item.label} {item.value} {item.group}")
    return all(word in text for word in words)
