"""The words that a level is dealt from."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from hangwords.core.errors import HangwordsError, did_you_mean
from hangwords.core.letters import tiles
from hangwords.core.wording import tr
from hangwords.words.clean import CleanList
from hangwords.words.languages import plain
from hangwords.words.model import Skipped, Word


class WordPool:
    """One or more lists, merged and narrowed. `texts` is keyed by the word in lower case."""

    def __init__(
        self,
        lists: Sequence[CleanList],
        category: str | None,
        max_length: int | None,
        unread: Sequence[Skipped] = (),
    ) -> None:
        self.lists = lists
        self.unread = unread  # The files of a folder that are no word lists.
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

    def word(self, key: str) -> Word:
        word = self._holders(key)[0].word(key)
        hint = word.hint or next(iter(self.clues(key)), None)
        return replace(word, hint=hint, category=self._category or word.category)

    def clues(self, key: str) -> list[str]:
        return list(dict.fromkeys(c for found in self._holders(key) for c in found.clues(key)))

    def categories_of(self, key: str) -> list[str]:
        names = (name for found in self._holders(key) for name in found.categories.get(key, ()))
        return [self._category] if self._category else list(dict.fromkeys(names))

    def language(self, key: str) -> str | None:
        return self._holders(key)[0].language

    def _holders(self, key: str) -> list[CleanList]:
        return [found for found in self.lists if key in found.texts]

    def has_category(self, wanted: str) -> bool:
        return plain(wanted) in map(plain, self.categories())

    def _find_category(self, wanted: str) -> str:
        names = list(self.categories())
        for name in names:
            if plain(wanted) in (plain(name), plain(tr(name))):
                return name
        missing = tr("There is no category '{name}' in {lists}.", name=wanted, lists=self._names())
        choices = tr("Choose from: {names}.", names=", ".join(names[:30]))
        advice = choices if names else tr("It has no categories.")
        raise HangwordsError(f"{missing}{did_you_mean(wanted, names)} {advice}")

    def _names(self) -> str:
        return ", ".join(cleaned.name for cleaned in self.lists[:5])


def _merge(lists: Sequence[CleanList]) -> dict[str, str]:
    merged: dict[str, str] = {}
    for cleaned in lists:
        merged |= {key: text for key, text in cleaned.texts.items() if key not in merged}
    return merged
