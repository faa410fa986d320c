"""What every game's screen does with a move."""

from typing import Any, ClassVar, Generic, TypeVar

from hangwords.core.wording import tr
from hangwords.games.match import Match, Reply
from hangwords.play.coaching import coach_for
from hangwords.play.session import COACH, Session
from hangwords.ui.canvas import Span
from hangwords.ui.events import Event, Key
from hangwords.ui.replies import sentence
from hangwords.ui.reports.games import match_title
from hangwords.ui.screen import Action, Pop, Push, Replace, Screen, Step
from hangwords.ui.screens.game_over import Ending, GameOver
from hangwords.ui.services import Services
from hangwords.ui.themes import Style
from hangwords.ui.widgets.frame import Stage

M = TypeVar("M", bound=Match[Any])
_TONES = {"+": Style.GOOD, "-": Style.BAD}


class Board(Screen, Generic[M]):
    plays: type[M]
    menu_key: ClassVar[str]
    menu_label: ClassVar[str]
    about: ClassVar[str]  # One line for the menu.
    rules: ClassVar[tuple[str, ...]]  # For How to Play.
    how_to_type: ClassVar[str]  # For plain mode.

    def __init__(self, services: Services, session: Session) -> None:
        super().__init__()
        assert isinstance(session.match, self.plays)
        self.match: M = session.match
        self.services = services
        self.session = session
        self.title = match_title(self.match)
        if session.record.daily:
            self.title = tr("{game} (daily)", game=self.title)
        if session.record.daily and session.record.replayed:
            services.notify(tr("You have played today's puzzle. Only the first try counts."))
        self._introduced = False
        self._coach = coach_for(self.match, services.library)

    @classmethod
    def lobby(cls, services: Services) -> Step:
        """What the game's item in the main menu does."""
        return Push(cls(services, services.launcher.new_game(cls.plays.name)))

    @property
    def has_coach(self) -> bool:
        return self._coach is not None

    def status(self) -> list[str]:
        """The state of the game, for plain mode."""
        raise NotImplementedError

    def on_event(self, event: Event) -> Step:
        """Anything but Tab and Esc."""
        return self.edit(event)

    def ending(self) -> Ending:
        """What the game-over screen shows of this game."""
        secrets = [secret.text for secret in self.match.secrets]
        return Ending(secrets, secrets, lambda body, _: Stage(body.rows(0, 8), body.rows(8)))

    def handle(self, event: Event) -> Step:
        if event is Key.ESCAPE:
            return Pop()
        return self.submit(COACH) if event is Key.TAB else self.on_event(event)

    def lines(self) -> list[str]:
        first, self._introduced = not self._introduced, True
        return [f"{self.title}. {tr(self.how_to_type)}"] * first + self.status()

    def submit(self, line: str) -> Step:
        if line.strip(" ").lower() in (COACH, "\t"):
            self.message = Span(self._advice(), Style.STRONG)
            return None
        self.play(line)
        return self.game_over() if self.match.is_over else None

    def play(self, move: str) -> Reply:
        reply = self.session.play(move)
        self.message = told(reply)
        return reply

    def game_over(self) -> Step:
        over = GameOver(self.services, self.session, self.ending(), self._next_games())
        over.message = self.message
        return Replace(over)

    def _advice(self) -> str:
        if self._coach is None:
            return tr("This game has no coach.")
        advice = self._coach.advise()
        if advice.move:
            self.session.mark_assisted()
        return tr("Coach: {advice}", advice=sentence(advice))

    def _next_games(self) -> list[Action]:
        launcher, name = self.services.launcher, self.plays.name

        def play(session: Session) -> Step:
            return Replace(type(self)(self.services, session))

        actions = [Action("1", tr("New game"), lambda: play(launcher.new_game(name)))]
        if "practice" in self.plays.options and self.services.store.practice(
            self.session.record.player
        ):
            actions.append(Action("3", tr("Practice"), lambda: play(launcher.practice(name))))
        return actions


def told(reply: Reply) -> Span:
    return Span(
        sentence(reply), Style.GOOD if reply.solved else _TONES.get(reply.mark, Style.STRONG)
    )
