"""What counts as a name for the link."""

import pytest

from hangwords.games.thread.dealing import built_in_threads
from hangwords.games.thread.names import LinkNames
from hangwords.language.alphabet import Alphabet
from hangwords.play.session import as_left
from hangwords.ui.boards import narrator_of
from hangwords.words.puzzle import Puzzle


@pytest.mark.parametrize(
    "name",
    [
        "/LINK Butter",
        " /link   but-ter! ",
        "/link buttery",
        "/link they follow butter",
        "/link They all have butter.",
        "/link they're words that go after BUTTER",
        "/link butter words",
        "/link you can butter them",
        "/link kinds of butters",
    ],
)
def test_the_link_is_named_in_any_case_by_another_name_or_after_a_lead_in(played, name):
    assert played(name).match.points == 10


@pytest.mark.parametrize("name", ["z", "cream", "they are cream", "batter"])
def test_a_wrong_name_costs_one_life(played, name):
    session = played(f"/link {name}")
    assert (session.match.lives, as_left(session.record).lives, session.match.points) == (11, 11, 0)


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("milk cheese bread butter", "That is too many words."),
        ("milk cheese bread cream", "That is too many words."),  # So the refusal tells nothing.
        ("not butter", "That is too many words."),
        ("bu tt er", "That is too many words."),
        ("bu tt ers", "That is too many words."),
        ("bu tt ex", "That is too many words."),
        ("they all want butter", "That is too many words."),
        ("butter or cream", "That is too many words."),
        ("buter", "BUTER is very close."),
        ("they all have butetr", "BUTETR is very close."),
        ("butterr", "BUTTERR is very close."),
        ("vuttery", "VUTTERY is very close."),
    ],
)
def test_a_list_or_a_typing_slip_earns_nothing_and_costs_nothing(played, name, reason):
    session = played()
    assert narrator_of("thread").sentence(session.play(f"/link {name}")).startswith(reason)
    assert (session.match.lives, session.record.moves) == (12, ())


@pytest.mark.parametrize(
    ("link", "typed", "is_right"),
    [("box", "boxes", True), ("spines", "spine", True), ("spines", "spin", False)],
)
def test_a_plural_is_as_good_as_its_singular(link, typed, is_right):
    names = LinkNames(Puzzle(link, None, language="en"), Alphabet("en"))
    assert names.has(names.name_meant_by(typed)) is is_right


def test_an_article_may_lead_in_to_a_link_in_another_language():
    names = LinkNames(Puzzle("Tiere", None, language="de"), Alphabet("de"))
    assert names.name_meant_by("die Tiere") == "Tiere"


def test_every_name_of_a_built_in_link_is_right_with_or_without_a_lead_in():
    for thread in built_in_threads():
        names = LinkNames(thread.link, Alphabet("en"))
        for name in (thread.link.text, *thread.link.alternatives):
            for typed in (name, f"they all have {name}"):
                assert names.has(names.name_meant_by(typed)), typed
                assert not names.is_too_long(names.name_meant_by(typed)), typed
