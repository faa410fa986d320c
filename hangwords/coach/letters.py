"""The word coach: which words are still possible, and which letter to try next."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple

from hangwords.coach.bitsets import EMPTY, BitSet
from hangwords.coach.look_ahead import safest_key
from hangwords.coach.word_index import WordIndex
from hangwords.language.alphabet import Alphabet
from hangwords.language.alphabet_tables import ALPHABETS, COMMON_FIRST, LATIN
from hangwords.language.characters import is_letter, script_of_word, tiles

Shown = Sequence[str | None]  # The secret's tiles, with None for a hidden one.

# Looking ahead plays one game for each word and each letter compared. This limits its time.
MOST_GAMES = 6000

# Latin, Cyrillic, Greek and Hebrew, each roughly from its commonest letter to its rarest.
_BY_FREQUENCY = (
    COMMON_FIRST
    + "оаеиінтрслвкпмудяыьзбгйчюхжшцщфэъ"
    + "αοιετσνηρυπκμλωγδχθφβξζψ"
    + "יוהמלרתאבנשעדקחפכסגטצז"
)


class LetterAdvice(NamedTuple):
    """A letter, and the facts behind it."""

    move: str  # A key of the alphabet, or "" when there is nothing to advise.
    holding: int  # How many of the possible words have it.
    remaining: int  # How many words are still possible.
    from_short_list: bool = False  # Whether the advice rests on a list too short to trust.


class WordSolver:
    """Advice on a secret that is taken to be one of a list of words or phrases.

    `shown` is the secret's tiles as the player sees them, with None for a hidden one.
    `tried` is every key guessed, right or wrong.
    """

    def __init__(self, words: Iterable[str], alphabet: Alphabet) -> None:
        self._words = list(words)
        self._alphabet = alphabet
        self._index_by_length: dict[int, WordIndex] = {}

    def possible(
        self, shown: Shown, tried: Collection[str], wrong_words: Collection[str] = ()
    ) -> list[str]:
        """The words that would look like this after these guesses, in the order of the list."""
        return self._index(len(shown)).words(self._fitting(shown, tried, wrong_words))

    def advise(
        self,
        shown: Shown,
        tried: Collection[str],
        wrong_words: Collection[str] = (),
        chances: int | None = None,
    ) -> LetterAdvice:
        """The letter to try next. `chances` is how many are left, or None for no limit."""
        index = self._index(len(shown))
        possible = self._fitting(shown, tried, wrong_words)
        remaining = possible.bit_count()
        hidden_places = [place for place, tile in enumerate(shown) if tile is None]
        if not hidden_places:
            return LetterAdvice(move="", holding=0, remaining=remaining)
        if possible == EMPTY:
            return LetterAdvice(self._blind_guess(shown, tried), holding=0, remaining=0)

        count_by_key = _count_words_by_key(index, possible, hidden_places)
        ranked = sorted(count_by_key, key=lambda key: (-count_by_key[key], _rarity(key), key))
        letter = ranked[0]
        most_candidates = MOST_GAMES // remaining  # Each takes a game for every possible word.
        candidates = ranked[:most_candidates]
        # A letter that every word has costs nothing, so no other can be safer.
        may_miss = count_by_key[letter] < remaining
        if chances is not None and may_miss and len(candidates) > 1:
            # An index of the possible words alone has shorter sets, which are faster.
            small_index = WordIndex(index.words(possible), self._alphabet)
            letter = safest_key(small_index, candidates, ranked, chances)
        return LetterAdvice(letter, count_by_key[letter], remaining)

    def _index(self, length: int) -> WordIndex:
        """The index of the words with this many tiles. It is made when it is first needed."""
        if length not in self._index_by_length:
            words = [word for word in self._words if _tile_count(word) == length]
            self._index_by_length[length] = WordIndex(words, self._alphabet)
        return self._index_by_length[length]

    def _fitting(
        self, shown: Shown, tried: Collection[str], wrong_words: Collection[str]
    ) -> BitSet:
        """The words that are still possible, as a set in the index for their length."""
        index = self._index(len(shown))
        not_guessed = index.everything
        for word in wrong_words:
            not_guessed &= ~index.spelled(word)
        exact_fits = not_guessed & self._looking_like(shown, tried, self._without_case)
        if exact_fits != EMPTY or self._alphabet.strict:
            return exact_fits
        # Someone who copies a game from paper types E for É.
        return not_guessed & self._looking_like(shown, tried, self._without_accents)

    def _looking_like(
        self, shown: Shown, tried: Collection[str], simplify: Callable[[str], str]
    ) -> BitSet:
        """The words that would show these tiles. Two tiles are alike if they simplify alike."""

        def fits(place: int, tile: str) -> bool:
            shown_tile = shown[place]
            keys = self._alphabet.keys(tile)
            would_be_hidden = keys != "" and not any(key in tried for key in keys)
            if would_be_hidden:
                return shown_tile is None
            return shown_tile is not None and simplify(shown_tile) == simplify(tile)

        return self._index(len(shown)).matching(fits)

    def _without_case(self, tile: str) -> str:
        return self._alphabet.lower(tile).casefold()

    def _without_accents(self, tile: str) -> str:
        """A letter's keys, which have no case either. Any other tile stays as it is."""
        return self._alphabet.keys(tile) or tile

    def _blind_guess(self, shown: Shown, tried: Collection[str]) -> str:
        """The commonest untried letter of the script that the secret seems to be in, or ""."""
        evidence = self._best_evidence_of_script(shown, tried)
        letters = self._alphabet.letters(evidence)
        if script_of_word(evidence) == "LATIN":
            letters += LATIN  # Names and loan words use the letters that a language lacks.
        untried = [letter for letter in letters if letter not in tried]
        return min(untried, key=_rarity, default="")

    def _best_evidence_of_script(self, shown: Shown, tried: Collection[str]) -> str:
        """A text in the script that the secret is most likely in, or "" if nothing tells."""
        found_so_far = "".join(tile for tile in shown if tile)
        word_of_the_list = self._words[0] if self._words else ""
        alphabet_of_language = ALPHABETS.get(self._alphabet.language or "", "")
        guesses = "".join(sorted(tried))
        for text in (found_so_far, word_of_the_list, alphabet_of_language, guesses):
            if any(is_letter(tile) for tile in tiles(text)):
                return text
        return ""


def _count_words_by_key(
    index: WordIndex, possible: BitSet, hidden_places: Sequence[int]
) -> dict[str, int]:
    """For each key that could reveal a hidden tile, how many of the possible words have it."""
    count_by_key = {}
    for key, with_key in index.with_key.items():
        # O and E both reveal Œ. Once O has done so, E may have nothing left to reveal.
        if index.reveals(key, hidden_places, possible):
            count_by_key[key] = (with_key & possible).bit_count()
    return count_by_key


def _tile_count(word: str) -> int:
    if word.isascii() or word.isalpha():
        return len(word)  # Such a word has no combining marks, so it need not be split.
    return len(tiles(word))


def _rarity(key: str) -> int:
    """A number that is larger for a rarer letter. Letters that we do not know are the rarest."""
    if key in _BY_FREQUENCY:
        return _BY_FREQUENCY.index(key)
    return len(_BY_FREQUENCY)
