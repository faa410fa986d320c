"""The items that begin games, which several menus share."""

from hangwords.language.translation import tr
from hangwords.ui.boards import BOARDS
from hangwords.ui.menus.menu import Item
from hangwords.ui.screen import Push, Replace, Step
from hangwords.ui.services import Services


def game_item(services: Services, game: str) -> Item:
    entry = BOARDS[game]
    return Item(tr(entry.label), lambda: entry.board.open_from_menu(services), tr(entry.about))


def in_place_of_the_menu(item: Item) -> Item:
    """The same item for a menu below the main one, so that Esc leads from its game to the main."""

    def run() -> Step:
        step = item.run()
        return Replace(step.screen) if isinstance(step, Push) else step

    return item._replace(run=run)
