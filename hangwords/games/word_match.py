"""What the word games share: their setup, moves and replies."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from hangwords.core.letters import MAX_ENTRY, is_letter, printable, tiles
from hangwords.core.levels import DEFAULT_CHANCES
from hangwords.core.secret_word import SecretWord
from hangwords.games.match import Match, Reply, Secret
from hangwords.games.puzzle import Encounter, Puzzle, WordSetup
from hangwords.games.word_codes import pack_words, unpack_words

CLUE = "?"


class Answer(Enum):
    LETTER_FOUND = auto()
    LETTER_MISSED = auto()
    WORD_FOUND = auto()
    ALTERNATIVE_FOUND = auto()
    WORD_MISSED = auto()
    ALREADY_TRIED = auto()
    NOT_A_LETTER = auto()
    CLUE = auto()
    NO_CLUE = auto()


@dataclass(frozen=True)
class WordReply(Reply):
    answer: Answer
    text: str = ""  # The guess, or the clue.
    level_passed: int | None = None


class WordMatch(Match[WordSetup]):
    """A move is a letter, a whole word, or `?` for the clue."""

    setup_type = WordSetup

    def __init__(self, setup: WordSetup) -> None:
        super().__init__(setup)
        self.puzzles = setup.puzzles
        self._clues_asked: Counter[int] = Counter()  # By the number of the word.

    @property
    @abstractmethod
    def words(self) -> list[SecretWord]:
        """The words reached so far. The last is in play."""

    @property
    @abstractmethod
    def chances_left(self) -> int | None:
        """None if there is no limit."""

    @abstractmethod
    def cased(self, text: str) -> str:
        """Letters in the case that this game shows them."""

    @property
    def word(self) -> SecretWord:
        return self.words[-1]

    @property
    def puzzle(self) -> Puzzle:
        return self.puzzles[len(self.words) - 1]

    @property
    def clue(self) -> str | None:
        """The clue on show. Asking again gives the next, and after the last the first."""
        asked, clues = self._clues_asked[len(self.words)], self.puzzle.clues
        return clues[(asked - 1) % len(clues)] if asked else None

    @property
    def misses(self) -> int:
        return sum(word.misses for word in self.words)

    @property
    def secrets(self) -> list[Secret]:
        reached = zip(self.puzzles, self.words, strict=False)
        return [
            Secret(self.cased(word.actual_word), puzzle.hint, puzzle.note)
            for puzzle, word in reached
        ]

    @property
    def encounters(self) -> list[Encounter]:
        """How each word reached has gone."""
        return [
            Encounter(puzzle, struggled=_barely(puzzle, word) or word.has_letters_remaining())
            for puzzle, word in zip(self.puzzles, self.words, strict=False)
        ]

    @property
    def fingerprint(self) -> str:
        return "\n".join([self.name, *sorted(puzzle.key for puzzle in self.puzzles)])

    def pack(self) -> list[str]:
        return pack_words(self.setup)

    @classmethod
    def unpack(cls, fields: Sequence[str]) -> WordSetup:
        return unpack_words(fields)

    def answer(self, move: str) -> Reply:
        text = printable(move).strip()[: 2 * MAX_ENTRY]
        if text == CLUE:
            return self._show_clue()
        if not any(map(is_letter, text)):
            return WordReply(Answer.NOT_A_LETTER, text)
        word, number, before = self.word, len(self.words), self.word.guesses
        if word.alphabet.spelling(text) in map(word.alphabet.spelling, self.puzzle.alternatives):
            name, right = self.cased(text), word.matches(self.puzzle.text)
            answer = Answer.ALTERNATIVE_FOUND
        elif len(tiles(text)) > 1:
            name, right = self.cased(text), word.matches(text)
            answer = Answer.WORD_FOUND if right else Answer.WORD_MISSED
        else:
            name, right = self.cased(word.alphabet.key(text) or text), word.contains_letter(text)
            answer = Answer.LETTER_FOUND if right else Answer.LETTER_MISSED
        if word.guesses == before:
            return WordReply(Answer.ALREADY_TRIED, name)
        solved = not word.has_letters_remaining()
        passed = number if solved and not self.is_over else None
        return WordReply(answer, name, passed, move=text, mark="+" if right else "-", solved=solved)

    def _show_clue(self) -> Reply:
        if not self.puzzle.hint:
            return WordReply(Answer.NO_CLUE)
        self._clues_asked[len(self.words)] += 1
        is_new = self._clues_asked[len(self.words)] <= len(self.puzzle.clues)
        return WordReply(Answer.CLUE, self.clue or "", move=CLUE if is_new else None)


def _barely(puzzle: Puzzle, word: SecretWord) -> bool:
    return word.misses * 3 >= (puzzle.chances or DEFAULT_CHANCES) * 2
