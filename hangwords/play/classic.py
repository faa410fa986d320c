"""Classic hangman, as moves."""

from hangwords.config.settings import LevelRules
from hangwords.core.hangman import Hangman
from hangwords.core.levels import DEFAULT_CHANCES
from hangwords.core.secret_word import SecretWord
from hangwords.core.wording import count
from hangwords.play.dealer import Dealer
from hangwords.play.word_match import WordMatch, word_setup
from hangwords.storage.record import Setup


class ClassicMatch(WordMatch):
    name = "classic"
    title = "Classic hangman"
    options = ("words", "category", "chances", "practice")

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        (puzzle,) = self.puzzles
        self.hangman = Hangman(
            puzzle.text, puzzle.chances, language=puzzle.language, strict=self.strict
        )

    @classmethod
    def deal(cls, dealer: Dealer) -> Setup:
        puzzles = dealer.puzzles([LevelRules(dealer.settings.classic_chances)])
        return word_setup(puzzles, dealer.settings.strict_accents)

    @property
    def words(self) -> list[SecretWord]:
        return [self.hangman.word]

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
        return "" if chances == DEFAULT_CHANCES else count(chances, "chance")

    def cased(self, text: str) -> str:
        return self.word.alphabet.lower(text)

    def _guess(self, text: str, whole: bool) -> bool:
        return self.hangman.guess_word(text) if whole else self.hangman.make_guess(text)
