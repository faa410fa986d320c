"""The coach of the word games. It hands the solver what the player can see, never the secret."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from hangwords.coach.letters import LetterAdvice, WordSolver
from hangwords.coach.lexicon import lexicon
from hangwords.errors import HangwordsError
from hangwords.games.coaching import Coach
from hangwords.games.word_match import WordMatch
from hangwords.language.alphabet import Alphabet
from hangwords.language.characters import tiles
from hangwords.words.keys import Key
from hangwords.words.library import Library

_FEWEST_FOR_A_LANGUAGE = 1_000  # A list with fewer words cannot stand in for its language.
# A list with no language counts as English if the lexicon has over this share of its first words.
_ENGLISH_SHARE = 0.6
_WORDS_SAMPLED = 200


class _Vocabulary(NamedTuple):
    """The words that the coach knows, and what they were made from."""

    alphabet: Alphabet
    list_texts: dict[Key, str]
    keys: set[Key]
    solver: WordSolver


class WordCoach(Coach):
    """It knows the words of the secret's list and, if that is English, common English words.

    It sets no par, since a player also has the category and the clue, and would always beat it.
    """

    def __init__(self, match: WordMatch, library: Library) -> None:
        self._match = match
        self._library = library
        self._last_vocabulary: _Vocabulary | None = None

    @property
    def knows_too_few(self) -> bool:
        """With no words at all, the list could not be opened, which is not a short list."""
        return 0 < len(self._vocabulary().keys) < _FEWEST_FOR_A_LANGUAGE

    def advise(self) -> LetterAdvice:
        word = self._match.word
        advice = self._vocabulary().solver.advise(
            word.shown, word.tried, word.wrong_words, self._match.chances_left
        )
        letter = self._match.cased(advice.move)
        return advice._replace(move=letter, from_short_list=self.knows_too_few)

    def possibilities(self) -> int | None:
        if self._match.puzzle.key not in self._vocabulary().keys or self.knows_too_few:
            return None
        return len(self._possible_words())

    def rules_out(self, move: str) -> bool:
        alphabet = self._match.word.alphabet
        possible = self._possible_words()
        letter = alphabet.key(move)
        if letter:
            return not any(_has_letter(word, letter, alphabet) for word in possible)
        guess = alphabet.spelling(move)
        return not any(alphabet.spelling(word) == guess for word in possible)

    def _possible_words(self) -> list[str]:
        word = self._match.word
        return self._vocabulary().solver.possible(word.shown, word.tried, word.wrong_words)

    def _vocabulary(self) -> _Vocabulary:
        """The words for the puzzle in play. They are slow to index, so they are kept for reuse."""
        alphabet = self._match.word.alphabet
        texts = self._texts_of_list()  # It is asked for each time, since its file may be edited.
        last = self._last_vocabulary
        if last and (last.alphabet, last.list_texts) == (alphabet, texts):
            return last
        words = with_lexicon(texts, self._match.puzzle.language)
        solver = WordSolver(words.values(), alphabet)
        self._last_vocabulary = _Vocabulary(alphabet, texts, set(words), solver)
        return self._last_vocabulary

    def _texts_of_list(self) -> dict[Key, str]:
        """The words of the puzzle's lists. There are none if those lists cannot be opened."""
        puzzle = self._match.puzzle
        if not puzzle.lists:
            return {}
        try:
            return self._library.pool(puzzle.lists, puzzle.options).texts
        except HangwordsError:
            return {}


def with_lexicon(texts: dict[Key, str], language: str | None) -> dict[Key, str]:
    """A list's words, together with the common English words if it is English or seems to be."""
    if language == "en" or (language is None and _seem_english(texts)):
        return lexicon() | texts
    return texts


def _seem_english(keys: Iterable[Key]) -> bool:
    sample = list(islice(keys, _WORDS_SAMPLED))
    english = [key for key in sample if key in lexicon()]
    return len(english) > _ENGLISH_SHARE * len(sample)


def _has_letter(word: str, letter: str, alphabet: Alphabet) -> bool:
    return any(letter in alphabet.keys(tile) for tile in tiles(word))
