import json
import shutil
import signal
import subprocess
import sys
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import pytest

from hangwords.app import find_folders
from hangwords.cli.installing import files
from hangwords.words.plugins.installs import read_installs
from tests.cli.installing.packages import contents, offering, plugin_wheel, project, wheel
from tests.cli.installing.with_any_tool import WithAnyTool
from tests.program import run_in_new_python
from tests.support import ROOT, write

BIRDS = offering("birds", "['wren', 'robin']")
READS_ITS_FILE = offering("birds", "pathlib.Path(__file__).with_name('birds.txt').open()")
# The code of each plugin that must be refused, and the cause that must be given.
BROKEN = {
    "import absent": "No module named 'absent'",
    "x = 1": "no function marked",
    "import os; os._exit(3)": "Python itself stopped",
    offering("birds", "1 / 0"): "ZeroDivisionError",
    offering("birds", "[]"): "no words to play",
    offering("English", "['cat']"): "already used by 'builtin'",
    READS_ITS_FILE: "cannot find its file birds.txt",
    offering("birds", "hangwords.read_text(pathlib.Path('birds.txt'))"): "call the code __init__",
}


@pytest.fixture
def report(run):
    """Run `hangwords plugins`, without the game's many extra lists."""
    config = write("fewer.yaml", "plugins: {more: {enabled: no}}")
    return lambda **options: run("plugins", "--config", config, **options)


class TestWithPip(WithAnyTool):
    pass


def test_plain_pip_would_fetch_the_strangers_package(index):
    command = [sys.executable, "-m", "pip", "install", "--target", "site"]
    subprocess.run([*command, plugin_wheel(needs=["hangwords"])], check=True)
    assert index.was_asked_for_the_game
    assert Path("site/decoy.py").exists()


def test_a_name_is_fetched_and_a_later_version_replaces_it(run, index, home):
    index.offer(plugin_wheel(files={"old.txt": ""}))
    index.offer(plugin_wheel(version="2.0", words="['heron']"))
    assert "birds (1.0)" in run("plugins", "install", "Hangwords_Birds<2")
    assert "birds (2.0)" in run("plugins", "install", "hangwords-birds")
    assert "heron" in run("words", "birds")
    assert not list(home.rglob("old.txt"))
    assert len(read_installs(find_folders())) == 1


def test_a_package_that_is_no_plugin_is_refused_before_its_needs_are_fetched(run, index, home):
    source = wheel("nest", {"nest.py": ""}, needs=["twig"])
    assert "not a Hangwords plugin" in run("plugins", "install", source, status=2)
    assert index.asked == []
    assert contents(home) == {}


def test_debug_shows_all_that_pip_said():
    project("birds")
    write("birds/backend.py", "for n in range(50): print('step', n)\nraise ValueError")
    assert "step 0" not in run_in_new_python(["plugins", "install", "birds"], "")[2]
    assert "step 0" in run_in_new_python(["plugins", "install", "birds", "--debug"], "")[2]


@pytest.mark.parametrize("code", BROKEN, ids=BROKEN.values())
def test_a_plugin_that_does_not_work_is_refused(run, home, code):
    write("birds.txt", "wren")
    assert BROKEN[code] in run("plugins", "install", write("birds.py", code), status=2)
    assert contents(home) == {}


def test_a_list_that_cannot_be_had_does_not_spoil_the_others(run):
    code = BIRDS.replace("return [", "return [hangwords.WordList('rare', list), ")
    said = run("plugins", "install", write("birds.py", code))
    assert "birds (2 words)\n  left out: the list 'rare' has no words" in said


def test_only_the_new_plugins_lists_are_loaded(run, home):
    write(home / "plugins/other.py", offering("other", f"open({str(home / 'ran')!r}, 'w')"))
    run("plugins", "install", write("birds.py", BIRDS))
    assert not (home / "ran").exists()


def test_a_plugin_is_tried_with_its_settings_even_if_it_is_off(run, home):
    write(home / "config.yaml", "plugins: {hangwords-birds: {enabled: no, word: wren}}")
    said = run("plugins", "install", write("birds.py", offering("birds", "[settings['word']]")))
    assert "birds (1 word)" in said
    assert "turned off in config.yaml" in said


def test_a_home_that_is_given_as_a_relative_path_is_used(run, monkeypatch):
    monkeypatch.setenv("HANGWORDS_HOME", "here")
    assert "birds (2 words)" in run("plugins", "install", write("birds.py", BIRDS))
    assert Path("here/plugins/birds.py").exists()


def test_a_name_that_another_plugin_has_is_refused(run):
    assert "game's own" in run("plugins", "install", write("yaml.py", BIRDS), status=2)
    run("plugins", "install", plugin_wheel())
    rival = wheel("rival", {"rival.py": offering("owls", "['owl']")}, entry_point="birds = rival")
    assert "another plugin called 'birds'" in run("plugins", "install", rival, status=2)


@pytest.mark.usefixtures("with_our_setuptools")
def test_a_file_beside_a_lone_module_is_missed_even_if_an_old_build_has_it(run):
    shutil.copytree(ROOT / "plugins/hangwords-planets", "mine")
    write("mine/hangwords_planets.py", READS_ITS_FILE)
    write("mine/birds.txt", "wren")
    write("mine/build/lib/birds.txt", "dodo")
    before = contents(Path("mine"))
    errors = run("plugins", "install", "mine", status=2)
    assert "cannot find its file birds.txt" in errors
    assert "package data" in errors
    assert contents(Path("mine")) == before


def test_ctrl_c_changes_nothing(run, home):
    run("plugins", "install", write("birds.py", BIRDS))
    before = contents(home)
    interrupt = f"(os.kill(os.getppid(), {signal.SIGINT:d}), __import__('signal').pause())"
    write("birds.py", offering("birds", interrupt))
    run("plugins", "install", "birds.py", status=130)
    assert contents(home) == before


def test_ctrl_c_in_the_last_step_puts_the_earlier_version_back(home, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    write(home / "packages/birds/birds.py", "old")
    write("new/birds.py", "new")
    before = contents(home)
    monkeypatch.setattr(files, "remember", interrupt)
    with pytest.raises(KeyboardInterrupt):
        files.replace(home / "packages/birds", Path("new"), None, find_folders())
    assert contents(home) == before


def test_what_a_plugin_needs_does_not_hide_what_the_game_needs(run, index):
    index.offer(wheel("json5", {"json5.py": "raise SystemExit('the wrong json5')"}))
    run("plugins", "install", plugin_wheel(needs=["json5"], files={"chardet.py": "1 / 0"}))
    pets = write("pets.json", "['crème', 'fenêtre',] // French".encode("cp1252"))
    status, shown, _ = run_in_new_python(["words", pets], "")  # It has imported neither yet.
    assert status == 0
    assert "crème" in shown


def test_it_is_used_in_place_of_a_copy_in_the_games_python(run, report):
    shutil.unpack_archive(plugin_wheel(words="['dodo']"), "site", "zip")
    env = {"PYTHONPATH": str(Path("site").absolute())}
    said = run("plugins", "install", plugin_wheel(version="2.0"), env=env)
    assert "birds (2 words)\n  used in place of the copy (1.0)" in said
    assert "wren" in run("words", "birds", env=env)
    shown = report(env=env)
    assert "birds (2.0)\n  lists: birds\n  used in place of the copy (1.0)" in shown
    assert "failed" not in shown
    assert "(1.0), which is now in use" in run("plugins", "uninstall", "birds", env=env)
    assert "dodo" in run("words", "birds", env=env)


def test_a_file_is_updated_but_the_players_own_work_is_not_replaced(run, home):
    run("plugins", "install", write("birds.py", BIRDS))
    run("plugins", "install", write("birds.py", offering("birds", "['heron']")))
    assert "heron" in run("words", "birds")
    edited = Path(write(home / "plugins/birds.py", offering("birds", "['my own']")))
    assert "already have a different" in run("plugins", "install", "birds.py", status=2)
    assert "birds (1 word)" in run("plugins", "install", edited)
    assert "my own" in edited.read_text()


def test_uninstall_deletes_a_file_only_if_its_original_is_still_there(run, home):
    run("plugins", "install", write("birds.py", BIRDS))
    run("plugins", "uninstall", "birds")
    assert contents(home / "plugins") == {}
    run("plugins", "install", "birds.py")
    Path("birds.py").unlink()
    assert "only copy" in run("plugins", "uninstall", "birds")
    write(home / "plugins/birds.py", "written by hand")
    assert "birds-2.py" in run("plugins", "uninstall", "birds.py")
    kept = contents(home / "plugins/_removed").values()
    assert sorted(kept) == [BIRDS.encode(), b"written by hand"]
    assert "birds" not in run("words")


def test_uninstall_explains_a_name_that_it_cannot_remove(run, home):
    write(home / "plugins/birds.py", BIRDS)
    assert "Did you mean 'birds'" in run("plugins", "uninstall", "bird", status=2)
    errors = run("plugins", "uninstall", "more", status=2)
    assert "part of the game" in errors
    write(home / "config.yaml", errors.split("`")[1])
    assert "english-hard" not in run("words")


def test_a_folder_with_init_py_is_installed_with_its_modules_and_files(run, home):
    write("my.birds/__init__.py", "from .lists import hangwords_word_lists")
    write("my.birds/lists.py", READS_ITS_FILE)
    write("my.birds/birds.txt", "wren")
    assert "Installed my.birds (folder)" in run("plugins", "install", "my.birds")
    assert "wren" in run("words", "birds")
    run("plugins", "uninstall", "my.birds")
    assert contents(home / "plugins") == {}


@pytest.mark.parametrize(
    ("file", "advice"),
    [
        ("birds/pyproject.toml", "hangwords plugins install"),
        ("birds-1.0-py3-none-any.whl", "hangwords plugins install"),
        ("birds/birds.py", "no __init__.py"),
    ],
)
def test_what_only_looks_like_a_plugin_gets_advice(run, report, home, file, advice):
    write(home / "plugins" / file, "")
    write(home / "plugins/data/words.txt", "wren")
    assert "Plugin 'birds" in run("play")
    [failure] = [line for line in report().splitlines() if "failed" in line]
    assert advice in failure


def test_plugins_that_have_gone_are_named_and_restored(run, report, home):
    run("plugins", "install", plugin_wheel())
    run("plugins", "install", write("lost.py", offering("lost", "['sock']")))
    run("plugins", "install", write("owls.py", offering("owls", "['owl']")))
    assert "No plugin has gone" in run("plugins", "install")
    shutil.rmtree(home / "packages")
    shutil.rmtree(home / "plugins")
    Path("lost.py").unlink()
    assert run("play").count("Gone from your plugins: 'birds', 'lost', 'owls'") == 1
    assert "birds (gone)\n  It has gone, because its files are missing" in report()
    errors = run("plugins", "install", status=2)
    assert "lost.py is no longer there" in errors
    assert "Could not bring back: lost." in errors
    assert "wren" in run("words", "birds")
    assert "owl" in run("words", "owls")
    run("plugins", "uninstall", "lost")
    assert "(gone)" not in report()


def test_code_that_was_compiled_for_another_python_has_gone(run, report, home):
    run("plugins", "install", plugin_wheel(files={f"fast{EXTENSION_SUFFIXES[0]}": ""}))
    assert "birds" in check_plugin_in_new_python("birds")
    record = home / "installed-plugins.json"
    write(record, record.read_text().replace(EXTENSION_SUFFIXES[0], ".cpython-39-vax.so"))
    assert "built for another Python" in report()
    run("plugins", "install")
    assert "wren" in run("words", "birds")


def check_plugin_in_new_python(name):
    code = f"from hangwords.testing import check_plugin; print(check_plugin({name!r}))"
    return subprocess.check_output([sys.executable, "-c", code], text=True)


@pytest.mark.parametrize(
    "damage",
    [
        b"",
        b"\xff{",
        b'{"version": 2, "installs": []}',
        b'{"version": 1, "installs": [{"source": {"kind": "name", "address": "a"}, '
        b'"plugins": ["a"], "stored_as": "../words"}]}',
    ],
    ids=["empty", "bytes", "later version", "leads out"],
)
def test_a_damaged_record_stops_nothing_and_is_kept(run, report, home, damage):
    shutil.unpack_archive(plugin_wheel(), home / "packages/hangwords-birds", "zip")
    write(home / "installed-plugins.json", damage)
    assert "YOU WIN" in run("play", "classic", "--words", "birds", lines=["wren", "robin"])
    assert "cannot be read" in report()
    assert "cannot be read" in run("plugins", "install", status=2)
    run("plugins", "install", write("owls.py", offering("owls", "['owl']")))
    assert (home / "installed-plugins-damaged.json").read_bytes() == damage
    assert "cannot be read" not in report()


def test_the_record_of_format_9_opens_whole(run, report, home):
    record = ROOT / "tests/fixtures/format-9/installed-plugins.json"
    shutil.copy(record, home)
    shown = report()
    assert all(f"{name} (gone)" in shown for name in ("birds", "fish", "rainbow", "sheets"))
    assert shown.count("another Python") == 1
    run("plugins", "uninstall", "birds")
    _birds, *others = json.loads(record.read_text())["installs"]
    assert json.loads((home / record.name).read_text())["installs"] == others


def test_a_file_never_replaces_a_namesake_that_came_from_elsewhere(run):
    run("plugins", "install", write("a/words.py", BIRDS))
    shutil.rmtree("a")
    other = write("b/words.py", offering("fish", "['cod']"))
    assert "You already have a different" in run("plugins", "install", other, status=2)
    assert "wren" in run("words", "birds")


def test_two_plugins_cannot_have_one_name(run):
    run("plugins", "install", write("birds.py", offering("fish", "['cod']")))
    assert "another plugin called 'birds'" in run("plugins", "install", plugin_wheel(), status=2)


@pytest.mark.parametrize(
    ("name", "text"),
    [("words.csv", "word;clue\nrobin;Red\nwren;Tiny"), ("words.yaml", "robin: Red\nwren: Tiny")],
)
def test_a_plugins_file_of_words_is_read_as_a_players_is(run, name, text):
    load = f"hangwords.read_words(pathlib.Path(__file__).with_name({name!r}))"
    write("birds/__init__.py", offering("birds", load))
    assert f"cannot find its file {name}" in run("plugins", "install", "birds", status=2)
    write(f"birds/{name}", text)
    assert "birds (2 words)" in run("plugins", "install", "birds")
    assert "robin,Red" in run("words", "birds", "--format", "csv")


def test_an_install_passes_on_what_a_list_warns_of(run):
    load = "__import__('warnings').warn('Two rows were left out') or ['wren']"
    plugin = write("birds.py", offering("birds", load))
    assert "check: birds: Two rows were left out" in run("plugins", "install", plugin)


def test_a_list_that_was_chosen_is_given_up_with_its_plugin(run):
    run("plugins", "install", write("birds.py", BIRDS))
    run(lines=["Words and Settings", "Word Lists", "birds", "All words"])
    assert "goes back to its usual words" in run("plugins", "uninstall", "./birds.py")
    assert "Level 1 of 3" in run("play")
