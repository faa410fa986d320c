import unicodedata

import pytest
from babel import Locale

from hangwords import HangwordsError
from hangwords.config.kinds import LevelRules
from hangwords.config.settings import Settings
from hangwords.dice import Dice
from hangwords.games.dealer import Dealer
from hangwords.games.word_setup import WordSetup
from hangwords.language.cldr import LANGUAGE_NAMES
from hangwords.language.keyboard import keyboard
from hangwords.words.providers import builtin, things
from tests.support import words_of, write


def test_over_forty_languages_have_150_words(app):
    library = app().library
    sizes = [len(library.pool([name]).texts) for name in things.LANGUAGE_OF]
    assert len(sizes) >= 40
    assert min(sizes) >= 150


def test_any_pair_of_languages_is_a_lesson(app):
    def clue(word, **flags):
        game = app(words=["things-sv"], **flags)
        return game.library.pool(["things-sv"], game.preferences.settings.reading).word(word).hint

    assert clue("ko") == "cow"
    assert clue("ko", clue_language="Polish") == "krowa"
    assert clue("ko", clue_language="sv") is None
    assert clue("tiger") is None
    with pytest.raises(HangwordsError, match="no clues in the language 'xx'"):
        clue("ko", clue_language="xx")


def test_the_picture_stands_in_for_a_clue_that_would_tell():
    clues = {word.text: word.hint for word in things.load("sv", "en", pictures=True)}
    assert (clues["tiger"], clues["ko"]) == ("🐅", "cow")


def test_every_picture_is_one_character_that_terminals_draw_as_an_emoji():
    pictures = [word.hint for word in things.load("en", "en", pictures=True) if word.hint]
    assert len(set(pictures)) == len(pictures) > 300
    assert {unicodedata.east_asian_width(picture) for picture in pictures} == {"W"}


def test_the_english_side_is_the_word_and_not_the_emojis_label():
    clues = {word.text: word.hint for word in things.load("de", "en")}
    assert [clues[word] for word in ("Schaf", "Sanduhr", "Spielwürfel", "Maiskolben")] == [
        "sheep",
        "hourglass",
        "dice",
        "ear of corn",
    ]
    assert clues["roter Apfel"] == "(red) apple"


def test_every_thing_is_in_the_english_list(app):
    words = app().library.pool(["things-en"]).texts
    assert {"sheep", "ear of corn", "glass of milk", "four-leaf clover"} <= words.keys()


def test_a_seed_deals_a_word_once_though_two_lists_have_it(app):
    game = app(words=["things-en", "english"])
    pool = Dealer(game.library, game.preferences.settings, Dice("")).pool()
    assert list(pool.texts.values()).count("sheep") == 1


@pytest.mark.parametrize("name", ["things-sv", "english-hard"])
def test_a_file_of_the_same_name_comes_first(app, home, name):
    write(home / "words" / f"{name}.txt", "mine")
    assert words_of(app(words=[name]).launcher.new_game("classic")) == ["mine"]


@pytest.mark.parametrize("name", [*builtin.MAIN_LISTS, "english-hard", *things.LANGUAGE_OF])
def test_every_word_can_be_won_from_its_keyboard(app, name):
    dealer = Dealer(app().library, Settings(words=(name,)), Dice(""))
    pool = dealer.pool()
    for number, key in enumerate(pool.texts):
        puzzle = dealer.puzzle(pool, key, LevelRules())
        word = WordSetup.new([puzzle], strict=bool(number % 2)).secret(puzzle)
        for letter in "".join(keyboard(word.alphabet, puzzle.text, puzzle.decoys)):
            word.contains_letter(letter)
        assert not word.has_letters_remaining(), puzzle.text


def test_the_hard_list_is_large_new_and_keeps_its_secrets(app):
    library = app().library
    hard = library.pool(["english-hard"])
    assert len(hard.texts) >= 1_000
    assert not hard.texts.keys() & library.pool(["english"]).texts.keys()
    for word in builtin.load("english-hard"):
        assert word.category
        assert word.text not in word.hint.lower()


@pytest.mark.parametrize("code", LANGUAGE_NAMES)
def test_each_of_our_languages_is_known_by_its_english_name_and_its_own(read, code):
    for name in (Locale("en").languages[code], LANGUAGE_NAMES[code]):
        assert read("a.txt", "cat", language=name).lists[0].language == code
