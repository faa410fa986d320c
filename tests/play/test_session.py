import itertools
from pathlib import Path

import pytest

from hangwords import DifficultyLevel
from hangwords.play.challenge import code_of
from hangwords.play.review import review
from hangwords.play.session import COACH
from hangwords.play.stats import stats
from hangwords.ui.boards.word_narrator import WordNarrator
from hangwords.ui.reports.advice import explain_letter
from hangwords.words.puzzle import Puzzle
from tests.support import lose, resume, win, write


@pytest.fixture
def chicago(app):
    words = write("a.csv", "word,clue\nChicago,Chicago is windy")
    return app(words=[words], levels=1).launcher.new_game("levels")


def test_replies(chicago):
    moves = ["c", "P", "p", "Ç", "7", "", "houston", "Houston", "?", "chicago"]
    assert [WordNarrator().sentence(chicago.play(move)) for move in moves] == [
        "C is in the word!",
        "P is not in the word!",
        "You already tried P. You did not lose a guess.",
        "You already tried C. You did not lose a guess.",
        "'7' is not a letter. You did not lose a guess.",
        "That is not a letter. You did not lose a guess.",
        "HOUSTON is not the word!",
        "You already tried HOUSTON. You did not lose a guess.",
        "Clue: ... is windy",
        "CHICAGO is the word!",
    ]
    assert chicago.record.moves == ("c", "P", "houston", "?", "chicago")
    assert chicago.record.points == 5


def test_a_game_resumes_after_its_file_and_settings_have_changed(app, chicago, home):
    for move in "cp?":
        chicago.play(move)
    Path("a.csv").unlink()
    write(home / "config.yaml", "chances: 1\naccents: strict")
    match = resume(app()).match
    assert (str(match.word), match.round.chances_left) == ("C _ _ C _ _ _", 6)
    assert match.round.clue == "... is windy"


def test_a_look_with_debug_marks_the_game_for_good(app, chicago):
    resume(app(debug=True))
    assert win(resume(app())).record.debug


def test_a_game_finished_in_two_terminals_keeps_both_endings(app, chicago):
    twin = resume(app())
    lose(chicago)
    win(twin)
    endings = [(record.won, record.replayed) for record in app().store.history(None)]
    assert endings == [(True, True), (False, False)]


def test_a_game_played_on_in_two_terminals_loses_no_move(app, chicago):
    twin = resume(app())
    twin.play("z")
    chicago.play("c")
    lose(twin)
    assert resume(app()).record.moves == ("c",)
    assert next(app().store.history(None)).moves[0] == "z"


@pytest.mark.parametrize(
    ("word", "clue", "shown"),
    [
        ("café", "A Cafe, or two cafés", "A ..., or two ..."),
        ("英語", "英語を話す", "...を話す"),
        ("der Hund", "Der Hund, ein Haushund", "..., ein ..."),
        ("cat", "Cats, not cattle", "..., not cattle"),
        ("run", "She is running", "She is ..."),
        ("ice-cream", "Ice cream is cold", "... is cold"),
        ("Straße", "STRASSE!", "...!"),
        ("on", "Only on top", "Only ... top"),
    ],
)
def test_a_clue_never_spells_its_word(word, clue, shown):
    assert Puzzle(word, 7, clue).clues == [shown]


@pytest.mark.parametrize(("word", "shown"), [("mate", "Climate"), ("climate", None)])
def test_a_category_is_shown_whole_or_not_at_all(word, shown):
    assert Puzzle(word, 7, category="Climate").topic == shown


def test_clues_come_in_turn_and_an_alternative_wins(app):
    words = write("a.txt", "el niño / la niña (m, f) - child\nel niño - kid")
    session = app(words=[words]).launcher.new_game("classic")
    assert [session.play("?").text for _ in range(3)] == ["child", "kid", "child"]
    assert session.record.moves == ("?", "?")
    for same in (session, app().launcher.challenge(code_of(session.match))):
        assert WordNarrator().sentence(same.play("La niña")) == "la niña is right too!"
        assert same.match.won
    assert session.match.secrets == [("el niño", "child", "m, f")]


def test_the_coach_notices_an_edit(app):
    game = app(words=[write("a.txt", "cat")])
    coach = game.launcher.new_game("classic").match.coach(game.library)
    before = coach.possibilities()
    write("a.txt", "cat\ncot\ncut\nqxz")
    assert coach.possibilities() == before + 1


def test_scores_under_other_rules_are_ranked_apart(app):
    for flags in ({}, {"levels": 1, "chances": 99}):
        win(app(**flags).launcher.new_game("levels"))
    bests = app().store.best("Guest", "levels", 1)
    assert [(r.variant, r.points) for r in bests] == [("1 level, 99 chances", 99), ("", 21)]


@pytest.mark.parametrize(
    ("game", "flags", "variant"),
    [
        ("levels", {"levels": 2, "chances": 1}, "2 levels, 2 chances"),
        ("levels", {"levels": 20, "chances": 99}, "20 levels, 1,980 chances"),
        ("classic", {"chances": 1}, "1 chance"),
        ("classic", {"chances": 7}, ""),
        ("mastermind", {}, "Rookie"),
        ("mastermind", {"difficulty": DifficultyLevel(5, 7, 10)}, "Custom 5x7/10"),
    ],
)
def test_the_stored_ids_of_variants_never_change(app, game, flags, variant):
    assert app(game=game, **flags).launcher.new_game(game).record.variant == variant


def test_advice_depends_only_on_what_the_player_sees(app):
    game = app(words=[write("a.txt", "cat\ncar\ncow\nhen\nhorse")], levels=1, language="de")
    sessions = [game.launcher.seeded("levels", str(seed)) for seed in range(20)]
    short = [session for session in sessions if len(session.match.puzzle.text) == 3]
    assert len({session.match.puzzle.text for session in short}) == 4
    advice = {explain_letter(session.match.coach(game.library).advise()) for session in short}
    assert advice == {
        "C is in 3 of the 4 words that could still be the answer. "
        "This word list is short, so it is easy for me to guess."
    }


def test_bests_and_streaks_leave_out_what_they_should(app):
    def play(seed, finish=win, moves=(), **flags):
        session = app(**flags).launcher.seeded("levels", seed)
        for move in moves:
            session.mark_assisted() if move == COACH else session.play(move)
        return finish(session).record

    honest = play("a", moves=["q"])
    play("a", chances=9)
    play("b", finish=lose, debug=True)
    assert play("c", moves=[COACH]).points == 21
    game = app()
    assert game.store.best(game.preferences.player, "levels", 5) == [honest]
    assert stats(game.store.outcomes("Guest"))[:4] == (4, 3, 2, 2)
    play("d", finish=lose)
    assert stats(game.store.outcomes("Guest"))[:4] == (5, 3, 0, 2)
    assert stats(game.store.outcomes("Blue")).played == 0


def test_a_mastermind_review(app):
    session = app().launcher.seeded("mastermind", "a")
    assert session.match.setup.code == "RYYO"
    for move in ("GGGG", COACH, "GGBB", "RYYO"):
        session.mark_assisted() if move == COACH else session.play(move)
    steps, par, *_ = review(session.record, app().library)
    counts = [(step.before, step.after, step.ruled_out) for step in steps]
    assert counts == [(1296, 625, False), (625, 256, True), (256, 1, False)]
    assert steps[0].coach_move == "RRGB"
    assert par.won
    assert par.board.secret == session.match.board.secret


def test_a_word_review_needs_its_list(app):
    words = ["".join(letters) for letters in itertools.product("abcdefghijk", repeat=3)]
    session = app(words=[write("a.txt", "\n".join(words))]).launcher.seeded("classic", "a")
    session.play("z")
    win(session)
    steps, par, *_ = review(session.record, app().library)
    counts = [(step.before, step.after, step.ruled_out) for step in steps]
    assert counts == [(1331, 1331, True), (1331, 1, False)]
    assert par is None
    Path("a.txt").unlink()
    steps, *_ = review(session.record, app().library)
    assert [step.before for step in steps] == [None, None]


def test_for_english_the_coach_reasons_over_the_language(app):
    game = app(words=[write("a.txt", "house")], language="en")
    session = game.launcher.new_game("classic")
    for letter in "oue":
        session.play(letter)
    coach = session.match.coach(game.library)
    assert coach.possibilities() > 5
    assert not coach.rules_out("mouse")
    assert coach.rules_out("horse")


def test_with_a_short_list_no_move_is_judged(app):
    game = app(words=[write("a.txt", "Hund\nKatze")], language="de")
    found = review(win(game.launcher.new_game("classic")).record, game.library)
    assert (found.moves[0].before, found.has_short_list) == (None, True)
