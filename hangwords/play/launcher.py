"""Every way to begin a game, or to go on with one. Games are named as in `hangwords play NAME`."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING

from hangwords.config.kinds import PLAIN_LEVEL
from hangwords.config.settings import Settings
from hangwords.config.sources import ReadOptions
from hangwords.dice import Dice
from hangwords.errors import HangwordsError, NothingToPlayError
from hangwords.games import DAILY_GAMES, GAMES
from hangwords.games.dealer import Dealer
from hangwords.games.match import Match
from hangwords.games.word_match import WordMatch
from hangwords.games.word_setup import WordSetup
from hangwords.language.translation import tr
from hangwords.learning.schedule import PlayerMemory
from hangwords.play.challenge import match_from_code
from hangwords.play.daily import check_has_a_puzzle, puzzle_number
from hangwords.play.preferences import Preferences
from hangwords.play.session import (
    ExcludedWordError,
    Logbook,
    Session,
    as_left,
    can_be_opened,
    replayable,
)
from hangwords.storage.record import LATE, LESSON, PRACTICE, TRIAL, TWO_PLAYERS, Record
from hangwords.storage.store import Store
from hangwords.words.first_use.telling import OpenChoiceError
from hangwords.words.library import Library

if TYPE_CHECKING:
    from hangwords.learning.due_words import DueWords
    from hangwords.learning.list_progress import Learning


@dataclass(frozen=True)
class Launcher:
    library: Library
    store: Store
    preferences: Preferences
    logbook: Logbook
    new_seed: Callable[[], str]

    def new_game(self, game: str) -> Session:
        """A game by chance, which takes into account the words that the player has met."""
        now = self.logbook.clock()
        dealer = replace(
            self._dealer(self.new_seed()),
            memory=PlayerMemory(self.store, self.preferences.player, now),
            todays_number=puzzle_number(now.date()),
        )
        match = self._deal(game, dealer)
        return self._open(match, self._new_record(match))

    def seeded(self, game: str, seed: str) -> Session:
        """The game that this seed deals to everyone."""
        match = self._deal(game, self._dealer(unicodedata.normalize("NFC", seed)))
        return self._open_chosen(match)

    def challenge(self, code: str, expected_game: str | None = None) -> Session:
        """The game that a challenge code holds.

        `expected_game` is the game that the player named, if any. It only has to be of the same
        kind as the code's: `play classic` accepts a code for levels, but not one for Mastermind.
        """
        match = match_from_code(code, self.library)
        if expected_game:
            expected = GAMES[expected_game].rules
            is_same_kind = issubclass(expected, WordMatch) == isinstance(match, WordMatch)
            if not expected.code_letter or not is_same_kind:
                raise HangwordsError(
                    tr(
                        "That challenge code is for the game '{actual}'. Run the command again "
                        "without '{game}'.",
                        actual=match.name,
                        game=expected_game,
                    )
                )
        return self._open_chosen(match)

    def two_players(self, match: Match) -> Session:
        """A game whose secret another player has typed."""
        return self._open(match, replace(self._new_record(match), mode=TWO_PLAYERS))

    def practice(self, game: str) -> Session:
        """A game of words that are due."""
        if not GAMES[game].rules.has_practice:
            others = ", ".join(name for name in GAMES if GAMES[name].rules.has_practice)
            raise HangwordsError(
                tr(
                    "You cannot practise missed words in this game. Choose one of these games: "
                    "{games}.",
                    games=others,
                )
            )
        dealer = self._dealer(self.new_seed())
        if self.preferences.flags_name_words:
            pool = dealer.words.of_any_length(PLAIN_LEVEL)
            due = self.due_words().from_list_in_use(pool, dealer.settings)
        else:
            all_due = self.due_words().from_their_lists()
            excluded = self.library.excluded_among(all_due, dealer.settings.exclude)
            due = [puzzle for puzzle in all_due if puzzle not in excluded]
        match = GAMES[game].rules.deal_practice(dealer, due)
        return self._open(match, replace(self._new_record(match), mode=PRACTICE))

    def assigned(self, match: Match, assignment_id: str, pupil_id: str | None) -> Session:
        """A lesson of an assignment. A player who has no pupil's id yet is given one."""
        record = self._new_record(match)
        pupil_id = pupil_id or self.store.pupil_id_of(record.player) or record.uid
        record = replace(record, assignment_id=assignment_id, pupil_id=pupil_id)
        return self._open_unless_excluded(match, record)

    def trial(self, match: Match) -> Session:
        """A lesson that a teacher tries out. It is not saved."""
        return self._open(match, replace(self._new_record(match), mode=TRIAL))

    def due_words(self) -> "DueWords":
        from hangwords.learning.due_words import DueWords  # noqa: PLC0415 (slow)

        return DueWords(self.store, self.library, self.preferences.player, self.logbook.clock())

    def learning(self) -> "Learning":
        from hangwords.learning.list_progress import Learning  # noqa: PLC0415 (slow)

        preferences = self.preferences
        now = self.logbook.clock()
        exclude = preferences.settings.exclude
        return Learning(self.store, self.library, preferences.player, now, exclude)

    def daily(
        self, game: str, day: date, word_list: str | None = None, replaced: bool = False
    ) -> Session:
        """The day's puzzle. If the first try at it was left unfinished, that try goes on.

        `word_list` is a name from the game's `daily_list`. Without it, the player gets their own.
        With `replaced`, it is the puzzle that the day had in Hangwords 1, as an old link needs.
        """
        if game not in DAILY_GAMES:
            raise HangwordsError(
                tr(
                    "This game has no daily puzzle. Choose one of these games: {games}.",
                    games=", ".join(DAILY_GAMES),
                )
            )
        now = self.logbook.clock()
        today = now.date()
        check_has_a_puzzle(day, now)
        if word_list is None:
            word_list = GAMES[game].daily_list(self.preferences.settings)
        first_try = self.store.dailies(self.preferences.player, game, word_list).get(str(day))
        if first_try and not first_try.finished and can_be_opened(first_try):
            return self.resume(replace(first_try, mode=LATE) if day < today else first_try)
        clue_language = self.preferences.settings.reading.clue_language
        match = GAMES[game].rules.replaced_daily(puzzle_number(day)) if replaced else None
        match = match or daily_match(game, day, self.library, word_list, clue_language)
        record = replace(
            self._new_record(match),
            daily=str(day),
            daily_words=word_list,
            mode=LATE if day < today else "",
            replayed=first_try is not None,
        )
        return self._open_unless_excluded(match, record)

    def unfinished(self, most: int | None = None) -> list[Record]:
        """The player's unfinished games that can be opened. The one last played comes first."""
        records = self.store.unfinished(self.preferences.player)
        games = replayable(records, self.store.tell_of_damage)
        return [record for record, _ in islice(games, most)]

    def latest_unfinished(self) -> Record:
        latest = self.unfinished(most=1)
        if not latest:
            raise NothingToPlayError(
                tr("There is no unfinished game. Start one with `hangwords play`.")
            )
        return latest[0]

    def resume(self, record: Record) -> Session:
        """Open a stored game."""
        return self._open(as_left(record), record)

    def give_up(self, record: Record) -> Session:
        """End an unfinished game as it stands."""
        session = self.logbook.open(as_left(record), record, self.preferences.settings)
        session.give_up()
        return session

    def _dealer(self, seed: str) -> Dealer:
        return Dealer(self.library, self.preferences.settings, Dice(seed))

    def _deal(self, game: str, dealer: Dealer) -> Match:
        """Deal a game. If its words came from the menu, an error says how to change them."""
        try:
            # A lesson opens these lists anyway, so the check is cheap.
            if GAMES[game].rules.is_study:
                self.due_words().update_count_for(dealer.settings.words)
            return GAMES[game].rules.deal(dealer)
        except HangwordsError as error:
            if isinstance(error, OpenChoiceError) or not self.preferences.words_are_from_the_menu:
                raise
            advice = tr("To choose another word list, open Words and Settings in the main menu.")
            raise HangwordsError(f"{error} {advice}") from error

    def _new_record(self, match: Match) -> Record:
        record = self.store.new_record(match.name, self.preferences.player, match.setup)
        return replace(record, mode=LESSON) if match.is_study else record

    def _open_chosen(self, match: Match) -> Session:
        """Begin the game of a seed or a code. If the player had it before, it is a replay."""
        had_it_before = self.store.was_dealt(self.preferences.player, match.fingerprint)
        record = replace(self._new_record(match), replayed=had_it_before)
        return self._open_unless_excluded(match, record)

    def _open_unless_excluded(self, match: Match, record: Record) -> Session:
        """Begin a game that is the same for everyone, or raise ExcludedWordError."""
        exclude = self.preferences.settings.exclude
        setup = match.setup
        if isinstance(setup, WordSetup) and self.library.excluded_among(setup.puzzles, exclude):
            raise ExcludedWordError(partial(self._open, match, record))
        return self._open(match, record)

    def _open(self, match: Match, record: Record) -> Session:
        session = self.logbook.open(match, record, self.preferences.settings)
        session.make_automatic_move()
        return session


def daily_match(
    game: str, day: date, library: Library, word_list: str, clue_language: str | None
) -> Match:
    """Deal the day's puzzle under the default settings. An empty `word_list` is the usual one."""
    settings = Settings(
        words=(word_list or "english",), reading=ReadOptions(clue_language=clue_language)
    )
    dealer = Dealer(library, settings, Dice(f"daily {game} {day}"))
    return GAMES[game].rules.deal_daily(dealer, puzzle_number(day))
