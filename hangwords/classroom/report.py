"""Which words were missed, and how each player did. Only a word's first asking in a game counts."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from hangwords.classroom.as_games import as_games
from hangwords.classroom.narrowing import only_among
from hangwords.classroom.results import Answers, Result, Timeline, together
from hangwords.play.session import replayable
from hangwords.storage.record import AskedWord, Askings, Sitting
from hangwords.storage.store import Store
from hangwords.words.pool import WordPool
from hangwords.words.puzzle import Grade


@dataclass
class Pupil:
    name: str
    last_played: str  # In ISO 8601.
    results: dict[AskedWord, Result]

    @property
    def answers(self) -> Answers:
        return together(self.results.values())

    @property
    def total(self) -> int:
        """The words that the pupil's lessons held, asked or not."""
        return sum(result.lessons for result in self.results.values())

    def grades_at(self, asked: AskedWord) -> tuple[Grade | None, Grade | None]:
        """The grades of the first try and of the latest retake, where there were such."""
        result = self.results.get(asked, Result())
        return result.first_grade, result.retake_grade


class WordLine(NamedTuple):
    asked: AskedWord
    answers: Answers  # Those of all the players.


def pupils_in(
    store: Store,
    player: str | None = None,
    since: date | None = None,
    among: WordPool | None = None,
    prefer_lessons: bool = False,
) -> list[Pupil]:
    """Everyone's results, in the order of their names. Each argument narrows them down.

    With `prefer_lessons`, other games count only for a player who has had no lesson. Then winning
    at hangman cannot make up for a lesson.
    """
    _tally_older_games(store)
    handed_in = as_games(store, player)
    all_askings = store.askings() + handed_in.askings
    if among is not None:
        all_askings = only_among(all_askings, among, store)
    stored = [each for each in store.sittings(player) if each.uid not in handed_in.replaced]
    sittings = sorted(stored + handed_in.sittings, key=lambda each: each.played_at)
    by_name = _by_player(all_askings, sittings)

    all_games = Timeline(sittings, since)
    lessons = Timeline([sitting for sitting in sittings if sitting.is_lesson], since)
    pupils = []
    for name in sorted(by_name, key=str.casefold):
        in_lessons = _pupil(name, by_name[name], lessons) if prefer_lessons else None
        if pupil := in_lessons or _pupil(name, by_name[name], all_games):
            pupils.append(pupil)
    return pupils


def _by_player(
    all_askings: list[Askings], sittings: list[Sitting]
) -> dict[str, dict[AskedWord, list[Askings]]]:
    """For each player of these games and each word, the askings in the player's own games."""
    names: dict[str, str] = {}
    player_of_game = {}
    for sitting in sittings:
        # Émile and émile, from two machines, are one player.
        player_of_game[sitting.id] = names.setdefault(sitting.player.casefold(), sitting.player)

    by_name: dict[str, dict[AskedWord, list[Askings]]] = {name: {} for name in names.values()}
    for askings in all_askings:
        games_of_player = defaultdict(list)
        for game_id in askings.game_ids:
            if game_id in player_of_game:
                games_of_player[player_of_game[game_id]].append(game_id)
        for name, game_ids in games_of_player.items():
            own = askings._replace(game_ids=game_ids)
            by_name[name].setdefault(askings.asked, []).append(own)
    return by_name


def _pupil(name: str, words: dict[AskedWord, list[Askings]], timeline: Timeline) -> Pupil | None:
    """One player's results in the games of the timeline, or None if there are none."""
    results = {}
    for asked, all_askings in words.items():
        if result := timeline.result_of(all_askings):
            results[asked] = result
    if not results:
        return None
    last_place = max(result.last_place for result in results.values())
    return Pupil(name, timeline.sittings[last_place].date_played, results)


def by_word(pupils: Sequence[Pupil], only_missed: bool = False) -> list[WordLine]:
    """One line for each word that was asked, the most missed first."""
    results_by_word: dict[AskedWord, list[Result]] = {}
    for pupil in pupils:
        for asked, result in pupil.results.items():
            results_by_word.setdefault(asked, []).append(result)
    lines = [WordLine(asked, together(results)) for asked, results in results_by_word.items()]
    lines.sort(key=lambda line: (-line.answers.all.missed, line.answers.all.asked, line.asked))
    if only_missed:
        return [line for line in lines if line.answers.all.missed]
    return [line for line in lines if line.answers.all.asked]


def _tally_older_games(store: Store) -> None:
    """Replay the games that an older version stored without totals, and count their words."""
    records = store.untallied()
    if records:
        store.tally(
            [
                (record, match.encounters)
                for record, match in replayable(records, store.tell_of_damage)
            ]
        )
