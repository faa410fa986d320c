"""`hangwords stats`."""

from typing import Any

from hangwords.cli.output import say
from hangwords.play.arcade import Arcade
from hangwords.ui.reports.games import stats_report


def run(arcade: Arcade, flags: dict[str, Any]) -> None:
    say([f"Statistics for {arcade.player}", "", *stats_report(arcade)])
    others = [name for name in arcade.store.players() if name.lower() != arcade.player.lower()]
    if others and "player" not in flags:
        say(["", f"Other players, for --player: {', '.join(others)}"])
