"""Tell a translation from a definition or an example, and find the meanings that a text lists."""

import re

from hangwords.core.playable import unplayable
from hangwords.words.notation import Entry, split_notation

_BETWEEN_MEANINGS = re.compile(r"[,;，；、](?![^()]*\))")  # But not inside brackets.
_GAP = re.compile(r"_|\[\.\.\.\]")  # As in `May I ____ your ruler?`
_MOST_EXTRA_WORDS = 3  # `to take advantage of` has three more than `aprovechar`.

_YES_OR_NO = re.compile("yes|no|s[íiì]|oui|non|ja|nein|sim|não|да|нет")
# With one of these, a text is a phrase such as `yes, please`, unless it lists only such words.
_CONVERSATION = re.compile(
    f"{_YES_OR_NO.pattern}|please|thanks|thank you|hello|hi|bye|goodbye|sorry|excuse me|sir"
    "|good morning|por favor|gracias|hola|adiós|perdón|señora?|buenos días"
    "|s'il [tv]\\w+ plaît|merci|bonjour|salut|pardon|monsieur|madame"
    "|bitte|danke|hallo|obrigad[oa]|per favore|grazie|ciao"
    "|пожалуйста|спасибо|привет"
)
_OPENER = re.compile(r"(?i)^(?:to|the|an?|sich|se|der|die|das|el|l[aeo]s?|il|un[aeo]?) ")
_MOST_WORDS_IN_A_SYNONYM = 3  # After its opener.
_FORMS_OF_A_VERB = 3
# `nehmen, nahm, genommen` or `anfangen, fing an, angefangen`
_GERMAN_VERB = re.compile(r"\w+n, \w+(?<!en)(?: \w+)?, \w*ge\w{2,}(?:en|t)")


def synonyms_in(text: str) -> list[str]:
    """`big, large` gives both words. A phrase such as `no, thanks` or `Stop, thief!` is whole."""
    parts = _parts_of(text)
    if len(parts) <= 1 or any(unplayable(part, allow_one_letter=True) for part in parts):
        return [text]
    return parts if ";" in text or _are_synonyms(parts) else [text]


def _are_synonyms(parts: list[str]) -> bool:
    """In doubt they are not, since half a phrase must never pass for knowing it."""
    in_conversation = [part for part in parts if _CONVERSATION.fullmatch(part.lower())]
    if in_conversation:
        return in_conversation == parts and not _YES_OR_NO.fullmatch(parts[0].lower())
    if parts[-1].endswith(("!", "?", "...", "…")) or _are_forms_of_a_verb(parts):
        return False
    rests = [_OPENER.sub("", part) for part in parts]
    longest = max(len(rest.split()) for rest in rests)
    has_capitals = any(rest != rest.lower() for rest in rests)
    return longest == 1 or (longest <= _MOST_WORDS_IN_A_SYNONYM and not has_capitals)


def _are_forms_of_a_verb(parts: list[str]) -> bool:
    """In English, the last two differ only in their vowels and ending: `fly, flew, flown`."""
    if len(parts) != _FORMS_OF_A_VERB:
        return False
    verb, past, participle = [_OPENER.sub("", part.lower()) for part in parts]
    if _GERMAN_VERB.fullmatch(f"{verb}, {past}, {participle}"):
        return True
    return verb[0] == past[0] and _consonants(participle).startswith(_consonants(past))


def _consonants(word: str) -> str:
    return re.sub("[aeiou]", "", word)


def meanings_in(clue: str) -> set[str]:
    """The clue's parts in a form to compare with another's: `Car.` gives `car`."""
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
