"""What a vocabulary writes around a word: `castle (n.)`, `der Hund, -e`, `el niño / la niña`."""

import re
from typing import NamedTuple

from hangwords.core.letters import script
from hangwords.words.languages import plain

PART_OF_SPEECH = r"(?:n|v|vt|vi|vb|a|ad|adj|adv|prep|pron|conj|interj|int|num|art|aux|phr|abbr)\."
_GRAMMAR = re.compile(
    rf"(?i)(?:(?:{PART_OF_SPEECH}|(?:\d?[mfn]|\d[a-z]|n[mf]|pl|sg|adj|adv|prep|pron|conj|masc|fem"
    r"|irr|tr|intr|noun|verb|adjective|adverb|pronoun|preposition|conjunction)\b\.?)[ ,/&]*)+"
)
_ENDING = re.compile(r"""[-–¨="]+\w{0,6}|ae|[aeinos]|[eiu]s|um|e[nr]""")
_ARTICLE = re.compile(r"(?i)der|die|das|eine?|el|l[aeo]s?|il|un[aeo]?|[oa]s?|de|het|en|ett")
_BRACKETED = re.compile(
    r"\(([^()]*)\)|\[([^\[\]]*)\]|（([^（）]*)）|【([^【】]*)】"
    r"|\{([^{}]*)\}|(?<= )/([^/ ][^/]*)/(?!\w)"
)
_EMOJI = "[\u2600-\u27bf\ufe0f\u200d\U0001f000-\U0001faff]"  # A picture would give the word away.
_LOOSE_END = re.compile(
    rf" ((?:{PART_OF_SPEECH} ?|[mfn]\.)+|[mfnv]|n[mf]|adj|adv|pl\.?"
    rf"|(?:[-¨]+|\+ ?)\w{{1,4}}|{_EMOJI}+)$"
)


class Entry(NamedTuple):
    text: str  # The part that is guessed.
    note: str | None = None
    alternatives: tuple[str, ...] = ()


def split(cell: str) -> Entry:
    notes = ["".join(parts).strip() for parts in _BRACKETED.findall(cell)]
    text = " ".join(_BRACKETED.sub("", cell).split()).strip("* ")
    if not text:  # The brackets were only around it.
        return Entry(" ".join(notes) or cell)
    head, *forms = (part.strip() for part in re.split("[,;，]", text))
    if forms and (not any(forms) or any(_is_form_of(head, form) for form in forms)):
        text, notes = head, [", ".join(filter(None, forms)), *notes]
    if end := _LOOSE_END.search(text):
        text, notes = text[: end.start()], [end[1], *notes]
    if end := re.search(r"(?<=\w{4})/(-\w+|[a-z]{1,2})$", text):  # amigo/a
        text, notes = text[: end.start()], [end[1], *notes]
    if (end := re.search("[・ ]([ぁ-ゖ]+)$", text)) and "CJK" in map(script, text[: end.start()]):
        text, notes = text[: end.start()], [end[1], *notes]
    text = re.sub(r"(?<=\w)\|(?=\w)", "", text)  # aus|fahren
    text = re.sub(r"^(\w{4,})\.$", r"\1", text)  # A full stop, where it ends no abbreviation.
    first, *others = _alternatives(text)
    return Entry(first, "; ".join(filter(None, notes)) or None, tuple(others))


def is_grammar(text: str) -> bool:
    """Whether this is a label or an ending, such as `adj.`, `2m` or `-en`."""
    return bool(_GRAMMAR.fullmatch(text) or _ENDING.fullmatch(text) or _ARTICLE.fullmatch(text))


def shares_stem(word: str, form: str) -> bool:
    """`nauta` and `nautae`; `das Haus` and `die Häuser`."""
    last = plain(word).rpartition(" ")[2]
    enough = max(2, min(3, len(last) - 1))
    return len(last) > 1 and any(part.startswith(last[:enough]) for part in plain(form).split())


def _is_form_of(head: str, form: str) -> bool:
    """As opposed to more of a phrase, as in `Hello, world`."""
    is_short = len(form.split()) <= 2 and form.lower() != head.lower()
    return is_grammar(form) or form.startswith("-") or (is_short and shares_stem(head, form))


def _alternatives(text: str) -> list[str]:
    sides = [side.strip() for side in re.split("[/／]", text)]
    if len(sides) == 1 or not all(sides):
        return [text]
    article, _, noun = sides[-1].partition(" ")
    if noun and all(map(_ARTICLE.fullmatch, [*sides[:-1], article])):  # el/la estudiante
        return [f"{side} {noun}" for side in (*sides[:-1], article)]
    # AC/DC and km/h are single names.
    are_words = all(not side.isupper() and (len(side) > 2 or not side.isascii()) for side in sides)
    return sides if are_words or " / " in text else [text]
