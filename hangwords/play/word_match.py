"""What the two word games share: the moves, their replies, and the coach."""

from __future__ import annotations

import re
from abc import abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING

from hangwords.core.letters import MAX_ENTRY, is_letter, printable, tiles, unplayable
from hangwords.core.levels import DEFAULT_CHANCES, MAX_LEVELS
from hangwords.core.secret_word import SecretWord
from hangwords.play.match import Advice, Match, Reply, Secret
from hangwords.play.puzzle import Puzzle
from hangwords.storage.record import Lesson, Setup

if TYPE_CHECKING:
    from hangwords.play.dealer import Dealer
    from hangwords.play.word_coach import WordCoach

CLUE = "?"
# A challenge code can name these lists by language, and so get their clues back.
_BUILT_IN = {"en": "english", "es": "spanish", "fr": "french", "de": "german"}
_PACKED = re.compile(r"([sf])([b-])([a-z]{2,3})?")


def word_setup(puzzles: Sequence[Puzzle], strict: bool) -> Setup:
    return {"strict": strict, "puzzles": [puzzle._asdict() for puzzle in puzzles]}


def explain_letter(letter: str, holding: int, remaining: int) -> str:
    if remaining == 1:
        return f"{letter} is in the only word still possible."
    return f"{letter} is in {holding:,} of the {remaining:,} words still possible."


class WordMatch(Match):
    """A move is a letter, a whole word, or `?` for the clue."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.puzzles = [Puzzle(**data) for data in setup["puzzles"]]
        self.strict = bool(setup["strict"])
        self._clues_seen: set[int] = set()

    @property
    @abstractmethod
    def words(self) -> list[SecretWord]:
        """The words reached so far. The last is in play."""

    @abstractmethod
    def cased(self, text: str) -> str:
        """Letters in the case that this game shows them."""

    @abstractmethod
    def _guess(self, text: str, whole: bool) -> bool: ...

    @property
    def word(self) -> SecretWord:
        return self.words[-1]

    @property
    def puzzle(self) -> Puzzle:
        return self.puzzles[len(self.words) - 1]

    @property
    def chances_left(self) -> int | None:
        return self.puzzle.chances and self.puzzle.chances - self.word.misses

    @property
    def clue(self) -> str | None:
        """The clue, once it has been asked for."""
        asked = len(self.words) in self._clues_seen
        return self.puzzle.without_secret(self.puzzle.hint or "") if asked else None

    @property
    def misses(self) -> int:
        return sum(word.misses for word in self.words)

    @property
    def secrets(self) -> list[Secret]:
        reached = zip(self.puzzles, self.words, strict=False)
        return [Secret(self.cased(word.actual_word), puzzle.hint) for puzzle, word in reached]

    @property
    def fingerprint(self) -> str:
        return "\n".join([self.name, *sorted(puzzle.key for puzzle in self.puzzles)])

    def play(self, move: str) -> Reply:
        text = printable(move).strip()[: 2 * MAX_ENTRY]
        if text == CLUE:
            return self._show_clue()
        if not any(map(is_letter, text)):
            what = f"'{text}' is not a letter." if text else "That is not a letter."
            return Reply(f"{what} It costs nothing.")
        word, whole = self.word, len(tiles(text)) > 1
        name = self.cased(text if whole else word.alphabet.key(text) or text)
        before = word.guesses
        right = self._guess(text, whole)
        if word.guesses == before:
            return Reply(f"You already tried {name}. It costs nothing.")
        verdict = f"{name} is {'' if right else 'not '}{'' if whole else 'in '}the word!"
        solved = not word.has_letters_remaining()
        return Reply(verdict, "good" if right else "bad", text, "+" if right else "-", solved)

    def _show_clue(self) -> Reply:
        if not self.puzzle.hint:
            return Reply("This word has no clue.")
        is_new = self.clue is None
        self._clues_seen.add(len(self.words))
        return Reply(f"Clue: {self.clue}", move=CLUE if is_new else None)

    def lessons(self) -> list[Lesson]:
        lessons = []
        for puzzle, word in zip(self.puzzles, self.words, strict=False):
            barely = word.misses * 3 >= (puzzle.chances or DEFAULT_CHANCES) * 2
            struggled = barely or word.has_letters_remaining()
            lessons.append(Lesson(puzzle.key, puzzle._asdict(), struggled))
        return lessons

    def advise(self, coach: WordCoach) -> Advice:
        word = self.word
        solver = coach.solver(self.puzzle, word.alphabet)
        letter, holding, remaining = solver.advise(
            word.shown, word.tried, word.wrong_words, self.chances_left
        )
        name = self.cased(letter)
        if remaining:
            return Advice(name, explain_letter(name, holding, remaining))
        tip = f"but {name} is a common letter" if letter else "so it has no advice"
        return Advice(name, f"This word's list is not at hand, {tip}.")

    def possibilities(self, coach: WordCoach) -> int | None:
        if not coach.has_list_of(self.puzzle, self.word.alphabet):
            return None
        return len(self._possible(coach))

    def rules_out(self, move: str, coach: WordCoach) -> bool:
        alphabet, possible = self.word.alphabet, self._possible(coach)
        if key := alphabet.key(move):
            return not any(key in alphabet.keys(tile) for text in possible for tile in tiles(text))
        return alphabet.spelling(move) not in map(alphabet.spelling, possible)

    def _possible(self, coach: WordCoach) -> list[str]:
        word = self.word
        solver = coach.solver(self.puzzle, word.alphabet)
        return solver.possible(word.shown, word.tried, word.wrong_words)

    def pack(self) -> list[str]:
        """Chances and word for each level, after a note of its rules wherever they change.

        The note is s(trict) or f(old), then b(uilt in) or -, then the language.
        """
        fields, rules = [], None
        for puzzle in self.puzzles:
            built_in = puzzle.lists == [_BUILT_IN.get(puzzle.language or "")]
            own = (
                ("s" if self.strict else "f") + ("b" if built_in else "-") + (puzzle.language or "")
            )
            if own != rules:
                fields.append(rules := own)
            gap = " " if puzzle.key[0].isdigit() else ""
            fields.append(f"{puzzle.chances or 0}{gap}{puzzle.key}")
        return fields

    @classmethod
    def unpack(cls, fields: Sequence[str], dealer: Dealer) -> Setup:
        puzzles, rules = [], None
        for field in fields:
            level = re.fullmatch(r"([0-9]{1,2}) ?(.+)", field)
            if not level:
                rules = _PACKED.fullmatch(field)
            if not rules or (level and unplayable(level[2])):
                raise ValueError(field)
            if level:
                puzzle = Puzzle(level[2], int(level[1]) or None, language=rules[3])
                if rules[2] == "b" and rules[3] in _BUILT_IN:
                    puzzle = dealer.look_up(puzzle, _BUILT_IN[rules[3]])
                puzzles.append(puzzle)
        if not rules or not 0 < len(puzzles) <= MAX_LEVELS:
            raise ValueError(fields)
        return word_setup(puzzles, strict=rules[1] == "s")
