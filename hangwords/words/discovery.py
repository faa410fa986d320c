"""Find plugins: our own, installed ones, and files in the user's plugin folder."""

import contextlib
import importlib
import importlib.util
import pkgutil
import re
import sys
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from hangwords import __version__
from hangwords.words.plugin import Fault, Plugin

OWN = {"builtin": "builtin", "yaml": "yaml_file", "text": "text_file"}

# A name, how to find the version, which is slow and seldom wanted, and how to import it.
_Found = tuple[str, Callable[[], str], Callable[[], object]]


def start_plugins(folder: Path | None, settings: Mapping[str, Mapping[str, Any]]) -> list[Plugin]:
    """Start every enabled plugin, ours first. With no folder, only ours."""
    found = list(_own())
    if folder is not None:
        found += [*installed(), *_dropped_into(folder)]
    sections = {_short(name): section for name, section in settings.items()}
    plugins = []
    owners: dict[str, str] = {}
    for name, version, import_it in found:
        plugin = Plugin(name, version, sections.get(_short(name), {}))
        plugins.append(plugin)
        if plugin.enabled:
            plugin.start(import_it)
        offered, plugin.lists = plugin.lists, []
        for word_list in offered:
            if owner := owners.get(word_list.name.lower()):
                plugin.faults.append(
                    Fault(f"the list name '{word_list.name}' is already used by '{owner}'")
                )
            else:
                owners[word_list.name.lower()] = name
                plugin.lists.append(word_list)
    return plugins


def _short(name: str) -> str:
    """Config may name a plugin as its distribution does: hangwords-anki is anki."""
    return name.lower().replace("_", "-").removeprefix("hangwords-")


def _own() -> Iterator[_Found]:
    for name, module in OWN.items():
        load = partial(importlib.import_module, f"hangwords.words.providers.{module}")
        yield name, lambda: __version__, load


def installed() -> list[_Found]:
    """The entry points in the group `hangwords`, by name.

    They are read directly, because importing importlib.metadata takes a seventh of a game's start.
    """
    found: dict[tuple[str, str], _Found] = {}
    for info in _distributions():
        with contextlib.suppress(OSError, UnicodeError):  # Most have no entry points at all.
            text = (info / "entry_points.txt").read_text(encoding="utf-8")
            section = text.partition("[hangwords]")[2].partition("\n[")[0]
            for name, target in re.findall(r"(?m)^ *([^\s#;=][^=\n]*?) *= *([\w.:]+)", section):
                plugin = (name, partial(_version, info), partial(pkgutil.resolve_name, target))
                found.setdefault((name, target), plugin)
    return [found[key] for key in sorted(found)]


def _distributions() -> Iterator[Path]:
    for folder in map(Path, filter(None, sys.path)):  # An empty entry is the current folder.
        with contextlib.suppress(OSError):
            yield from (i for i in folder.iterdir() if i.name.endswith((".dist-info", ".egg-info")))


def _version(info: Path) -> str:
    from importlib.metadata import PathDistribution

    with contextlib.suppress(OSError, ValueError, KeyError):
        return PathDistribution(info).version
    return "unknown version"


def _dropped_into(folder: Path) -> Iterator[_Found]:
    for path in sorted(folder.glob("[!._]*.py")):
        yield path.stem, lambda: "file", partial(_import_file, path)


def _import_file(path: Path) -> object:
    # Under a name of its own, so that a plugin called random.py shadows nothing.
    spec = importlib.util.spec_from_file_location(f"hangwords_plugin_{path.stem}", path)
    assert spec is not None
    assert spec.loader is not None
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
