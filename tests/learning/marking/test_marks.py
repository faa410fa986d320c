"""A wrong answer is never known, and a right one is never missed."""

import csv
import difflib
import io
import random
import re
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from hangwords.classroom.exchange import as_exported, replay
from hangwords.config.settings import Settings
from hangwords.games.lesson.match import LessonMatch
from hangwords.games.lesson.setup import MARKED_AS_TEXT, LessonSetup
from hangwords.learning.items import for_item, items_of
from hangwords.learning.marking.asking import Asker
from hangwords.play.session import as_left
from hangwords.ui.boards.lesson.narrator import LessonNarrator
from hangwords.words.making_puzzles import puzzle_for
from hangwords.words.providers import builtin, things
from hangwords.words.puzzle import Grade
from tests.support import SOAK, write
from tests.wordfiles.sources import SAMPLES

KNOWN, NEARLY, MISSED = Grade
# Each row has a list's header, its entries with ¦ between them, and an answer to the first entry.
_, *CASES = Path(__file__).with_name("marks.tsv").read_text(encoding="utf-8").splitlines()


@pytest.fixture
def begin(app, home):
    def begin(header, entries, accents="fold", **flags):
        write(home / "config.yaml", f"accents: {accents}\nlesson: {{order: list}}")
        rows = [header.split(","), *(entry.split(" = ") for entry in entries.split(" ¦ "))]
        text = io.StringIO()
        csv.writer(text).writerows(rows)
        return app(words=[write("list.csv", text.getvalue())], **flags).launcher.new_game("lesson")

    return begin


@pytest.mark.parametrize("case", CASES)
def test_a_worked_case(begin, case):
    header, entries, direction, typed, mark = case.split("\t")
    session = begin(header, entries, direction=direction)
    session.play(typed)
    _record, imported = replay(as_exported(session.record))
    assert session.match.encounters[0].grade == imported.encounters[0].grade == Grade(mark)


@pytest.mark.parametrize(
    ("typed", "grade"),
    [("el cafe con leche", MISSED), ("el caféconleche", NEARLY), ("El Café con leche!", KNOWN)],
)
def test_only_an_accent_is_judged_harder_where_accents_are_strict(begin, typed, grade):
    session = begin("Spanish,English", "el café con leche = white coffee", accents="strict")
    session.play(typed)
    assert session.match.encounters[0].grade is grade


@pytest.mark.parametrize(
    ("word", "typed", "shown"),
    [
        ("mañana", "manana", "ma[ñ]ana"),
        ("¿Qué tal?", "que tal", "¿Qu[é] tal?"),
        ("die schöne Tür", "die schone Tuer", "die sch[ö]ne Tür"),
        ("die Maße", "die Masse", "die Ma[ß]e"),
        ("de auto's", "de autos", "de auto[']s"),
        ("할 수 있다", "할수 있다", "할[ ]수 있다"),
        ("porque", "por que", "po[rq]ue"),
        ("well-known", "well known", "well[-]known"),
        ("la lavadora", "lavadora", "[la] lavadora"),
        ("Όχι", "οχι", "[Ό]χι"),
        ("die Tür", "eine Tür", "[die] Tür"),
        ("el café", "cafe", "[el] caf[é]"),
    ],
)
def test_the_marked_difference_shows_only_what_is_wrong(begin, word, typed, shown):
    reply = begin("word,clue", f"{word} = clue").play(typed)
    assert LessonNarrator().sentence(reply).endswith(f": {shown}")


@pytest.mark.parametrize(
    ("category", "typed", "grade"),
    [("Spanish", "pain", MISSED), ("Spanish", "el pan", KNOWN), (None, "pain", KNOWN)],
)
def test_synonyms_come_only_from_the_words_of_the_lesson(begin, category, typed, grade):
    entries = "el pan = bread = Spanish ¦ pain = bread = French"
    session = begin("word,clue,category", entries, category=category)
    session.play(typed)
    assert session.match.encounters[0].grade is grade


def test_in_reverse_a_category_shows_its_own_meaning(begin):
    entries = "el banco = bank = Town ¦ el banco = bench = Park"
    match = begin("word,clue,category", entries, category="Park", direction="reverse").match
    assert match.winning_words() == ["bench"]


def test_a_number_is_asked_for_in_digits_and_can_be_found_by_them(begin):
    session = begin("French,English", "quinze = 15", direction="reverse")
    assert session.play("fifteen").mark is None
    assert [session.play(typed).solved for typed in ("50", "5", "1")] == [False, False, True]


def test_the_built_in_things_know_the_language_of_their_clues(app):
    flags = {"words": ["things-en"], "clue_language": "es", "direction": "reverse"}
    assert app(**flags).launcher.new_game("lesson").match.puzzle.language == "es"


@pytest.mark.parametrize(("moves", "grade"), [([], None), (["/letters"], None), (["p"], MISSED)])
def test_giving_up_marks_only_a_word_that_was_tried(begin, app, moves, grade):
    session = begin("word,clue", "perro = dog")
    for move in moves:
        session.play(move)
    session.give_up()
    assert as_left(session.record).encounters[0].grade is grade
    assert len(app().store.cards("Guest")) == (1 if grade else 0)


LISTS = [*builtin.MAIN_LISTS, "english-hard", *things.LANGUAGE_OF, *map(str, SAMPLES)]
ITEMS_TRIED = 400 if SOAK else 3  # In each list.
ITEMS_COMPARED = 100  # The nearest wrong answers are sought among so many, or in a soak among all.


def grade_of(puzzle, question, typed):
    match = LessonMatch(LessonSetup((puzzle,), False, 2, (question,), MARKED_AS_TEXT))
    if not match.objection_to(typed, Settings()):
        match.play(match.as_meant(typed))
    return match.encounters[0].grade


def sides_of(entry):
    """What is shown and what must be typed, as the list has them."""
    return (entry.text, entry.hint) if entry.is_reverse else (entry.hint, entry.text)


def pieces_of(*texts):
    """Each text and each of its parts, worked out without the code that is tested."""
    pieces = set()
    for text in filter(None, texts):
        pieces |= {text, *map(str.strip, re.split("[,;/]", re.sub(r"\(.*?\)", "", text)))}
    return {piece.lower().rstrip(".") for piece in pieces}


@pytest.fixture
def questions_of(app):
    """Entries of a list, and the questions for a seeded few of them."""

    def questions_of(source):
        pool = app().library.pool([source])
        items = items_of(pool, "both")
        if not SOAK:
            items = random.Random(1).sample(items, min(ITEMS_COMPARED, len(items)))
        entries = [for_item(puzzle_for(pool, item.key, 7, ()), pool, item) for item in items]
        asker = Asker(pool)
        chosen = random.Random(1).sample(entries, min(ITEMS_TRIED, len(entries)))
        return entries, [(entry, *asker.ask(entry)) for entry in chosen]

    return questions_of


@pytest.mark.soak
@pytest.mark.parametrize("source", LISTS, ids=lambda source: Path(source).name)
def test_the_lists_own_answer_is_known_and_another_entrys_is_not(questions_of, source):
    entries, questions = questions_of(source)
    for entry, puzzle, question in questions:
        shown, answer = sides_of(entry)
        assert grade_of(puzzle, question, answer) is KNOWN, (shown, answer)

        others = [other for other in entries if other.is_reverse == entry.is_reverse]
        answers = {sides_of(other)[1]: other for other in others}
        for typed in difflib.get_close_matches(answer, answers, n=4, cutoff=0):
            other = answers[typed]
            shares_a_clue = pieces_of(*entry.clues) & pieces_of(*other.clues)
            shares_a_word = pieces_of(entry.text) & pieces_of(other.text)
            if not (shares_a_clue or shares_a_word):
                assert grade_of(puzzle, question, typed) is not KNOWN, (shown, typed)


# These differ in just the ways that are harmless, or nearly so, when only one is in a list.
CONFUSABLE = ["papa", "papá", "Papa", "el papa", "pa pa", "papa!", "to papa", "Päpa", "Paepa"]
CONFUSABLE += ["всё", "все", "все́", "ビル", "びる", "كَتَبَ", "كتب", "we're", "we’re", "were"]


@given(
    words=st.lists(st.sampled_from(CONFUSABLE), min_size=2, max_size=6, unique=True),
    direction=st.sampled_from(["forward", "reverse"]),
)
def test_entries_that_are_alike_are_told_apart(app, words, direction):
    rows = [(word, f"thing {letter}") for word, letter in zip(words, "bcdfgh", strict=False)]
    lines = ["\t".join(reversed(row) if direction == "reverse" else row) for row in rows]
    pool = app().library.pool([write("alike.tsv", "\n".join(["word\tclue", *lines]))])
    item = items_of(pool, direction)[0]
    asked = Asker(pool).ask(for_item(puzzle_for(pool, item.key, 7, ()), pool, item))
    own, *others = [grade_of(*asked, word) for word in words]
    assert own is KNOWN
    assert set(others) <= {MISSED, None}  # An answer in another alphabet gets no mark.


NOTATION = ["a", "der ", "to ", "l'", "(", ")", "[", ", ", ";", "/", " -", ".", "1) ", "2) ", "é"]
NOTATION += [
    "mouse",
    "mice",
    "七",
    "な",
    "（",
    "）",
    "、",
    "ё",
    "sb ",
    "algo",
    "um",
    "\u0301",
    "la",
]
cells = st.lists(st.sampled_from(NOTATION), min_size=1, max_size=7).map("".join)


@pytest.mark.soak
@given(word=cells, clue=cells, typed=cells)
@example(word="-!な -algo", clue="1) l'/\u0301", typed="a")
@example(word="’’, 、la", clue="mouse", typed="a")
def test_any_notation_can_be_asked_and_answered(app, word, clue, typed):
    path = write("odd.tsv", f"German\tEnglish\nHund\tdog\nKatze\tcat\n{word}\t{clue}")
    pool = app().library.pool([path])
    for item in items_of(pool, "both"):
        puzzle, question = Asker(pool).ask(for_item(puzzle_for(pool, item.key, 7, ()), pool, item))
        assert grade_of(puzzle, question, puzzle.text) is KNOWN
        grade_of(puzzle, question, typed)
