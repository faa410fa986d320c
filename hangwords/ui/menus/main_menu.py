"""The first screen: what to play on the left, and records and settings on the right."""

from functools import partial

from hangwords.config.settings import Choices, Settings
from hangwords.core.cldr import LANGUAGE_NAMES
from hangwords.core.wording import tr
from hangwords.games import DAILY_GAMES, title_of
from hangwords.play.daily import daily_streak
from hangwords.storage.guests import DEFAULT_PLAYER
from hangwords.storage.record import Record
from hangwords.ui.boards import BOARDS, screen_for
from hangwords.ui.canvas import COMPACT, LARGE, Region, Span, flowed
from hangwords.ui.document import Block, Heading, Line
from hangwords.ui.events import Event, Key
from hangwords.ui.menus.classroom import Classroom
from hangwords.ui.menus.more_ways import MoreWays
from hangwords.ui.menus.results import Results
from hangwords.ui.menus.settings import SettingsMenu
from hangwords.ui.menus.unfinished import Unfinished, how_far
from hangwords.ui.menus.word_lists import WordLists, words_in_use
from hangwords.ui.reports.about import about_report
from hangwords.ui.reports.calendar import day_box
from hangwords.ui.screen import Pop, Push, Replace, Step
from hangwords.ui.screens.menu import Item, Menu, item_line
from hangwords.ui.screens.page import Page
from hangwords.ui.screens.statistics import open_statistics
from hangwords.ui.services import Services
from hangwords.ui.text import width
from hangwords.ui.themes import Style
from hangwords.ui.widgets.banner import BANNER_HEIGHT, draw_logo
from hangwords.ui.widgets.frame import Hint
from hangwords.words.providers import extra_lists

_CONTINUE_KEY = "C"
_LOCAL_WORDS_KEY = "W"
_MORE_WAYS_KEY = "5"
_EXIT_KEY = "0"
_ITEM_ROWS = 8  # The longer column has so many items.
_CELLS_BESIDE_LABEL = 6  # An item's pointer, its key, and the spaces around them.
_COLUMN_GAP = 6
_LARGE_COLUMN_GAP = 12


class MainMenu(Menu):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self._left_count = 0  # So many items stand in the left column.
        self._dailies: list[Line] = []  # How each of today's puzzles stands.

    def enter(self) -> None:
        player = self._services.preferences.player
        if player == DEFAULT_PLAYER:
            self.heading = tr("Welcome to Hangwords!")
        else:
            self.heading = tr("Welcome to Hangwords, {player}!", player=player)
        self.title = self.heading
        self._dailies = [self._daily_state(game) for game in DAILY_GAMES]
        keys_before = [item.key for item in self.items]
        super().enter()
        if [item.key for item in self.items] != keys_before:  # Continue has come or gone.
            self.selected = 0

    # The items

    def choices(self) -> list[Item]:
        """The items of the left column, whose number is noted, and then those of the right."""
        left = self._ways_to_play()
        self._left_count = len(left)
        return left + self._records_and_settings()

    def _ways_to_play(self) -> list[Item]:
        services = self._services
        unfinished = services.launcher.unfinished(most=1)
        items = []
        if unfinished:
            items.append(self._continue_item(unfinished[0]))
        elif offer := self._offer_of_local_words():
            items.append(offer)
        for board in BOARDS.values():
            start = partial(board.open_from_menu, services)
            items.append(
                Item(board.label_in_menu(services), start, tr(board.about), key=board.menu_key)
            )
        items.append(
            Item(
                tr("Daily, Practice, Challenge"),
                lambda: Push(MoreWays(services)),
                tr("Play today's puzzles, practise missed words, or try a friend's game."),
                key=_MORE_WAYS_KEY,
            )
        )
        if unfinished:
            items.append(
                Item(
                    tr("Unfinished Games"),
                    lambda: Push(Unfinished(services)),
                    tr("Continue or give up a game that you started."),
                    key="U",
                )
            )
        return items

    def _records_and_settings(self) -> list[Item]:
        services = self._services
        return [
            Item(
                tr("Results of Previous Games"),
                lambda: Push(Results(services)),
                tr("Every game that you have finished."),
                key="2",
            ),
            Item(
                tr("Statistics"),
                lambda: open_statistics(services),
                tr("Wins, streaks and best scores."),
                key="S",
            ),
            Item(
                tr("Class"),
                lambda: Push(Classroom(services)),
                tr("Pupils hand in their games here, and teachers see the results."),
                key="T",
            ),
            Item(
                tr("Word Lists"), lambda: Push(WordLists(services)), words_in_use(services), key="6"
            ),
            Item(
                tr("Settings"),
                lambda: Push(SettingsMenu(services)),
                tr("Change the player, colours, language and more."),
                key="7",
            ),
            Item(tr("How to Play"), _how_to_play, tr("The rules of each game."), key="8"),
            Item(
                tr("About"),
                self._about,
                tr("Who made Hangwords, and where its files are."),
                key="9",
            ),
            Item(tr("Exit"), Pop, tr("Leave Hangwords."), key=_EXIT_KEY),
        ]

    def _continue_item(self, record: Record) -> Item:
        def resume() -> Step:
            return Push(screen_for(self._services, self._services.launcher.resume(record)))

        return Item(tr("Continue"), resume, how_far(record), key=_CONTINUE_KEY)

    def _offer_of_local_words(self) -> Item | None:
        """Offer words in the system's language, until a game is played or a list is chosen."""
        services = self._services
        preferences = services.preferences
        language = preferences.local_language
        local_list = extra_lists.fullest_list_in(language)
        default_lists = Settings().words
        if not language or not local_list or (local_list,) == default_lists:
            return None
        if preferences.settings.words != default_lists:
            return None
        if services.store.last_touch() > 0:  # Saves are numbered from 1, so a game has been saved.
            return None

        def accept() -> Step:
            preferences.choose(Choices(words=(local_list,)))
            services.notify(words_in_use(services))
            return Replace(self)  # Entering the menu again rebuilds its items.

        label = tr("Words: {language}", language=LANGUAGE_NAMES[language])
        about = tr("Play with words in your own language.")
        return Item(label, accept, about, key=_LOCAL_WORDS_KEY)

    def _about(self) -> Step:
        report = about_report(self._services.folders, self._services.preferences.config.path)
        return Push(Page(tr("About"), report))

    def _daily_state(self, game: str) -> Line:
        """A box that is filled once today's puzzle is won, the game's title, and its streak."""
        today = self._services.clock().date()
        tries = self._services.launcher.daily_tries(game, self._services.launcher.daily_list(game))
        spans = [day_box(tries, today), Span(f" {title_of(game)}")]
        if streak := daily_streak(tries, today):
            spans.append(Span(f" {streak}", Style.GOOD))
        return [span._replace(event=_MORE_WAYS_KEY) for span in spans]  # A click opens that menu.

    # The panel

    def hints(self) -> list[Hint]:
        *others, _back = super().hints()
        return [*others, Hint(_EXIT_KEY, tr("exit"))]

    def draw_body(self, body: Region) -> None:
        row_height = 2 if body.layout == LARGE else 1
        today = flowed([[Span(tr("Today:"), Style.TITLE)], *self._dailies], body.width - 2, gap=2)
        if body.layout == COMPACT:
            # It has no logo, and its last row stays free because a long message covers it.
            today_top = 0
            item_area = body.rows(len(today), -1)
        else:
            # The large layout adds an empty row above the logo, below it, and at the foot.
            margin = 1 if body.layout == LARGE else 0
            logo_top = 1 + margin
            draw_logo(body.rows(logo_top))
            body = body.rows(logo_top + BANNER_HEIGHT + margin)
            today_top = body.height - len(today) - margin
            item_area = body.rows(0, -len(today))
            if item_area.height > _ITEM_ROWS:
                item_area = item_area.rows(1)
        for row, line in enumerate(today, today_top):
            body.centre(row, *line)
        self._draw_columns(item_area, row_height)

    def _draw_columns(self, area: Region, row_height: int) -> None:
        """Draw the items in two columns, or in one that scrolls if their labels are too long."""
        left = range(self._left_count)
        right = range(self._left_count, len(self.items))
        left_width = max(width(self.items[index].label) for index in left)
        right_width = max(width(self.items[index].label) for index in right)
        needed = left_width + right_width + 2 * _CELLS_BESIDE_LABEL
        if needed > area.width:
            widest = max(left_width, right_width) + _CELLS_BESIDE_LABEL
            self.draw_items(area.middle(width=widest + 2))  # With a spare cell at each side.
            return
        gap = _LARGE_COLUMN_GAP if area.layout == LARGE else _COLUMN_GAP
        area = area.middle(width=needed + gap)
        # The first row is kept for Continue even when there is none, so that nothing shifts.
        first_row = 0 if self.items[0].key in (_CONTINUE_KEY, _LOCAL_WORDS_KEY) else 1
        for row, index in enumerate(left, first_row):
            self.draw_item(area, row * row_height, index, left_width)
        right_column = area.columns(-right_width - _CELLS_BESIDE_LABEL)
        for row, index in enumerate(right):
            self.draw_item(right_column, row * row_height, index, right_width)

    def handle(self, event: Event) -> Step:
        if event is Key.ESCAPE:  # It only selects Exit: one Esc too many should not quit.
            self.selected = [item.key for item in self.items].index(_EXIT_KEY)
            return None
        if event in (Key.LEFT, Key.RIGHT):
            self._select_in_other_column()
        return super().handle(event)

    def _select_in_other_column(self) -> None:
        if self.selected < self._left_count:
            self.selected = min(self.selected + self._left_count, len(self.items) - 1)
        else:
            self.selected = min(self.selected - self._left_count, self._left_count - 1)

    # Plain mode

    def lines(self) -> list[str]:
        """Continue comes first and Exit last. The others are in the order of their keys."""
        first = [item for item in self.items if item.key == _CONTINUE_KEY]
        last = [item for item in self.items if item.key == _EXIT_KEY]
        others = [item for item in self.items if item not in first + last]
        others.sort(key=lambda item: item.key)
        return [self.heading, *(item_line(item) for item in first + others + last)]


def _how_to_play() -> Step:
    rules: list[Block] = []
    for name, board in BOARDS.items():
        rules += [Heading(title_of(name)), *map(tr, board.rules), ""]
    rules += [
        Heading(tr("In every game")),
        tr(
            "The coach is a computer player that can help you. Press Tab to ask for its advice. "
            "The game is then marked 'assisted', and does not count for your best scores. Press "
            "Esc to go to the menu. Every move is saved: choose Continue to go back to your game."
        ),
        tr(
            "If a letter is not on your keyboard, click it on the screen. Or move to it with the "
            "arrow keys and press Space."
        ),
    ]
    return Push(Page(tr("How to Play"), rules))
