"""A list to assign, and ways to set it, take it and hand it in."""

from pathlib import Path

from hangwords.classroom.assigning import new_assignment
from hangwords.classroom.exporting import write_hand_in
from hangwords.classroom.pupil_work import begin_lesson, keep
from hangwords.config.settings import Settings
from hangwords.storage.class_store import ClassStore

WEEK_4 = "Español;English\nperro;dog\nel café;coffee\ngato;cat\n"
RIGHT = ["perro", "el café", "gato"]


def assignment_of(game, pool, title="Week 4", class_name="7B", **settings):
    """It asks the words in the order of the list, and is not stored."""
    settings = Settings(**{"lesson_order": "list"} | settings)
    return new_assignment(pool, settings, title, class_name, game.clock(), ClassStore(game.store))


def begin(game, assignment):
    return begin_lesson(
        game.launcher, assignment, keep(assignment, game.store, Path("kept").absolute())
    )


def answer(game, assignment, first_answers):
    """Give each word its first answer, and put it right after a wrong one. Then leave."""
    session = None
    for typed in first_answers:
        session = session or begin(game, assignment)
        played = session.match.round
        session.play(typed)
        while not played.is_over:
            session.play(played.puzzle.text)
        while not session.match.is_over and session.match.is_repeat(session.match.round):
            session.play(session.match.puzzle.text)
        if session.match.is_over:
            session = None


def hand_in(game, assignment, path):
    return write_hand_in(game.preferences.player, assignment, game.store, Path(path)).path
