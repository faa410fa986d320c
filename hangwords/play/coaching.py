"""Connects a game to its solver. A coach is shown what the player can see, and never the secret."""

from collections.abc import Iterable
from itertools import islice
from typing import Any, NamedTuple

from hangwords.coach.codes import CodeAdvice, advise_code, count_codes
from hangwords.coach.letters import LetterAdvice, WordSolver
from hangwords.coach.lexicon import lexicon
from hangwords.core.errors import HangwordsError
from hangwords.core.letters import tiles
from hangwords.core.mastermind import Code
from hangwords.games.lesson import LessonMatch
from hangwords.games.mastermind import MastermindMatch
from hangwords.games.match import Match
from hangwords.games.word_match import WordMatch
from hangwords.words.library import Library

_FAIR_SAMPLE = 1_000  # A shorter list is no stand-in for its language.


class CodeCoach:
    def __init__(self, match: MastermindMatch) -> None:
        self._board = match.board

    def advise(self) -> CodeAdvice:
        return advise_code(self._board.difficulty, self._board.rows)

    def possibilities(self) -> int:
        """How many secrets fit what the player can see."""
        return count_codes(self._board.difficulty, self._board.rows)

    def rules_out(self, move: str) -> bool:
        """Whether the feedback so far already shows that this guess is wrong."""
        code = Code.parse(move)
        return any(code.feedback(guess) != marks for guess, marks in self._board.rows)


class _Knowledge(NamedTuple):
    source: object
    solver: WordSolver
    keys: set[str]


class WordCoach:
    """It reasons over the word's list and, for English, over the language."""

    def __init__(self, match: WordMatch, library: Library) -> None:
        self._match = match
        self._library = library
        self._known: _Knowledge | None = None

    @property
    def words_known(self) -> int:
        return len(self._study().keys)

    @property
    def knows_too_few(self) -> bool:
        return 0 < self.words_known < _FAIR_SAMPLE

    def advise(self) -> LetterAdvice:
        match, word = self._match, self._match.word
        advice = self._study().solver.advise(
            word.shown, word.tried, word.wrong_words, match.chances_left
        )
        return advice._replace(move=match.cased(advice.move), from_short_list=self.knows_too_few)

    def possibilities(self) -> int | None:
        """None if there is no telling."""
        can_tell = self._match.puzzle.key in self._study().keys and not self.knows_too_few
        return len(self._possible()) if can_tell else None

    def rules_out(self, move: str) -> bool:
        alphabet, possible = self._match.word.alphabet, self._possible()
        if key := alphabet.key(move):
            return not any(key in alphabet.keys(tile) for text in possible for tile in tiles(text))
        return alphabet.spelling(move) not in map(alphabet.spelling, possible)

    def _possible(self) -> list[str]:
        word = self._match.word
        return self._study().solver.possible(word.shown, word.tried, word.wrong_words)

    def _study(self) -> _Knowledge:
        """The list is asked for each time, since its file may have been edited."""
        puzzle, alphabet = self._match.puzzle, self._match.word.alphabet
        try:
            texts = self._library.pool(puzzle.lists, puzzle.options).texts if puzzle.lists else {}
        except HangwordsError:
            texts = {}
        if self._known is None or self._known.source != (alphabet, texts):
            words = with_lexicon(texts, puzzle.language)
            self._known = _Knowledge(
                (alphabet, texts), WordSolver(words.values(), alphabet), set(words)
            )
        return self._known


def coach_for(match: Match[Any], library: Library) -> WordCoach | CodeCoach | None:
    """It follows that match as it is played."""
    if isinstance(match, WordMatch) and not isinstance(match, LessonMatch):
        return WordCoach(match, library)
    return CodeCoach(match) if isinstance(match, MastermindMatch) else None


def with_lexicon(texts: dict[str, str], language: str | None) -> dict[str, str]:
    """A list's words by key, and those of the language too if it is English, or seems so."""
    if language == "en" or (language is None and _seem_english(texts)):
        return lexicon() | texts
    return texts


def _seem_english(keys: Iterable[str]) -> bool:
    sample = list(islice(keys, 200))
    return sum(key in lexicon() for key in sample) > 0.6 * len(sample)
