"""Which words were missed, and how each player did. Only a word's first asking in a game counts."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from hangwords.play.session import encounters_in, sound
from hangwords.storage.store import Askings, Store
from hangwords.words.pool import WordPool


class WordLine(NamedTuple):
    word: str
    clue: str | None
    asked: int
    missed: int
    language: str


class PlayerLine(NamedTuple):
    player: str
    asked: int
    known: int


def askings(
    store: Store,
    player: str | None = None,
    since: date | None = None,
    among: WordPool | None = None,
) -> list[Askings]:
    if older := store.untallied():
        store.tally([(record, encounters_in(match)) for record, match in sound(older, store)])
    found = store.askings(player, str(since or ""))
    if among is None:
        return found
    wanted = {text.lower() for text in among.texts.values()}
    return [each for each in found if each.word.lower() in wanted]


def by_word(found: Sequence[Askings]) -> list[WordLine]:
    """The most missed first."""
    asked, missed = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
    clues: dict[tuple[str, str], str] = {}
    for each in found:
        key = each.word, each.language
        asked[key] += each.asked
        missed[key] += each.asked - each.known
        clues[key] = each.clue or clues.get(key, "")
    lines = [WordLine(k[0], clues[k] or None, asked[k], missed[k], k[1]) for k in asked]
    return sorted(lines, key=lambda line: (-line.missed, line.asked, line.word))


def by_player(found: Sequence[Askings]) -> list[PlayerLine]:
    """In the order of their names. Émile and émile, from two machines, are one player."""
    lines: dict[str, PlayerLine] = {}
    for each in found:
        name, asked, known = lines.get(each.player.casefold(), (each.player, 0, 0))
        lines[name.casefold()] = PlayerLine(name, asked + each.asked, known + each.known)
    return [lines[key] for key in sorted(lines)]
