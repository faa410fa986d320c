"""Count a player's answers at one word, with the first try apart from the retakes."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date

from hangwords.language.characters import one_line
from hangwords.storage.record import Askings, Sitting
from hangwords.words.puzzle import Grade, Way


@dataclass
class Tally:
    asked: int = 0
    known: int = 0
    typed: Counter[str] = field(default_factory=Counter)  # The wrong answers.
    ways: Counter[Way] = field(default_factory=Counter)  # Of the words to spell.

    @property
    def missed(self) -> int:
        """A word that was nearly known counts too."""
        return self.asked - self.known

    @property
    def wrong_answers(self) -> list[tuple[str, int]]:
        return commonest(self.typed)

    def count(self, askings: Askings, times: int) -> None:
        self.asked += times
        if askings.grade is Grade.KNOWN:
            self.known += times
        for typed in askings.wrong_answers.splitlines():
            self.typed[typed] += times
        if askings.way:
            self.ways[askings.way] += times

    def add(self, other: "Tally") -> None:
        self.asked += other.asked
        self.known += other.known
        self.typed.update(other.typed)
        self.ways.update(other.ways)


@dataclass
class Answers:
    """Answers that belong together, such as all the players' at one word."""

    first_tries: Tally = field(default_factory=Tally)
    retakes: Tally = field(default_factory=Tally)  # The player had answered the word before.

    @property
    def all(self) -> Tally:
        both = Tally()
        both.add(self.first_tries)
        both.add(self.retakes)
        return both


@dataclass
class Result(Answers):
    """How one player did at one word. It has no answers if their lessons never reached it."""

    first_grade: Grade | None = None
    retake_grade: Grade | None = None  # That of the latest retake.
    lessons: int = 0  # How many lessons held the word, asked or not.
    last_game_id: int = 0
    last_place: int = 0  # That game's place among all games, from the oldest.


class Timeline:
    """The games in the order in which they were played. A game's place is its index in that."""

    def __init__(self, sittings: Sequence[Sitting], since: date | None) -> None:
        self.sittings = sittings
        self._place_of = {sitting.id: place for place, sitting in enumerate(sittings)}
        self._first_day = str(since or "")

    def result_of(self, all_askings: Sequence[Askings]) -> Result | None:
        """Sum up a player's askings of one word. None if they say nothing of the days in question.

        The first try may lie before those days. Lessons that were dealt before the player had met
        the word come first, even if they were finished later than the others.
        """
        places = [self._places_of(askings) for askings in all_askings]
        candidates = [
            (askings.was_met, min(own))
            for askings, own in zip(all_askings, places, strict=True)
            if askings.grade and own
        ]
        _, first_place = min(candidates, default=(False, None))

        result = Result()
        last_retake = -1
        for askings, own in zip(all_askings, places, strict=True):
            counted = [p for p in own if self.sittings[p].date_played >= self._first_day]
            result.lessons += len([place for place in counted if self.sittings[place].is_lesson])
            result.last_place = max([result.last_place, *counted])
            if askings.grade and first_place in counted:
                counted.remove(first_place)
                result.first_tries.count(askings, times=1)
                result.first_grade = askings.grade
            if askings.grade and counted:
                result.retakes.count(askings, times=len(counted))
                if max(counted) > last_retake:
                    last_retake = max(counted)
                    result.retake_grade = askings.grade
        if not (result.lessons or result.all.asked):
            return None
        result.last_game_id = self.sittings[result.last_place].id
        return result

    def _places_of(self, askings: Askings) -> list[int]:
        return [self._place_of[each] for each in askings.game_ids if each in self._place_of]


def commonest(typed: Counter[str]) -> list[tuple[str, int]]:
    """What was typed and how often, commonest first. Capitals make no difference."""
    counts: Counter[str] = Counter()
    usual_spellings: dict[str, str] = {}
    for text, times in typed.most_common():
        counts[usual_spellings.setdefault(one_line(text).lower(), text)] += times
    return counts.most_common()


def with_times(typed: str, times: int) -> str:
    """A wrong answer as a report shows it, such as `pero (5)`."""
    return f"{typed} ({times})" if times > 1 else typed


def together(several: Iterable[Answers]) -> Answers:
    joined = Answers()
    for answers in several:
        joined.first_tries.add(answers.first_tries)
        joined.retakes.add(answers.retakes)
    return joined
