"""Word Lists finds a list by the names of its language."""

import pytest

from hangwords.language.cldr import LANGUAGE_NAMES, TRANSLATED_NAMES
from hangwords.language.codes import language_code, language_name
from hangwords.language.translation import LANGUAGES, speak
from hangwords.ui.events import Key, Paste
from hangwords.ui.menus.word_lists import WordLists
from tests.support import SOAK, write


@pytest.fixture
def search(app):
    """The labels that a search leaves in the menu, without Back."""
    game = app()

    def search(text, interface):
        speak(interface)
        menu = WordLists(game)
        menu.enter()
        menu.handle(Paste(text))
        return [item.label for item in menu.items[:-1]]

    return search


@pytest.mark.parametrize(
    "name", ["Russian", "russisch", "ruso", "russe", "russo", "русский", "RUSSISC"]
)
def test_the_german_menu_finds_russian_by_any_name(search, name):
    assert search(name, "de")[0] == "things-ru"


@pytest.mark.soak
@pytest.mark.parametrize("interface", LANGUAGES)
def test_every_language_is_found_by_each_of_its_names(app, interface):
    menu = WordLists(app())
    speak(interface)
    menu.enter()
    languages = list(LANGUAGE_NAMES.items())
    if not SOAK:  # The interfaces share them out.
        languages = languages[LANGUAGES.index(interface) :: len(LANGUAGES)]
    for code, own_name in languages:
        for name in [own_name, language_name(code), *TRANSLATED_NAMES[code].split()]:
            menu.handle(Paste(name))
            assert f"things-{code}" in [item.label for item in menu.items], name
            menu.handle(Key.ESCAPE)


def test_only_the_start_of_a_name_counts(search):
    assert search("russisch", "de") == ["things-ru"]


def test_a_name_finds_all_the_lists_of_its_language_and_can_be_narrowed(search):
    assert {"english", "english-hard", "things-en"} <= set(search("anglais", "ru"))
    assert search("anglais hard", "ru") == ["english-hard"]


def test_a_match_that_can_be_seen_comes_first(search):
    found = search("ru", "de")
    assert found.index("things-ru") < found.index("things-ro")  # Romanian is "Rumänisch".


def test_the_names_are_not_taken_for_the_headings_of_columns(search):
    assert search("gallois", "en") == ["things-cy"]
    assert language_code("gallois") is None


def test_a_digit_narrows_a_search_if_it_can_and_otherwise_chooses(terminal, home):
    for name in ("week4.csv", "week5.csv"):
        write(home / "words" / name, "word,clue\ncat,It purrs\ndog,It barks")
    game = terminal().expect("Welcome").press("7", "w").expect("Type to search")
    game.press("week5").expect("Type to search: week5_", "1  week5.csv")
    game.press("1").expect("It purrs")
