"""Turn entries of a list into questions. An answer depends on the list's other entries too."""

from collections.abc import Iterator
from dataclasses import replace
from difflib import SequenceMatcher
from functools import cached_property
from typing import NamedTuple

from hangwords.language.latin_spelling import can_be_typed_in_latin
from hangwords.learning.english import language_to_say, likely_languages
from hangwords.learning.marking.comparison import Comparison
from hangwords.learning.marking.forms import Side, clue_side, forms_of, word_side
from hangwords.learning.marking.judge import Verdict, judge
from hangwords.learning.marking.kana import other_spellings
from hangwords.learning.marking.question import Question, limited
from hangwords.learning.marking.search import Search
from hangwords.learning.meanings import meanings_in
from hangwords.words.clean import Listing
from hangwords.words.keys import Key
from hangwords.words.model import Languages, Word
from hangwords.words.pool import WordPool
from hangwords.words.puzzle import Puzzle
from hangwords.words.spoilers import blanked

_MOST_SYNONYMS = 10  # A clue that more entries share, such as `noun`, is no meaning.
_MOST_LOOK_ALIKES = 12
_MOST_CANDIDATES = 300  # For one question. Only a huge list has so many with one outline.


class _Sides(NamedTuple):
    """An entry as it is asked in one direction."""

    listing: Listing
    shown: Side
    typed: Side
    meanings_shown: set[str]
    all_meanings: set[str]  # Those of its further clues too.


class Asker:
    """Makes the questions of one lesson."""

    def __init__(self, pool: WordPool) -> None:
        self._pool = pool

    def ask(self, entry: Puzzle) -> tuple[Puzzle, Question]:
        """The puzzle that the board shows for the entry, and what is accepted for it."""
        own = self._sides_of(_listing_of(entry), entry.is_reverse)
        if entry.is_spelling:
            return self._ask_for_spelling(entry, own)
        synonyms = self._synonyms_of(own, entry.is_reverse)
        right, also_right, without_article = [], [], []
        for each in [own, *synonyms]:
            forms = forms_of(each.typed, own.shown, entry.is_reverse)
            right += each.typed.texts
            also_right += forms.also_right
            without_article += forms.without_article

        if entry.is_reverse:
            puzzle = _reverse_puzzle(entry, own.typed)
        else:
            puzzle = _forward_puzzle(entry, own.typed)
            # The stored entry keeps them, so that a list of missed words accepts them too.
            others = [answer.text for each in synonyms for answer in each.typed.answers]
            entry = replace(entry, alternatives=limited([*entry.alternatives, *others]))
        also_right = [form for form in also_right if form not in right]
        without_article = [form for form in without_article if form not in right]
        question = Question(entry, limited(right), limited(also_right), limited(without_article))
        look_alikes = self._look_alikes(own, question, Comparison(puzzle.language))
        return puzzle, replace(question, look_alikes=look_alikes)

    def _ask_for_spelling(self, entry: Puzzle, own: _Sides) -> tuple[Puzzle, Question]:
        """Only the word that is given is right. `do not` is no spelling of `don't`."""
        puzzle = _forward_puzzle(entry, own.typed)
        puzzle = replace(puzzle, language=entry.language or self._language_to_say)
        if not puzzle.hint:  # A note can tell the word apart, as in `their (of them)`.
            puzzle = replace(puzzle, hint=puzzle.note, note=None)
        given = Side(own.typed.answers[:1], [], [], own.typed.language)
        without_article = forms_of(given, own.shown, is_reverse=False).without_article
        question = Question(entry, limited(given.texts), (), limited(without_article))
        look_alikes = self._look_alikes(own, question, Comparison(puzzle.language))
        return puzzle, replace(question, look_alikes=look_alikes)

    def _synonyms_of(self, own: _Sides, is_reverse: bool) -> list[_Sides]:
        """The other entries of the lesson's words that say all that this one shows."""
        search = self._search_in_words if is_reverse else self._search_in_clues
        keys = search.keys_like(sorted(own.meanings_shown)[:1])
        synonyms = []
        for key in [key for key in keys if key in self._pool.texts][:_MOST_CANDIDATES]:
            for listing in self._pool.listings_in_use(key):
                other = self._sides_of(listing, is_reverse)
                if _is_synonym(other, own, is_reverse):
                    synonyms.append(other)
        if len(synonyms) > _MOST_SYNONYMS:
            return []
        return [other for other in synonyms if other.listing.word.text != own.listing.word.text]

    def _look_alikes(
        self, own: _Sides, question: Question, comparison: Comparison
    ) -> tuple[str, ...]:
        """The answers of other entries that could pass for this one, the most alike first."""
        found = []
        for text in self._answers_like(own, question):
            could_pass = judge(text, question, comparison).verdict is not Verdict.WRONG
            if text not in question.right and (could_pass or can_be_typed_in_latin(text)):
                found.append(text)
        found.sort(key=lambda text: -SequenceMatcher(None, text, question.right[0]).ratio())
        return limited(found)[:_MOST_LOOK_ALIKES]

    def _answers_like(self, own: _Sides, question: Question) -> Iterator[str]:
        """They may be of any category, but are of this language and have another meaning."""
        is_reverse = question.entry.is_reverse
        search = self._search_in_clues if is_reverse else self._search_in_words
        forms = [*question.right, *question.also_right, *question.without_article]
        for key in search.keys_like(forms)[:_MOST_CANDIDATES]:
            for listing in self._pool.listings(key):
                other = self._sides_of(listing, is_reverse)
                is_same_language = other.typed.language == own.typed.language
                if is_same_language and not _is_synonym(other, own, is_reverse):
                    yield from other.typed.texts

    def _sides_of(self, listing: Listing, is_reverse: bool) -> _Sides:
        word, clues, languages = listing
        words = word_side(word, languages.word or self._likely_languages.word)
        translations = clue_side(word, clues, languages.clue or self._likely_languages.clue)
        if is_reverse:
            meanings = {answer.text for answer in words.answers}
            return _Sides(listing, words, translations, meanings, meanings)
        by_clue = [meanings_in(clue, translations.language) for clue in clues] or [set()]
        return _Sides(listing, translations, words, by_clue[0], set().union(*by_clue))

    @cached_property
    def _likely_languages(self) -> Languages:
        """For a list that names none, so that `a dog` is right in a column of English."""
        return likely_languages(self._pool)

    @cached_property
    def _language_to_say(self) -> str | None:
        return language_to_say(self._pool)

    @cached_property
    def _search_in_words(self) -> Search:
        keys: list[Key] = []
        texts = []
        for word_list in self._pool.lists:
            for key, text in word_list.texts.items():
                entry = word_list.entries.get(key)
                others = [*entry.alternatives, *other_spellings(text, entry.note)] if entry else []
                keys.append(key)
                texts.append(";".join([text, *others]))
        return Search(keys, texts)

    @cached_property
    def _search_in_clues(self) -> Search:
        """The clues are not cleaned, which would be slow."""
        keys: list[Key] = []
        texts: list[str] = []
        for word_list in self._pool.lists:
            for key, entry in word_list.entries.items():
                keys += [key] * len(entry.clues)
                texts += entry.clues
        return Search(keys, texts)


def _listing_of(entry: Puzzle) -> Listing:
    word = Word(entry.text, entry.hint, note=entry.note, alternatives=entry.alternatives)
    clues = [entry.hint, *entry.more_hints] if entry.hint else []
    return Listing(word, clues, Languages(entry.language, entry.clue_language))


def _is_synonym(other: _Sides, own: _Sides, is_reverse: bool) -> bool:
    """Whether a pupil who is shown one entry could as well be meant to answer the other."""
    if other.listing.languages.word != own.listing.languages.word:
        return False
    note_shown = own.listing.word.note if is_reverse else None
    if note_shown and note_shown != other.listing.word.note:
        return False
    return bool(own.meanings_shown) and own.meanings_shown <= other.all_meanings


def _forward_puzzle(entry: Puzzle, typed: Side) -> Puzzle:
    first, *others = typed.answers
    return replace(
        entry,
        text=first.text,
        note=first.note,
        alternatives=tuple(answer.text for answer in others),
        lists=None,
        options=None,
        earlier_subject=None,
    )


def _reverse_puzzle(entry: Puzzle, typed: Side) -> Puzzle:
    """The word becomes the clue."""
    first, *others = typed.answers
    # A note can decide the meaning, as `auf` does for `sich freuen`.
    note = blanked(entry.note or "", [answer.text for answer in typed.answers])
    return Puzzle(
        first.text,
        entry.chances,
        hint=f"{entry.text} ({note})" if note else entry.text,
        category=entry.category,
        language=entry.clue_language,
        note=first.note,
        alternatives=tuple(answer.text for answer in others),
    )
