"""The short words by which a dictionary shows how a verb is used, as in `jdm. helfen`."""

import re

# Each word for a person or a thing, and its abbreviations.
_ABBREVIATIONS = {
    "jemand": "jm?d",
    "jemandem": "jm?dm|jmm?",
    "jemanden": "jm?dn|jm?n",
    "jemandes": "jm?ds",
    "etwas": "etw",
    "some(?:body|one)": r"sm?b|s\.o",
    "something": r"sm?th|s\.th",
    "quelqu['’]un": "qq?n",
    "quelque chose": "qc|qq?ch",
    "qualcuno": "qcn",
    "qualcosa": "qcs",
    "alguien": "algn",
    "algo": "algo",
}
OBJECT = rf"(?i:{'|'.join(_ABBREVIATIONS)})\b"  # Any of them, written out.

_GERMAN = r"(?:[Jj]m?d[mns]?|[Jj]m[mn]?|[Jj]n|[Ee]tw)\b\.?"
_OTHERS = r"(?:sb|sth|smb|smth|s\.o|s\.th|qn|qc|qch|qqn|qqch|qcn|qcs|algn)\b\.?(?:['’]s)?"
_CASE_NAME = r"akk|acc|dat|gen|nom|abl|instr?|inf|subj|ger|\w+tiv[eo]?|\w+tif|gerund"
_CASE = rf"\+[ ]?(?i:{_CASE_NAME})\b\.?"  # `+ Akk.`
_GERMAN_PREPOSITION = "an|auf|aus|bei|durch|für|gegen|in|mit|nach|über|um|unter|von|vor|zu"

_PLACEHOLDER = re.compile(
    rf"""
    # Before a German verb, the preposition goes too: `auf jdn. warten` leaves `warten`.
    (?<!\S) (?:{_GERMAN_PREPOSITION}) [ ] {_GERMAN} (?:/{_GERMAN})* (?=[ ]\w)
    | (?<!\S) (?:{_GERMAN}|{_OTHERS}) (?:/(?:{_GERMAN}|{_OTHERS}))* (?![\w'’-])
    | {_CASE}
    """,
    re.VERBOSE,
)
# An infinitive in English, in German, or in a Romance language. `something else` is none.
_VERB_PHRASE = re.compile(r"(?i:to) .*|.* [a-zäöüß]+(?:en|ln|rn)|(?:se |s')?\w+(?:r|re|rse|rsi) .*")


def take_placeholders(text: str) -> tuple[str, str | None]:
    """Part a text from its placeholders: `to look sth. up` gives `to look up` and `sth.`."""
    placeholders = _PLACEHOLDER.findall(text)
    if not placeholders:
        return text, None
    rest = " ".join(_PLACEHOLDER.sub("", text).split())
    if not any(char.isalpha() for char in rest):  # The list teaches the short word itself.
        return text, None
    return rest, " ".join(placeholders)


def without_objects(verb: str) -> str:
    """`comer` for `comer algo`, and `to ask` for `to ask someone`. Any other text is whole."""
    if not _VERB_PHRASE.fullmatch(verb):
        return verb
    return " ".join(re.sub(rf"(?:\ba )?\b{OBJECT}(?!['’])", "", verb).split())


def without_placeholders_of(listed: str, typed: str) -> str:
    """`helfen` for `jemandem helfen`, if the list has that word in full or in short.

    If the list has no placeholder at all, any that is typed in short goes.
    """
    in_list = []
    for word, short in _ABBREVIATIONS.items():
        either = rf"(?i)/?\b(?:{word}|{short})\b\.?(?:['’]s)?"
        if re.search(either, listed):
            in_list.append(either)
    if not in_list:
        return " ".join(re.sub(rf"(?<!\S)(?:{_GERMAN}|{_OTHERS})(?!\w)", "", typed).split())
    for either in in_list:
        typed = re.sub(either, "", typed)
    return " ".join(typed.split())
