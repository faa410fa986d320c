"""Classic hangman, as moves."""

from hangwords.config.settings import LevelRules, Settings
from hangwords.core.dice import Dice
from hangwords.core.hangman import Hangman
from hangwords.core.levels import DEFAULT_CHANCES
from hangwords.core.secret_word import SecretWord
from hangwords.games.match import DrawWords
from hangwords.games.puzzle import WordSetup
from hangwords.games.word_match import WordMatch


class ClassicMatch(WordMatch):
    name, code_letter = "classic", "c"
    title = "Classic hangman"
    options = ("words", "category", "chances", "practice")

    def __init__(self, setup: WordSetup) -> None:
        super().__init__(setup)
        (puzzle,) = setup.puzzles
        self.hangman = Hangman(
            puzzle.text, puzzle.chances, language=puzzle.language, strict=setup.strict
        )

    @classmethod
    def deal(cls, settings: Settings, dice: Dice, draw: DrawWords) -> WordSetup:
        puzzles = draw([LevelRules(settings.classic_chances)])
        return WordSetup(tuple(puzzles), settings.strict_accents)

    @property
    def words(self) -> list[SecretWord]:
        return [self.hangman.word]

    @property
    def chances_left(self) -> int | None:
        return self.puzzle.chances and self.puzzle.chances - self.hangman.incorrect_count

    @property
    def is_over(self) -> bool:
        return self.hangman.is_over

    @property
    def won(self) -> bool:
        return self.hangman.is_found()

    @property
    def points(self) -> int:
        return self.hangman.points

    @property
    def variant(self) -> str:
        chances = self.puzzle.chances or DEFAULT_CHANCES
        return {DEFAULT_CHANCES: "", 1: "1 chance"}.get(chances, f"{chances} chances")

    def cased(self, text: str) -> str:
        return self.word.alphabet.lower(text)
