"""Survival: one pool of lives, over words that grow harder."""

from pathlib import PurePath

from hangwords.config.settings import LevelRules, Settings
from hangwords.core.dice import Dice
from hangwords.core.sources import file_of
from hangwords.core.wording import phrase
from hangwords.games.match import DrawWords, Reply
from hangwords.games.puzzle import WordSetup
from hangwords.games.word_match import Answer, Round, WordMatch, WordReply

LIVES, LONGEST_RUN = 10, 50
LADDER = ("english", "english-hard")  # The lists that it climbs unless others are chosen.


class SurvivalMatch(WordMatch):
    name = "survival"
    title = phrase("Survival")
    options = ("words", "category")
    is_won_or_lost = False

    def __init__(self, setup: WordSetup) -> None:
        super().__init__(setup)
        self.lives = LIVES

    @classmethod
    def deal(cls, settings: Settings, dice: Dice, draw: DrawWords) -> WordSetup:
        return WordSetup.new(draw([LevelRules()] * LONGEST_RUN), settings.strict_accents)

    def earns_a_life(self, solved: Round) -> bool:
        return solved.word.misses <= 1 and not solved.clues_asked

    def show_clue(self) -> Reply:
        if self.lives == 1 and self.round.clues_asked < len(self.puzzle.clues):
            return WordReply(Answer.CLUE_TOO_DEAR)
        reply = super().show_clue()
        self.lives -= bool(reply.move)
        return reply

    def after_guess(self) -> None:
        self.lives -= self.round.marks[-1] == "-"
        if self.round.is_solved:
            self.lives = min(LIVES, self.lives + self.earns_a_life(self.round))
            for puzzle in self.puzzles[len(self.rounds) :][:1]:
                self.begin_round(puzzle)

    @property
    def chances_left(self) -> int:
        return self.lives

    @property
    def points(self) -> int:
        return sum(each.is_solved for each in self.rounds)

    @property
    def variant(self) -> str:
        """Runs compare only on the same lists, and in the same category if they keep to one."""
        lists = {PurePath(file_of(source)).name for p in self.puzzles for source in p.lists or ()}
        categories = {puzzle.category or "" for puzzle in self.puzzles}
        names = sorted(lists) + [name for name in categories if name and len(categories) == 1]
        return "" if lists == set(LADDER) else ", ".join(names)
