"""Choose a word list, or open a file, and then a category."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from hangwords.config.settings import ALL_WORDS, Choices
from hangwords.core.letters import printable
from hangwords.core.sources import ReadOptions, Source
from hangwords.core.wording import plural
from hangwords.ui.screen import Pop, Push, Replace, Step
from hangwords.ui.screens.menu import GO_BACK, FixedMenu, Item, Menu
from hangwords.ui.screens.preview import Preview
from hangwords.ui.screens.question import Question
from hangwords.ui.services import Services
from hangwords.words.pool import WordPool


def words_in_use(services: Services) -> str:
    settings = services.preferences.settings
    names = ", ".join(
        Path(source.file if isinstance(source, Source) else source).name
        for source in settings.words
    )
    return f"{names} ({settings.category})" if settings.category else names


class WordLists(Menu):
    title = "Word Lists"

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services

    def choices(self) -> list[Item]:
        services = self._services
        self.heading = f"Words in use: {words_in_use(services)}"
        files = [
            Item(Path(path).name, partial(self._preview, path), path, "Opened before")
            for path in services.preferences.files
        ]
        offers = [
            Item(
                offer.name,
                partial(self._preview if offer.is_file else self._categories, offer.name),
                f"Provider: {offer.provider}",
                offer.title,
            )
            for offer in services.library.catalogue()
        ]
        about = f"Files in {services.folders.words} are listed here."
        opener = Item("Open a file", self._ask_path, about, "Text, CSV, YAML, JSON and more", "F")
        return [opener, *files, *offers, GO_BACK]

    def _pool(self, source: str, options: ReadOptions) -> WordPool:
        exclude = self._services.preferences.settings.exclude
        return self._services.library.pool([Source(source, options)], None, exclude)

    def _ask_path(self) -> Step:
        def answer(typed: str) -> Step:
            if not typed:
                return Pop()
            # A file dragged into a terminal arrives in quotes, or with its spaces escaped.
            source = self._services.library.locate(typed.strip("'\"").replace("\\ ", " "))
            preview = self._preview(source)
            self._services.preferences.add_file(source)
            return Replace(preview.screen)

        text = "Type the path of a word file or a folder, or drag it into this window."
        return Push(Question(self.title, text, "Path:", answer))

    def _preview(self, source: str) -> Push:
        path, preferences = self._services.library.locate(source), self._services.preferences

        def accept(options: ReadOptions) -> Step:
            preferences.settle(path, options)
            return Replace(self._categories(path, options).screen)

        settled = preferences.settled(path) | preferences.read_flags
        return Push(
            Preview(Path(path), replace(settled, accepted=False), partial(self._pool, path), accept)
        )

    def _categories(self, source: str, options: ReadOptions | None = None) -> Push:
        options = options or self._services.preferences.read_flags
        pool = self._pool(source, options)
        sizes = [(ALL_WORDS, len(pool.texts)), *pool.categories().items()]
        items = [
            Item(
                name or "All words",
                partial(self._use, source, options, name),
                value=plural(size, "{n} word", "{n} words"),
            )
            for name, size in sizes
        ]
        return Push(
            FixedMenu(self.title, f"{printable(Path(source).name)}: choose a category", items)
        )

    def _use(self, source: str, options: ReadOptions, category: str) -> Step:
        words, preferences = (self._services.library.locate(source),), self._services.preferences
        preferences.choose(Choices(words, category, options))
        self._services.notify(f"Words in use: {words_in_use(self._services)}")
        return Pop(2)
