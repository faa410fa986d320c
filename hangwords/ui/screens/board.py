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
from hangwords.ui.widgets.frame import Hint, Stage

M = TypeVar("M", bound=Match[Any])
_TONES = {"+": Style.GOOD, "-": Style.BAD}
_GIVE_UP, _GIVE_UP_KEY = "/give-up", "!"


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
        self._introduced = self._is_giving_up = False
        self._coach = coach_for(self.match, services.library)

    @classmethod
    def lobby(cls, services: Services) -> Step:
        """What the game's item in the main menu does."""
        return Push(cls(services, services.launcher.new_game(cls.plays.name)))

    def status(self) -> list[str]:
        """The state of the game, for plain mode."""
        raise NotImplementedError

    def on_event(self, event: Event) -> Step:
        """Anything but the keys that every game has."""
        return self.edit(event)

    def ending(self) -> Ending:
        """What the game-over screen shows of this game."""
        secrets = [secret.text for secret in self.match.secrets]
        return Ending(secrets, secrets, lambda body, _: Stage(body.rows(0, 8), body.rows(8)))

    def new_game(self) -> Step:
        return self._switch_to(self.services.launcher.new_game(self.plays.name))

    def hints(self) -> list[Hint]:
        coach = [Hint(Key.TAB, tr("coach"))] if self._coach else []
        return [*coach, Hint(_GIVE_UP_KEY, tr("give up")), Hint(Key.ESCAPE, tr("menu"))]

    def handle(self, event: Event) -> Step:
        was_asked, self._is_giving_up = self._is_giving_up, False
        if event == _GIVE_UP_KEY and not self.entry:
            self._is_giving_up = not was_asked
            self.complain(tr("Press ! again to give up this game."))
            return self.submit(_GIVE_UP) if was_asked else None
        self.message = None if was_asked else self.message
        if event is Key.ESCAPE:
            return Pop()
        return self.submit(COACH) if event is Key.TAB else self.on_event(event)

    def lines(self) -> list[str]:
        first, self._introduced = not self._introduced, True
        return [f"{self.title}. {tr(self.how_to_type)}"] * first + self.status()

    def submit(self, line: str) -> Step:
        self.play(COACH if line.strip(" ") == "\t" else line)
        return Replace(self.game_over()) if self.match.is_over else None

    def play(self, move: str) -> Reply:
        """No line that starts with a slash is a guess."""
        command = move.strip().lower()
        if not command.startswith("/"):
            self.message = told(reply := self.session.play(move))
            return reply
        if command == _GIVE_UP:
            self.session.give_up()
            text = tr("You gave up.")
        elif command == COACH:
            text = self._advice()
        else:
            text = tr("Commands: /coach, /give-up, /help, /menu, /quit. They cost nothing.")
            if command == "/help":
                text = " ".join([*map(tr, self.rules), text])
        self.message = Span(text, Style.STRONG)
        return Reply()

    def game_over(self) -> GameOver:
        launcher = self.services.launcher
        actions = [Action("1", tr("New game"), self.new_game)]
        if "practice" in self.plays.options and launcher.due_words().count():
            actions.append(
                Action(
                    "3", tr("Practice"), lambda: self._switch_to(launcher.practice(self.plays.name))
                )
            )
        over = GameOver(self.services, self.session, self.ending(), actions)
        over.message = self.message
        return over

    def _switch_to(self, session: Session) -> Step:
        return Replace(type(self)(self.services, session))

    def _advice(self) -> str:
        if self._coach is None:
            return tr("This game has no coach.")
        advice = self._coach.advise()
        if advice.move:
            self.session.mark_assisted()
        return tr("Coach: {advice}", advice=sentence(advice))


def told(reply: Reply) -> Span:
    return Span(
        sentence(reply), Style.GOOD if reply.solved else _TONES.get(reply.mark, Style.STRONG)
    )
