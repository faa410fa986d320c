"""Each script's customs hold in new games. The oldest stored games keep their own rules."""

import json

import pytest

from hangwords.games.classic import ClassicMatch
from hangwords.games.word_moves import Answer
from hangwords.games.word_setup import WordSetup
from hangwords.words.puzzle import Puzzle
from tests.support import write


def match(word, language=None, strict=False, rules=2):
    return ClassicMatch(WordSetup((Puzzle(word, 7, language=language),), strict, rules))


@pytest.mark.parametrize(
    ("word", "language", "moves"),
    [
        ("ёлка", "ru", "елка"),
        ("ёлка", "ru", ["елка"]),
        ("Tür", "de", ["tuer"]),
        ("Tür", None, ["TUER"]),
        ("کیک", "fa", "كي"),
        ("كتاب", "ar", ["کتاب"]),
        ("ネコ", "ja", ["ねこ"]),
        ("がっこう", "ja", "カつこう"),
    ],
)
def test_these_win_a_new_game_only(word, language, moves):
    new, old = match(word, language), match(word, language, rules=1)
    for move in moves:
        new.play(move)
        old.play(move)
    assert (new.won, new.misses, old.won) == (True, 0, False)


@pytest.mark.parametrize(
    ("word", "language", "plain"),
    [
        ("niño", "gl", "nio"),
        ("vezë", "sq", "vez"),
        ("đak", "bs", "dak"),
        ("đak", "sr", "dak"),
        ("ħut", "mt", "hut"),
        ("bók", "fo", "bok"),
        ("ľad", "sk", "lad"),
        ("ビール", "ja", "ビル"),
        ("時々", "ja", "時"),
    ],
)
def test_a_language_s_own_letters_are_not_folded(word, language, plain):
    new, old = match(word, language), match(word, language, rules=1)
    for letter in plain:
        new.play(letter)
        old.play(letter)
    assert (new.won, old.won) == (False, True)


def test_strict_accents_and_whole_words_keep_voiced_kana_apart():
    assert match("ёж", "ru", strict=True).play("е").answer is Answer.LETTER_MISSED
    assert match("ビル", "ja").play("ヒル").answer is Answer.WORD_MISSED


@pytest.mark.parametrize(
    ("word", "clue", "shown"),
    [("ねこ", "ネコ is a pet", "... is a pet"), ("كتاب", "کتاب is read", "... is read")],
)
def test_a_clue_hides_every_spelling_that_would_win(run, word, clue, shown):
    path = write("a.csv", f"word,clue\n{word},{clue}")
    assert f"Clue: {shown}" in run("play", "classic", "--words", path, lines=["?"])


@pytest.mark.parametrize(
    ("language", "words", "question", "possible"),
    [
        ("ja", "コーヒー\nカメラマン", ["____"], ["コーヒー"]),
        ("ja", "コーヒー\nカメラマン", ["_ー_ー"], ["コーヒー"]),
        ("ru", "ёж\nуж", ["__", "--wrong", "е"], ["уж"]),
    ],
)
def test_solve_has_the_games_letter_rules(run, language, words, question, possible):
    options = ["--words", write("a.txt", words), "--language", language, "--format", "json"]
    assert json.loads(run("solve", "word", *question, *options))["words"] == possible
