"""How a lesson is played. A word that was not known at the first answer comes back once."""

from dataclasses import dataclass

from hangwords.config.settings import Settings
from hangwords.core.characters import printable, script_of_word, tiles
from hangwords.core.latin_spelling import can_be_typed_in_latin, from_latin, spells_in_latin
from hangwords.core.secret_word import SecretInAlphabet, SecretWord
from hangwords.core.wording import phrase
from hangwords.games.dealer import Dealer
from hangwords.games.moves import Mark, Reply
from hangwords.games.puzzle import Encounter, Grade, Puzzle
from hangwords.games.round import Round
from hangwords.games.rules.lesson.clues import shown_clue
from hangwords.games.rules.lesson.dealing import deal_lesson
from hangwords.games.rules.lesson.forms import without_noted
from hangwords.games.rules.lesson.question import Judgement, LessonSetup, Question, Verdict, judge
from hangwords.games.word_match import LONGEST_GUESS, WordMatch
from hangwords.games.word_moves import Answer, WordReply

SKIP = "/skip"  # The move that says "I don't know".
LETTERS = "/letters"  # The move that asks to see the tiles, and to guess their letters.

_MOST_MISSES_IN_OLD_GRADING = 1  # It took a word for known if it was found with so few.
_ACCEPTED = (Verdict.RIGHT, Verdict.ACCENT_WRONG)


@dataclass
class Attempt:
    """What a lesson notes about a round, besides its guesses."""

    place: int  # The index of its question. A word that comes back has the same again.
    word: SecretInAlphabet
    had_letters: bool = False
    without_article: str = ""  # The answer, if it was right but for that.
    is_skipped: bool = False

    @property
    def wrong_answers(self) -> tuple[str, ...]:
        """What was typed as the whole word, and was not right."""
        typed = list(self.word.wrong_words)
        if len(self.word.shown) == 1:  # Then a wrong letter was meant as the answer.
            typed += [letter for letter, is_in_word in self.word.tried.items() if not is_in_word]
        if self.without_article:
            typed.append(self.without_article)
        return tuple(typed)


class LessonMatch(WordMatch):
    """A move is an answer, a letter, `?` for the next clue, SKIP or LETTERS."""

    name = "lesson"
    title = phrase("Lesson")
    setup: LessonSetup
    setup_type = LessonSetup
    options = ("words", "category", "chances", "direction")
    export_format = 3
    is_won_or_lost = False
    is_study = True
    gives_clues = True

    def __init__(self, setup: LessonSetup) -> None:
        self._has_old_grading = not setup.questions
        self.questions = setup.questions or tuple(
            Question(puzzle, right=(puzzle.text,)) for puzzle in setup.puzzles
        )
        self._order = list(range(len(setup.puzzles)))  # The place of each round, reached or not.
        self._attempts: list[Attempt] = []  # One for each round.
        super().__init__(setup)

    @classmethod
    def deal(cls, dealer: Dealer) -> WordMatch:
        return cls(deal_lesson(dealer))

    # The rounds

    def begin_round(self, puzzle: Puzzle) -> None:
        self._attempts.append(Attempt(self._order[len(self.rounds)], self.setup.secret(puzzle)))
        super().begin_round(puzzle)

    def secret_for(self, puzzle: Puzzle) -> SecretWord:
        """The round shares its word with its attempt."""
        return self._attempts[-1].word

    def attempt_of(self, played: Round) -> Attempt:
        return self._attempts[played.number - 1]

    def question_of(self, played: Round) -> Question:
        return self.questions[self.attempt_of(played).place]

    def is_repeat(self, played: Round) -> bool:
        """Whether this round asks a word for the second time."""
        return played.number > len(self.puzzles)

    def after_guess(self) -> None:
        """Once a word is over, ask the next. One that was not known joins the end of the line."""
        played = self.round
        if not played.is_over:
            return
        if not self.is_repeat(played) and self.grade_of(played) is not Grade.KNOWN:
            self._order.append(self.attempt_of(played).place)
        if len(self.rounds) < len(self._order):
            self.begin_round(self.puzzles[self._order[len(self.rounds)]])
            if self.is_repeat(self.round):
                self.round.clues_asked += 1  # It comes with its second clue, if it has one.

    def cased(self, text: str) -> str:
        """A lesson keeps the capitals of the list, since they are part of the spelling."""
        return text

    def clues_of(self, played: Round) -> list[str]:
        """The word's clues, as a lesson shows them."""
        puzzle = played.puzzle
        clues = [puzzle.hint, *puzzle.more_hints] if puzzle.hint else []
        if self.question_of(played).entry.is_reverse:
            return clues
        return [shown_clue(clue, puzzle) for clue in clues]

    def clue_of(self, played: Round) -> str | None:
        clues = self.clues_of(played)
        return clues[(played.clues_asked - 1) % len(clues)] if clues else None

    @property
    def has_article(self) -> bool:
        """Whether the answer in play is right only with its article."""
        question = self.question_of(self.round)
        nouns = [noun for noun in question.without_article if noun not in question.right]
        return any(self.puzzle.text.endswith(noun) for noun in nouns)

    # Moves

    def play_typed(self, typed: str, settings: Settings) -> Reply:
        if typed.strip().lower() in (SKIP, LETTERS):
            return self.play(typed.strip().lower())
        return super().play_typed(self._as_meant(typed[:LONGEST_GUESS]), settings)

    def _as_meant(self, typed: str) -> str:
        """The answer without the list's notation, such as `jdm.`, and in the word's own script."""
        if self._judge(typed).verdict in _ACCEPTED:
            return typed
        without_notation = without_noted(typed, self.puzzle.note)
        if self._judge(without_notation).verdict is not Verdict.WRONG:
            return without_notation
        likeliest = self.from_latin(typed)
        if likeliest != typed and self._judge(likeliest).verdict is Verdict.WRONG:
            for right in self.winning_words():
                if spells_in_latin(typed, right, self.puzzle.language):
                    return right
        return likeliest

    @property
    def latin_answer(self) -> str | None:
        """The right answer in Cyrillic or kana that can be typed in Latin letters, if any."""
        if script_of_word(self.puzzle.text) == "LATIN":
            return None
        return next(filter(can_be_typed_in_latin, self.winning_words()), None)

    def from_latin(self, typed: str) -> str:
        """The text with any Latin letters turned into those of `latin_answer`."""
        if self.latin_answer is None:
            return typed
        converted = from_latin(typed, self.latin_answer, self.puzzle.language)
        return typed if converted == typed.lower() else converted

    def answer(self, move: str) -> Reply:
        attempt = self.attempt_of(self.round)
        if attempt.is_skipped:
            return self._answer_copy(printable(move).strip()[:LONGEST_GUESS])
        if move == SKIP:
            attempt.is_skipped = True
            self.round.marks.append(Mark.MISS)
            shown = self.tiles_of(self.round)
            return WordReply(
                Answer.SKIPPED, self.puzzle.text, None, shown, shown, move=SKIP, mark=Mark.MISS
            )
        if move == LETTERS:
            is_new = not attempt.had_letters
            attempt.had_letters = True
            return WordReply(Answer.LETTERS_SHOWN, move=LETTERS if is_new else None)
        return super().answer(move)

    def _answer_copy(self, move: str) -> Reply:
        """A skipped word must be typed once. Skipping again passes a word that cannot be typed."""
        word = self.puzzle.text
        if move != SKIP and self._judge(move).verdict not in _ACCEPTED:
            return WordReply(Answer.NOT_COPIED, word)
        self.word.matches(word)
        self.after_guess()
        return WordReply(Answer.WORD_FOUND, word, move=move, solved=True)

    def winning_words(self) -> list[str]:
        if self._has_old_grading:
            return super().winning_words()
        return list(self.question_of(self.round).right)

    def slip_in(self, guess: str) -> Answer | None:
        """A wrong answer is wrong whatever its length."""
        slip = super().slip_in(guess)
        return None if slip is Answer.WRONG_LENGTH and not self._has_old_grading else slip

    def try_on_word(self, guess: str) -> tuple[Answer, str]:
        if self._has_old_grading:
            return super().try_on_word(guess)
        attempt = self.attempt_of(self.round)
        verdict, spelling = self._judge(guess)
        if verdict is Verdict.WRONG and len(tiles(guess)) == 1:
            attempt.had_letters = True
            return super().try_on_word(guess)
        if verdict in (Verdict.WRONG, Verdict.LOOK_ALIKE):
            attempt.word.rule_out(guess)
            return Answer.WORD_MISSED, guess

        self.word.matches(self.puzzle.text)  # Guess the main answer for the pupil, to reveal it.
        if verdict is Verdict.ARTICLE_MISSING:
            attempt.without_article = guess
            return Answer.ARTICLE_MISSING, spelling
        if verdict is Verdict.ACCENT_WRONG:
            return Answer.ACCENT_WRONG, spelling
        if spelling == self.puzzle.text:
            return Answer.WORD_FOUND, guess
        return Answer.ALTERNATIVE_FOUND, guess

    def _judge(self, typed: str) -> Judgement:
        return judge(typed, self.question_of(self.round), self.word.alphabet)

    # Grades

    def grade_of(self, played: Round) -> Grade | None:
        """The grade that the round has earned so far. Leaving does not undo asking for letters."""
        attempt = self.attempt_of(played)
        if attempt.is_skipped:
            return Grade.MISSED
        if self._has_old_grading:
            return self._old_grade_of(played)
        if played.word.misses > 0 or (self.given_up and not played.is_solved):
            return Grade.MISSED
        if attempt.had_letters or attempt.without_article:
            return Grade.NEARLY
        return Grade.KNOWN if played.is_solved else None

    def _old_grade_of(self, played: Round) -> Grade | None:
        if played.is_solved and played.word.misses <= _MOST_MISSES_IN_OLD_GRADING:
            return Grade.KNOWN
        gave_up_after_trying = self.given_up and len(played.marks) > 0
        return Grade.MISSED if played.is_over or gave_up_after_trying else None

    @property
    def encounters(self) -> list[Encounter]:
        """Every word of the lesson, reached or not, with the grade of its first round."""
        encounters = []
        for question, played in zip(self.questions, self.rounds, strict=False):
            grade = self.grade_of(played)
            is_settled = played.is_over or grade is Grade.MISSED
            wrong_answers = self.attempt_of(played).wrong_answers
            encounters.append(
                Encounter(question.entry, grade, wrong_answers, is_settled, question.was_met)
            )
        not_reached = self.questions[len(encounters) :]
        return encounters + [Encounter(question.entry, grade=None) for question in not_reached]

    @property
    def won(self) -> bool:
        """Whether the lesson came to its end. It is stored under this name, but never shown so."""
        return self.round.is_over

    @property
    def points(self) -> int:
        """How many words were known when they were first asked."""
        return len([each for each in self.encounters if each.grade is Grade.KNOWN])
