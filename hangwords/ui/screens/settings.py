"""The settings that can be changed without editing config.yaml."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from hangwords.config.settings import ACCENTS, ARTS, THEMES, Choices
from hangwords.core.errors import HangwordsError
from hangwords.core.levels import MAX_CHANCES, MAX_LEVELS
from hangwords.ui.art import PICTURES, Picture
from hangwords.ui.screen import Pop, Push, Replace, Step
from hangwords.ui.screens.menu import GO_BACK, FixedMenu, Item, Menu
from hangwords.ui.screens.question import Question
from hangwords.ui.services import Services


class SettingsMenu(Menu):
    title = "Settings"
    heading = "Settings are remembered"

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services

    def picture(self) -> Picture:
        return PICTURES[self._services.preferences.settings.art]

    def choices(self) -> list[Item]:
        now = self._services.preferences.settings
        return [
            Item(
                "Player",
                self._players,
                "Each name has its own results.",
                self._services.preferences.player,
            ),
            self._cycle("Theme", "theme", THEMES, "Colour, two old monitors, or no colour."),
            self._cycle("Picture", "art", ARTS, "What a wrong guess draws."),
            self._number("Chances", "chances", now.chances, "Wrong guesses that end a level."),
            self._number("Levels", "levels", len(now.levels), "Words in a game."),
            self._number(
                "Classic chances",
                "classic_chances",
                now.classic_chances,
                "Wrong guesses that end classic hangman; 0 is no limit.",
            ),
            self._cycle(
                "Accents", "accents", ACCENTS, "fold: E finds any E. strict: type accents."
            ),
            GO_BACK,
        ]

    def _cycle(self, label: str, name: str, values: Sequence[str], about: str) -> Item:
        current = getattr(self._services.preferences.settings, name)

        def advance() -> Step:
            following: dict[str, Any] = {name: values[(values.index(current) + 1) % len(values)]}
            self._services.preferences.choose(Choices(**following))
            return Replace(self)

        return Item(label, advance, about, current)

    def _number(self, label: str, name: str, current: int | None, about: str) -> Item:
        allowed = range(
            name != "classic_chances", (MAX_LEVELS if name == "levels" else MAX_CHANCES) + 1
        )
        rule = f"Type a number from {allowed[0]} to {allowed[-1]}."

        def answer(typed: str) -> Step:
            if typed and typed not in map(str, allowed):
                raise HangwordsError(rule)
            if typed:
                number: dict[str, Any] = {name: int(typed)}
                self._services.preferences.choose(Choices(**number))
            return Pop()

        def ask() -> Step:
            return Push(Question(self.title, f"{about} {rule}", f"{label}:", answer))

        return Item(label, ask, about, str(current or "no limit"))

    def _players(self) -> Step:
        def choose(name: str) -> Step:
            if name:
                self._services.preferences.choose_player(name)
            return Pop()

        question = Question(self.title, "Who is playing?", "Name:", choose)
        names = dict.fromkeys([self._services.preferences.player, *self._services.store.players()])
        items = [Item(name, partial(choose, name)) for name in names]
        new = Item("New player", lambda: Replace(question), key="N")
        return Push(FixedMenu(self.title, "Who is playing?", [new, *items]))
