"""The manual's examples do what it says."""

import doctest
import os
import re
import shlex
import sys
import traceback
from pathlib import Path
from types import ModuleType

import pytest

from hangwords import SecretWord
from hangwords.classroom.exporting import export_games
from hangwords.games import GAMES, GameEntry
from hangwords.play.challenge import code_of
from hangwords.ui.boards import BOARDS, BoardEntry, screen_for
from hangwords.ui.drawing.canvas import STANDARD
from hangwords.ui.manager import ScreenManager
from hangwords.ui.menus.main_menu import MainMenu
from hangwords.ui.reports.sharing import squares_of
from hangwords.ui.terminal.panel_driver import PanelDriver
from tests.support import ROOT, resume, write

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("plugins/*/README.md")]
FIRST_SCREEN = 35  # Lines of the README.

# Matches a fenced block of code, and captures its language and its text.
CODE_BLOCK = re.compile(r"^```(\w*)\n(.*?)^```", re.DOTALL | re.MULTILINE)
# Matches the end of [rules](playing.md#lesson), and captures the target, unless that is on the web.
LOCAL_LINK = re.compile(r"\]\((?!http)([^)]+)\)")
# Matches a line such as "## Plain mode", and captures its text.
HEADING = re.compile(r"^#+ (.+)$", re.MULTILINE)
PUNCTUATION = re.compile(r"[^\w -]")


def blocks(page, language):
    """The blocks of code in one language. The page's path starts from the folder docs."""
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return [code for kind, code in CODE_BLOCK.findall(text) if kind == language]


def prose_of(page):
    """A page's text without its blocks of code, whose comments would look like headings."""
    return CODE_BLOCK.sub("", page.read_text(encoding="utf-8"))


def anchors_in(page):
    """The anchors that GitHub makes for headings: "1. Save your list" gets 1-save-your-list."""
    anchors = []
    for heading in HEADING.findall(prose_of(page)):
        anchors.append(PUNCTUATION.sub("", heading.lower()).replace(" ", "-"))
    return anchors


def leads_somewhere(link, page):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    if not target.exists():
        return False
    return not anchor or anchor in anchors_in(target)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    links = LOCAL_LINK.findall(prose_of(page))
    assert [link for link in links if not leads_somewhere(link, page)] == []


def test_a_link_to_a_missing_heading_is_noticed():
    page = Path(write("page.md", "## 1. Save it\n```sh\n# comment\n```\n"))
    assert leads_somewhere("#1-save-it", page)
    assert leads_somewhere("page.md#1-save-it", page)
    assert not leads_somewhere("#comment", page)
    assert not leads_somewhere("page.md#save", page)
    assert not leads_somewhere("other.md", page)


def test_the_readme_opens_with_its_uses():
    lines = (ROOT / "README.md").read_text(encoding="utf-8").splitlines()
    first_screen = "\n".join(lines[:FIRST_SCREEN])
    for text in ("make play", "make test", "git+", "pets.yaml", "chances: [", "plugins install"):
        assert text in first_screen


def test_the_readmes_make_targets_exist():
    makefile = (ROOT / "Makefile").read_text(encoding="utf-8")
    targets = re.findall(r"`make ([\w-]+)`", (ROOT / "README.md").read_text(encoding="utf-8"))
    assert "play" in targets
    for target in targets:
        assert f"\n{target}:" in makefile


def test_the_readmes_plugin_is_played(run):
    """`make test` has installed the plugin already, from the folder that the README names."""
    install, play = blocks("../README.md", "sh")[1].splitlines()
    plugin_folder = ROOT / shlex.split(install, comments=True)[-1]
    assert "[project.entry-points.hangwords]" in (plugin_folder / "pyproject.toml").read_text()
    _, *arguments = play.split()
    planets = ["mercury", "venus", "earth", "mars", "jupiter", "saturn", "uranus", "neptune"]
    assert "YOU WIN" in run(*arguments, lines=planets * 3)


def test_the_readmes_words_and_settings_change_the_game(run):
    words, settings = blocks("../README.md", "yaml")
    write("config.yaml", settings)
    printed = run("play", "--words", write("pets.yaml", words), lines=["?"])
    assert "Level 1 of 4   Guesses Remaining: 10" in printed
    assert re.search("Clue: It (runs|repeats|carries|swims)", printed)


def test_the_example_of_settings(run):
    general, each_level = blocks("settings.md", "yaml")
    write("config.yaml", general)
    assert "Level 1 of 4   Guesses Remaining: 9" in run("play")
    assert "Lives: 5" in run("play", "survival")
    write("config.yaml", each_level)
    write("hard.txt", "spider\nrhythm\nsphinx")
    write("unsuitable.txt", "sphinx")
    assert "Level 1 of 3   Guesses Remaining: 9" in run("play")
    assert "5 pegs, 7 colours" in run("play", "mastermind")


def test_the_example_of_how_hard_a_game_is(run):
    write("config.yaml", "hangwords: 1\nchances: [9, 6, 3]")
    [table] = blocks("settings.md", "text")
    assert run("config").endswith(table)


def test_the_example_of_a_word_file(run):
    words, first_use = blocks("word-files.md", "text")
    table = run("words", write("pets.txt", words), "--format", "csv")
    assert "cat,It purrs" in table
    shown = run("play", "classic", "--words", "pets.txt", "--seed", "a")
    assert first_use.strip() in shown


def test_the_example_of_a_thread(run):
    [words] = blocks("thread.md", "csv")
    moves = ["fingers", "scotch", "/link buttery", "milk", "cup", "fly"]
    output = run("play", "thread", "--words", write("butter.csv", words), lines=moves)
    assert "YOU WIN\nPoints: 15" in output
    assert "Each word follows butter." in output


def test_the_python_example():
    failed, tried = doctest.testfile(str(ROOT / "docs" / "python.md"), module_relative=False)
    assert tried > 0
    assert failed == 0


def test_the_teachers_commands(run):
    table = "Español;English;Topic\r\nperro;dog;Animals\r\nniño;child;Family\r\n"
    write("week4.csv", table.encode("utf-8-sig"))
    guesses = ["/skip"] * 8
    for line in "".join(blocks("teachers.md", "sh")).splitlines():
        without_comment, _, _ = line.partition("#")
        command, _, output_file = without_comment.partition(">")
        _, *arguments = command.split()
        output = run(*arguments, lines=guesses)
        if output_file:
            write(output_file.strip(), output)
    assert "child" in run("words", "week5.csv")


def test_the_plugin_tutorial(run, home):
    lists, _slow, reader, test = blocks("plugins.md", "python")
    run("plugins", "install", write("rainbow.py", lists))
    write(home / "plugins" / "pairs.py", reader)
    assert "YOU WIN" in run("play", "classic", "--words", "rainbow", lines="greenblud")
    pairs = write("a.pairs", "cream=crème\nwindow=fenêtre\nboy=garçon".encode("cp1252"))
    assert "crème    cream" in run("words", pairs, "--column", "2")
    names = {}
    exec(test, names)
    names["test_planets"]()


def test_the_slow_plugin_keeps_its_words_for_a_day(run, home, monkeypatch):
    for name in ("HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(home / "cache"))
    _, slow, _, _ = blocks("plugins.md", "python")
    write(home / "plugins" / "news.py", slow)
    site = Path("site.txt").absolute()
    write(home / "config.yaml", f"plugins: {{news: {{url: '{site.as_uri()}'}}}}")
    assert "Cannot download" in run("words", "news", status=2)
    write(site, "comet")
    assert "comet" in run("words", "news")
    write(site, "eclipse")
    assert "comet" in run("words", "news")
    [cache] = (home / "cache").rglob("*.txt")
    os.utime(cache, (0, 0))
    assert "eclipse" in run("words", "news")
    os.utime(cache, (0, 0))
    site.unlink()
    assert "eclipse" in run("words", "news")
    write(home / "config.yaml", f"plugins: {{news: {{url: '{site.as_uri()}2'}}}}")
    assert "Cannot download" in run("words", "news", status=2)


def test_the_model_game(app, notices, monkeypatch):
    rules, board, entries = blocks("architecture.md", "python")
    for name, code in [("hangwords.games.dial", rules), ("hangwords.ui.boards.dial", board)]:
        monkeypatch.setitem(sys.modules, name, ModuleType(name))
        exec(code, vars(sys.modules[name]))
    for table, entry in zip([GAMES, BOARDS], entries.splitlines(), strict=True):
        kinds = {"GameEntry": GameEntry, "BoardEntry": BoardEntry}
        monkeypatch.setitem(table, "dial", eval(entry, kinds))
    game = app()
    manager = ScreenManager(MainMenu(game), notices)
    manager.perform(lambda: manager.top.submit("More Games"))
    manager.perform(lambda: manager.top.submit("The Dial"))
    board = manager.top
    session = board.session
    match = session.match
    assert "Between 1 and 100" in str(manager.top.draw(STANDARD))
    for guess in ("ten", 0, match.setup.secret % 100 + 1):
        manager.perform(lambda: manager.top.submit(str(guess)))  # noqa: B023
    assert resume(game).match.replies == match.replies != []
    manager.perform(lambda: manager.top.submit(str(match.setup.secret)))
    assert {"YOU WIN", "Points: 6"} <= set(manager.top.lines())
    assert game.launcher.challenge(code_of(match)).match.setup == match.setup
    assert "🟥🟩" in "".join(squares_of(session.record, board.narrator))
    assert len(export_games(game.store, Path("dial.hangwords"), None).contents.games) == 1


def test_the_files_that_the_architecture_names_exist():
    page = prose_of(ROOT / "docs" / "architecture.md")
    paths = {path for path in re.findall(r"`([\w.]+/[\w./]+)`", page) if "dial" not in path}
    assert "core/level.py" in paths
    places = (ROOT, ROOT / "hangwords")
    missing = [path for path in paths if not any((place / path).exists() for place in places)]
    assert missing == ["tests/data"]  # It is in each plugin's folder.


def test_a_key_goes_the_way_that_the_architecture_shows(app, notices, monkeypatch):
    page = prose_of(ROOT / "docs" / "architecture.md")
    steps = re.findall(r"`[A-Z]\w+\.([a-z_]+)`", page.partition("## The way of one word")[0])
    game = app()
    manager = ScreenManager(screen_for(game, game.launcher.new_game("levels")), notices)
    calls = []

    def note_the_calls(_word, _letter):
        for call in traceback.extract_stack():
            if Path(call.filename).is_relative_to(ROOT / "hangwords"):
                calls.append(call.name)

    monkeypatch.setattr(SecretWord, "contains_letter", note_the_calls)
    PanelDriver(manager, game.preferences).handle("e")
    assert ["run", *calls, "contains_letter"] == steps
