"""A thread that was stored or shared while its words came in order goes on in that way."""

import pytest

from hangwords.games.thread.dealing import built_in_threads, replaced_threads
from hangwords.play.challenge import write_code
from hangwords.ui.boards import narrator_of, screen_for
from hangwords.ui.events import Key
from hangwords.ui.reports.sharing import squares_of
from tests.threads import WORDS


def old_code(words):
    return write_code(["t", "g-en", *(f"0{word.lower()}" for word in words)])


BUTTER = old_code([*WORDS, "butter"])


def old_game(app, *moves):
    session = app().launcher.challenge(BUTTER)
    for move in moves:
        session.play(move)
    return session


@pytest.mark.parametrize("solved", range(5))
def test_the_link_earns_two_points_for_each_unsolved_word(app, solved):
    match = old_game(app, "z", *WORDS[:solved], "/link not butter", *WORDS[solved:]).match
    assert (match.won, match.points, match.variant) == (
        True,
        6 + 2 * (5 - solved),
        "in order, other words",
    )


def test_no_miss_is_forgiven_or_helped(app):
    match = old_game(app, "z", "planets", "/link buter", "/link a or b").match
    assert (match.lives, str(match.word)) == (3, "F _ _ _ _ _ _")


def test_the_later_words_are_blank_and_cannot_be_gone_to(run):
    output = run("play", "--code", BUTTER, lines=["/word 2"])
    assert output.count("This game keeps its older rules, so its words come in order.") == 2
    assert "1. F _ _ _ _ _ _\n2. _ _ _ _ _ _\n" in output
    assert "Word 2 of 5" not in output


def test_the_arrows_offer_no_other_word(app):
    board = screen_for(app(), old_game(app))
    for key in [*"ingers", Key.DOWN]:
        board.handle(key)
    assert (board.message.text, board.hints()[0].label) == ("S is in the word!", "link")


def test_the_squares(app):
    session = old_game(app, "z", "fingers", "/link cream", "scotch", "/link butter", "milk", "z")
    session.give_up()
    rows = squares_of(session.record, narrator_of("thread"))
    assert rows == ["1 🟥🟩", "2 🟩", "🔗🟥🟨", "3 🟩", "4 🟥⬛", "5 ⬛"]


def test_the_code_of_a_replaced_puzzle_still_has_its_names_and_its_explanation(app):
    code = old_code(["Greenland", "accountant", "printer", "paper", "bed", "sheets"])
    session = app().launcher.challenge(code)
    assert session.match.link.hint.startswith("Greenland has an ice sheet")
    assert session.play("/link sheet").solved


def test_only_puzzles_that_were_replaced_are_kept():
    todays = built_in_threads()
    assert [row for row, old in replaced_threads().items() if old == todays[row - 1]] == []
