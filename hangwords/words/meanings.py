"""Tell a translation from a definition or an example, and find the meanings that a text lists."""

import re

from hangwords.core.playable import unplayable
from hangwords.words.notation import Entry, split_notation

_BETWEEN_MEANINGS = re.compile(r"[,;，；、](?![^()]*\))")  # But not inside brackets.
_GAP = re.compile(r"_|\[\.\.\.\]")  # As in `May I ____ your ruler?`
_MOST_EXTRA_WORDS = 3  # `to take advantage of` has three more than `aprovechar`.

# These begin or end a phrase that has a comma in it, such as `yes, please`.
_YES_OR_NO = {"yes", "no", "sí", "si", "sì", "oui", "non", "ja", "nein", "sim", "não", "да", "нет"}
_PLEASE = {"please", "por favor", "bitte", "s'il vous plaît", "per favore", "пожалуйста"}


def synonyms_in(text: str) -> list[str]:
    """`big, large` gives both words. A phrase such as `no, thanks` or `Stop, thief!` is whole."""
    parts = _parts_of(text)
    if len(parts) <= 1 or any(unplayable(part, allow_one_letter=True) for part in parts):
        return [text]
    has_only_commas = ";" not in text
    is_a_sentence = text.endswith(("!", "?"))
    is_polite = parts[0].lower() in _YES_OR_NO or parts[-1].lower() in _PLEASE
    return [text] if has_only_commas and (is_a_sentence or is_polite) else parts


def meanings_in(clue: str) -> set[str]:
    """The clue's parts in lower case, to compare it with another."""
    return {part.rstrip(".") for part in _parts_of(clue.lower())}


def translations_in(clue: str, word: str) -> list[Entry]:
    """The answers that the clue gives if a pupil is shown the word.

    There are none if the clue is a definition or an example, which nobody could type from memory.
    """
    if _GAP.search(clue):
        return []
    entries = [split_notation(part) for part in synonyms_in(clue)]
    most_words = len(word.split()) + _MOST_EXTRA_WORDS
    for entry in entries:
        if len(entry.text.split()) > most_words or unplayable(entry.text, allow_one_letter=True):
            return []
    return entries


def _parts_of(text: str) -> list[str]:
    parts = [part.strip() for part in _BETWEEN_MEANINGS.split(text)]
    return [part for part in parts if part]
