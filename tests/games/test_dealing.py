from statistics import fmean

import pytest

from hangwords import HangwordsError
from hangwords.errors import NothingToPlayError
from tests.support import lose, win, words_of, write

NINE = "ant bee cow doe elk fox gnu hen yak".replace(" ", "\n")


def test_seeded_deals_are_pinned(app):
    game = app(words=[write("a.txt", NINE)])
    assert words_of(game.launcher.seeded("levels", "class 5b")) == ["doe", "bee", "fox"]
    assert words_of(game.launcher.seeded("classic", "été")) == ["bee"]
    assert words_of(app().launcher.seeded("levels", "class 5b")) == ["raisin", "sunflower", "wool"]
    assert game.launcher.seeded("mastermind", "class 5b").match.setup.code == "GOPO"


def test_a_seed_ignores_the_players_history(app):
    game = app(words=[write("a.txt", NINE)])
    first = win(game.launcher.seeded("levels", "x"))
    again = game.launcher.seeded("levels", "x")
    assert words_of(again) == words_of(first)
    assert (first.record.replayed, again.record.replayed) == (False, True)
    assert not app(words=["a.txt"], player="Blue").launcher.seeded("levels", "x").record.replayed


def test_no_word_comes_again_until_the_list_is_used_up(app):
    path = write("a.txt", NINE)
    for _ in range(3):
        games = [win(app(words=[path]).launcher.new_game("levels")) for _ in range(3)]
        assert sorted(word for game in games for word in words_of(game)) == NINE.split()


def test_the_last_unseen_word_is_dealt_before_the_list_starts_over(app):
    game = app(words=[write("a.txt", NINE)], levels=4)
    dealt = [words_of(win(game.launcher.new_game("levels"))) for _ in range(3)]
    assert {word for words in dealt for word in words} == set(NINE.split())
    assert all(len(set(words)) == 4 for words in dealt)


def test_words_repeat_in_a_game_only_if_the_list_is_too_short(app):
    dealt = words_of(app(words=[write("a.txt", "cat\ndog")]).launcher.new_game("levels"))
    assert (len(dealt), set(dealt)) == (3, {"cat", "dog"})


def test_later_levels_cost_a_player_more_misses(app):
    order = "esiarntolcdugpmhbyfvkwzxqj"

    def misses(word):
        return max(map(order.index, word.lower())) + 1 - len(set(word.lower()))

    game = app()
    deals = [words_of(game.launcher.seeded("levels", str(seed))) for seed in range(60)]
    first, second, third = (fmean(map(misses, level)) for level in zip(*deals, strict=True))
    assert first + 1 < second < third - 1


def test_each_level_can_have_its_own_rules(app, home):
    write(home / "hard.txt", "syzygy")
    levels = "[{chances: 9, max_length: 4}, {category: cities}, {words: [hard.txt]}]"
    write(home / "config.yaml", f"chances: 5\nlevels: {levels}")
    short, city, hard = app().launcher.new_game("levels").match.puzzles
    assert (len(short.text), city.category, hard.text) == (4, "Cities", "syzygy")
    assert (short.chances, city.chances) == (9, 5)
    flagged = app(chances=2, levels=2).launcher.new_game("levels").match.puzzles
    assert [puzzle.chances for puzzle in flagged] == [2, 2]


def test_a_levels_category_gives_way_to_words_that_lack_it(app, home, notices):
    write(home / "config.yaml", "levels: [{category: cities}]")
    game = app(words=[write("a.txt", "cat")])
    assert words_of(game.launcher.new_game("levels")) == ["cat"]
    assert "no category 'cities'" in notices.take()[0]


def test_a_wrong_category_lists_the_right_ones(app):
    with pytest.raises(HangwordsError, match=r"Did you mean 'Cities'.*Animals"):
        app(category="citys").launcher.new_game("levels")


def test_missed_and_barely_found_words_are_practised_until_known(app):
    lose(app(words=[write("a.txt", "cat - It purrs")]).launcher.new_game("levels"))
    win(app(words=[write("b.txt", "hen")]).launcher.new_game("levels"))
    close = app(words=[write("c.txt", "dog")]).launcher.new_game("classic")
    for letter in "vwxyz":
        close.play(letter)
    win(close)
    with pytest.raises(NothingToPlayError):
        app(player="Blue").launcher.practice("levels")
    practice = win(app().launcher.practice("levels"))
    assert sorted(practice.match.secrets) == [("CAT", "It purrs", None), ("DOG", None, None)]
    with pytest.raises(NothingToPlayError):
        app().launcher.practice("levels")
