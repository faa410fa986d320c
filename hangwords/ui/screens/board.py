"""What every game's screen does with a move."""

from typing import Any, ClassVar, Generic, TypeVar

from hangwords.games.match import Match, Reply
from hangwords.play.coaching import coach_for
from hangwords.play.session import COACH, Session
from hangwords.ui.art import PADLOCK, Picture
from hangwords.ui.canvas import Span
from hangwords.ui.events import Event, Key
from hangwords.ui.replies import sentence
from hangwords.ui.screen import Action, Pop, Push, Replace, Screen, Step
from hangwords.ui.screens.game_over import GameOver
from hangwords.ui.services import Services
from hangwords.ui.themes import Style

M = TypeVar("M", bound=Match[Any])


class Board(Screen, Generic[M]):
    plays: type[M]
    about: ClassVar[str]  # One line for the menu.
    rules: ClassVar[tuple[str, ...]]  # For How to Play.
    how_to_type: ClassVar[str]  # For plain mode.

    def __init__(self, services: Services, session: Session) -> None:
        super().__init__()
        assert isinstance(session.match, self.plays)
        self.match: M = session.match
        self.services = services
        self.session = session
        self.title = f"{self.match.title} (daily)" if session.record.daily else self.match.title
        self._introduced = False
        self._coach = coach_for(self.match, services.library)
        if session.record.daily and session.record.replayed:
            services.notify("You have played today's puzzle. Only the first try counts.")

    @classmethod
    def lobby(cls, services: Services) -> Step:
        """What the game's item in the main menu does."""
        return Push(cls(services, services.launcher.new_game(cls.plays.name)))

    def status(self) -> list[str]:
        """The state of the game, for plain mode."""
        raise NotImplementedError

    def on_event(self, event: Event) -> Step:
        """Anything but Tab and Esc."""
        return self.edit(event)

    def losing_picture(self) -> Picture:
        return PADLOCK

    def summary(self) -> list[str]:
        """The secrets, for the game-over screen."""
        return [f"It was {secret.text}." for secret in self.match.secrets]

    def handle(self, event: Event) -> Step:
        if event is Key.ESCAPE:
            return Pop()
        return self.submit(COACH) if event is Key.TAB else self.on_event(event)

    def lines(self) -> list[str]:
        first, self._introduced = not self._introduced, True
        return [f"{self.title}. {self.how_to_type}"] * first + self.status()

    def submit(self, line: str) -> Step:
        if line.strip(" ").lower() in (COACH, "\t"):
            self.message = Span(self._advice(), Style.STRONG)
            return None
        reply = self.session.play(line)
        self.message = Span(sentence(reply), _style_of(reply))
        if not self.match.is_over:
            return None
        ending = (self.summary(), self.losing_picture(), self._next_games())
        over = GameOver(self.services, self.session, *ending)
        over.title, over.message = self.title, self.message
        return Replace(over)

    def _advice(self) -> str:
        if self._coach is None:
            return "This game has no coach."
        advice = self._coach.advise()
        if advice.move:
            self.session.mark_assisted()
        return f"Coach: {sentence(advice)}"

    def _next_games(self) -> list[Action]:
        services, name = self.services, self.plays.name

        def play(session: Session) -> Step:
            return Replace(type(self)(services, session))

        actions = [Action("1", "New game", lambda: play(services.launcher.new_game(name)))]
        if "practice" in self.plays.options and services.store.practice(self.session.record.player):
            actions.append(Action("3", "Practice", lambda: play(services.launcher.practice(name))))
        return actions


def _style_of(reply: Reply) -> Style:
    return (
        Style.GOOD
        if reply.solved
        else {"+": Style.GOOD, "-": Style.BAD}.get(reply.mark, Style.STRONG)
    )
