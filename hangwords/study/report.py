"""Which words were missed, and how each player did. Only a word's first asking in a game counts."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from hangwords.play.session import replayable
from hangwords.storage.store import Askings, Store
from hangwords.words.pool import WordPool


class WordLine(NamedTuple):
    """How all the players did on one word."""

    word: str
    clue: str | None
    asked: int
    missed: int
    language: str


class PlayerLine(NamedTuple):
    """How one player did on all the words."""

    player: str
    asked: int
    known: int


def askings(
    store: Store,
    player: str | None = None,
    since: date | None = None,
    among: WordPool | None = None,
) -> list[Askings]:
    """The totals for each word and player. Each argument that is given narrows them down."""
    _tally_older_games(store)
    totals = store.askings(player, since)
    if among is None:
        return totals
    wanted_words = {text.lower() for text in among.texts.values()}
    return [total for total in totals if total.word.lower() in wanted_words]


def by_word(totals: Sequence[Askings]) -> list[WordLine]:
    """One line for each word, the most missed first."""
    totals_by_word = defaultdict(list)
    for total in totals:
        totals_by_word[total.word, total.language].append(total)
    lines = []
    for (word, language), word_totals in totals_by_word.items():
        asked = sum(total.asked for total in word_totals)
        known = sum(total.known for total in word_totals)
        clues = [total.clue for total in word_totals if total.clue]
        clue = clues[-1] if clues else None
        lines.append(WordLine(word, clue, asked, missed=asked - known, language=language))
    return sorted(lines, key=lambda line: (-line.missed, line.asked, line.word))


def by_player(totals: Sequence[Askings]) -> list[PlayerLine]:
    """One line for each player, by name. Émile and émile, from two machines, are one player."""
    totals_by_player = defaultdict(list)
    for total in totals:
        totals_by_player[total.player.casefold()].append(total)
    lines = []
    for folded_name in sorted(totals_by_player):
        player_totals = totals_by_player[folded_name]
        asked = sum(total.asked for total in player_totals)
        known = sum(total.known for total in player_totals)
        lines.append(PlayerLine(player_totals[0].player, asked, known))
    return lines


def _tally_older_games(store: Store) -> None:
    """Replay the games that an older version stored without totals, and count their words."""
    records = store.untallied()
    if records:
        store.tally(
            [
                (record, match.encounters)
                for record, match in replayable(records, store.tell_of_damage)
            ]
        )
