"""`hangwords report`, on all games."""

from collections.abc import Sequence

from hangwords.classroom import report, report_sheets
from hangwords.classroom.report import Pupil, WordLine
from hangwords.cli.options import Options
from hangwords.cli.output import say, say_csv, say_json
from hangwords.storage.store import Store
from hangwords.ui.reports.all_games import (
    grid_legend,
    grid_of,
    no_words,
    players_report,
    words_report,
)
from hangwords.words.library import Library


def show_report(store: Store, library: Library, player: str | None, options: Options) -> None:
    """Print which words were missed, how each player did, or a grid of both."""
    only_words = library.pool(options.words, options.reading) if options.words else None
    # Scripts that read CSV or JSON rely on totals of all games.
    prefer_lessons = options.by == "player" and options.format not in ("csv", "json")
    pupils = report.pupils_in(store, player, options.since, only_words, prefer_lessons)
    if options.by == "player":
        _print_players(pupils, options.format)
    elif options.by == "grid":
        _print_grid(report.by_word(pupils, options.missed), pupils, options.format)
    else:
        _print_words(report.by_word(pupils, options.missed), pupils, store, options)


def _print_words(
    lines: Sequence[WordLine], pupils: Sequence[Pupil], store: Store, options: Options
) -> None:
    if options.format == "json":
        say_json([_word_as_json(line) for line in lines])
    elif options.format == "csv" and options.missed:
        say_csv(report_sheets.missed_words_sheet(pupils, store))
    elif options.format == "csv":
        say_csv(report_sheets.words_sheet(lines))
    else:
        say(words_report(lines, pupils))


def _print_players(pupils: Sequence[Pupil], output_format: str) -> None:
    if output_format == "json":
        say_json([_player_as_json(pupil) for pupil in pupils])
    elif output_format == "csv":
        say_csv(report_sheets.players_sheet(pupils))
    else:
        say(players_report(pupils))


def _print_grid(lines: Sequence[WordLine], pupils: Sequence[Pupil], output_format: str) -> None:
    if output_format == "json":
        say_json([_grid_row_as_json(line, pupils) for line in lines])
    elif output_format == "csv":
        say_csv(report_sheets.grid_sheet(lines, pupils))
    elif lines:
        say([grid_legend(), "", *grid_of(lines, pupils).as_document()])
    else:
        say(no_words(pupils))


def _word_as_json(line: WordLine) -> dict[str, object]:
    word, clue = line.asked.as_asked
    answers = line.answers.all
    return {
        "word": word,
        "clue": clue or None,
        "asked": answers.asked,
        "missed": answers.missed,
        "first_asked": line.answers.first_tries.asked,
        "first_missed": line.answers.first_tries.missed,
        "direction": line.asked.direction.value,
        "wrong_answers": [typed for typed, _ in answers.wrong_answers],
    }


def _player_as_json(pupil: Pupil) -> dict[str, object]:
    answers = pupil.answers
    return {
        "player": pupil.name,
        "asked": answers.all.asked,
        "known": answers.all.known,
        "first_asked": answers.first_tries.asked,
        "first_known": answers.first_tries.known,
        "total": pupil.total,
        "last_played": pupil.last_played,
    }


def _grid_row_as_json(line: WordLine, pupils: Sequence[Pupil]) -> dict[str, object]:
    players = {}
    for pupil in pupils:
        first_try, retake = [grade and grade.value for grade in pupil.grades_at(line.asked)]
        players[pupil.name] = {"first_try": first_try, "retake": retake}
    return {**_word_as_json(line), "players": players}
