"""How a pupil takes an assignment, and how far they have got with it."""

import contextlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from hangwords.config.sources import file_of
from hangwords.dice import Dice
from hangwords.errors import HangwordsError
from hangwords.games import ASSIGNED_GAME, GAMES
from hangwords.games.match import Match
from hangwords.language.translation import tr
from hangwords.learning.assigned_words import entries_of
from hangwords.play.launcher import Launcher
from hangwords.play.session import Session, replayable
from hangwords.storage.class_store import ClassStore
from hangwords.storage.classwork import Assignment, Classwork, FirstAnswer
from hangwords.storage.record import AskedWord, Record
from hangwords.storage.store import Store
from hangwords.words.providers import linked_list
from hangwords.words.puzzle import Puzzle


def lesson_of(assignment: Assignment, entries: Sequence[Puzzle]) -> Match:
    """A lesson that asks these entries, and marks them as the assignment says."""
    is_strict = assignment.accents == "strict"
    return GAMES[ASSIGNED_GAME].rules.deal_assigned(assignment.words.as_pool(), entries, is_strict)


def name_of(assignment: Assignment) -> str:
    """Such as "Week 4 (7B)"."""
    if not assignment.class_name:
        return assignment.title
    return f"{assignment.title} ({assignment.class_name})"


def class_of(assignment: Assignment) -> str:
    return assignment.class_name or tr("no class")


def keep(assignment: Assignment, store: Store, folder: Path) -> str:
    """Store an assignment that a pupil has opened, and return the path of its list.

    The list is saved as a file, so that its words can be practised like any others.
    """
    classes = ClassStore(store)
    if classes.has_another_as(assignment):
        raise HangwordsError(tr("This assignment is damaged. Ask your teacher for it again."))
    if classes.assignment(assignment.id) is None:
        classes.add(Classwork(taken=(assignment,)))
        if assignment.is_from_an_old_link:
            _take_over_lessons(assignment, classes)
    path = folder / assignment.id / linked_list.file_name_of(assignment.words)
    with contextlib.suppress(OSError):  # The assignment itself needs no file.
        linked_list.write_list(assignment.words, path)
    return str(path)


def _take_over_lessons(assignment: Assignment, classes: ClassStore) -> None:
    """Lessons that a link of version 1 began in an older Hangwords count as work on it."""
    store = classes.store
    for record, match in replayable(store.lessons(None), store.tell_of_damage):
        lists = match.encounters[0].puzzle.lists or ()
        has_its_list = any(Path(file_of(each)).parent.name == assignment.id for each in lists)
        if has_its_list and not match.lets_player_change_marks:
            pupil_id = store.pupil_id_of(record.player) or record.uid
            classes.count_as_work_on(assignment, record.uid, pupil_id)


@dataclass(frozen=True)
class Work:
    """One player's lessons on one assignment, oldest first."""

    assignment: Assignment
    lessons: Sequence[tuple[Record, Match]]

    @classmethod
    def of(cls, player: str, assignment: Assignment, store: Store) -> "Work":
        records = store.lessons_of(assignment.id, player)
        # A backup may have brought the work of another pupil of that name. What was here stays.
        own = [record for record in records if record.pupil_id == records[0].pupil_id]
        return cls(assignment, list(replayable(own, store.tell_of_damage)))

    @property
    def pupil_id(self) -> str | None:
        return next((record.pupil_id for record, _match in self.lessons), None)

    @property
    def unfinished(self) -> Record | None:
        return next((record for record, match in self.lessons if not match.is_over), None)

    @cached_property
    def entries(self) -> dict[AskedWord, Puzzle]:
        return entries_of(self.assignment)

    @cached_property
    def answers(self) -> list[FirstAnswer]:
        """One for each word of each lesson, from the lesson that was played longest ago."""
        answers = []
        for _record, match in sorted(self.lessons, key=lambda lesson: lesson[0].played_at):
            for each in match.encounters:
                asked = AskedWord.of(each.puzzle)
                answers.append(FirstAnswer(asked, each.grade, each.first_answer, each.way))
        return answers

    @property
    def has_copies(self) -> bool:
        """Whether two lessons answer one word, as copies that went different ways do."""
        answered = [answer.asked for answer in self.answers if answer.grade]
        return len(set(answered)) < len(answered)

    def first_answers(self) -> list[FirstAnswer]:
        """One for every word of the assignment, answered or not."""
        first = {asked: FirstAnswer(asked, None, "") for asked in self.entries}
        for answer in self.answers:
            if answer.asked in first and first[answer.asked].grade is None:
                first[answer.asked] = answer
        return list(first.values())

    def next_lesson(self, dice: Dice, lists: tuple[str, ...] | None) -> Match | None:
        """A lesson of words that have not been answered, or None if all have been."""
        assignment = self.assignment
        left = [self.entries[each.asked] for each in self.first_answers() if each.grade is None]
        if not left:
            return None
        if assignment.order != "list":
            left = dice.sample(left, len(left))
        left.sort(key=lambda entry: entry.direction)  # Each direction comes in one run.
        chosen = [replace(entry, lists=lists) for entry in left[: assignment.size]]
        return lesson_of(assignment, chosen)


def begin_lesson(launcher: Launcher, assignment: Assignment, list_path: str) -> Session | None:
    """The player's unfinished lesson of the assignment, or the next. None if all is done."""
    work = Work.of(launcher.preferences.player, assignment, launcher.store)
    if work.unfinished:
        return launcher.resume(work.unfinished)
    match = work.next_lesson(Dice(launcher.new_seed()), lists=(list_path,))
    return launcher.assigned(match, assignment.id, work.pupil_id) if match else None


def begin_trial(launcher: Launcher, assignment: Assignment) -> Session:
    """The first lesson of an assignment, for its teacher to try."""
    match = Work(assignment, lessons=[]).next_lesson(Dice(launcher.new_seed()), lists=None)
    assert match is not None  # Every assignment has a word.
    return launcher.trial(match)
