"""Whole games in a real terminal."""

import pytest

from tests.support import DICTIONARY, needs_dictionary, write
from tests.terminal import BACKSPACE, DOWN, ENTER, ESC, TAB, UP

ACTUAL_WORD = r"Actual Word: (\S+) +│"


@pytest.fixture
def chicago():
    return write("city.txt", "Chicago - The windy city")


def test_a_win_from_the_menu_on_built_in_words(terminal, history):
    game = terminal("--debug").expect("Welcome", "Start Game").press(ENTER)
    solved = ""
    for level in (1, 2, 3):
        game.expect(f"Level {level} of 3", solved, "Guesses Remaining: 7")
        word = game.find(ACTUAL_WORD)
        game.press(*dict.fromkeys(word.lower()))
        solved = f"Solved: {word} - "
    game.expect("YOU WIN", "Points: 21", "Challenge code: 1", word).press(ENTER).expect("Welcome")
    assert game.press("0").expect("Goodbye").exit_status() == 0
    assert [(g["won"], g["points"], g["debug"]) for g in history()] == [(True, 21, True)]


def test_a_loss_shows_the_word_and_never_before(terminal, chicago):
    game = terminal("play", "--words", chicago).expect("Level 1", "Secret Word: _ _ _ _ _ _ _")
    game.press("C").expect("C _ _ C _ _ _", "C is in the word!", "Guesses Remaining: 7", "[C]")
    game.press("p").expect("P is not in the word!", "Guesses Remaining: 6", "Missed: P")
    game.press("p").expect("already tried P", "Guesses Remaining: 6")
    game.press("5").expect("not a letter", "Guesses Remaining: 6")
    game.press("?").expect("Clue: The windy city", "Guesses Remaining: 6")
    game.press("qrstu").expect("Guesses Remaining: 1")
    assert b"CHICAGO" not in game.output.upper()
    game.press("v").expect("YOU LOSE", "Points: 0", "The word was CHICAGO - The windy city")


def test_a_long_code_does_not_cover_the_lost_word(terminal):
    game = terminal("play", "--levels", 20, "--chances", 1, "--debug").expect("Find the word")
    word = game.find(ACTUAL_WORD)
    game.press(ENTER, "qq", ENTER).expect("YOU LOSE", f"The word was {word}", "Challenge code:")


def test_typing_the_whole_word(terminal, chicago):
    game = terminal("play", "--words", chicago, "--levels", 1).expect("Guess a letter")
    game.press(ENTER, "paris").expect("whole word: paris").press(ESC).expect("Guess a letter")
    game.press(ENTER, "boston", ENTER).expect("BOSTON is not the word!", "Guesses Remaining: 6")
    game.press(ENTER, "chicagx", BACKSPACE, "o", ENTER).expect("YOU WIN", "Points: 6")


@needs_dictionary
def test_a_win_on_a_real_dictionary(terminal):
    game = terminal("play", "--words", DICTIONARY, "--levels", 1, "--debug", "--seed", "a")
    game.expect("Find the word").press(game.find(ACTUAL_WORD)).expect("YOU WIN")


def test_classic_is_won_and_lost(terminal):
    game = terminal("play", "classic", "--words", write("a.txt", "Abracadabra"), "--chances", 2)
    game.expect("???????????").press("abe").expect("ab?a?a?ab?a", "Guesses: 3", "Incorrect: 1")
    game.press("rcd").expect("YOU WIN", "Points: 1", "Guesses: 6", "Incorrect: 1")
    game.press("1").expect("???????????").press("xy").expect("YOU LOSE", "was abracadabra")


def test_two_players(terminal):
    game = terminal().expect("Welcome").press("3").expect("Two players").press("2")
    game.expect("Secret word:").press("z", ENTER).expect("fewer than 2 letters")
    game.press("zebra").expect("*****").press(ENTER).expect("Clue:").press("Stripes", ENTER)
    game.expect("?????").press("?").expect("Clue: Stripes")
    assert b"zebra" not in game.output
    game.press("zebra").expect("YOU WIN")


def test_mastermind_is_won_through_its_menu(terminal):
    game = terminal("--debug").expect("Welcome").press("4").expect("Score Board", "Rookie")
    game.press("3").expect("Genius").press("2").expect("Difficulty   Pro").press("1")
    code = game.find(r"Secret Code: (\w{4})")
    game.press("rgbt", ENTER).expect("T is not a colour in play", "Guesses Remaining: 12")
    game.press("rg", ENTER).expect("needs 4 colours", "Guesses Remaining: 12")
    game.press("?").expect("Crack the code", "each peg counts once").press(ESC).expect("Tab coach")
    game.press("r", BACKSPACE, code.lower(), ENTER).expect("YOU WIN", "Points: 12", code)
    again = terminal().expect("Welcome").press("4").expect("Difficulty   Pro")
    assert again.press("4").expect("left out").text.count("No win yet") == 4


def test_a_long_board_scrolls_and_is_lost(terminal, home):
    write(home / "config.yaml", "mastermind: {pegs: 2, colors: 10, guesses: 14}")
    game = terminal("play", "mastermind", "--seed", "a", "--debug")
    code = game.find(r"Secret Code: (\w\w)")
    wrong = [a + b for a in "RG" for b in "RGBYPOCSTM" if a + b != code]
    game.press(*(guess + ENTER for guess in wrong[:13])).expect(">14", "Guesses Remaining: 1 ")
    assert " 1  R " not in game.text
    game.press(UP, UP).expect(" 1  R ")
    game.press(wrong[13], ENTER).expect("YOU LOSE", "Points: 0", f"Secret Code: {code}")


def test_the_coach_and_the_review(terminal, history):
    game = terminal("play", "mastermind", "--seed", "a").expect("Type 4 colours").press(TAB)
    game.expect("Coach: RRGB leaves at most 276 of the 1,296 codes")
    game.press("gggg", ENTER, "ggbb", ENTER, "ryyo", ENTER).expect("YOU WIN", "Points: 10")
    game.press("2").expect("1,296", "625", "ruled out", "Par: the coach wins")
    assert history()[0]["assisted"]


def test_the_daily_result_is_printed_again_on_leaving(terminal):
    game = terminal("--debug").expect("Welcome").press("5").expect("Daily Mastermind").press("3")
    game.press(game.find(r"Secret Code: (\w{4})"), ENTER).expect("YOU WIN", "Hangwords daily")
    game.press(ESC).expect("Welcome").press("0").exit_status()
    assert b"Won, 12 points, streak 0, debug\r\n4/0\r\n" in game.output


def test_practice_and_a_challenge_from_the_menu(terminal, chicago):
    game = terminal("play", "--words", chicago, "--chances", 1).expect("Level 1").press("z")
    code = game.find(r"Challenge code: (\w+) +│")
    game.press(ESC).expect("Welcome").press("5").expect("1 word").press("4")
    game.expect("Level 1 of 1").press("chiago").expect("YOU WIN").press(ESC).expect("Welcome")
    game.press("55", code[:-1], ENTER).expect("typing mistake").press(code[-1], ENTER)
    game.expect("Level 1 of 3", "Guesses Remaining: 1", "_ _ _ _ _ _ _")


@pytest.mark.parametrize(
    "word", ["学校の先生", "किताब घर", "a very long phrase that needs to wrap twice"]
)
def test_the_frame_stays_aligned_around_any_word(terminal, word):
    game = terminal("play", "--words", write("a.txt", word), "--debug").expect("Guess a letter")
    game.press(word[0]).expect("is in the word!")
    game.until(lambda: all(game.screen.buffer[row][79].data in "┐│┤┘" for row in range(24)))


def test_arrow_keys_and_a_wrong_key_in_the_menu(terminal):
    game = terminal().expect("Welcome").press("z").expect("Invalid option")
    game.press(DOWN, ENTER).expect("No games yet").press(ESC).expect("Welcome")
    game.press(UP, UP, UP, ENTER).expect("The Hangwords authors", "hangwords.db")
