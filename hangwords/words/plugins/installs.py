"""The file that remembers where `hangwords plugins install` got each plugin from."""

from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from hangwords.config.files import Folders

# How the name of a compiled module ends if only this Python can import it.
THIS_PYTHON = EXTENSION_SUFFIXES[0] if EXTENSION_SUFFIXES else ""

# One name in a folder, so that no damage can make it lead out of that folder.
_PlainName = Annotated[str, msgspec.Meta(pattern=r"^[^./\\\x00][^/\\\x00]*$")]


class GoneError(Exception):
    """A plugin was installed, and can no longer be loaded until it is installed again."""


class Source(msgspec.Struct, frozen=True):
    """Where a plugin comes from.

    A "copy" is a .py file, or a folder with __init__.py, which goes into the plugin folder as it
    is. The others are packages, for pip or uv.
    """

    kind: Literal["copy", "path", "url", "name"]
    address: str


class Install(msgspec.Struct, frozen=True, omit_defaults=True):
    source: Source
    plugins: tuple[str, ...]  # Their names. A package nearly always has just one.
    stored_as: _PlainName
    digest: str = ""  # Of a copy, to tell whether the player has changed it since.
    compiled_for: str = ""  # What THIS_PYTHON was, if the package holds compiled code.

    def path(self, folders: Folders) -> Path:
        return (
            folders.plugins if self.source.kind == "copy" else folders.packages
        ) / self.stored_as

    @property
    def suits_this_python(self) -> bool:
        return self.compiled_for in ("", THIS_PYTHON)


class InstallsFile(msgspec.Struct):
    version: Literal[1]
    installs: list[Install]


def installs_file(folders: Folders) -> Path:
    """It is kept with the settings, so that it outlives the loss of the packages' folder."""
    return folders.config.with_name("installed-plugins.json")


def read_installs(folders: Folders) -> list[Install] | None:
    """What has been installed, or None if the file is damaged or from a later version."""
    try:
        return msgspec.json.decode(installs_file(folders).read_bytes(), type=InstallsFile).installs
    except (FileNotFoundError, NotADirectoryError):
        return []
    except (OSError, ValueError, RecursionError):
        return None


def install_at(path: Path, folders: Folders) -> Install | None:
    """What is remembered of the plugin in this file or folder."""
    for install in read_installs(folders) or []:
        if install.path(folders) == path:
            return install
    return None
