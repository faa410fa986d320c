"""Classic hangman, as moves."""

from hangwords.config.settings import LevelRules, Settings
from hangwords.core.dice import Dice
from hangwords.core.hangman import points_for
from hangwords.core.levels import DEFAULT_CHANCES
from hangwords.core.wording import phrase
from hangwords.games.match import DrawWords
from hangwords.games.puzzle import WordSetup
from hangwords.games.word_match import WordMatch


class ClassicMatch(WordMatch):
    name, code_letter = "classic", "c"
    title = phrase("Classic hangman")
    options = ("words", "category", "chances", "practice")

    def __init__(self, setup: WordSetup) -> None:
        if len(setup.puzzles) != 1:
            raise ValueError(setup)
        super().__init__(setup)

    @classmethod
    def deal(cls, settings: Settings, dice: Dice, draw: DrawWords) -> WordSetup:
        return WordSetup.new(draw([LevelRules(settings.classic_chances)]), settings.strict_accents)

    @property
    def points(self) -> int:
        return points_for(self.word, self.puzzle.chances)

    @property
    def variant(self) -> str:
        chances = self.puzzle.chances or DEFAULT_CHANCES
        return {DEFAULT_CHANCES: "", 1: "1 chance"}.get(chances, f"{chances} chances")

    def cased(self, text: str) -> str:
        return self.word.alphabet.lower(text)
