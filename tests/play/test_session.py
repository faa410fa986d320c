from pathlib import Path

import pytest

from hangwords.play import start
from hangwords.play.puzzle import Puzzle
from hangwords.play.review import review
from hangwords.play.session import COACH
from hangwords.play.stats import stats
from tests.support import lose, win, write


@pytest.fixture
def chicago(arcade):
    words = write("a.csv", "word,clue\nChicago,Chicago is windy")
    return start.new_game(arcade(words=[words], levels=1), "levels")


def test_replies(chicago):
    moves = ["c", "P", "p", "Ç", "7", "", "boston", "Boston", "?", "chicago"]
    assert [chicago.play(move).text for move in moves] == [
        "C is in the word!",
        "P is not in the word!",
        "You already tried P. It costs nothing.",
        "You already tried C. It costs nothing.",
        "'7' is not a letter. It costs nothing.",
        "That is not a letter. It costs nothing.",
        "BOSTON is not the word!",
        "You already tried BOSTON. It costs nothing.",
        "Clue: ... is windy",
        "CHICAGO is the word!",
    ]
    assert chicago.record.moves == ("c", "P", "boston", "?", "chicago")
    assert chicago.record.points == 5


def test_a_game_resumes_after_its_file_and_settings_have_changed(arcade, chicago, home):
    for move in "cp?":
        chicago.play(move)
    Path("a.csv").unlink()
    write(home / "config.yaml", "chances: 1\naccents: strict")
    match = start.resume(arcade()).match
    assert (str(match.word), match.chances_left) == ("C _ _ C _ _ _", 6)
    assert match.clue == "... is windy"


def test_a_look_with_debug_marks_the_game_for_good(arcade, chicago):
    start.resume(arcade(debug=True))
    assert win(start.resume(arcade())).record.debug


def test_a_game_finished_in_two_terminals_keeps_both_endings(arcade, chicago):
    twin = start.resume(arcade())
    lose(chicago)
    win(twin)
    endings = [(record.won, record.replayed) for record in arcade().store.finished(None)]
    assert endings == [(True, True), (False, False)]


def test_a_game_played_on_in_two_terminals_loses_no_move(arcade, chicago):
    twin = start.resume(arcade())
    twin.play("z")
    chicago.play("c")
    lose(twin)
    assert start.resume(arcade()).record.moves == ("c",)
    assert arcade().store.finished(None)[0].moves[0] == "z"


@pytest.mark.parametrize(
    ("word", "clue", "shown"),
    [
        ("café", "A Cafe, or two cafés", "A ..., or two ...s"),
        ("ice-cream", "Ice cream is cold", "... is cold"),
        ("Straße", "STRASSE!", "...!"),
        ("on", "Only on top", "Only ... top"),
    ],
)
def test_a_clue_never_spells_its_word(word, clue, shown):
    assert Puzzle(word, 7).without_secret(clue) == shown


def test_scores_under_other_rules_are_ranked_apart(arcade):
    for flags in ({}, {"levels": 1, "chances": 99}):
        win(start.new_game(arcade(**flags), "levels"))
    bests = arcade().store.best("Guest", "levels", 1)
    assert [(r.variant, r.points) for r in bests] == [("1 level, 99 chances", 99), ("", 21)]


def test_advice_depends_only_on_what_the_player_sees(arcade):
    game = arcade(words=[write("a.txt", "cat\ncar\ncow\nhen\nhorse")], levels=1)
    sessions = [start.seeded(game, "levels", str(seed)) for seed in range(20)]
    short = [session for session in sessions if len(session.match.puzzle.text) == 3]
    assert len({session.match.puzzle.text for session in short}) == 4
    advice = {session.play(COACH).text for session in short}
    assert advice == {"Coach: C is in 3 of the 4 words still possible."}


def test_bests_and_streaks_leave_out_what_they_should(arcade):
    def play(seed, finish=win, moves=(), **flags):
        session = start.seeded(arcade(**flags), "levels", seed)
        for move in moves:
            session.play(move)
        return finish(session).record

    honest = play("a", moves=["qqq"])
    play("a", chances=9)
    play("b", finish=lose, debug=True)
    assert play("c", moves=[COACH]).points == 21
    game = arcade()
    assert game.store.best(game.player, "levels", 5) == [honest]
    assert stats(game, "levels")[:4] == (4, 3, 2, 2)
    play("d", finish=lose)
    assert stats(game, None)[:4] == (5, 3, 0, 2)
    assert stats(arcade(player="Blue"), None).played == 0


def test_a_mastermind_review(arcade):
    session = start.seeded(arcade(), "mastermind", "a")
    assert session.match.setup["code"] == "RYYO"
    for move in ("GGGG", COACH, "GGBB", "RYYO"):
        session.play(move)
    steps, par = review(session.arcade, session.record)
    counts = [(step.before, step.after, step.ruled_out) for step in steps]
    assert counts == [(1296, 625, False), (625, 256, True), (256, 1, False)]
    assert steps[0].coach_move == "RRGB"
    assert par.won
    assert par.board.secret == session.match.board.secret


def test_a_word_review_needs_its_list(arcade):
    session = start.seeded(arcade(words=[write("a.txt", "cat\ncot\ncut")]), "classic", "a")
    session.play("z")
    win(session)
    steps, par = review(arcade(), session.record)
    assert [(s.before, s.after, s.ruled_out) for s in steps] == [(3, 3, True), (3, 1, False)]
    assert par.won
    Path("a.txt").unlink()
    steps, par = review(arcade(), session.record)
    assert ([step.before for step in steps], par) == ([None, None], None)
