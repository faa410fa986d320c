"""An error names the plugin that is to blame, and a command that shows why."""

import re
import shlex

import pytest

from tests.support import write
from tests.words.plugins.test_plugins import offering

READER = "import hangwords\n@hangwords.hookimpl\ndef hangwords_read_file(path):\n    "


@pytest.fixture
def plugins(home):
    def plugins(**codes):
        for name, code in codes.items():
            write(home / "plugins" / f"{name}.py", code)

    return plugins


@pytest.fixture
def not_found(run):
    """The error alone, without the notice of all the plugins that have failed."""

    def not_found(source, *flags):
        errors = run("play", "--words", source, *flags, status=2)
        return re.search("Cannot find.*", errors)[0]

    return not_found


@pytest.mark.parametrize("source", ["sea_birds", "Sea-Birds", "sea-birds-de"])
def test_a_missing_list_blames_the_broken_plugin_of_its_name(plugins, not_found, source):
    plugins(ants="1 / 0", sea_birds="1 / 0")
    assert "failed to start: 'sea_birds'. " in not_found(source)


def test_without_such_a_name_no_one_plugin_is_picked(plugins, not_found):
    plugins(ants="1 / 0", birds="1 / 0", clash=offering("english", "['cat']"))
    error = not_found("englsh")
    assert "Did you mean 'english'? Check the spelling." in error
    assert "may come from a plugin that failed to start: 'ants', 'birds'. " in error


def test_no_plugin_is_blamed_for_a_path(plugins, not_found):
    plugins(birds="1 / 0")
    assert "plugin" not in not_found("week/birds.txt")


def test_a_plugin_that_started_is_not_blamed_for_a_missing_list(plugins, run):
    plugins(reader=READER + "1 / 0")
    lines = ["7", "w", "f", write("a.txt", "cat"), "/menu", "f", "birds"]
    assert "plugin" not in re.search("Cannot find.*", run(lines=lines))[0]


def test_a_missing_list_says_which_plugins_are_turned_off(plugins, not_found, home):
    plugins(ants="1 / 0", birds=offering("birds", "['owl']"))
    write(home / "config.yaml", "plugins: {birds: {enabled: no}}")
    assert not_found("birds").endswith("turned off in config.yaml: 'birds'.")
    assert "ants" not in not_found("birds")
    assert "leave out --no-plugins" in not_found("birds", "--no-plugins")


@pytest.mark.parametrize(
    ("code", "source", "status"),
    [
        (offering("Tom's birds", "1 / 0"), "tom's birds", 2),
        (READER + "return hangwords.WordList('other', lambda: 1 / 0)", "my week/a b.txt", 2),
        (READER + "1 / 0", "my week/a b.txt", 0),
    ],
    ids=["list", "file's load", "reader"],
)
def test_the_advice_is_a_command_that_shows_the_traceback(plugins, forker, code, source, status):
    plugins(awful=code)
    write("my week/a b.txt", "cat")
    _, output, errors = forker.run(["play", "--words", source], "")
    advice = re.search("`hangwords (words .*)` shows where", output + errors)[1]
    ending, _, errors = forker.run(shlex.split(advice), "")
    assert ending == status
    assert 'awful.py", line 4' in errors
