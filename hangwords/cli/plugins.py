"""`hangwords plugins`."""

import contextlib
import traceback
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from hangwords.cli.output import say
from hangwords.core.errors import HangwordsError
from hangwords.core.sources import ReadOptions
from hangwords.words.plugins.answers import ProvidedList
from hangwords.words.plugins.host import PluginHost
from hangwords.words.plugins.plugin import Plugin
from hangwords.words.providers.builtin import FOLDER

_NAMED = 6


def run(host: PluginHost, folder: Path, debug: bool, doing: Callable[[str], None]) -> None:
    """Some faults show only in use, so a text file is offered and every list is loaded."""
    with contextlib.suppress(HangwordsError):
        host.read_file(FOLDER / "english.tsv", ReadOptions())
    for plugin in host.plugins:
        lists = [found for found in host.lists.values() if found.plugin is plugin]
        for found in lists:
            doing(f"{found.name} ({plugin.name})")
            with contextlib.suppress(HangwordsError), plugin.blamed():
                found.read()
        say([*_report(plugin, lists), *faults_report(plugin, debug)])
    say(["", f"A .py file in {folder} is a plugin too."])


def _report(plugin: Plugin, lists: Sequence[ProvidedList]) -> Iterator[str]:
    yield f"{plugin.name} ({plugin.version})"
    if not plugin.enabled:
        yield "  disabled in config.yaml"
    if names := ", ".join(found.name for found in lists[:_NAMED]):
        more = len(lists) - _NAMED
        yield f"  lists: {names} and {more} more" if more > 0 else f"  lists: {names}"
    if plugin.reads_files:
        yield "  reads files"


def faults_report(plugin: Plugin, debug: bool) -> Iterator[str]:
    for cause, error in plugin.faults.items():
        yield f"  failed: {cause}"
        if debug and error:
            lines = "".join(traceback.format_exception(error)).splitlines()
            yield from (f"    {line}" for line in lines)
