"""The answers that one side of an entry gives, and the forms in which each may be typed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hangwords.core.playable import can_be_an_answer
from hangwords.learning.inflections import without_forms
from hangwords.learning.marking import contractions, notes, small_words
from hangwords.learning.marking.kana import other_spellings
from hangwords.learning.meanings import entries_in, translations_in
from hangwords.words.model import Word
from hangwords.words.notation import Entry
from hangwords.words.placeholders import without_objects

# A list says these only once for several answers, as in `er ruft, schreit`.
_SAID_ONCE = re.compile(r"(?i)(?:(?:to )?be|er|sie|es|ich|wir|I|s?he|it|we|they|il|elle|sich) ")
_DASH_OF_AN_AFFIX = re.compile(r"^-(?=[^\W\d])|(?<=[^\W\d])-$")  # `Lieblings-`


@dataclass(frozen=True)
class Side:
    """The word of an entry, or its translations."""

    answers: list[Entry]  # Each with its own note. The first is the one for the tiles.
    as_written: list[str]  # The whole of it, as the list has it.
    implied: list[Entry]  # What its slashes may stand for besides.
    language: str | None

    @property
    def texts(self) -> list[str]:
        """All that is right exactly as the list gives it."""
        texts = [answer.text for answer in self.answers]
        for answer in self.answers:
            texts += other_spellings(answer.text, answer.note)
        return texts + self.as_written


class Forms(NamedTuple):
    """What may be typed besides a side's own texts. The fields are those of a `Question`."""

    also_right: list[str]
    without_article: list[str]


def word_side(word: Word, language: str | None) -> Side:
    entry = Entry(word.text, word.note, tuple(word.alternatives))
    answers = _answers_in(entry, language)
    as_written = [word.text, ", ".join([word.text, *word.alternatives])]
    if answers[0].text.endswith(f" {word.text}"):  # The list has its article in the note.
        as_written = []
    return Side(answers, as_written, _implied_by(entry), language)


def clue_side(word: Word, clues: Sequence[str], language: str | None) -> Side:
    """It has no answers if the clues are definitions or examples."""
    answers = []
    translated = []
    implied = []
    for clue in clues:
        for translation in translations_in(clue, word.text):
            answers += _answers_in(translation, language)
            translated.append(clue)
            implied += _implied_by(translation)
    return Side(answers, translated, implied, language)


def forms_of(typed: Side, shown: Side, is_reverse: bool) -> Forms:
    """The forms of the side that is typed. The other side can tell a noun from a verb."""
    forms = Forms([], [])
    language = typed.language
    for answer in typed.answers + typed.implied:
        for text in _wordings_of(answer, typed):
            forms.also_right.append(text)
            if verb := small_words.without_marker(text, language):
                forms.also_right.append(verb)
            elif noun := small_words.without_article(text, language):
                # In a translation, an English article is not what the list teaches.
                if is_reverse and language == "en" and not small_words.is_fixed_phrase(text):
                    forms.also_right.extend([noun, *small_words.with_articles(noun, "en", [])])
                else:
                    article = text.removesuffix(noun).strip()
                    forms.also_right.append(f"{noun}, {article}")  # As in a dictionary.
                    same_gender = small_words.with_articles_like(article, noun, language)
                    forms.without_article.extend([noun, *same_gender])
            else:
                forms.also_right.extend(_with_small_words(text, answer.note, language, shown))
    return forms


def _wordings_of(answer: Entry, side: Side) -> list[str]:
    """The ways to say one answer, apart from its article or its marker."""
    texts = [answer.text, *_completed(answer.text, side.answers)]
    wordings = []
    for text in texts:
        wordings += notes.with_optional_words(text, answer.note, side.language)
    wordings += [without_objects(text) for text in wordings]
    wordings += [_DASH_OF_AN_AFFIX.sub("", text) for text in wordings]
    if side.language == "en":
        wordings += [contractions.written_out(text) for text in wordings]
        wordings += [contractions.contracted(text) for text in wordings]
    return list(dict.fromkeys(wordings))


def _completed(text: str, answers: list[Entry]) -> list[str]:
    """`er schreit` for `schreit`, if another of the answers is `er ruft`."""
    if _SAID_ONCE.match(text):
        return []
    return [start[0] + text for answer in answers if (start := _SAID_ONCE.match(answer.text))]


def _implied_by(entry: Entry) -> list[Entry]:
    """A slash may part two words or two phrases, so `vorbei/vorüber an` gives `vorbei an` too."""
    sides = [entry.text.split(), *(other.split() for other in entry.alternatives)]
    *beginning, first = sides[0]
    last, *end = sides[-1]
    are_whole_phrases = beginning and end and (last == beginning[0] or first == end[-1])
    if len(sides) == 1 or are_whole_phrases or not (beginning or end):
        return []
    choices = [first, *(" ".join(side) for side in sides[1:-1]), last]
    return [Entry(" ".join([*beginning, choice, *end]), entry.note) for choice in choices]


def _with_small_words(text: str, note: str | None, language: str | None, shown: Side) -> list[str]:
    """`the bed` for `bed`, and `to go` for `go`. But no `to book` if `el libro` is shown."""
    own_labels = notes.labels_in(note)
    labels = list(own_labels)
    for answer in shown.answers:
        labels += notes.labels_in(answer.note)
    first_shown = shown.answers[0].text if shown.answers else ""
    is_shown_as_verb = small_words.without_marker(first_shown, shown.language)
    is_shown_as_noun = small_words.without_article(first_shown, shown.language)
    forms = []
    if small_words.can_be_a_noun(labels) and not is_shown_as_verb:
        forms += small_words.with_articles(text, language, own_labels)
    if small_words.can_be_a_verb(labels) and not is_shown_as_noun:
        forms += small_words.with_marker(text, language)
    return forms


def _answers_in(entry: Entry, language: str | None) -> list[Entry]:
    """One for the entry's text, and one for each alternative or synonym that it has."""
    texts = [entry.text, *entry.alternatives]
    if language in ("en", "de"):  # `mouse/mice`. Elsewhere such a pair is of two genders.
        texts = without_forms(texts)
    answers = []
    for text in texts:
        for synonym in entries_in(text):
            note = "; ".join(filter(None, [synonym.note, entry.note])) or None
            labels = notes.labels_in(note)
            full = small_words.with_article_written_out(synonym.text, language, labels)
            if can_be_an_answer(synonym.text) and can_be_an_answer(full):
                answers.append(Entry(full, note))
    return answers or [Entry(entry.text, entry.note)]
