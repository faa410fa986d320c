"""Choose a word list, or open a file, and then a category."""

from dataclasses import replace
from functools import partial
from itertools import groupby
from pathlib import Path

from hangwords.config.settings import ALL_WORDS, Choices
from hangwords.core.cldr import LANGUAGE_NAMES
from hangwords.core.letters import printable
from hangwords.core.sources import ReadOptions, Source, file_of
from hangwords.core.wording import plural, spoken, tr
from hangwords.formats.decode import WrongEncodingError
from hangwords.ui.canvas import COMPACT, Region, Span, flowed
from hangwords.ui.events import Event, Key, Paste
from hangwords.ui.screen import Pop, Push, Replace, Step
from hangwords.ui.screens.menu import FixedMenu, Item, Menu, go_back, item_line
from hangwords.ui.screens.preview import Preview, encodings_menu
from hangwords.ui.screens.question import Question, typed_path
from hangwords.ui.services import Services
from hangwords.ui.shortcuts import as_latin_key
from hangwords.ui.themes import Style
from hangwords.ui.widgets.frame import Hint, draw_status
from hangwords.words.languages import language_code, language_name, plain
from hangwords.words.library import CatalogueEntry
from hangwords.words.pool import WordPool
from hangwords.words.providers import things

_OPEN_A_FILE = "F"
_IN_A_GROUP = 3


def words_in_use(services: Services) -> str:
    settings = services.preferences.settings
    names = ", ".join(Path(file_of(s)).name for s in settings.words)
    words = f"{names} ({settings.category})" if settings.category else names
    return tr("Words in use: {words}", words=words)


def _heading(language: str) -> str:
    """Whoever does not read English finds a language under its own name."""
    english = language_name(language)
    return english if spoken() == "en" else LANGUAGE_NAMES.get(language, english).capitalize()


class WordLists(Menu):
    """Typing letters searches. An item keeps its number while others are hidden."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.title = tr("Word Lists")
        self._services = services
        self._search = ""

    def choices(self) -> list[Item]:
        services = self._services
        self.heading = words_in_use(services)
        files = [
            Item(
                Path(path).name,
                partial(self._preview, path),
                path,
                tr("Opened before"),
                group=tr("Your files"),
            )
            for path in services.preferences.files
        ]
        about = tr("Files in {folder} are listed here.", folder=services.folders.words)
        opener = Item(
            tr("Open a file"),
            self._ask_path,
            about,
            tr("Text, CSV, YAML, JSON and more"),
            _OPEN_A_FILE,
        )
        return [opener, *files, *map(self._item, services.library.catalogue()), go_back()]

    def _item(self, entry: CatalogueEntry) -> Item:
        if entry.is_file:
            return Item(
                entry.name,
                partial(self._preview, entry.name),
                "",
                tr("Your own file"),
                group=tr("Your files"),
            )
        code = language_code(entry.language or "")
        group = _heading(code) if code else tr("Other lists")
        about = tr("Provider: {name}", name=entry.provider)
        # These go by their language's code, so that the others keep their one-digit numbers.
        key = things.LANGUAGE_OF.get(entry.name, "")
        run = partial(self._categories, entry.name)
        return Item(entry.name, run, about, tr(entry.title), key, group=group)

    def enter(self) -> None:
        super().enter()
        self._numbered = self.items
        self._narrow(self._search)

    def _narrow(self, search: str) -> None:
        """Show the matches, in their groups. The groups keep the order in which they first come."""
        self._search, wanted = search, plain(search).split()
        order = list(dict.fromkeys(item.group for item in self._numbered[1:-1]))
        opener, *lists, back = self._numbered
        lists.sort(key=lambda item: order.index(item.group))
        found = [
            i
            for i in lists
            if all(part in plain(f"{i.label} {i.value} {i.group}") for part in wanted)
        ]
        found.sort(key=lambda item: not all(plain(item.group).startswith(part) for part in wanted))
        if not search:
            found = [
                item
                for _, group in groupby(found, lambda i: i.group)
                for item in self._first_of(list(group))
            ]
        is_opener = as_latin_key(search).upper() in ("", _OPEN_A_FILE) or not found
        self.items, self.selected = [*[opener] * is_opener, *found, back], 0

    def _first_of(self, group: list[Item]) -> list[Item]:
        """No language's lists may bury the next's."""
        if len(group) <= _IN_A_GROUP + 1:
            return group
        name, rest = group[0].group, plural(len(group) - _IN_A_GROUP, "{n} more", "{n} more")
        return [
            *group[:_IN_A_GROUP],
            Item(f"... {rest}", lambda: self._narrow(name), key="+", group=name),
        ]

    def hints(self) -> list[Hint]:
        return [
            *super().hints()[:-1],
            Hint(Key.ESCAPE, tr("clear") if self._search else tr("back")),
        ]

    def prompt_line(self, cells: int) -> Span:
        return Span(tr("Type to search: {text}", text=f"{self._search[-20:]}_"))

    def draw_body(self, body: Region) -> None:
        body = draw_status(body, Span(self.heading, Style.STRONG))
        names = [
            [Span(name, Style.GOOD)]
            for name in self._services.library.categories_of(self.items[self.selected].label)
        ]
        lines = flowed(
            [[Span(tr("Categories:"), Style.FAINT)], *names], body.within_margins().width, gap=2
        )
        rows = 2 if body.layout == COMPACT else 3
        self.draw_items(body.rows(0, -rows - (rows > 2)).middle(width=100))
        for row, line in enumerate(lines[:rows] if names else ()):
            body.rows(-rows).within_margins().write(row, 0, *line)

    def handle(self, event: Event) -> Step:
        is_key = isinstance(event, str) and (event.isdigit() or as_latin_key(event) == _OPEN_A_FILE)
        if isinstance(event, str | Paste) and (self._search or not is_key):
            self._narrow(
                self._search + (event if isinstance(event, str) else printable(event.text[:60]))
            )
        elif self._search and event in (Key.BACKSPACE, Key.ESCAPE):
            self._narrow(self._search[:-1] if event is Key.BACKSPACE else "")
        else:
            return super().handle(event)
        self.message = None
        return None

    def submit(self, line: str) -> Step:
        """In plain mode, a line that is no item is a search."""
        for item in self._numbered:
            if item.is_named_by(line):
                return item.run()
        self._narrow(line.strip().lower())
        if len(self.items) == 2 and self.items[0].key == _OPEN_A_FILE:
            self._narrow("")
            return super().submit(line)
        return None

    def lines(self) -> list[str]:
        shown = [item for item in self._numbered if item in self.items or not self._search]
        return [self.heading, *map(item_line, shown)]

    def _pool(self, source: str, options: ReadOptions) -> WordPool:
        exclude = self._services.preferences.settings.exclude
        return self._services.library.pool([Source(source, options)], None, exclude)

    def _ask_path(self) -> Step:
        def answer(typed: str) -> Step:
            if not typed:
                return Pop()
            source = self._services.library.locate(typed_path(typed))
            preview = self._preview(source)
            self._services.preferences.add_file(source)
            return Replace(preview.screen)

        text = tr("Type the path of a word file or a folder, or drag it into this window.")
        return Push(Question(self.title, text, tr("Path:"), answer))

    def _preview(self, source: str) -> Push:
        path, preferences = self._services.library.locate(source), self._services.preferences

        def accept(options: ReadOptions) -> Step:
            preferences.settle(path, options)
            return Replace(self._categories(path, options).screen)

        def preview(options: ReadOptions) -> Preview:
            return Preview(Path(path), options, partial(self._pool, path), accept)

        settled = replace(preferences.settled(path), accepted=False) | preferences.read_flags
        try:
            return Push(preview(settled))
        except WrongEncodingError:
            return Push(encodings_menu(Path(path), settled, lambda new: Replace(preview(new))))

    def _categories(self, source: str, options: ReadOptions | None = None) -> Push:
        options = options or self._services.preferences.read_flags
        pool = self._pool(source, options)
        items = [
            Item(
                tr(name) or tr("All words"),
                partial(self._use, source, options, name),
                value=plural(size, "{n} word", "{n} words"),
            )
            for name, size in [(ALL_WORDS, len(pool.texts)), *pool.categories().items()]
        ]
        heading = tr("{name}: choose a category", name=printable(Path(source).name))
        return Push(FixedMenu(self.title, heading, items))

    def _use(self, source: str, options: ReadOptions, category: str) -> Step:
        words = (self._services.library.locate(source),)
        self._services.preferences.choose(Choices(words, category, options))
        self._services.notify(words_in_use(self._services))
        return Pop(2)
