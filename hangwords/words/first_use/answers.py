"""The player's answers to how their files are read, and whether those still hold.

An answer outlives an edit that leaves the same question, such as a new row. It does not hold for
another list that is saved under the old name.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from hangwords.config.sources import ReadOptions
from hangwords.errors import HangwordsError
from hangwords.words.model import RawList
from hangwords.words.opened_file import FileMemory, Question, edition_of


class Answers:
    def __init__(self, memory: FileMemory, read: Callable[[str, ReadOptions], RawList]) -> None:
        """`read` reads a file with some options, and may raise HangwordsError."""
        self._memory = memory
        self._read = read
        # Checking an answer reads the file again, so it is done once for each edition.
        self._checked: dict[tuple[str, str, ReadOptions], ReadOptions] = {}

    def settle(self, path: str, options: ReadOptions) -> None:
        """Remember that the player has seen the file read with these options, and agrees."""
        self._memory.remember_reading(path, options)
        self._checked.clear()
        if Path(path).is_file():
            self._memory.remember_shown(path, edition_of(Path(path)))
            self._memory.remember_question(path, self._question_now(path, options))

    def options_for(self, path: str, known_as: str | None = None) -> ReadOptions:
        """The remembered options that still suit the file, which may be `known_as` another path."""
        options = self._memory.reading_of(known_as or path)
        is_an_answer = options.has_arrangement or options.accepted or options.encoding
        if not is_an_answer or not Path(path).is_file():
            return options
        edition = edition_of(Path(path))
        asked = self._memory.question_about(known_as or path)
        if asked and asked.edition == edition and not known_as:
            return options
        if (path, edition, options) not in self._checked:
            self._checked[path, edition, options] = self._what_holds(path, options, asked)
        return self._checked[path, edition, options]

    def _what_holds(self, path: str, options: ReadOptions, asked: Question | None) -> ReadOptions:
        try:
            if asked is None:  # Only whether the options can still read the file can be checked.
                self._read(path, options)
                return options
            if options.encoding and self._has_a_sure_encoding(path, options):
                options = replace(options, encoding=None)
            now = self._question_now(path, options)
        except HangwordsError:  # It may no longer have the column that was chosen.
            return _unanswered(options)
        if now.offers != asked.offers:
            return _unanswered(options)
        has_new_doubts = now.doubts_accepted > asked.doubts_accepted
        return replace(options, accepted=False) if has_new_doubts else options

    def _has_a_sure_encoding(self, path: str, options: ReadOptions) -> bool:
        """Whether the file needs no guess, as when it has been saved again as UTF-8."""
        with suppress(HangwordsError):
            encoding = self._read(path, replace(options, encoding=None)).encoding
            return encoding is not None and not encoding.is_guess
        return False

    def _question_now(self, path: str, options: ReadOptions) -> Question:
        offers = []
        with suppress(HangwordsError):  # Without the player's options it may be unreadable.
            own_doubts = self._read(path, _unanswered(options)).doubts
            offers = [doubt.advice for doubt in own_doubts if doubt.advice]
        doubts = self._read(path, replace(options, accepted=False)).doubts
        return Question(edition_of(Path(path)), offers, len(doubts))


def _unanswered(options: ReadOptions) -> ReadOptions:
    """The options that say nothing of where the words are: the language and the encoding."""
    return replace(options.without_arrangement, accepted=False)
