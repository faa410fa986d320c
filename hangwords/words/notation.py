"""Set a word apart from the notation that a vocabulary list writes around it.

Examples are `castle (n.)`, `der Hund, -e` and `el niño / la niña`.
"""

import re
from typing import NamedTuple

from hangwords.language.characters import script
from hangwords.language.codes import plain_name
from hangwords.words.genders import both_genders, is_feminine_of, with_genders_as_choices
from hangwords.words.placeholders import OBJECT, take_placeholders

# An abbreviation with its full stop, such as `n.` or `adj.`
PART_OF_SPEECH = r"(?:n|v|vt|vi|vb|a|ad|adj|adv|prep|pron|conj|interj|int|num|art|aux|phr|abbr)\."
# A label that needs no full stop, such as `pl` or `noun`.
_GRAMMAR_WORD = (
    r"(?:\d?[mfn]|\d[a-z]|n[mf]"  # A gender or a numbered class: `f`, `2m`, `3a` or `nm`.
    r"|pl|sg|adj|adv|prep|pron|conj|masc|fem|irr|tr|intr"
    r"|noun|verb|adjective|adverb|pronoun|preposition|conjunction)\b\.?"
)
# One label or several: `adj.`, `m pl` or `n./v.`
_GRAMMAR_LABELS = re.compile(rf"(?i)(?:(?:{PART_OF_SPEECH}|{_GRAMMAR_WORD})[ ,/&]*)+")
MARKED_ENDING = r'[-–¨="]+\w{0,6}'  # After a dash, or a sign for an umlaut: `-en` or `¨-er`.
_ENDING = re.compile(
    f"{MARKED_ENDING}"
    r"|ae|[aeinos]|[eiu]s|um|e[nr]"  # A Latin or German ending alone: `ae`, `is` or `en`.
)
# An article in German, a Romance language, Dutch or Swedish: `der`, `la`, `het` or `ett`.
_ARTICLE = re.compile(r"(?i)der|die|das|eine?|el|l[aeo]s?|il|un[aeo]?|[oa]s?|de|het|en|ett")

# A note in any kind of brackets. Each kind has its own group, for the text inside.
_BRACKETED = re.compile(
    r"\(([^()]*)\)"  # `(note)`
    r"|\[([^\[\]]*)\]"  # `[note]`
    r"|（([^（）]*)）"
    r"|【([^【】]*)】"
    r"|\{([^{}]*)\}"  # `{note}`
    r"|(?<= )/([^/ ][^/]*)/(?!\w)"  # A pronunciation after a space: `lantern /ˈlæntən/`.
)

# Notes at the end of a text, with no brackets. In each pattern, the group is the note.
_EMOJI = "[\u2600-\u27bf\ufe0f\u200d\U0001f000-\U0001faff]"
_NOTE_AFTER_A_SPACE = re.compile(
    r" ("
    rf"(?:{PART_OF_SPEECH} ?|[mfn]\.)+"  # Abbreviations with full stops: `castle n.`
    r"|[mfnv]|n[mf]|adj|adv|(?:pl|sg)\.?"  # One without: `chat m` or `shy adj`.
    r"|(?:[-¨]+|\+ ?)\w{1,4}"  # An ending or a case: `der Hund -e` or `mit + Dat`.
    rf"|{_EMOJI}+"  # A picture, which would give the word away: `hola 👋`.
    r")$"
)
_ENDING_AFTER_A_SLASH = r"(?<=\w{4})/(-\w+|[a-z]{1,2})$"  # `Kind/er`, but not `km/h`.
_READING_IN_HIRAGANA = "[・ ]([ぁ-ゖ]+)$"  # `学校 がっこう`

_GERMAN_PERFECT = re.compile(r"(?:hat|ist) \w+(?:en|t)")  # `gehen, ging, ist gegangen`
_PRONOUN = re.compile(r"(?i)s?he|it|his|her|il|elle|on|ils|elles|er|sie|es|él|ella|ellos|ellas")
_OBJECT = re.compile(f"(?:a )?{OBJECT}")
_GREEK_ARTICLE = re.compile("[οηὁἡ]|τ[οὸό]|στ(?:ον|ην|ο|η)")
_KINDS_OF_WORD = (_ARTICLE, _GREEK_ARTICLE, _PRONOUN, _OBJECT)
# Before a choice of two last words, these show that the rest belongs to both.
_SMALL_WORD = re.compile(r"(?i)to|the|an?|al|del|au|aux|du|à")
_SINGULAR_OR_INFINITIVE = re.compile(r"(?:to|sich|an?|der|das|el|l[ae]|il|un[aeo]?) \w")
_BETWEEN_FORMS = "[,;，]"  # As in `go, went, gone`.
_BETWEEN_ALTERNATIVES = "[/／]"  # As in `el niño / la niña`.
_BAR_INSIDE_A_WORD = r"(?<=\w)\|(?=\w)"  # `aus|fahren`
_SEPARABLE_VERB = re.compile(  # `auf/stehen`. The group is its prefix.
    r"\b(ab|an|auf|aus|bei|ein|fern|fest|fort|her|hin|los|mit|nach|statt|teil|um|vor|weg|zu|zurück"
    r"|zusammen)/(?!(?:neben|gegen|wegen|zwischen|einen|oben|unten)\b)"  # These are no verbs.
    r"(?=[a-zäöüß]{3,}(?:en|ln|rn)\b(?! \w)|tun\b)"
)
_OPTIONAL_LETTERS = (  # `(boy)friend`, `colo(u)r` or `(Ehe)Mann`
    r"\(([a-zà-ÿ']+(?=\)[a-zà-ÿ])|[A-ZÄÖÜ][a-zà-ÿ]+)-?\)(?=[^\W\d])"
)
_WORD_AND_FULL_STOP = r"^(\w{4,})\.$"  # `castle.`, but not an abbreviation such as `etc.`

_STEM_LETTERS = 3
_STEM_LETTERS_OF_A_SHORT_WORD = 2  # So that `rex` shares its stem with `regis`.
_LONGEST_ENDING = 2  # Letters, as in `bon/bonne`.
_MOST_WORDS_IN_A_FORM = 2  # An article and a noun: `die Häuser`.
_LONGEST_ABBREVIATION = 2  # In letters, beside a slash: `km/h`.


class Entry(NamedTuple):
    """A word, with its notation set apart."""

    text: str  # The part that is guessed.
    note: str | None = None
    alternatives: tuple[str, ...] = ()  # Other answers that are right too.


def split_notation(cell: str) -> Entry:
    """Take a cell apart. `el niño / la niña (n.)` gives `el niño`, `n.` and `la niña`."""
    cell = with_genders_as_choices(_SEPARABLE_VERB.sub(r"\1", cell))
    genders = both_genders(cell)
    if genders is None:
        return _split_one_gender(cell)
    masculine = _split_one_gender(genders.masculine)
    feminine = _split_one_gender(genders.feminine)
    if feminine.text == masculine.text:  # The ending was in a note, or in another form.
        return _split_one_gender(cell)
    forms = [masculine.text, feminine.text, *masculine.alternatives, *feminine.alternatives]
    word, *alternatives = dict.fromkeys(forms)
    return Entry(word, masculine.note, tuple(alternatives))


def _split_one_gender(cell: str) -> Entry:
    text, bracketed_notes = _take_brackets(cell)
    if not text:  # The brackets were around the word itself.
        return Entry(" ".join(bracketed_notes) or cell)

    # Each step gives what is left of the text, and the note that it took away, if any.
    text, placeholders = take_placeholders(text)
    text, forms = _take_forms(text)
    if forms and (is_feminine_of(text, forms) or is_another_word(text, forms)):
        text, forms = f"{text} / {forms}", None
    text, label = _take_note(text, _NOTE_AFTER_A_SPACE.search(text))
    text, ending = _take_note(text, re.search(_ENDING_AFTER_A_SLASH, text))
    text, reading = _take_reading(text)
    taken = (reading, ending, label, forms, placeholders, *bracketed_notes)
    notes = [note for note in taken if note]

    text = re.sub(_BAR_INSIDE_A_WORD, "", text)
    text = re.sub(_WORD_AND_FULL_STOP, r"\1", text)
    word, *alternatives = _alternatives(text)
    if re.search(_OPTIONAL_LETTERS, cell):
        longer = _split_one_gender(re.sub(_OPTIONAL_LETTERS, r"\1", cell)).text
        if longer != word:  # It is the same if those letters were in a note.
            alternatives.append(longer)
    return Entry(word, "; ".join(notes) or None, tuple(alternatives))


def is_grammar(text: str) -> bool:
    """Whether this is a label, an ending or an article, such as `adj.`, `2m`, `-en` or `der`."""
    return bool(is_label(text) or _ENDING.fullmatch(text) or _ARTICLE.fullmatch(text))


def is_label(text: str) -> bool:
    """Whether this names a part of speech, a gender or a number, as `adj.` and `m pl` do."""
    return _GRAMMAR_LABELS.fullmatch(text) is not None


def shares_stem(word: str, form: str) -> bool:
    """Whether the two begin alike, as `nauta` and `nautae` do, or `das Haus` and `die Häuser`."""
    last_word = plain_name(word).split(" ")[-1]  # This leaves out any article.
    if len(last_word) <= 1:
        return False
    if len(last_word) > _STEM_LETTERS:
        stem = last_word[:_STEM_LETTERS]
    else:
        stem = last_word[:_STEM_LETTERS_OF_A_SHORT_WORD]
    return any(part.startswith(stem) for part in plain_name(form).split())


def _take_brackets(cell: str) -> tuple[str, list[str]]:
    """The text outside brackets, and the notes inside: `(to) run` gives `run` and `to`."""
    # Only one of a match's groups has text, so joining them gives that text.
    notes = ["".join(groups).strip() for groups in _BRACKETED.findall(cell)]
    words_outside = _BRACKETED.sub("", cell).split()
    return " ".join(words_outside).strip("* "), notes


def _take_forms(text: str) -> tuple[str, str | None]:
    """Part a word from its other forms: `go, went, gone` gives `go` and `went, gone`."""
    word, *after_commas = [part.strip() for part in re.split(_BETWEEN_FORMS, text)]
    if not after_commas:
        return text, None
    forms = [form for form in after_commas if form]
    if not forms:  # The text only ends with a comma.
        return word, None
    if any(_is_form_of(word, form) for form in forms):
        return word, ", ".join(forms)
    return text, None


def _take_reading(text: str) -> tuple[str, str | None]:
    """Part a Japanese word from its reading: `学校 がっこう` gives `学校` and `がっこう`."""
    word, reading = _take_note(text, re.search(_READING_IN_HIRAGANA, text))
    if reading and any(script(char) == "CJK" for char in word):  # Only kanji need a reading.
        return word, reading
    return text, None


def _take_note(text: str, note: re.Match[str] | None) -> tuple[str, str | None]:
    """Cut off a note that a pattern has found at the end of the text, and return both parts."""
    if note is None:
        return text, None
    return text[: note.start()], note[1]


def _is_form_of(word: str, form: str) -> bool:
    """Whether the text after a comma is a form of the word, as in `das Haus, die Häuser`.

    In `Hello, world` and `bye, bye` it is more of the same phrase.
    """
    if is_grammar(form) or form.startswith("-") or _GERMAN_PERFECT.fullmatch(form):
        return True
    if len(form.split()) > _MOST_WORDS_IN_A_FORM or form.lower() == word.lower():
        return False
    return shares_stem(word, form)


def is_another_word(word: str, form: str) -> bool:
    """`to remember, to remind` begin alike, but no plural or tense has such a first word."""
    is_italian_plural = word.startswith("la ") and form.startswith("le ")
    return not is_italian_plural and all(_SINGULAR_OR_INFINITIVE.match(x) for x in (word, form))


def _alternatives(text: str) -> list[str]:
    """The answers that a text stands for: two for `el niño / la niña`, but one for `AC/DC`."""
    sides = [side.strip() for side in re.split(_BETWEEN_ALTERNATIVES, text)]
    if len(sides) == 1 or "" in sides:
        return [text]

    if choices := _with_a_choice_of_one_word(sides, is_spaced=" / " in text):
        return choices

    if " / " not in text and any(_is_abbreviation(side) for side in sides):
        return [text]  # `AC/DC` and `km/h` are single names.

    # In `jugar al fútbol/tenis`, the last words share the beginning.
    beginning, _, _ = sides[0].rpartition(" ")
    are_lone_words = " / " not in text and not any(" " in side for side in sides[1:])
    if are_lone_words and _SMALL_WORD.fullmatch(beginning.rpartition(" ")[2]):
        return [sides[0], *(f"{beginning} {side}" for side in sides[1:])]
    return sides


def _with_a_choice_of_one_word(sides: list[str], is_spaced: bool) -> list[str]:
    """`el/la estudiante` shares its noun, and `être marié/mariée` its verb. Others give nothing."""
    beginning, _, first = sides[0].rpartition(" ")
    last, _, end = sides[-1].partition(" ")
    if _OBJECT.fullmatch(sides[-1]):
        last, end = sides[-1], ""
    choices = [first, *sides[1:-1], last]
    are_two_phrases = beginning and end.strip(".…") and (is_spaced or beginning.split()[0] == last)
    if not (beginning or end) or are_two_phrases:
        return []
    are_of_one_kind = any(all(map(kind.fullmatch, choices)) for kind in _KINDS_OF_WORD)
    are_forms = not is_spaced and all(_differ_in_ending(first, other) for other in choices[1:])
    are_nouns = first[:1].isupper() and last[:1].isupper()  # `eine SMS/Nachricht schreiben`
    share_article_and_verb = are_nouns and _ARTICLE.fullmatch(beginning) and end.islower()
    if are_of_one_kind or are_forms or share_article_and_verb:
        return [f"{beginning} {choice} {end}".strip() for choice in choices]
    return []


def _differ_in_ending(word: str, other: str) -> bool:
    is_about_as_long = abs(len(word) - len(other)) <= _LONGEST_ENDING
    return (
        word != other
        and is_about_as_long
        and other.startswith(word[:-1])
        and shares_stem(word, other)
    )


def _is_abbreviation(text: str) -> bool:
    """Whether it is like `AC` or `km`. In other scripts, a whole word may be as short."""
    return text.isupper() or (text.isascii() and len(text) <= _LONGEST_ABBREVIATION)
