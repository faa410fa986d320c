"""The daily puzzles, practice and challenge codes."""

from hangwords.core.wording import plural, tr
from hangwords.games import DAILY_GAMES, DEFAULT_GAME, title_of
from hangwords.play.daily import daily_streak, daily_words
from hangwords.play.session import Session
from hangwords.ui.screen import Pop, Replace, Step
from hangwords.ui.screens.by_game import screen_for
from hangwords.ui.screens.menu import Item, Menu, go_back
from hangwords.ui.screens.question import Question
from hangwords.ui.services import Services
from hangwords.ui.widgets.art import TROPHY, Picture


class MoreWays(Menu):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self.title = tr("Daily, Practice, Challenge")
        self._services = services

    def picture(self) -> Picture:
        return TROPHY

    def choices(self) -> list[Item]:
        services = self._services
        self.heading = tr("Today is {date}", date=services.clock().date())
        words = services.launcher.due_words().from_their_lists()
        due = plural(len(words), "{n} word", "{n} words")
        return [
            *map(self._daily, DAILY_GAMES),
            Item(
                tr("Practice"), self._practise, tr("The words that you missed or barely got."), due
            ),
            Item(tr("Challenge code"), self._ask_code, tr("Play the same game as a friend.")),
            go_back(),
        ]

    def _daily(self, game: str) -> Item:
        services, today = self._services, self._services.clock().date()
        words = daily_words(game, services.preferences.settings)
        tries = services.store.dailies(services.preferences.player, game, words)
        done = tries[str(today)] if str(today) in tries and tries[str(today)].finished else None
        state = [
            words,
            tr("streak {days}", days=daily_streak(tries, today)),
            tr("done") if done else "",
        ]

        def play() -> Step:
            launcher = services.launcher
            return self._play(launcher.resume(done) if done else launcher.daily(game, today))

        about = tr("The same puzzle for everyone today. Only the first try counts.")
        return Item(
            tr("Daily {game}", game=title_of(game)), play, about, ", ".join(filter(None, state))
        )

    def _practise(self) -> Step:
        return self._play(self._services.launcher.practice(DEFAULT_GAME))

    def _play(self, session: Session) -> Step:
        return Replace(screen_for(self._services, session))

    def _ask_code(self) -> Step:
        def answer(code: str) -> Step:
            return self._play(self._services.launcher.challenge(code)) if code else Pop()

        text = tr("Every finished game shows a code that deals it again. Type or paste one.")
        return Replace(Question(tr("Challenge"), text, tr("Code:"), answer))
