"""The one cleaning step, which every provider's entries go through."""

import itertools
import operator
import unicodedata
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field

from hangwords.core.letters import MAX_ENTRY, Alphabet, is_letter, printable, unplayable
from hangwords.core.wording import plural
from hangwords.formats.markup import tidy
from hangwords.words.model import RawList, Skipped, Word

MAX_CLUE = 300
MAX_CATEGORY = 40


def label(text: str, limit: int) -> str:
    """A clue or a name, safe to show."""
    text = printable(tidy(text)).replace("\ufffd", "").strip()
    return text if len(text) <= limit else text[: limit - 3] + "..."


@dataclass
class CleanList:
    """One list, ready to play. Its tables are keyed by the word in lower case."""

    name: str
    language: str | None
    reading: RawList
    texts: dict[str, str] = field(default_factory=dict)
    hints: dict[str, str] = field(default_factory=dict)
    categories: dict[str, list[str]] = field(default_factory=dict)
    unplayable: int = 0  # Entries that were skipped for that.
    unread: list[str] = field(default_factory=list)  # Files beside it that could not be read.

    def notices(self, secrets: Collection[str] = ()) -> Iterator[str]:
        """All that a player should hear. `secrets` are keys that must not be given away."""
        yield from self.doubts(secrets)
        if self.unplayable and not self.reading.is_dictionary:
            yield plural(
                self.unplayable,
                "{name}: {n} entry skipped; `hangwords words` with the list says why.",
                "{name}: {n} entries skipped; `hangwords words` with the list says why.",
                name=self.name,
            )
        for name in self.unread[:1]:
            yield f"{name} was left out; `hangwords words` with the folder says why."

    def doubts(self, secrets: Collection[str] = ()) -> Iterator[str]:
        """Where the list may have been misread."""
        yield from (f"{self.name}: {doubt}" for doubt in self.reading.doubts)
        if (encoding := self.reading.encoding) and encoding.is_guess:
            taken = f"{self.name} is not Unicode, and was read as {encoding.name}."
            sample = self._sample(secrets)
            if sample:
                yield f"{taken} If '{sample}' looks wrong, name another with --encoding."
            else:
                yield f"{taken} If letters look wrong, name another with --encoding."

    def _sample(self, secrets: Collection[str]) -> str | None:
        """A clue or word that shows whether the encoding is right."""
        for texts in (self.hints, self.texts):
            for key, text in texts.items():
                spoils = key in secrets or any(secret in text.lower() for secret in secrets)
                if not (text.isascii() or spoils):
                    first = next(n for n, char in enumerate(text) if not char.isascii())
                    return label(text[text.rfind(" ", 0, first) + 1 :], 30)
        return None

    def word(self, key: str) -> Word:
        """Clues are cleaned here, so only for the words that are dealt or listed."""
        hint = label(self.hints.get(key, ""), MAX_CLUE)
        return Word(self.texts[key], hint or None, next(iter(self.categories.get(key, ())), None))


def clean(
    name: str, reading: RawList, language: str | None, exclude: Iterable[str] = ()
) -> CleanList:
    """Keep what can be played. All else is added to `reading.skipped`, with the reason."""
    cleaned = CleanList(name, language, reading)
    lower = Alphabet(language).lower
    entries, cleaned.unplayable = _playable(reading)
    whole = "\n".join(entries)
    keys = entries if (lowered := lower(whole)) == whole else lowered.split("\n")
    texts, lines = cleaned.texts, reading.line_numbers
    # One pass at C speed: an entry is a duplicate if its key already holds another.
    are_repeats = map(operator.is_not, map(texts.setdefault, keys, entries), entries)
    for index in itertools.compress(itertools.count(), are_repeats):
        reading.skipped.append(Skipped(lines[index], entries[index], "duplicate"))
    texts.pop("", None)
    if excluded := {lower(tidy(word)) for word in exclude}:
        for line, key in zip(lines, keys, strict=True):
            if key in excluded and key in texts:
                reading.skipped.append(Skipped(line, texts.pop(key), "excluded in config.yaml"))
    for index, hint in reading.hints.items():
        cleaned.hints.setdefault(keys[index], hint)
    _sort_into_categories(cleaned, keys)
    return cleaned


def _playable(reading: RawList) -> tuple[list[str], int]:
    """Every entry tidied, or emptied if it cannot be played; and how many were emptied."""
    entries, lines, unfit = list(reading.texts), reading.line_numbers, 0
    # Nearly every entry of a large list is just letters. Only the others need a closer look.
    whole = "".join(entries)
    trusted = whole.isascii() or (
        unicodedata.is_normalized("NFC", whole)
        and all(is_letter(char) for char in set(whole) if char.isalpha())
    )
    lengths = range(2, MAX_ENTRY + 1)
    if trusted and whole.isalpha() and set(map(len, entries)) <= {0, *lengths}:
        return entries, 0
    suspects = [
        index
        for index, text in enumerate(entries)
        if text and not (trusted and text.isalpha() and len(text) in lengths)
    ]
    for index in suspects:
        entries[index] = text = tidy(entries[index])
        if text and (reason := unplayable(text)):
            reading.skipped.append(Skipped(lines[index], text, reason))
            entries[index] = ""
            unfit += 1
    return entries, unfit


def _sort_into_categories(cleaned: CleanList, keys: list[str]) -> None:
    """Names that differ only in case are one category, spelt as it first was."""
    spellings: dict[str, str] = {}
    names = {}
    for raw in dict.fromkeys(cleaned.reading.categories.values()):
        name = label(raw, MAX_CATEGORY)
        names[raw] = spellings.setdefault(name.lower(), name)
    for index, raw in cleaned.reading.categories.items():
        if names[raw] and keys[index] in cleaned.texts:
            cleaned.categories.setdefault(keys[index], []).append(names[raw])
