"""Turn entries of a list into questions. An answer depends on the list's other entries too."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import replace

from hangwords.games.puzzle import Puzzle
from hangwords.games.rules.lesson import forms
from hangwords.games.rules.lesson.question import LONGEST_FORM, MOST_FORMS, Question
from hangwords.games.spoilers import blanked
from hangwords.words.clean import CleanList
from hangwords.words.keys import Key
from hangwords.words.meanings import meanings_in, synonyms_in, translations_in
from hangwords.words.notation import Entry
from hangwords.words.pool import WordPool

_MOST_SYNONYMS = 10  # A clue that more entries share, such as `noun`, is no meaning.
_ACCENT = re.compile("[\u0300-\u036fьъ]")  # Latin spelling drops the two Russian signs too.


class Asker:
    """Makes the questions of one lesson."""

    def __init__(self, pool: WordPool) -> None:
        self._pool = pool
        # The entries that have each meaning. Their clues are not cleaned, which would be slow.
        self._with_meaning: dict[str, list[tuple[CleanList, Key]]] = {}
        for word_list in pool.lists:
            for key, entry in word_list.entries.items():
                for meaning in meanings_in(";".join(entry.clues)):
                    self._with_meaning.setdefault(meaning, []).append((word_list, key))

    def ask(self, entries: Sequence[Puzzle]) -> tuple[list[Puzzle], list[Question]]:
        """For each entry, the puzzle that the board shows, and what is accepted for it."""
        puzzles = []
        questions = []
        for entry in entries:
            synonyms = self._synonyms_of(entry)
            puzzle, question = _in_reverse(entry) if entry.is_reverse else _forward(entry, synonyms)
            # The stored entry keeps them, so that a list of missed words accepts them too.
            others = [*entry.alternatives, *(synonym.text for synonym in synonyms)]
            entry_to_store = replace(entry, alternatives=_limited(others))
            puzzles.append(puzzle)
            questions.append(replace(question, entry=entry_to_store))
        return puzzles, self._with_look_alikes(questions)

    def _synonyms_of(self, entry: Puzzle) -> list[Entry]:
        """The answers of the other entries whose clues say all that this one's does."""
        meanings = meanings_in(entry.hint or "")
        if not meanings:
            return []
        candidates = min((self._with_meaning.get(meaning, []) for meaning in meanings), key=len)
        if len(candidates) > _MOST_SYNONYMS:
            return []
        answers = []
        for word_list, key in candidates:
            has_them_all = meanings <= meanings_in(";".join(word_list.clues(key)))
            is_another = key in word_list.texts and word_list.texts[key] != entry.text
            if has_them_all and is_another and word_list.language == entry.language:
                word = word_list.word(key)
                answers += _answers_in(Entry(word.text, word.note, tuple(word.alternatives)))
        return answers

    def _with_look_alikes(self, questions: Sequence[Question]) -> list[Question]:
        words: list[str] = []
        for word_list in self._pool.lists:
            words += word_list.texts.values()
        forward = [each for each in questions if not each.entry.is_reverse]
        reverse = [each for each in questions if each.entry.is_reverse]
        found = _look_alikes(forward, words) | _look_alikes(reverse, list(self._with_meaning))
        return [replace(each, look_alikes=found.get(each, ())) for each in questions]


def _forward(entry: Puzzle, synonyms: list[Entry]) -> tuple[Puzzle, Question]:
    own = _answers_in(Entry(entry.text, entry.note, entry.alternatives))
    text, *alternatives = [answer.text for answer in own]
    puzzle = replace(entry, text=text, alternatives=tuple(alternatives), lists=None, options=None)
    whole = [Entry(entry.text)] if len(synonyms_in(entry.text)) > 1 else []  # As in `big large`.
    readings = [Entry(reading) for reading in forms.readings_in(entry.note, entry.text)]
    return puzzle, _question(entry, own + whole + readings + synonyms, entry.language)


def _in_reverse(entry: Puzzle) -> tuple[Puzzle, Question]:
    """The word becomes the clue. Any of its translations is right."""
    answers = []
    for translation in translations_in(entry.hint or "", entry.text):
        answers += _answers_in(translation)
    text, *alternatives = [answer.text for answer in answers]
    for clue in entry.more_hints:
        for translation in translations_in(clue, entry.text):
            answers += _answers_in(translation)
    # A note can decide the meaning, as `auf` does for `sich freuen`.
    note = blanked(entry.note or "", [answer.text for answer in answers])
    puzzle = Puzzle(
        text,
        entry.chances,
        hint=f"{entry.text} ({note})" if note else entry.text,
        category=entry.category,
        note=answers[0].note,
        alternatives=tuple(alternatives),
    )
    return puzzle, _question(entry, answers, language=None)


def _answers_in(entry: Entry) -> list[Entry]:
    """One for the entry's text, and one for each alternative or synonym that it has."""
    answers = []
    for text in (entry.text, *entry.alternatives):
        for synonym in synonyms_in(text):
            answers.append(Entry(forms.with_noted_article(synonym, entry.note), entry.note))
    return answers


def _question(entry: Puzzle, answers: Sequence[Entry], language: str | None) -> Question:
    openers = forms.english_openers(language, entry.is_reverse)
    right = [answer.text for answer in answers]
    nouns = []
    optional_words = list(openers)
    for answer in answers:
        if rest := forms.without_opener(answer.text, openers):
            right.append(rest)
        if noun := forms.without_article(answer.text, language):
            nouns.append(noun)
        optional_words += forms.optional_words_in(answer.note)
    return Question(entry, _limited(right), _limited(nouns), _limited(optional_words))


def _look_alikes(
    questions: Sequence[Question], texts: Sequence[str]
) -> dict[Question, tuple[str, ...]]:
    """For each question, the texts that differ from a right answer only in their accents."""
    if not questions or not texts:
        return {}
    wanted: dict[str, list[Question]] = {}
    for question in questions:
        for plain in _without_accents(question.right):
            wanted.setdefault(plain, []).append(question)
    found: dict[Question, tuple[str, ...]] = {}
    for text, plain in zip(texts, _without_accents(texts), strict=True):
        for question in wanted.get(plain, []):
            if text.lower() not in [answer.lower() for answer in question.right]:
                found[question] = _limited([*found.get(question, ()), text])
    return found


def _without_accents(texts: Iterable[str]) -> list[str]:
    """One call for a whole list is far quicker than one for each text."""
    lines = "\n".join(text.replace("\n", " ") for text in texts)
    return _ACCENT.sub("", unicodedata.normalize("NFD", lines.casefold())).split("\n")


def _limited(texts: Iterable[str]) -> tuple[str, ...]:
    """Each text once, as far as a question can hold them."""
    short = [text for text in dict.fromkeys(texts) if len(text) <= LONGEST_FORM]
    return tuple(short[:MOST_FORMS])
