"""Tries a plugin before it is installed, in a new Python that it cannot harm the game from."""

import contextlib
import os
import subprocess
import sys
import traceback
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from hangwords.app import Launch, wire
from hangwords.config.sources import ReadOptions
from hangwords.errors import HangwordsError
from hangwords.language.codes import language_code
from hangwords.notices import Notices
from hangwords.ui.services import Services
from hangwords.words.clean import clean
from hangwords.words.first_use.messages import doubts_about
from hangwords.words.plugins import discovery
from hangwords.words.plugins.discovery import FoundPlugin, short_name
from hangwords.words.plugins.host import PluginHost
from hangwords.words.plugins.lists import ProvidedList
from hangwords.words.plugins.plugin import PluginError, describe
from hangwords.words.providers import builtin

_CHILD = f"import sys; sys.path[:] = sys.argv[1:]; import {__name__} as trial; trial.run_as_child()"
_REPORT_FILE = ".report.json"


class _Request(msgspec.Struct):
    staged: str  # The plugin's file or folder.
    target: str  # Where it will go. What is there now takes no part in the trial.
    config: str | None


class Fault(msgspec.Struct):
    cause: str
    details: str = ""  # The traceback.
    missing_file: str = ""  # The name of one of its own files, if the plugin could not find it.


class Report(msgspec.Struct):
    name: str
    version: str
    hidden_version: str | None  # Of a copy in the game's Python.
    is_turned_off: bool
    reads_files: bool = False
    word_counts: dict[str, int] = {}  # For each list that can be played.
    unplayable: list[Fault] = []  # For each list that is empty, or that the plugin refuses to load.
    faults: list[Fault] = []
    doubts: list[str] = []  # About how its files were read.


def try_plugin(staged: Path, target: Path, config: Path) -> list[Report]:
    """A report on each plugin in a file or folder. Only their own lists are loaded."""
    request = _Request(str(staged), str(target), str(config) if config.exists() else None)
    search_path = [str(Path(entry).absolute()) for entry in sys.path if entry]
    # The folder is empty, so a plugin that counts on the current folder fails now and not later.
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        subprocess.run(
            [sys.executable, "-B", "-c", _CHILD, *search_path],
            input=msgspec.json.encode(request),
            cwd=folder,
            env={**os.environ, "HANGWORDS_HOME": _absolute_home()},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            check=False,
        )
        report_file = Path(folder, _REPORT_FILE)
        if not report_file.exists():
            raise HangwordsError("Python itself stopped while it was trying the plugin.")
        return msgspec.json.decode(report_file.read_bytes(), type=list[Report])


def _absolute_home() -> str:
    home = os.environ.get("HANGWORDS_HOME")
    return str(Path(home).expanduser().absolute()) if home else ""


def run_as_child() -> None:
    request = msgspec.json.decode(sys.stdin.buffer.read(), type=_Request)
    report_file = Path(_REPORT_FILE).absolute()
    config = Path(request.config) if request.config else None
    game = wire(Launch(config=config, no_plugins=True), Notices())
    reports = _try_in_game(Path(request.staged), Path(request.target), game)
    report_file.write_bytes(msgspec.json.encode(reports))
    os._exit(0)  # A plugin's thread would keep the process alive.


def _try_in_game(staged: Path, target: Path, game: Services) -> list[Report]:
    """Start the new plugins after all the others, so that a clash of names counts against them."""
    if target.parent == game.folders.plugins:
        new = discovery.dropped_in([staged])
    else:
        new = discovery.plugins_in_package(staged, discovery.installed())
    hidden = [plugin.hides.name for plugin in new if plugin.hides]
    others = [
        plugin
        for plugin in discovery.find_plugins(game.folders)
        if plugin.path != target and (plugin.path or plugin.name not in hidden)
    ]
    settings = game.preferences.config.settings.plugins
    sections = {short_name(name): section for name, section in settings.items()}
    reports = []
    for plugin in new:
        section = sections.get(short_name(plugin.name), {})
        sections[short_name(plugin.name)] = {**section, "enabled": True}
        hidden_version = plugin.hides.version if plugin.hides else None
        is_turned_off = not section.get("enabled", True)
        reports.append(Report(plugin.name, plugin.version, hidden_version, is_turned_off))

    host = PluginHost([*game.library.host.plugins, *others, *new], sections, lambda _notice: None)
    for plugin, report in zip(new, reports, strict=True):
        _use(plugin, host, report, staged)
    return reports


def _use(plugin: FoundPlugin, host: PluginHost, report: Report, staged: Path) -> None:
    """Some faults show only in use, so offer the plugin a file and load each of its lists."""
    report.reads_files = host.reads_files(plugin)
    with contextlib.suppress(HangwordsError):
        host.read_file(builtin.FOLDER / "english.tsv", ReadOptions())
    for word_list in host.lists.values():
        if word_list.plugin is plugin:
            _count_words(word_list, report, staged)
    report.faults += [_fault(cause, error, staged) for cause, error in plugin.faults.items()]


def _count_words(word_list: ProvidedList, report: Report, staged: Path) -> None:
    try:
        words = clean(word_list.name, word_list.read(), language_code(word_list.language or ""))
    except PluginError:
        return  # It is in the plugin's `faults`.
    except HangwordsError as error:
        fault = _fault(f"loading '{word_list.name}': {describe(error)}", error, staged)
        (report.faults if fault.missing_file else report.unplayable).append(fault)
        return
    if words.texts:
        report.word_counts[word_list.name] = len(words.texts)
        report.doubts += doubts_about(words)
    else:
        report.unplayable.append(Fault(f"the list '{word_list.name}' has no words to play"))


def _fault(cause: str, error: BaseException | None, staged: Path) -> Fault:
    details = "".join(traceback.format_exception(error)) if error else ""
    # The temporary folder would mean nothing to the player.
    cause = cause.replace(f"{staged.parent}{os.sep}", "")
    return Fault(cause, details.encode(errors="replace").decode(), _missing_file(error, staged))


def _missing_file(error: BaseException | None, staged: Path) -> str:
    """The file that caused an error by not being beside the plugin, or in the current folder."""
    while error is not None:
        if isinstance(error, FileNotFoundError) and isinstance(error.filename, str):
            path = Path(error.filename).resolve()
            if path.is_relative_to(staged.parent.resolve()) or path.is_relative_to(Path.cwd()):
                return path.name
        error = error.__cause__
    return ""
