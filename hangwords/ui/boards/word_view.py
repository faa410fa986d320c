"""What a word game's board shows, as one value. The panel draws it, and plain mode prints it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hangwords.games.match import Secret
from hangwords.games.word_moves import Tiles
from hangwords.language.translation import tr
from hangwords.ui.drawing.art import Peril

_PICTURE_STEPS_WITHOUT_LIMIT = 8  # For a game that allows any number of misses.


class Chances(NamedTuple):
    text: str  # Such as "Lives: 7".
    left: int
    total: int


class Status(NamedTuple):
    """The line above the word. Each game fills it in its own way."""

    place: str  # Such as "Level 2 of 3".
    chances: Chances | None  # None if there is no limit.
    score: str  # Such as "Points: 5".


class LastWord(NamedTuple):
    secret: Secret
    was_solved: bool


@dataclass(frozen=True)
class WordView:
    """One word on the board. Its texts are translated, and in the case that the game shows."""

    status: Status
    tiles: Tiles
    hidden_sign: str  # What stands for a hidden letter.
    letter_gap: str  # What plain mode puts between the tiles.
    answer: Sequence[str]  # All the tiles, for when the word is over.
    letter_count: int
    topic: str
    clue: str  # The clue on show, if there is one.
    clue_is_automatic: bool  # Whether the player gets it without asking.
    clue_offer: str  # How to get a clue, if one can be had.
    actual: str  # With --debug, the secret.
    tried: Mapping[str, bool]  # Whether each key that was guessed is in the word.
    tried_text: str  # The same keys as they are shown.
    missed_letters: Mapping[str, str]  # Each wrong key, and how it is shown.
    missed_words: Sequence[str]
    last_word: LastWord | None  # The word before this one, until the first guess is made.

    @property
    def is_solved(self) -> bool:
        return None not in self.tiles

    @property
    def missed(self) -> list[str]:
        return [*self.missed_letters.values(), *self.missed_words]

    @property
    def peril(self) -> Peril:
        """How much of the picture is drawn."""
        chances = self.status.chances
        if chances is not None:
            return Peril(misses=chances.total - chances.left, chances=chances.total)
        steps = _PICTURE_STEPS_WITHOUT_LIMIT
        misses = min(len(self.missed), steps - 1)  # With no limit, the last step is never drawn.
        return Peril(misses, chances=steps)


def as_plain_lines(view: WordView) -> list[str]:
    """The board for plain mode."""
    status = view.status
    counters = [status.place, status.chances.text if status.chances else "", status.score]
    lines = ["   ".join(counter for counter in counters if counter)]
    if view.last_word and view.last_word.was_solved:
        lines.append(tr("Solved: {fact}", fact=with_clue(view.last_word.secret)))
    elif view.last_word:
        lines.append(tr("The word was {fact}", fact=with_clue(view.last_word.secret)))
    if view.topic:
        lines.append(tr("Category: {fact}", fact=view.topic))
    if view.clue and view.clue_is_automatic:  # Any other clue was printed when it was asked for.
        lines.append(tr("Clue: {fact}", fact=view.clue))
    if view.tiles:
        disguised = view.letter_gap.join(tile or view.hidden_sign for tile in view.tiles)
        lines.append(tr("Secret Word: {fact}", fact=disguised))
    if view.actual:
        lines.append(tr("Actual Word: {fact}", fact=view.actual))
    if view.tried:
        lines.append(tr("Tried: {fact}", fact=view.tried_text))
    if view.missed:
        lines.append(tr("Missed: {fact}", fact=" ".join(view.missed)))
    return lines


def with_clue(secret: Secret) -> str:
    """A finished word with its note and its clue, such as "castle (n.) - a king's home"."""
    word = f"{secret.text} ({secret.note})" if secret.note else secret.text
    return f"{word} - {secret.clue}" if secret.clue else word
