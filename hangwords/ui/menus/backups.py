"""The menu that saves a backup, and restores one."""

from functools import partial
from pathlib import Path

from hangwords.classroom.exporting import export_games
from hangwords.classroom.files import SUFFIX
from hangwords.language.translation import tr
from hangwords.ui.drawing.document import Document
from hangwords.ui.menus.menu import FixedMenu, Item
from hangwords.ui.menus.saving import save_file
from hangwords.ui.menus.teaching.importing import open_import
from hangwords.ui.reports.files import backup_summary
from hangwords.ui.screen import Step
from hangwords.ui.services import Services


def backup_menu(services: Services) -> FixedMenu:
    items = [
        Item(tr("Save a backup"), partial(_save_backup, services)),
        Item(
            tr("Restore a backup"),
            partial(open_import, services),
            tr("This adds what the file holds, and removes nothing."),
        ),
    ]
    return FixedMenu(tr("Backup"), tr("A backup holds the games of every player here"), items)


def _save_backup(services: Services) -> Step:
    def write(path: Path) -> Document:
        return backup_summary(export_games(services.store, path, player=None))

    return save_file(services, tr("Backup"), f"backup-{services.clock().date()}{SUFFIX}", write)
