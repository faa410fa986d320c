"""Connects a game to its solver. A coach is shown what the player can see, and never the secret."""

from typing import Any, Protocol

from hangwords.coach.codes import CodeAdvice, advise_code, count_codes
from hangwords.coach.letters import LetterAdvice, WordSolver
from hangwords.core.errors import HangwordsError
from hangwords.core.letters import tiles
from hangwords.core.mastermind import Code
from hangwords.games.mastermind import MastermindMatch
from hangwords.games.match import Match
from hangwords.games.puzzle import Puzzle
from hangwords.games.word_match import WordMatch
from hangwords.words.library import Library


class Coach(Protocol):
    """It follows one match as it is played."""

    def advise(self) -> LetterAdvice | CodeAdvice: ...

    def possibilities(self) -> int | None:
        """How many secrets fit what the player can see. None if there is no telling."""

    def rules_out(self, move: str) -> bool:
        """Whether the feedback so far already shows that this guess is wrong."""


def coach_for(match: Match[Any], library: Library) -> Coach | None:
    if isinstance(match, WordMatch):
        return WordCoach(match, library)
    return CodeCoach(match) if isinstance(match, MastermindMatch) else None


class CodeCoach:
    def __init__(self, match: MastermindMatch) -> None:
        self._board = match.board

    def advise(self) -> CodeAdvice:
        return advise_code(self._board.difficulty, self._board.rows)

    def possibilities(self) -> int:
        return count_codes(self._board.difficulty, self._board.rows)

    def rules_out(self, move: str) -> bool:
        code = Code.parse(move)
        return any(code.feedback(guess) != marks for guess, marks in self._board.rows)


class WordCoach:
    """It knows the list that the word came from, and the category on show."""

    def __init__(self, match: WordMatch, library: Library) -> None:
        self._match = match
        self._library = library
        self._studied: tuple[object, WordSolver] | None = None  # With what it was made from.

    def advise(self) -> LetterAdvice:
        match, word = self._match, self._match.word
        solver, _ = self._study()
        advice = solver.advise(word.shown, word.tried, word.wrong_words, match.round.chances_left)
        return advice._replace(move=match.cased(advice.move))

    def possibilities(self) -> int | None:
        _, has_the_word = self._study()
        return len(self._possible()) if has_the_word else None

    @property
    def words_known(self) -> int:
        return len(self._list_of(self._match.puzzle))

    def rules_out(self, move: str) -> bool:
        alphabet, possible = self._match.word.alphabet, self._possible()
        if key := alphabet.key(move):
            return not any(key in alphabet.keys(tile) for text in possible for tile in tiles(text))
        return alphabet.spelling(move) not in map(alphabet.spelling, possible)

    def _possible(self) -> list[str]:
        word = self._match.word
        return self._study()[0].possible(word.shown, word.tried, word.wrong_words)

    def _study(self) -> tuple[WordSolver, bool]:
        """A solver for the list, and whether that list is at hand and still holds the word."""
        puzzle = self._match.puzzle
        texts = self._list_of(puzzle)  # Asked each time, since the file may have been edited.
        if self._studied is None or self._studied[0] != (puzzle, texts):
            self._studied = (puzzle, texts), WordSolver(texts.values(), self._match.word.alphabet)
        return self._studied[1], puzzle.key in texts

    def _list_of(self, puzzle: Puzzle) -> dict[str, str]:
        if not puzzle.lists:
            return {}
        try:
            return self._library.pool(puzzle.lists, puzzle.options, category=puzzle.topic).texts
        except HangwordsError:
            return {}
