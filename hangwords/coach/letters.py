"""The word coach: which words are still possible, and which letter to try next."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple

from hangwords.coach.word_index import WordIndex
from hangwords.core.letters import ALPHABETS, COMMON_FIRST, LATIN, Alphabet, tiles

Shown = Sequence[str | None]

# Look-ahead plays one game for each word and each letter compared. This bounds its time.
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

    move: str  # A key of the alphabet; empty when there is nothing to advise.
    holding: int  # The possible words that have it.
    remaining: int  # The words still possible.
    from_short_list: bool = False


class WordSolver:
    """Advice on a secret that is taken to be one of a list of words or phrases.

    `shown` is the secret's tiles as the player sees them, with None for a hidden one.
    `tried` is every key guessed, right or wrong.
    """

    def __init__(self, words: Iterable[str], alphabet: Alphabet) -> None:
        self._words = list(words)
        self._alphabet = alphabet
        self._indexes: dict[int, WordIndex] = {}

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
        """The letter to try next, with `chances` left, or with no limit."""
        index = self._index(len(shown))
        possible = self._fitting(shown, tried, wrong_words)
        remaining = possible.bit_count()
        hidden = [place for place, tile in enumerate(shown) if tile is None]
        if not hidden:
            return LetterAdvice("", 0, remaining)
        if not possible:
            return LetterAdvice(self._blind_guess(shown, tried), 0, 0)

        # Once O has revealed Œ, the word has an E that is not worth a guess.
        useful = (key for key in index.holding if index.reveals(key, hidden, possible))
        holding = {key: (index.holding[key] & possible).bit_count() for key in useful}
        ranked = sorted(holding, key=lambda key: (-holding[key], _rarity(key), key))
        letter, rivals = ranked[0], ranked[: MOST_GAMES // remaining]
        # A letter that every word has costs nothing, so no other can be safer.
        if chances is not None and len(rivals) > 1 and holding[letter] < remaining:
            few = WordIndex(index.words(possible), self._alphabet)  # Short sets are faster.
            letter = _safest(few, rivals, ranked, chances)
        return LetterAdvice(letter, holding[letter], remaining)

    def _index(self, length: int) -> WordIndex:
        if length not in self._indexes:
            words = [word for word in self._words if _length(word) == length]
            self._indexes[length] = WordIndex(words, self._alphabet)
        return self._indexes[length]

    def _fitting(self, shown: Shown, tried: Collection[str], wrong_words: Collection[str]) -> int:
        """The set of the possible words in the index for this length."""
        alphabet = self._alphabet
        index = self._index(len(shown))
        allowed = index.everything
        for word in wrong_words:
            allowed &= ~index.spelled(word)

        def comparing(look: Callable[[str], str]) -> int:
            def fits(place: int, tile: str) -> bool:
                keys, seen = alphabet.keys(tile), shown[place]
                if keys and not any(key in tried for key in keys):
                    return seen is None
                return seen is not None and look(seen) == look(tile)

            return allowed & index.matching(fits)

        exact = comparing(lambda tile: alphabet.lower(tile).casefold())
        if exact or alphabet.strict:
            return exact
        # Someone who copies a game from paper types E for É.
        return comparing(lambda tile: alphabet.keys(tile) or tile)

    def _blind_guess(self, shown: Shown, tried: Collection[str]) -> str:
        """The commonest untried letter of the script that the secret seems to be in."""
        own = ALPHABETS.get(self._alphabet.language or "", "")
        clues = [*filter(None, shown), *self._words[:1], own, *sorted(tried)]
        letters = self._alphabet.letters("".join(clues))
        if "a" in letters:
            letters += LATIN  # Names and loan words use the letters that a language lacks.
        return min((key for key in letters if key not in tried), key=_rarity, default="")


def _safest(index: WordIndex, rivals: list[str], keys: list[str], chances: int) -> str:
    """The first rival that loses fewest words, if the commonest key is always played after it."""

    def lost_after(key: str, words: int, untried: Sequence[str], chances: int) -> int:
        untried = [other for other in untried if other != key]
        hits = sum(lost(part, untried, chances) for part in index.split(key, words))
        return hits + lost(words & ~index.holding[key], untried, chances - 1)

    def lost(words: int, untried: Sequence[str], chances: int) -> int:
        size = words.bit_count()
        if chances <= 0:
            return size
        if size <= chances:
            return 0  # Each miss rules out a word, and the last word needs no miss.
        holding = {key: n for key in untried if (n := (index.holding[key] & words).bit_count())}
        if not holding:
            return 0  # They are all revealed, and differ only in case or accents.
        return lost_after(max(holding, key=holding.__getitem__), words, list(holding), chances)

    return min(rivals, key=lambda key: lost_after(key, index.everything, keys, chances))


def _length(word: str) -> int:
    """How many tiles a word has. One made only of letters has no marks to join to them."""
    return len(word if word.isascii() or word.isalpha() else tiles(word))


def _rarity(key: str) -> int:
    return _BY_FREQUENCY.index(key) if key in _BY_FREQUENCY else len(_BY_FREQUENCY)
