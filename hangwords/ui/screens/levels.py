"""The three-level game's screen."""

from typing import ClassVar

from hangwords.core.wording import count
from hangwords.play.levels import LevelsMatch
from hangwords.play.session import Session
from hangwords.ui.screens.word_game import WordScreen


class LevelsScreen(WordScreen):
    plays = LevelsMatch
    about = "Find a secret word on each level, from easy to hard."
    rules: ClassVar = [
        "Each level hides a word. A right letter fills all its places; a wrong one costs a "
        "chance. Pass every level to win. Your points are the chances that you have left.",
        "Press Enter to try the whole word: a wrong one costs a chance. Press ? for a free clue.",
    ]

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        if len(self.match.puzzles) != 3:
            self.title = count(len(self.match.puzzles), "level")

    def counters(self) -> tuple[str, str]:
        level = f"Level {len(self.match.words)} of {len(self.match.puzzles)}"
        return level, f"Points: {self.match.points}"

    def disguised(self) -> tuple[str, str]:
        return str(self.match.word), "   "
