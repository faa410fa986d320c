"""Classic hangman's screen, and the way into a game for two."""

from functools import partial

from hangwords.games.classic import ClassicMatch
from hangwords.play.launcher import checked_secret
from hangwords.ui.art import PICTURES
from hangwords.ui.screen import Push, Replace, Step
from hangwords.ui.screens.menu import FixedMenu, Item
from hangwords.ui.screens.question import Question
from hangwords.ui.screens.word_game import WordBoard
from hangwords.ui.services import Services

_TWO_PLAYERS = "Two players"


class ClassicBoard(WordBoard[ClassicMatch]):
    plays = ClassicMatch
    about = "One word, for one player or two."
    rules = (
        "One word, with a ? for each unknown letter. Play goes on until you find it, unless "
        "Settings has a limit. Points are the chances left, or 7 less your incorrect guesses.",
    )

    @classmethod
    def lobby(cls, services: Services) -> Step:
        def alone() -> Step:
            return Replace(cls(services, services.launcher.new_game(cls.plays.name)))

        items = [
            Item("One player", alone, "The computer picks the word."),
            Item(
                _TWO_PLAYERS, partial(_ask_secret, services), "One hides a word, and one guesses."
            ),
        ]
        return Push(
            FixedMenu(
                cls.plays.title,
                "Who is playing?",
                items,
                PICTURES[services.preferences.settings.art],
            )
        )

    def counters(self) -> tuple[str, str]:
        hangman = self.match.hangman
        return f"Guesses: {hangman.guess_count}", f"Incorrect: {hangman.incorrect_count}"

    def disguised(self) -> tuple[str, str]:
        return self.match.hangman.disguised_word, " "

    def summary(self) -> list[str]:
        made = self.spaced(list(self.match.word.tried))
        guesses, incorrect = self.counters()
        counts = [f"{guesses}    {made}", f"{incorrect}  {self.missed()}"]
        return [*super().summary(), *(line.rstrip() for line in counts)]


def _ask_secret(services: Services) -> Step:
    def ask_clue(typed: str) -> Step:
        secret = checked_secret(typed)
        return Replace(
            Question(
                _TWO_PLAYERS,
                "Give the guesser a clue, or just press Enter for none. Then swap places.",
                "Clue:",
                lambda clue: Replace(
                    ClassicBoard(services, services.launcher.two_players(secret, clue))
                ),
            )
        )

    text = "Guesser, look away! The other player types a word or phrase. It will not be shown."
    return Replace(Question(_TWO_PLAYERS, text, "Secret word:", ask_clue, hides_entry=True))
