"""The link that takes pupils to a lesson with the words in use, and that lesson's settings."""

from functools import partial
from urllib.parse import urlsplit

from hangwords.config.kinds import OneOf
from hangwords.config.settings import DECLARATIONS, MAX_LESSON, Choices, new_words_for
from hangwords.core.wording import plural, tr
from hangwords.play.links import lesson_link
from hangwords.ui.browser import Browser
from hangwords.ui.document import Block, Heading
from hangwords.ui.menus.settings import number_question
from hangwords.ui.menus.word_lists import pool_in_use
from hangwords.ui.screen import Action, Replace, Step
from hangwords.ui.screens.page import Page
from hangwords.ui.services import Services
from hangwords.ui.themes import Style

_THIS_COMPUTER = ("localhost", "127.0.0.1", "::1")


class PupilLink(Page):
    """The link is copied as the page opens, and a change of a setting opens it afresh."""

    def __init__(self, services: Services, browser: Browser) -> None:
        """Raises HangwordsError if no link can be made of the list."""
        self._services = services
        self._browser = browser
        settings = services.preferences.settings
        pool = pool_in_use(services)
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
        if without_clues := [key for key in pool.texts if not pool.clues(key)]:
            warning = plural(
                len(without_clues),
                "{n} word has no clue. You can find it by its letters, but it will not count as "
                "known.",
                "{n} words have no clue. You can find them by their letters, but they will not "
                "count as known.",
            )
            document.append(Heading(warning, Style.BAD))
        if urlsplit(browser.address).hostname in _THIS_COMPUTER:
            warning = tr("This link works only on this computer, because the game runs from it.")
            document.append(Heading(warning, Style.BAD))
        super().__init__(tr("Link for pupils"), document, [action for action, _ in changes])

    def _toggle(self, key: str, label: str, setting: str) -> tuple[Action, str]:
        """The action that gives a setting its next value, and the words for its present one."""
        kind = DECLARATIONS[setting].kind
        assert isinstance(kind, OneOf)
        current = str(self._services.preferences.settings.value_of(setting))
        change = partial(self._choose, Choices(**{setting: kind.name_after(current)}))
        return Action(key, label, change), kind.show(current)

    def _ask_size(self) -> Step:
        def choose(size: int) -> Step:
            return self._choose(Choices(lesson_size=size, lesson_new=new_words_for(size)))

        label = tr("Words in a lesson")
        explanation = tr("If the list has more words, they wait for the next lesson.")
        return Replace(number_question(self.title, label, explanation, 1, MAX_LESSON, choose))

    def _choose(self, choices: Choices) -> Step:
        preferences = self._services.preferences
        # This raises, before anything is changed, if the list does not suit the choice.
        lesson_link(pool_in_use(self._services), choices.over(preferences.settings))
        preferences.choose(choices)
        return Replace(PupilLink(self._services, self._browser))
