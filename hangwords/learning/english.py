"""Most lists name no language. English can be told by its words."""

import re
from collections.abc import Iterable
from itertools import islice

from hangwords.coach.lexicon import lexicon
from hangwords.language.characters import is_letter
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
    """For words that name none. A wrong voice misleads, so one foreign letter rules English out."""
    letters = filter(is_letter, "".join(islice(pool.texts.values(), _WORDS_SAMPLED)))
    return likely_languages(pool).word if all(map(str.isascii, letters)) else None


def _is_english(texts: Iterable[str]) -> bool:
    words = re.findall(r"[^\W\d]{3,}", " ".join(texts).lower())
    return len([word for word in words if word in lexicon()]) > _SHARE_IN_ENGLISH * len(words)
