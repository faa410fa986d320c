"""`hangwords plugins`."""

import traceback
from collections.abc import Iterator
from typing import Any

from hangwords.cli.output import say
from hangwords.play.arcade import Arcade
from hangwords.words.plugin import Plugin

_NAMED = 6


def run(arcade: Arcade, flags: dict[str, Any]) -> None:
    for plugin in arcade.library.plugins:
        plugin.try_out()
        say(_report(plugin, arcade.debug))
    arcade.take_notices()  # They would only point here.
    say(["", f"A .py file in {arcade.folders.plugins} is a plugin too."])


def _report(plugin: Plugin, debug: bool) -> Iterator[str]:
    yield f"{plugin.name} ({plugin.version()})"
    if not plugin.enabled:
        yield "  disabled in config.yaml"
    if plugin.lists:
        more = len(plugin.lists) - _NAMED
        names = ", ".join(found.name for found in plugin.lists[:_NAMED])
        yield f"  lists: {names}" + (f" and {more} more" if more > 0 else "")
    if plugin.reads_files:
        yield "  reads files"
    yield from faults_report(plugin, debug)


def faults_report(plugin: Plugin, debug: bool) -> Iterator[str]:
    for cause, error in plugin.faults:
        yield f"  failed: {cause}"
        if debug and error:
            lines = "".join(traceback.format_exception(error)).splitlines()
            yield from (f"    {line}" for line in lines)
