"""Categories inside categories, and what a file declares of them."""

import pytest

from tests.support import write

DECKS = """#separator:comma
#deck column:1
Spanish::Food,pan,bread
Spanish::Pets,gato,cat
French::Food,pain,bread
French::Food::Fruit,figue,fig
"""
NESTED = """
Spanish: {Food: [pan], Pets: [gato]}
French:
  Food: [pain, {Fruit: [figue]}]
"""


@pytest.fixture(params=[("a.txt", DECKS), ("a.yaml", NESTED)], ids=["Anki", "YAML"])
def path(request):
    return write(*request.param)


def test_decks_of_one_name_stay_apart_and_parents_are_listed(app, path):
    assert app().library.pool([path]).categories() == {
        "Spanish": 2,
        "Spanish::Food": 1,
        "Pets": 1,
        "French": 2,
        "French::Food": 2,
        "Fruit": 1,
    }


@pytest.mark.parametrize(
    ("category", "words"),
    [
        ("spanish", ["pan", "gato"]),
        ("Spanish::Food", ["pan"]),
        ("French::Food", ["pain", "figue"]),
        ("Pets", ["gato"]),
        ("French::Food::Fruit", ["figue"]),
        ("Spanish::Pets", ["gato"]),
        ("Food", ["pan", "pain"]),
    ],
)
def test_a_category_is_chosen_by_any_of_its_names(app, path, category, words):
    assert list(app().library.pool([path], category=category).texts) == words


def test_a_lesson_of_a_parent_deck_asks_each_meaning_in_it_and_no_other(run):
    path = write("a.txt", f"{DECKS}Spanish::Tools,gato,jack\nFrench::Slang,gato,cake\n")
    shown = run("play", "lesson", "--words", path, "--category", "Spanish")
    assert "3 new" in shown


def test_a_threads_link_is_the_innermost_name(run):
    fruit = "[apple, grape, lemon, mango, peach]"
    path = write("a.yaml", f"easy: {{fruit: {fruit}}}\nhard: {{fruit: {fruit}}}")
    shown = run("play", "thread", "--words", path, lines=["/give-up"]).lower()
    assert "fruit" in shown
    assert ":" * 2 not in shown.replace(" ", "")


def test_a_column_whose_texts_come_in_twos_holds_clues_unless_they_have_capitals(read, entries):
    rows = "pan,bread\nleche,milk\ngato,cat\npain,bread\nlait,milk\nchat,cat"
    assert entries(read("a.csv", rows))[0] == "pan|bread"
    [doubt] = read("b.csv", rows.title()).lists[0].raw.doubts
    assert doubt.advice.clue_column == "2"


def test_a_title_with_a_number_names_no_column_of_categories(read, entries):
    pool = read("a.txt", "Spanish - Week 5\nperro - dog\ngato - cat")
    assert entries(pool) == ["perro|dog", "gato|cat"]
