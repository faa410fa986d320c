"""Show how a word file is read, with keys that try other ways of reading it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from hangwords.core.characters import printable
from hangwords.core.errors import HangwordsError
from hangwords.core.sources import EVERY_COLUMN, LAYOUTS, NO_COLUMN, ReadOptions
from hangwords.core.wording import tr
from hangwords.formats.decode import likely_encodings
from hangwords.ui.document import Document
from hangwords.ui.events import Key
from hangwords.ui.reports.words import preview_report
from hangwords.ui.screen import Action, Pop, Push, Step
from hangwords.ui.screens.menu import FixedMenu, Item
from hangwords.ui.screens.page import Page
from hangwords.ui.widgets.frame import Hint
from hangwords.words.languages import language_names
from hangwords.words.model import ColumnUse, RawList
from hangwords.words.pool import WordPool

_WORDS_SHOWN = 50


class Preview(Page):
    def __init__(
        self,
        path: Path,
        options: ReadOptions,
        read: Callable[[ReadOptions], WordPool],
        accept: Callable[[ReadOptions], Step],
    ) -> None:
        """`read` reads the file with some options. `accept` gets those that the player keeps."""
        self._path = path
        self._options = options
        self._read = read
        self._accept = accept
        self._pool = read(options)
        actions = [
            Action("L", tr("Layout"), self._next_layout),
            Action("W", tr("Word"), self._next_word_column),
            Action("C", tr("Clue"), self._next_clue_column),
            Action("A", tr("Language"), self._ask_language),
        ]
        if self._first_list.encoding:
            actions.append(Action("E", tr("Encoding"), self._ask_encoding))
        super().__init__(tr("Preview"), self._report(), actions)
        self.prompt = tr("Press Enter to play with these words:")
        self.panel_prompt = tr("Press Enter to play with these words.")

    @property
    def _first_list(self) -> RawList:
        """The file as it was read. If a folder is being previewed, this is its first file."""
        return self._pool.lists[0].raw

    def hints(self) -> list[Hint]:
        return [Hint(Key.ENTER, tr("accept")), *super().hints()]

    def submit(self, line: str) -> Step:
        if line.strip():
            return super().submit(line)
        return self._accept(self._accepted_options())

    def _accepted_options(self) -> ReadOptions:
        """The options to remember.

        The player has seen the words, so a single file's guessed encoding is kept, and its doubts
        are marked as accepted.
        """
        if len(self._pool.lists) > 1:
            return self._options
        encoding = self._first_list.encoding
        guessed = encoding.name if encoding and encoding.is_guess else None
        settled = ReadOptions(encoding=guessed, accepted=bool(self._first_list.doubts))
        return settled.overridden_by(self._options)  # What the player chose wins.

    def _report(self) -> Document:
        return preview_report(self._pool, _WORDS_SHOWN)

    def _use_first_that_works(self, candidates: Sequence[ReadOptions]) -> None:
        """Show the first reading that gives any words. If none does, show the last error."""
        for options in candidates:
            try:
                self._pool = self._read(options)
            except HangwordsError as error:
                self.complain(str(error))
            else:
                self._options = options
                self.document = self._report()
                self.message = None
                return

    def _next_layout(self) -> Step:
        """Read the file in the next layout that works. A layout of None is detected afresh."""
        # The columns and the separator that suited one layout are not carried over to the next.
        basis = ReadOptions(language=self._options.language, encoding=self._options.encoding)
        layouts = _in_turn_after(self._options.layout, [None, *LAYOUTS])
        candidates = [replace(basis, layout=layout) for layout in layouts]
        if not self._options.layout and not self._options.separator:
            # A doubt may advise another separator, or taking words from every column.
            # The preview has no key for either, so this key tries such advice first.
            for doubt in self._first_list.doubts:
                advice = doubt.advice
                if advice and (advice.separator or advice.column == EVERY_COLUMN):
                    candidates.insert(0, basis.overridden_by(advice))
        self._use_first_that_works(candidates)
        return None

    def _next_word_column(self) -> Step:
        columns = self._columns_in_use()
        choices = _in_turn_after(_column_number(columns.word), _column_numbers(columns))
        self._use_first_that_works(
            [replace(self._options, column=choice, clue_column=None) for choice in choices]
        )
        return None

    def _next_clue_column(self) -> Step:
        columns = self._columns_in_use()
        word = _column_number(columns.word)
        clue = NO_COLUMN if columns.clue is None else _column_number(columns.clue)
        choices = _in_turn_after(clue, [*_column_numbers(columns), NO_COLUMN])
        self._use_first_that_works(
            [replace(self._options, clue_column=choice) for choice in choices if choice != word]
        )
        return None

    def _columns_in_use(self) -> ColumnUse:
        """The columns of the file's first table. Raises if there are not several to choose from."""
        tables = self._first_list.columns
        if tables and len(tables[0].names) > 1:
            return tables[0]
        raise HangwordsError(
            tr("Hangwords found only one column. Press L to read the file in another way.")
        )

    def _ask_language(self) -> Step:
        items = [self._language_item(None, tr("Let the game choose"))]
        for code, name in language_names().items():
            items.append(self._language_item(code, name))
        heading = tr("Choose the words' language, so that the game uses the right alphabet")
        return Push(FixedMenu(self.title, heading, items))

    def _language_item(self, code: str | None, name: str) -> Item:
        options = replace(self._options, language=code)
        return Item(name, partial(self._use_and_close_menu, options), value=code or "")

    def _ask_encoding(self) -> Step:
        if self._path.is_dir():
            raise HangwordsError(
                tr(
                    "You cannot change this for a whole folder. Open the file whose letters look "
                    "wrong, then press E."
                )
            )
        return Push(encodings_menu(self._path, self._options, self._use_and_close_menu))

    def _use_and_close_menu(self, options: ReadOptions) -> Step:
        self._use_first_that_works([options])
        return Pop()


def encodings_menu(
    path: Path, options: ReadOptions, choose: Callable[[ReadOptions], Step]
) -> FixedMenu:
    """A menu of the file's likely encodings, each with a sample of the text that it gives."""
    items = []
    for name, sample in likely_encodings(path).items():
        with_encoding = replace(options, encoding=name)
        items.append(Item(name, partial(choose, with_encoding), value=printable(sample)))
    return FixedMenu(tr("Preview"), tr("Choose the line in which the letters look right"), items)


def _column_number(index: int) -> str:
    """A column as the options name it: the first is "1"."""
    return str(index + 1)


def _column_numbers(columns: ColumnUse) -> list[str]:
    return [_column_number(index) for index in range(len(columns.names))]


def _in_turn_after(current: str | None, choices: Sequence[str | None]) -> list[str | None]:
    """All the choices, starting after the current one: b among a, b, c gives c, a, b."""
    start = choices.index(current) + 1 if current in choices else 0
    return [*choices[start:], *choices[:start]]
