"""Most lists name no language. English can be told by its words."""

from collections.abc import Iterable
from itertools import islice

from hangwords.coach.lexicon import is_mostly_english
from hangwords.language.characters import is_letter
from hangwords.language.translation import locale_language, spoken
from hangwords.words.clean import CleanList
from hangwords.words.model import Languages
from hangwords.words.pool import WordPool

_WORDS_SAMPLED = 200
# Of a column's words, which must be in the lexicon. French has far fewer.
_SHARE_IN_ENGLISH = 2 / 3


def likely_languages(pool: WordPool) -> Languages:
    """Each of the two is English or None."""
    keys = list(islice(pool.texts, _WORDS_SAMPLED))
    words = [pool.texts[key] for key in keys]
    clues = [pool.word(key).hint or "" for key in keys]
    return Languages(*("en" if _is_english(texts) else None for texts in (words, clues)))


def language_to_say(pool: WordPool) -> str | None:
    """For words that name none. A wrong voice misleads, so any sign of another rules English out.

    `chat`, `pain` and `table` are in the lexicon, but they are French on a French computer.
    """
    if spoken() != "en" or locale_language() not in (None, "en"):
        return None
    unnamed = [word_list for word_list in pool.lists if not word_list.language]
    return "en" if all(map(_can_only_be_english, unnamed)) else None


def _can_only_be_english(word_list: CleanList) -> bool:
    entries = [word_list.word(key) for key in islice(word_list.texts, _WORDS_SAMPLED)]
    words = [entry.text for entry in entries]
    has_foreign_letters = not all(map(str.isascii, filter(is_letter, "".join(words))))
    # Clues of one word, as in `pain - bread`, are translations.
    short_clues = [entry.hint for entry in entries if entry.hint and " " not in entry.hint]
    is_translated_into_english = len(short_clues) > len(entries) / 2 and _is_english(short_clues)
    return _is_english(words) and not (has_foreign_letters or is_translated_into_english)


def _is_english(texts: Iterable[str]) -> bool:
    return is_mostly_english(" ".join(texts), _SHARE_IN_ENGLISH)
