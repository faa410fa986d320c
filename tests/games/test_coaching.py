"""What the coach knows of a word game that is being played."""

from hangwords.ui.reports.advice import explain_letter
from tests.support import write


def test_the_coach_notices_an_edit(app):
    game = app(words=[write("a.txt", "cat")])
    coach = game.launcher.new_game("classic").match.coach(game.library)
    before = coach.possibilities()
    write("a.txt", "cat\ncot\ncut\nqxz")
    assert coach.possibilities() == before + 1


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


def test_for_english_the_coach_reasons_over_the_language(app):
    game = app(words=[write("a.txt", "house")], language="en")
    session = game.launcher.new_game("classic")
    for letter in "oue":
        session.play(letter)
    coach = session.match.coach(game.library)
    assert coach.possibilities() > 5
    assert not coach.rules_out("mouse")
    assert coach.rules_out("horse")
