"""Narrow a report to one list. Another list may have the same word with another meaning."""

from collections import Counter
from collections.abc import Sequence
from functools import cache

from hangwords.learning.meanings import mean_the_same
from hangwords.learning.pairing import keys_of
from hangwords.play.session import replayable
from hangwords.storage.record import Askings
from hangwords.storage.store import Store
from hangwords.words.clean import Listing
from hangwords.words.pool import WordPool
from hangwords.words.puzzle import Puzzle


def only_among(all_askings: Sequence[Askings], pool: WordPool, store: Store) -> list[Askings]:
    """The askings of the pool's words and meanings.

    A word that was asked with another clue counts if its game was played with this list, since the
    clue has then been corrected. It is reported as the list now has it.
    """
    all_asked = {askings.asked for askings in all_askings}
    listings = {asked: _listings_of(asked.word, asked.language, pool) for asked in all_asked}
    in_pool = [askings for askings in all_askings if listings[askings.asked]]
    words_by_game = _words_by_game(all_askings)
    pool_words_by_game = _words_by_game(in_pool)

    @cache
    def was_played_with_pool(game_id: int) -> bool:
        for _record, match in replayable(store.with_id(game_id), store.tell_of_damage):
            if lists := match.encounters[0].puzzle.lists:
                return pool.is_made_from(lists)
        # An imported game does not name its file, so its other words must tell.
        words = words_by_game[game_id]
        return words > 1 and pool_words_by_game[game_id] > words / 2

    kept = []
    for askings in in_pool:
        asked = askings.asked
        of_word = listings[asked]
        if _has_meaning(of_word, asked.clue):
            game_ids = askings.game_ids
        else:
            game_ids = [each for each in askings.game_ids if was_played_with_pool(each)]
        if len(of_word) == 1:  # With several meanings, it is not sure which one was corrected.
            [(word, _clues, _languages)] = of_word
            asked = asked._replace(word=word.text, clue=word.hint or asked.clue)
        kept.append(askings._replace(asked=asked, game_ids=game_ids))
    return kept


def _listings_of(word: str, language: str, pool: WordPool) -> list[Listing]:
    """The pool's entries for a word. A language that is not known fits any other."""
    listings = []
    for key in keys_of(Puzzle(word, chances=None, language=language or None), pool):
        if key in pool.texts:
            listings += pool.listings_in_use(key)
    return [each for each in listings if not language or each.languages.word in (language, None)]


def _has_meaning(listings: Sequence[Listing], clue: str) -> bool:
    for listing in listings:
        if not clue or not listing.clues or clue in listing.clues:
            return True
        if any(mean_the_same(clue, own_clue) for own_clue in listing.clues):
            return True
    return False


def _words_by_game(all_askings: Sequence[Askings]) -> Counter[int]:
    counts: Counter[int] = Counter()
    for askings in all_askings:
        counts.update(askings.game_ids)
    return counts
