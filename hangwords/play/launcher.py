"""Every way to begin a game."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from itertools import islice
from typing import Any

from hangwords.core.dice import Dice
from hangwords.core.errors import HangwordsError, NothingToPlayError
from hangwords.core.letters import one_line, printable, unplayable
from hangwords.core.wording import tr
from hangwords.games import DAILY_GAMES, GAMES
from hangwords.games.classic import ClassicMatch
from hangwords.games.lesson import LessonMatch
from hangwords.games.match import DrawWords, Match
from hangwords.games.puzzle import Puzzle, WordSetup
from hangwords.games.survival import SurvivalMatch
from hangwords.play.challenge import match_from_code
from hangwords.play.daily import daily_match, daily_words
from hangwords.play.dealer import Dealer, SeenWords, with_clue
from hangwords.play.due_words import DueWords
from hangwords.play.practice import draw_lesson, draw_practice
from hangwords.play.preferences import Preferences
from hangwords.play.session import Logbook, Session, can_be_opened, sound
from hangwords.storage.record import LESSON, PRACTICE, TWO_PLAYERS, Record
from hangwords.storage.store import Store
from hangwords.words.library import Library


@dataclass(frozen=True)
class Launcher:
    library: Library
    store: Store
    preferences: Preferences
    logbook: Logbook
    new_seed: Callable[[], str]

    @property
    def _player(self) -> str:
        return self.preferences.player

    def new_game(self, game: str) -> Session:
        return self._begin(self._deal(game, self.new_seed(), is_personal=True))

    def seeded(self, game: str, seed: str) -> Session:
        return self._begin_chosen(self._deal(game, unicodedata.normalize("NFC", seed)))

    def due_words(self) -> DueWords:
        return DueWords(self.store, self.library, self._player, self.logbook.clock())

    def practice(self, game: str) -> Session:
        if "practice" not in GAMES[game].options:
            raise HangwordsError(tr("Only words can be practised. Choose levels or classic."))
        settings, dice = self.preferences.settings, Dice(self.new_seed())
        if self.preferences.names_words:
            due = self.due_words().from_list_in_use(Dealer(self.library, settings, dice))
        else:
            excluded = {word.lower() for word in self.library.excluded(settings.exclude)}
            due = [each for each in self.due_words().from_their_lists() if each.key not in excluded]
        return self._begin(
            self._dealt(game, dice, partial(draw_practice, due, dice)), mode=PRACTICE
        )

    def daily(self, game: str, day: date) -> Session:
        """A first try that was left unfinished goes on."""
        if game not in DAILY_GAMES:
            raise HangwordsError(tr("Only levels, classic and mastermind have a daily puzzle."))
        settings = self.preferences.settings
        words = daily_words(game, settings)
        first_try = self.store.dailies(self._player, game, words).get(str(day))
        if first_try and not first_try.finished and can_be_opened(first_try):
            return self.logbook.resume(first_try)
        match = daily_match(game, day, self.library, words, settings.reading.clue_language)
        return self._begin(match, daily=str(day), daily_words=words, replayed=bool(first_try))

    def challenge(self, code: str, game: str | None = None) -> Session:
        """`game` is the one that the player expects, if any."""
        match = match_from_code(code)
        if game and not (GAMES[game].code_letter and GAMES[game].setup_type is match.setup_type):
            raise HangwordsError(
                tr(
                    "That challenge code is for {actual}, not {game}. Leave out the game's name.",
                    actual=match.name,
                    game=game,
                )
            )
        if isinstance(setup := match.setup, WordSetup):
            puzzles = tuple(with_clue(puzzle, self.library) for puzzle in setup.puzzles)
            match = type(match)(replace(setup, puzzles=puzzles))
        return self._begin_chosen(match)

    def two_players(self, secret: str, clue: str) -> Session:
        settings = self.preferences.settings
        puzzle = Puzzle(secret, settings.classic_chances, printable(clue).strip() or None)
        return self._begin(
            ClassicMatch(WordSetup.new([puzzle], settings.strict_accents)), mode=TWO_PLAYERS
        )

    def unfinished(self, most: int | None = None) -> list[Record]:
        """The one last played first."""
        games = sound(self.store.unfinished(self._player), self.store)
        return [record for record, _ in islice(games, most)]

    def resume(self, record: Record | None = None) -> Session:
        """That game, or else the one last played."""
        for each in [record] if record else self.unfinished(most=1):
            return self.logbook.resume(each)
        raise NothingToPlayError(
            tr("There is no unfinished game. Start one with `hangwords play`.")
        )

    def _deal(self, game: str, seed: str, is_personal: bool = False) -> Match[Any]:
        """Only a personal deal looks at what the player has met."""
        settings, dice = self.preferences.settings, Dice(seed)
        avoid = SeenWords(self.store, self._player) if is_personal else None
        dealer = Dealer(self.library, settings, dice, avoid)
        draw: DrawWords = dealer.climb if game == SurvivalMatch.name else dealer.draw
        if game == LessonMatch.name:
            cards = self.store.cards(self._player) if is_personal else []
            draw = partial(draw_lesson, dealer, dice, cards, self.logbook.clock())
        try:
            if game == LessonMatch.name:
                self.due_words().update_count_for(settings.words)
            return self._dealt(game, dice, draw)
        except HangwordsError as error:
            if not self.preferences.words_are_from_the_menu:
                raise
            advice = tr("These words were chosen in the menu; choose others under Word Lists.")
            raise HangwordsError(f"{error} {advice}") from error

    def _dealt(self, game: str, dice: Dice, draw: DrawWords) -> Match[Any]:
        return GAMES[game](GAMES[game].deal(self.preferences.settings, dice, draw))

    def _begin_chosen(self, match: Match[Any]) -> Session:
        """The player chose this deal, so having had it before makes it a replay."""
        return self._begin(match, replayed=self.store.was_dealt(self._player, match.fingerprint))

    def _begin(self, match: Match[Any], **circumstances: Any) -> Session:
        if isinstance(match, LessonMatch):
            circumstances["mode"] = LESSON
        return self.logbook.begin(match, self._player, **circumstances)


def checked_secret(typed: str) -> str:
    """One player's secret for another. An error never repeats it: the guesser is watching."""
    secret = one_line(typed)
    if problem := unplayable(secret):
        raise HangwordsError(
            tr("That cannot be the secret: {problem}. Type another.", problem=tr(problem))
        )
    return secret
