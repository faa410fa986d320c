"""The three-level game's board."""

from hangwords.core.wording import phrase, plural, tr
from hangwords.games.levels import LevelsMatch
from hangwords.games.word_match import Round
from hangwords.ui.screens.word_board import WordBoard


class LevelsBoard(WordBoard[LevelsMatch]):
    plays = LevelsMatch
    menu_key, menu_label = "1", phrase("Start Game")
    about = phrase("Find a secret word on each level, from easy to hard.")
    rules = (
        phrase(
            "Each level hides a word. A right letter fills all its places; a wrong one costs a "
            "chance. Pass every level to win. Your points are the chances that you have left."
        ),
        phrase(
            "Press Enter to try the whole word: a wrong one costs a chance. "
            "Press ? for a free clue."
        ),
    )

    def counters(self, shown: Round) -> tuple[str, str]:
        level = tr("Level {number} of {all}", number=shown.number, all=len(self.match.puzzles))
        return level, tr("Points: {points}", points=self.match.points)

    def reward(self, finished: Round) -> str:
        earned = finished.chances_left
        return plural(earned, "+{n} point", "+{n} points") if earned else ""
