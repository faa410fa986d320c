"""A game's result as a few lines to post, which give no secret away."""

from datetime import date

from hangwords.games import title_of
from hangwords.games.moves import CLUE
from hangwords.language.translation import tr
from hangwords.play.daily import Dailies, daily_streak, finished_try, puzzle_number
from hangwords.play.session import COACH, GIVE_UP, as_dealt, as_left, can_be_opened
from hangwords.storage.record import LATE, Record
from hangwords.ui.narrator import Narrator
from hangwords.ui.reports.games import (
    is_a_loss,
    mark_name,
    marks_of,
    points_text,
    record_title,
    result_word,
)

_CLUE_SIGN = "💡"
_ADVICE_SIGN = "🧠"


def daily_result(tries: Dailies, day: str, narrator: Narrator) -> list[str]:
    """The first try at a day's puzzle, in plain text. It is empty if none can be shared."""
    record = shareable_try(tries, day)
    if record is None:
        return []
    title = tr("Hangwords daily {day}, {game}", day=day, game=_daily_name(record))
    return [title, _daily_facts(record, tries, day), narrator.shared_signs(as_left(record))]


def daily_squares(tries: Dailies, day: str, narrator: Narrator) -> list[str]:
    """The same as `daily_result`, but in coloured squares."""
    record = shareable_try(tries, day)
    if record is None:
        return []
    number = puzzle_number(date.fromisoformat(day))
    title = tr("Hangwords daily #{number}, {game}", number=number, game=_daily_name(record))
    return [title, _daily_facts(record, tries, day), *squares_of(record, narrator)]


def game_result(record: Record) -> list[str]:
    """The title and the score of any finished game."""
    facts = [points_text(record.points), *marks_of(record)]
    if record.won or is_a_loss(record):
        facts.insert(0, result_word(record).text)
    return [f"Hangwords, {record_title(record)}", ", ".join(facts)]


def squares_of(record: Record, narrator: Narrator) -> list[str]:
    """Lines of squares for the guesses, with a light bulb for a clue and a brain for advice.

    A new line starts at each new secret, or after each move if the game's narrator asks for that.
    """
    if own_rows := narrator.shared_rows(as_left(record)):
        return own_rows
    match = as_dealt(record)
    lines = [""]
    for move in record.moves:
        if match.is_over or move == GIVE_UP:
            break
        if move == COACH:
            lines[-1] += _ADVICE_SIGN
            continue
        secrets_before = len(match.secrets)
        reply = match.play(move)
        if move == CLUE:
            lines[-1] += _CLUE_SIGN
        elif reply.mark is not None:  # The move was a guess.
            lines[-1] += narrator.squares(reply)
        has_reached_next_secret = len(match.secrets) > secrets_before
        if narrator.shares_a_line_per_guess or has_reached_next_secret:
            lines.append("")
    return [line for line in lines if line]


def shareable_try(tries: Dailies, day: str) -> Record | None:
    """The day's finished first try, unless it is damaged and so has no moves to show."""
    record = finished_try(tries, day)
    return record if record and can_be_opened(record) else None


def _daily_name(record: Record) -> str:
    title = title_of(record.game)
    return f"{title} ({record.daily_words})" if record.daily_words else title


def _daily_facts(record: Record, tries: Dailies, day: str) -> str:
    """For example "Won, 5 points, streak 4". The title says already that it is a daily."""
    streak = tr("streak {days}", days=daily_streak(tries, date.fromisoformat(day)))
    labels = [mark_name(mark) for mark in record.marks if mark != "daily"]
    if record.mode != LATE:
        labels.insert(0, streak)
    return ", ".join([result_word(record).text, points_text(record.points), *labels])
