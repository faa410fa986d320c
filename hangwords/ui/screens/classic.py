"""Classic hangman's board, and the game for two."""

from dataclasses import dataclass, replace
from functools import partial

from hangwords.core.wording import phrase, plural, tr
from hangwords.games import title_of
from hangwords.games.classic import ClassicMatch
from hangwords.games.word_match import Round
from hangwords.play.launcher import checked_secret
from hangwords.play.preferences import checked_name
from hangwords.storage.record import TWO_PLAYERS
from hangwords.ui.screen import Push, Replace, Step
from hangwords.ui.screens.game_over import Ending
from hangwords.ui.screens.menu import FixedMenu, Item
from hangwords.ui.screens.question import Question
from hangwords.ui.screens.word_board import WordBoard
from hangwords.ui.services import Services
from hangwords.ui.widgets.art import PICTURES


@dataclass(frozen=True)
class Duel:
    """Two players, who take turns to hide a word. The guesser gets its points."""

    names: tuple[str, str]
    scores: tuple[int, int] = (0, 0)
    guesser: int = 1

    @classmethod
    def between(cls, first: str = "", second: str = "") -> "Duel":
        return cls((checked_name(first or tr("Player 1")), checked_name(second or tr("Player 2"))))

    def after(self, points: int) -> "Duel":
        first, second = (n + points * (who == self.guesser) for who, n in enumerate(self.scores))
        return replace(self, scores=(first, second), guesser=1 - self.guesser)

    @property
    def score(self) -> str:
        each = (f"{name} {points}" for name, points in zip(self.names, self.scores, strict=True))
        return tr("Score: {scores}", scores=", ".join(each))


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
    duel: Duel | None = None

    @classmethod
    def lobby(cls, services: Services) -> Step:
        def alone() -> Step:
            return Replace(cls(services, services.launcher.new_game(cls.plays.name)))

        for_two = tr("One hides a word, and one guesses. Then they swap.")
        items = [
            Item(tr("One player"), alone, tr("The computer picks the word.")),
            Item(tr("Two players"), partial(_ask_secret, services, Duel.between()), for_two),
            Item(tr("Two players, with names"), partial(_ask_names, services), for_two),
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

    def ending(self) -> Ending:
        ending = super().ending()
        if self.session.record.mode != TWO_PLAYERS:
            return ending
        score = self._next_duel().score
        return ending._replace(lines=[*ending.lines, score], remark=score)

    def new_game(self) -> Step:
        if self.session.record.mode == TWO_PLAYERS:
            return _ask_secret(self.services, self._next_duel())
        return super().new_game()

    def _next_duel(self) -> Duel:
        """Names and scores last for a sitting, so a resumed game starts them again."""
        return (self.duel or Duel.between()).after(self.match.points)


def _ask_names(services: Services) -> Step:
    def ask_second(first: str) -> Step:
        Duel.between(first)
        text = tr("And who guesses first?")
        return Replace(
            Question(
                tr("Two players"),
                text,
                tr("Name:"),
                lambda second: _ask_secret(services, Duel.between(first, second)),
            )
        )

    return Replace(
        Question(tr("Two players"), tr("Who hides the first word?"), tr("Name:"), ask_second)
    )


def _ask_secret(services: Services, duel: Duel) -> Step:
    roles = tr(
        "{hider} hides a word for {guesser}.",
        hider=duel.names[1 - duel.guesser],
        guesser=duel.names[duel.guesser],
    )

    def ask_clue(typed: str) -> Step:
        secret = checked_secret(typed)

        def play(clue: str) -> Step:
            board = ClassicBoard(services, services.launcher.two_players(secret, clue))
            board.duel = duel
            services.notify(tr("{guesser}, it is your turn.", guesser=duel.names[duel.guesser]))
            return Replace(board)

        text = tr("Give the guesser a clue, or just press Enter for none. Then swap places.")
        return Replace(Question(tr("Two players"), text, tr("Clue:"), play))

    text = tr("Guesser, look away! The other player types a word or phrase. It will not be shown.")
    return Replace(
        Question(
            tr("Two players"), f"{roles}\n{text}", tr("Secret word:"), ask_clue, hides_entry=True
        )
    )
