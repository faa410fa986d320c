"""A file as it is read, with keys that change the reading."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from hangwords.core.errors import HangwordsError
from hangwords.core.letters import printable
from hangwords.core.sources import LAYOUTS, ReadOptions
from hangwords.core.wording import tr
from hangwords.formats.decode import likely_encodings
from hangwords.ui.document import Document
from hangwords.ui.reports.words import preview_report
from hangwords.ui.screen import Action, Pop, Push, Step
from hangwords.ui.screens.menu import FixedMenu, Item
from hangwords.ui.screens.page import Page
from hangwords.words.columns.choose import EVERY_COLUMN, NO_COLUMN
from hangwords.words.languages import language_names
from hangwords.words.pool import WordPool

_SHOWN = 50


class Preview(Page):
    def __init__(
        self,
        path: Path,
        options: ReadOptions,
        read: Callable[[ReadOptions], WordPool],
        accept: Callable[[ReadOptions], Step],
    ) -> None:
        self._path, self._options, self._read, self._accept = path, options, read, accept
        self._pool = read(options)
        actions = [
            Action("L", tr("Layout"), self._next_layout),
            Action("W", tr("Word"), partial(self._next_column, "column")),
            Action("C", tr("Clue"), partial(self._next_column, "clue_column")),
            Action("A", tr("Language"), self._languages),
            *[Action("E", tr("Encoding"), self._encodings)]
            * bool(self._pool.lists[0].raw.encoding),
        ]
        super().__init__(tr("Preview"), self._report(), actions)
        self.prompt = tr("Press Enter to play with these words:")
        self.advice = tr("Press Enter to play with these words.")

    def submit(self, line: str) -> Step:
        return super().submit(line) if line.strip() else self._accept(self._as_shown())

    def _as_shown(self) -> ReadOptions:
        """Whoever accepts a doubtful reading has settled it."""
        raw = self._pool.lists[0].raw
        if len(self._pool.lists) > 1:
            return self._options
        guessed = raw.encoding.name if raw.encoding and raw.encoding.is_guess else None
        return ReadOptions(encoding=guessed, accepted=bool(raw.doubts)) | self._options

    def _report(self) -> Document:
        return preview_report(self._pool, _SHOWN)

    def _try(self, *candidates: ReadOptions) -> None:
        """Take the first that gives any words."""
        for options in candidates:
            try:
                self._pool = self._read(options)
            except HangwordsError as error:
                self.complain(str(error))
            else:
                self._options, self.document, self.message = options, self._report(), None
                return

    def _next_layout(self) -> Step:
        bare = ReadOptions(self._options.language, self._options.encoding)
        layouts = _after(self._options.layout, [None, *LAYOUTS])
        candidates = [replace(bare, layout=layout) for layout in layouts]
        if not (self._options.layout or self._options.separator):
            # No other key chooses a separator or every column, so such advice comes first.
            for doubt in self._pool.lists[0].raw.doubts:
                advice = doubt.advice or ReadOptions()
                if advice.separator or advice.column == EVERY_COLUMN:
                    candidates.insert(0, bare | advice)
        self._try(*candidates)
        return None

    def _next_column(self, option: str) -> Step:
        use = next(iter(self._pool.lists[0].raw.columns), None)
        if use is None or len(use.names) < 2:
            raise HangwordsError(tr("This layout has only one column. L tries another layout."))
        word, numbers = str(use.word + 1), [str(n + 1) for n in range(len(use.names))]
        if option == "column":
            choices = _after(word, numbers)
            self._try(*(replace(self._options, column=n, clue_column=None) for n in choices))
        else:
            clue = NO_COLUMN if use.clue is None else str(use.clue + 1)
            choices = [n for n in _after(clue, [*numbers, NO_COLUMN]) if n != word]
            self._try(*(replace(self._options, clue_column=n) for n in choices))
        return None

    def _languages(self) -> Step:
        items = [
            Item(
                name, partial(self._choose, replace(self._options, language=code)), value=code or ""
            )
            for code, name in [(None, tr("As the file says")), *language_names().items()]
        ]
        return Push(
            FixedMenu(self.title, tr("The language decides which letters are distinct"), items)
        )

    def _encodings(self) -> Step:
        if self._path.is_dir():
            raise HangwordsError(tr("Open a single file to choose its encoding."))
        return Push(encodings_menu(self._path, self._options, self._choose))

    def _choose(self, options: ReadOptions) -> Step:
        self._try(options)
        return Pop()


def encodings_menu(
    path: Path, options: ReadOptions, choose: Callable[[ReadOptions], Step]
) -> FixedMenu:
    items = [
        Item(name, partial(choose, replace(options, encoding=name)), value=printable(sample))
        for name, sample in likely_encodings(path).items()
    ]
    return FixedMenu(tr("Preview"), tr("Choose the encoding in which the text looks right"), items)


def _after(current: str | None, choices: Sequence[str | None]) -> list[str | None]:
    """The choices in turn, from the one after the current."""
    start = choices.index(current) + 1 if current in choices else 0
    return [*choices[start:], *choices[:start]]
