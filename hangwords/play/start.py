"""Every way to begin a game."""

import unicodedata

from hangwords.config.settings import Settings
from hangwords.core.errors import HangwordsError, NothingToPlayError
from hangwords.core.letters import one_line, printable, unplayable
from hangwords.play.arcade import Arcade
from hangwords.play.challenge import mistyped, read_code
from hangwords.play.classic import ClassicMatch
from hangwords.play.dealer import Dealer, FreshDealer, PracticeDealer
from hangwords.play.puzzle import Puzzle
from hangwords.play.session import Session
from hangwords.play.word_match import word_setup
from hangwords.storage.record import Record, Setup


def new_game(arcade: Arcade, game: str) -> Session:
    return _begin(arcade, game, _deal(arcade, game, FreshDealer, arcade.new_seed()))


def seeded(arcade: Arcade, game: str, seed: str) -> Session:
    setup = _deal(arcade, game, Dealer, unicodedata.normalize("NFC", seed))
    return _begin(arcade, game, setup, may_be_known=True)


def practice(arcade: Arcade, game: str) -> Session:
    if "practice" not in arcade.games[game].options:
        raise HangwordsError("Only words can be practised. Choose levels or classic.")
    return _begin(arcade, game, _deal(arcade, game, PracticeDealer, arcade.new_seed()))


def daily(arcade: Arcade, game: str) -> Session:
    """Today's puzzle. A first try that was left unfinished goes on."""
    today = arcade.clock().date().isoformat()
    first_try = arcade.store.dailies(arcade.player, game).get(today)
    if first_try and not first_try.finished:
        return _saved(Session(arcade, first_try))
    setup = arcade.games[game].deal(Dealer(arcade, Settings(), {}, f"daily {game} {today}"))
    if first_try:
        arcade.notify("You have played today's puzzle. Only the first try counts.")
    return _begin(arcade, game, setup, daily=today, replayed=bool(first_try))


def challenge(arcade: Arcade, code: str) -> Session:
    initial, *fields = read_code(code)
    kind = next((kind for kind in arcade.games.values() if kind.name[0] == initial), None)
    if kind is None:
        raise HangwordsError("That challenge code is for a game that needs a newer Hangwords.")
    try:
        setup = kind(kind.unpack(fields, Dealer(arcade, Settings(), {}, ""))).setup
    except ValueError as error:
        raise mistyped() from error
    return _begin(arcade, kind.name, setup, may_be_known=True)


def checked_secret(typed: str) -> str:
    """One player's secret for another. An error never repeats it: the guesser is watching."""
    secret = one_line(typed)
    if problem := unplayable(secret):
        raise HangwordsError(f"That cannot be the secret: {problem}. Type another.")
    return secret


def two_players(arcade: Arcade, secret: str, clue: str) -> Session:
    settings = arcade.settings
    puzzle = Puzzle(secret, settings.classic_chances, printable(clue).strip() or None)
    return _begin(arcade, ClassicMatch.name, word_setup([puzzle], settings.strict_accents))


def resume(arcade: Arcade) -> Session:
    record = arcade.store.latest_unfinished(arcade.player)
    if record is None:
        raise NothingToPlayError("There is no unfinished game. Start one with `hangwords play`.")
    return _saved(Session(arcade, record))


def _deal(arcade: Arcade, game: str, dealer: type[Dealer], seed: str) -> Setup:
    options = arcade.dealing_options
    try:
        return arcade.games[game].deal(dealer(arcade, arcade.settings, options, seed))
    except HangwordsError as error:
        if dealer is PracticeDealer or not arcade.preferences.words_are_from_the_menu:
            raise
        advice = "These words were chosen in the menu; choose others under Word Lists."
        raise HangwordsError(f"{error} {advice}") from error


def _begin(
    arcade: Arcade,
    game: str,
    setup: Setup,
    may_be_known: bool = False,
    daily: str | None = None,
    replayed: bool = False,
) -> Session:
    """`may_be_known`: the player chose this deal, so having had it before makes it a replay."""
    fingerprint = arcade.games[game](setup).fingerprint
    replayed = replayed or (may_be_known and arcade.store.was_dealt(arcade.player, fingerprint))
    record = Record(
        game, arcade.player, setup, daily=daily, replayed=replayed, fingerprint=fingerprint
    )
    return _saved(Session(arcade, record))


def _saved(session: Session) -> Session:
    """Saved before anything is shown, so that looking with --debug always leaves its mark."""
    session.save()
    return session
