"""The game as pipx and `uv tool` install it. `make test-install` runs these tests.

The game's own needs come from the real index. Every plugin comes from the tests' own.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.cli.installing.packages import plugin_wheel, project, repository
from tests.cli.installing.with_any_tool import WithAnyTool
from tests.support import ROOT

TOOLS = Path(sys.executable).parent  # pipx and uv are here.
REAL_ENVIRONMENT = dict(os.environ)  # As it is before any test hides the real index.
# The command that installs the game, and whether it is given a wheel or a git URL.
WAYS = {
    "pipx with pip": (["pipx", "install", "--backend", "pip"], "wheel"),
    "pipx with uv": (["pipx", "install", "--backend", "uv"], "git"),
    "uv tool": (["uv", "tool", "install"], "wheel"),
}


class Game:
    """An install of the game, with all that its tool keeps in one folder."""

    def __init__(self, way, folder):
        self.way = way
        self.program = folder / "bin" / "hangwords"
        places = ["PIPX_HOME", "PIPX_MAN_DIR", "PIP_CACHE_DIR", "UV_TOOL_DIR", "UV_CACHE_DIR"]
        places += ["XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME"]
        self._environment = REAL_ENVIRONMENT | {name: str(folder / name) for name in places}
        self._environment |= {
            "PIPX_BIN_DIR": str(self.program.parent),
            "UV_TOOL_BIN_DIR": str(self.program.parent),
            "PATH": f"{TOOLS}{os.pathsep}{os.environ['PATH']}",
        }
        self._source = self._make_source(folder / "clone")

    def _make_source(self, clone):
        shutil.copytree(ROOT / "hangwords", clone / "hangwords")
        for name in ("setup.cfg", "pyproject.toml", "README.md"):
            shutil.copy(ROOT / name, clone)
        if WAYS[self.way][1] == "git":
            return f"git+{repository(clone)}"
        self.tool("uv", "build", "--wheel", "--python", sys.executable, clone)
        [wheel] = clone.glob("dist/*.whl")
        return wheel

    def tool(self, name, *arguments):
        subprocess.run([TOOLS / name, *arguments], env=self._environment, check=True)

    def install(self, *options):
        self.tool(*WAYS[self.way][0], "--python", sys.executable, *options, self._source)

    def uninstall(self):
        self.tool(
            *(["uv", "tool"] if self.way == "uv tool" else ["pipx"]), "uninstall", "hangwords"
        )

    def inject(self, wheel):
        if self.way == "uv tool":
            self.install("--with", wheel)
        else:
            self.tool("pipx", "inject", "hangwords", wheel)

    def run(self, *arguments, lines=(), status=0, env=None):
        done = subprocess.run(
            [self.program, *arguments],
            input="".join(f"{line}\n" for line in lines),
            capture_output=True,
            encoding="utf-8",
            env=os.environ | {"PATH": self._environment["PATH"]} | (env or {}),
            check=False,
        )
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout if status == 0 else done.stderr


@pytest.fixture(scope="module", params=WAYS)
def game(request, tmp_path_factory):
    game = Game(request.param, tmp_path_factory.mktemp("game"))
    game.install()
    return game


@pytest.fixture
def run(game):
    return game.run


class TestWithItsTool(WithAnyTool):
    pass


def test_a_plugin_outlives_the_game(game, run):
    run("plugins", "install", plugin_wheel())
    game.uninstall()
    game.install()
    assert "wren" in run("words", "birds")


def test_a_changed_folder_is_built_again(run):
    run("plugins", "install", project("birds"))
    run("plugins", "install", project("birds", words="['heron']"))
    assert "heron" in run("words", "birds")


def test_an_injected_copy_gives_way_and_can_be_removed(game, run):
    game.inject(plugin_wheel("fish", "['trout']"))
    run("plugins", "install", plugin_wheel("fish", "['salmon']", version="2.0"))
    assert "salmon" in run("words", "fish")
    assert "now in use" in run("plugins", "uninstall", "fish")
    assert "trout" in run("words", "fish")
    run("plugins", "uninstall", "fish")
    assert "fish" not in run("words")


def test_with_no_uv_on_the_path_it_borrows_pip_or_says_what_to_install(game, run):
    arguments = ["plugins", "install", plugin_wheel()]
    if game.way == "pipx with pip":
        assert "Installed birds" in run(*arguments, env={"PATH": ""})
    else:
        assert "Install uv" in run(*arguments, env={"PATH": ""}, status=2)


def test_the_template_comes_with_the_game(run):
    run("plugins", "new", "birds")
    # Building it needs setuptools from the real index, and it needs nothing else.
    real = {
        name: text for name, text in REAL_ENVIRONMENT.items() if name.startswith(("PIP_", "UV_"))
    }
    with pytest.MonkeyPatch.context() as patch:
        for name in ("PIP_CONFIG_FILE", "PIP_INDEX_URL", "UV_NO_CONFIG", "UV_DEFAULT_INDEX"):
            patch.delenv(name)
        assert "birds (3 words)" in run("plugins", "install", "./hangwords-birds", env=real)
