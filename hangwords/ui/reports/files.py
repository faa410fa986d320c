"""What is said after a file has been written or imported."""

from collections.abc import Sequence

from hangwords.classroom.exporting import Written
from hangwords.classroom.importing import Guest, Imported
from hangwords.classroom.markbook import markbook_of
from hangwords.classroom.pupil_work import name_of
from hangwords.games import title_of
from hangwords.language.translation import plural, tr
from hangwords.learning.assigned_words import entries_of
from hangwords.learning.english import language_to_say
from hangwords.learning.items import advice_about_pairs
from hangwords.learning.score import Score
from hangwords.storage.class_store import ClassStore
from hangwords.storage.classwork import Assignment
from hangwords.storage.guests import DEFAULT_PLAYER
from hangwords.ui.reports.marks import doubts_about, heading_of
from hangwords.words.puzzle import Puzzle

_MOST_ASSIGNMENTS_NAMED = 9  # After an import. A restored backup may hold hundreds.


def assignment_summary(assignment: Assignment) -> list[str]:
    entries = entries_of(assignment).values()
    size = plural(len(entries), "{name}: {n} word", "{name}: {n} words", name=name_of(assignment))
    return [size, *_about_spelling([entry for entry in entries if entry.is_spelling], assignment)]


def _about_spelling(entries: Sequence[Puzzle], assignment: Assignment) -> list[str]:
    lines = []
    if without_clues := [entry for entry in entries if not entry.hint]:
        lines.append(
            plural(
                len(without_clues),
                "{n} word has no clue, so pupils spell it.",
                "{n} words have no clue, so pupils spell them.",
            )
        )
    if advice := advice_about_pairs(entries):
        lines.append(advice)
    if all(entry.language for entry in entries):
        return lines
    if language_to_say(assignment.words.as_pool()):
        return [*lines, tr("The list names no language. The game says its words in English.")]
    without_a_voice = tr(
        "The list names no language, so the game cannot say its words. Pupils see "
        "each word, cover it and spell it."
    )
    return [*lines, without_a_voice]


def about_new_class(name: str, others: Sequence[str]) -> str:
    return tr(
        "{name} is a new class. Your others are: {names}.", name=name, names=", ".join(others)
    )


def backup_summary(written: Written) -> list[str]:
    """Whose games the file holds, and what else."""
    lines = []
    if players := sorted({game.player for game in written.contents.games}, key=str.casefold):
        lines.append(tr("The file holds the games of: {names}.", names=", ".join(players)))
    if taught := written.contents.classwork.taught:
        lines.append(
            plural(
                len(taught),
                "It holds your {n} assignment, with its pupils and their marks.",
                "It holds your {n} assignments, with their pupils and marks.",
            )
        )
    if written.contents.classwork.taken:
        lines.append(tr("This is a backup. To give an assignment to a teacher, hand it in."))
    return [*lines, *about_older_file(written)]


def hand_in_summary(written: Written, player: str) -> list[str]:
    classwork = written.contents.classwork
    if classwork.hand_ins:
        score = Score.of(classwork.hand_ins[0].answers)
        holds = tr(
            "It holds the work of {name} on {assignment}: {answered} of {all} words.",
            name=player,
            assignment=name_of(classwork.taught[0]),
            answered=score.answered,
            all=score.total,
        )
    else:
        holds = plural(
            len(written.contents.games),
            "It holds {n} lesson of {name}, on the list that was used last.",
            "It holds {n} lessons of {name}, on the list that was used last.",
            name=player,
        )
    advice = tr("Now give that file to your teacher. Hangwords does not send it for you.")
    return [holds, advice, *about_older_file(written)]


def about_older_file(written: Written) -> list[str]:
    if not written.older_file:
        return []
    line = tr(
        "A file with that name was already there, and it may hold other work. It was renamed to "
        "{path}",
        path=written.older_file,
    )
    return [line]


def import_summary(result: Imported, classes: ClassStore) -> list[str]:
    """A line about the games added, and then all that the person should know about them."""
    summary = plural(result.added, "Added {n} game.", "Added {n} games.")
    if result.known:
        summary += " " + plural(
            result.known,
            "{n} game was here already, so it was not added again.",
            "{n} games were here already, so they were not added again.",
        )
    lines = [summary]
    for guest in result.guests:
        lines += _about_guest(guest)
    for record in result.copies:
        lines.append(
            tr(
                "Two copies of a game of {name} went different ways ({game}). Both are kept.",
                name=record.player,
                game=title_of(record.game),
            )
        )
    for path in result.not_hand_ins:
        lines.append(
            tr(
                "{file} is a backup, so it gives no marks for your assignment. Ask that pupil to "
                "choose Hand in.",
                file=path.name,
            )
        )
    return lines + _about_assignments(result, classes)


def _about_assignments(result: Imported, classes: ClassStore) -> list[str]:
    if len(result.assignments) > _MOST_ASSIGNMENTS_NAMED:
        count = len(result.assignments)
        return [plural(count, "{n} assignment was imported.", "{n} assignments were imported.")]
    counts, doubts = [], []
    for assignment in result.assignments.values():
        book = markbook_of(assignment, classes)
        counts.append(heading_of(book))
        doubts += doubts_about(book)
    return [*counts, *dict.fromkeys(doubts)]


def _about_guest(guest: Guest) -> list[str]:
    if guest.name_here == guest.name_there != DEFAULT_PLAYER:
        return []
    line = tr(
        "The games of '{name}' in {file} were added under the name '{new_name}'.",
        name=guest.name_there,
        file=guest.file.name,
        new_name=guest.name_here,
    )
    return [line]
