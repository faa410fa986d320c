"""Thread, played on the real program."""

import pytest

from hangwords.games.thread.dealing import built_in_threads
from hangwords.games.thread.match import ThreadMatch
from hangwords.play.challenge import code_of
from hangwords.ui.boards import screen_for
from hangwords.ui.drawing.canvas import LAYOUTS
from hangwords.ui.events import Key
from tests.terminal import ENTER, ESC, TAB
from tests.threads import WORDS, butter_file


def test_a_thread_is_found_on_the_panel(terminal, history):
    game = terminal("play", "thread", "--words", butter_file())
    game.expect("Word 1 of 5", "Link: _ _ _ _ _ _", "name it now for 10 points")
    game.press("ingers").expect("Press Enter for the next word.", "name it now for 8 points")
    game.press(TAB, "cheese", ENTER).expect("CHEESE is not the link", "Lives: 6", "Word 2 of 5")
    game.press(TAB, "butter", ENTER).expect("You found the link!", "█████", "+8 points")
    game.press("zzz", ENTER).expect("Link: B U T T E R", "F I N G E R S", "Lives: 6")
    game.press(ESC).expect("Continue").press(ENTER).expect("Link: B U T T E R", "Word 2 of 5")
    for word in WORDS[1:-1]:
        game.press(ENTER, word, ENTER).expect("Press Enter for the next word.").press(ENTER)
    game.press("ly").expect("YOU WIN", "Points: 14", "Each word follows butter.")
    [result] = history()
    assert (result["game"], result["points"], result["words"][-1]) == ("thread", 14, "BUTTER")


def test_the_link_is_named_with_the_mouse(terminal):
    game = terminal("play", "thread", "--words", butter_file())
    game.click("Link: _ _ _ _ _ _").expect("Name the link:")
    for letter in "BUTTER":
        game.click(f" {letter} ")
    game.expect("Name the link: butter_").click("Enter guess").expect("+10 points")


def test_plain_mode_shows_the_whole_thread(run):
    moves = ["fingers", "scotch", "/link cream", "/coach", "/link butter", *WORDS[2:]]
    output = run("play", "thread", "--words", butter_file(), "--debug", lines=moves)
    assert (
        "Word 3 of 5   Lives: 6   Points: 0\nSecret Word: M _ _ _\nActual Word: MILK\nTried: M\n"
        "Solved: FINGERS, SCOTCH\nStill to come: _ _ _, _ _ _\nLink: _ _ _ _ _ _\n"
        "Actual Link: BUTTER\nNot the link: CREAM\nName the link now for 6 points"
    ) in output
    assert "This game has no coach." in output
    assert "YOU WIN\nPoints: 12" in output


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
    assert session.match.words_solved == 5


def test_naming_the_link_takes_back_the_question_of_giving_up(app):
    game = app()
    board = screen_for(game, game.launcher.new_game("thread"))
    for key in ["!", Key.TAB, Key.ESCAPE, "!"]:
        board.handle(key)
    assert not board.match.is_over


def test_a_wrong_name_can_end_the_game_and_the_review_says_so(terminal):
    game = terminal("play", "thread", "--words", butter_file()).expect("Word 1").press("zqjxvw")
    game.press(TAB, "/link cream", ENTER).expect("YOU LOSE", "BUTTER: FINGERS, SCOTCH")
    game.press("2").expect("Move 7: CREAM was your last miss.")


def test_the_keyboard_changes_to_the_script_of_the_link(app, notices):
    game = app(words=["things-ru"])
    board = screen_for(game, game.launcher.new_game("thread"))
    assert notices.take() == ["The link is in the language of the menus."]
    board.handle(Key.TAB)
    assert "q" in board.keyboard.rows[0]
    board.handle(Key.ESCAPE)
    assert "й" in board.keyboard.rows[0]
