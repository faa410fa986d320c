"""Classic hangman's screen, and the way into a game for two."""

from functools import partial
from typing import ClassVar

from hangwords.play import start
from hangwords.play.arcade import Arcade
from hangwords.play.classic import ClassicMatch
from hangwords.play.session import Session
from hangwords.ui.art import PICTURES
from hangwords.ui.screen import Push, Replace, Step
from hangwords.ui.screens.menu import Choice, Item
from hangwords.ui.screens.question import Question
from hangwords.ui.screens.word_game import WordScreen

_TWO_PLAYERS = "Two players"


class ClassicScreen(WordScreen):
    plays = ClassicMatch
    about = "One word, for one player or two."
    rules: ClassVar = [
        "One word, with a ? for each unknown letter. Play goes on until you find it, unless "
        "Settings has a limit. Points are the chances left, or 7 less your incorrect guesses.",
    ]

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        assert isinstance(session.match, ClassicMatch)
        self._hangman = session.match.hangman

    @classmethod
    def lobby(cls, arcade: Arcade) -> Step:
        def alone() -> Step:
            return Replace(cls(start.new_game(arcade, cls.plays.name)))

        items = [
            Item("One player", alone, "The computer picks the word."),
            Item(_TWO_PLAYERS, partial(_ask_secret, arcade), "One hides a word, and one guesses."),
        ]
        return Push(
            Choice(cls.plays.title, "Who is playing?", items, PICTURES[arcade.settings.art])
        )

    def counters(self) -> tuple[str, str]:
        hangman = self._hangman
        return f"Guesses: {hangman.guess_count}", f"Incorrect: {hangman.incorrect_count}"

    def disguised(self) -> tuple[str, str]:
        return self._hangman.disguised_word, " "

    def summary(self) -> list[str]:
        made = self.spaced(list(self.match.word.tried))
        guesses, incorrect = self.counters()
        counts = [f"{guesses}    {made}", f"{incorrect}  {self.missed()}"]
        return [*super().summary(), *(line.rstrip() for line in counts)]


def _ask_secret(arcade: Arcade) -> Step:
    def ask_clue(typed: str) -> Step:
        secret = start.checked_secret(typed)
        return Replace(
            Question(
                _TWO_PLAYERS,
                "Give the guesser a clue, or just press Enter for none. Then swap places.",
                "Clue:",
                lambda clue: Replace(ClassicScreen(start.two_players(arcade, secret, clue))),
            )
        )

    text = "Guesser, look away! The other player types a word or phrase. It will not be shown."
    return Replace(Question(_TWO_PLAYERS, text, "Secret word:", ask_clue, hides_entry=True))
