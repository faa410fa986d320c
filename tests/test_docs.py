"""The manual's examples do what it says."""

import doctest
import re

import pytest

from hangwords.games import GAMES
from hangwords.play.challenge import code_of
from hangwords.ui.canvas import STANDARD
from hangwords.ui.manager import ScreenManager
from hangwords.ui.screens.by_game import BOARDS
from hangwords.ui.screens.main_menu import MainMenu
from tests.support import ROOT, write

PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("plugins/*/README.md")]


def blocks(page, language):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    fenced = re.findall(r"^```(\w*)\n(.*?)^```", text, re.DOTALL | re.MULTILINE)
    return [code for kind, code in fenced if kind == language]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_python_example():
    failed, tried = doctest.testfile(str(ROOT / "docs" / "python.md"), module_relative=False)
    assert (failed, tried > 0) == (0, True)


def test_the_teachers_commands(run):
    table = "Español;English;Topic\r\nperro;dog;Animals\r\nniño;child;Family\r\n"
    write("week4.csv", table.encode("utf-8-sig"))
    for line in "".join(blocks("teachers.md", "sh")).splitlines():
        command, _, target = line.partition("#")[0].partition(">")
        output = run(
            *command.split()[1:], lines=["xxxxx", "xxxx", "yyyyy", "yyyy", "perro", "niño"] * 2
        )
        if target:
            write(target.strip(), output)
    assert "child" in run("words", "week5.csv")


def test_the_plugin_tutorial(run, home):
    lists, reader, test = blocks("plugins.md", "python")
    write(home / "plugins" / "rainbow.py", lists)
    write(home / "plugins" / "pairs.py", reader)
    assert "YOU WIN" in run("play", "classic", "--words", "rainbow", lines="greenblud")
    pairs = write("a.pairs", "cream=crème\nwindow=fenêtre\nboy=garçon".encode("cp1252"))
    assert "crème    cream" in run("words", pairs, "--column", "2")
    names = {}
    exec(test, names)
    names["test_planets"]()


def test_the_model_game(app, notices, monkeypatch):
    names = {}
    exec("\n".join(blocks("architecture.md", "python")), names)
    monkeypatch.setitem(GAMES, "dial", names["DialMatch"])
    monkeypatch.setitem(BOARDS, "dial", names["DialBoard"])
    game = app()
    manager = ScreenManager(MainMenu(game), notices)
    manager.perform(lambda: manager.top.submit("D"))
    match = manager.top.match
    assert "Between 1 and 100" in str(manager.top.draw(STANDARD))
    for guess in ("ten", 0, match.setup.secret % 100 + 1):
        manager.perform(lambda: manager.top.submit(str(guess)))  # noqa: B023
    assert game.launcher.resume().match.replies == match.replies != []
    manager.perform(lambda: manager.top.submit(str(match.setup.secret)))
    assert {"YOU WIN", "Points: 6"} <= set(manager.top.lines())
    assert game.launcher.challenge(code_of(match)).match.setup == match.setup
