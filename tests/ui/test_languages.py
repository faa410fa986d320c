import json
import re

import pytest
from babel.messages.mofile import read_mo
from babel.messages.pofile import read_po

from hangwords.language.translation import CATALOGUES, LANGUAGES, compiled_catalogue, plural, speak
from tests.support import write
from tests.terminal import ENTER
from tools.catalogues import template

SPANISH = {"LANGUAGE": "es_ES"}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def messages(catalogue):
    return {forms(each.id)[-1]: forms(each.string or "") for each in catalogue if each.id}


@pytest.fixture(scope="module")
def sentences():
    return messages(template()).keys()


@pytest.mark.parametrize("language", sorted(path.stem for path in CATALOGUES.glob("*.po")))
def test_a_catalogue_is_complete_and_compiled(language, sentences):
    with (CATALOGUES / f"{language}.po").open("rb") as file:
        written = messages(read_po(file))
    with compiled_catalogue(language).open("rb") as file:
        assert messages(read_mo(file)) == written, "Run `make catalogues`."
    assert written.keys() == sentences, "Run `make catalogues`."
    assert language in LANGUAGES
    for english, translations in written.items():
        for translation in translations:
            assert translation, english
            assert set(re.findall(r"\{.*?\}", translation)) == set(re.findall(r"\{.*?\}", english))


def test_russian_has_three_plurals():
    speak("ru")
    said = [plural(number, "{n} word", "{n} words") for number in (21, 3, 11, 1000)]
    assert said == ["21 слово", "3 слова", "11 слов", "1 000 слов"]


def test_a_pipe_stays_english_unless_asked_and_json_always(run, home):
    assert "Welcome" in run(env=SPANISH)
    assert "Willkommen" in run("--ui-language", "German")
    write(home / "config.yaml", "ui_language: de")
    assert "Willkommen" in run(env=SPANISH)
    shown = json.loads(run("words", write("a.txt", "cat\nx"), "--format", "json"))
    assert shown["skipped"][0]["reason"] == "fewer than 2 letters"


def test_a_terminal_follows_the_locale_and_offers_its_words(terminal, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "es_ES")
    terminal().expect("Ajustes", "Palabras: español").press("w").expect("spanish")
    assert "Palabras: español" not in terminal().expect("Ajustes").text


@pytest.mark.parametrize(
    ("wishes", "shown"),
    [
        ("ca:es", ["Ajustes", "Palabras: català"]),
        ("sv_SE:de_AT.UTF-8:fr", ["Willkommen"]),
        ("de-DE", ["Willkommen"]),
        ("en_GB:es", ["Welcome"]),
        ("ca", ["Welcome", "Words: català"]),
    ],
)
def test_the_interface_takes_the_first_wish_that_it_speaks(terminal, wishes, shown):
    terminal(env={"LANGUAGE": wishes}).expect(*shown)


def test_settings_change_the_language_at_once_and_for_good(terminal):
    game = terminal().expect("Welcome").press("7").expect("Language").press("l").expect("Deutsch")
    game.press("3").expect("Optionen")
    terminal().expect("Willkommen")


def test_hebrew_tiles_run_from_the_right(terminal):
    game = terminal("play", "classic", "--words", write("a.txt", "שלום")).expect("? ? ? ?")
    game.press("ש").expect("│ ? │ │ ? │ │ ? │ │ ש │")


def test_the_same_physical_key_opens_a_menu_on_any_keyboard(terminal, run):
    game = terminal()
    for typed in "ыЫσדس":
        game.expect("Welcome").press(typed).expect("Statistics for Guest").press(ENTER)
        assert "No games yet" in run(lines=[typed])


def test_a_russian_keyboard_reaches_the_letter_keys_of_other_screens(terminal):
    game = terminal("play", "mastermind").expect("Rookie").press("кпин").expect("(R) (G) (B) (Y)")
    game.press("!!").expect("YOU LOSE")
    terminal().expect("Welcome").press("2").expect("Filter by game").press("ы").expect("Win rate")
    lists = terminal().expect("Welcome").press("7w").expect("Type to search")
    lists.press("А").expect("Path:")
    preview = lists.press(write("a.csv", "word,clue\nHund,dog"), ENTER).expect("Preview")
    preview.press("ф").expect("Let the game choose")


def test_a_key_that_no_item_has_is_named_as_it_was_typed(run):
    assert "Invalid option 'я'" in run(lines=["я"])
