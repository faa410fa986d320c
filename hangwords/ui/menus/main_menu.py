"""The first screen: what to play on the left, and records and settings on the right."""

from functools import partial

from hangwords.config.settings import Choices, Settings
from hangwords.games import title_of
from hangwords.language.cldr import LANGUAGE_NAMES
from hangwords.language.translation import plural, tr
from hangwords.play.daily import daily_streak, finished_try
from hangwords.storage.guests import DEFAULT_PLAYER
from hangwords.storage.record import Record
from hangwords.ui.boards import BOARDS
from hangwords.ui.drawing.banner import BANNER_HEIGHT, draw_logo
from hangwords.ui.drawing.canvas import COMPACT, LARGE, Region, Span, flowed
from hangwords.ui.drawing.document import Line
from hangwords.ui.drawing.frame import Hint
from hangwords.ui.drawing.text import width
from hangwords.ui.drawing.themes import Style
from hangwords.ui.events import Event, Key
from hangwords.ui.menus.dailies import Series, own_series
from hangwords.ui.menus.game_items import game_items
from hangwords.ui.menus.how_to_play import open_about, open_how_to_play
from hangwords.ui.menus.lessons import Classroom
from hangwords.ui.menus.menu import Item, Menu, Shelf, item_line
from hangwords.ui.menus.more_games import MAIN_DAILY_KEY, MoreGames
from hangwords.ui.menus.pupil import continue_game
from hangwords.ui.menus.results import Results
from hangwords.ui.menus.settings import SettingsMenu
from hangwords.ui.menus.unfinished import Unfinished, how_far
from hangwords.ui.menus.word_lists import word_lists_item, words_in_use
from hangwords.ui.reports.days import day_box
from hangwords.ui.reports.statistics import open_statistics
from hangwords.ui.screen import Pop, Push, Replace, Step
from hangwords.ui.services import Services
from hangwords.words.providers import extra_lists

_CONTINUE_KEY = "C"
_UNFINISHED_KEY = "U"
_LOCAL_WORDS_KEY = "W"
_MORE_GAMES_KEY = "5"
_LESSONS_KEY = "T"
_SETTINGS_KEY = "7"
_RULES_KEY = "?"
_EXIT_KEY = "0"
_ITEM_ROWS = 6  # The longer column has so many items.
_CELLS_BESIDE_LABEL = 6  # An item's pointer, its key, and the spaces around them.
_COLUMN_GAP = 6
_LARGE_COLUMN_GAP = 12


class MainMenu(Menu):
    """It shows at most ten items. Every key that it was released with still works."""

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
        self._dailies = [self._daily_state(series) for series in own_series(self._services)]
        keys_before = self._keys()
        super().enter()
        if self._keys() != keys_before:  # The menu is new, or Continue has come or gone.
            self.selected = 0 if self._can_continue() else self._keys().index(MAIN_DAILY_KEY)

    def _keys(self) -> list[str]:
        return [item.key for item in self.items]

    def _can_continue(self) -> bool:
        return _CONTINUE_KEY in self._keys()

    # The items

    def choices(self) -> list[Item]:
        """The items of the left column, whose number is noted, and then those of the right."""
        left = self._ways_to_play()
        self._left_count = len(left)
        return left + self._records_and_settings()

    def shortcuts(self) -> list[Item]:
        services = self._services
        items = [
            *game_items(services, Shelf.MORE_GAMES),
            *game_items(services, Shelf.LESSONS),
            word_lists_item(services, key="6"),
            Item(tr("Statistics"), partial(open_statistics, services), key="S"),
            Item(tr("How to Play"), partial(open_how_to_play, services), key="8"),
            Item(tr("How to Play"), partial(open_how_to_play, services), key=_RULES_KEY),
            Item(tr("About"), partial(open_about, services), key="9"),
        ]
        # Plain mode takes a label for its key, so the labels that were released work too.
        old_labels = {
            _MORE_GAMES_KEY: tr("Daily, Practice, Challenge"),
            _LESSONS_KEY: tr("Class"),
            _SETTINGS_KEY: tr("Settings"),
        }
        for item in self.items:
            if item.key in old_labels:
                items.append(item._replace(label=old_labels[item.key]))
        if self._can_continue():
            label = tr("Unfinished Games")
            items.append(Item(label, lambda: Push(Unfinished(services)), key=_UNFINISHED_KEY))
        return items

    def _ways_to_play(self) -> list[Item]:
        services = self._services
        items = []
        if unfinished := services.launcher.unfinished(most=1):
            items.append(self._continue_item(unfinished[0]))
        elif offer := self._offer_of_local_words():
            items.append(offer)
        more_games = Item(
            tr("More Games"),
            lambda: Push(MoreGames(services)),
            tr("The other daily puzzles, earlier days, Survival, and a friend's challenge."),
            key=_MORE_GAMES_KEY,
        )
        return [*items, self._main_daily_item(), *game_items(services, Shelf.MAIN), more_games]

    def _records_and_settings(self) -> list[Item]:
        services = self._services
        lessons = tr("Lessons and Class")
        direction = services.preferences.settings.lesson_direction
        if due := services.launcher.due_words().count(direction):
            lessons = plural(due, "Lessons and Class ({n} due)", "Lessons and Class ({n} due)")
        return [
            Item(
                tr("Results of Previous Games"),
                lambda: Push(Results(services)),
                tr("Every game that you have finished, and your statistics."),
                key="2",
            ),
            Item(
                lessons,
                lambda: Push(Classroom(services)),
                tr("Learn and practise words, hand in your games, or see how a class did."),
                key=_LESSONS_KEY,
            ),
            Item(
                tr("Words and Settings"),
                lambda: Push(SettingsMenu(services)),
                words_in_use(services),
                key=_SETTINGS_KEY,
            ),
            Item(tr("Exit"), Pop, tr("Leave Hangwords."), key=_EXIT_KEY),
        ]

    def _main_daily_item(self) -> Item:
        services = self._services
        series = own_series(services)[0]
        about = tr(BOARDS[series.game].about)
        if finished_try(series.tries(services), services.clock().date()):
            about = tr("You have played it. See your result, and go on to the next puzzle.")
        return Item(
            tr("Today's {game}", game=series.title(services)),
            lambda: Push(series.screen_of(services, services.clock().date())),
            about,
            key=MAIN_DAILY_KEY,
        )

    def _continue_item(self, record: Record) -> Item:
        def resume() -> Step:
            return Push(continue_game(self._services, record))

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

    def _daily_state(self, series: Series) -> Line:
        """A box that is filled once today's puzzle is won, the game's title, and its streak."""
        today = self._services.clock().date()
        tries = series.tries(self._services)
        spans = [day_box(tries, today), Span(f" {title_of(series.game)}")]
        if streak := daily_streak(tries, today):
            spans.append(Span(f" {streak}", Style.GOOD))
        return [span._replace(event=_MORE_GAMES_KEY) for span in spans]  # A click opens that menu.

    # The panel

    def hints(self) -> list[Hint]:
        *hints, _back = super().hints()
        if self.items[self.selected].key == _CONTINUE_KEY:
            hints.append(Hint(_UNFINISHED_KEY, tr("all unfinished games")))
        return [*hints, Hint(_RULES_KEY, tr("rules")), Hint(_EXIT_KEY, tr("exit"))]

    def draw_body(self, body: Region) -> None:
        if body.layout == COMPACT:  # The items need every row.
            self._draw_one_column(body)
            return
        # The large layout adds an empty row above the logo, below it, and at the foot.
        margin = 1 if body.layout == LARGE else 0
        logo_top = 1 + margin
        draw_logo(body.rows(logo_top))
        body = body.rows(logo_top + BANNER_HEIGHT + margin)
        today = flowed([[Span(tr("Today:"), Style.TITLE)], *self._dailies], body.width - 2, gap=2)
        for row, line in enumerate(today, body.height - len(today) - margin):
            body.centre(row, *line)
        row_height = 2 if body.layout == LARGE else 1
        self._draw_columns(body.rows(0, -len(today)), row_height)

    def _widest(self, items: list[Item]) -> int:
        return max(width(item.label) for item in items)

    def _draw_one_column(self, area: Region) -> None:
        widest = self._widest(self.items) + _CELLS_BESIDE_LABEL
        self.draw_items(area.middle(width=widest + 2))  # With a spare cell at each side.

    def _draw_columns(self, area: Region, row_height: int) -> None:
        """Draw the items in two columns, or in one that scrolls if they do not fit."""
        left_width = self._widest(self.items[: self._left_count])
        right_width = self._widest(self.items[self._left_count :])
        needed = left_width + right_width + 2 * _CELLS_BESIDE_LABEL
        if needed > area.width or area.uncovered().height < _ITEM_ROWS * row_height:
            self._draw_one_column(area)
            return
        gap = _LARGE_COLUMN_GAP if area.layout == LARGE else _COLUMN_GAP
        area = area.uncovered().middle(height=_ITEM_ROWS * row_height, width=needed + gap)
        right_column = area.columns(-right_width - _CELLS_BESIDE_LABEL)
        # Both columns end on the last row, so nothing shifts when Continue appears at the top.
        for index in range(len(self.items)):
            if index < self._left_count:
                row = _ITEM_ROWS - self._left_count + index
                self.draw_item(area, row * row_height, index, left_width)
            else:
                row = _ITEM_ROWS - len(self.items) + index
                self.draw_item(right_column, row * row_height, index, right_width)

    def handle(self, event: Event) -> Step:
        if event is Key.ESCAPE:  # It only selects Exit: one Esc too many should not quit.
            self.selected = self._keys().index(_EXIT_KEY)
            return None
        if event in (Key.LEFT, Key.RIGHT):
            self._select_in_other_column()
        return super().handle(event)

    def _select_in_other_column(self) -> None:
        right_count = len(self.items) - self._left_count
        if self.selected < self._left_count:
            self.selected = max(self.selected + right_count, self._left_count)
        else:
            self.selected -= right_count

    # Plain mode

    def lines(self) -> list[str]:
        """Continue and the daily puzzle come first, and Exit last. The others go by their keys."""
        first = [item for item in self.items if item.key in (_CONTINUE_KEY, MAIN_DAILY_KEY)]
        last = [item for item in self.items if item.key == _EXIT_KEY]
        others = [item for item in self.items if item not in first + last]
        others.sort(key=lambda item: item.key)
        advice = tr("Type ? for the rules.")
        if self._can_continue():
            advice = tr("Type ? for the rules, or U for all your unfinished games.")
        return [self.heading, *(item_line(item) for item in first + others + last), advice]
