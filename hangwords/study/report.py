"""Which words were missed, and how each player did. Only a word's first asking in a game counts."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from hangwords.core.characters import one_line
from hangwords.games.puzzle import Grade
from hangwords.play.session import replayable
from hangwords.storage.record import Asking
from hangwords.storage.store import Store
from hangwords.words.pool import WordPool


class Topic(NamedTuple):
    """What one line of a report is about: one meaning of a word, asked in one direction."""

    word: str  # These two are as the list has them.
    clue: str
    language: str
    is_reverse: bool

    @property
    def as_asked(self) -> tuple[str, str]:
        """What had to be typed, and what was shown."""
        return (self.clue, self.word) if self.is_reverse else (self.word, self.clue)

    @property
    def direction(self) -> str:
        return "reverse" if self.is_reverse else "forward"


@dataclass
class Answers:
    """Answers that belong together, such as a player's at one word. The oldest come first."""

    first_tries: list[Asking] = field(default_factory=list)
    retakes: list[Asking] = field(default_factory=list)  # The player had met the word before.

    @property
    def all(self) -> list[Asking]:
        return self.first_tries + self.retakes


@dataclass
class Pupil:
    name: str
    last_played: str = ""  # In ISO 8601.
    total: int = 0  # The words that their lessons held, asked or not.
    words: dict[Topic, Answers] = field(default_factory=dict)  # An unasked word has no answers.

    @property
    def answers(self) -> Answers:
        return together(self.words.values())

    @property
    def not_reached(self) -> int:
        return len([answers for answers in self.words.values() if not answers.all])

    def grades_at(self, topic: Topic) -> tuple[Grade | None, Grade | None]:
        """The grades of the first try and of the latest retake, where there were such."""
        answers = self.words.get(topic, Answers())
        first_try = answers.first_tries[0].grade if answers.first_tries else None
        return first_try, answers.retakes[-1].grade if answers.retakes else None


class WordLine(NamedTuple):
    topic: Topic
    answers: Answers  # Those of all the players.


def pupils_in(
    store: Store,
    player: str | None = None,
    since: date | None = None,
    among: WordPool | None = None,
) -> list[Pupil]:
    """Everyone's answers, in the order of their names. Each argument narrows them down."""
    _tally_older_games(store)
    wanted_words = None if among is None else {text.lower() for text in among.texts.values()}
    first_day = str(since or "")
    pupils: dict[str, Pupil] = {}
    met: set[tuple[str, Topic]] = set()
    for asking in store.askings(player):
        if wanted_words is not None and asking.word.lower() not in wanted_words:
            continue
        name = asking.player.casefold()  # Émile and émile, from two machines, are one player.
        topic = Topic(asking.word, asking.clue, asking.language, asking.is_reverse)
        is_retake = (name, topic) in met  # The first try may lie before the first day.
        if asking.grade is not None:
            met.add((name, topic))
        if asking.date_played >= first_day:
            if name not in pupils:
                pupils[name] = Pupil(asking.player)
            _add(pupils[name], topic, asking, is_retake)
    return [pupils[name] for name in sorted(pupils)]


def _add(pupil: Pupil, topic: Topic, asking: Asking, is_retake: bool) -> None:
    pupil.last_played = asking.date_played
    if asking.is_lesson:
        pupil.total += 1
    if asking.grade is None and is_retake:
        return  # The word has its place already, or it is no business of these days.
    if topic not in pupil.words:
        pupil.words[topic] = Answers()
    if asking.grade is not None:
        answers = pupil.words[topic]
        tries = answers.retakes if is_retake else answers.first_tries
        tries.append(asking)


def by_word(pupils: Sequence[Pupil], only_missed: bool = False) -> list[WordLine]:
    """One line for each word that was asked, the most missed first."""
    answers_by_topic: dict[Topic, list[Answers]] = {}
    for pupil in pupils:
        for topic, answers in pupil.words.items():
            answers_by_topic.setdefault(topic, []).append(answers)
    lines = [WordLine(topic, together(answers)) for topic, answers in answers_by_topic.items()]
    lines.sort(key=lambda line: (-missed(line.answers.all), len(line.answers.all), line.topic))
    if only_missed:
        return [line for line in lines if missed(line.answers.all)]
    return [line for line in lines if line.answers.all]


def together(several: Iterable[Answers]) -> Answers:
    joined = Answers()
    for answers in several:
        joined.first_tries += answers.first_tries
        joined.retakes += answers.retakes
    return joined


def known(askings: Sequence[Asking]) -> int:
    return len([asking for asking in askings if asking.grade is Grade.KNOWN])


def missed(askings: Sequence[Asking]) -> int:
    """A word that was nearly known counts too."""
    return len(askings) - known(askings)


def wrong_answers(askings: Sequence[Asking]) -> list[tuple[str, int]]:
    """What was typed and how often, commonest first. Capitals make no difference."""
    counts: Counter[str] = Counter()
    first_spellings: dict[str, str] = {}
    for asking in askings:
        for typed in asking.wrong_answers.splitlines():
            counts[first_spellings.setdefault(one_line(typed).lower(), typed)] += 1
    return counts.most_common()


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
