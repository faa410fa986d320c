"""pluggy's options mean what pluggy says, and installed plugins are found as Python finds them."""

import json
import os
import shutil
from pathlib import Path

import pytest

from tests.support import write

HEAD = "from hangwords import HangwordsError, Word, WordList, hookimpl\n"


def reader(word, options="", arguments="path"):
    """The source of a plugin that reads any file as the one word that `word` evaluates to."""
    return (
        f"{HEAD}@hookimpl({options})\ndef hangwords_read_file({arguments}):\n"
        f"    return WordList('a', lambda: [{word}])\n"
    )


def wrapper(body, hook="read_file", kind="wrapper"):
    """The source of a plugin that wraps a hook, with `body` as its one line of code."""
    return f"{HEAD}@hookimpl({kind}=True)\ndef hangwords_{hook}(settings):\n    {body}\n"


@pytest.fixture
def words(run, home):
    """The words of a file that holds `cat`, with these plugins."""

    def words(*options, source="a.txt", **plugins):
        write("a.txt", "cat")
        for name, code in plugins.items():
            write(home / "plugins" / f"{name}.py", code)
        report = json.loads(run("words", source, "--format", "json", *options))
        return [word["text"] for word in report["words"]]

    return words


@pytest.mark.parametrize(
    ("first", "second", "winner"),
    [("", "", "ant"), ("", "tryfirst=True", "bee"), ("trylast=True", "", "bee")],
)
def test_order(words, first, second, winner):
    assert words(a=reader("'ant'", first), b=reader("'bee'", second)) == [winner]


def test_even_a_plugin_that_asks_to_be_last_comes_before_the_games_readers(words):
    assert words(a=reader("'ant'", "trylast=True")) == ["ant"]


def test_arguments_with_defaults_arrive(words, home):
    write(home / "config.yaml", "plugins: {a: {end: z}}")
    code = reader("column + settings['end']", arguments="path, column=None, settings=None")
    assert words("--column", "qui", a=code) == ["quiz"]


def test_a_wrapper_surrounds_the_games_own_reader(words, home):
    write(home / "config.yaml", "plugins: {a: {end: s}}")
    body = "a = yield; return WordList('a', lambda: [w.text + settings['end'] for w in a.load()])"
    assert words(a=wrapper(body)) == ["cats"]


def test_an_old_style_wrapper(words):
    body = "(yield).force_result(WordList('a', lambda: ['dog']))"
    assert words(a=wrapper(body, kind="hookwrapper")) == ["dog"]


def test_a_wrapper_sees_every_plugins_lists_once(words):
    body = "found = yield; return [*found, [WordList('names', lambda: [w.name for w in found[0]])]]"
    assert words(source="names", a=wrapper(body, "word_lists"))[:2] == ["english", "spanish"]


@pytest.mark.parametrize("hook", ["read_file", "word_lists"])
@pytest.mark.parametrize(
    "body", ["1 / 0; yield", "yield; 1 / 0", "yield; return 7", "return; yield", "yield; yield"]
)
def test_a_broken_wrapper_loses_no_answer(words, plugins_report, hook, body):
    assert words(a=wrapper(body, hook)) == ["cat"]
    assert "elephant" in words(source="english")
    assert "failed" in plugins_report().partition("a (file)")[2]


@pytest.mark.parametrize("kind", ["wrapper", "hookwrapper"])
@pytest.mark.parametrize("body", ["1 / 0; yield", "return; yield", "yield; yield"])
def test_of_three_wrappers_only_the_broken_one_is_blamed(words, plugins_report, kind, body):
    plurals = "[Word(word.text + 's') for word in inner.load()]"
    add_s = wrapper(f"inner = yield; return WordList('a', lambda: {plurals})")
    assert words(a=add_s, b=wrapper(body, kind=kind), c=add_s) == ["catss"]
    report = plugins_report()
    assert report.count("failed") == 1
    assert "b (file)\n  reads files\n  failed" in report


def test_a_wrapper_starts_before_the_plugins_that_it_surrounds(words):
    prepare = wrapper("import os; os.environ['PET'] = 'dog'; return (yield)")
    assert words(a="import os\n" + reader("os.environ['PET']"), b=prepare) == ["dog"]


def test_one_plugin_may_both_wrap_and_read(words):
    wrap = """
@hookimpl(wrapper=True, specname="hangwords_read_file")
def add_s():
    inner = yield
    return WordList("a", lambda: [word + "s" for word in inner.load()])
"""
    assert words(a=reader("'ant'") + wrap) == ["ants"]


def test_an_optional_hook_of_a_later_version_is_no_fault(words, plugins_report):
    later = "@hookimpl(optionalhook=True)\ndef hangwords_later(new): pass"
    assert words(a=reader("'ant'") + later) == ["ant"]
    assert "failed" not in plugins_report()


def package(folder, name, version, entry_points):
    """Write the metadata of an installed package."""
    info = Path(folder, f"{name}-{version}.dist-info")
    write(info / "METADATA", f"Name: {name}\nVersion: {version}\n")
    write(info / "entry_points.txt", entry_points)


def test_entry_points_are_found_as_python_finds_them(plugins_report):
    package("zipped", "pets", "2.0", "[hangwords]\npets = pets : Inner")
    write("zipped/pets.py", reader("'ant'") + "import pets as Inner")
    package("site", "pets", "1.0", "[hangwords]\nshadowed = gone")
    package("site", "other", "1.0", "[console_scripts]\na = b:c [hangwords]\nd = e:f")
    path = [shutil.make_archive("zipped", "zip", "zipped"), str(Path("site").absolute())]
    report = plugins_report(env={"PYTHONPATH": os.pathsep.join(path)})
    assert "pets (2.0)\n  reads files" in report
    assert "failed" not in report
