"""A lesson: every word is asked with its clue, and those that were not known come back once."""

from hangwords.config.special_kinds import LevelRules
from hangwords.core.wording import phrase, tr
from hangwords.games.dealer import Dealer
from hangwords.games.puzzle import Puzzle
from hangwords.games.round import Round
from hangwords.games.word_match import WordMatch
from hangwords.words.keys import lower_case

_MOST_MISSES_IF_KNOWN = 1  # With more, typing a to z would pass for knowing the word.


class LessonMatch(WordMatch):
    name = "lesson"
    title = phrase("Lesson")
    options = ("words", "category", "chances")
    is_won_or_lost = False
    is_study = True
    gives_clues = True

    @classmethod
    def deal(cls, dealer: Dealer) -> WordMatch:
        """Take the words that are due, then new ones, then the weakest. Each group is shuffled."""
        size = dealer.settings.lesson_size
        pool = dealer.pool()
        due, new, known = dealer.progress(pool)

        # `sample` takes up to that many. The slices keep the most overdue, and the weakest.
        keys = dealer.dice.sample(due[:size], size)
        keys += dealer.dice.sample(new, size - len(keys))
        room = size - len(keys)
        keys += dealer.dice.sample(known[:room], room)

        level = LevelRules(dealer.settings.chances)
        puzzles = [dealer.puzzle(pool, key, level) for key in keys]
        dealer.library.tell_doubts(pool, secrets=[lower_case(key) for key in keys])
        dealer.library.notify(
            tr(
                "Words in this list: {new} new, {due} to practise today, {known} known.",
                new=len(new),
                due=len(due),
                known=len(known),
            )
        )
        return cls.of(puzzles, dealer.settings)

    def cased(self, text: str) -> str:
        """A lesson keeps the capitals of the list, since they are part of the spelling."""
        return text

    def is_known(self, played: Round) -> bool:
        return played.is_solved and played.word.misses <= _MOST_MISSES_IF_KNOWN

    def is_repeat(self, played: Round) -> bool:
        """Whether this round asks a word for the second time."""
        return played.number > len(self.puzzles)

    def after_guess(self) -> None:
        """Once a word is over, ask the next. After the last, ask again those not known."""
        if not self.round.is_over:
            return
        repeats = [played.puzzle for played in self._first_rounds() if not self.is_known(played)]
        all_puzzles = [*self.puzzles, *repeats]
        if len(self.rounds) < len(all_puzzles):
            self.begin_round(all_puzzles[len(self.rounds)])
            if self.is_repeat(self.round):
                self.round.clues_asked += 1  # It comes with its second clue, if it has one.

    @property
    def words_to_revise(self) -> list[Puzzle]:
        """The words that were not known. One that was given up before any guess is left out."""
        words = []
        for played in self._first_rounds():
            is_untried = self.given_up and not played.marks
            if not is_untried and not self.is_known(played):
                words.append(played.puzzle)
        return words

    @property
    def won(self) -> bool:
        """A lesson is won by coming to its end."""
        return self.round.is_over

    @property
    def points(self) -> int:
        """How many words were known when they were first asked."""
        return len([played for played in self._first_rounds() if self.is_known(played)])

    def _first_rounds(self) -> list[Round]:
        return [played for played in self.rounds if not self.is_repeat(played)]
