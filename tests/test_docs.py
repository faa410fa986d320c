"""The manual's examples do what it says."""

import doctest
import re

import pytest

from hangwords.play import start
from hangwords.play.review import review
from hangwords.ui.manager import ScreenManager
from hangwords.ui.screens.games import GAMES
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


def test_the_teachers_example(run):
    table = "Español;English;Topic\r\nperro;dog;Animals\r\nniño;child;Family\r\n"
    write("week4.csv", table.encode("cp1252"))
    assert blocks("teachers.md", "") == [
        "$ hangwords words week4.csv\n" + run("words", "week4.csv")
    ]


def test_the_plugin_tutorial(run, home):
    lists, reader, test = blocks("plugins.md", "python")
    write(home / "plugins" / "rainbow.py", lists)
    write(home / "plugins" / "pairs.py", reader)
    assert "YOU WIN" in run("play", "classic", "--words", "rainbow", lines="greenblud")
    assert "gato   cat" in run("words", write("a.pairs", "cat=gato\ndog=perro"), "--column", "2")
    names = {}
    exec(test, names)
    names["test_planets"]()


def test_the_fourth_game(arcade, monkeypatch):
    names = {}
    exec("\n".join(blocks("architecture.md", "python")), names)
    monkeypatch.setitem(GAMES, "digit", names["DigitScreen"])
    game = arcade()
    manager = ScreenManager(game, MainMenu(game))
    manager.handle(lambda: manager.top.submit("Higher or lower"))
    session = manager.top.session
    while not session.match.is_over:
        assert "Tried:" in str(manager.top.draw())
        manager.handle(lambda: manager.top.submit(session.match.advise(game.coach).move))
    assert "YOU WIN" in manager.top.lines()
    assert review(game, session.record).par.points == session.record.points
    assert start.challenge(game, session.code).match.setup == session.match.setup
