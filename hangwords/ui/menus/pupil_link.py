"""The link that takes pupils to a lesson with the words in use, and that lesson's settings."""

from functools import partial
from urllib.parse import urlsplit

from hangwords.config.kinds import OneOf
from hangwords.config.settings import DECLARATIONS, MAX_LESSON, Choices
from hangwords.core.wording import plural, tr
from hangwords.play.links import lesson_link
from hangwords.ui.browser import Browser
from hangwords.ui.document import Block, Heading
from hangwords.ui.menus.settings import number_question
from hangwords.ui.screen import Action, Replace, Step
from hangwords.ui.screens.page import Page
from hangwords.ui.services import Services
from hangwords.ui.themes import Style

_THIS_COMPUTER = ("localhost", "127.0.0.1", "::1")


class PupilLink(Page):
    """The link is copied as the page opens, and a change of a setting opens it afresh."""

    def __init__(self, services: Services, browser: Browser) -> None:
        """Raises HangwordsError if the list is too long."""
        self._services = services
        self._browser = browser
        settings = services.preferences.settings
        pool = services.library.pool(
            settings.words, settings.reading, settings.exclude, settings.category
        )
        self.clipboard = browser.address_of(lesson_link(pool, settings))

        size = plural(
            len(pool.texts), "{name}: {n} word", "{name}: {n} words", name=pool.lists[0].name
        )
        changes = [
            self._toggle("D", tr("Direction"), "lesson_direction"),
            (Action("N", tr("Words in a lesson"), self._ask_size), str(settings.lesson_size)),
            self._toggle("O", tr("Order"), "lesson_order"),
            self._toggle("A", tr("Accents"), "accents"),
        ]
        document: list[Block] = [
            Heading(tr("The link is copied. Paste it into a message to your pupils."), Style.GOOD),
            "",
            Heading(size),
            *(f"{action.label}: {value}" for action, value in changes),
            "",
            tr("If you change a setting, the new link is copied."),
        ]
        if urlsplit(browser.address).hostname in _THIS_COMPUTER:
            warning = tr("This link works only on this computer, because the game runs from it.")
            document.append(Heading(warning, Style.BAD))
        super().__init__(tr("Link for pupils"), document, [action for action, _ in changes])

    def _toggle(self, key: str, label: str, setting: str) -> tuple[Action, str]:
        """The action that gives a setting its next value, and the words for its present one."""
        kind = DECLARATIONS[setting].kind
        assert isinstance(kind, OneOf)
        current = str(self._services.preferences.settings.value_of(setting))
        change = partial(self._choose, setting, kind.name_after(current))
        return Action(key, label, change), kind.show(current)

    def _ask_size(self) -> Step:
        label = tr("Words in a lesson")
        choose = partial(self._choose, "lesson_size")
        explanation = tr("If the list has more words, they wait for the next lesson.")
        return Replace(number_question(self.title, label, explanation, 1, MAX_LESSON, choose))

    def _choose(self, setting: str, value: object) -> Step:
        self._services.preferences.choose(Choices(**{setting: value}))
        return Replace(PupilLink(self._services, self._browser))
