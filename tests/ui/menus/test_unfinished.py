"""The list of a player's unfinished games."""

from tests.support import miss
from tests.terminal import ENTER


def test_unfinished_games_are_listed_to_continue_or_give_up(app, terminal):
    miss(app().launcher.new_game("classic"))
    game = (
        terminal()
        .expect("U all unfinished games")
        .press("u")
        .expect("1  Classic hangman")
        .press(ENTER)
    )
    game.expect("Give up").press("2").expect("YOU LOSE")
