"""A lesson, played in the real program."""

import re

import pytest

from tests.support import write
from tests.terminal import BACKSPACE, DOWN, ENTER, TAB, UP


@pytest.fixture
def begin(terminal, home):
    def begin(rows, *options, **more):
        write(home / "config.yaml", "lesson: {order: list}")
        words = write("week.csv", f"word,clue\n{rows}")
        return terminal("play", "lesson", "--words", words, *options, **more).expect("Your answer")

    return begin


def test_a_right_answer_leads_straight_to_the_next_word(begin):
    game = begin("el hotel,hotel\ngato,cat").expect("Clue: hotel", "with its article")
    assert game.tiles == "_"  # The length of the word is no hint.
    game.press("el hotel", ENTER).expect("Word 2 of 2", "Solved: el hotel - hotel")
    game.press("gato", ENTER).expect("PERFECT", "Known: 2 of 2", "Nothing more is due today.")


def test_an_accent_and_an_article_are_put_right(begin):
    game = begin("el café,coffee\nel gato,cat").press("el cafe", ENTER)
    game.expect("Nearly!", "el caf[é]", "You typed: el cafe", "again at the end")
    game.press(ENTER, "gato", ENTER).expect("Nearly!", "e l g a t o", "again at the end")
    game.press("el gato", ENTER).expect("Word 1 of 2, again", "Your answer: _")


def test_a_wrong_answer_or_tab_leads_to_hangman(begin):
    game = begin("gato,cat\nsol,sun").press("perro", ENTER).expect("Remaining: 6", "_ _ _ _")
    game.click("Clue: cat").press("g").expect("g _ _ _").press("ato").expect("Solved!")
    game.press(ENTER, TAB).expect("_ _ _", "Remaining: 7").press("sol").expect("again at the end")


def test_one_key_says_i_do_not_know(begin):
    game = begin("gato,cat\nsol,sun").press("?").expect("Copy the answer once.", "g a t o")
    game.press("gata", ENTER).expect("not the same").press("gato", ENTER).expect("Clue: sun")
    game.press("!!").expect("Known: 0 of 2", "gato", "1 word was not asked.", "1 word is still due")
    assert "No words need more practice" not in game.text


def test_one_key_says_i_was_right(begin):
    game = begin("harbor,puerto\nsun,sol\nemail,correo").press("=").expect("Your answer: =_")
    assert "I was right" not in game.text
    game.press(BACKSPACE, "harbour", ENTER).expect("_ _ _ _ _ _", "= I was right").press("=")
    game.expect("Your answer 'harbour' now counts as right.", "Right: 1", "Clue: sol")
    game.press("star", ENTER, "sun").expect("Solved!").click("I was right").expect("Right: 2")
    game.press("e-mail", ENTER).expect("Nearly!").press("=").expect("PERFECT", "Known: 3 of 3")


def test_the_offer_names_its_answer_once_the_next_word_is_up(begin):
    game = begin("学校（がっこう）,school\n犬（いぬ）,dog").press("gakuen", ENTER, "?")
    game.expect("Copy the answer once.", "が").press("gakkou", ENTER)
    game.expect("Clue: dog", "= I was right: がくえん").press("=").expect("Right: 1")


def test_a_number_is_typed_and_then_guessed_by_its_digits(begin):
    game = begin("quinze,15", "--direction", "reverse").press("50", ENTER).expect("Missed: 50")
    game.click("9").press("5").expect("_ 5").press("1").expect("Solved!")


@pytest.mark.parametrize("way", ["up", "click", "arrows"])
def test_a_foreign_letter_can_be_typed_on_a_us_keyboard(begin, way):
    game = begin("niño,child", "--language", "es").press("ni")
    if way == "up":
        game.press("n", UP)
    elif way == "click":
        game.click("ñ")
    else:
        game.press(DOWN, " ")
    game.expect("Your answer: niñ_").press("o", ENTER).expect("Known: 1 of 1")


def test_a_korean_word_can_be_clicked(begin):
    game = begin("개,dog\n물,water", size=(18, 50))
    game.press(DOWN, " ", ENTER).expect("Right: 1")


def test_cyrillic_is_typed_in_latin_letters_in_hangman_too(begin):
    game = begin("собака,dog\nжук,beetle").press("sobak").expect("Your answer: собак_")
    game.press("a", ENTER).expect("Right: 1").press(TAB, "zh", ENTER).expect("ж _ _")


def test_the_menu_changes_the_direction(terminal):
    game = terminal("--words", write("week.csv", "word,clue\ngato,cat")).expect("Welcome")
    game.press("6").expect("type the word").press("5").expect("type its meaning")
    game.press("1").expect("Clue: gato", "What does this mean?").press("cat", ENTER)
    game.expect("Known: 1 of 1", "week.csv, the other way round")
    game.press(ENTER).expect("Welcome").press("6", "6").expect("0 new, 0 being learnt, 1 known.")


def test_plain_mode_skips_and_takes_numbers_for_letters(run, history):
    words = write("week.csv", "Español,English\nniño,child")
    shown = run("play", "lesson", "--words", words, lines=["/skip", "ni1o", "ni1o"])
    assert "Copy the answer once: niño" in shown
    assert "Known: 0 of 1" in shown
    assert history()[0]["moves"] == ["/skip", "niño", "niño"]
    assert "Won" not in run("history")


def test_plain_mode_asks_for_the_answer_and_takes_a_claim(run, history):
    words = write("week.csv", "word,clue\nharbor,puerto")
    shown = run("play", "lesson", "--words", words, lines=["/right", "harbour", "/right"])
    before_the_miss, _, after_it = shown.partition("harbour is not the word!")
    assert "There is no mark that you can change now." in before_the_miss
    assert "_ _ _" not in before_the_miss
    assert "If your answer 'harbour' was right too, type /right." in after_it
    assert (shown.count("Your answer:"), shown.count("Guess a letter")) == (3, 0)
    assert (history()[0]["moves"], history()[0]["points"]) == (["harbour", "/right"], 1)


def test_plain_mode_has_numbers_for_accents_unless_the_answer_is_a_number(run, home):
    write(home / "config.yaml", "lesson: {order: list}")
    words = write("week.csv", "Deutsch,Français\ngrün,1\nSommer,été")
    lesson = ["play", "lesson", "--words", words]
    number_of_u = re.search(r"(\d+) ü", run(*lesson))[1]
    assert "Known: 2 of 2" in run(*lesson, lines=[f"gr{number_of_u}n", "Sommer"])
    assert "Known: 2 of 2" in run(*lesson, "--direction", "reverse", lines=["1", "été"])
