"""Finds plugins: installed ones, and files in the user's plugin folder."""

import contextlib
import importlib.util
import sys
from functools import partial
from pathlib import Path

from hangwords.config.files import Folders
from hangwords.words.plugins.plugin import Plugin

ENTRY_POINT_GROUP = "hangwords"
PLUGIN_FILES = "[!._]*.py"  # Matches rainbow.py, but not .hidden.py or _helper.py.


def players_plugins(folders: Folders) -> list[Plugin]:
    """Every plugin but the game's own, in the order in which they are asked."""
    return [*installed(), *dropped_into(folders.plugins)]


def installed() -> list[Plugin]:
    """A plugin for each entry point in our group, sorted by name. None is imported yet."""
    from importlib import metadata  # noqa: PLC0415 (slow, and not always needed)

    search_path = [entry for entry in sys.path if entry]  # An empty entry is the current folder.
    plugins = {}  # By the entry point's name and target, so that each is kept only once.
    # One package with broken metadata would make `metadata.entry_points()` lose every plugin.
    for package in metadata.distributions(path=search_path):
        with contextlib.suppress(OSError, ValueError, TypeError, KeyError):
            if not package.entry_points.select(group=ENTRY_POINT_GROUP):
                continue
            # Of several copies of a package, Python imports the first on the path.
            copies = list(metadata.distributions(name=package.name, path=search_path))
            imported_copy = copies[0] if copies else package
            for point in imported_copy.entry_points.select(group=ENTRY_POINT_GROUP):
                plugin = Plugin(point.name, imported_copy.version, point.load)
                plugins[point.name, point.value] = plugin
    return [plugins[key] for key in sorted(plugins)]


def dropped_into(folder: Path) -> list[Plugin]:
    """A plugin for each Python file in the folder, sorted by name. None is imported yet."""
    paths = sorted(folder.glob(PLUGIN_FILES))
    return [Plugin(path.stem, "file", partial(_import_file, path)) for path in paths]


def _import_file(path: Path) -> object:
    # The prefix keeps a plugin called random.py from hiding Python's own `random`.
    spec = importlib.util.spec_from_file_location(f"hangwords_plugin_{path.stem}", path)
    assert spec is not None
    assert spec.loader is not None
    module = importlib.util.module_from_spec(spec)
    sys.modules[spec.name] = module
    spec.loader.exec_module(module)
    return module
