"""Find plugins: our own, installed ones, and files in the user's plugin folder."""

import importlib
import importlib.util
import sys
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from hangwords import __version__
from hangwords.words.plugin import Fault, Plugin

OWN = {"builtin": "builtin", "yaml": "yaml_file", "text": "text_file"}

_Found = tuple[str, str, Callable[[], object]]  # Name, version, and how to import it.


def start_plugins(folder: Path | None, settings: Mapping[str, Mapping[str, Any]]) -> list[Plugin]:
    """Start every enabled plugin, ours first. With no folder, only ours."""
    found = list(_own())
    if folder is not None:
        found += [*_installed(), *_dropped_into(folder)]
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
        yield name, __version__, load


def _installed() -> Iterator[_Found]:
    from importlib import metadata  # The slowest import of all; --no-plugins never pays for it.

    found: dict[tuple[str, str], _Found] = {}
    for distribution in metadata.distributions():
        try:
            for entry in distribution.entry_points.select(group="hangwords"):
                plugin = (entry.name, distribution.version, entry.load)
                found.setdefault((entry.name, entry.value), plugin)
        except (OSError, ValueError, TypeError):
            continue  # Some other package's metadata is damaged, which is no concern of ours.
    yield from (found[key] for key in sorted(found))


def _dropped_into(folder: Path) -> Iterator[_Found]:
    for path in sorted(folder.glob("[!._]*.py")):
        yield path.stem, "file", partial(_import_file, path)


def _import_file(path: Path) -> object:
    # Under a name of its own, so that a plugin called random.py shadows nothing.
    spec = importlib.util.spec_from_file_location(f"hangwords_plugin_{path.stem}", path)
    assert spec is not None
    assert spec.loader is not None
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
