"""The three-level game's screen."""

from hangwords.core.wording import plural
from hangwords.games.levels import LevelsMatch
from hangwords.play.session import Session
from hangwords.ui.screens.word_game import WordBoard
from hangwords.ui.services import Services


class LevelsBoard(WordBoard[LevelsMatch]):
    plays = LevelsMatch
    about = "Find a secret word on each level, from easy to hard."
    rules = (
        "Each level hides a word. A right letter fills all its places; a wrong one costs a "
        "chance. Pass every level to win. Your points are the chances that you have left.",
        "Press Enter to try the whole word: a wrong one costs a chance. Press ? for a free clue.",
    )

    def __init__(self, services: Services, session: Session) -> None:
        super().__init__(services, session)
        if len(self.match.puzzles) != 3:
            self.title = plural(len(self.match.puzzles), "{n} level", "{n} levels")

    def counters(self) -> tuple[str, str]:
        level = f"Level {len(self.match.words)} of {len(self.match.puzzles)}"
        return level, f"Points: {self.match.points}"

    def disguised(self) -> tuple[str, str]:
        return str(self.match.word), "   "
