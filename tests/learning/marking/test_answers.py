"""What a lesson accepts, and the grade that each first answer earns."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hangwords import HangwordsError
from hangwords.play.session import as_left
from hangwords.words.puzzle import Grade
from tests.support import SOAK, write

KNOWN, NEARLY, MISSED = Grade


@pytest.fixture
def ask(app, home):
    """Begin a lesson on these rows, which are asked in their order."""

    def ask(*rows, accents="fold", **flags):
        write(home / "config.yaml", f"accents: {accents}\nlesson: {{order: list}}")
        words = write("list.tsv", "\n".join(["word\tclue", *map("\t".join, rows)]))
        return app(words=[words], **flags).launcher.new_game("lesson")

    return ask


def grade_after(session, *moves):
    for move in moves:
        session.play(move)
    grade = session.match.encounters[0].grade
    assert as_left(session.record).encounters == session.match.encounters
    return grade


@pytest.mark.parametrize(
    ("moves", "grade"),
    [
        (["die Tür"], KNOWN),
        (["DIE TÜR"], KNOWN),
        (["die Tur"], NEARLY),
        (["?", "12", "дверь", "die Tür"], KNOWN),
        (["Tür"], NEARLY),
        (["/letters", "die Tür"], NEARLY),
        ("dietur", NEARLY),
        (["der Tür"], MISSED),
        (["die Tor", "die Tür"], MISSED),
        (["no", "die Tür"], MISSED),
        (["t", "x", "die Tür"], MISSED),
        (["/skip"], MISSED),
        (["t"], NEARLY),
        (["?"], None),
    ],
)
def test_the_first_answer_decides(ask, moves, grade):
    assert grade_after(ask(("die Tür", "door"), language="de"), *moves) is grade


@pytest.mark.parametrize(
    ("entry", "right", "wrong"),
    [
        ("to go", ["go", "to go"], ["to", "togo go"]),
        ("(to) run", ["run", "to run"], ["ran"]),
        ("big, large", ["big", "large", "large, big"], ["big, small"]),
        ("big; large", ["big", "large"], ["huge"]),
        ("no, thanks", ["no thanks"], ["no", "thanks"]),
        ("bonito/a", ["bonito", "bonita"], ["bonitoa"]),
        ("der/die Lehrer(in)", ["der Lehrer", "die Lehrerin"], ["der Lehrerin", "die Lehrer"]),
        ("sich freuen (auf)", ["sich freuen", "sich freuen auf"], ["sich freuen an"]),
        ("sich freuen (auf)", ["sich freuen (auf)"], ["sich freuen (an)"]),
        ("go, went, gone", ["go", "go, went, gone"], ["go, goed, goed"]),
        ("der Hund", ["der Hund"], ["der Hund, die Hund, das Hund"]),
        ("jdm. helfen", ["jemandem helfen"], ["jemanden helfen", "jdn. helfen", "jemandem"]),
        ("to pick sb. up", ["pick someone up"], ["pick something up"]),
        ("warten (auf + Akk.)", ["warten", "warten auf"], ["warten an"]),
        ("jdm. helfen", ["helfen", "jdm. helfen"], ["jdm."]),
        ("to look sth. up", ["look up", "to look sth up"], ["look"]),
        ("der Hund, -e", ["der Hund"], ["der Hunde"]),
        ("to give up, to stop", ["give up", "stop"], ["give"]),
        ("Big, large", ["large"], ["larger"]),
        ("Hello, world", ["hello world"], ["world"]),
        ("Mir geht es gut, danke", ["mir geht es gut danke"], ["danke"]),
        ("Guten Morgen, Frau Müller", ["Guten Morgen, Frau Müller"], ["Frau Müller"]),
        ("Ich denke, dass ...", ["ich denke dass"], ["dass"]),
        ("nehmen, nahm, genommen", ["nehmen nahm genommen"], ["genommen"]),
        ("gehen, ging, gegangen", ["gehen ging gegangen"], ["ging"]),
        ("essen, aß, gegessen", ["essen, aß, gegessen"], ["aß"]),
        ("to sing, sang, sung", ["sing, sang, sung"], ["sang"]),
        ("fly, flew, flown", ["fly, flew, flown"], ["flown"]),
        ("small, slight, slim", ["slight"], ["slow"]),
        ("to stop, to stay, to stand", ["stay"], ["step"]),
        ("sorry, excuse me", ["sorry", "excuse me"], ["please"]),
        ("tener (ie)", ["tener", "tener (ie)"], ["tener / ser"]),
        ("Hund, der", ["der Hund", "Hund, der", "Hund (der)"], ["die Hund", "Hund (die)"]),
        ("犬（いぬ）", ["犬", "いぬ", "inu"], ["neko"]),
        ("y", ["y"], ["e"]),
        ("чай", ["чай", "chai", "chay"], ["chaika"]),
        ("ねこ", ["neko", "ネコ"], ["inu"]),
    ],
)
def test_it_accepts_what_a_teacher_would(ask, entry, right, wrong):
    grades = [grade_after(ask((entry, "clue")), typed) for typed in right + wrong]
    assert grades == [KNOWN] * len(right) + [MISSED] * len(wrong)


@pytest.mark.parametrize(
    ("rows", "typed", "grade"),
    [
        ([("el coche", "car"), ("el carro", "Car")], "el carro", KNOWN),
        ([("el coche", "car"), ("el carro", "cart, car")], "carro", NEARLY),
        ([("ser", "to be (always)"), ("estar", "to be (now)")], "estar", MISSED),
        ([("schön", "pretty"), ("schon", "already")], "schon", MISSED),
        ([("schon", "already"), ("schön", "pretty")], "schön", MISSED),
        ([("schön", "pretty"), ("schon", "already")], "schoen", KNOWN),
        ([("schön", "pretty"), ("gut", "good")], "schon", NEARLY),
        ([("la luz", "the light"), ("ligero", "light")], "ligero", MISSED),
        ([("брать", "to take"), ("брат", "brother")], "brat", MISSED),
        ([("брать", "to take"), ("брат", "brother")], "brat'", KNOWN),
        ([("Hund (der)", "dog")], "Hund", NEARLY),
        ([("à", "to"), ("a", "has")], "a", MISSED),
        ([("l'eau", "water")], "eau", NEARLY),
    ],
)
def test_the_other_entries_of_the_list_matter(ask, rows, typed, grade):
    assert grade_after(ask(*rows), typed) is grade


def test_a_look_alike_leaves_the_word_to_be_found(ask):
    session = ask(("schön", "pretty"), ("schon", "already"))
    assert not session.play("schon").solved
    assert session.play("schön").solved


def test_a_wrong_accent_is_a_miss_where_accents_are_required(ask):
    assert grade_after(ask(("café", "coffee"), accents="strict"), "cafe") is MISSED


def test_a_skipped_word_is_copied_and_comes_back_once(ask):
    session = ask(("perro", "dog"), ("gato", "cat"))
    asked = []
    for move in ["/skip", "gato", "perro", "gato", "/skip", "/skip"]:
        asked.append(session.match.puzzle.text)
        session.play(move)
    assert asked == ["perro", "perro", "perro", "gato", "perro", "perro"]
    assert (session.record.finished, session.record.points) == (True, 1)


@pytest.mark.parametrize(
    ("word", "clue", "shown"),
    [
        ("el hotel", "hotel", "hotel"),
        ("el taxi", "the taxi, cab", "the taxi, cab"),
        ("their", "their house", "... house"),
        ("hotel", "we like the hotel", "we like the ..."),
        ("Pizza", "pizza.", "pizza."),
        ("hotel", "We sleep at the hotel", "We sleep at the ..."),
        ("gracias", "Muchas gracias, amigo", "Muchas ..., amigo"),
        ("cat", "Cats purr.", "... purr."),
        ("el hotel", "hotel (Es un hotel caro.)", "hotel (Es un ... caro.)"),
        ("猫", "私は猫が好きです", "私は...が好きです"),
    ],
)
def test_a_translation_is_whole_and_an_example_has_a_gap(ask, word, clue, shown):
    match = ask((word, clue)).match
    assert match.clue_of(match.round) == shown


@pytest.mark.parametrize("typed", ["big", "large", "huge"])
def test_the_other_way_round_any_translation_is_right(ask, typed):
    session = ask(("grande", "big, large"), ("grande", "huge"), direction="reverse")
    assert session.match.clue_of(session.match.round) == "grande"
    assert (grade_after(session, typed), len(session.match.puzzles)) == (KNOWN, 1)


@pytest.mark.parametrize(
    ("entry", "clue", "shown"),
    [
        ("sich freuen (auf)", "to look forward to", "sich freuen (auf)"),
        ("la vela (not a sail but a candle)", "candle", "la vela (not a sail but a ...)"),
    ],
)
def test_the_other_way_round_the_note_is_shown_without_the_answer(ask, entry, clue, shown):
    match = ask((entry, clue), direction="reverse").match
    assert match.clue_of(match.round) == shown


def test_a_translation_needs_no_english_article(ask):
    assert grade_after(ask(("der Hund", "the dog"), direction="reverse"), "dog") is KNOWN
    assert grade_after(ask(("dog", "der Hund"), direction="reverse"), "Hund") is NEARLY


def test_definitions_cannot_be_asked_the_other_way_round(app, notices):
    with pytest.raises(HangwordsError, match="--direction forward"):
        app(direction="reverse").launcher.new_game("lesson")
    app(direction="both").launcher.new_game("lesson")
    assert "not asked the other way round" in notices.take()[0]


def test_two_meanings_are_asked_apart_but_two_examples_are_not(ask):
    banks = [("el banco", "bank"), ("el banco", "bench")]
    examples = [("borrow", "May I ___ it?"), ("borrow", "We ___ books.")]
    hints = [puzzle.hint for puzzle in ask(*banks, *examples).match.puzzles]
    assert hints == ["bank", "bench", "May I ___ it?"]


MOVES = ["el café", "cafe", "el cafe", "sí", "si", "e", "x", "zz", "?", "/skip", "/letters", ""]


@pytest.mark.soak
@settings(max_examples=5_000 if SOAK else 40)
@given(st.lists(st.sampled_from(MOVES), max_size=25))
def test_a_settled_grade_never_changes_and_a_replay_gives_the_same(ask, moves):
    session = ask(("el café", "coffee"), ("sí", "yes"), ("si", "if"), chances=3)
    grades = [None] * len(session.match.puzzles)
    for move in moves:
        if not session.match.is_over:
            session.play(move)
        now = [each.grade if each.is_settled else None for each in session.match.encounters]
        assert all(before in (None, after) for before, after in zip(grades, now, strict=True))
        grades = now
    assert as_left(session.record).encounters == session.match.encounters
