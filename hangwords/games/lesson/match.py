"""How a lesson is played. A word that was not known at the first answer comes back once."""

from collections.abc import Sequence
from dataclasses import replace

from hangwords.core.level import ENDLESS, Level
from hangwords.core.playable import unplayable
from hangwords.core.secret_word import SecretWord
from hangwords.core.slips import Slip, find_clash
from hangwords.games.dealer import Dealer
from hangwords.games.lesson.attempt import AlphabetWithDigits, Attempt, LessonWord
from hangwords.games.lesson.clues import shown_clue
from hangwords.games.lesson.dealing import deal_lesson, setup_for
from hangwords.games.lesson.difference import Correction, wrong_places
from hangwords.games.lesson.setup import MARKED_BY_LETTERS, LessonSetup
from hangwords.games.moves import Mark, Reply
from hangwords.games.round import Round
from hangwords.games.word_match import LONGEST_GUESS, WordMatch, is_whole_word
from hangwords.games.word_moves import Answer, WordReply
from hangwords.language.characters import is_letter, printable, script_of_word
from hangwords.language.latin_spelling import can_be_typed_in_latin, from_latin, spells_in_latin
from hangwords.learning.marking.comparison import Comparison
from hangwords.learning.marking.judge import Judgement, Verdict, judge
from hangwords.learning.marking.judge_by_letters import judge_by_letters
from hangwords.learning.marking.notes import without_noted
from hangwords.learning.marking.question import Question
from hangwords.learning.marking.small_words import without_article
from hangwords.words.pool import WordPool
from hangwords.words.puzzle import Encounter, Grade, Puzzle, Way

SKIP = "/skip"  # The move that says "I don't know".
LETTERS = "/letters"  # The move that asks to see the tiles, and to guess their letters.
I_WAS_RIGHT = "/right"  # The move that makes the latest first answer count as known.
COMMANDS = (SKIP, LETTERS, I_WAS_RIGHT)
# The move that notes that a word to spell was seen. The board makes it, and nobody types it.
SHOWN = "/shown"

_MOST_MISSES_AS_HANGMAN = 1  # The first lessons took a word for known if it was found with so few.
_NEARLY = {Verdict.MISSPELT: Answer.MISSPELT, Verdict.ARTICLE_MISSING: Answer.ARTICLE_MISSING}


class LessonMatch(WordMatch):
    """A move is an answer, a letter, `?` for the next clue, SHOWN, or one of the COMMANDS."""

    name = "lesson"
    setup: LessonSetup
    setup_type = LessonSetup
    is_won_or_lost = False
    is_study = True
    gives_clues = True

    def __init__(self, setup: LessonSetup) -> None:
        # A stored lesson keeps the marking that it was dealt with. These are the two older ones.
        self._is_plain_hangman = not setup.questions
        self._is_marked_by_letters = setup.marking == MARKED_BY_LETTERS
        self.questions = setup.questions or tuple(
            Question(puzzle, right=(puzzle.text,)) for puzzle in setup.puzzles
        )
        self._order = list(range(len(setup.puzzles)))  # The place of each round, reached or not.
        self._attempts: list[Attempt] = []  # One for each round.
        super().__init__(setup)

    @classmethod
    def deal(cls, dealer: Dealer) -> WordMatch:
        return cls(deal_lesson(dealer))

    @classmethod
    def deal_assigned(cls, pool: WordPool, entries: Sequence[Puzzle], strict: bool) -> WordMatch:
        return cls(setup_for(pool, entries, strict))

    # The rounds

    def level_for(self, puzzle: Puzzle) -> Level:
        """Each level comes with an attempt, which shares its word."""
        place = self._order[len(self.rounds)]
        word = self._secret_for(puzzle, self.questions[place])
        self._attempts.append(Attempt(place, word))
        return Level(len(self.rounds) + 1, word, puzzle.chances or ENDLESS)

    def _secret_for(self, puzzle: Puzzle, question: Question) -> SecretWord:
        if self._is_plain_hangman:
            return self.setup.secret(puzzle)
        alphabet = self.setup.alphabet_of(puzzle)
        has_digits = any(char.isdecimal() for char in "".join(question.right))
        if has_digits and not self._is_marked_by_letters:
            alphabet = AlphabetWithDigits(puzzle.language, self.setup.strict)
        alternatives = (*question.right, *puzzle.alternatives)
        return LessonWord(puzzle.text, alternatives=alternatives, alphabet=alphabet)

    def attempt_of(self, played: Round) -> Attempt:
        return self._attempts[played.number - 1]

    def question_of(self, played: Round) -> Question:
        return self.questions[self.attempt_of(played).place]

    def is_repeat(self, played: Round) -> bool:
        """Whether this round asks a word for the second time."""
        return played.number > len(self.puzzles)

    def is_hangman(self, played: Round) -> bool:
        """Whether the word's tiles are on show, for the pupil to guess their letters."""
        attempt = self.attempt_of(played)
        # Before there was spelling, a word with no clue could only be found by its letters.
        is_blind = not (played.puzzle.hint or played.puzzle.is_spelling)
        needs_letters = attempt.had_letters or played.word.misses or is_blind
        return bool(needs_letters) and not attempt.is_skipped

    def is_untouched(self, played: Round) -> bool:
        """Whether the learner has neither answered the word nor asked for help."""
        return not (played.marks or self.attempt_of(played).had_letters)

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
        if puzzle.is_spelling:  # Even a translation must not give the spelling away.
            return puzzle.clues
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

    # What the learner types

    def as_meant(self, typed: str) -> str:
        if typed.strip().lower() in (*COMMANDS, SHOWN):
            return typed.strip().lower()
        meant = self._as_listed(typed[:LONGEST_GUESS])
        if self._is_marked_by_letters:  # Such a lesson needs capitals mended, as hangman does.
            return super().as_meant(meant)
        return meant

    def _as_listed(self, typed: str) -> str:
        """The answer without the list's notation, such as `jdm.`, and in the word's own script."""
        if self._judge(typed).verdict in (Verdict.RIGHT, Verdict.OTHER_ENTRY):
            return typed
        entry = self.question_of(self.round).entry
        listed = [entry.hint] if entry.is_reverse else [*self.winning_words(), self.puzzle.note]
        without_notation = without_noted(
            typed, " ".join(filter(None, listed)), self.puzzle.language
        )
        if self._judge(without_notation).verdict is not Verdict.WRONG:
            return without_notation
        likeliest = self.from_latin(typed)
        if likeliest == typed:
            return typed
        # A spelling that is plainly another entry of the list is not tried on this one.
        if self._judge(likeliest).verdict not in (Verdict.RIGHT, Verdict.OTHER_ENTRY):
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
        return typed if converted.lower() == typed.lower() else converted

    # Moves

    def answer(self, move: str) -> Reply:
        if move == I_WAS_RIGHT:
            return self._claim()
        if move == SHOWN:
            return self._note_as_seen()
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
        if self._may_sound_the_same(move):
            return WordReply(Answer.MAY_SOUND_THE_SAME, printable(move).strip())
        language = self.puzzle.language  # The move may begin the next round.
        reply = super().answer(move)
        if isinstance(reply, WordReply) and reply.answer in _NEARLY.values():
            if reply.answer is Answer.ARTICLE_MISSING:  # All of the list's article is marked.
                move = without_article(move, language) or move
            places = wrong_places(move, reply.text, Comparison(language))
            return Correction(**vars(reply), wrong_places=places)
        return reply

    def _note_as_seen(self) -> Reply:
        attempt = self.attempt_of(self.round)
        if attempt.was_seen or not (self.puzzle.is_spelling and self.is_untouched(self.round)):
            return WordReply(Answer.WORD_SHOWN)
        attempt.was_seen = True
        return WordReply(Answer.WORD_SHOWN, move=SHOWN)

    def _may_sound_the_same(self, typed: str) -> bool:
        """A learner who only hears `their` cannot tell it from the list's `there`."""
        played = self.round
        was_heard = self.puzzle.is_spelling and not self.attempt_of(played).was_seen
        if not (was_heard and self.is_untouched(played)):
            return False
        if self._judge(typed).verdict not in (Verdict.WRONG, Verdict.OTHER_ENTRY):
            return False
        others = list(self.puzzle.alternatives)
        if not self.question_of(played).entry.hint:
            others += [puzzle.text for puzzle in self.puzzles]
        comparison = Comparison(self.puzzle.language)
        return any(comparison.is_same(typed, other) for other in others)

    def _answer_copy(self, move: str) -> Reply:
        """A skipped word must be typed once. Skipping again passes a word that cannot be typed."""
        word = self.puzzle.text
        if move != SKIP and self._judge(move).verdict is not Verdict.RIGHT:
            return WordReply(Answer.NOT_COPIED, word)
        self.guess_word(word)
        self.after_guess()
        return WordReply(Answer.WORD_FOUND, word, move=move, solved=True)

    def winning_words(self) -> list[str]:
        """Every whole word that would win the round."""
        if self._is_plain_hangman:
            return [self.puzzle.text, *self.puzzle.alternatives]
        return list(self.question_of(self.round).right)

    def slip_in(self, guess: str) -> Slip | None:
        """A wrong answer is held against the board only once the learner has tried a letter."""
        slip = super().slip_in(guess)
        if slip or not is_whole_word(guess) or not self.word.tried:
            return slip
        if self._judge(guess).verdict not in (Verdict.WRONG, Verdict.OTHER_ENTRY):
            return None
        alphabet = self.setup.alphabet_of(self.puzzle)
        return find_clash(guess, self.word.shown, self.word.tried, alphabet)

    def try_guess(self, guess: str) -> tuple[Answer, str]:
        if self._is_plain_hangman:
            return super().try_guess(guess)
        attempt = self.attempt_of(self.round)
        verdict, spelling = self._judge(guess)
        if self._asks_for_a_letter(guess, verdict):
            attempt.had_letters = True
            return super().try_guess(guess)
        if self.is_untouched(self.round):
            attempt.first_answer = guess
        if verdict in (Verdict.WRONG, Verdict.OTHER_ENTRY):
            attempt.word.rule_out(guess)
            return Answer.WORD_MISSED, guess

        self.guess_word(self.puzzle.text)  # Guess the main answer for the pupil, to reveal it.
        if verdict in _NEARLY:
            attempt.near_answer = guess
            return _NEARLY[verdict], spelling
        if spelling == self.puzzle.text:
            return Answer.WORD_FOUND, guess
        if spelling.endswith(f" {self.puzzle.text}"):  # The list does not vouch for its article.
            return Answer.WORD_FOUND, self.puzzle.text
        return Answer.ALTERNATIVE_FOUND, guess

    def _asks_for_a_letter(self, guess: str, verdict: Verdict) -> bool:
        """One letter asks for help. A digit or a Chinese character is an answer, like a word."""
        if is_whole_word(guess) or verdict not in (Verdict.WRONG, Verdict.OTHER_ENTRY):
            return False
        if self._is_marked_by_letters:
            return verdict is Verdict.WRONG
        if self.is_hangman(self.round):
            return True
        can_be_a_word = not is_letter(guess) or unplayable(guess) is None
        return verdict is Verdict.WRONG and not can_be_a_word and len(self.word.shown) > 1

    def _judge(self, typed: str) -> Judgement:
        question = self.question_of(self.round)
        if self._is_marked_by_letters:
            return judge_by_letters(typed, question, self.word.alphabet)
        return judge(typed, question, Comparison(self.puzzle.language, self.setup.strict))

    # "I was right"

    @property
    def lets_player_change_marks(self) -> bool:
        return self.setup.is_own

    @property
    def disputable_round(self) -> Round | None:
        """The round whose first answer the learner may call right.

        A miss hides the list's answer, so the offer lasts until the next word is answered.
        """
        played = self.round
        if self.is_untouched(played) and played.number > 1:
            played = self.rounds[-2]
        if not self.setup.is_own or self.is_repeat(played):  # A repeat gets no mark.
            return None
        is_wrong = self.grade_of(played) is not Grade.KNOWN
        return played if is_wrong and self.attempt_of(played).first_answer else None

    def _claim(self) -> Reply:
        played = self.disputable_round
        if played is None:
            return WordReply(Answer.NOTHING_TO_CLAIM)
        has_seen_the_next = played is not self.round and self.attempt_of(self.round).was_seen
        if played is not self.round:  # Go back to it. Nothing was typed in the round that follows.
            self.rounds.pop()
            self._attempts.pop()
            self._order.pop()  # It had joined the end of the line.
        attempt = self.attempt_of(played)
        attempt.is_claimed = True
        self.word.reveal()
        shown = self.tiles_of(played)
        self.after_guess()
        if has_seen_the_next and self.round is not played:
            self.attempt_of(self.round).was_seen = True
        reply = WordReply(Answer.CLAIMED, attempt.first_answer, None, shown, shown)
        return replace(reply, move=I_WAS_RIGHT, mark=Mark.HIT, solved=True)

    # Grades

    def grade_of(self, played: Round) -> Grade | None:
        """The grade that the round has earned so far. Leaving does not undo asking for letters."""
        attempt = self.attempt_of(played)
        if attempt.is_claimed:
            return Grade.KNOWN
        if attempt.is_skipped:
            return Grade.MISSED
        if self._is_plain_hangman:
            return self._grade_as_hangman(played)
        if self.given_up and not played.is_solved:
            return Grade.MISSED if played.marks or self._is_marked_by_letters else None
        if played.word.misses > 0:
            return Grade.MISSED
        if attempt.had_letters or attempt.near_answer:
            return Grade.NEARLY
        return Grade.KNOWN if played.is_solved else None

    def _grade_as_hangman(self, played: Round) -> Grade | None:
        if played.is_solved and played.word.misses <= _MOST_MISSES_AS_HANGMAN:
            return Grade.KNOWN
        gave_up_after_trying = self.given_up and len(played.marks) > 0
        return Grade.MISSED if played.is_over or gave_up_after_trying else None

    @property
    def encounters(self) -> list[Encounter]:
        """Every word of the lesson, reached or not, with the grade of its first round."""
        encounters = []
        for question, played in zip(self.questions, self.rounds, strict=False):
            attempt = self.attempt_of(played)
            grade = self.grade_of(played)
            way = Way.SEEN if attempt.was_seen else Way.HEARD
            encounter = Encounter(
                question.entry,
                grade,
                attempt.wrong_answers,
                is_settled=played.is_over or grade is Grade.MISSED,
                was_met=question.was_met,
                is_claimed=attempt.is_claimed,
                first_answer=attempt.first_answer,
                way=way if grade and question.entry.is_spelling else None,
            )
            encounters.append(encounter)
        not_reached = self.questions[len(encounters) :]
        return encounters + [Encounter(question.entry, grade=None) for question in not_reached]

    @property
    def misses(self) -> int:
        return sum(attempt.word.misses for attempt in self._attempts if not attempt.is_claimed)

    @property
    def won(self) -> bool:
        """Whether the lesson came to its end. It is stored under this name, but never shown so."""
        return self.round.is_over

    @property
    def points(self) -> int:
        """How many words were known when they were first asked."""
        return len([each for each in self.encounters if each.grade is Grade.KNOWN])
