"""Which words are spelt, how a spelling is marked, and its schedule."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangwords.errors import HangwordsError
from hangwords.learning.schedule import due_count
from hangwords.play.session import as_left
from hangwords.words.puzzle import Grade, Way
from tests.learning.lessons import due, sit
from tests.support import lose, write


@pytest.fixture
def begin(app, home):
    write(home / "config.yaml", "lesson: {order: list}")
    return lambda rows, **flags: app(words=[write("a.csv", rows)], **flags).launcher.new_game(
        "lesson"
    )


def asked(session):
    return [(each.puzzle.text, each.puzzle.direction.value) for each in session.match.encounters]


@pytest.mark.parametrize(
    ("direction", "others"),
    [
        ("forward", [("perro", "forward")]),
        ("reverse", [("perro", "reverse")]),
        ("both", [("perro", "forward"), ("perro", "reverse")]),
    ],
)
def test_a_word_with_no_clue_is_spelt_in_every_direction(begin, direction, others):
    session = begin("Spanish,English\ngato,\nperro,dog", direction=direction)
    assert asked(session) == [*others, ("gato", "spell")]


def test_so_is_one_whose_only_clue_is_in_another_category(begin):
    session = begin("word,clue,category\nbat,,Sport\nbat,it flies,Animals", category="Sport")
    assert asked(session) == [("bat", "spell")]


def test_a_word_with_two_meanings_is_spelt_once(begin):
    session = begin("Spanish,English\nbanco,bank\nbanco,bench", direction="spell")
    assert asked(session) == [("banco", "spell")]


@pytest.mark.parametrize(
    ("rows", "typed", "grade"),
    [
        ("Wednesday", "wednesday", Grade.KNOWN),
        ("don't", "dont", Grade.NEARLY),
        ("don't\ncome\nback", "do not", Grade.MISSED),
        ("word,clue\nwe're,we are\nwere,was", "were", Grade.MISSED),
        ("French\nélève", "eleve", Grade.NEARLY),
        ("German\nder Hund", "Hund", Grade.NEARLY),
        ("Spanish,English\ncoche,car\ncarro,car", "carro", Grade.MISSED),
    ],
)
def test_a_spelling_must_be_that_of_the_word_that_was_given(begin, rows, typed, grade):
    session = begin(rows, direction="spell")
    session.play(typed)
    assert session.match.encounters[0].grade is grade


@pytest.mark.parametrize(
    ("rows", "other"),
    [
        ("their\nthere", "There"),
        ("it's\nits", "its"),
        ("their/there\ncome\nback", "there"),
        ('Spanish,English\n"coche, carro",car', "carro"),
    ],
)
@pytest.mark.parametrize(("moves", "grade"), [([], Grade.KNOWN), (["/shown"], Grade.MISSED)])
def test_another_word_of_the_list_is_never_right_but_is_free_to_a_listener(
    begin, rows, other, moves, grade
):
    session = begin(rows, direction="spell")
    word = session.match.puzzle.text
    for move in [*moves, other]:
        assert not session.play(move).solved
    session.play(word)
    assert session.match.encounters[0].grade is grade


def test_a_line_with_two_words_gets_advice(begin, notices):
    begin("their/there\ncome\nback")
    assert "Give each word its own line." in " ".join(notices.take())


def test_a_note_stands_in_for_a_clue(begin):
    match = begin("their (as in their house)\ncome\nback").match
    assert match.clue_of(match.round) == "as in ... house"


@pytest.mark.parametrize(
    ("rows", "shown"),
    [
        ("English,Clue\ntheir,their house", "... house"),
        ("Spanish,English\nel chocolate,hot chocolate", "hot chocolate"),
    ],
)
def test_only_a_translation_shows_its_word_in_a_forward_lesson(begin, rows, shown):
    match = begin(rows).match
    assert match.clue_of(match.round) == shown


def test_a_clue_in_another_language_is_no_clue(app):
    lists = [write("a.csv", "French\nchat"), write("b.csv", "English,Clue\nchat,to talk")]
    session = app(words=lists).launcher.new_game("lesson")
    assert asked(session) == [("chat", "spell")] * 2


def test_a_list_of_definitions_is_not_reversed_for_the_sake_of_one_bare_word(begin, run):
    with pytest.raises(HangwordsError, match="too long"):
        begin("word,clue\nfoal,a horse that is still very young\ncalf,", direction="reverse")
    assign = ("assign", "a.hangwords", "--words", "a.csv", "--class", "3A")
    assert "too long" in run(*assign, "--direction", "reverse", status=2)


def test_a_word_stays_seen_when_the_one_before_it_is_claimed(begin):
    session = begin("colour\nfriend")
    for move in ("color", "colour", "/shown", "/right", "friend"):
        session.play(move)
    assert [each.way for each in session.match.encounters] == [Way.HEARD, Way.SEEN]


def test_hangman_and_spelling_keep_their_words_apart(app, begin):
    words = write("a.csv", "friend")
    lose(app(words=[words]).launcher.new_game("survival"))
    game = app()
    assert (due(app), due_count(game.store, "Guest", game.clock(), "forward")) == (["friend"], 0)
    assert sit(begin("friend"), lambda _word: False).match.encounters[0].was_met is False
    assert (due(app), due_count(game.store, "Guest", game.clock(), "forward")) == (["friend"], 1)
    assert sit(begin("friend")).match.encounters[0].was_met is True
    assert (due(app), due_count(game.store, "Guest", game.clock(), "forward")) == (["friend"], 0)


def test_the_schedule_goes_on_when_a_word_is_given_a_clue(begin):
    sit(begin("word\ntheir\nthere"))
    session = begin("word,clue\ntheir,of them\nthere,", direction="spell")
    assert [each.was_met for each in session.match.questions] == [True, True]


@given(st.lists(st.sampled_from(["/shown", "friend", "frend", "e", "/skip", "/right"]), max_size=8))
def test_a_word_counts_as_seen_only_if_that_came_before_its_first_answer(begin, moves):
    session = begin("friend")
    for move in moves:
        if not session.match.is_over:
            session.play(move)
    [encounter] = as_left(session.record).encounters
    assert [encounter] == session.match.encounters
    was_seen = session.record.moves[:1] == ("/shown",)
    expected = Way.SEEN if was_seen else Way.HEARD
    assert encounter.way is (expected if encounter.grade else None)
