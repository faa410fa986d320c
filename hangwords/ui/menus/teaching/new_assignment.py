"""Set an assignment, and give it to the class as a link or a file."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

from hangwords.classroom.assigning import (
    check_can_be_assigned,
    lacks_a_language_to_say,
    new_assignment,
    other_classes,
    title_for,
)
from hangwords.classroom.exporting import write_assignment
from hangwords.classroom.files import SUFFIX
from hangwords.classroom.pupil_work import begin_trial, name_of
from hangwords.config.kinds import OneOf
from hangwords.config.settings import DECLARATIONS, MAX_LESSON
from hangwords.formats.file_names import file_stem
from hangwords.language.codes import language_names
from hangwords.language.translation import figure, spoken, tr
from hangwords.learning.english import language_to_say
from hangwords.play.links import MAX_LINK, assignment_link
from hangwords.play.preferences import checked_name
from hangwords.storage.class_store import ClassStore
from hangwords.storage.classwork import Assignment, Classwork
from hangwords.ui.boards import screen_for
from hangwords.ui.browser import Browser
from hangwords.ui.drawing.document import Block, Document, Heading
from hangwords.ui.drawing.themes import Style
from hangwords.ui.menus.menu import FixedMenu, Item, Menu, go_back
from hangwords.ui.menus.question import Question
from hangwords.ui.menus.saving import save_file
from hangwords.ui.menus.settings import number_question
from hangwords.ui.menus.settling import once_settled
from hangwords.ui.menus.word_lists import pool_in_use, word_lists_item
from hangwords.ui.reports.files import about_new_class, about_older_file, assignment_summary
from hangwords.ui.reports.page import Page, confirmation
from hangwords.ui.reports.words_in_use import name_of_words
from hangwords.ui.screen import Action, Pop, Push, Replace, Screen, Step
from hangwords.ui.services import Services
from hangwords.words.pool import WordPool

_LONGEST_CLASSROOM_LINK = 2_024  # Characters that Google Classroom takes.
_THIS_COMPUTER = ("localhost", "127.0.0.1", "::1")


def new_assignment_item(services: Services) -> Item:
    return Item(
        tr("New assignment"),
        lambda: Push(NewAssignment(services)),
        tr("Give a class a list of words, as a link or a file."),
    )


class NewAssignment(Menu):
    """A form. Its settings begin as the teacher's own, which it does not change."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.title = tr("New assignment")
        self.heading = tr("Change what you want to, and then set it")
        self._services = services
        self._classes = ClassStore(services.store)
        self._settings = services.preferences.settings
        self._typed_title = ""

    def choices(self) -> list[Item]:
        services = self._services
        words = word_lists_item(services)
        size = Item(
            tr("Words in a lesson"),
            self._ask_for_size,
            tr("A longer list is asked in several lessons."),
            value=str(self._settings.lesson_size),
        )
        return [
            Item(tr("Set it for a class"), self._ask_for_class),
            words._replace(label=tr("Words"), value=name_of_words(services), about=""),
            Item(tr("Title"), self._ask_for_title, value=self._title()),
            self._toggle(tr("Direction"), "lesson_direction"),
            size,
            self._toggle(tr("Order"), "lesson_order"),
            self._toggle(tr("Accents"), "accents"),
            go_back(),
        ]

    def _title(self) -> str:
        settings = self._services.preferences.settings
        return self._typed_title or title_for(settings.words, settings.category)

    def _toggle(self, label: str, setting: str) -> Item:
        kind = DECLARATIONS[setting].kind
        assert isinstance(kind, OneOf)
        current = str(self._settings.value_of(setting))

        def change() -> Step:
            self._settings = self._settings.with_values({setting: kind.name_after(current)})
            return Replace(self)  # Entering the menu again shows the new value.

        return Item(label, change, value=kind.show(current))

    def _ask_for_size(self) -> Step:
        def choose(size: int) -> Step:
            self._settings = self._settings.with_values({"lesson_size": size})
            return Pop()

        label = tr("Words in a lesson")
        explanation = tr("A longer list is asked in several lessons.")
        return Push(number_question(self.title, label, explanation, 1, MAX_LESSON, choose))

    def _ask_for_title(self) -> Step:
        def answer(typed: str) -> Step:
            if typed:
                self._typed_title = checked_name(typed)
            return Pop()

        text = tr("Type a title, such as 'Week 4'. Your pupils will see it.")
        return Push(Question(self.title, text, tr("Title:"), answer))

    def _ask_for_class(self) -> Step:
        return Push(once_settled(self._services, self._first_question))

    def _first_question(self) -> Screen:
        pool = pool_in_use(self._services)
        check_can_be_assigned(pool, self._settings)
        self._services.library.tell_doubts(pool)
        if lacks_a_language_to_say(pool, self._settings):
            return self._question_about_language(pool)
        return self._question_about_class(pool)

    def _question_about_language(self, pool: WordPool) -> Screen:
        """An assignment cannot be changed, so the voice for its words is not left to a guess."""

        def choose(code: str) -> Step:
            settings = self._services.preferences.settings
            reading = replace(settings.reading, language=code)
            in_that_language = self._services.library.pool(
                settings.words, reading, settings.exclude, settings.category
            )
            return Replace(self._question_about_class(in_that_language))

        likeliest = language_to_say(pool) or spoken()
        names = language_names()
        codes = sorted(names, key=lambda code: code != likeliest)
        items = [Item(names[code], partial(choose, code), value=code) for code in codes]
        other = Item(tr("Another language"), lambda: Replace(self._question_about_class(pool)))
        heading = tr("In which language should the game say these words?")
        return FixedMenu(self.title, heading, [*items, other])

    def _question_about_class(self, pool: WordPool) -> Screen:
        services = self._services

        def set_for(class_name: str) -> Step:
            assignment = new_assignment(
                pool, self._settings, self._title(), class_name, services.clock(), self._classes
            )
            self._classes.add(Classwork(taught=(assignment,)))
            return Replace(Sending(services, assignment))

        def answer(typed: str) -> Step:
            name = checked_name(typed)
            others = other_classes(name, self._classes)
            if not others:
                return set_for(name)
            question = tr("Is the name of the class right?")
            details = about_new_class(name, others)
            return Replace(confirmation(self.title, question, details, partial(set_for, name)))

        text = tr("Which class is it for? Type its name, such as 7B.")
        return Question(self.title, text, tr("Class:"), answer)


class Sending(Page):
    """In a browser, the link is copied as the page opens."""

    def __init__(self, services: Services, assignment: Assignment) -> None:
        self._services = services
        self._assignment = assignment
        if services.browser:
            document = self._offer_link(services.browser)
        else:
            document = [Heading(tr("Save the file, and give it to your pupils."), Style.GOOD)]
        document += ["", *assignment_summary(assignment)]
        actions = [
            Action(tr("Save as a file"), self._save, key="F"),
            Action(tr("Try it"), partial(try_out, services, assignment), key="T"),
        ]
        super().__init__(tr("Give it to the class"), document, actions)

    def _offer_link(self, browser: Browser) -> list[Block]:
        link = assignment_link(self._assignment)
        if len(link) > MAX_LINK:
            advice = tr("This list is too long for a link. Save it as a file for your pupils.")
            return [Heading(advice, Style.BAD)]
        self.clipboard = browser.address_of(link)
        copied = tr("The link is copied. Paste it into a message to your pupils.")
        document: list[Block] = [Heading(copied, Style.GOOD)]
        if len(self.clipboard) > _LONGEST_CLASSROOM_LINK:
            warning = tr(
                "It has {count} characters, and Google Classroom takes only {most}. To use "
                "Classroom, save the assignment as a file, and attach that.",
                count=figure(len(self.clipboard)),
                most=figure(_LONGEST_CLASSROOM_LINK),
            )
            document.append(Heading(warning, Style.BAD))
        if urlsplit(browser.address).hostname in _THIS_COMPUTER:
            warning = tr("This link works only on this computer, because the game runs from it.")
            document.append(Heading(warning, Style.BAD))
        return document

    def _save(self) -> Step:
        def write(path: Path) -> Document:
            written = write_assignment(self._assignment, path)
            advice = tr(
                "Pupils open the file in Lessons and Class, with My assignments. In a browser, "
                "they can drop it on the game's page."
            )
            return [advice, *about_older_file(written)]

        name = (file_stem(name_of(self._assignment)) or "assignment") + SUFFIX
        return save_file(self._services, self.title, name, write)


def try_out(services: Services, assignment: Assignment) -> Step:
    return Push(screen_for(services, begin_trial(services.launcher, assignment)))
