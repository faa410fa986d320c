"""Classic hangman's board, and the way into a game for two."""

from functools import partial

from hangwords.core.wording import phrase, plural, tr
from hangwords.games import title_of
from hangwords.games.classic import ClassicMatch
from hangwords.games.word_match import Round
from hangwords.play.launcher import checked_secret
from hangwords.ui.screen import Push, Replace, Step
from hangwords.ui.screens.menu import FixedMenu, Item
from hangwords.ui.screens.question import Question
from hangwords.ui.screens.word_board import WordBoard
from hangwords.ui.services import Services
from hangwords.ui.widgets.art import PICTURES


class ClassicBoard(WordBoard[ClassicMatch]):
    plays = ClassicMatch
    hidden = "?"
    menu_key, menu_label = "3", phrase("Classic Hangman")
    about = phrase("One word, for one player or two.")
    rules = (
        phrase(
            "One word, with a ? for each unknown letter. Play goes on until you find it, unless "
            "Settings has a limit. Points are the chances left, or 7 less your incorrect guesses."
        ),
    )

    @classmethod
    def lobby(cls, services: Services) -> Step:
        def alone() -> Step:
            return Replace(cls(services, services.launcher.new_game(cls.plays.name)))

        items = [
            Item(tr("One player"), alone, tr("The computer picks the word.")),
            Item(
                tr("Two players"),
                partial(_ask_secret, services),
                tr("One hides a word, and one guesses."),
            ),
        ]
        picture = PICTURES[services.preferences.settings.art]
        return Push(FixedMenu(title_of(cls.plays.name), tr("Who is playing?"), items, picture))

    def counters(self, shown: Round) -> tuple[str, str]:
        guesses = tr("Guesses: {count}", count=shown.word.guesses)
        return guesses, tr("Incorrect: {count}", count=shown.word.misses)

    def disguised(self) -> str:
        return "".join(self.match.cased(tile or self.hidden) for tile in self.match.word.shown)

    def reward(self, finished: Round) -> str:
        return plural(self.match.points, "+{n} point", "+{n} points") if self.match.won else ""

    def summary(self) -> list[str]:
        made = self.match.cased(" ".join(self.match.word.tried))
        guesses, incorrect = self.counters(self.match.round)
        counts = [f"{guesses}    {made}", f"{incorrect}  {self.missed()}"]
        return [*super().summary(), *(line.rstrip() for line in counts)]


def _ask_secret(services: Services) -> Step:
    def ask_clue(typed: str) -> Step:
        secret = checked_secret(typed)

        def play(clue: str) -> Step:
            return Replace(ClassicBoard(services, services.launcher.two_players(secret, clue)))

        text = tr("Give the guesser a clue, or just press Enter for none. Then swap places.")
        return Replace(Question(tr("Two players"), text, tr("Clue:"), play))

    text = tr("Guesser, look away! The other player types a word or phrase. It will not be shown.")
    return Replace(
        Question(tr("Two players"), text, tr("Secret word:"), ask_clue, hides_entry=True)
    )
