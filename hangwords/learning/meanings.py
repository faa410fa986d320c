"""Tell a translation from a definition or an example, and find the meanings that a text lists."""

import re

from hangwords.core.playable import can_be_an_answer
from hangwords.core.slips import are_one_slip_apart
from hangwords.learning.inflections import without_forms
from hangwords.words.clean import MAX_CLUE
from hangwords.words.genders import with_genders_as_choices
from hangwords.words.notation import Entry, split_notation

_NOT_IN_BRACKETS = r"(?![^()\[\]（）]*[)\]）])"
_SEMICOLON = re.compile(f"(?:[;；؛]|(?<=[^\\W\\d]) = ){_NOT_IN_BRACKETS}")
_COMMA = re.compile(rf"(?:(?<!\d),|,(?!\d)|[，、،]){_NOT_IN_BRACKETS}")  # Not that of `1,000`.
_BETWEEN_FORMS = re.compile(rf"{_SEMICOLON.pattern}|{_COMMA.pattern}| [-–—] |–")
_BETWEEN_EXCLAMATIONS = re.compile(r"(?<=[!?]), ")  # `Ah!, Oh!`
_NUMBERED_MEANINGS = re.compile(r"\(?1[).] \D+\b2[).] \D")  # `1) aber, 2) sondern`
_NUMBER_OF_A_MEANING = re.compile(r",? ?\(?\b\d[).] ")
_LABEL_OF_A_MEANING = re.compile(r"\b(?:hier|here|auch|also|etwa|ici|fig|lit|ugs|coll)\.?: (?=\w)")
_NOTE = re.compile(r" ?[(\[][^)\]]*[)\]]")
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
_MOST_PARTS_OF_A_SENTENCE = 2  # If they are so short, as in `Guten Morgen, Frau Müller`.
# English words whose capital changes their meaning. In German, every capital does.
_NAMES = {"August", "China", "IT", "March", "May", "Polish", "Turkey", "US"}
_SHORTEST_WITH_A_SLIP = 3  # Letters. In a shorter word, any change makes another word.


def synonyms_in(text: str) -> list[str]:
    """`big, large` gives both words, and `good, better, best` only the first.

    A phrase such as `no, thanks` or `Stop, thief!` is whole.
    """
    if len(text) > MAX_CLUE:  # No list gives such a text, and every part is compared with each.
        return [text]
    if _NUMBERED_MEANINGS.match(text):
        text = _NUMBER_OF_A_MEANING.sub(";", text)
    text = with_genders_as_choices(_LABEL_OF_A_MEANING.sub("", text))
    pieces = _split(text, _BETWEEN_FORMS)
    if len(pieces) > 1 and len(without_forms(pieces)) == 1:
        return pieces[:1]
    synonyms = []
    for group in _split(text, _SEMICOLON):
        for phrase in _split(group, _BETWEEN_EXCLAMATIONS):
            words = without_forms(_split(phrase, _COMMA))
            synonyms += words if _are_synonyms(words) else [phrase]
    if not synonyms or not all(can_be_an_answer(_NOTE.sub("", each)) for each in synonyms):
        return [text]
    return without_forms(synonyms)


def entries_in(text: str) -> list[Entry]:
    """One for each synonym. The other forms of a lone word become its note."""
    synonyms = synonyms_in(text)
    if len(synonyms) > 1:
        return [Entry(synonym) for synonym in synonyms]
    [word] = synonyms
    forms = text.removeprefix(word).lstrip(" ,;") if text.startswith(word) else ""
    return [Entry(word, note=forms or None)]


def _are_synonyms(parts: list[str]) -> bool:
    """In doubt they are not, since half a phrase must never pass for knowing it."""
    if len(parts) <= 1:
        return bool(parts)
    in_conversation = [part for part in parts if _CONVERSATION.fullmatch(part.lower())]
    if in_conversation:
        return in_conversation == parts and not _YES_OR_NO.fullmatch(parts[0].lower())
    if parts[-1].endswith(("!", "?", "...", "…")):
        return False
    rests = [_OPENER.sub("", _NOTE.sub("", part).strip()) for part in parts]
    longest = max(len(rest.split()) for rest in rests)
    has_capitals = any(rest != rest.lower() for rest in rests)
    may_be_a_sentence = has_capitals and len(parts) <= _MOST_PARTS_OF_A_SENTENCE
    return longest == 1 or (longest <= _MOST_WORDS_IN_A_SYNONYM and not may_be_a_sentence)


def meanings_in(clue: str, language: str | None) -> set[str]:
    """The clue's synonyms in a form to compare with another's: `Car.` gives `car`."""
    meanings = set()
    for synonym in synonyms_in(clue):
        keeps_capitals = language == "de" or synonym in _NAMES
        meanings.add((synonym if keeps_capitals else synonym.lower()).rstrip("."))
    return meanings


def mean_the_same(clue: str, other: str) -> bool:
    """Whether two clues to one word give the same meaning, though one may have a typing slip.

    `to be (always)` means what `be` does, but not what `to be (now)` does. Nor is `der See`
    the same as `die See`.
    """
    for meaning in meanings_in(clue, language=None):
        for other_meaning in meanings_in(other, language=None):
            pair = [meaning, other_meaning]
            for detail in (_OPENER, _NOTE):  # It tells two meanings apart only if both have one.
                if not all(detail.search(each) for each in pair):
                    pair = [detail.sub("", each).strip() for each in pair]
            if pair[0] == pair[1] or _is_mistyped(*pair):
                return True
    return False


def _is_mistyped(text: str, other: str) -> bool:
    """Another last letter or digit is no slip, since it may be a gender, a plural or a number."""
    shorter, longer = sorted([text, other], key=len)
    if len(shorter) < _SHORTEST_WITH_A_SLIP or text[-1] != other[-1] or re.search(r"\d", longer):
        return False
    return are_one_slip_apart(text, other)


def translations_in(clue: str, word: str) -> list[Entry]:
    """The answers that the clue gives if a pupil is shown the word.

    There are none if the clue is a definition or an example, which nobody could type from memory.
    """
    if _GAP.search(clue):
        return []
    if clue.isalpha() and can_be_an_answer(clue):  # Most clues are one word, with no notation.
        return [Entry(clue)]
    most_words = len(word.split()) + _MOST_EXTRA_WORDS
    entries = []
    for synonym in entries_in(clue):
        entry = split_notation(synonym.text)
        if len(entry.text.split()) > most_words or not can_be_an_answer(entry.text):
            return []
        entries.append(entry._replace(note=entry.note or synonym.note))
    return entries


def _split(text: str, separator: re.Pattern[str]) -> list[str]:
    parts = [part.strip() for part in separator.split(text)]
    return [part for part in parts if part]
