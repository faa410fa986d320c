"""Find plugins: installed ones, and files in the user's plugin folder."""

import contextlib
import importlib.util
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from hangwords.words.plugins.plugin import Plugin


def installed() -> list[Plugin]:
    """The entry points in the group `hangwords`, by name."""
    from importlib import metadata  # noqa: PLC0415 (slow, and not always needed)

    path = [entry for entry in sys.path if entry]  # An empty entry is the current folder.
    found = {}
    # `entry_points()` would lose them all to one package whose metadata is broken.
    for package in metadata.distributions(path=path):
        with contextlib.suppress(OSError, ValueError, TypeError, KeyError):
            if package.entry_points.select(group="hangwords"):
                # Of several copies, the first on the path is the one that is imported.
                first = next(iter(metadata.distributions(name=package.name, path=path)), package)
                for point in first.entry_points.select(group="hangwords"):
                    found[point.name, point.value] = Plugin(point.name, first.version, point.load)
    return [found[key] for key in sorted(found)]


def dropped_into(folder: Path) -> Iterator[Plugin]:
    for path in sorted(folder.glob("[!._]*.py")):
        yield Plugin(path.stem, "file", partial(_import_file, path))


def _import_file(path: Path) -> object:
    # Under a name of its own, so that a plugin called random.py shadows nothing.
    spec = importlib.util.spec_from_file_location(f"hangwords_plugin_{path.stem}", path)
    assert spec is not None
    assert spec.loader is not None
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
