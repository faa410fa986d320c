"""The page of a player's statistics."""

from hangwords.language.translation import tr
from hangwords.ui.reports.statistics import stats_report
from hangwords.ui.screen import Push, Step
from hangwords.ui.screens.page import Page
from hangwords.ui.services import Services


def open_statistics(services: Services) -> Step:
    player = services.preferences.player
    lists = services.launcher.learning().with_every_list()
    report = stats_report(services.store, player, services.clock().date(), lists)
    return Push(Page(tr("Statistics for {player}", player=player), report))
