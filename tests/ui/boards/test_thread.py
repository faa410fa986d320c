"""Thread, played on the real program."""

import pytest

from hangwords.games.thread.dealing import built_in_threads
from hangwords.games.thread.match import ThreadMatch
from hangwords.play.challenge import code_of
from hangwords.ui.boards import screen_for
from hangwords.ui.drawing.canvas import LAYOUTS
from hangwords.ui.events import Key
from tests.terminal import BACKSPACE, DOWN, ENTER, ESC, LEFT, RIGHT, TAB, UP
from tests.threads import WORDS, butter_file


def test_a_thread_is_found_on_the_panel(terminal, history):
    game = terminal("play", "thread", "--words", butter_file())
    game.expect("Word 1 of 5", "Link: _ _ _ _ _ _", "name it now for 10 points")
    game.press("ingers").expect("Press Enter for the next word.", "name it now for 6 points")
    game.press(TAB, "cheese", ENTER).expect("CHEESE is not the link", "Lives: 11", "Word 2 of 5")
    game.press(TAB, "butter", ENTER).expect("You found the link!", "█████", "+6 points")
    game.expect("Press Enter to go on.")
    game.press("zzz", ENTER).expect("Link: B U T T E R", "F I N G E R S", "Lives: 11")
    game.press(ESC).expect("Continue").press(ENTER).expect("Link: B U T T E R", "Word 2 of 5")
    for word in WORDS[1:-1]:
        game.press(ENTER, word, ENTER).expect("Press Enter for the next word.").press(ENTER)
    game.press("ly").expect("YOU WIN", "Points: 17", "Each word follows butter.")
    [result] = history()
    assert (result["game"], result["points"], result["words"][-1]) == ("thread", 17, "BUTTER")


def test_the_arrows_and_a_click_go_from_word_to_word(terminal):
    game = terminal("play", "thread", "--words", butter_file()).expect("S _ _ _ _ _", "F _ _")
    game.press("z", DOWN, DOWN).expect("Word 3 of 5").press("q")
    game.expect("Q is not in the word! To help you, here is I.", "Lives: 10")
    game.click("C _ _").expect("Word 4 of 5", "M I _ _").press("up").expect("Press Enter")
    game.press(UP).expect("Word 3 of 5", "-Q-", "C U P").press(DOWN).expect("Word 5 of 5")
    game.press(DOWN).expect("Word 1 of 5").press(ENTER, "/word 2", ENTER).expect("Word 2 of 5")
    game.press(ESC).expect("Continue").press(ENTER).expect("Word 2 of 5", "Lives: 10")


def test_left_and_right_alone_reach_a_letter_in_any_row(terminal):
    game = terminal("play", "thread", "--words", butter_file()).expect("Word 1 of 5")
    game.press(RIGHT, LEFT, LEFT, " ").expect("N is in the word!")


def test_a_mistyped_name_stays_in_its_box_to_be_corrected(terminal):
    game = terminal("play", "thread", "--words", butter_file()).expect("Word 1 of 5")
    game.press(TAB, "buttr", ENTER).expect("BUTTR is very close", "Name the link: buttr_")
    game.press(BACKSPACE, "er", ENTER).expect("+10 points", "Lives: 12")


def test_the_link_is_named_with_the_mouse(terminal):
    game = terminal("play", "thread", "--words", butter_file())
    game.click("Link: _ _ _ _ _ _").expect("Name the link:")
    for letter in "BUTTER":
        game.click(f" {letter} ")
    game.expect("Name the link: butter_").click("Enter guess").expect("+10 points")


def test_plain_mode_shows_the_whole_thread(run):
    moves = ["fingers", "/word 4", "cup", "/link cream", "/coach", "/link butter"]
    moves += ["fly", "scotch", "milk"]
    output = run("play", "thread", "--words", butter_file(), "--debug", lines=moves)
    assert (
        "Word 5 of 5   Lives: 11   Points: 0\nSecret Word: F _ _\nActual Word: FLY\nTried: F\n"
        "1. FINGERS\n2. S _ _ _ _ _\n3. M _ _ _\n4. CUP\n5. F _ _\nLink: _ _ _ _ _ _\n"
        "Actual Link: BUTTER\nNot the link: CREAM\nName the link now for 5 points"
    ) in output
    assert "This game has no coach." in output
    assert "YOU WIN\nPoints: 16" in output


def test_no_screen_shows_a_word_or_the_link_before_it_is_found(app):
    game = app(words=[butter_file()])
    board = screen_for(game, game.launcher.new_game("thread"))
    for key in ["z", *"ingers"]:
        board.handle(key)
    board.tick(60)
    shown = [str(board.draw(size)) for size in LAYOUTS] + board.lines()
    letters = "".join(char for char in "".join(shown) if char.isupper())
    assert "FINGERS" in letters
    assert [word for word in [*WORDS[1:], "butter"] if word.upper() in letters] == []


@pytest.mark.parametrize("size", LAYOUTS, ids=str)
@pytest.mark.parametrize("names_the_link", [True, False])
def test_the_longest_built_in_words_fit(app, size, names_the_link):
    game = app()
    threads = built_in_threads()
    link = max((thread.link for thread in threads), key=lambda link: len(link.text))
    words = [word for thread in threads for word in thread.words]
    words.sort(key=lambda word: len(word.text), reverse=True)
    match = ThreadMatch.of([*words[:5], link], game.preferences.settings)
    session = game.launcher.challenge(code_of(match))
    board = screen_for(game, session)
    keys = [Key.TAB, *session.match.link.text, Key.ENTER, Key.ENTER] if names_the_link else []
    for puzzle in session.match.puzzles[:5]:
        keys += [Key.ENTER, *puzzle.text, Key.ENTER, Key.ENTER]
    for key in keys:
        board.handle(key)
        board.tick(60)
        canvas = board.draw(size)
        assert canvas.clipped == canvas.scroll_signs == [], str(canvas)
    assert len(session.match.found) == 5


def test_the_arrows_offer_no_word_once_all_five_are_found(app):
    game = app(words=[butter_file()])
    board = screen_for(game, game.launcher.new_game("thread"))
    for key in [*"ingers", Key.ENTER, *"coth", Key.ENTER, *"ilk up ly", Key.DOWN, Key.UP]:
        board.handle(key)
    assert (board.message.text, board.hints()[0].label) == ("Y is in the word!", "link")


def test_naming_the_link_takes_back_the_question_of_giving_up(app):
    game = app()
    board = screen_for(game, game.launcher.new_game("thread"))
    for key in ["!", Key.TAB, Key.ESCAPE, "!"]:
        board.handle(key)
    assert not board.match.is_over


def test_a_wrong_name_can_end_the_game_and_there_is_no_review(terminal):
    game = (
        terminal("play", "thread", "--words", butter_file()).expect("Word 1").press("zqjxvwkybpd")
    )
    game.press(TAB, "/link cream", ENTER)
    game.expect("YOU LOSE", "BUTTER: FINGERS, SCOTCH", "1 New game   2 Share")


def test_results_show_the_link_and_the_number_and_offer_no_review(run):
    run("play", "thread", "--daily", "--date", "2026-01-01", lines=["/give-up"])
    output = run(lines=["2", "1"])
    assert "Thread #1  " in output
    assert "CANOPIES (daily) (late): COCKPIT, RAINFOREST" in output
    assert "Thread #1, YOU LOSE" in output
    assert "Review" not in output


def test_the_panel_of_results_has_room_for_a_long_link(run, terminal):
    run("play", "classic", "--daily", lines=["/give-up"])
    run("play", "thread", "--daily", "--date", "2026-01-04", lines=["/give-up"])
    terminal().expect("Welcome").press("2").expect("Thread #4 ", "ROBINSON CRUSOE")


def test_the_keyboard_changes_to_the_script_of_the_link(app, notices):
    game = app(words=["things-ru"])
    board = screen_for(game, game.launcher.new_game("thread"))
    assert notices.take() == ["The link is in the language of the menus."]
    board.handle(Key.TAB)
    assert "q" in board.keyboard.rows[0]
    board.handle(Key.ESCAPE)
    assert "й" in board.keyboard.rows[0]
