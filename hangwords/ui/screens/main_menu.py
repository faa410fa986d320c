"""The first screen: what to play on the left, records and settings on the right."""

from functools import partial

from hangwords.config.settings import Choices, Settings
from hangwords.core.cldr import LANGUAGE_NAMES
from hangwords.core.wording import plural, tr
from hangwords.games import DAILY_GAMES, title_of
from hangwords.play.daily import daily_streak, daily_words
from hangwords.play.preferences import DEFAULT_PLAYER
from hangwords.storage.record import Record
from hangwords.ui.canvas import COMPACT, LARGE, Region, Span, flowed
from hangwords.ui.document import Block, Heading
from hangwords.ui.events import Event, Key
from hangwords.ui.reports.about import about_report
from hangwords.ui.reports.sharing import day_box
from hangwords.ui.screen import Pop, Push, Replace, Step
from hangwords.ui.screens.by_game import BOARDS, screen_for
from hangwords.ui.screens.classroom import Classroom
from hangwords.ui.screens.menu import Item, Menu, item_line
from hangwords.ui.screens.more_ways import MoreWays
from hangwords.ui.screens.page import Page
from hangwords.ui.screens.results import Results, statistics
from hangwords.ui.screens.settings import SettingsMenu
from hangwords.ui.screens.unfinished import Unfinished, how_far
from hangwords.ui.screens.word_lists import WordLists, words_in_use
from hangwords.ui.services import Services
from hangwords.ui.text import width
from hangwords.ui.themes import Style
from hangwords.ui.widgets.banner import draw_logo
from hangwords.ui.widgets.frame import Hint
from hangwords.words.providers import more

_CONTINUE, _LOCAL_WORDS, _MORE_WAYS = "C", "W", "5"


class MainMenu(Menu):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services

    def choices(self) -> list[Item]:
        services, player = self._services, self._services.preferences.player
        greeting = tr("Welcome to Hangwords, {player}!", player=player)
        self.heading = tr("Welcome to Hangwords!") if player == DEFAULT_PLAYER else greeting
        self.title = self.heading
        self._today = list(map(self._daily, DAILY_GAMES))
        games = [
            Item(
                tr(board.menu_label),
                partial(board.lobby, services),
                tr(board.about),
                key=board.menu_key,
            )
            for board in BOARDS.values()
        ]
        if due := services.launcher.due_words().count():
            label = plural(due, "Lesson ({n} due)", "Lesson ({n} due)")
            games = [item._replace(label=label) if item.key == "L" else item for item in games]
        left = services.launcher.unfinished(most=1)
        others = Item(
            tr("Unfinished Games"),
            lambda: Push(Unfinished(services)),
            tr("Continue any of them, or give it up."),
            key="U",
        )
        ways = tr("Today's puzzles, the words that you missed, and codes from friends.")
        playing = [
            *(map(self._continue, left) if left else self._local_words()),
            *games,
            Item(
                tr("Daily, Practice, Challenge"),
                lambda: Push(MoreWays(services)),
                ways,
                key=_MORE_WAYS,
            ),
            *[others] * len(left),
        ]
        self._split = len(playing)
        about = about_report(services.folders, services.preferences.config.path)
        return [
            *playing,
            Item(
                tr("Results of Previous Games"),
                lambda: Push(Results(services)),
                tr("Every game that you have finished."),
                key="2",
            ),
            Item(
                tr("Statistics"),
                partial(statistics, services),
                tr("Wins, streaks and best scores."),
                key="S",
            ),
            Item(
                tr("Class"),
                lambda: Push(Classroom(services)),
                tr("The report on a class; export and import."),
                key="T",
            ),
            Item(
                tr("Word Lists"), lambda: Push(WordLists(services)), words_in_use(services), key="6"
            ),
            Item(
                tr("Settings"),
                lambda: Push(SettingsMenu(services)),
                tr("Player, theme, picture, chances."),
                key="7",
            ),
            Item(tr("How to Play"), _how_to_play, tr("The rules of each game."), key="8"),
            Item(
                tr("About"),
                lambda: Push(Page(tr("About"), about)),
                tr("Version and files."),
                key="9",
            ),
            Item(tr("Exit"), Pop, tr("Leave Hangwords."), key="0"),
        ]

    def enter(self) -> None:
        """When Continue comes or goes, the selection starts from the top."""
        before = [item.key for item in self.items]
        super().enter()
        if [item.key for item in self.items] != before:
            self.selected = 0

    def hints(self) -> list[Hint]:
        return [*super().hints()[:-1], Hint("0", tr("exit"))]

    def lines(self) -> list[str]:
        order = sorted(self.items, key=lambda i: (i.key != _CONTINUE, i.key == "0", i.key))
        return [self.heading, *map(item_line, order)]

    def draw_body(self, body: Region) -> None:
        step = 2 if body.layout == LARGE else 1
        if body.layout != COMPACT:
            draw_logo(body.rows(step))
            body = body.rows(2 * step + 4)
        today = flowed([[Span(tr("Today:"), Style.TITLE)], *self._today], body.width - 2, gap=2)
        first, area = body.height - len(today) - step + 1, body.rows(0, -len(today))
        if body.layout == COMPACT:  # There, a long message covers the last row.
            first, area = 0, body.rows(len(today), -1)
        elif body.height > 8 + len(today):
            area = area.rows(1)
        for row, line in enumerate(today, first):
            body.centre(row, *line)
        sides = range(self._split), range(self._split, len(self.items))
        cells = [max(width(self.items[index].label) for index in side) for side in sides]
        if sum(cells) + 12 > area.width:
            self.draw_items(area.middle(width=max(cells) + 8))
            return
        area = area.middle(width=sum(cells) + 12 + 6 * step)
        columns = area, area.columns(-cells[1] - 6)
        # Continue has a row of its own whether it is there or not, so that nothing shifts.
        tops = self.items[0].key not in (_CONTINUE, _LOCAL_WORDS), 0
        for side, size, column, top in zip(sides, cells, columns, tops, strict=True):
            for row, index in enumerate(side, top):
                self.draw_item(column, row * step, index, size)

    def handle(self, event: Event) -> Step:
        last = len(self.items) - 1
        if event is Key.ESCAPE:  # One Esc too many should not end the program.
            self.selected = last
            return None
        if event in (Key.LEFT, Key.RIGHT):
            on_left = self.selected < self._split
            across = self.selected + self._split if on_left else self.selected - self._split
            self.selected = min(last if on_left else self._split - 1, across)
        return super().handle(event)

    def _daily(self, game: str) -> list[Span]:
        """A box that is filled once today's puzzle is done, and the streak."""
        services, today = self._services, self._services.clock().date()
        words = daily_words(game, services.preferences.settings)
        tries = services.store.dailies(services.preferences.player, game, words)
        streak = daily_streak(tries, today)
        spans = [day_box(tries, today), Span(f" {title_of(game)}")]
        spans += [Span(f" {streak}", Style.GOOD)] * bool(streak)
        return [span._replace(event=_MORE_WAYS) for span in spans]

    def _local_words(self) -> list[Item]:
        """Offered in another locale, until a game is played or other words are chosen."""
        services, preferences = self._services, self._services.preferences
        code, usual = preferences.local_language, Settings().words
        name = more.list_in(code)
        if not name or (name,) == usual or preferences.settings.words != usual:
            return []

        def accept() -> Step:
            preferences.choose(Choices(words=(name,)))
            services.notify(words_in_use(services))
            return Replace(self)

        label = tr("Words: {language}", language=LANGUAGE_NAMES[str(code)])
        offer = Item(label, accept, tr("Play with words in your own language."), key=_LOCAL_WORDS)
        return [] if services.store.last_touch() else [offer]

    def _continue(self, record: Record) -> Item:
        def resume() -> Step:
            return Push(screen_for(self._services, self._services.launcher.resume(record)))

        return Item(tr("Continue"), resume, how_far(record), key=_CONTINUE)


def _how_to_play() -> Step:
    rules: list[Block] = []
    for name, board in BOARDS.items():
        rules += [Heading(title_of(name)), *map(tr, board.rules), ""]
    in_every_game = tr(
        "Tab asks the coach; a game with advice stays out of your best scores. Esc goes to the "
        "menu. Every move is saved, so Continue brings you back."
    )
    keyboard = tr(
        "To play a letter that your keyboard lacks, click it, or use the arrows and Space."
    )
    return Push(
        Page(tr("How to Play"), [*rules, Heading(tr("In every game")), in_every_game, keyboard])
    )
