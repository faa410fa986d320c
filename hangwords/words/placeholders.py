"""The short words by which a dictionary shows how a verb is used, as in `jdm. helfen`."""

import re

_GERMAN = r"(?:jm?d[mns]?|jm[mn]|etw)\b\.?"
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

# Each word, with the placeholders that stand for it.
_WRITTEN_OUT = {
    "jemand": "jd|jmd",
    "jemandem": "jm?dm|jmm",
    "jemanden": "jm?dn|jmn",
    "etwas": "etw",
    "some(?:body|one)": r"sm?b|s\.o",
    "something": r"sm?th|s\.th",
    "quelqu['’]un": "qq?n",
    "quelque chose": "qc|qq?ch",
    "qualcuno": "qcn",
    "qualcosa": "qcs",
    "alguien": "algn",
}


def without_written_out(text: str, note: str) -> str:
    """`helfen` for `jemandem helfen`, if the note has that word's placeholder, `jdm.`"""
    for word, placeholders in _WRITTEN_OUT.items():
        if re.search(rf"\b(?:{placeholders})\b", note):
            text = re.sub(rf"(?i)\b{word}\b", "", text)
    return text


def take_placeholders(text: str) -> tuple[str, str | None]:
    """Part a text from its placeholders: `to look sth. up` gives `to look up` and `sth.`."""
    placeholders = _PLACEHOLDER.findall(text)
    if not placeholders:
        return text, None
    rest = " ".join(_PLACEHOLDER.sub("", text).split())
    if not any(char.isalpha() for char in rest):  # The list teaches the short word itself.
        return text, None
    return rest, " ".join(placeholders)
