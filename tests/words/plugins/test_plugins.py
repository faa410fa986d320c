import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import write

HOOK = """import hangwords, itertools, os, sys
@hangwords.hookimpl
def hangwords_word_lists(settings):
"""


def offering(name, words):
    """The source of a plugin with one list, whose `load` evaluates the expression `words`."""
    return f"{HOOK}    return [hangwords.WordList({name!r}, lambda: {words})]\n"


# The source of each broken plugin, and what `hangwords plugins` must say of it.
BROKEN = {
    "raise RuntimeError('boom')": "RuntimeError: boom",
    "import sys; sys.exit(3)": "SystemExit",
    "def (": "SyntaxError",
    "name = input()": "EOFError",
    "x = 1": "no function marked",
    HOOK.replace("lists", "list") + "    pass": "Did you mean 'hangwords_word_lists'",
    HOOK.replace("settings", "setting") + "    pass": "PluginValidationError",
    HOOK + "    raise KeyError('boom')": "KeyError",
    HOOK + "    return 42": "expected a list of WordLists, got 42",
    HOOK + "    return ['cat']": "expected a WordList",
    HOOK + "    return [hangwords.WordList('x', ['cat'])]": "needs a function",
    HOOK + "    while True: yield hangwords.WordList('x', list)": "more than 2,000 lists",
    offering("English", "['impostor']"): "already used by 'builtin'",
}
# What each broken list's `load` evaluates, and what the error must say.
BROKEN_LISTS = {
    "1 / 0": "ZeroDivisionError",
    "sys.exit()": "SystemExit",
    "'cat'": "expected a list of words",
    "['cat', None]": "got None",
    "[hangwords.Word('cat', hint=3)]": "hint=3",
    "itertools.repeat('cat')": "more than 2,000,000",
}


@pytest.fixture
def drop(home):
    """Put a file with the given name and code in the plugin folder."""
    return lambda name, code: write(home / "plugins" / f"{name}.py", code)


def test_no_plugin_that_comes_with_the_game_fails(run):
    report = run("plugins")
    assert "lists: english-hard" in report
    assert "failed" not in report


@pytest.mark.parametrize("code", BROKEN, ids=BROKEN.values())
def test_a_broken_plugin_stops_nothing_and_hides_no_other(run, plugins_report, drop, code):
    drop("awful", code)
    drop("good", offering("pets", "['cat']"))
    played = run("play", "classic", "--words", "pets", lines=["cat"])
    assert "YOU WIN" in played
    assert played.count("Plugin 'awful' failed") == 1
    assert BROKEN[code] in plugins_report()


@pytest.mark.parametrize("words", BROKEN_LISTS)
def test_choosing_a_broken_list_is_an_error(run, drop, words):
    drop("awful", offering("bad", words))
    assert BROKEN_LISTS[words] in run("play", "--words", "bad", status=2)


def test_the_traceback_is_shown_only_with_debug(plugins_report, drop):
    drop("awful", offering("bad", "1 / 0"))
    report = plugins_report()
    assert "ZeroDivisionError" in report
    assert "Traceback" not in report
    assert 'awful.py", line 4' in plugins_report("--debug")


def test_a_plugin_that_fails_on_a_file_leaves_it_to_the_others(run, plugins_report, drop):
    drop("awful", "import hangwords\n@hangwords.hookimpl\ndef hangwords_read_file(path): 1 / 0")
    played = run("play", "classic", "--words", write("a.txt", "cat"), lines=["cat"])
    assert "YOU WIN" in played
    assert "'awful' failed" in played
    assert 'awful.py", line 3' in plugins_report("--debug")


def test_a_plugin_cannot_move_the_game_or_keep_it_running(run, drop):
    meddle = (
        "import threading; os.chdir('/'); threading.Thread(target=threading.Event().wait).start()"
    )
    drop("awful", offering("a.txt", "['impostor']") + meddle)
    write("a.txt", "cat")
    assert "YOU WIN" in run("play", "classic", "--words", "a.txt", lines=["cat"])


def test_what_a_plugin_prints_goes_nowhere(run, drop, terminal):
    noise = "print('NOISE'), os.write(1, b'NOISE'), os.write(2, b'NOISE')"
    drop("noisy", offering("pets", f"({noise}) and ['cat']") + noise)
    assert json.loads(run("words", "pets", "--format", "json"))["words"][0]["text"] == "cat"
    assert b"NOISE" not in terminal("play", "--words", "pets").expect("_ _ _").output


def test_a_warning_while_loading_reaches_the_player(run, drop):
    drop("mine", offering("pets", "__import__('warnings').warn('Sheet 2 left out') or ['cat']"))
    assert "pets: Sheet 2 left out." in run("play", "--words", "pets")


def test_a_plugin_gets_its_own_settings(run, drop, home):
    drop("mine", offering("mine", "[settings['word'] * settings['times']]"))
    write(home / "config.yaml", "plugins: {mine: {word: ha, times: 3}}")
    assert "hahaha" in run("words", "mine")


@pytest.mark.parametrize(
    ("config", "options"), [("plugins: {mine: {enabled: no}}", []), ("", ["--no-plugins"])]
)
def test_a_plugin_that_is_off_is_not_even_imported(run, drop, home, config, options):
    drop("mine", f"open({str(home / 'ran')!r}, 'w')")
    write(home / "config.yaml", config)
    assert "english" in run("words", *options)
    assert not (home / "ran").exists()


def test_no_code_is_loaded_from_the_current_folder(plugins_report, home):
    for name in ("plugins/local.py", "yaml.py", "typing.py", "pluggy.py", "local.py"):
        write(name, f"open({str(home / 'ran')!r}, 'w')")
    write("local-1.dist-info/METADATA", "Name: local\nVersion: 1")
    write("local-1.dist-info/entry_points.txt", "[hangwords]\nlocal = local")
    write("config.yaml", "hangwords: 1")
    assert "local" not in plugins_report(cwd=Path.cwd())  # A new Python, with all to import.
    assert not (home / "ran").exists()


def test_installed_plugins_are_found_past_a_broken_one(plugins_report):
    write("site/a-1.0.dist-info/METADATA", "Name: a\nVersion: 1.0\n")
    write("site/a-1.0.dist-info/entry_points.txt", "[hangwords]\nabsent = no_such_module\n")
    write("site/b-1.0.dist-info/entry_points.txt", b"\xff")
    write("site/c.egg-info/PKG-INFO", "Name: c\nVersion: 2.5\n")
    points = "[a]\nx = y\n\n[hangwords]\n# b = c\nmy pets=c.d:Inner [extra]\n\n[z]\nz = z"
    write("site/c.egg-info/entry_points.txt", points)
    write("site/c/d.py", offering("pets", "['cat']") + "Inner = sys.modules[__name__]")
    report = plugins_report(env={"PYTHONPATH": str(Path("site").absolute())})
    assert "No module named 'no_such_module'" in report
    assert "my pets (2.5)\n  lists: pets\n" in report
    assert report.count("failed") == 1


def test_a_slow_list_is_named_while_it_loads(home):
    plugin = "import time\nfrom hangwords import WordList, hookimpl\n@hookimpl\n"
    plugin += (
        "def hangwords_word_lists():\n    return [WordList('endless', lambda: time.sleep(600))]"
    )
    write(home / "plugins" / "slow.py", plugin)
    with subprocess.Popen(
        [sys.executable, "-m", "hangwords", "plugins"], stderr=subprocess.PIPE
    ) as listing:
        named = any(b"endless" in line for line in listing.stderr)
        listing.kill()
    assert named
