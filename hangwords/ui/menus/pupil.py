"""A pupil's way into an assignment, and out of it. Pupils share computers, so it asks who plays."""

from functools import partial
from pathlib import Path

from hangwords.classroom.exporting import write_hand_in
from hangwords.classroom.files import SUFFIX
from hangwords.classroom.pupil_work import Work, begin_lesson, keep, name_of
from hangwords.classroom.pupils import code_of
from hangwords.config.kinds import ALL_WORDS
from hangwords.config.settings import Choices
from hangwords.config.sources import ReadOptions
from hangwords.errors import HangwordsError
from hangwords.formats.file_names import file_stem
from hangwords.games import ASSIGNED_GAME
from hangwords.language.translation import tr
from hangwords.learning.score import Score
from hangwords.play.preferences import checked_name
from hangwords.play.session import ExcludedWordError
from hangwords.storage.classwork import Assignment
from hangwords.ui.boards import screen_for
from hangwords.ui.drawing.art import BLACKBOARD, Picture
from hangwords.ui.drawing.document import Document
from hangwords.ui.menus.excluded import question_about_excluded
from hangwords.ui.menus.menu import Item, Menu, go_back
from hangwords.ui.menus.question import Question
from hangwords.ui.menus.saving import save_file
from hangwords.ui.reports.files import hand_in_summary
from hangwords.ui.screen import Replace, Screen, Step
from hangwords.ui.services import Services


def open_assignment(services: Services, assignment: Assignment) -> Screen:
    """Nothing is stored until the pupil has given a name."""
    if services.preferences.player_is_from_a_flag:
        return next_lesson(services, assignment)
    return _ask_for_name(services, assignment)


def _ask_for_name(services: Services, assignment: Assignment, taken: str = "") -> Screen:
    """`taken` is a name that the pupil has just said is someone else's."""

    def answer(name: str) -> Step:
        if checked_name(name).casefold() == taken.casefold():
            raise HangwordsError(tr("Someone else here has that name. Add a letter to it."))
        services.preferences.choose_player(name)
        _keep(services, assignment)
        if services.browser:
            services.browser.has_used_link = True
        if services.store.latest_assigned(services.preferences.player):
            # It may be another pupil of that name, who must not be put into this one's work.
            return Replace(WorkMenu(services, assignment, asks_who=True))
        return Replace(next_lesson(services, assignment))

    advice = tr("Type your name. If someone in your class has the same one, add a letter to it.")
    return Question(tr("Assignment"), f"{name_of(assignment)}\n{advice}", tr("Name:"), answer)


def next_lesson(services: Services, assignment: Assignment) -> Screen:
    """The player's lesson or, if they have answered every word, the menu that hands them in."""
    try:
        session = begin_lesson(services.launcher, assignment, _keep(services, assignment))
    except ExcludedWordError as error:
        return question_about_excluded(services, error)
    return screen_for(services, session) if session else WorkMenu(services, assignment)


def practise(services: Services, assignment: Assignment) -> Screen:
    """A lesson of the player's own with the same list, which is never handed in with it."""
    path = _keep(services, assignment)
    services.preferences.add_file(path)
    services.preferences.choose(Choices(words=(path,), category=ALL_WORDS, reading=ReadOptions()))
    services.preferences.choose(Choices(lesson_direction=assignment.direction))
    services.library.answers.settle(
        path, ReadOptions()
    )  # The teacher has seen how the list was read.
    return screen_for(services, services.launcher.new_game(ASSIGNED_GAME))


def hand_in(services: Services, assignment: Assignment) -> Step:
    player = services.preferences.player
    work = Work.of(player, assignment, services.store)

    def write(path: Path) -> Document:
        return hand_in_summary(write_hand_in(player, assignment, services.store, path), player)

    stems = [file_stem(player), file_stem(name_of(assignment)), code_of(work.pupil_id or "")]
    return save_file(services, tr("Hand in"), "-".join(filter(None, stems)) + SUFFIX, write)


def _keep(services: Services, assignment: Assignment) -> str:
    return keep(assignment, services.store, services.folders.assigned_words)


class WorkMenu(Menu):
    """How far the player has got with an assignment, and what they can do next."""

    def __init__(self, services: Services, assignment: Assignment, asks_who: bool = False) -> None:
        super().__init__()
        self._asks_who = asks_who
        self._services = services
        self._assignment = assignment
        self._player = services.preferences.player
        self.title = f"{self._player}: {assignment.title}"

    def picture(self) -> Picture:
        return BLACKBOARD

    def choices(self) -> list[Item]:
        services, assignment, name = self._services, self._assignment, self._player
        work = Work.of(name, assignment, services.store)
        score = Score.of(work.first_answers())
        self.heading = self._heading_for(score)

        if work.unfinished or score.left:
            label = tr("Go on as {name}", name=name)
            first = Item(label, lambda: Replace(next_lesson(services, assignment)))
        else:
            about = tr("This does not change the marks that you hand in.")
            label = tr("Practise these words")
            first = Item(label, lambda: Replace(practise(services, assignment)), about)
        items = [first]
        if score.answered:
            about = tr("Get the file for your teacher. You can hand in again later.")
            items.append(Item(tr("Hand in"), partial(hand_in, services, assignment), about))
        someone_else = Item(
            tr("I am someone else"),
            lambda: Replace(_ask_for_name(services, assignment, taken=name)),
        )
        return [*items, someone_else, go_back()]

    def _heading_for(self, score: Score) -> str:
        if self._asks_who and not score.answered:
            how_far = tr("{name} has played on this device before.", name=self._player)
        else:
            how_far = tr(
                "{name} has answered {answered} of {all} words.",
                name=self._player,
                answered=score.answered,
                all=score.total,
            )
        return f"{how_far} {tr('Is that you?')}" if self._asks_who else how_far
