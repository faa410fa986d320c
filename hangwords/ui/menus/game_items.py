"""The items that begin games, which several menus share."""

from functools import partial

from hangwords.language.translation import tr
from hangwords.ui.boards import BOARDS
from hangwords.ui.menus.menu import Item, Shelf
from hangwords.ui.screen import Push, Replace, Step
from hangwords.ui.services import Services


def game_items(services: Services, shelf: Shelf) -> list[Item]:
    """An item for each game that this menu lists."""
    return [_game_item(services, name) for name, board in BOARDS.items() if board.menu is shelf]


def in_place_of_the_menu(item: Item) -> Item:
    """The same item for a menu below the main one, so that Esc leads from its game to the main."""

    def run() -> Step:
        step = item.run()
        return Replace(step.screen) if isinstance(step, Push) else step

    return item._replace(run=run)


def _game_item(services: Services, game: str) -> Item:
    board = BOARDS[game]
    start = partial(board.open_from_menu, services)
    return Item(board.label_in_menu(services), start, tr(board.about), key=board.menu_key)
