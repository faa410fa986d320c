"""What the note of an entry adds to its answer: labels, optional words and readings."""

import re

from hangwords.core.alphabet_tables import TO_HIRAGANA
from hangwords.core.characters import script
from hangwords.games.rules.lesson.question import MOST_FORMS
from hangwords.games.rules.lesson.small_words import with_article_written_out
from hangwords.words.notation import is_grammar, is_label, split_notation
from hangwords.words.placeholders import take_placeholders, without_written_out

_KANA = re.compile("[ぁ-ゖァ-ヶー]+")
_KANJI = re.compile("[一-鿿々]+")
_BETWEEN_READINGS = re.compile("[、，,・/／ ]+")
_OPTIONAL_WORDS = re.compile(r"[^\W\d]+(?:[ '’][^\W\d]+){0,2}")  # A longer note is an explanation.
_ENGLISH_ENDINGS = ("s", "es", "ly", "ing", "ed")  # As in `parent(s)`.


def labels_in(note: str | None) -> list[str]:
    """The note's pieces, among which may be `der`, `f pl` or `adj.`"""
    return [label.strip() for label in re.split("[;,/]", note or "")]


def with_optional_words(answer: str, note: str | None, language: str | None) -> list[str]:
    """The answer with words of its note put back, such as `to be switched on`.

    The list's reader does not say where the brackets stood, so the words may stand anywhere.
    """
    forms = [answer]
    for part in _parts_of(note):
        choices = [choice.strip() for choice in take_placeholders(part)[0].split("/")]
        longer = []
        for choice in choices:
            if language == "en" and choice in _ENGLISH_ENDINGS:
                longer += [form + choice for form in forms]
            elif _OPTIONAL_WORDS.fullmatch(choice) and not is_label(choice):
                for form in forms:
                    longer += _in_every_place(choice, form)
        forms = (forms + longer)[:MOST_FORMS]
    if note and note[0].isalpha() and not is_grammar(note):
        forms.append(f"{answer} {note}")  # As in `go went gone`.
    return forms


def without_noted(typed: str, note: str | None, language: str | None) -> str:
    """A pupil's answer without what the list's note says too: `go` for `go, went, gone`.

    An answer that adds anything else, as `go, goed, goed` does, comes back whole.
    """
    entry = split_notation(without_written_out(typed, note or ""))
    if not _words_of(entry.note) <= _words_of(note):
        return typed
    labels = labels_in(entry.note)
    answers = [entry.text, *entry.alternatives]
    return " / ".join(with_article_written_out(answer, language, labels) for answer in answers)


def other_spellings(word: str, note: str | None) -> list[str]:
    """`なな` and `しち` for `七（なな、しち）`, and `犬` for `いぬ（犬）`."""
    if not note:
        return []
    pieces = [piece for part in _parts_of(note) for piece in _BETWEEN_READINGS.split(part)]
    if _KANA.fullmatch(word):
        return [piece for piece in pieces if _KANJI.search(piece) and _can_be_read(piece, word)]
    if not _KANJI.search(word):
        return []
    readings = [piece for piece in pieces if _KANA.fullmatch(piece)]
    kanji = [char for char in word if script(char) == "CJK"]
    if len(readings) == len(_parts_of(note)) == len(kanji) > 1:  # `学(がく)生(せい)`
        return [_with_kanji_replaced(word, "[一-鿿]", readings)]
    whole = [reading for reading in readings if _can_be_read(word, reading)]
    if not whole and len(readings) == len(_KANJI.findall(word)):  # `食(た)べる`
        return [_with_kanji_replaced(word, _KANJI.pattern, readings)]
    return whole


def _can_be_read(written: str, reading: str) -> bool:
    """Whether the reading has the kana that the written form ends with. `た` is not `食べる`."""
    ending = "".join(_KANA.findall(_KANJI.split(written)[-1])).translate(TO_HIRAGANA)
    return reading.translate(TO_HIRAGANA).endswith(ending) and len(reading) > len(ending)


def _with_kanji_replaced(word: str, kanji: str, readings: list[str]) -> str:
    remaining = iter(readings)
    return re.sub(kanji, lambda found: next(remaining, found[0]), word)


def _in_every_place(optional: str, answer: str) -> list[str]:
    words = answer.split()
    return [" ".join([*words[:at], optional, *words[at:]]) for at in range(len(words) + 1)]


def _words_of(note: str | None) -> set[str]:
    return set(re.findall(r"\w+", (note or "").lower()))


def _parts_of(note: str | None) -> list[str]:
    return [part.strip() for part in (note or "").split(";")]
