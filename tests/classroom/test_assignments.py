"""A teacher sets an assignment, pupils take it, and each mark is the pupil's own."""

import csv
import json
import os
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hangwords.classroom import files
from hangwords.classroom.files import read_assignment
from hangwords.classroom.pupil_work import Work
from hangwords.formats.file_names import file_stem
from hangwords.learning.assigned_words import entries_of
from hangwords.storage.class_store import ClassStore
from tests.classroom.assignments import RIGHT, WEEK_4, answer, assignment_of, begin, hand_in
from tests.learning.lessons import gather, sit
from tests.support import SOAK, on_linux, win, write
from tests.terminal import ENTER, ESC


@pytest.fixture
def assign(run):
    def assign(file="week4.hangwords", *options, words=WEEK_4, class_name="7B", size=30):
        config = write("teacher.yaml", f"lesson: {{order: list, size: {size}}}")
        words = write("week4.csv", words)
        run("assign", file, "--words", words, "--class", class_name, "--config", config, *options)
        return read_assignment(Path(file))

    return assign


@pytest.fixture
def marks(run):
    """Each pupil's known, answered and total words."""

    def marks(assignment="week4.hangwords"):
        report = run("report", "--assignment", assignment, "--by", "player", "--format", "json")
        return {
            row["player"]: (row["known"], row["asked"], row["total"]) for row in json.loads(report)
        }

    return marks


TAKE = ("play", "lesson", "--assignment", "week4.hangwords")


def rows_of(text):
    return list(csv.DictReader(text.removeprefix("\ufeff").splitlines()))


def test_two_pupils_share_a_computer_without_setting_a_player(assign, run, marks, move_to):
    assign()
    move_to("shared")
    run(*TAKE, lines=["Red", *RIGHT])
    assert "the work of Red on week4 (7B): 3 of 3" in run("hand-in", "in/red.hangwords")
    run(*TAKE, lines=["Blue", "/skip", "perro"])
    run("hand-in", "in/blue.hangwords")
    assert "Red" not in Path("in/blue.hangwords").read_text().partition('"games"')[2]
    move_to("another computer of the teacher's")
    assert "week4 (7B): 2 handed in" in run("import", "in")
    assert marks("week4") == {"Blue": (0, 1, 3), "Red": (3, 3, 3)}


def test_a_hand_in_holds_nothing_but_that_assignment(assign, app, run, lesson, move_to):
    first, second = assign("first.hangwords", words="sol;sun\nluz;light"), assign()
    move_to("pupil")
    game = app(player="Red")
    answer(game, second, RIGHT)
    answer(game, first, ["sol"])
    sit(app(player="Red", words=["week4.csv"]).launcher.new_game("lesson"))
    sit(lesson(player="Red"))
    win(game.launcher.new_game("classic"))
    run("hand-in", "latest.hangwords", "--player", "Red")
    run("hand-in", "named.hangwords", "--player", "Red", "--assignment", "week4.hangwords")
    for file, moves in [("latest.hangwords", ["sol"]), ("named.hangwords", RIGHT)]:
        text = Path(file).read_text()
        assert [game["moves"] for game in json.loads(text)["games"]] == [moves]
        assert Path.cwd().parent.name not in text


def test_with_no_assignment_the_lessons_on_the_latest_list_are_handed_in(app, run, lesson, move_to):
    sit(
        app(words=[write("diary.csv", "word,clue\nsecret,mine")], player="Red").launcher.new_game(
            "lesson"
        )
    )
    sit(lesson(player="Blue"))
    sit(lesson(player="Red"))
    sit(lesson(player="Red"))
    win(app(player="Red").launcher.new_game("classic"))
    assert "2 lessons of Red" in run("hand-in", "red.hangwords", "--player", "Red")
    assert "Guest has nothing to hand in" in run("hand-in", "guest.hangwords", status=2)
    assert not Path("guest.hangwords").exists()
    move_to()
    run("import", "red.hangwords")
    [red] = json.loads(run("report", "--by", "player", "--format", "json"))
    assert (red["player"], red["known"], red["total"]) == ("Red", 10, 10)


def test_two_weeks_of_two_classes(assign, app, run, marks, move_to, clock):
    move_to("teacher")
    week_1 = assign("1b.hangwords", "--title", "Week 1")
    other_class = assign("1a.hangwords", "--title", "Week 1", class_name="7A")
    week_2 = assign(
        "2b.hangwords",
        "--title",
        "Week 2",
        words="Español;English\nperro;dog\ngato;cat",
        class_name="7 b",
    )
    answer(app(player="Teacher"), week_1, RIGHT)
    for computer, name, assignment, answers in [
        ("one", "Red", week_1, ["pero", "el cafe", "gata"]),
        ("one", "Red", week_2, ["perro", "gato"]),
        ("one", "Red", other_class, RIGHT),
        ("two", "Blue", week_1, RIGHT),
    ]:
        move_to(computer)
        clock.advance(hours=1)
        game = app(player=name)
        win(app(player=name, words=["week4.csv"]).launcher.new_game("classic"))
        answer(game, assignment, answers)
        hand_in(game, assignment, f"in/{name}-{assignment.id}")

    move_to("teacher")
    assert "Added 4 games." in run("import", "in")
    assert marks("1b.hangwords") == {"Blue": (3, 3, 3), "Red": (0, 3, 3)}
    assert marks("1a.hangwords") == {"Red": (3, 3, 3)}
    assert marks("week 2") == {"Blue": (0, 0, 2), "Red": (2, 2, 2)}
    assert "Not handed in: Blue" in run("report", "--assignment", "Week 2")
    assert "7A, 7B" in run("report", "--assignment", "Week 1", status=2)
    assert "Week 1 (7A)" in run("report", "--assignment", "Week 1", "--class", "7a")
    assert rows_of(run("report", "--class", "7B", "--format", "csv")) == [
        {"player": "Blue", "Week 1": "100%", "Week 2": ""},
        {"player": "Red", "Week 1": "0%", "Week 2": "100%"},
    ]
    assert "Red    0/3     2/2" in run("report", "--class", "7B")
    [blue] = json.loads(run("report", "--class", "7B", "--player", "blue", "--format", "json"))
    assert blue["assignments"] == {
        "Week 1": {"known": 3, "nearly": 0, "missed": 0, "total": 3},
        "Week 2": None,
    }
    everything = json.loads(run("report", "--by", "player", "--format", "json"))
    assert {row["player"]: (row["first_known"], row["known"]) for row in everything} == {
        "Blue": (3, 3),
        "Red (7A)": (3, 3),
        "Red (7B)": (0, 2),
        "Teacher": (3, 3),
    }


def test_nearly_is_shown_as_nearly_in_every_report(assign, run, app):
    assignment = assign()
    answer(app(player="Red"), assignment, ["pero", "el cafe", "gato"])
    gather(app, hand_in(app(player="Red"), assignment, "red"))

    def report(*options):
        return run("report", "--assignment", "week4", *options)

    assert "el café      0       1       0  coffee  el cafe" in report()
    assert "33%  3 of 3        1       1       1" in report("--by", "player")
    assert "el café  ~" in report("--by", "grid")
    for by, row, expected in [("word", 1, ("0", "1", "0")), ("player", 0, ("1", "1", "1"))]:
        for output_format, read in [("csv", rows_of), ("json", json.loads)]:
            cells = read(report("--by", by, "--format", output_format))[row]
            assert tuple(str(cells[key]) for key in ("known", "nearly", "missed")) == expected
            usual = read(run("report", "--by", by, "--format", output_format))[0]
            assert list(cells)[: len(usual)] == list(usual)
    assert rows_of(report("--by", "grid", "--format", "csv"))[1]["Red"] == "nearly"
    grid = json.loads(report("--by", "grid", "--format", "json"))
    assert grid[1]["players"] == {"Red": {"first_try": "nearly", "retake": None}}
    # The pupil played on the teacher's computer, and is not counted twice.
    assert [row["asked"] for row in json.loads(run("report", "--format", "json"))] == [1, 1, 1]


def test_the_missed_words_make_the_next_assignment(assign, run, app, move_to):
    words = (
        "Español;English;Topic\ncoche;car;Town\ncarro;car;Town\nel café;coffee;Food\nsol;sun;Sky"
    )
    assignment = assign("week4.hangwords", "--direction", "both", words=words)
    move_to("pupil")
    answer(app(player="Red"), assignment, ["/skip", "carro", "el cafe", "sol", "/skip"])
    path = hand_in(app(player="Red"), assignment, "red")
    move_to("teacher")
    gather(app, path)
    missed = run("report", "--assignment", "week4", "--missed", "--format", "csv")
    assert [(row["word"], row["category"], row["alternatives"]) for row in rows_of(missed)] == [
        ("coche", "Town", "carro"),
        ("el café", "Food", ""),
    ]
    assert rows_of(run("report", "--missed", "--format", "csv"))[0]["category"] == "Town"
    week_5 = assign("week5.hangwords", words=missed)
    assert [asked.as_asked for asked in entries_of(week_5)] == [
        ("coche", "car"),
        ("el café", "coffee"),
    ]


@pytest.mark.soak
@settings(max_examples=1_000 if SOAK else 20)
@given(
    size=st.integers(1, 8),
    direction=st.sampled_from(["forward", "reverse", "both"]),
    order=st.sampled_from(["list", "random"]),
    moves=st.lists(st.sampled_from([*RIGHT, "dog", "pero", "/skip", "/letters", "/right", "o"])),
)
def test_every_word_is_asked_once_whatever_the_pupil_does(
    app, move_to, size, direction, order, moves
):
    move_to()
    game = app(player="Red")
    pool = game.library.pool([write("week4.csv", WEEK_4)])
    choices = {"lesson_size": size, "lesson_direction": direction, "lesson_order": order}
    assignment = assignment_of(game, pool, **choices)
    for move in moves:  # The pupil leaves after each move.
        if session := begin(game, assignment):
            session.play(move)
    first_marks = Work.of("Red", assignment, game.store).first_answers()
    while session := begin(game, assignment):
        sit(session)

    work = Work.of("Red", assignment, game.store)
    asked = [each.puzzle for _record, match in work.lessons for each in match.encounters]
    assert len(set(asked)) == len(asked) == (6 if direction == "both" else 3)
    assert all(len(match.encounters) <= size for _record, match in work.lessons)
    assert all(each.grade for each in work.first_answers())
    for before, after in zip(first_marks, work.first_answers(), strict=True):
        assert before == after or not before.typed


def test_a_pupil_can_neither_change_a_mark_nor_give_up(assign, run):
    assign()
    shown = run(*TAKE, "--player", "Red", lines=["chucho", "/right", "/give-up", "/help"])
    assert "There is no mark that you can change now." in shown
    assert "You cannot give up here." in shown
    assert "was right" not in shown
    assert 'run `hangwords hand-in FILE --player "Red"`' in shown
    assert "Give up" not in run("--player", "Red", lines=["u", "1"])


def test_the_pupils_own_settings_change_no_assignment(assign, run, home):
    assign()
    write(home / "config.yaml", "lesson: {size: 1, direction: reverse}")
    shown = run(*TAKE, "--player", "Red", "--direction", "reverse", lines=RIGHT)
    assert "--direction, so it was ignored" in shown
    assert "Known: 3 of 3" in shown


@pytest.mark.parametrize("way", [["resume"], ["c"], ["u", "1"], ["6", "3", "1"]], ids=" ".join)
def test_every_way_back_into_an_assignment_asks_who_is_playing(assign, run, way):
    assign()
    run(*TAKE, lines=["Red", "perro"])
    command, keys = (way, []) if way == ["resume"] else ([], way)
    shown = run(*command, lines=[*keys, "red", "1"])
    assert "Red has answered 1 of 3 words." in shown
    assert "Player: Red\nWord 2 of 3" in shown
    assert "Player: Blue\nWord 1 of 3" in run(*command, lines=[*keys, "Blue"])


def test_a_second_pupil_of_one_name_on_one_computer_gets_work_of_their_own(assign, run):
    assign()
    run(*TAKE, lines=["Red", *RIGHT])
    shown = run(*TAKE, lines=["Red", "3", "red", "Red B"])
    assert "Red has answered 3 of 3 words. Is that you?" in shown
    assert "Someone else here has that name." in shown
    assert "Player: Red B\nWord 1 of 3" in shown
    assert 'hangwords resume --player "Red B"' in shown
    assign("week4.hangwords", "--title", "Week 5")
    assert "Red has played on this device before. Is that you?" in run(*TAKE, lines=["Red"])


def test_the_panels_show_the_name_and_offer_to_hand_in(assign, terminal):
    assign(size=2)
    game = terminal(*TAKE).expect("week4 (7B)", "Name:").press("Red", ENTER)
    game.expect("Red: week4", "Word 1 of 2").press("perro", ENTER).expect("Word 2 of 2")
    assert "give up" not in game.text
    game.press(ESC).expect("Red has answered 1 of 3 words.", "Hand in").press("1")
    game.expect("Word 2 of 2").press("el café", ENTER).expect(
        "Red: week4", "Known: 2 of 3", "1 word is left."
    )
    game.press("1").expect("Word 1 of 1").press("gato", ENTER).expect("Choose Hand in")
    game.press("2").expect("Path:").press(ENTER).expect("3 of 3 words")
    [file] = Path().glob("Red-week4-7B-????.hangwords")
    game.press(ENTER).expect("Choose Hand in").press("1").expect("Red: Lesson", "Word 1 of 3")
    game.press("zzz", ENTER).expect("I was right")
    assert len(json.loads(file.read_text())["games"]) == 2


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("रीना", "रीना"),
        ("रानी", "रानी"),
        ("J. Smith", "J-Smith"),
        ("../a:b", "a-b"),
        ("猫" * 40, "猫" * 26),
    ],
)
def test_a_files_name_keeps_its_vowel_signs_and_nothing_unsafe(name, stem):
    assert file_stem(name) == stem


def changed_game(text, **changes):
    file = json.loads(text)
    return json.dumps(file | {"games": [*file["games"][:-1], file["games"][-1] | changes]})


def with_a_claim(text):
    [_, game] = json.loads(text)["games"]
    return changed_game(text, setup=game["setup"] | {"is_own": True}, moves=["gata", "/right"])


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda text: text[:-40], "damaged"),
        (lambda text: text.replace('"assignment": "e', '"assignment": "f'), "damaged"),
        (lambda text: text.replace('": 2, "assignment', '": 3, "assignment'), "newer version"),
        (lambda text: text + " " * 8 * files.MEGABYTE, "too large"),
        (lambda text: changed_game(text, pupil_id="another"), "damaged"),
        (lambda text: changed_game(text, assignment_id="another"), "damaged"),
        (lambda text: changed_game(text, player="\x1b[2J"), "damaged"),
        (lambda text: json.dumps(json.loads(text) | {"games": []}), "damaged"),
        (lambda text: text.replace('"hint": "dog"', '"hint": "dig"'), "damaged"),
        (with_a_claim, "damaged"),
    ],
)
def test_a_bad_hand_in_is_named_and_changes_nothing(assign, app, run, move_to, spoil, message):
    assignment = assign(size=2)
    answer(app(player="Red"), assignment, RIGHT)
    text = hand_in(app(player="Red"), assignment, "red").read_text()
    move_to()
    error = run("import", write("bad.hangwords", spoil(text)), status=2)
    assert "bad.hangwords" in error
    assert message in error
    assert ClassStore(app().store).taught() == []


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda text: text[:-40], "damaged"),
        (lambda text: text[:80] + text[81:], "damaged"),
        (lambda text: text + " " * files.MEGABYTE, "too large"),
        (lambda text: WEEK_4, "Hangwords did not make it"),
        (lambda text: '{"hangwords_games": 1, "games": []}', "is not an assignment"),
    ],
)
def test_a_bad_assignment_is_named_and_changes_nothing(assign, app, run, move_to, spoil, message):
    assign()
    write("week4.hangwords", spoil(Path("week4.hangwords").read_text()))
    move_to()
    assert message in run(*TAKE, "--player", "Red", status=2)
    assert app().store.last_touch() == 0


def test_an_assignment_that_an_editor_has_saved_again_still_opens(assign, run):
    assign()
    text = json.dumps(json.loads(Path("week4.hangwords").read_text()), indent=2)
    write("week4.hangwords", text.replace("\n", "\r\n").encode("utf-16"))
    assert "Clue: dog" in run(*TAKE, "--player", "Red")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("assign a --class 7B", "add --words"),
        ("assign a --words spanish", "--class"),
        ("assign a --words english --class 7B --direction reverse", "other way round"),
        ("assign week4.csv --words spanish --class 7B", "was not replaced"),
        ("play classic --assignment week4.hangwords", "is a lesson"),
        ("play lesson --assignment 1/daily/thread/today", "not to an assignment"),
        ("play lesson --assignment https://school.example/#2/assignment/eNp", "cut off"),
        ("report --assignment week5", "Did you mean 'week4'?"),
        ("report --assignment week4 --since 2030-01-01", "for all games"),
        ("report --assignment week4 --player Red", "no pupil called 'Red'"),
        ("report --class 7B --by grid", "add --assignment"),
        ("report --class 7C", "Choose from: 7B."),
        ("hand-in out --assignment week4.hangwords", "nothing to hand in"),
    ],
)
def test_a_mistake_is_named_and_sets_nothing(assign, app, run, arguments, message):
    assignment = assign()
    assert message in run(*arguments.split(), status=2)
    assert ClassStore(app().store).taught() == [assignment]


def test_no_file_replaces_one_that_holds_other_work(assign, app, run):
    assignment = assign()
    answer(app(player="Red"), assignment, RIGHT[:1])
    run("hand-in", "out.hangwords", "--player", "Red")
    answer(app(player="Red"), assignment, RIGHT[1:])
    assert "renamed" not in run("hand-in", "out.hangwords", "--player", "Red")
    answer(app(player="Blue"), assignment, RIGHT)
    assert "renamed to out-older-1" in run("hand-in", "out.hangwords", "--player", "Blue")
    assign()
    assert read_assignment(Path("week4-older-1.hangwords")) == assignment
    assert "week4  week4 (2)" in run("report", "--class", "7B")
    assert read_assignment(Path("week4.hangwords")).title == "week4 (2)"


def test_a_backup_says_whose_games_it_holds_and_gives_no_marks(assign, app, run, marks, move_to):
    move_to("teacher")
    assignment = assign()
    move_to("shared")
    answer(app(player="Red"), assignment, RIGHT)
    answer(app(player="Blue"), assignment, RIGHT)
    assert "the games of: Blue, Red." in run("export", "all.hangwords")
    assert "the games of: Red." in run("export", "red.hangwords", "--player", "Red")
    move_to("teacher")
    assert "red.hangwords is a backup, so it gives no marks" in run("import", "red.hangwords")
    assert marks() == {}


def test_work_that_was_done_with_the_answers_on_show_says_so(assign, app, run):
    assign()
    run(*TAKE, "--player", "Red", "--debug", lines=RIGHT)
    run("hand-in", "red", "--player", "Red")
    assert "Red took week4 with --debug" in run("import", "red")


def test_a_restored_backup_does_not_hide_the_work_that_was_done_here(assign, app, run, move_to):
    assignment = assign()
    answer(app(player="Red"), assignment, RIGHT[:1])
    run("export", "old.hangwords")
    move_to()
    answer(app(player="Red"), assignment, RIGHT)
    pupil_id = app().store.pupil_id_of("Red")
    run("import", "old.hangwords")
    assert "3 of 3 words" in run("hand-in", "red.hangwords", "--player", "Red")
    assert app().store.pupil_id_of("Red") == pupil_id


def test_two_copies_inside_one_hand_in_are_told_of(assign, app, run, marks, move_to, clock):
    assignment = assign()
    move_to("school")
    answer(app(player="Red"), assignment, RIGHT[:1])
    run("export", "begun.hangwords")
    move_to("home")
    gather(app, "begun.hangwords")
    answer(app(player="Red"), assignment, ["/skip", "/skip"])
    run("export", "home.hangwords")
    move_to("school")
    clock.advance(days=1)
    answer(app(player="Red"), assignment, RIGHT[1:])
    gather(app, "home.hangwords")
    path = hand_in(app(player="Red"), assignment, "red")
    move_to("teacher")
    assert "copies of week4 that went different ways" in run("import", path)
    assert marks() == {"Red": (1, 3, 3)}


@on_linux
def test_a_pipe_in_place_of_the_file_is_refused_and_not_waited_for(run):
    os.mkfifo("week4.hangwords")
    assert "not an ordinary file" in run(*TAKE, status=2)


def test_practice_is_in_one_menu(run):
    assert "Practice" in run(lines=["Lessons and Class"])
    assert "Practice" not in run(lines=["More Games"])
