"""The words that a level is dealt from."""

from collections import Counter
from collections.abc import Sequence

from hangwords.core.errors import HangwordsError, did_you_mean
from hangwords.core.letters import tiles
from hangwords.words.clean import CleanList
from hangwords.words.languages import plain
from hangwords.words.model import Word


class WordPool:
    """One or more lists, merged and narrowed. `texts` is keyed by the word in lower case."""

    def __init__(
        self, lists: Sequence[CleanList], category: str | None, max_length: int | None
    ) -> None:
        self.lists = lists
        self.texts = lists[0].texts if len(lists) == 1 else _merge(lists)
        self._category = self._find_category(category) if category else None
        if self._category:
            wanted = plain(self._category)
            names = {name for name in self.categories() if plain(name) == wanted}
            members = {
                key for v in lists for key, own in v.categories.items() if names.intersection(own)
            }
            self.texts = {key: text for key, text in self.texts.items() if key in members}
        if max_length:
            self.texts = {k: t for k, t in self.texts.items() if len(tiles(t)) <= max_length}
            if not self.texts:
                raise HangwordsError(
                    f"No word in {self._names()} is as short as {max_length} letters. "
                    "Raise max_length in config.yaml."
                )

    def categories(self) -> Counter[str]:
        """How many words each category of the lists holds."""
        return Counter(
            name for v in self.lists for own in v.categories.values() for name in dict.fromkeys(own)
        )

    def word(self, key: str) -> tuple[Word, str | None]:
        """A word with its clue and category, and its language."""
        holders = [cleaned for cleaned in self.lists if key in cleaned.texts]
        words = [cleaned.word(key) for cleaned in holders]
        hint = next((word.hint for word in words if word.hint), None)
        return Word(words[0].text, hint, self._category or words[0].category), holders[0].language

    def has_category(self, wanted: str) -> bool:
        return plain(wanted) in map(plain, self.categories())

    def _find_category(self, wanted: str) -> str:
        names = list(self.categories())
        for name in names:
            if plain(name) == plain(wanted):
                return name
        choices = f"Choose from: {', '.join(names[:30])}." if names else "It has no categories."
        raise HangwordsError(
            f"There is no category '{wanted}' in {self._names()}.{did_you_mean(wanted, names)} "
            + choices
        )

    def _names(self) -> str:
        return ", ".join(cleaned.name for cleaned in self.lists[:5])


def _merge(lists: Sequence[CleanList]) -> dict[str, str]:
    merged: dict[str, str] = {}
    for cleaned in lists:
        merged |= {key: text for key, text in cleaned.texts.items() if key not in merged}
    return merged
