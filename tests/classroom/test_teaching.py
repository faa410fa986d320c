"""What a teacher can change in her menus, and that her backup holds all of it."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangwords.classroom.markbook import markbook_of
from hangwords.classroom.pupils import told_apart
from hangwords.storage.class_store import ClassStore
from tests.classroom.assignments import RIGHT, WEEK_4, answer, assignment_of, hand_in
from tests.learning.lessons import gather
from tests.support import write
from tests.terminal import ENTER

NEW_ASSIGNMENT = ["6", "New assignment"]
TEACHING = ["6", "Assignments and marks"]
WEEK_4_MENU = [*TEACHING, "Week 4"]
CLASS_MENU = [*TEACHING, "Classes", "7B"]
SET = "Set it for a class"
ACCEPT = [*WEEK_4_MENU, "Accept answers"]
MERGE_ALL = [*CLASS_MENU, "Merge pupils with one name"]
REMOVE = ["Remove this assignment", "y"]


@pytest.fixture
def week(app):
    pool = app().library.pool([write("week4.csv", WEEK_4)])
    return lambda title="Week 4", **more: assignment_of(app(), pool, title, **more)


@pytest.fixture
def collect(app, move_to, clock):
    """A pupil answers on that computer, and the teacher imports their file."""

    def collect(computer, name, assignment, answers):
        move_to(computer)
        clock.advance(minutes=1)
        game = app(player=name)
        answer(game, assignment, answers)
        path = hand_in(game, assignment, f"in/{clock():%H%M}.hangwords")
        move_to("teacher")
        assert gather(app, path).problems == []
        return path

    return collect


@pytest.fixture
def weeks(run):
    """Each pupil's known words in each assignment of the class."""

    def weeks(class_name="7B"):
        rows = json.loads(run("report", "--class", class_name, "--format", "json"))
        return {
            row["player"]: [score and score["known"] for score in row["assignments"].values()]
            for row in rows
        }

    return weeks


def test_the_menu_sets_an_assignment_and_her_try_leaves_no_trace(run, history):
    words = write("week4.csv", WEEK_4)
    form = [*NEW_ASSIGNMENT, "Title", "Week 4", "Order", "Words in a lesson", "2", SET, "", "7B"]
    shown = run("--words", words, lines=[*form, "f", "", "", "t", *RIGHT[:2]])
    assert "Week 4 (7B): 3 words" in shown
    assert "Known: 2 of 2" in shown
    assert history() == []
    assert "nothing to report" in run("report")
    assert "Word 1 of 2" in run("play", "--assignment", "Week-4-7B.hangwords", "--player", "Red")


def test_a_new_class_beside_her_others_may_be_a_typing_mistake(week, collect, run, app):
    collect("a", "Red", week(), RIGHT)
    shown = run("--words", "week4.csv", lines=[*NEW_ASSIGNMENT, SET, "7V", "", SET, "7b"])
    assert "7V is a new class. Your others are: 7B." in shown
    assert [each.class_name for each in ClassStore(app().store).taught()] == ["7B", "7B"]


def test_her_menu_opens_on_the_newest_assignment(week, collect, terminal):
    collect("a", "Red", week(), RIGHT)
    collect("b", "Blue", week("Week 5"), RIGHT)
    game = terminal().expect("Welcome").press("6", "8").expect("> 1  Week 5", "2  Week 4")
    game.press(ENTER).expect("Week 5 (7B): 1 of 2 handed in")
    game.press("1").expect("Not handed in: Red", "100%")
    game.press("c").expect("Path:").press(ENTER).expect("The file is saved")
    sheet = Path("Week-5-7B-Marks-by-pupil.csv").read_text(encoding="utf-8-sig")
    assert sheet.splitlines()[2] == "Red,,,,,,,,,no,,,"
    assert sheet.splitlines()[1].endswith(",yes,100%,0,0")


def test_an_accepted_answer_counts_for_everyone_until_it_is_undone(week, collect, run, weeks):
    week_4 = week()
    collect("a", "Red", week_4, ["chucho", "el cafe", "gato"])
    collect("b", "Blue", week_4, ["pero", "chucho", "gato"])
    collect("a", "Red", week("Week 5"), ["chucho"])
    assert "chucho (accepted, 1 pupil)" in run(lines=[*ACCEPT, "chucho", "el cafe"])
    collect("c", "Green", week_4, ["CHUCHO"])
    assert weeks() == {"Blue": [1, None], "Green": [1, None], "Red": [3, 0]}
    assert ",chucho," in run("report", "--assignment", "Week 4", "--missed", "--format", "csv")
    run(lines=[*ACCEPT, "1"])
    assert weeks() == {"Blue": [1, None], "Green": [0, None], "Red": [2, 0]}


def test_two_pupils_with_one_name_are_apart_until_she_merges_them(
    week, collect, run, weeks, move_to
):
    week_4 = week()
    paths = [collect("a", "Red", week_4, ["/skip"]), collect("b", "red", week_4, RIGHT)]
    first, second = [
        f"{name} ({code_in(path)})" for name, path in zip(["Red", "red"], paths, strict=True)
    ]
    assert weeks() == {first: [0], second: [3]}
    assert "have one name, and are kept apart" in run("report", "--assignment", "Week 4")
    assert "they may be two pupils" in run(lines=MERGE_ALL)
    assert "Another pupil has that name" in run(lines=[*CLASS_MENU, first, "Rename", "RED"])

    run(lines=[*CLASS_MENU, second, "2", first, "y"])
    collect("b", "red", week("Week 5"), RIGHT)
    assert weeks() == {"Red": [2, 3]}  # The first answer to `perro` stands.
    run(lines=[*CLASS_MENU, "Red", "Undo the merge"])
    assert weeks() == {first: [0, None], second: [3, 3]}
    move_to("a computer that gets the files in the other order")
    run("import", *reversed(paths))
    assert weeks() == {first: [0], second: [3]}


def code_in(hand_in_path):
    return json.loads(hand_in_path.read_text())["games"][0]["pupil_id"][:4]


def test_pupils_who_changed_computers_are_merged_all_at_once(week, collect, run, weeks):
    week_4, week_5 = week(), week("Week 5")
    for computer, name, assignment in [
        ("a", "Red", week_4),
        ("b", "Blue", week_4),
        ("c", "Green", week_4),
        ("d", "Green", week_4),
        ("b", "Red", week_5),
        ("a", "Blue", week_5),
    ]:
        collect(computer, name, assignment, RIGHT)
    run(lines=[*MERGE_ALL, "y"])
    assert [(name.split()[0], known) for name, known in weeks().items()] == [
        ("Blue", [3, 3]),
        ("Green", [3, None]),
        ("Green", [3, None]),
        ("Red", [3, 3]),
    ]


def test_a_later_hand_in_takes_the_place_of_an_earlier_one(week, collect, app, weeks):
    week_4 = week()
    early = collect("a", "Red", week_4, RIGHT[:1])
    collect("a", "Red", week_4, RIGHT[1:])
    result = gather(app, early)
    assert (result.added, result.known, weeks()) == (0, 1, {"Red": [3]})
    assert len(ClassStore(app().store).hand_ins(week_4.id)) == 1


def test_copies_that_went_different_ways_are_both_kept(week, collect, app, run, weeks, move_to):
    week_4 = week()
    collect("school", "Red", week_4, RIGHT[:1])
    move_to("school")
    run("export", "begun.hangwords")
    move_to("home")
    run("import", "begun.hangwords")
    collect("school", "Red", week_4, ["/skip"])
    finished = collect("home", "Red", week_4, RIGHT[1:])
    assert "Red has handed in copies of Week 4 that went different" in run("import", finished)
    assert weeks() == {"Red": [2]}
    shown = run(lines=[*WEEK_4_MENU, "Hand-ins", "1", "y"])
    assert "2 answered, 1 known" in shown
    assert "3 answered, 3 known" in shown
    assert weeks() == {"Red": [3]}


def test_removing_touches_nothing_else(week, collect, run, weeks, app):
    week_4, week_5, other_class = week(), week("Week 5"), week("Other", class_name="7A")
    for assignment in (week_4, week_5, other_class):
        collect("a", "Red", assignment, RIGHT)
        collect("a", "Blue", assignment, RIGHT[:1])
    run(lines=[*WEEK_4_MENU, "Hand-ins", "Blue", "", "Red", "y"])  # Enter alone removes nothing.
    assert weeks() == {"Blue": [1, 1], "Red": [None, 3]}
    run(lines=[*CLASS_MENU, "Blue", "Remove", "y"])
    assert weeks() == {"Red": [None, 3]}
    run(lines=[*WEEK_4_MENU, *REMOVE])
    assert weeks() == {"Red": [3]}
    run(lines=[*TEACHING, "Week 5", *REMOVE])
    assert weeks("7A") == {"Blue": [1], "Red": [3]}
    assert {pupil.class_key for pupil in ClassStore(app().store).pupils(None)} == {"7a"}


def test_a_pupil_on_her_computer_keeps_an_assignment_that_she_removes(week, collect, run):
    collect("teacher", "Red", week(), RIGHT[:1])
    run(lines=[*WEEK_4_MENU, *REMOVE])
    assert "Red: Week 4" in run("resume", "--player", "Red")


def test_her_backup_holds_all_of_it(week, collect, app, run, weeks, move_to):
    week_4, week_5 = week(), week("Week 5")
    collect("a", "Red", week_4, ["chucho"])
    collect("b", "Rde", week_5, RIGHT)
    collect("c", "Blu", week_4, RIGHT)
    collect("d", "Nobody", week_4, RIGHT).unlink()
    run("export", "backup.hangwords")
    run(lines=[*ACCEPT, "chucho"])
    run(lines=[*CLASS_MENU, "Rde", "2", "Red", "y", "Blu", "1", "Blue", "Nobody", "3", "y"])
    expected = {"Blue": [3, None], "Red": [1, 3]}
    assert weeks() == expected
    assert "your 2 assignments" in run("export", "backup.hangwords")
    assert "Nobody" in Path("backup-older-1.hangwords").read_text()
    run("export", "guest.hangwords", "--player", "Guest")
    assert "Blu" not in Path("guest.hangwords").read_text()

    for files in (["backup.hangwords"], ["in", "backup.hangwords"], ["backup.hangwords", "in"]):
        move_to()
        run("import", *files)
        assert weeks() == expected
    run(lines=[*CLASS_MENU, "Blue", "1", "Navy"])
    run(lines=[*ACCEPT, "chucho"])
    run("import", "backup.hangwords")
    assert weeks() == {"Navy": [3, None], "Red": [0, 3]}  # An older backup undoes neither.


@pytest.mark.parametrize(
    "spoil",
    [
        lambda classwork: classwork["pupils"].pop(),
        lambda classwork: classwork["hand_ins"][0]["answers"].pop(),
    ],
    ids=["work without a pupil", "other words"],
)
def test_a_backup_that_contradicts_itself_is_refused(week, collect, app, run, move_to, spoil):
    week_4 = week()
    collect("a", "Red", week_4, RIGHT)
    collect("a", "Blue", week_4, RIGHT)
    run("export", "backup.hangwords")
    file = json.loads(Path("backup.hangwords").read_text())
    spoil(file["classwork"])
    move_to()
    assert "damaged" in gather(app, write("odd.hangwords", json.dumps(file))).problems[0]
    assert ClassStore(app().store).taught() == []


def test_a_damaged_row_costs_only_its_own_hand_in(week, collect, app, notices):
    week_4 = week()
    red = collect("a", "Red", week_4, RIGHT)
    collect("b", "Blue", week_4, RIGHT)
    store = app().store
    store.database.write(lambda db: db.execute("UPDATE hand_ins SET hand_in = 7 WHERE number = 1"))
    assert [each.pupil.name for each in markbook_of(week_4, ClassStore(store)).handed_in] == [
        "Blue"
    ]
    assert "damaged" in notices.take()[-1]
    gather(app, red)
    assert len(markbook_of(week_4, ClassStore(store)).handed_in) == 2


def test_the_grid_of_32_pupils_keeps_its_headings_in_view(app, collect, terminal, run):
    words = list(app().library.pool(["spanish"]).texts.values())[:30]  # More than a panel holds.
    week_4 = assignment_of(app(), app().library.pool([write("words.txt", "\n".join(words))]))
    names = [f"Pupil {number:02}" for number in range(32)]
    for name in names:
        collect("lab", name, week_4, ["/skip"])
    printed = run("report", "--assignment", "Week 4", "--by", "grid")
    assert all(name in printed for name in names)
    assert max(map(len, printed.splitlines())) <= 80

    game = terminal().expect("Welcome").press("6", "8", ENTER, "3").expect("Columns 1 to 6 of 32")
    first_word = game.find(r"Pupil 05\s+│\n│\s+(\w+)")
    game.press(*">" * 9).expect("Columns 31 to 32 of 32", "Pupil 31", first_word)
    game.press("\x1b[6~", "<").expect("Columns 25 to 30 of 32", "Word", "Pupil 24")
    assert first_word not in game.text


@given(st.lists(st.sampled_from(["Red", "red", "Red (2)", "Red (2) (2)", "Blue"])))
def test_names_that_are_told_apart_differ_and_the_first_of_each_is_kept(names):
    result = told_apart(names)
    assert len({name.casefold() for name in result}) == len(names)
    for place, name in enumerate(names):
        is_first = name.casefold() not in [each.casefold() for each in names[:place]]
        assert (result[place] == name) == is_first
