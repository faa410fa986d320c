"""A class takes a lesson, and the teacher gathers the results."""

import json
import random
from pathlib import Path

from hangwords.classroom.exporting import export_games
from hangwords.classroom.importing import Imported
from tests.learning.lessons import gather, sit
from tests.support import miss, win, words_of, write
from tests.terminal import ENTER


def test_25_pupils_are_gathered_and_the_hard_word_is_found(app, run, lesson, home, monkeypatch):
    luck = random.Random(1)
    for number in range(25):
        monkeypatch.setenv("HANGWORDS_HOME", str(home / str(number)))
        session = lesson(player=f"Pupil {number}")
        sit(session, lambda word: luck.random() < (0.3 if word == "Eichhörnchen" else 0.9))
        assert len(words_of(session)) == 5
        export_games(app().store, Path(f"inbox/{number}.json"), None)
    monkeypatch.setenv("HANGWORDS_HOME", str(home))
    assert "Added 25 games" in run("import", "inbox")
    assert gather(app, "inbox") == Imported(known=25)
    words = json.loads(run("report", "--format", "json"))
    assert (words[0]["word"], words[0]["asked"]) == ("Eichhörnchen", 25)
    assert len(json.loads(run("report", "--by", "player", "--format", "json"))) == 25
    sheet = run("report", "--format", "csv")
    assert ",=bird" not in sheet
    next_week = app().library.pool([write("next.csv", sheet)])
    assert (len(next_week.texts), next_week.word("hund").hint) == (5, "dog")


def test_a_lost_word_does_not_end_the_lesson_and_comes_back_once(lesson):
    session = lesson()
    lost = session.match.puzzle.text
    sit(miss(session, 7))
    asked = [each.puzzle.text for each in session.match.rounds]
    assert (len(asked), asked[-1], session.record.points) == (6, lost, 4)


def test_the_order_varies_unless_seeded(app, lesson):
    assert len({tuple(words_of(lesson())) for _ in range(8)}) > 4
    seeded = (app(words=["week.csv"]).launcher.seeded("lesson", "a") for _ in range(3))
    assert len({tuple(words_of(session)) for session in seeded}) == 1


def test_one_learner_over_weeks_meets_the_weak_word_most(app, lesson, clock, home):
    write(home / "config.yaml", "lesson: {size: 2}")
    met = []
    for day in range(28):
        if day < 4 or app().launcher.due_words().from_their_lists():
            session = sit(lesson(), lambda word, day=day: word != "Maus" or day > 10)
            met.append(words_of(session))
        clock.advance(days=1)
    everything = [word for sitting in met for word in sitting]
    assert len(set(everything)) == 5
    assert max(everything, key=everything.count) == "Maus"
    assert len(met) < 22  # Known words rest for longer and longer.
    assert app().launcher.due_words().from_their_lists() == []


def test_practice_shares_the_memory_and_keeps_to_one_list(app, lesson):
    sit(lesson(), lambda word: word != "Maus")
    win(miss(app(words=[write("ru.txt", "gato")], language="es").launcher.new_game("classic"), 6))
    assert words_of(app(words=["week.csv"], language="de").launcher.practice("levels")) == ["Maus"]
    assert len(words_of(app().launcher.practice("levels"))) == 1


def test_a_pupil_takes_a_lesson_and_the_teacher_sees_it(terminal):
    game = terminal("play", "lesson", "--words", write("one.csv", "word,clue\nHund,dog"))
    game.expect("Clue: dog", "1 new").press("x", ENTER, "y", ENTER, "Hund", ENTER).expect("again")
    menu = terminal().expect("Lessons and Class (1 due)").press("6").expect("Practice")
    menu.press(*"8r1").expect("Hund", "██████████")


GERMAN = {"die Tür": "door", "der Löffel": "spoon", "das Haus": "house", "gehen": "to go"}
# For each habit: what the pupil types at a word, and the grades that a teacher would give.
HABITS = {
    "Careful": (lambda word: [word], "known known known known"),
    "No accents": (
        lambda word: [word.replace("ü", "u").replace("ö", "oe")],
        "nearly known known known",
    ),
    "No articles": (lambda word: [word.split()[-1]], "nearly nearly nearly known"),
    "Wrong articles": (
        lambda word: [word.replace("die", "der").replace("das", "der"), word],
        "missed known missed known",
    ),
    "Typos": (lambda word: [word.replace("ff", "f") + "e", word], "missed missed missed missed"),
    "Letters": (lambda word: list(word.replace(" ", "")), "nearly nearly nearly nearly"),
    "Guesser": (lambda word: list("xeirstndlhaufog"), "missed missed missed missed"),
    "Skipper": (lambda word: ["/skip", word], "missed missed missed missed"),
    "Stopper": (lambda word: [word] if word == "die Tür" else [], "known - - -"),
}


def test_a_class_with_known_habits_gets_the_grades_that_a_teacher_would_give(app, run, move_to):
    words = write("week.csv", "Deutsch,English\n" + "\n".join(map(",".join, GERMAN.items())))
    config = Path(write("class.yaml", "lesson: {order: list}"))
    for name, (habit, _) in HABITS.items():
        move_to(name)
        session = app(words=[words], player=name, config=config).launcher.new_game("lesson")
        for _ in GERMAN:
            played = session.match.round
            for typed in habit(played.puzzle.text):
                if not played.is_over:
                    session.play(typed)
        export_games(app().store, Path(f"inbox/{name}.hangwords"), None)
    move_to("teacher")
    gather(app, "inbox")
    grid = json.loads(run("report", "--by", "grid", "--format", "json"))
    players = {line["word"]: line["players"] for line in grid}
    for name, (_, grades) in HABITS.items():
        given = " ".join(players[word][name]["first_try"] or "-" for word in GERMAN)
        assert (name, given) == (name, grades)
