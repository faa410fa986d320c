from pathlib import Path

import pytest

from hangwords.ui.boards.word_narrator import WordNarrator
from tests.support import lose, resume, win, write


@pytest.fixture
def chicago(app):
    words = write("a.csv", "word,clue\nChicago,Chicago is windy")
    return app(words=[words], levels=1).launcher.new_game("levels")


def test_replies(chicago):
    moves = ["c", "P", "p", "Ç", "7", "", "houston", "chicken", "Chicken", "?", "chicago"]
    assert [WordNarrator().sentence(chicago.play(move)) for move in moves] == [
        "C is in the word!",
        "P is not in the word!",
        "You already tried P. You did not lose a guess.",
        "You already tried C. You did not lose a guess.",
        "'7' is not a letter. You did not lose a guess.",
        "That is not a letter. You did not lose a guess.",
        "HOUSTON does not fit the letters that you can see. You did not lose a guess.",
        "CHICKEN is not the word!",
        "You already tried CHICKEN. You did not lose a guess.",
        "Clue: ... is windy",
        "CHICAGO is the word!",
    ]
    assert chicago.record.moves == ("c", "P", "chicken", "?", "chicago")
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


def test_commands_are_free_and_giving_up_loses(run, history):
    run("play", "--seed", "a", lines=["/help", "/nonsense", "/quit"])
    assert "Guesses Remaining: 7" in run("resume", lines=["/give-up"])
    assert [(game["won"], game["misses"]) for game in history()] == [(False, 0)]
