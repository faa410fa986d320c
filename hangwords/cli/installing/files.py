"""The changes that installing and uninstalling make to the player's files."""

import hashlib
import itertools
import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from hangwords.cli.output import warn
from hangwords.config.files import Folders
from hangwords.words.plugins.installs import Install, InstallsFile, installs_file, read_installs

_NOT_CONTENT = ("__pycache__", ".git")


def replace(target: Path, new: Path | None, install: Install | None, folders: Folders) -> None:
    """Put `new` in the place of `target`, and remember its install. Both happen, or neither.

    With None for both, the target is removed and forgotten.
    """
    target.parent.mkdir(parents=True, exist_ok=True)
    # Beside the target, each move is a rename, which cannot be left half done.
    with TemporaryDirectory(prefix=".", dir=target.parent, ignore_cleanup_errors=True) as beside:
        arriving, leaving = Path(beside, "new"), Path(beside, "old")
        if new:
            shutil.move(new, arriving)
        try:
            if os.path.lexists(target):
                target.rename(leaving)
            if new:
                arriving.rename(target)
            remember(target, install, folders)
        except BaseException:
            if new and not arriving.exists():
                target.rename(arriving)
            if os.path.lexists(leaving):
                leaving.rename(target)
            raise


def remember(target: Path, install: Install | None, folders: Folders) -> None:
    """Note what is at `target` now. With None, forget what was there."""
    file = installs_file(folders)
    before = read_installs(folders)
    after = [other for other in before or [] if other.path(folders) != target]
    if install:
        after.append(install)
    if after == (before or []):
        return
    file.parent.mkdir(parents=True, exist_ok=True)
    if before is None:
        kept = file.rename(unused_path(file.with_stem(f"{file.stem}-damaged")))
        warn(f"The list of installed plugins could not be read. It is kept as {kept}.")
    unfinished = file.with_suffix(".new")
    unfinished.write_bytes(msgspec.json.format(msgspec.json.encode(InstallsFile(1, after))) + b"\n")
    unfinished.replace(file)


def unused_path(path: Path) -> Path:
    """This path, or else the first such as birds-2.py that nothing has yet."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(2))
    return next(free for free in itertools.chain([path], numbered) if not os.path.lexists(free))


def copy_plugin(source: Path, target: Path) -> None:
    if source.is_dir():
        ignore = shutil.ignore_patterns(*_NOT_CONTENT)
        shutil.copytree(source, target, ignore=ignore, ignore_dangling_symlinks=True)
    else:
        shutil.copyfile(source, target)


def digest_of(path: Path) -> str:
    """A text that is the same only for a file or folder with the same content, or "" for none."""
    if not path.exists():
        return ""
    if path.is_file():
        return hashlib.sha256(path.read_bytes()).hexdigest()
    inside = sorted(each for each in path.iterdir() if each.name not in _NOT_CONTENT)
    listing = [(each.name, digest_of(each)) for each in inside]
    return hashlib.sha256(ascii(listing).encode()).hexdigest()
