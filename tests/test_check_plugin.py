"""`check_plugin`, with which a plugin's author tests it."""

import types

import pandas as pd
import pytest

import hangwords
from hangwords import Word
from hangwords.testing import check_plugin


def plugin_offering(name, words):
    module = types.ModuleType("mine")
    module.hangwords_word_lists = hangwords.hookimpl(
        lambda: [hangwords.WordList(name, lambda: words)]
    )
    return module


def test_check_plugin_returns_the_words_and_warns_of_the_unplayable():
    with pytest.warns(UserWarning, match="1 word was skipped"):
        assert check_plugin(plugin_offering("a", ["cat", "x"])) == {"a": [hangwords.Word("cat")]}


@pytest.mark.parametrize(
    ("plugin", "why"),
    [
        (plugin_offering("a", []), "no playable words"),
        (plugin_offering("a", [3]), "got 3"),
        (plugin_offering("a", [Word("Hastings", hint=1066)]), "'Hastings'.* has hint=1066"),
        (plugin_offering("a", [Word("cat", category=float("nan"))]), "category=nan"),
        (plugin_offering("a", [Word("cat", alternatives="puss")]), "alternatives='puss'"),
        (plugin_offering("a", [Word(b"cat")]), "text=b'cat'"),
        (plugin_offering("a", pd.DataFrame({"word": ["cat"]})), "Return read_table"),
        (plugin_offering("english", ["cat"]), "already used"),
        ("not-installed", "no installed distribution"),
    ],
)
def test_check_plugin_fails_for_what_would_fail_in_the_game(plugin, why):
    with pytest.raises(AssertionError, match=why):
        check_plugin(plugin)


def test_check_plugin_deals_and_saves_but_not_in_the_players_history(monkeypatch, home):
    class StrSubclass(str):
        pass

    plugin = plugin_offering("a", [StrSubclass("cat")])
    assert check_plugin(plugin) == {"a": [Word("cat")]}
    assert list(home.iterdir()) == []
    monkeypatch.setattr("hangwords.words.model.exact_str", lambda text: text)
    with pytest.raises(AssertionError, match="'a' cannot be dealt and saved"):
        check_plugin(plugin)
