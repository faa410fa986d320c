"""Hands work to pip or uv, and keeps them from fetching a package called hangwords."""

import importlib.util
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from hangwords import __version__
from hangwords.cli.installing.sources import without_secrets
from hangwords.cli.output import say_aside
from hangwords.errors import HangwordsError

_LINES_SHOWN = 8  # Of a failure's output, without --debug.
# A frame of a traceback: the line that names a file, and the lines that are indented under it.
_FRAME = re.compile(r'^( *)File ".*\n(\1 +.*\n)*', re.MULTILINE)
# What marks a line that tells a player nothing, such as a warning or one of pip's stock phrases.
_NOISE = re.compile(
    r"^\s*$|WARNING|DEPRECATION|note:|Traceback|See above|exit code|of output\]|subprocess-exited"
    r"|To fix this|\d\. (loosen|remove)|ResolutionImpossible|\[std(out|err)\]"
    r"|^\s*(Using|Looking in|Collecting|Downloading|Processing|Updat|Buil[dt])|: (started|finished)"
)
# How pip and uv say that something does not agree with the stand-in for the game.
_CONFLICT = re.compile(r"\(constraint\) hangwords\s|for package `hangwords`|only hangwords[<>=]")
# Environment variables also reach the pip that pip starts to get a package's build tools. An
# older pip applies the first to those too, and ignores the second.
_CONSTRAINT_VARIABLES = (
    "PIP_CONSTRAINT",
    "PIP_BUILD_CONSTRAINT",
    "UV_CONSTRAINT",
    "UV_BUILD_CONSTRAINT",
)
# No line is wrapped, since a secret could not be found in a URL that is broken in two.
_PLAIN_OUTPUT = {"PYTHONIOENCODING": "utf-8", "NO_COLOR": "1", "COLUMNS": "9999", "UV_NO_WRAP": "1"}
_OPTIONS = {
    "pip": ["--no-user", "--no-compile", "--no-input", "--no-warn-conflicts"],
    "uv": ["--no-sources", "--link-mode=copy"],
}


def install_into(
    target: Path, arguments: Sequence[str], debug: bool, present: Mapping[str, str] | None = None
) -> None:
    """Install into a folder. The game is never fetched, and nor are the packages in `present`.

    A constraint points each of their names at an empty wheel with the right version.
    """
    with TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        work = Path(temporary)
        versions = {"hangwords": __version__, **(present or {})}
        constraints = work / "constraints.txt"
        lines = [
            f"{name} @ {_stand_in(name, versions[name], work).as_uri()}\n" for name in versions
        ]
        constraints.write_text("".join(lines), encoding="utf-8")
        environment = dict(os.environ)
        for variable in _CONSTRAINT_VARIABLES:  # Each is split at spaces, and a URI has none.
            environment[variable] = f"{os.environ.get(variable, '')} {constraints.as_uri()}".strip()
        tool, command = _command("install")
        command += [*_OPTIONS[tool], "--target", str(target), *arguments]
        _run(tool, command, work, environment, debug)
    for name, version in versions.items():
        shutil.rmtree(target / f"{_file_stem(name, version)}.dist-info", ignore_errors=True)


def uninstall_from_python(package: str, debug: bool) -> None:
    """Remove a package from the game's own Python."""
    tool, command = _command("uninstall")
    if tool == "pip":
        command.append("--yes")
    with TemporaryDirectory() as work:
        _run(tool, [*command, "--", package], Path(work), os.environ, debug)


def _command(action: str) -> tuple[str, list[str]]:
    """The tool's name, and how to start it. A Python that uv has set up has no pip."""
    if importlib.util.find_spec("pip"):
        return "pip", [sys.executable, "-m", "pip", action, "--disable-pip-version-check"]
    if uv := shutil.which("uv"):
        return "uv", [str(Path(uv).absolute()), "pip", action, "--python", sys.executable]
    raise HangwordsError(
        "This needs pip or uv, and the game can find neither. Install uv (see "
        f"https://docs.astral.sh/uv/), or add pip with `{sys.executable} -m ensurepip`."
    )


def _run(
    tool: str, command: list[str], folder: Path, environment: Mapping[str, str], debug: bool
) -> None:
    """It runs in `folder`, so that no code or settings are taken from the player's current one."""
    done = subprocess.run(
        command,
        cwd=folder,
        env={**environment, **_PLAIN_OUTPUT},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    output = without_secrets(done.stdout)
    if debug:
        say_aside(output.splitlines())
    if done.returncode == 0:
        return
    message = f"{tool} failed, and its reason is above."
    if _CONFLICT.search(output):
        message += (
            f" The package may need another Hangwords than yours ({__version__}), or be the game "
            "itself. For a plugin in the game's repository, add #subdirectory=plugins/NAME."
        )
    if not debug:
        say_aside(f"  {tool}: {line}" for line in _last_useful_lines(output))
        message += " To see more, add --debug."
    raise HangwordsError(message)


def _last_useful_lines(output: str) -> list[str]:
    lines = [
        line.strip() for line in _FRAME.sub("", output).splitlines() if not _NOISE.search(line)
    ]
    return list(dict.fromkeys(lines))[-_LINES_SHOWN:]


def _stand_in(name: str, version: str, folder: Path) -> Path:
    """Write a wheel that holds no code."""
    stem = _file_stem(name, version)
    path = folder / f"{stem}-py3-none-any.whl"
    files = {
        "METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n",
        "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    files["RECORD"] = "".join(f"{stem}.dist-info/{file},,\n" for file in [*files, "RECORD"])
    with ZipFile(path, "w") as wheel:
        for file, text in files.items():
            wheel.writestr(f"{stem}.dist-info/{file}", text)
    return path


def _file_stem(name: str, version: str) -> str:
    return f"{name.replace('-', '_')}-{version}"
