"""The package as others install and import it."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import hangwords
from tests.support import ROOT, write

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
OFFLINE = ["--no-deps", "--no-build-isolation", "--no-index"]
KVTML = """<kvtml version="2.0"><entries><entry id="0">
<translation id="0"><text>cat</text></translation></entry></entries></kvtml>"""


def output_of(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def test_the_public_names_load_without_starting_anything(home):
    code = "from hangwords import *; import sys; print({'curses', 'sqlite3'} & set(sys.modules))"
    assert output_of(sys.executable, "-c", code) == "set()\n"
    assert list(home.iterdir()) == []


def test_importing_the_package_changes_nothing_in_the_process():
    code = """
import gc, sys
sys.argv = ["hangwords"]
state = lambda: (list(sys.path), sys.excepthook, gc.get_threshold())
before = state()
from hangwords import *
import hangwords.cli
print(state() == before)
"""
    assert output_of(sys.executable, "-c", code) == "True\n"


def test_dir_shows_the_public_names_before_they_are_loaded():
    code = "import hangwords; print(set(hangwords.__all__) - set(dir(hangwords)))"
    assert output_of(sys.executable, "-c", code) == "set()\n"
    assert not hasattr(hangwords, "no_such_name")


def test_ctrl_c_during_the_imports_prints_no_traceback(run):
    write("site/pluggy.py", "raise KeyboardInterrupt")
    path = os.pathsep.join([str(Path("site").absolute()), str(ROOT)])
    assert run("words", status=130, env={"PYTHONPATH": path}) == ""


def test_every_public_name_is_documented():
    pages = "".join(
        (ROOT / "docs" / name).read_text("utf-8") for name in ("python.md", "plugins.md")
    )
    assert [name for name in hangwords.__all__ if not re.search(rf"`@?{name}\b", pages)] == []


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_it_runs_when_installed_outside_the_checkout(source):
    clone = Path("clone").absolute()
    shutil.copytree(ROOT / "hangwords", clone / "hangwords")
    for name in ("setup.cfg", "pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, clone)
    if source == "wheel":
        output_of(*PIP, "wheel", *OFFLINE, clone)
        [package] = Path().glob("*.whl")
    elif shutil.which("git"):
        git = ["git", "-C", clone, "-c", "user.name=test", "-c", "user.email=test@example.org"]
        for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "Test", "--no-gpg-sign"]):
            output_of(*git, *command)
        package = f"git+{clone.as_uri()}"
    else:
        pytest.skip("needs git")
    site = Path("site").absolute()
    output_of(*PIP, "install", *OFFLINE, "--target", site, package)
    shutil.rmtree(clone)
    env = os.environ | {"PYTHONPATH": str(site)}
    where = output_of(sys.executable, "-c", "import hangwords; print(hangwords.__file__)", env=env)
    assert where.startswith(str(site))
    assert (site / "hangwords" / "py.typed").exists()
    program = site / "bin" / "hangwords"
    assert "Wrote" in output_of(program, "config", "--init", env=env)
    assert "Level 1" in output_of(program, "play", input="", env=env)
    assert "RRGB" in output_of(program, "solve", "mastermind", env=env)


@pytest.mark.parametrize(
    "source",
    [
        "planets",
        "a.kvtml",
        ROOT / "plugins/hangwords-spreadsheets/tests/data/book.xlsx",
        ROOT / "plugins/hangwords-anki/tests/data/current.apkg",
    ],
    ids=lambda source: Path(source).name,
)
def test_a_game_is_won_from_each_installed_plugin(terminal, source):
    write("a.kvtml", KVTML)
    game = terminal("play", "classic", "--debug", "--words", source).expect("Guess a letter")
    game.press("\r", game.find(r"Actual Word: (.+?) +│"), "\r").expect("YOU WIN")


def test_plugins_import_only_public_names():
    sources = "".join(path.read_text("utf-8") for path in ROOT.glob("plugins/*/hangwords_*.py"))
    imported = ", ".join(re.findall(r"from hangwords import (.*)", sources))
    assert {"hookimpl"} <= set(imported.split(", ")) <= set(hangwords.__all__)
    assert not re.search(r"(from|import) hangwords\.", sources)
