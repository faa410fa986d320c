"""Finds the player's plugins. None is imported until the host loads it.

They are in three places: the game's own Python, a folder for each package that
`hangwords plugins install` has added, and the plugin folder.
"""

import contextlib
import importlib.util
import os
import re
import site
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from hangwords.config.files import Folders
from hangwords.words.plugins.installs import GoneError, Install, read_installs
from hangwords.words.plugins.plugin import GONE, Plugin

if TYPE_CHECKING:
    from importlib.metadata import Distribution, EntryPoint

ENTRY_POINT_GROUP = "hangwords"
_VISIBLE = "[!._]*"  # Matches rainbow.py, but not .hidden.py or _helper.py.
_BROKEN_METADATA = (OSError, ValueError, TypeError, KeyError)


@dataclass(eq=False, kw_only=True)
class FoundPlugin(Plugin):
    path: Path | None = None  # Its file or folder. It is None for one in the game's Python.
    package: "Distribution | None" = None
    hides: "FoundPlugin | None" = None  # A copy in the game's Python, which is not used.


def find_plugins(folders: Folders) -> list[FoundPlugin]:
    """Every plugin but the game's own: the packages by name, and then the plugin folder's."""
    installs = read_installs(folders) or []
    unfit = [install.path(folders) for install in installs if not install.suits_this_python]
    in_python = installed()
    added = []
    for folder in folders.packages.glob(_VISIBLE):
        if folder not in unfit:
            added += plugins_in_package(folder, in_python)
    dropped = dropped_in(sorted(folders.plugins.glob(_VISIBLE)))

    present = {plugin.path for plugin in [*added, *dropped]}
    for install in installs:
        if install.path(folders) not in present:
            added += _gone(install, folders, in_python)
    hidden = [plugin.hides for plugin in added]
    packages = [plugin for plugin in [*in_python, *added] if plugin not in hidden]
    return [*sorted(packages, key=lambda plugin: plugin.name), *dropped]


def normal_name(name: str) -> str:
    """A package's name as all its spellings agree on it: My_Birds is my-birds."""
    return re.sub(r"[-_.]+", "-", name).lower()


def short_name(name: str) -> str:
    """A player may name a plugin as its package does: hangwords-anki means anki."""
    return normal_name(name).removeprefix("hangwords-")


def is_project(folder: Path) -> bool:
    """Whether pip can build a package from this folder."""
    return _has(folder, "pyproject.toml") or _has(folder, "setup.py")


def is_module(path: Path) -> bool:
    """Whether Python can import this file or folder as it is."""
    return path.suffix == ".py" or _has(path, "__init__.py")


def _has(folder: Path, name: str) -> bool:
    return os.path.isfile(folder / name)  # noqa: PTH113 (pathlib's raises for a locked folder)


def installed() -> list[FoundPlugin]:
    """The plugins in the game's own Python, sorted by name."""
    from importlib import metadata  # noqa: PLC0415 (slow, and not always needed)

    search_path = [entry for entry in sys.path if entry]  # An empty entry is the current folder.
    plugins = {}  # By the entry point's name and target, so that each is kept only once.
    # One package with broken metadata would make `metadata.entry_points()` lose every plugin.
    for package in metadata.distributions(path=search_path):
        with contextlib.suppress(*_BROKEN_METADATA):
            if not package.entry_points.select(group=ENTRY_POINT_GROUP):
                continue
            # Of several copies of a package, Python imports the first on the path.
            copies = list(metadata.distributions(name=package.name, path=search_path))
            imported_copy = copies[0] if copies else package
            for point in imported_copy.entry_points.select(group=ENTRY_POINT_GROUP):
                plugins[point.name, point.value] = FoundPlugin(
                    point.name, imported_copy.version, point.load, package=imported_copy
                )
    return [plugins[key] for key in sorted(plugins)]


def plugins_in_package(folder: Path, in_python: Sequence[FoundPlugin]) -> list[FoundPlugin]:
    """The plugins of the package after which a folder is named. The rest is what it needs."""
    from importlib import metadata  # noqa: PLC0415 (slow, and not always needed)

    plugins = []
    with contextlib.suppress(*_BROKEN_METADATA):
        for package in metadata.distributions(name=folder.name, path=[str(folder)]):
            for point in package.entry_points.select(group=ENTRY_POINT_GROUP):
                copy = _copy_of(point.name, folder, in_python)
                load = partial(_import_from_package, point, package, folder, copy is not None)
                plugins.append(
                    FoundPlugin(
                        point.name, package.version, load, path=folder, package=package, hides=copy
                    )
                )
    return plugins


def _copy_of(name: str, folder: Path, in_python: Sequence[FoundPlugin]) -> FoundPlugin | None:
    """The plugin of the same name, or else one from a package of the same name."""
    for plugin in in_python:
        if short_name(plugin.name) == short_name(name):
            return plugin
    for plugin in in_python:
        if plugin.package and normal_name(plugin.package.name or "") == folder.name:
            return plugin
    return None


def _import_from_package(
    point: "EntryPoint", package: "Distribution", folder: Path, has_copy: bool
) -> object:
    # The folder goes last on the path, so that nothing in it can hide what the game itself needs.
    site.addsitedir(str(folder))
    if has_copy:
        sys.meta_path.insert(0, _OwnModulesFirst(package, folder))
    return point.load()


class _OwnModulesFirst:
    """Has Python import a package's own modules from its folder, and not from another copy."""

    def __init__(self, package: "Distribution", folder: Path) -> None:
        self._names = {file.parts[0].partition(".")[0] for file in package.files or []}
        self._folder = folder

    def find_spec(self, name: str, _path: object, _target: object = None) -> ModuleSpec | None:
        return PathFinder.find_spec(name, [str(self._folder)]) if name in self._names else None


def _gone(
    install: Install, folders: Folders, in_python: Sequence[FoundPlugin]
) -> list[FoundPlugin]:
    """Plugins that fail to load, and so tell the player what was here."""
    cause = "its files are missing"
    if not install.suits_this_python:
        cause = "it was built for another Python"
    path = install.path(folders)
    load = partial(_fail, GoneError(cause))
    return [
        FoundPlugin(name, GONE, load, path=path, hides=_copy_of(name, path, in_python))
        for name in install.plugins
    ]


def dropped_in(paths: Iterable[Path]) -> list[FoundPlugin]:
    """A plugin for each of these files and folders that is one, or was meant to be one."""
    plugins = []
    for path in paths:
        if path.suffix == ".py":
            plugins.append(FoundPlugin(path.stem, "file", partial(_import, path), path=path))
        elif is_module(path):
            load = partial(_import, path / "__init__.py")
            plugins.append(FoundPlugin(path.name, "folder", load, path=path))
        elif mistake := _mistake_in(path):
            fail = partial(_fail, ImportError(mistake))
            plugins.append(FoundPlugin(path.name, "not loaded", fail, path=path))
    return plugins


def _mistake_in(path: Path) -> str | None:
    """What to do with something in the plugin folder that only looks like a plugin."""
    if path.suffix == ".whl" or is_project(path):
        return (
            "this is a package, so it must be installed. Move it out of the plugin folder, and "
            "run `hangwords plugins install` with its new path"
        )
    if any(path.glob("*.py")):
        return (
            "this folder has no __init__.py. Give that name to the file with the hooks. If the "
            "folder is no plugin, put _ at the start of its name"
        )
    return None


def _fail(error: Exception) -> NoReturn:
    raise error


def _import(file: Path) -> object:
    # The prefix keeps a plugin called random.py from hiding Python's own `random`.
    name = f"hangwords_plugin_{file.stem}"
    if file.name == "__init__.py":
        name = f"hangwords_folder_{file.parent.name.replace('.', '_')}"
    spec = importlib.util.spec_from_file_location(name, file)
    assert spec is not None
    assert spec.loader is not None
    module = importlib.util.module_from_spec(spec)
    sys.modules[spec.name] = module
    spec.loader.exec_module(module)
    return module
