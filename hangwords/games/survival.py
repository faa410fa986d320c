"""Survival: one pool of lives, and words that grow harder."""

from dataclasses import dataclass, replace
from pathlib import PurePath

from hangwords.config.kinds import PLAIN_LEVEL, LevelRules
from hangwords.config.settings import Settings
from hangwords.config.sources import file_of
from hangwords.core.level import MAX_CHANCES, Level
from hangwords.games.dealer import Dealer
from hangwords.games.moves import Reply
from hangwords.games.round import Round
from hangwords.games.word_coach import WordCoach
from hangwords.games.word_match import Rule, WordMatch, lives_rule
from hangwords.games.word_moves import Answer, WordReply
from hangwords.games.word_setup import WordSetup
from hangwords.words.library import Library
from hangwords.words.puzzle import Puzzle

LONGEST_RUN = 50  # Words.
EASY_LIST = "english"
HARD_LIST = "english-hard"
# The usual run opens with the longest few of a handful of everyday words.
_EASY_WORDS = 3
_EASY_CANDIDATES = 15


@dataclass(frozen=True)
class SurvivalSetup(WordSetup):
    lives: int = 10  # The usual number, which games that were stored without one had.

    def __post_init__(self) -> None:
        super().__post_init__()
        if not 1 <= self.lives <= MAX_CHANCES:
            raise ValueError(self.lives)


class SurvivalMatch(WordMatch):
    setup: SurvivalSetup
    setup_type = SurvivalSetup
    name = "survival"
    is_won_or_lost = False
    has_free_clues = False

    @classmethod
    def deal(cls, dealer: Dealer) -> WordMatch:
        """Deal words that grow shorter, since a short word gives less away and so is harder.

        Unless the player has chosen other words, the everyday list leads into the hard one.
        """
        settings = dealer.settings
        hard_list = LevelRules(words=(HARD_LIST,))
        is_usual = settings.words == (EASY_LIST,) and not settings.category
        if is_usual and dealer.words.any_fit(hard_list):
            easy = dealer.draw_longest_first(_EASY_CANDIDATES, PLAIN_LEVEL)[:_EASY_WORDS]
            hard = dealer.draw_longest_first(LONGEST_RUN - _EASY_WORDS, hard_list)
            puzzles = easy + hard
        else:
            puzzles = dealer.draw_longest_first(LONGEST_RUN, PLAIN_LEVEL)
        lengths = dealer.words.lengths_to_rank_by([PLAIN_LEVEL])
        setup = SurvivalSetup.new(puzzles, settings.strict_accents, lengths)
        return cls(replace(setup, lives=settings.survival_lives))

    def coach(self, library: Library) -> WordCoach:
        return WordCoach(self, library)

    def level_for(self, puzzle: Puzzle) -> Level:
        """The lives that one word leaves are the chances of the next."""
        chances = self.lives if self.rounds else self.setup.lives
        return Level(len(self.rounds) + 1, self.setup.secret(puzzle), chances)

    @property
    def lives(self) -> int:
        earned = 1 if self.earns_a_life(self.round) else 0
        return min(self.setup.lives, self.round.level.chances_remaining + earned)

    def earns_a_life(self, played: Round) -> bool:
        """Whether the word was solved with no clue and at most one miss."""
        return played.is_solved and played.word.misses <= 1 and not played.clues_asked

    def show_clue(self) -> Reply:
        """A new clue costs a life, but never the last one. Seeing a clue again is free."""
        if self._is_clue_too_dear:
            return WordReply(Answer.CLUE_TOO_DEAR)
        if self._has_new_clue:
            self.round.level.spend_chance()
        return super().show_clue()

    def offers_a_clue(self, settings: Settings) -> bool:
        return super().offers_a_clue(settings) and not self._is_clue_too_dear

    @property
    def _has_new_clue(self) -> bool:
        return self.round.clues_asked < len(self.puzzle.clues)

    @property
    def _is_clue_too_dear(self) -> bool:
        return self._has_new_clue and self.lives == 1

    def after_guess(self) -> None:
        if self.round.is_solved and len(self.rounds) < len(self.puzzles):
            self.begin_round(self.puzzles[len(self.rounds)])

    @property
    def chances_left(self) -> int:
        return self.lives

    @property
    def points(self) -> int:
        return len([played for played in self.rounds if played.is_solved])

    @property
    def unusual_rules(self) -> list[Rule]:
        rules = [Rule(name, name) for name in self._names_of_words()]
        if self.setup.lives != SurvivalSetup.lives:
            rules.append(lives_rule(self.setup.lives))
        return rules

    def _names_of_words(self) -> list[str]:
        """The names of the run's lists, and its category if all its words have the same one."""
        lists: set[str] = set()
        for puzzle in self.puzzles:
            lists.update(PurePath(file_of(source)).name for source in puzzle.lists or ())
        if lists == {EASY_LIST, HARD_LIST}:
            return []
        names = sorted(lists)
        category = self.puzzles[0].category
        if category and all(puzzle.category == category for puzzle in self.puzzles):
            names.append(category)
        return names
