"""Connects a puzzle to a solver for the list that it came from."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hangwords.coach.letters import WordSolver
from hangwords.core.errors import HangwordsError
from hangwords.core.letters import Alphabet
from hangwords.play.puzzle import Puzzle

if TYPE_CHECKING:
    from hangwords.play.arcade import Arcade


class WordCoach:
    def __init__(self, arcade: Arcade) -> None:
        self._arcade = arcade
        self._known: dict[str, tuple[WordSolver, dict[str, str]]] = {}

    def solver(self, puzzle: Puzzle, alphabet: Alphabet) -> WordSolver:
        """It knows the list and the category on show, and never the secret."""
        return self._study(puzzle, alphabet)[0]

    def has_list_of(self, puzzle: Puzzle, alphabet: Alphabet) -> bool:
        """Whether the list is at hand, and still holds the word."""
        return puzzle.key in self._study(puzzle, alphabet)[1]

    def _study(self, puzzle: Puzzle, alphabet: Alphabet) -> tuple[WordSolver, dict[str, str]]:
        subject = repr((puzzle.lists, puzzle.options, puzzle.category, alphabet))
        if subject not in self._known:
            texts = self._texts(puzzle)
            self._known[subject] = WordSolver(texts.values(), alphabet), texts
        return self._known[subject]

    def _texts(self, puzzle: Puzzle) -> dict[str, str]:
        if not puzzle.lists:
            return {}
        try:
            library = self._arcade.library
            return library.pool(puzzle.lists, puzzle.options or {}, (), puzzle.category).texts
        except HangwordsError:
            return {}
