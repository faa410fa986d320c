"""A schedule follows the word and its meaning, whichever list or row has them."""

import json

import pytest

from tests.learning.lessons import due, gather
from tests.support import write


@pytest.fixture
def learn(app, clock):
    """Take a lesson on a list, and miss the words that have these clues."""

    def learn(name, rows, missing=(), header="Spanish,English", **flags):
        clock.advance(minutes=5)
        words = write(name, f"{header}\n{rows}")
        session = app(words=[words], **flags).launcher.new_game("lesson")
        while not session.match.is_over:
            if session.match.question_of(session.match.round).entry.hint in missing:
                session.play("/skip")
            session.play(session.match.puzzle.text)
        return session

    return learn


def met_before(session):
    return {each.puzzle.hint: each.was_met for each in session.match.encounters}


@pytest.mark.parametrize("direction", ["forward", "reverse"])
@pytest.mark.parametrize(
    ("row", "is_met"),
    [
        ("el banco,bench", False),
        ("el banco,bank (of fish)", True),
        ("el banco,The bank", True),
        ('el banco,"shoal, bank"', True),
        ("el banco,bnak", True),
        ("El Banco,bank", True),
    ],
)
def test_another_list_shares_a_card_only_for_the_same_meaning(learn, app, direction, row, is_met):
    learn("one.csv", "el banco,bank", direction=direction)
    assert list(met_before(learn("two.csv", row, direction=direction)).values()) == [is_met]
    assert len(app().store.cards("Guest")) == (1 if is_met else 2)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("to be (always)", "to be (now)"),
        ("el primo", "la prima"),
        ("primo", "prima"),
        ("der See", "die See"),
        ("a walk", "to walk"),
        ("1000", "10000"),
    ],
)
def test_a_small_difference_can_be_another_meaning(learn, first, second):
    learn("one.csv", f"mot,{first}")
    assert met_before(learn("two.csv", f"mot,{second}")) == {second: False}


def test_a_file_that_is_overwritten_with_other_words_is_another_list(learn):
    learn("week.csv", "el banco,bank\nla tienda,shop")
    assert met_before(learn("week.csv", "el banco,bench\nel árbol,tree"))["bench"] is False


def test_a_list_without_clues_does_not_erase_a_meaning(learn, app):
    learn("one.csv", "el banco,bank", direction="spell")
    learn("bare.csv", "el banco", header="Spanish")
    assert [card.puzzle.hint for card in app().store.cards("Guest")] == ["bank"]


def test_hangman_reviews_a_word_whose_clue_was_corrected(learn, app):
    learn("week.csv", "perro,dog", missing=["dog"])
    words = write("week.csv", "Spanish,English\nperro,hound")
    app(words=[words]).launcher.new_game("classic").play("perro")
    [card] = app().store.cards("Guest")
    assert (card.puzzle.hint, card.is_known) == ("hound", True)


def test_a_word_of_another_language_has_its_own_card(learn):
    learn("one.csv", "hotel,hotel")
    assert met_before(learn("dutch.csv", "hotel,hotel", header="Dutch,English")) == {"hotel": False}


@pytest.mark.parametrize("rows", ["el banco,bank\nel banco,bench", "Essen,bank\nessen,bench"])
def test_swapping_two_rows_swaps_nothing(learn, app, rows):
    learn("week.csv", rows, missing=["bench"])
    write("week.csv", "\n".join(["Spanish,English", *reversed(rows.splitlines())]))
    assert [each.hint for each in app().launcher.due_words().from_their_lists()] == ["bench"]
    [progress] = app().launcher.learning().with_every_list()
    assert (progress.new, progress.learning, progress.known) == (0, 1, 1)


@pytest.mark.parametrize("corrected", ["Hund,hound", "hund,dog", "HUND,hound"])
def test_a_schedule_survives_a_correction_and_a_backup(learn, app, clock, run, move_to, corrected):
    for player, row in [("Red", "Hund,dog"), ("Blue", corrected)]:
        learn("week.csv", "Hund,dog", player=player)
        clock.advance(days=3)
        learn("week.csv", row, player=player)
    [unchanged], [followed] = [app().store.cards(player) for player in ("Red", "Blue")]
    assert followed.stability == unchanged.stability
    run("export", "backup.hangwords")
    move_to()
    gather(app, "backup.hangwords")
    assert [card[1:] for card in app().store.cards("Blue")] == [followed[1:]]


def test_a_corrected_clue_takes_the_card_that_its_neighbour_leaves(learn, app):
    learn("week.csv", "el banco,bank\nel banco,sofa", missing=["sofa"])
    write("week.csv", "Spanish,English\nel banco,bench\nel banco,bank")
    assert [each.hint for each in app().launcher.due_words().from_their_lists()] == ["bench"]
    app().launcher.practice("classic").play("el banco")
    assert (due(app), len(app().store.cards("Guest"))) == ([], 2)


def test_a_new_meaning_in_another_category_takes_no_card(learn):
    rows = "el banco,bank,Town\nel banco,bench,Park"
    flags = {"header": "Spanish,English,Topic"}
    learn("week.csv", rows, category="Town", **flags)
    assert met_before(learn("week.csv", rows, category="Park", **flags)) == {"bench": False}


@pytest.mark.parametrize("is_imported", [False, True])
def test_a_report_on_a_list_has_its_meanings_and_its_corrected_clues(
    learn, app, run, move_to, is_imported
):
    learn("one.csv", "el banco,bank\nla tienda,shop")
    learn("two.csv", "el banco,bench\nel árbol,plant")
    write("two.csv", "Spanish,English\nel banco,bench\nel árbol,tree")
    if is_imported:
        run("export", "red.hangwords")
        move_to()
        gather(app, "red.hangwords")
    report = json.loads(run("report", "--words", "two.csv", "--format", "json"))
    assert {line["clue"] for line in report} == {"bench", "tree"}
