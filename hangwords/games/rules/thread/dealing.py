"""How the categories of a word list become threads."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from hangwords.config.settings import Settings
from hangwords.config.special_kinds import LevelRules
from hangwords.core.alphabet import Alphabet
from hangwords.core.characters import tiles
from hangwords.core.dice import Dice
from hangwords.core.errors import HangwordsError
from hangwords.core.playable import unplayable
from hangwords.core.wording import spoken, tr
from hangwords.games.dealer import Dealer
from hangwords.games.puzzle import Puzzle
from hangwords.words.clean import CleanList
from hangwords.words.model import Word
from hangwords.words.providers import things, threads

WORDS = 5  # In a thread, without its link.
BUILT_IN = (threads.NAME,)  # The `lists` of a link that comes from the built-in puzzles.


class Thread(NamedTuple):
    words: Sequence[Puzzle]
    link: Puzzle  # Its clue explains the thread, and its alternatives are its other names.

    @property
    def puzzles(self) -> list[Puzzle]:
        return [*self.words, self.link]


def built_in_threads() -> list[Thread]:
    """The built-in puzzles, in the order of their days.

    They are not opened by the list's name, which a file or a folder called threads would take.
    """
    found = []
    for entries in threads.words_by_link().values():
        *words, link = [_as_puzzle(entry, threads.LANGUAGE) for entry in entries]
        found.append(Thread(words, replace(link, lists=BUILT_IN)))
    return found


def has_own_words(settings: Settings) -> bool:
    """Whether the player wants other words than the built-in puzzles."""
    return settings.words_are_from_a_flag or settings.words != Settings().words


def shuffled_threads(dealer: Dealer) -> list[Thread]:
    """The threads that the player may be dealt, in random order. There is at least one."""
    settings = dealer.settings
    if has_own_words(settings):
        if own_threads := _without_excluded(_threads_of_lists(dealer), dealer):
            return dealer.dice.sample(own_threads, len(own_threads))
        if settings.words_are_from_a_flag:
            raise _no_thread_error()
        # These words were chosen for all games, so they must not lock the player out of this one.
        dealer.library.notify(
            tr("Your word list has no category of five words, so this puzzle is an English one.")
        )
    built_in = _without_excluded(built_in_threads(), dealer)
    if not built_in:
        raise _no_thread_error()
    return dealer.dice.sample(built_in, len(built_in))


def first_letter(text: str, alphabet: Alphabet) -> str:
    """The letter that a word starts with, after any digits or punctuation."""
    return next((tile for tile in tiles(text) if alphabet.keys(tile)), "")


def leaves_something_to_guess(text: str, language: str | None) -> bool:
    """Whether a letter stays hidden once the first is given. That is not so for "y" or "ii"."""
    alphabet = Alphabet(language)
    given = alphabet.key(first_letter(text, alphabet)) or ""
    keys_of_letters = [alphabet.keys(tile) for tile in tiles(text) if alphabet.keys(tile)]
    return any(given not in keys for keys in keys_of_letters)


def _threads_of_lists(dealer: Dealer) -> list[Thread]:
    pool = dealer.pool(LevelRules(words=dealer.settings.words))
    found: list[Thread] = []
    for word_list in pool.lists:
        found += _threads_in(word_list, dealer.dice)
    if found:
        secrets = [puzzle.key for thread in found for puzzle in thread.puzzles]
        dealer.library.tell_doubts(pool, secrets)
    return found


def _threads_in(word_list: CleanList, dice: Dice) -> Iterator[Thread]:
    """A thread for each category that has a name to guess and enough words."""
    alphabet = Alphabet(word_list.language)
    for category in word_list.members:
        link = _link_named(category, word_list)
        words = []
        for word in word_list.words_in(category):
            puzzle = _as_puzzle(word, word_list.language)
            if puzzle.key == alphabet.lower(category):  # This entry describes the link.
                link = puzzle
            elif leaves_something_to_guess(puzzle.text, puzzle.language):
                words.append(puzzle)
        if len(words) > WORDS:  # Exactly five keep their order, which their author has chosen.
            # A long word gives more letters away, so the short ones wait for the link's help.
            words = sorted(dice.sample(words, WORDS), key=lambda word: len(word.text), reverse=True)
        can_be_guessed = leaves_something_to_guess(link.text, link.language)
        if len(words) == WORDS and can_be_guessed and not unplayable(link.text):
            yield Thread(words, link)


def _link_named(category: str, word_list: CleanList) -> Puzzle:
    """The lists of things have English categories, which every game shows in translation."""
    if word_list.name in things.LANGUAGE_OF:
        return Puzzle(tr(category), chances=None, language=spoken())
    return Puzzle(category, chances=None, language=word_list.language)


def _as_puzzle(word: Word, language: str | None) -> Puzzle:
    return Puzzle(
        word.text,
        chances=None,
        hint=word.hint,
        language=language,
        note=word.note,
        alternatives=tuple(word.alternatives),
    )


def _without_excluded(candidates: list[Thread], dealer: Dealer) -> list[Thread]:
    excluded = {word.lower() for word in dealer.library.excluded_words(dealer.settings.exclude)}
    allowed = []
    for thread in candidates:
        if not any(puzzle.key in excluded for puzzle in thread.puzzles):
            allowed.append(thread)
    return allowed


def _no_thread_error() -> HangwordsError:
    return HangwordsError(
        tr(
            "Thread needs a category that has at least five words and a name made of letters, and "
            "this word list has none. Give your words a column called category, or choose another "
            "list."
        )
    )
