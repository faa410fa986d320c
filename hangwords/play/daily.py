"""The daily puzzle: the same for everyone, and for a year never the same word."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from typing import Any

from hangwords.config.settings import LevelRules, Settings
from hangwords.core.dice import Dice
from hangwords.core.hardness import hardness_in
from hangwords.core.levels import DEFAULT_CHANCES
from hangwords.core.sources import ReadOptions
from hangwords.games import GAMES
from hangwords.games.match import Match
from hangwords.games.puzzle import Puzzle
from hangwords.play.dealer import Dealer
from hangwords.storage.record import Record
from hangwords.words.library import Library
from hangwords.words.providers import things

_FIRST_DAY = date(2026, 1, 1)
_DAY = timedelta(days=1)

Dailies = Mapping[str, Record]  # The first try at each day's puzzle, by date.


def puzzle_number(day: date) -> int:
    return (day - _FIRST_DAY).days + 1


def daily_words(game: str, settings: Settings) -> str:
    """The list of everyday things in use, if there is one. Nothing stands for the English list."""
    first, *others = settings.words
    is_one = isinstance(first, str) and first.lower() in things.LANGUAGE_OF and not others
    return str(first).lower() if is_one and "words" in GAMES[game].options else ""


def daily_match(
    game: str, day: date, library: Library, words: str, clue_language: str | None
) -> Match[Any]:
    settings = Settings(
        words=(words or "english",),
        reading=ReadOptions(clue_language=clue_language),
        classic_chances=DEFAULT_CHANCES,
    )
    dice = Dice(f"daily {game} {day}")
    dealer = Dealer(library, settings, dice)

    def draw(levels: Sequence[LevelRules]) -> list[Puzzle]:
        """Each level walks a fixed shuffle of its own share of the list, from easy to hard."""
        pool = dealer.pool()
        keys = list(pool.texts)
        keys.sort(key=hardness_in(keys, pool.lists[0].language))
        size, puzzles = len(keys) // len(levels), []
        for number, level in enumerate(levels):
            share = keys[number * size : (number + 1) * size]
            order = Dice(f"daily {game} {number}").sample(share, size)
            puzzles.append(dealer.puzzle(pool, order[puzzle_number(day) % size], level))
        return puzzles

    return GAMES[game](GAMES[game].deal(settings, dice, draw))


def daily_streak(tries: Dailies, today: date) -> int:
    """Days in a row won at the first try. It stands until today's puzzle is lost or missed."""
    todays = tries.get(str(today))
    day, days = today if todays and todays.finished else today - _DAY, 0
    while (record := tries.get(str(day))) and record.won and not record.debug:
        day, days = day - _DAY, days + 1
    return days
