"""One asking of a word in a lesson."""

from dataclasses import dataclass

from hangwords.core.secret_word import SecretWord
from hangwords.core.slips import Slip, find_slip
from hangwords.language.alphabet import Alphabet
from hangwords.language.characters import is_letter


@dataclass
class Attempt:
    """What a lesson notes about a round, besides its guesses."""

    place: int  # The index of its question. A word that comes back has the same again.
    word: SecretWord
    had_letters: bool = False
    was_seen: bool = False  # Whether a word to spell was shown before it was answered.
    near_answer: str = ""  # What ended the round, if that was only nearly right.
    is_skipped: bool = False
    first_answer: str = ""  # It is empty if the learner began by asking for help.
    is_claimed: bool = False  # Whether the learner has said that the first answer was right.

    @property
    def wrong_answers(self) -> tuple[str, ...]:
        """What was typed as the whole word, and was not right."""
        if self.is_claimed:
            return ()
        typed = list(self.word.wrong_words)
        if len(self.word.shown) == 1:  # Then a wrong letter was meant as the answer.
            typed += [letter for letter, is_in_word in self.word.tried.items() if not is_in_word]
        if self.near_answer:
            typed.append(self.near_answer)
        return tuple(typed)


class AlphabetWithDigits(Alphabet):
    """Where a number is asked for, its digits are hidden and guessed as letters are."""

    def _find_keys(self, char: str) -> str:
        return char if char.isdecimal() else super()._find_keys(char)


class LessonWord(SecretWord):
    """A word that is asked as a question, and whose length is not on show."""

    def slip_in(self, guess: str, is_whole_word: bool) -> Slip | None:
        """A wrong answer is wrong whatever its length, and a number is of no alphabet."""
        slip = find_slip(guess, is_whole_word, self._answers, self.alphabet)
        if slip is Slip.NOT_A_LETTER:
            return slip
        if slip is Slip.WRONG_LENGTH or not any(map(is_letter, guess)):
            return None
        if slip is Slip.OTHER_SCRIPT and not any(map(is_letter, "".join(self._answers))):
            return Slip.NOT_A_NUMBER
        return slip
