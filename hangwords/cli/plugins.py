"""`hangwords plugins`."""

import contextlib
import traceback
from collections.abc import Callable, Iterator, Sequence

from hangwords.cli.output import first_few, say
from hangwords.config.files import Folders
from hangwords.config.sources import ReadOptions
from hangwords.errors import HangwordsError
from hangwords.words.plugins.discovery import FoundPlugin
from hangwords.words.plugins.host import PluginHost
from hangwords.words.plugins.installs import installs_file, read_installs
from hangwords.words.plugins.lists import ProvidedList
from hangwords.words.plugins.plugin import Plugin
from hangwords.words.providers import builtin


def run(
    host: PluginHost, folders: Folders, debug: bool, show_progress: Callable[[str], None]
) -> None:
    """Print what each plugin offers, and how it has failed.

    Some faults show only in use, so the readers are offered a text file and every list is loaded.
    The errors can be ignored here, because each is recorded in its plugin's `faults`.
    """
    with contextlib.suppress(HangwordsError):
        host.read_file(builtin.FOLDER / "english.tsv", ReadOptions())
    for plugin in host.plugins:
        lists = [word_list for word_list in host.lists.values() if word_list.plugin is plugin]
        for word_list in lists:
            show_progress(f"{word_list.name} ({plugin.name})")
            # `blamed` also records a list's own refusal to load, which `read` lets through.
            with contextlib.suppress(HangwordsError), plugin.blamed():
                word_list.read()
        say([*_summary(plugin, lists, host.reads_files(plugin)), *faults_report(plugin, debug)])
    say(["", "To add a plugin, run `hangwords plugins install SOURCE`."])
    say([f"A .py file in {folders.plugins} is a plugin too, and so is a folder with __init__.py."])
    if read_installs(folders) is None:
        say([f"{installs_file(folders)} cannot be read, so the game cannot tell if a plugin goes."])


def faults_report(plugin: Plugin, debug: bool) -> Iterator[str]:
    """A line for each of the plugin's failures, followed by its traceback with `debug`."""
    for cause, error in plugin.faults.items():
        if plugin.has_gone:
            yield f"  It has gone, because {error}."
            yield "  To bring it back, run `hangwords plugins install`."
            yield f"  To forget it, run `hangwords plugins uninstall {plugin.name}`."
            continue
        yield f"  failed: {cause}"
        if debug and error:
            for line in "".join(traceback.format_exception(error)).splitlines():
                yield f"    {line}"


def _summary(plugin: Plugin, lists: Sequence[ProvidedList], reads_files: bool) -> Iterator[str]:
    yield f"{plugin.name} ({plugin.version})"
    if not plugin.enabled:
        yield "  disabled in config.yaml"
    if lists:
        yield f"  lists: {first_few([word_list.name for word_list in lists])}"
    if reads_files:
        yield "  reads files"
    if isinstance(plugin, FoundPlugin) and plugin.hides:
        yield f"  used in place of the copy ({plugin.hides.version}) in the game's Python"
