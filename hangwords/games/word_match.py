"""What the word games share: their moves and replies."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from hangwords.core.letters import FIRST_RULES, MAX_ENTRY, is_letter, printable, script, tiles
from hangwords.core.levels import DEFAULT_CHANCES
from hangwords.core.secret_word import SecretWord
from hangwords.games.match import Match, Reply, Secret
from hangwords.games.puzzle import Encounter, Puzzle, WordSetup
from hangwords.games.word_codes import pack_words, unpack_words

CLUE = "?"

Tiles = tuple[str | None, ...]  # None is hidden.


class Answer(Enum):
    LETTER_FOUND = auto()
    LETTER_MISSED = auto()
    WORD_FOUND = auto()
    ALTERNATIVE_FOUND = auto()
    WORD_MISSED = auto()
    ALREADY_TRIED = auto()
    NOT_A_LETTER = auto()
    WRONG_LENGTH = auto()
    OTHER_SCRIPT = auto()
    TWO_LETTERS = auto()
    CLUE = auto()
    NO_CLUE = auto()
    CLUE_TOO_DEAR = auto()


@dataclass(frozen=True)
class WordReply(Reply):
    answer: Answer
    text: str = ""  # The guess, or the clue.
    level_passed: int | None = None
    tiles_before: Tiles = ()
    tiles: Tiles = ()


@dataclass(eq=False)
class Round:
    """One word in play."""

    number: int
    puzzle: Puzzle
    word: SecretWord
    marks: list[str] = field(default_factory=list)  # Of its guesses, in order.
    clues_asked: int = 0

    @property
    def chances_left(self) -> int | None:
        """None if there is no limit."""
        return self.puzzle.chances and self.puzzle.chances - self.word.misses

    @property
    def is_solved(self) -> bool:
        return not self.word.has_letters_remaining()

    @property
    def is_over(self) -> bool:
        return self.is_solved or self.chances_left == 0

    @property
    def clue(self) -> str | None:
        """The clue on show. Asking again gives the next, and after the last the first."""
        clues = self.puzzle.clues if self.clues_asked else []
        return clues[(self.clues_asked - 1) % len(clues)] if clues else None


class WordMatch(Match[WordSetup]):
    """A move is a letter, a whole word, or `?` for the clue."""

    setup_type = WordSetup
    counts_levels = False
    gives_clues = False  # Whether each word comes with its clue.

    def __init__(self, setup: WordSetup) -> None:
        super().__init__(setup)
        self.puzzles = setup.puzzles
        self.rounds: list[Round] = []  # Those reached so far. The last is in play.
        self.begin_round(setup.puzzles[0])

    def cased(self, text: str) -> str:
        """Letters in the case that this game shows them."""
        return self.word.alphabet.upper(text)

    def is_known(self, asked: Round) -> bool:
        """Whether the word was found with more than a third of the chances to spare."""
        chances = asked.puzzle.chances or DEFAULT_CHANCES
        return asked.is_solved and asked.word.misses * 3 < chances * 2

    def after_guess(self) -> None:
        """Begin another round if it is time."""

    def secret_for(self, puzzle: Puzzle) -> SecretWord:
        return self.setup.secret(puzzle)

    def begin_round(self, puzzle: Puzzle) -> None:
        self.rounds.append(Round(len(self.rounds) + 1, puzzle, self.secret_for(puzzle)))
        self.round.clues_asked += self.gives_clues

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def word(self) -> SecretWord:
        return self.round.word

    @property
    def puzzle(self) -> Puzzle:
        return self.round.puzzle

    @property
    def chances_left(self) -> int | None:
        return self.round.chances_left

    @property
    def is_decided(self) -> bool:
        return self.round.is_solved or self.chances_left == 0

    @property
    def won(self) -> bool:
        return self.round.is_solved

    @property
    def misses(self) -> int:
        return sum(round.word.misses for round in self.rounds)

    @property
    def secrets(self) -> list[Secret]:
        puzzles = (round.puzzle for round in self.rounds)
        return [Secret(self.cased(puzzle.text), puzzle.hint, puzzle.note) for puzzle in puzzles]

    @property
    def encounters(self) -> list[Encounter]:
        """How each word reached has gone. One that was given up untried was not missed."""
        open_round = None if self.is_decided or (self.given_up and self.round.marks) else self.round
        return [
            Encounter(r.puzzle, None if r is open_round else self.is_known(r)) for r in self.rounds
        ]

    @property
    def fingerprint(self) -> str:
        return "\n".join([self.name, *sorted(puzzle.key for puzzle in self.puzzles)])

    def pack(self) -> list[str]:
        return pack_words(self.setup)

    @classmethod
    def unpack(cls, fields: Sequence[str]) -> WordSetup:
        return unpack_words(fields)

    def as_meant(self, typed: str) -> str:
        """The stored rules tell capitals apart in Armenian and Georgian, but a guess need not."""
        alphabet = self.word.alphabet
        for answer in (self.puzzle.text, *self.puzzle.alternatives):
            in_any_case = alphabet.spells(alphabet.lower(typed), alphabet.lower(answer))
            is_as_shown = typed.strip() == self.cased(answer)  # The capital of µ is a Greek letter.
            if (in_any_case or is_as_shown) and not alphabet.spells(typed, answer):
                return answer
        return typed

    def answer(self, move: str) -> Reply:
        text = printable(move).strip()[: 2 * MAX_ENTRY]
        if text == CLUE:
            return self.show_clue()
        if not any(map(self.word.alphabet.keys, text)):
            return WordReply(Answer.NOT_A_LETTER, text)
        if self.setup.rules > FIRST_RULES and (slip := self._slip(text)):
            return WordReply(slip, self.cased(text))
        played, word = self.round, self.word
        before, guesses = self._tiles(), word.guesses
        answer, name = self._guess(text)
        if word.guesses == guesses:
            return WordReply(Answer.ALREADY_TRIED, name)
        mark = "-" if answer in (Answer.LETTER_MISSED, Answer.WORD_MISSED) else "+"
        played.marks.append(mark)
        after = self._tiles()
        self.after_guess()
        passed = played.number if self.round is not played and self.counts_levels else None
        return WordReply(
            answer, name, passed, before, after, move=text, mark=mark, solved=played.is_solved
        )

    def _slip(self, text: str) -> Answer | None:
        """A guess that the board already shows to be wrong, by a slip of the hand."""
        alphabet, answers = self.word.alphabet, (self.puzzle.text, *self.puzzle.alternatives)
        spelling = alphabet.spelling
        if any(alphabet.spells(text, answer) for answer in answers):
            return None
        if alphabet.language == "nl" and text.lower() == "ij":
            return Answer.TWO_LETTERS
        if not _scripts(text) & _scripts("".join(answers)):
            return Answer.OTHER_SCRIPT
        if len(tiles(text)) > 1 and not any(
            len(tiles(spelling(text))) == len(tiles(spelling(answer)))
            or _length(text) == _length(answer)
            for answer in answers
        ):
            return Answer.WRONG_LENGTH
        return None

    def _guess(self, text: str) -> tuple[Answer, str]:
        """How it went, and the guess as it is shown."""
        word = self.word
        if any(word.alphabet.spells(text, other) for other in self.puzzle.alternatives):
            word.matches(self.puzzle.text)
            return Answer.ALTERNATIVE_FOUND, self.cased(text)
        if len(tiles(text)) > 1:
            return Answer.WORD_FOUND if word.matches(text) else Answer.WORD_MISSED, self.cased(text)
        answer = Answer.LETTER_FOUND if word.contains_letter(text) else Answer.LETTER_MISSED
        return answer, self.cased(word.alphabet.key(text) or text)

    def _tiles(self) -> Tiles:
        return tuple(tile and self.cased(tile) for tile in self.word.shown)

    def show_clue(self) -> Reply:
        if not self.puzzle.hint:
            return WordReply(Answer.NO_CLUE)
        self.round.clues_asked += 1
        is_new = self.round.clues_asked <= len(self.puzzle.clues)
        return WordReply(Answer.CLUE, self.round.clue or "", move=CLUE if is_new else None)


def _scripts(text: str) -> set[str]:
    """Japanese mixes three, which count as one."""
    names = (script(char) for char in unicodedata.normalize("NFKC", text) if is_letter(char))
    japanese = ("HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA", "IDEOGRAPHIC")
    return {"CJK" if name in japanese else name for name in names}


def _length(text: str) -> int:
    return sum(tile[0].isalnum() for tile in tiles(text))
