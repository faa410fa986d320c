"""Make the large word files and the long histories on which speed is measured."""

import json
import random
import string
from dataclasses import replace
from pathlib import Path

from benchmarks.setting import services_in
from hangwords.classroom.assigning import new_assignment
from hangwords.cli.options import Options
from hangwords.config.settings import Settings
from hangwords.learning.assigned_words import entries_of
from hangwords.play.session import Session
from hangwords.storage.class_store import ClassStore
from hangwords.storage.classwork import Assignment, Classwork, FirstAnswer, HandIn, PupilRecord
from hangwords.storage.record import COLUMNS
from hangwords.words.puzzle import Grade

_SHORTEST_WORD = 4  # Letters.
_LONGEST_WORD = 13
_WORDS_IN_AN_ASSIGNMENT = 30
_CLASSES = 4


def write_text_list(folder: Path, size: int) -> Path:
    """Write a file with one word on each line."""
    path = folder / f"{size}.txt"
    path.write_text("\n".join(_random_words(size)))
    return path


def write_csv_list(folder: Path, size: int) -> Path:
    """Write a table of words and clues, with a header."""
    rows = ["word,clue"]
    for word in _random_words(size):
        rows.append(f"{word},{_clue_for(word)}")
    path = folder / f"{size}.csv"
    path.write_text("\n".join(rows))
    return path


def write_json_list(folder: Path, size: int) -> Path:
    """Write a list of objects, each with a word and a clue."""
    entries = [{"word": word, "clue": _clue_for(word)} for word in _random_words(size)]
    path = folder / f"{size}.json"
    path.write_text(json.dumps(entries, indent=1))
    return path


def _random_words(count: int) -> list[str]:
    """Make up words that are all different. The same count always gives the same words."""
    generator = random.Random(count)
    words: list[str] = []
    seen = set()
    while len(words) < count:
        length = generator.randint(_SHORTEST_WORD, _LONGEST_WORD)
        word = "".join(generator.choices(string.ascii_lowercase, k=length))
        if word not in seen:
            seen.add(word)
            words.append(word)
    return words


def _clue_for(word: str) -> str:
    """A sentence that is different for every word, and does not hold the word itself."""
    backwards = "".join(reversed(word))
    return f"Something that {backwards} would know of"


def store_lessons(home: Path, pupils: int, lessons_each: int) -> None:
    """Play one lesson, and store copies of it as if every pupil had taken it many times."""
    services = services_in(home, Options(category="animals"))
    session = services.launcher.new_game("lesson")
    _win(session)
    encounters = session.match.encounters
    copies = []
    for number in range(pupils * lessons_each):
        record = replace(session.record, uid=str(number), player=f"Pupil {number % pupils}")
        copies.append((record, encounters))
    # The report does not read review dates, so none are worked out.
    added = services.store.add(copies, Classwork(), reschedule=lambda *_: None)
    assert added == (len(copies), [])
    services.store.database.close()


def store_assignments(home: Path, count: int, pupils: int) -> str:
    """Store assignments of 30 random words each for four classes. Returns the last one's title.

    Each has a hand-in from every pupil, with random marks and wrong answers.
    """
    services = services_in(home, Options())
    classes = ClassStore(services.store)
    luck = random.Random(count)
    all_words = _random_words(count * _WORDS_IN_AN_ASSIGNMENT)
    path = home / "week.csv"
    for number in range(count):
        words = all_words[number::count]
        path.write_text("\n".join(["word,clue", *(f"{word},{_clue_for(word)}" for word in words)]))
        pool = services.library.pool([str(path)])
        names = (f"Week {number}", f"Class {number % _CLASSES}")
        assignment = new_assignment(pool, Settings(), *names, services.clock(), classes)
        classes.add(_with_random_hand_ins(assignment, pupils, luck))
    services.store.database.close()
    return assignment.title


def _with_random_hand_ins(assignment: Assignment, pupils: int, luck: random.Random) -> Classwork:
    records, hand_ins = [], []
    words = list(entries_of(assignment))
    for name in (f"Pupil {number}" for number in range(pupils)):
        answers = []
        for asked in words:
            grade = luck.choice(list(Grade))
            slip = "" if grade is Grade.KNOWN else luck.choice(string.ascii_lowercase)
            answers.append(FirstAnswer(asked, grade, asked.word + slip))
        moves = {f"{assignment.id} {name}": tuple(answer.typed for answer in answers)}
        records.append(PupilRecord(assignment.class_key, name, name, name, name))
        hand_ins.append(
            HandIn(assignment.id, name, assignment.date_set, False, False, moves, tuple(answers))
        )
    return Classwork(taught=(assignment,), pupils=tuple(records), hand_ins=tuple(hand_ins))


def store_games(home: Path, count: int) -> None:
    """Play one game, and copy its row in the database until there are `count` games."""
    services = services_in(home, Options())
    _win(services.launcher.new_game("levels"))
    columns = ", ".join(name for name in COLUMNS if name != "uid")
    # Each copy has its number as its uid, and was played that many seconds before the real game.
    values = columns.replace("played_at", "played_at - number")
    copy_the_game = f"""
        WITH RECURSIVE copies(number) AS (
            SELECT 2 UNION SELECT number + 1 FROM copies WHERE number < {count}
        )
        INSERT INTO games (uid, {columns}) SELECT number, {values} FROM games, copies
    """
    services.store.database.write(lambda db: db.execute(copy_the_game))
    assert services.store.count_finished(services.preferences.player, None) == count
    services.store.database.close()


def _win(session: Session) -> None:
    while not session.match.is_over:
        current_secret = session.match.secrets[-1]
        session.play(current_secret.text)
