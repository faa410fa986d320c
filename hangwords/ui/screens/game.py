"""What every game's screen does with a move."""

from typing import ClassVar

from hangwords.play import start
from hangwords.play.arcade import Arcade
from hangwords.play.match import Match, Reply
from hangwords.play.session import COACH, Session
from hangwords.ui.art import PADLOCK, Picture
from hangwords.ui.canvas import Span
from hangwords.ui.keys import Key
from hangwords.ui.screen import BACK, Action, Pop, Push, Replace, Screen, Step
from hangwords.ui.screens.game_over import GameOver
from hangwords.ui.themes import Style

_TONES = {"good": Style.GOOD, "bad": Style.BAD, "note": Style.STRONG}


class GameScreen(Screen):
    plays: ClassVar[type[Match]]
    about: ClassVar[str]  # One line for the menu.
    rules: ClassVar[list[str]]  # For How to Play.
    moves: ClassVar[str]  # What can be typed in plain mode.

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.arcade = session.arcade
        self.title = session.match.title + (" (daily)" if session.record.daily else "")
        self._introduced = False

    @classmethod
    def lobby(cls, arcade: Arcade) -> Step:
        """What the game's item in the main menu does."""
        return Push(cls(start.new_game(arcade, cls.plays.name)))

    def status(self) -> list[str]:
        """The state of the game, for plain mode."""
        raise NotImplementedError

    def on_key(self, key: Key | str) -> Step:
        """Any key but Tab and Esc."""
        return self.edit(key)

    def losing_picture(self) -> Picture:
        return PADLOCK

    def summary(self) -> list[str]:
        """The secrets, for the game-over screen."""
        raise NotImplementedError

    def press(self, key: Key | str) -> Step:
        if key is Key.ESCAPE:
            return Pop()
        return self.submit(COACH) if key is Key.TAB else self.on_key(key)

    def lines(self) -> list[str]:
        help_line = f"{self.title}. {self.moves}, {COACH} for advice or {BACK} to save and leave."
        first, self._introduced = not self._introduced, True
        return [help_line] * first + self.status()

    def submit(self, line: str) -> Step:
        wants_coach = line.strip(" ").lower() in (COACH, "\t")
        self.show(self.session.play(COACH if wants_coach else line))
        if not self.session.match.is_over:
            return None
        over = GameOver(self.session, self.summary(), self.losing_picture(), self._next_games())
        over.title, over.message = self.title, self.message
        return Replace(over)

    def show(self, reply: Reply) -> None:
        self.message = Span(reply.text, _TONES[reply.tone])

    def _next_games(self) -> list[Action]:
        arcade, name, screen = self.arcade, self.plays.name, type(self)
        actions = [Action("1", "New game", lambda: Replace(screen(start.new_game(arcade, name))))]
        if "practice" in self.plays.options and arcade.store.practice(arcade.player):
            practise = Action(
                "3", "Practice", lambda: Replace(screen(start.practice(arcade, name)))
            )
            actions.append(practise)
        return actions
