"""The one cleaning step, which every provider's entries go through."""

import itertools
import operator
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field

from hangwords.core.letters import MAX_ENTRY, Alphabet, is_letter, one_line, printable, unplayable
from hangwords.core.wording import count
from hangwords.formats.decode import ESCAPE_CODE
from hangwords.words.model import Reading, Skipped, Word

MAX_CLUE = 300
MAX_CATEGORY = 40
SEE_THE_REPORT = "`hangwords words` with the list says why."  # Ends a notice of what was skipped.

_BREAKS = r"(?i)</?(?:br|div|p|li|ul|ol|hr|tr|td|table|h\d)\b[^<>]*>"
_MARKUP = (
    r"(?i)</?(?:a|b|i|u|s|em|strong|span|font|sub|sup|img|small|ruby|rt|code)(?:[\s/][^<>]*)?>"
    r"|\[sound:[^\[\]]*\]|\*\*|[\0\xad\u200b\u200e\u200f\u2060\ufeff]"
)
_SIGNS_OF_MARKUP = frozenset("<[&*")


def tidy(text: str) -> str:
    """One line of plain text: no markup, invisible characters or spare white space."""
    if not (text.isprintable() and _SIGNS_OF_MARKUP.isdisjoint(text)):
        import html  # Few lists need it, or these patterns compiled.

        text = re.sub(_MARKUP, "", re.sub(_BREAKS, " ", ESCAPE_CODE.sub("", text)))
        text = re.sub(r"&#?\w{1,8};", lambda entity: html.unescape(entity[0]), text)
    return one_line(text)


def label(text: str, limit: int) -> str:
    """A clue or a name, safe to show."""
    text = printable(tidy(text)).replace("\ufffd", "").strip()
    return text if len(text) <= limit else text[: limit - 3] + "..."


@dataclass
class Vocabulary:
    """One list, ready to play. Its tables are keyed by the word in lower case."""

    name: str
    language: str | None
    reading: Reading
    texts: dict[str, str] = field(default_factory=dict)
    hints: dict[str, str] = field(default_factory=dict)
    categories: dict[str, list[str]] = field(default_factory=dict)

    def word(self, key: str) -> Word:
        """Clues are cleaned here, so only for the words that are dealt or listed."""
        hint = label(self.hints.get(key, ""), MAX_CLUE)
        return Word(self.texts[key], hint or None, next(iter(self.categories.get(key, ())), None))


def clean(
    name: str, reading: Reading, language: str | None, exclude: Iterable[str] = ()
) -> Vocabulary:
    """Keep what can be played. All else is added to `reading.skipped`, with the reason."""
    vocabulary = Vocabulary(name, language, reading)
    lower = Alphabet(language).lower
    entries, unfit = _playable(reading)
    whole = "\n".join(entries)
    keys = entries if (lowered := lower(whole)) == whole else lowered.split("\n")
    texts, lines = vocabulary.texts, reading.line_numbers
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
        vocabulary.hints.setdefault(keys[index], hint)
    _sort_into_categories(vocabulary, keys)
    if unfit and not reading.is_dictionary:
        reading.doubts.append(f"{count(unfit, 'entry', 'entries')} skipped; {SEE_THE_REPORT}")
    return vocabulary


def _playable(reading: Reading) -> tuple[list[str], int]:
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


def _sort_into_categories(vocabulary: Vocabulary, keys: list[str]) -> None:
    """Names that differ only in case are one category, spelt as it first was."""
    spellings: dict[str, str] = {}
    names = {}
    for raw in dict.fromkeys(vocabulary.reading.categories.values()):
        name = label(raw, MAX_CATEGORY)
        names[raw] = spellings.setdefault(name.lower(), name)
    for index, raw in vocabulary.reading.categories.items():
        if names[raw] and keys[index] in vocabulary.texts:
            vocabulary.categories.setdefault(keys[index], []).append(names[raw])
