"""The menu of the daily puzzles, practice and challenge codes."""

from hangwords.core.wording import plural, tr
from hangwords.games import DAILY_GAMES, DEFAULT_GAME, title_of
from hangwords.play.daily import daily_streak, finished_try
from hangwords.play.session import Session
from hangwords.ui.boards import screen_for
from hangwords.ui.screen import Pop, Replace, Step
from hangwords.ui.screens.menu import Item, Menu, go_back
from hangwords.ui.screens.question import Question
from hangwords.ui.services import Services
from hangwords.ui.widgets.art import TROPHY, Picture


class MoreWays(Menu):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self.title = tr("Daily, Practice, Challenge")
        self._services = services
        self._launcher = services.launcher

    def picture(self) -> Picture:
        return TROPHY

    def enter(self) -> None:
        self.heading = tr("Today is {date}", date=self._services.clock().date())
        super().enter()

    def choices(self) -> list[Item]:
        due = self._launcher.due_words().from_their_lists()
        practice = Item(
            tr("Practice"),
            self._practise,
            about=tr("Try again with words that you missed or found hard."),
            value=plural(len(due), "{n} word", "{n} words"),
        )
        return [
            *(self._daily_item(game) for game in DAILY_GAMES),
            practice,
            Item(tr("Challenge code"), self._ask_code, tr("Play the same game as a friend.")),
            go_back(),
        ]

    def _daily_item(self, game: str) -> Item:
        """The item that opens today's puzzle, or its result if the puzzle has been played."""
        today = self._services.clock().date()
        tries = self._launcher.daily_tries(game, self._launcher.daily_list(game))
        finished_game = finished_try(tries, today)

        def open_puzzle() -> Step:
            if finished_game is not None:
                return self._play(self._launcher.resume(finished_game))
            return self._play(self._launcher.daily(game, today))

        facts = []
        if word_list := self._launcher.daily_list(game):
            facts.append(word_list)
        facts.append(tr("streak {days}", days=daily_streak(tries, today)))
        if finished_game is not None:
            facts.append(tr("done"))
        return Item(
            tr("Daily {game}", game=title_of(game)),
            open_puzzle,
            about=tr("The same puzzle for everyone today. Only the first try counts."),
            value=", ".join(facts),
        )

    def _practise(self) -> Step:
        return self._play(self._launcher.practice(DEFAULT_GAME))

    def _ask_code(self) -> Step:
        def answer(code: str) -> Step:
            return self._play(self._launcher.challenge(code)) if code else Pop()

        text = tr(
            "Type or paste a friend's challenge code to play the same game. They can see the code "
            "when their game ends."
        )
        return Replace(Question(tr("Challenge"), text, tr("Code:"), answer))

    def _play(self, session: Session) -> Step:
        return Replace(screen_for(self._services, session))
