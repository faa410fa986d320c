"""The reports as rows for a spreadsheet. Scripts rely on the columns, so new ones go at the end."""

from collections.abc import Sequence
from pathlib import Path

from hangwords.core.errors import HangwordsError
from hangwords.core.wording import tr
from hangwords.formats.spreadsheet import as_csv
from hangwords.games.puzzle import Puzzle
from hangwords.play.session import replayable
from hangwords.storage.record import Asking
from hangwords.storage.store import Store
from hangwords.study.exporting import cannot_save
from hangwords.study.report import Pupil, Topic, WordLine, known, missed, wrong_answers
from hangwords.words.clean_list import escaped
from hangwords.words.columns import MISSED_WORDS, NEXT_ALTERNATIVE, REPORT

Sheet = list[Sequence[object]]


def words_sheet(lines: Sequence[WordLine]) -> Sheet:
    sheet: Sheet = [REPORT]
    for topic, answers in lines:
        totals = [len(answers.all), missed(answers.all)]
        first_tries = [len(answers.first_tries), missed(answers.first_tries)]
        wrong = NEXT_ALTERNATIVE.join(typed for typed, _ in wrong_answers(answers.all))
        sheet.append(
            [*topic.as_asked, *totals, topic.language, topic.direction, *first_tries, wrong]
        )
    return sheet


def players_sheet(pupils: Sequence[Pupil]) -> Sheet:
    sheet: Sheet = [
        ["player", "asked", "known", "total", "last_played", "first_asked", "first_known"]
    ]
    for pupil in pupils:
        answers = pupil.answers
        totals = [len(answers.all), known(answers.all), pupil.total]
        first_tries = [len(answers.first_tries), known(answers.first_tries)]
        sheet.append([pupil.name, *totals, pupil.last_played, *first_tries])
    return sheet


def grid_sheet(lines: Sequence[WordLine], pupils: Sequence[Pupil]) -> Sheet:
    """A cell has the first try and the latest retake, as in `missed, retake known`."""
    sheet: Sheet = [["word", "clue", "direction", *(pupil.name for pupil in pupils)]]
    for topic, _answers in lines:
        cells = []
        for pupil in pupils:
            first_try, retake = pupil.grades_at(topic)
            parts = [first_try.value] if first_try else []
            if retake:
                parts.append(f"retake {retake.value}")
            cells.append(", ".join(parts))
        sheet.append([*topic.as_asked, topic.direction, *cells])
    return sheet


def missed_words_sheet(lines: Sequence[WordLine], store: Store) -> Sheet:
    """A list to play next, with each word once and the way round that its own list has it."""
    by_entry: dict[Topic, list[Asking]] = {}
    for topic, answers in lines:
        by_entry.setdefault(topic._replace(is_reverse=False), []).extend(answers.all)
    sheet: Sheet = [MISSED_WORDS]
    for topic, askings in by_entry.items():
        entry = _entry_of(topic, max(askings, key=lambda asking: asking.date_played), store)
        alternatives = NEXT_ALTERNATIVE.join(entry.alternatives)
        texts = [topic.word, topic.clue, entry.category or "", entry.note or "", alternatives]
        word, clue, *details = [escaped(text) for text in texts]
        sheet.append([word, clue, len(askings), missed(askings), topic.language, *details])
    return sheet


def _entry_of(topic: Topic, asking: Asking, store: Store) -> Puzzle:
    """The word with its note and alternatives, which only the game that asked it has kept."""
    for _record, match in replayable(store.with_uid(asking.game_uid), store.tell_of_damage):
        for encounter in match.encounters:
            if (encounter.puzzle.text, encounter.puzzle.hint or "") == (topic.word, topic.clue):
                return encounter.puzzle
    return Puzzle(topic.word, chances=None)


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
