"""When a clue is shown, and what it may give away."""

import pytest

from hangwords.play.challenge import code_of
from hangwords.ui.boards.word_narrator import WordNarrator
from hangwords.words.puzzle import Puzzle
from tests.support import write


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


@pytest.mark.parametrize(("clues", "shown", "counted"), [("always", True, 1), ("never", False, 0)])
def test_clues_always_or_never(run, history, home, clues, shown, counted):
    write(home / "config.yaml", f"clues: {clues}")
    moves = ["cat"] if shown else ["?", "cat"]
    output = run("play", "classic", "--words", write("a.txt", "cat - It purrs"), lines=moves)
    assert ("It purrs" in output.partition("YOU WIN")[0]) == shown
    assert history()[0]["clues"] == counted
