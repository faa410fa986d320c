import string
import unicodedata
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangwords import Game, Hangman, HangwordsError, Level, PreviousGameResult, SecretWord

WORDS = st.text(string.ascii_letters, min_size=2, max_size=10)
GUESSES = st.lists(st.sampled_from([*string.ascii_letters, "1", " ", "", "ab"]), max_size=80)


def game_of(*words, chances=7):
    return Game(Level(n, SecretWord(word), chances) for n, word in enumerate(words, 1))


def test_chicago():
    level = Level(1, SecretWord("Chicago"))
    states = [
        (level.check_guess(c), str(level.secret_word), level.chances_remaining) for c in "CpG"
    ]
    assert states == [
        (True, "C _ _ C _ _ _", 7),
        (False, "C _ _ C _ _ _", 6),
        (True, "C _ _ C _ G _", 6),
    ]


def test_a_level_names_its_secret_only_in_debug():
    level = Level(1, SecretWord("LONDON"))
    for letter in "lndxyz":
        level.check_guess(letter)
    assert str(level) == "Level 1, Chances Remaining: 4, Secret Word: L _ N D _ N"
    level.debug_on = True
    assert str(level).endswith("L _ N D _ N, Actual Word: LONDON")


def test_repeats_and_non_letters_cost_nothing():
    level = Level(1, SecretWord("cat"))
    assert not any(level.check_guess(guess) for guess in ["x", "X", "7", "", " ", "zz"])
    assert level.chances_remaining == 6


def test_a_wrong_whole_word_costs_one_chance_once():
    level = Level(1, SecretWord("ice-cream"))
    assert not level.check_word("ice skate")
    assert not level.check_word("ICE SKATE")
    assert level.check_word("Ice Cream")
    assert level.is_word_guessed()
    assert level.chances_remaining == 6


@pytest.mark.parametrize("word", ["help", "c", "чикагоо"])
def test_a_word_that_the_board_rules_out_costs_nothing(word):
    level = Level(1, SecretWord("Chicago"))
    assert (level.check_word(word), level.chances_remaining) == (False, 7)


def test_the_classes_have_the_rules_of_each_language():
    assert SecretWord("ёлка", language="ru").contains_letter("е")
    assert str(SecretWord("ビール")) == "_ _ _"
    assert Hangman("Tür", language="de").guess_word("tuer")
    assert not SecretWord("ñu", language="Spanish").contains_letter("n")
    hangman = Hangman("Երեւան")
    assert hangman.guess_word(hangman.secret_word)


@given(st.text(st.characters(categories=["L", "M", "Zs"]), max_size=6))
def test_hangman_hides_and_shows_any_word(text):
    hangman = Hangman("a" + text + " x")
    assert hangman.disguised_word.endswith(" ?")
    assert hangman.guess_word(hangman.secret_word)
    assert hangman.disguised_word == unicodedata.normalize("NFC", hangman.secret_word)


@pytest.mark.parametrize(
    ("secret", "guess", "right"),
    [("Straße", "strasse", True), ("cœur", "coeur", True), ("किताब", "कतब", False)],
)
def test_a_whole_word_may_be_spelt_out(secret, guess, right):
    assert SecretWord(secret).matches(guess) is right


def test_points_are_the_chances_left_on_the_levels_passed():
    game = game_of("ab", "cd", "ef", chances=3)
    for letter in "xab" + "xyz" + "cd":
        game.guess(letter)
    assert (game.is_over, game.won, game.points, game.level.level_number) == (True, False, 2, 2)


@given(st.lists(WORDS, min_size=1, max_size=3), GUESSES)
def test_a_game_agrees_with_a_plain_model_of_the_rules(words, guesses):
    game = game_of(*words)
    unsolved = [set(word.lower()) for word in words]
    tried = set()
    misses = 0
    points = 0
    for guess in guesses:
        game.guess(guess)
        is_letter = len(guess) == 1 and guess.isalpha()
        if not unsolved or misses == 7 or not is_letter:
            continue
        tried.add(guess.lower())
        misses = len(tried - unsolved[0])
        if unsolved[0].issubset(tried):
            unsolved.pop(0)
            points += 7 - misses
            tried = set()
            misses = 0
    won = not unsolved
    assert (game.points, game.won) == (points, won)
    assert game.is_over == (won or misses == 7)


def test_abracadabra():
    game = Hangman("Abracadabra")
    for guess in "aBeeA1":
        game.make_guess(guess)
    assert (game.disguised_word, game.secret_word) == ("ab?a?a?ab?a", "abracadabra")
    assert (game.guess_count, game.incorrect_count, game.is_found()) == (3, 1, False)


@pytest.mark.parametrize(
    ("chances", "guesses", "found", "points"),
    [
        (None, "xyab", True, 5),
        (None, "cdefghijkab", True, 0),
        (3, "xab", True, 2),
        (2, "xyab", False, 0),
    ],
)
def test_classic_points(chances, guesses, found, points):
    game = Hangman("ab", chances)
    for guess in guesses:
        game.make_guess(guess)
    assert (game.is_over, game.is_found(), game.points) == (True, found, points)


def test_a_previous_result_gives_both_values():
    assert str(PreviousGameResult("2030-03-14 15:09", 18)) == "2030-03-14 15:09  Points: 18"
    assert str(PreviousGameResult(date(2030, 3, 14), 1)) == "2030-03-14  Points: 1"


@pytest.mark.parametrize(
    ("thing", "name"),
    [
        (SecretWord("cat"), "actual_word"),
        (Level(1, SecretWord("cat")), "chances_remaining"),
        (game_of("cat"), "points"),
        (Hangman("cat"), "guess_count"),
        (PreviousGameResult("today", 1), "points"),
    ],
)
def test_state_is_private_and_read_only(thing, name):
    assert all(attribute.startswith("_") for attribute in vars(thing))
    with pytest.raises(AttributeError):
        setattr(thing, name, 1)


@pytest.mark.parametrize(
    "make",
    [lambda: SecretWord("123"), lambda: Level(1, SecretWord("a"), 0), lambda: Game([])],
)
def test_broken_preconditions_are_refused(make):
    with pytest.raises(HangwordsError):
        make()
