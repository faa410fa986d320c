"""The settings that can be changed without editing config.yaml."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from hangwords.config.settings import ACCENTS, ARTS, BY_LOCALE, CLUES, NO_LIMIT, THEMES, Choices
from hangwords.core.cldr import LANGUAGE_NAMES
from hangwords.core.errors import HangwordsError
from hangwords.core.levels import MAX_CHANCES, MAX_LEVELS
from hangwords.core.wording import LANGUAGES, phrase, speak, tr
from hangwords.ui.screen import Pop, Push, Replace, Step
from hangwords.ui.screens.menu import FixedMenu, Item, Menu, go_back
from hangwords.ui.screens.question import Question
from hangwords.ui.services import Services
from hangwords.ui.widgets.art import PICTURES, Picture

_VALUES: dict[object, str] = {
    True: phrase("on"),
    False: phrase("off"),
    "color": phrase("color"),
    "green": phrase("green"),
    "amber": phrase("amber"),
    "mono": phrase("mono"),
    "light": phrase("light"),
    "gallows": phrase("gallows"),
    "snowman": phrase("snowman"),
    "ask": phrase("ask"),
    "always": phrase("always"),
    "never": phrase("never"),
    "fold": phrase("fold"),
    "strict": phrase("strict"),
}


def _language_name(code: str | None) -> str:
    return LANGUAGE_NAMES.get(code, code) if code else tr("as the system")


class SettingsMenu(Menu):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._preferences = services.preferences
        self._store = services.store

    def picture(self) -> Picture:
        return PICTURES[self._preferences.settings.art]

    def choices(self) -> list[Item]:
        self.title, self.heading = tr("Settings"), tr("Settings are remembered")
        now, chances = self._preferences.settings, range(1, MAX_CHANCES + 1)
        classic = tr("Wrong guesses that end classic hangman; 0 is no limit.")
        return [
            Item(
                tr("Player"),
                self._players,
                tr("Each name has its own results."),
                self._preferences.player,
            ),
            self._cycle(
                tr("Theme"),
                "theme",
                THEMES,
                tr("Colour, two old monitors, no colour, or white paper."),
            ),
            self._cycle(tr("Picture"), "art", ARTS, tr("What a wrong guess draws.")),
            self._number(
                tr("Chances"),
                "chances",
                now.chances,
                chances,
                tr("Wrong guesses that end a level."),
            ),
            self._number(
                tr("Levels"),
                "levels",
                len(now.levels),
                range(1, MAX_LEVELS + 1),
                tr("Words in a game."),
            ),
            self._number(
                tr("Classic chances"),
                "classic_chances",
                now.classic_chances,
                range(NO_LIMIT, chances.stop),
                classic,
            ),
            self._cycle(
                tr("Accents"), "accents", ACCENTS, tr("fold: E finds any E. strict: type accents.")
            ),
            self._cycle(
                tr("Animation"), "animation", (True, False), tr("Turning tiles, and confetti.")
            ),
            self._cycle(
                tr("Mouse"),
                "mouse",
                (True, False),
                tr("With it off, the terminal can select text."),
            ),
            self._cycle(tr("Clues"), "clues", CLUES, tr("When a word's clue is shown."))._replace(
                key="C"
            ),
            Item(
                tr("Language"),
                self._languages,
                tr("The language of these menus."),
                _language_name(now.ui_language),
                key="L",
            ),
            go_back(),
        ]

    def _choose(self, name: str, value: Any) -> None:
        self._preferences.choose(Choices(**{name: value}))

    def _cycle(self, label: str, name: str, values: Sequence[object], about: str) -> Item:
        current = getattr(self._preferences.settings, name)

        def advance() -> Step:
            self._choose(name, values[(values.index(current) + 1) % len(values)])
            return Replace(self)

        return Item(label, advance, about, tr(_VALUES[current]))

    def _number(self, label: str, name: str, now: int | None, allowed: range, about: str) -> Item:
        rule = tr("Type a number from {low} to {high}.", low=allowed[0], high=allowed[-1])

        def answer(typed: str) -> Step:
            if typed and typed not in map(str, allowed):
                raise HangwordsError(rule)
            if typed:
                self._choose(name, int(typed))
            return Pop()

        def ask() -> Step:
            return Push(Question(self.title, f"{about} {rule}", f"{label}:", answer))

        return Item(label, ask, about, str(now or tr("no limit")))

    def _languages(self) -> Step:
        def choose(code: str) -> Step:
            self._choose("ui_language", code)
            speak(self._preferences.ui_language)
            return Pop()

        codes = (BY_LOCALE, *LANGUAGES)
        items = [Item(_language_name(code), partial(choose, code)) for code in codes]
        return Push(FixedMenu(self.title, tr("Language"), items))

    def _players(self) -> Step:
        def choose(name: str) -> Step:
            if name:
                self._preferences.choose_player(name)
            return Pop()

        question = Question(self.title, tr("Who is playing?"), tr("Name:"), choose)
        names = dict.fromkeys([self._preferences.player, *self._store.players()])
        items = [Item(name, partial(choose, name)) for name in names]
        new = Item(tr("New player"), lambda: Replace(question), key="N")
        return Push(FixedMenu(self.title, tr("Who is playing?"), [new, *items]))
