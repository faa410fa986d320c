"""The reports as rows for a spreadsheet. Scripts rely on the columns, so new ones go at the end."""

from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path

from hangwords.classroom.exporting import cannot_save
from hangwords.classroom.report import Pupil, WordLine, by_word
from hangwords.classroom.results import Result, together, with_times
from hangwords.errors import HangwordsError
from hangwords.formats.spreadsheet import as_csv
from hangwords.language.translation import tr
from hangwords.learning.assigned_words import entries_of
from hangwords.play.session import replayable
from hangwords.storage.class_store import ClassStore
from hangwords.storage.record import AskedWord
from hangwords.storage.store import Store
from hangwords.words.clean_list import escaped
from hangwords.words.our_tables import MISSED_WORDS, NEXT_ALTERNATIVE, REPORT
from hangwords.words.puzzle import Puzzle

Sheet = list[Sequence[object]]

PLAYERS = ["player", "asked", "known", "total", "last_played", "first_asked", "first_known"]
GRID = ["word", "clue", "direction"]  # A column for each player follows.


def words_sheet(lines: Sequence[WordLine]) -> Sheet:
    sheet: Sheet = [REPORT]
    for asked, answers in lines:
        totals = [answers.all.asked, answers.all.missed]
        first_tries = [answers.first_tries.asked, answers.first_tries.missed]
        wrong = wrong_answers_cell(answers.all.wrong_answers)
        direction = asked.direction.value
        sheet.append([*asked.as_asked, *totals, asked.language, direction, *first_tries, wrong])
    return sheet


def wrong_answers_cell(wrong_answers: Sequence[tuple[str, int]]) -> str:
    return NEXT_ALTERNATIVE.join(with_times(*each) for each in wrong_answers)


def players_sheet(pupils: Sequence[Pupil]) -> Sheet:
    sheet: Sheet = [PLAYERS]
    for pupil in pupils:
        answers = pupil.answers
        totals = [answers.all.asked, answers.all.known, pupil.total]
        first_tries = [answers.first_tries.asked, answers.first_tries.known]
        sheet.append([pupil.name, *totals, pupil.last_played, *first_tries])
    return sheet


def grid_sheet(lines: Sequence[WordLine], pupils: Sequence[Pupil]) -> Sheet:
    """A cell has the first try and the latest retake, as in `missed, retake known`."""
    sheet: Sheet = [[*GRID, *(pupil.name for pupil in pupils)]]
    for asked, _answers in lines:
        cells = []
        for pupil in pupils:
            first_try, retake = pupil.grades_at(asked)
            parts = [first_try.value] if first_try else []
            if retake:
                parts.append(f"retake {retake.value}")
            cells.append(", ".join(parts))
        sheet.append([*asked.as_asked, asked.direction.value, *cells])
    return sheet


def missed_words_sheet(pupils: Sequence[Pupil], store: Store) -> Sheet:
    """A list to play next, with each word once and the way round that its own list has it."""
    results_by_entry: dict[AskedWord, list[Result]] = {}
    for asked, _answers in by_word(pupils, only_missed=True):
        results = [pupil.results[asked] for pupil in pupils if asked in pupil.results]
        results_by_entry.setdefault(asked.as_listed, []).extend(results)
    assigned = cache(partial(_assigned_entries, store))  # A hand-in is kept without its games.
    sheet: Sheet = [MISSED_WORDS]
    for asked, results in results_by_entry.items():
        latest = max(results, key=lambda result: result.last_place)
        entry = _entry_of(asked, latest.last_game_id, store) or assigned().get(asked)
        tally = together(results).all
        entry = entry or Puzzle(asked.word, chances=None)
        sheet.append(missed_word_row(asked, entry, tally.asked, tally.missed))
    return sheet


def _assigned_entries(store: Store) -> dict[AskedWord, Puzzle]:
    entries = {}
    for assignment in reversed(ClassStore(store).taught()):
        for asked, entry in entries_of(assignment).items():
            entries[asked.as_listed] = entry
    return entries


def missed_word_row(asked: AskedWord, entry: Puzzle, answered: int, missed: int) -> list[object]:
    alternatives = NEXT_ALTERNATIVE.join(entry.alternatives)
    texts = [asked.word, asked.clue, entry.category or "", entry.note or "", alternatives]
    word, clue, *details = [escaped(text) for text in texts]
    return [word, clue, answered, missed, asked.language, *details, entry.clue_language or ""]


def _entry_of(asked: AskedWord, game_id: int, store: Store) -> Puzzle | None:
    """The word with its note and alternatives, which only the game that asked it has kept."""
    listed = Puzzle(asked.word, chances=None, language=asked.language or None)
    with_that_word = []
    for _record, match in replayable(store.with_id(game_id), store.tell_of_damage):
        for encounter in match.encounters:
            entry = encounter.puzzle
            if (entry.language, entry.subject.word) == (listed.language, listed.subject.word):
                with_that_word.append(entry)
    for entry in with_that_word:
        if (entry.hint or "") == asked.clue:
            return entry
    return with_that_word[0] if with_that_word else None  # The clue has been corrected since.


def save_sheet(sheet: Sheet, path: Path) -> None:
    """Write a new CSV file. Raises HangwordsError if it cannot, or if the file exists already."""
    try:
        with path.open("xb") as file:
            file.writelines(as_csv(sheet))
    except FileExistsError as error:
        raise HangwordsError(
            tr("{path} already exists, so it was not replaced. Choose another name.", path=path)
        ) from error
    except OSError as error:
        raise cannot_save(path, error) from error
