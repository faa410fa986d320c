"""Replay the lessons of a hand-in, to get what the teacher keeps of it."""

from collections.abc import Sequence

from hangwords.classroom.exchange import ExportedGame, replay
from hangwords.classroom.pupil_work import Work
from hangwords.storage.classwork import Assignment, Classwork, HandIn, PupilRecord


def mark_hand_in(assignment: Assignment, games: Sequence[ExportedGame]) -> Classwork:
    """Raises ValueError unless these are one pupil's lessons on this assignment."""
    work = Work(assignment, [replay(game) for game in games])
    records = [record for record, _match in work.lessons]
    [(assignment_id, pupil_id)] = {(record.assignment_id, record.pupil_id) for record in records}
    if assignment_id != assignment.id:
        raise ValueError("the lessons belong to something else")
    if any(match.lets_player_change_marks for _record, match in work.lessons):
        raise ValueError("the pupil could have changed a mark")

    has_other_words = any(answer.asked not in work.entries for answer in work.answers)
    # An older Hangwords may have asked the words of its link in another way.
    if has_other_words and not assignment.is_from_an_old_link:
        raise ValueError("a word is not the assignment's")

    latest = max(records, key=lambda record: record.played_at)
    hand_in = HandIn(
        assignment.id,
        pupil_id,
        last_played=latest.date_played,
        debug=any(record.debug for record in records),
        has_copies=work.has_copies,
        moves={record.uid: record.moves for record in records},
        answers=tuple(work.first_answers()),
    )
    name = latest.player
    pupil = PupilRecord(assignment.class_key, pupil_id, name, name, shared_id=pupil_id)
    return Classwork(taught=(assignment,), pupils=(pupil,), hand_ins=(hand_in,))
