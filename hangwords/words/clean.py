"""The one cleaning step, which every provider's entries go through."""

import itertools
import operator
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field

from hangwords.core.letters import MAX_ENTRY, Alphabet, is_letter, printable, unplayable
from hangwords.formats.markup import tidy
from hangwords.words.model import MAX_CELL, NEXT_CLUE, RawList, Skipped, Word
from hangwords.words.notation import Entry

MAX_CLUE = 300
MAX_CLUES = 10
MAX_CATEGORY = 40


def label(text: str, limit: int) -> str:
    """A clue or a name, safe to show."""
    text = printable(tidy(text[:MAX_CELL])).replace("\ufffd", "").strip()
    return text if len(text) <= limit else text[: limit - 3] + "..."


@dataclass
class CleanList:
    """One list, ready to play.

    Its tables are keyed by the word in lower case. Where two entries differ only in case, as
    Essen and essen, the later one's key ends in a space.
    """

    name: str
    language: str | None
    raw: RawList
    texts: dict[str, str] = field(default_factory=dict)
    hints: dict[str, str] = field(default_factory=dict)
    categories: dict[str, list[str]] = field(default_factory=dict)
    notation: dict[str, Entry] = field(default_factory=dict)
    unplayable: int = 0  # Entries that were skipped for that.

    # These two clean as they go, so only the words that are dealt or listed cost anything.
    def clues(self, key: str) -> list[str]:
        each = self.hints.get(key, "").split(NEXT_CLUE, MAX_CLUES)[:MAX_CLUES]
        return list(dict.fromkeys(filter(None, (label(clue, MAX_CLUE) for clue in each))))

    def word(self, key: str) -> Word:
        _, note, others = self.notation.get(key, Entry(""))
        alternatives = [
            text for text in map(tidy, others) if not unplayable(text, allow_one_letter=True)
        ]
        return Word(
            self.texts[key],
            next(iter(self.clues(key)), None),
            next(iter(self.categories.get(key, ())), None),
            note=label(note or "", MAX_CLUE) or None,
            alternatives=alternatives,
        )


def clean(name: str, raw: RawList, language: str | None, exclude: Iterable[str] = ()) -> CleanList:
    """Keep what can be played. All else is added to `raw.skipped`, with the reason."""
    cleaned = CleanList(name, language, raw)
    lower = Alphabet(language).lower
    entries, cleaned.unplayable = _playable(raw)
    whole = "\n".join(entries)
    keys = list(entries) if (lowered := lower(whole)) == whole else lowered.split("\n")
    _merge_repeats(cleaned, keys, entries)
    if excluded := {lower(tidy(word)) for word in exclude}:
        for line, key in zip(raw.line_numbers, keys, strict=True):
            if key.rstrip() in excluded and key in cleaned.texts:
                raw.skipped.append(Skipped(line, cleaned.texts.pop(key), "excluded in config.yaml"))
    for index, entry in raw.notation.items():
        cleaned.notation.setdefault(keys[index], entry)
    _sort_into_categories(cleaned, keys)
    return cleaned


def _playable(raw: RawList) -> tuple[list[str], int]:
    """Every entry tidied, or emptied if it cannot be played; and how many were emptied."""
    entries, unfit = list(raw.texts), 0
    # Nearly every entry of a large list is just letters. Only the others need a closer look.
    whole = "".join(entries)
    trusted = whole.isascii() or (
        unicodedata.is_normalized("NFC", whole)
        and all(is_letter(char) for char in set(whole) if char.isalpha())
    )
    for index, text in enumerate(entries):
        if text and not (trusted and text.isalpha() and 2 <= len(text) <= MAX_ENTRY):
            entries[index] = text = tidy(text[:MAX_CELL])
            has_clue = index in raw.hints
            if text and (reason := unplayable(text, allow_one_letter=has_clue)):
                raw.skipped.append(Skipped(raw.line_numbers[index], text, reason))
                entries[index] = ""
                unfit += 1
    return entries, unfit


def _merge_repeats(cleaned: CleanList, keys: list[str], entries: list[str]) -> None:
    """A word that comes again adds its clue. In another case and with another clue, it is new."""
    raw, texts, hints = cleaned.raw, cleaned.texts, cleaned.hints
    if not raw.hints:  # One pass at C speed: an entry repeats if its key already holds another.
        are_repeats = map(operator.is_not, map(texts.setdefault, keys, entries), entries)
        for index in itertools.compress(itertools.count(), are_repeats):
            raw.skipped.append(Skipped(raw.line_numbers[index], entries[index], "duplicate"))
    for index, text in enumerate(entries if raw.hints else ()):
        key, hint = keys[index], raw.hints.get(index, "")
        while hint and texts.get(key, text) != text and hints[key] and hint not in hints[key]:
            keys[index] = key = f"{key} "
        if text and key not in texts:
            texts[key], hints[key] = text, hint
        elif text and hint not in hints[key].split(NEXT_CLUE, MAX_CLUES) and hint:
            hints[key] = (hints[key] + NEXT_CLUE + hint).lstrip(NEXT_CLUE)[: MAX_CELL * MAX_CLUES]
        elif text:
            raw.skipped.append(Skipped(raw.line_numbers[index], text, "duplicate"))
    texts.pop("", None)


def _sort_into_categories(cleaned: CleanList, keys: list[str]) -> None:
    """Names that differ only in case are one category, spelt as it first was."""
    spellings: dict[str, str] = {}
    names = {}
    for written in dict.fromkeys(cleaned.raw.categories.values()):
        name = label(written, MAX_CATEGORY)
        names[written] = spellings.setdefault(name.lower(), name)
    for index, written in cleaned.raw.categories.items():
        if names[written] and keys[index] in cleaned.texts:
            cleaned.categories.setdefault(keys[index], []).append(names[written])
