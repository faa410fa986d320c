"""Every way to begin a game."""

import unicodedata
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from typing import Any

from hangwords.config.settings import Settings
from hangwords.core.dice import Dice
from hangwords.core.errors import HangwordsError, NothingToPlayError
from hangwords.core.letters import one_line, printable, unplayable
from hangwords.games import GAMES
from hangwords.games.classic import ClassicMatch
from hangwords.games.match import DrawWords, Match
from hangwords.games.puzzle import Puzzle, WordSetup
from hangwords.play.challenge import match_from_code
from hangwords.play.dealer import Dealer, PracticeDealer, SeenWords, with_clue
from hangwords.play.preferences import Preferences
from hangwords.play.session import Logbook, Session
from hangwords.storage.store import Store
from hangwords.words.library import Library


class Launcher:
    def __init__(
        self,
        library: Library,
        store: Store,
        preferences: Preferences,
        logbook: Logbook,
        new_seed: Callable[[], str],
    ) -> None:
        self._library = library
        self._store = store
        self._preferences = preferences
        self._logbook = logbook
        self._new_seed = new_seed

    @property
    def _player(self) -> str:
        return self._preferences.player

    def new_game(self, game: str) -> Session:
        match = self._deal(game, self._new_seed(), SeenWords(self._store, self._player))
        return self._logbook.begin(match, self._player)

    def seeded(self, game: str, seed: str) -> Session:
        return self._begin_chosen(self._deal(game, unicodedata.normalize("NFC", seed)))

    def practice(self, game: str) -> Session:
        if "practice" not in GAMES[game].options:
            raise HangwordsError("Only words can be practised. Choose levels or classic.")
        settings, dice = self._preferences.settings, Dice(self._new_seed())
        excluded = self._library.excluded(settings.exclude)
        dealer = PracticeDealer(self._store.practice(self._player), excluded, dice)
        return self._logbook.begin(_dealt(game, settings, dice, dealer.draw), self._player)

    def daily(self, game: str, day: date) -> Session:
        """A first try that was left unfinished goes on."""
        first_try = self._store.dailies(self._player, game).get(str(day))
        if first_try and not first_try.finished:
            return self._logbook.resume(first_try)
        dice = Dice(f"daily {game} {day}")
        match = _dealt(game, Settings(), dice, Dealer(self._library, Settings(), dice).draw)
        return self._logbook.begin(match, self._player, str(day), replayed=bool(first_try))

    def challenge(self, code: str) -> Session:
        match = match_from_code(code)
        if isinstance(setup := match.setup, WordSetup):
            puzzles = tuple(with_clue(puzzle, self._library) for puzzle in setup.puzzles)
            match = type(match)(replace(setup, puzzles=puzzles))
        return self._begin_chosen(match)

    def two_players(self, secret: str, clue: str) -> Session:
        settings = self._preferences.settings
        puzzle = Puzzle(secret, settings.classic_chances, printable(clue).strip() or None)
        match = ClassicMatch(WordSetup((puzzle,), settings.strict_accents))
        return self._logbook.begin(match, self._player)

    def resume(self) -> Session:
        record = self._store.latest_unfinished(self._player)
        if record is None:
            raise NothingToPlayError(
                "There is no unfinished game. Start one with `hangwords play`."
            )
        return self._logbook.resume(record)

    def _deal(self, game: str, seed: str, avoid: SeenWords | None = None) -> Match[Any]:
        settings, dice = self._preferences.settings, Dice(seed)
        try:
            return _dealt(game, settings, dice, Dealer(self._library, settings, dice, avoid).draw)
        except HangwordsError as error:
            if not self._preferences.words_are_from_the_menu:
                raise
            raise HangwordsError(
                f"{error} These words were chosen in the menu; choose others under Word Lists."
            ) from error

    def _begin_chosen(self, match: Match[Any]) -> Session:
        """The player chose this deal, so having had it before makes it a replay."""
        known = self._store.was_dealt(self._player, match.fingerprint)
        return self._logbook.begin(match, self._player, replayed=known)


def checked_secret(typed: str) -> str:
    """One player's secret for another. An error never repeats it: the guesser is watching."""
    secret = one_line(typed)
    if problem := unplayable(secret):
        raise HangwordsError(f"That cannot be the secret: {problem}. Type another.")
    return secret


def _dealt(game: str, settings: Settings, dice: Dice, draw: DrawWords) -> Match[Any]:
    return GAMES[game](GAMES[game].deal(settings, dice, draw))
