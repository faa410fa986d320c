"""The one cleaning step, which every provider's entries go through."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from hangwords.core.playable import MAX_ENTRY, unplayable
from hangwords.formats.markup import tidy
from hangwords.language.alphabet import Alphabet
from hangwords.language.characters import is_letter, printable
from hangwords.language.translation import phrase
from hangwords.words.categories import Category, categories_for
from hangwords.words.keys import Key, lower_case, next_key_after
from hangwords.words.model import MAX_CELL, Languages, RawEntry, RawList, Skipped, Word
from hangwords.words.opened_file import OpenedFile
from hangwords.words.puzzle import MAX_CLUES

MAX_CLUE = 300  # Characters.
MAX_CATEGORY = 40  # Characters.
_ELLIPSIS = "..."
_UNREADABLE = "\ufffd"  # It stands for a control character, or for bytes that could not be decoded.


def safe_label(text: str, limit: int) -> str:
    """A clue or a name made safe to show, and cut to at most `limit` characters."""
    return _cut(printable(tidy(text[:MAX_CELL])).replace(_UNREADABLE, "").strip(), limit)


def _cut(text: str, limit: int) -> str:
    if len(text) <= limit:
        return text
    return text[: limit - len(_ELLIPSIS)] + _ELLIPSIS


class Listing(NamedTuple):
    """What one entry of a list says of a word, with no other entry merged in."""

    word: Word
    clues: list[str]
    languages: Languages


@dataclass
class CleanList:
    """One list, ready to play.

    Clues and notes are cleaned only when `clues` or `word` asks for them, so that only the words
    that are dealt or listed cost anything.
    """

    name: str
    language: str | None  # None if it is not known, or if each entry has its own.
    raw: RawList
    texts: dict[Key, str] = field(default_factory=dict)  # Every playable word, in the list's order.
    # What the list says about each word, with its repeats merged in. A bare list says nothing.
    entries: dict[Key, RawEntry] = field(default_factory=dict)
    categories: dict[Key, list[str]] = field(default_factory=dict)
    # Each category's entries in their order, with no repeat from another category merged in.
    members: dict[str, dict[Key, RawEntry]] = field(default_factory=dict)
    # The name that is shown for each category, by the way in which the entries write it.
    category_names: dict[str | None, str] = field(default_factory=dict)
    # The categories that lie inside others, by name.
    inner_categories: dict[str, Category] = field(default_factory=dict)
    # For a word that came again with a new clue, its first entry and each such repeat.
    repeated: dict[Key, list[RawEntry]] = field(default_factory=dict)
    file: OpenedFile | None = None  # A list that a plugin offers by name has none.
    unplayable_count: int = 0  # How many entries were skipped because they cannot be played.

    def clues(self, key: Key) -> list[str]:
        """The word's clues, each once and safe to show."""
        return _safe_clues(self.entries[key]) if key in self.entries else []

    def word(self, key: Key) -> Word:
        """The word with its first clue, its first category, its note and its alternatives."""
        categories = self.categories.get(key)
        category = categories[0] if categories else None
        if key not in self.entries:
            return Word(self.texts[key], category=category)
        return _safe_word(self.texts[key], self.entries[key], category)

    def languages_of(self, entry: RawEntry | None) -> Languages:
        """The languages of an entry's word and clue. A word of a bare list has no entry."""
        if entry is None or entry.languages is None:
            return Languages(self.language, self.raw.clue_language)
        return Languages(self.language or entry.languages.word, entry.languages.clue)

    def listings(self, key: Key) -> list[Listing]:
        """Each entry that gave the word a new clue. Nearly every word has just one."""
        if key not in self.repeated:
            languages = self.languages_of(self.entries.get(key))
            return [Listing(self.word(key), self.clues(key), languages)]
        listings = []
        for entry in self.repeated[key]:
            word = _safe_word(self.texts[key], entry, self.category_names.get(entry.category))
            listings.append(Listing(word, _safe_clues(entry), self.languages_of(entry)))
        return listings

    def words_in(self, category: str) -> list[Word]:
        """The words of one of `members`, each with what its entry in that category says of it."""
        members = self.members[category]
        return [_safe_word(self.texts[key], entry, category) for key, entry in members.items()]

    def add_category(self, category: Category) -> str:
        """Note where a category lies among the others, and return the name to show for it."""
        name, *parents = [_cut(text, MAX_CATEGORY) for text in (category.name, *category.parents)]
        if parents:
            self.inner_categories[name] = category._replace(name=name, parents=tuple(parents))
        return name

    def add_to_category(self, key: Key, entry: RawEntry, category: str) -> None:
        self.categories.setdefault(key, []).append(category)
        self.members.setdefault(category, {}).setdefault(key, entry)


def has_a_clue(entry: RawEntry) -> bool:
    """Whether cleaning would leave one."""
    if entry.clues and entry.clues[0][:1].isalpha():  # This spares a large list the cleaning.
        return True
    return bool(_safe_clues(entry))


def _safe_clues(entry: RawEntry) -> list[str]:
    clues = []
    for written in entry.clues[:MAX_CLUES]:
        clue = safe_label(written, MAX_CLUE)
        if clue and clue not in clues:
            clues.append(clue)
    return clues


def _safe_word(text: str, entry: RawEntry, category: str | None) -> Word:
    clues = _safe_clues(entry)
    tidied = [tidy(other) for other in entry.alternatives]
    return Word(
        text,
        hint=clues[0] if clues else None,
        category=category,
        note=safe_label(entry.note or "", MAX_CLUE) or None,
        alternatives=[other for other in tidied if not unplayable(other, allow_one_letter=True)],
    )


def clean(name: str, raw: RawList, language: str | None, exclude: Iterable[str] = ()) -> CleanList:
    """Keep the entries that can be played. Add the others to `raw.skipped`, with the reason."""
    cleaned = CleanList(name, language, raw)
    alphabet = Alphabet(language)
    # `texts` and `keys` have one item for each raw entry. Both are empty where it is no word.
    texts, unplayable_lines = _playable_texts(raw)
    raw.skipped += unplayable_lines
    cleaned.unplayable_count = len(unplayable_lines)
    keys = _lower_case_keys(texts, alphabet)
    if raw.is_bare:
        _keep_bare_words(cleaned, keys, texts)
    else:
        keys = _keep_entries(cleaned, keys, texts)
    excluded = excluded_keys(exclude, language)
    if excluded:
        _remove_excluded(cleaned, keys, excluded)
    if not raw.is_bare:
        _sort_into_categories(cleaned, keys)
    return cleaned


def excluded_keys(exclude: Iterable[str], language: str | None) -> set[str]:
    """The words of `exclude`, as the keys of a list in this language would be."""
    alphabet = Alphabet(language)
    return {alphabet.lower(tidy(word)) for word in exclude}


def _playable_texts(raw: RawList) -> tuple[list[str], list[Skipped]]:
    """Each entry's text tidied, or "" if it cannot be played; and the lines that cannot be."""
    texts = list(raw.texts)
    unplayable_lines = []
    can_trust_isalpha = _has_only_ordinary_letters("".join(texts))
    for index, text in enumerate(raw.texts):
        # Nearly every entry of a large list is just letters. Only the others need a closer look.
        if not text or (can_trust_isalpha and text.isalpha() and 1 < len(text) <= MAX_ENTRY):
            continue
        tidied = tidy(text[:MAX_CELL])
        entry = raw.entry_at(index)
        reason = unplayable(tidied, allow_one_letter=bool(entry.clues))
        if tidied and reason:
            unplayable_lines.append(Skipped(entry.line, tidied, reason))
            texts[index] = ""
        else:
            texts[index] = tidied
    return texts, unplayable_lines


def _has_only_ordinary_letters(text: str) -> bool:
    """Whether the text needs no Unicode normalising, and `isalpha` agrees with `is_letter`."""
    if text.isascii():
        return True
    if not unicodedata.is_normalized("NFC", text):
        return False
    return all(is_letter(char) for char in set(text) if char.isalpha())


def _lower_case_keys(texts: list[str], alphabet: Alphabet) -> list[Key]:
    """Each text in lower case. One call for the whole list is far quicker than one for each."""
    joined = "\n".join(texts)  # No text holds a line break, since `tidy` has removed them.
    lowered = alphabet.lower(joined)
    if lowered == joined:
        return list(texts)  # Sharing the strings saves memory.
    return list(lowered.split("\n"))


def _keep_bare_words(cleaned: CleanList, keys: list[Key], texts: list[str]) -> None:
    """Keep each word of a bare list the first time that it comes, and skip its repeats."""
    kept = cleaned.texts
    for line, key, text in zip(count(1), keys, texts):
        if key in kept:
            cleaned.raw.skipped.append(Skipped(line, text, phrase("duplicate")))
        elif text:  # It is empty where the line has no playable word.
            kept[key] = text


def _keep_entries(cleaned: CleanList, keys: list[Key], texts: list[str]) -> list[Key]:
    """Keep each word once, merging its repeats into it. Returns the key that each entry got."""
    final_keys = []
    for entry, lower_case_key, text in zip(cleaned.raw.entries, keys, texts, strict=True):
        key = lower_case_key
        while key in cleaned.texts and _is_another_word(cleaned, key, text, entry):
            key = next_key_after(key)
        if key in cleaned.texts:
            _merge_repeat(cleaned, key, text, entry)
        elif text:  # It is empty where the entry cannot be played.
            cleaned.texts[key] = text
            cleaned.entries[key] = entry
        final_keys.append(key)
    return final_keys


def _is_another_word(cleaned: CleanList, key: Key, text: str, entry: RawEntry) -> bool:
    """Whether the entry differs from the word kept under `key` in both its capitals and its clue.

    German `essen` (to eat) is another word than `Essen` (food). A clue that is only a part of the
    kept one, as `food` is of `food, meal`, does not count as a different clue. A word of
    another language is always another word.
    """
    kept = cleaned.entries[key]
    if cleaned.languages_of(entry).word != cleaned.languages_of(kept).word:
        return True
    if text == cleaned.texts[key] or not entry.clues or not kept.clues:
        return False
    new_wording = "\n".join(entry.clues)
    kept_wording = "\n".join(kept.clues)
    is_part_of_kept_wording = new_wording in kept_wording
    return not is_part_of_kept_wording


def _merge_repeat(cleaned: CleanList, key: Key, text: str, repeat: RawEntry) -> None:
    """Give the kept word what its repeat adds. A repeat with no new clue is listed as skipped."""
    kept = cleaned.entries[key]
    if _may_add_a_clue(repeat, kept):
        if len(kept.clues) < MAX_CLUES:
            cleaned.repeated.setdefault(key, [kept]).append(repeat)
        clues = (*kept.clues, *repeat.clues)[:MAX_CLUES]
        kept = kept._replace(clues=tuple(clue[:MAX_CELL] for clue in clues))
    else:
        cleaned.raw.skipped.append(Skipped(repeat.line, text, phrase("duplicate")))
    if not (kept.note or kept.alternatives):
        kept = kept._replace(note=repeat.note, alternatives=repeat.alternatives)
    cleaned.entries[key] = kept


def _may_add_a_clue(repeat: RawEntry, kept: RawEntry) -> bool:
    """Whether the repeat has a clue that the kept word lacks, or has several clues."""
    if len(repeat.clues) > 1:
        return True
    return any(clue not in kept.clues for clue in repeat.clues)


def _remove_excluded(cleaned: CleanList, keys: list[Key], excluded: set[str]) -> None:
    for index, key in enumerate(keys):
        if lower_case(key) in excluded and key in cleaned.texts:
            text = cleaned.texts.pop(key)
            line = cleaned.raw.entry_at(index).line
            cleaned.raw.skipped.append(Skipped(line, text, phrase("excluded in config.yaml")))


def _sort_into_categories(cleaned: CleanList, keys: list[Key]) -> None:
    """Give each word the categories of all the entries that it came in."""
    entries = cleaned.raw.entries
    written = dict.fromkeys(entry.category for entry in entries if entry.category)
    safe_paths = {text: safe_label(text, MAX_CLUE) for text in written}
    categories = categories_for(safe_paths.values())
    for text, path in safe_paths.items():
        if path in categories:
            cleaned.category_names[text] = cleaned.add_category(categories[path])
    for entry, key in zip(entries, keys, strict=True):
        if entry.category in cleaned.category_names and key in cleaned.texts:
            cleaned.add_to_category(key, entry, cleaned.category_names[entry.category])
