"""Choose a word list, or open a file, and then a category."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from hangwords.core.letters import printable
from hangwords.core.wording import count
from hangwords.play.arcade import Arcade
from hangwords.ui.reports.words import words_report
from hangwords.ui.screen import Pop, Push, Replace, Step
from hangwords.ui.screens.menu import GO_BACK, Choice, Item, Menu
from hangwords.ui.screens.page import Page
from hangwords.ui.screens.question import Question

if TYPE_CHECKING:
    from hangwords.words.pool import Pool

_PREVIEWED = 50


def words_in_use(arcade: Arcade) -> str:
    settings = arcade.settings
    names = ", ".join(Path(source).name for source in settings.words)
    return f"{names} ({settings.category})" if settings.category else names


class WordLists(Menu):
    title = "Word Lists"

    def __init__(self, arcade: Arcade) -> None:
        super().__init__()
        self._arcade = arcade

    def choices(self) -> list[Item]:
        arcade = self._arcade
        self.heading = f"Words in use: {words_in_use(arcade)}"
        files = [
            Item(Path(path).name, partial(self._preview, path), path, "Opened before")
            for path in arcade.preferences.files
        ]
        offers = [
            Item(
                offer.name,
                partial(self._preview if offer.is_file else self._categories, offer.name),
                f"Provider: {offer.provider}",
                offer.title,
            )
            for offer in arcade.library.offers()
        ]
        about = f"Files in {arcade.folders.words} are listed here."
        opener = Item("Open a file", self._ask_path, about, "Text, CSV, YAML, JSON and more", "F")
        return [opener, *files, *offers, GO_BACK]

    def _pool(self, source: str) -> Pool:
        arcade = self._arcade
        return arcade.library.pool([source], arcade.reading_options, arcade.settings.exclude)

    def _ask_path(self) -> Step:
        def answer(typed: str) -> Step:
            if not typed:
                return Pop()
            # A file dragged into a terminal arrives in quotes, or with its spaces escaped.
            source = self._arcade.library.locate(typed.strip("'\"").replace("\\ ", " "))
            preview = self._preview(source)
            self._arcade.preferences.add_file(source)
            return Replace(preview.screen)

        text = "Type the path of a word file or a folder, or drag it into this window."
        return Push(Question(self.title, text, "Path:", answer))

    def _preview(self, source: str) -> Push:
        return Push(_Preview(self._pool(source), partial(self._categories, source, Replace)))

    def _categories(self, source: str, go: type[Push | Replace] = Push) -> Step:
        pool = self._pool(source)
        sizes = [(None, len(pool.texts)), *pool.categories().items()]
        items = [
            Item(name or "All words", partial(self._use, source, name), value=count(size, "word"))
            for name, size in sizes
        ]
        return go(Choice(self.title, f"{printable(Path(source).name)}: choose a category", items))

    def _use(self, source: str, category: str | None) -> Step:
        self._arcade.preferences.choose("words", [self._arcade.library.locate(source)])
        self._arcade.preferences.choose("category", category)
        self._arcade.preferences.choose("reading", self._arcade.reading_options)
        self._arcade.notify(f"Words in use: {words_in_use(self._arcade)}")
        return Pop(2)


class _Preview(Page):
    prompt = "Press Enter to play with these words:"

    def __init__(self, pool: Pool, accept: partial[Step]) -> None:
        super().__init__("Preview", words_report(pool, _PREVIEWED))
        self._accept = accept

    def submit(self, line: str) -> Step:
        return Pop() if line.strip() else self._accept()
