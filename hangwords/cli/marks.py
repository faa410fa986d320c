"""`hangwords report --assignment` and `hangwords report --class`."""

from dataclasses import asdict, replace

from hangwords.classroom import mark_sheets
from hangwords.classroom.assigning import find_assignment, of_class
from hangwords.classroom.markbook import (
    ClassMarks,
    Markbook,
    Marks,
    WordMarks,
    class_marks,
    markbook_of,
)
from hangwords.classroom.pupil_work import name_of
from hangwords.cli.options import Options
from hangwords.cli.output import say, say_csv, say_json
from hangwords.errors import HangwordsError
from hangwords.language.translation import tr
from hangwords.storage.class_store import ClassStore
from hangwords.ui.reports import marks as reports
from hangwords.words.puzzle import Way


def show_marks(classes: ClassStore, options: Options) -> None:
    assignments = classes.taught()
    if options.class_name:
        assignments = of_class(options.class_name, assignments)
    if not options.assignment:
        marks = class_marks(assignments, classes)
        names = _chosen(list(marks.scores), options.player)
        _print_class(marks._replace(scores={name: marks.scores[name] for name in names}), options)
        return
    assignment = find_assignment(options.assignment, assignments)
    if options.class_name and assignment.class_key != assignments[0].class_key:
        raise HangwordsError(tr("{name} is for another class.", name=name_of(assignment)))
    book = markbook_of(assignment, classes)
    names = _chosen([marks.pupil.name for marks in book.marks], options.player)
    book = replace(book, marks=[marks for marks in book.marks if marks.pupil.name in names])
    if options.by == "player":
        _print_pupils(book, options)
    elif options.by == "grid":
        _print_grid(book, options)
    else:
        _print_words(book, options)


def _chosen(names: list[str], player: str | None) -> list[str]:
    """The pupil whom --player names, or everyone."""
    if player is None:
        return names
    chosen = [name for name in names if name.casefold() == player.casefold()]
    if not chosen:
        raise HangwordsError(tr("This class has no pupil called '{name}'.", name=player))
    return chosen


def _print_class(marks: ClassMarks, options: Options) -> None:
    if options.format == "json":
        rows = []
        for name, scores in marks.scores.items():
            cells = [asdict(score) if score else None for score in scores]
            rows.append(
                {"player": name, "assignments": dict(zip(marks.titles, cells, strict=True))}
            )
        say_json(rows)
    elif options.format == "csv":
        say_csv(mark_sheets.class_sheet(marks))
    else:
        say([*reports.class_grid(marks).as_document(), "", reports.class_legend()])


def _print_pupils(book: Markbook, options: Options) -> None:
    if options.format == "json":
        say_json([_pupil_as_json(marks) for marks in book.marks])
    elif options.format == "csv":
        say_csv(mark_sheets.pupils_sheet(book))
    else:
        say(reports.framed(book, reports.pupils_table(book)))


def _print_words(book: Markbook, options: Options) -> None:
    lines = book.by_word(options.missed)
    if options.format == "json":
        say_json([_word_as_json(line) for line in lines])
    elif options.format == "csv" and options.missed:
        say_csv(mark_sheets.missed_words_sheet(book))
    elif options.format == "csv":
        say_csv(mark_sheets.words_sheet(lines))
    else:
        say(reports.framed(book, reports.words_table(lines)))


def _print_grid(book: Markbook, options: Options) -> None:
    lines = book.by_word(options.missed)
    if options.format == "json":
        say_json([_grid_row_as_json(line, book) for line in lines])
    elif options.format == "csv":
        say_csv(mark_sheets.grid_sheet(lines, book))
    else:
        grid = reports.marks_grid(lines, book).as_document()
        say(reports.framed(book, [reports.grid_legend(), "", *grid]))


# These have every key of the report on all games. In an assignment, each answer is a first try.


def _word_as_json(line: WordMarks) -> dict[str, object]:
    word, clue = line.asked.as_asked
    return {
        "word": word,
        "clue": clue or None,
        "asked": line.score.answered,
        "missed": line.score.missed,
        "first_asked": line.score.answered,
        "first_missed": line.score.missed,
        "direction": line.asked.direction.value,
        "wrong_answers": [typed for typed, _ in line.wrong_answers],
        "known": line.score.known,
        "nearly": line.score.nearly,
    }


def _pupil_as_json(marks: Marks) -> dict[str, object]:
    score = marks.score
    return {
        "player": marks.pupil.name,
        "asked": score.answered,
        "known": score.known,
        "first_asked": score.answered,
        "first_known": score.known,
        "total": score.total,
        "last_played": marks.last_played,
        "nearly": score.nearly,
        "missed": score.missed,
        "handed_in": bool(marks.hand_ins),
        "heard": marks.ways[Way.HEARD],
        "seen": marks.ways[Way.SEEN],
    }


def _grid_row_as_json(line: WordMarks, book: Markbook) -> dict[str, object]:
    players = {}
    for marks in book.handed_in:
        grade = marks.answers[line.asked].grade
        players[marks.pupil.name] = {"first_try": grade and grade.value, "retake": None}
    return {**_word_as_json(line), "players": players}
