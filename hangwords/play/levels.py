"""The three-level game, as moves."""

from hangwords.config.settings import Settings
from hangwords.core.levels import DEFAULT_CHANCES, Game, Level
from hangwords.core.secret_word import SecretWord
from hangwords.core.wording import count
from hangwords.play.dealer import Dealer
from hangwords.play.match import Reply
from hangwords.play.word_match import WordMatch, word_setup
from hangwords.storage.record import Setup


class LevelsMatch(WordMatch):
    name = "levels"
    title = "Three levels"
    options = ("words", "category", "chances", "levels", "practice")

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._levels = [
            Level(
                number, SecretWord(p.text, language=p.language, strict=self.strict), p.chances or 0
            )
            for number, p in enumerate(self.puzzles, 1)
        ]
        self.game = Game(self._levels)

    @classmethod
    def deal(cls, dealer: Dealer) -> Setup:
        settings = dealer.settings
        levels = [
            rules._replace(chances=rules.chances or settings.chances) for rules in settings.levels
        ]
        return word_setup(dealer.puzzles(levels), settings.strict_accents)

    @property
    def words(self) -> list[SecretWord]:
        return [level.secret_word for level in self._levels[: self.game.level.level_number]]

    @property
    def is_over(self) -> bool:
        return self.game.is_over

    @property
    def won(self) -> bool:
        return self.game.won

    @property
    def points(self) -> int:
        return self.game.points

    @property
    def variant(self) -> str:
        chances = [puzzle.chances or 0 for puzzle in self.puzzles]
        usual = chances == [DEFAULT_CHANCES] * len(Settings().levels)
        return "" if usual else f"{count(len(chances), 'level')}, {count(sum(chances), 'chance')}"

    def cased(self, text: str) -> str:
        return self.word.alphabet.upper(text)

    def play(self, move: str) -> Reply:
        number = self.game.level.level_number
        reply = super().play(move)
        if reply.solved and not self.is_over:
            return reply._replace(text=f"{reply.text} Level {number} passed.")
        return reply

    def _guess(self, text: str, whole: bool) -> bool:
        return self.game.guess_word(text) if whole else self.game.guess(text)
