"""Deals that draw on what is remembered of a player: lessons and practice."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from hangwords.config.settings import LevelRules
from hangwords.core.dice import Dice
from hangwords.core.errors import NothingToPlayError
from hangwords.core.hardness import hardness_in
from hangwords.core.letters import is_letter, script
from hangwords.core.wording import tr
from hangwords.games.puzzle import Puzzle
from hangwords.play.dealer import Dealer
from hangwords.play.memory import progress
from hangwords.storage.record import Card


def draw_lesson(
    dealer: Dealer, dice: Dice, cards: Sequence[Card], now: datetime, levels: Sequence[LevelRules]
) -> list[Puzzle]:
    """Due words first, then new ones, then the weakest; each kind in an order of its own."""
    pool, keys = dealer.pool(), list[str]()
    due, new, known = progress(pool, cards, now)
    for kind in (due, new, known):
        room = len(levels) - len(keys)
        keys += dice.sample(kind if kind is new else kind[:room], room)
    puzzles = [dealer.puzzle(pool, key, levels[0]) for key in keys]
    dealer.library.tell_doubts(pool, secrets=keys)
    counts = {"new": len(new), "due": len(due), "known": len(known)}
    dealer.library.notify(tr("In this list: {new} new, {due} due, {known} known.", **counts))
    return puzzles


def draw_practice(due: Sequence[Puzzle], dice: Dice, levels: Sequence[LevelRules]) -> list[Puzzle]:
    """Due words of one language, on fewer levels if they are few."""
    by_language: dict[object, list[Puzzle]] = {}
    for puzzle in due:
        written_in = script(next(filter(is_letter, puzzle.text), "a"))
        by_language.setdefault(puzzle.language or written_in, []).append(puzzle)
    if not by_language:
        raise NothingToPlayError(tr("Nothing to practise: words that you miss will wait here."))
    puzzles = max(by_language.values(), key=len)
    hardness = hardness_in([puzzle.key for puzzle in puzzles], language=None)
    drawn = sorted(dice.sample(puzzles, len(levels)), key=lambda p: hardness(p.key))
    return [replace(p, chances=level.chances) for p, level in zip(drawn, levels, strict=False)]
