"""A whole word that contradicts the board costs nothing."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangwords import Level, SecretWord
from hangwords.core.slips import Slip
from hangwords.games.classic import ClassicMatch
from hangwords.games.word_setup import WordSetup
from hangwords.language.earlier_rules import SECOND_RULES
from hangwords.play.challenge import code_of
from hangwords.words.puzzle import Grade, Puzzle
from tests.support import write


def after(letters, word, **options):
    secret = SecretWord(word, **options)
    for letter in letters:
        secret.contains_letter(letter)
    return secret


@pytest.mark.parametrize(
    ("word", "letters", "typed", "slip"),
    [
        ("jungle", "j", "planet", Slip.OTHER_LETTERS),
        ("jungle", "je", "jeanie", Slip.OTHER_LETTERS),  # The board would show its first E.
        ("jungle", "jm", "jumble", Slip.MISSED_LETTER),
        ("jungle", "jm", "JUGGLE", None),
        ("jungle", "", "planet", None),
        ("café", "e", "cake", None),
        ("ice cream", "c", "ice-dream", Slip.OTHER_LETTERS),
        ("ice cream", "c", "icecrown", None),
        ("R2D2 robot", "r", "r3d2 rabat", Slip.OTHER_LETTERS),
        ("Straße", "st", "strasse", None),  # It is right.
        ("ビール", "る", "ボール", None),
        ("ビール", "る", "ビーチ", Slip.OTHER_LETTERS),
        ("Երեւան", "ն", "ԱԲԳԴԶՆ", None),
    ],
)
def test_examples(word, letters, typed, slip):
    assert after(letters, word).slip_in(typed, is_whole_word=True) is slip


WORDS = st.text("abcd", min_size=4, max_size=4)


@given(WORDS, WORDS, st.text("abcd", max_size=2))
def test_a_wrong_word_costs_a_chance_only_if_it_would_give_the_same_board(word, typed, letters):
    level = Level(1, after(letters, word))
    could_be_the_secret = after(letters, typed).shown == level.secret_word.shown
    level.check_word(typed)
    assert level.chances_remaining == (6 if could_be_the_secret and typed != word else 7)


def test_another_right_answer_need_not_fit_and_its_length_is_not_given_away():
    word = after("c", "colour", alternatives=["hue"])
    assert word.slip_in("hue", is_whole_word=True) is None
    assert word.slip_in("cat", is_whole_word=True) is Slip.WRONG_LENGTH


@pytest.mark.parametrize("game", ["levels", "classic", "survival", "lesson"])
def test_every_word_game_says_why_it_is_free(run, history, game):
    moves = ["j", "planet", "m", "jumble", "/give-up"]
    output = run("play", game, "--words", write("a.txt", "jungle - wild"), lines=moves).lower()
    assert "planet does not fit the letters that you can see. you did not lose" in output
    assert "jumble has a letter that you have already missed. you did not lose" in output
    assert history()[0]["misses"] == 1


def test_a_lesson_forgives_nothing_until_a_letter_is_tried(app):
    session = app(words=[write("a.csv", "word,clue\njungle,forest")]).launcher.new_game("lesson")
    for move in ["cat", "horse", "j", "planet", "cow"]:
        session.play(move)
    [encounter] = session.match.encounters
    assert (encounter.grade, encounter.wrong_answers) == (Grade.MISSED, ("cat", "horse"))


def test_a_game_or_a_code_of_the_earlier_rules_still_counts_it(app):
    code = code_of(ClassicMatch(WordSetup((Puzzle("jungle", 7),), rules=SECOND_RULES)))
    session = app().launcher.challenge(code)
    session.play("j")
    session.play("planet")
    assert (code[0], session.match.chances_left) == ("1", 6)


def test_a_new_code_has_the_version_at_which_an_older_hangwords_asks_for_an_update(app):
    assert code_of(app().launcher.new_game("classic").match)[0] == "2"
    assert code_of(app().launcher.new_game("mastermind").match)[0] == "1"
