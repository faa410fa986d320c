"""Hand-ins as the report on all games sees them: each is one more lesson of its pupil."""

from collections import Counter, defaultdict
from typing import NamedTuple

from hangwords.classroom.markbook import Marks, is_a_wrong_answer, markbook_of
from hangwords.classroom.pupil_work import class_of
from hangwords.storage.class_store import ClassStore
from hangwords.storage.record import Askings, Sitting, holds_all_games
from hangwords.storage.store import Store


class AsGames(NamedTuple):
    sittings: list[Sitting]  # Their ids are negative, so that no stored game has them.
    askings: list[Askings]
    replaced: set[str]  # The uids of the lessons that they hold, some of which may be stored too.


def as_games(store: Store, player: str | None) -> AsGames:
    """No player means everyone."""
    by_pupil = _marks_by_pupil(store)
    names = _names_of(list(by_pupil), store.players() if by_pupil else [])
    sittings: list[Sitting] = []
    games_alike = defaultdict(list)
    replaced: set[str] = set()
    for name, all_marks in zip(names, by_pupil.values(), strict=True):
        if player and name.casefold() != player.casefold():
            continue
        for marks in all_marks:
            game_id = -1 - len(sittings)
            last = marks.hand_ins[-1]
            sittings.append(Sitting(game_id, "", name, last.last_played, last.played_at, True))
            replaced.update(uid for hand_in in marks.hand_ins for uid in hand_in.moves)
            for answer in marks.answers.values():
                wrong = answer.typed if is_a_wrong_answer(answer) else ""
                games_alike[answer.asked, answer.grade, wrong, answer.way].append(game_id)

    askings = [
        Askings(asked, False, grade, wrong, way, game_ids)
        for (asked, grade, wrong, way), game_ids in games_alike.items()
    ]
    return AsGames(sittings, askings, replaced)


def _marks_by_pupil(store: Store) -> dict[tuple[str, str], list[Marks]]:
    """By name and class. Work is left out if the stored games have all of it."""
    classes = ClassStore(store)
    taught = classes.taught()
    stored_moves = store.moves_of_lessons() if taught else {}
    class_names = {assignment.class_key: class_of(assignment) for assignment in taught}
    by_pupil = defaultdict(list)
    for assignment in reversed(taught):
        for marks in markbook_of(assignment, classes).handed_in:
            if not all(holds_all_games(stored_moves, each.moves) for each in marks.hand_ins):
                by_pupil[marks.pupil.name, class_names[assignment.class_key]].append(marks)
    return by_pupil


def _names_of(pupils: list[tuple[str, str]], players: list[str]) -> list[str]:
    """A pupil's name has their class after it if another class has that name, or a player here."""
    counts = Counter(name.casefold() for name in [*players, *(name for name, _ in pupils)])
    return [
        name if counts[name.casefold()] == 1 else f"{name} ({class_name})"
        for name, class_name in pupils
    ]
