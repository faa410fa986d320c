"""Answers questions about many words of one length at once."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from hangwords.coach.bitsets import EMPTY, BitSet, all_below, members, only, positions
from hangwords.language.alphabet import Alphabet
from hangwords.language.characters import tiles


class WordIndex:
    """A list of words with the same number of tiles. Its sets hold positions in that list."""

    def __init__(self, words: Sequence[str], alphabet: Alphabet) -> None:
        self._words = words
        self._alphabet = alphabet
        self.everything = all_below(len(words))

        tiles_of_words = [tiles(word) for word in words]
        columns = zip(*tiles_of_words, strict=True)  # All first tiles, all second tiles, and so on.
        # `_words_by_place[0]["É"]` is the set of the words that begin with É.
        self._words_by_place = [positions(column) for column in columns]

        # `with_key["e"]` is the set of the words in which the key e reveals something, and
        # `_revealed_at["e"][0]` is the set of those in which it reveals the first tile.
        self.with_key: dict[str, BitSet] = defaultdict(lambda: EMPTY)
        self._revealed_at: dict[str, dict[int, BitSet]] = defaultdict(dict)
        for place, words_by_tile in enumerate(self._words_by_place):
            for tile, with_tile in words_by_tile.items():
                for key in alphabet.keys(tile):
                    self.with_key[key] |= with_tile
                    by_place = self._revealed_at[key]
                    by_place[place] = by_place.get(place, EMPTY) | with_tile

    def words(self, among: BitSet) -> list[str]:
        """The words in a set, in the order of the list."""
        return [self._words[number] for number in members(among)]

    def matching(self, fits: Callable[[int, str], bool]) -> BitSet:
        """The words for which `fits(place, tile)` is true at every place."""
        fitting_everywhere = self.everything
        for place, words_by_tile in enumerate(self._words_by_place):
            fitting_here = EMPTY
            for tile, with_tile in words_by_tile.items():
                if fits(place, tile):
                    fitting_here |= with_tile
            fitting_everywhere &= fitting_here
        return fitting_everywhere

    def spelled(self, text: str) -> BitSet:
        """The words for which this text would be a right whole-word guess."""
        wanted = self._alphabet.spelling(text)
        matches = EMPTY
        # Spelling is slow, so only the words that are made of the same keys are spelled.
        for number in members(self._with_same_keys(text)):
            if self._alphabet.spelling(self._words[number]) == wanted:
                matches |= only(number)
        return matches

    def reveals(self, key: str, places: Sequence[int], among: BitSet) -> bool:
        """Whether the key would reveal one of these places in any of these words."""
        by_place = self._revealed_at[key]
        return any(by_place.get(place, EMPTY) & among for place in places)

    def split(self, key: str, among: BitSet) -> list[BitSet]:
        """The words of `among` that have the key, grouped by the places that it reveals.

        The key o splits "cot dog off mat" into "cot dog" and "off". No group is empty.
        """
        having_key = among & self.with_key[key]
        if having_key == EMPTY:
            return []
        groups = [having_key]
        for revealed_here in self._revealed_at[key].values():
            if revealed_here & among:
                groups = _divide(groups, revealed_here)
        return groups

    def _with_same_keys(self, text: str) -> BitSet:
        """The words with the same keys as the text. A key that no word has is ignored."""
        text_keys = "".join(self._alphabet.keys(tile) for tile in tiles(text))
        alike = self.everything
        for key, with_key in self.with_key.items():
            if key in text_keys:
                alike &= with_key
            else:
                alike &= ~with_key
        return alike


def _divide(groups: list[BitSet], divider: BitSet) -> list[BitSet]:
    """Cut each group into its members inside and outside the divider, and drop empty halves."""
    halves = []
    for group in groups:
        inside = group & divider
        outside = group & ~divider
        if inside:
            halves.append(inside)
        if outside:
            halves.append(outside)
    return halves
