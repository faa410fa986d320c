"""How the categories of a word list become threads."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from hangwords.config.kinds import PLAIN_LEVEL
from hangwords.config.settings import Settings
from hangwords.core.playable import unplayable
from hangwords.dice import Dice
from hangwords.errors import HangwordsError
from hangwords.games.dealer import Dealer
from hangwords.games.word_match import english_warning
from hangwords.language.alphabet import Alphabet
from hangwords.language.characters import tiles
from hangwords.language.translation import spoken, tr
from hangwords.words.categories import innermost
from hangwords.words.clean import CleanList
from hangwords.words.model import Word
from hangwords.words.providers import things, threads
from hangwords.words.puzzle import Puzzle

WORDS = 5  # In a thread, without its link.
BUILT_IN = (threads.NAME,)  # The `lists` of a link that comes from the built-in puzzles.
_DAYS_SHUFFLED = 28  # The puzzles of so many days count as equally far from coming back.


class Thread(NamedTuple):
    words: Sequence[Puzzle]
    link: Puzzle  # Its clue explains the thread, and its alternatives are its other names.

    @property
    def puzzles(self) -> list[Puzzle]:
        return [*self.words, self.link]


@cache
def built_in_threads() -> tuple[Thread, ...]:
    """The built-in puzzles, in the order of their days.

    They are not opened by the list's name, which a file or a folder called threads would take.
    """
    return tuple(_built_in(entries) for entries in threads.words_by_link().values())


def replaced_threads() -> dict[int, Thread]:
    """The built-in puzzles that are no longer dealt, by the rows that they had."""
    return {row: _built_in(entries) for row, entries in threads.replaced_by_row().items()}


def _built_in(entries: Sequence[Word]) -> Thread:
    *words, link = [_as_puzzle(entry, threads.LANGUAGE) for entry in entries]
    return Thread(words, replace(link, lists=BUILT_IN))


def row_of_the_day(puzzle_number: int) -> int:
    """Which built-in puzzle the day has, from 1."""
    return (puzzle_number - 1) % len(built_in_threads()) + 1


def for_the_day(dealer: Dealer, puzzle_number: int) -> Thread:
    if not _has_own_words(dealer.settings):
        return built_in_threads()[row_of_the_day(puzzle_number) - 1]
    # A list has few categories. Each comes once before any comes again, in a new order each time.
    own = _threads_of_lists(dealer)
    cycle, place = divmod(puzzle_number, len(own))
    return Dice(f"daily thread {cycle}").sample(own, len(own))[place]


def shuffled_threads(dealer: Dealer) -> list[Thread]:
    """The threads that the player may be dealt, in random order. There is at least one."""
    settings = dealer.settings
    if _has_own_words(settings):
        if own := _without_excluded(_threads_of_lists(dealer), dealer):
            return _shuffled_and_fitting(own, dealer)
        if settings.words_are_from_a_flag:
            raise _no_thread_error()
        # These words were chosen for all games, so they must not lock the player out of this one.
        dealer.library.notify(
            tr("Your word list has no category of five words, so this puzzle is an English one.")
        )
    elif spoken() != threads.LANGUAGE:
        dealer.library.notify(english_warning())
    built_in = _without_excluded(built_in_threads(), dealer)
    if not built_in:
        raise _no_thread_error()
    return _shuffled_and_fitting(built_in, dealer)


def _shuffled_and_fitting(candidates: list[Thread], dealer: Dealer) -> list[Thread]:
    """The threads whose five words have the lengths that the settings ask for, if any have."""
    lengths = dealer.words.lengths_of(PLAIN_LEVEL)
    fitting = [each for each in candidates if all(lengths.allow(word.text) for word in each.words)]
    if not fitting:  # The limits were set for all games, and must not lock the player out of this.
        fitting = candidates
        dealer.library.notify(
            tr("No puzzle has five words of the lengths in config.yaml, so this one has others.")
        )
    return dealer.dice.sample(fitting, len(fitting))


def furthest_from_their_days(shuffled: list[Thread], todays_number: int) -> list[Thread]:
    """Put last the built-in puzzles that will soon be the daily one, so that none is spoilt."""
    built_in = built_in_threads()
    days_to_wait = {}
    for row, thread in enumerate(built_in, 1):
        days_to_wait[thread.link] = (row - todays_number) % len(built_in)

    def periods_to_wait(thread: Thread) -> int:
        return days_to_wait.get(thread.link, len(built_in)) // _DAYS_SHUFFLED

    return sorted(shuffled, key=periods_to_wait, reverse=True)


def first_letter(text: str, alphabet: Alphabet) -> str:
    """The letter that a word starts with, after any digits or punctuation."""
    return next((tile for tile in tiles(text) if alphabet.keys(tile)), "")


def leaves_something_to_guess(text: str, alphabet: Alphabet) -> bool:
    """Whether a letter stays hidden once the first is given. That is not so for "y" or "ii"."""
    given = alphabet.key(first_letter(text, alphabet)) or ""
    keys_of_letters = [alphabet.keys(tile) for tile in tiles(text) if alphabet.keys(tile)]
    return any(given not in keys for keys in keys_of_letters)


def _has_own_words(settings: Settings) -> bool:
    """Whether the player wants other words than the built-in puzzles."""
    is_usual = settings.words == Settings().words and not settings.category
    return settings.words_are_from_a_flag or not is_usual


def _threads_of_lists(dealer: Dealer) -> list[Thread]:
    """The threads of the lists in use, or only that of the category in use."""
    pool = dealer.words.of_any_length(PLAIN_LEVEL)
    found = []
    for word_list in pool.lists:
        for category in word_list.members:
            if pool.allows(category) and (thread := _thread_of(category, word_list, dealer)):
                found.append(thread)
    if found:
        secrets = [puzzle.key for thread in found for puzzle in thread.puzzles]
        dealer.library.tell_doubts(pool, secrets)
    if any(thread.link.language != thread.words[0].language for thread in found):
        dealer.library.notify(tr("The link is in the language of the menus."))
    return found


def _thread_of(category: str, word_list: CleanList, dealer: Dealer) -> Thread | None:
    """The category as a thread, if it has a name to guess and enough words."""
    alphabet = Alphabet(word_list.language)
    name = innermost(category)
    link = _link_named(name, word_list)
    words = []
    for word in word_list.words_in(category):
        puzzle = _as_puzzle(word, word_list.language)
        if puzzle.key == alphabet.lower(name):  # This entry describes the link.
            link = puzzle
        elif leaves_something_to_guess(puzzle.text, alphabet):
            words.append(puzzle)
    can_be_guessed = leaves_something_to_guess(link.text, Alphabet(link.language))
    if len(words) < WORDS or not can_be_guessed or unplayable(link.text):
        return None
    lengths = dealer.words.lengths_of(PLAIN_LEVEL)
    fitting = [word for word in words if lengths.allow(word.text)]
    if len(fitting) >= WORDS:
        words = fitting
    if len(words) > WORDS:  # Exactly five keep their order, which their author has chosen.
        # A long word gives more letters away, so the short ones wait for the link's help.
        words = dealer.dice.sample(words, WORDS)
        words.sort(key=lambda word: len(word.text), reverse=True)
    if word_list.name == threads.NAME:
        link = replace(link, lists=BUILT_IN)
    return Thread(words, link)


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


def _without_excluded(candidates: Sequence[Thread], dealer: Dealer) -> list[Thread]:
    puzzles = [puzzle for thread in candidates for puzzle in thread.puzzles]
    excluded = dealer.library.excluded_among(puzzles, dealer.settings.exclude)
    return [thread for thread in candidates if excluded.isdisjoint(thread.puzzles)]


def _no_thread_error() -> HangwordsError:
    return HangwordsError(
        tr(
            "Thread needs a category that has at least five words and a name made of letters, and "
            "this word list has none. Give your words a column called category, or choose another "
            "list."
        )
    )
