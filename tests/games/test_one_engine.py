"""The program plays on the public classes, so the two cannot disagree."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangwords import Game, Hangman, Level, SecretWord
from hangwords.core.slips import Slip
from hangwords.games.classic import ClassicMatch
from hangwords.games.levels import LevelsMatch
from hangwords.games.word_setup import WordSetup
from hangwords.language.earlier_rules import FIRST_RULES
from hangwords.play.session import as_left
from hangwords.words.puzzle import Puzzle
from tests.support import write

WORDS = [("ёлка", "ru"), ("Tür", "de"), ("ijs", "nl"), ("ビール", "ja"), ("Երեւան", None)]
LETTERS = [*"еёлкаktüurijsxビひーるեր7"]
WHOLE_WORDS = ["елка", "палка", "tuer", "tor", "ij", "ijs", "びーる", "ԵՐԵՒԱՆ", "help"]


def classic(word, language=None):
    return ClassicMatch(WordSetup.new([Puzzle(word, 7, language=language)], strict=False))


@given(st.sampled_from(WORDS), st.lists(st.sampled_from(LETTERS + WHOLE_WORDS), max_size=12))
def test_a_program_that_uses_the_classes_gets_the_game_s_results(secret, guesses):
    word, language = secret
    setup = WordSetup.new([Puzzle(word, 3, language=language)], strict=False)
    game = Game([Level(1, SecretWord(word, language=language), 3)])
    hangman = Hangman(word, 3, language=language)
    matches = [LevelsMatch(setup), ClassicMatch(setup)]
    for guess in guesses:
        if guess in LETTERS:
            game.guess(guess)
            hangman.make_guess(guess)
        else:
            game.guess_word(guess)
            hangman.guess_word(guess)
        for match in matches:
            if not match.is_over:
                match.play(match.as_meant(guess))
            assert str(match.word) == str(game.level.secret_word)
            assert match.chances_left == game.level.chances_remaining == 3 - hangman.incorrect_count
            assert (match.is_over, match.points) == (game.is_over, game.points)
            assert (match.is_over, match.points) == (hangman.is_over, hangman.points)


@pytest.mark.parametrize(
    ("game", "rules", "for_letter", "for_word"),
    [
        ("levels", Game, "guess", "guess_word"),
        ("classic", Hangman, "make_guess", "guess_word"),
        ("survival", Level, "check_guess", "check_word"),
        ("thread", Level, "check_guess", "check_word"),
        ("lesson", Level, "check_guess", "check_word"),
    ],
)
def test_every_game_hands_its_guesses_to_a_public_class(
    app, monkeypatch, game, rules, for_letter, for_word
):
    session = app().launcher.new_game(game)
    word = session.match.puzzle.text
    handed = []
    for method in (for_letter, for_word):
        monkeypatch.setattr(rules, method, lambda _self, guess: handed.append(guess))
    session.play("q")
    session.play(word)
    assert handed == ["q", word]
    assert session.record.moves == ()  # Nothing else judged them.


@pytest.mark.parametrize(
    ("word", "language", "typed", "slip"),
    [
        ("ijs", "nl", "ij", Slip.TWO_LETTERS),
        ("chicago", None, "help", Slip.WRONG_LENGTH),
        ("кот", "ru", "k", Slip.OTHER_SCRIPT),
        ("chicago", None, "7", Slip.NOT_A_LETTER),
    ],
)
def test_a_slip_is_named_and_free(word, language, typed, slip):
    match = classic(word, language)
    assert (match.play(typed).answer, match.chances_left) == (slip, 7)


def test_a_slip_stays_a_miss_in_the_oldest_stored_games():
    match = ClassicMatch(WordSetup((Puzzle("chicago", 7),), rules=FIRST_RULES))
    match.play("help")
    assert match.chances_left == 6


def test_wrong_capitals_stay_a_miss_in_a_game_that_stored_them():
    match = classic("Երեւան")
    match.play("ԵՐԵՒԱՆ")
    assert (match.won, match.chances_left) == (False, 6)


@pytest.mark.parametrize(
    ("word", "typed"), [("Երեւան", "երեւան"), ("კატა", "კატა".upper()), ("µm", "ΜM")]
)
def test_a_whole_word_may_be_typed_in_either_case_in_any_script(app, word, typed):
    game = app(words=[write("a.txt", word)], levels=1)
    assert game.launcher.new_game("levels").play(typed).solved
    [record] = game.store.history(None)
    assert as_left(record).won
