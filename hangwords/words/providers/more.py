"""The lists that came after the first four. A user's list or file of the same name comes first."""

from functools import partial

from hangwords import WordList, hookimpl
from hangwords.core.cldr import LANGUAGE_NAMES
from hangwords.core.wording import phrase
from hangwords.words.providers import builtin, things


@hookimpl(trylast=True)
def hangwords_word_lists() -> list[WordList]:
    hard = partial(builtin.load, "english-hard")
    return [
        WordList("english-hard", hard, "en", phrase("Harder words, with sly clues")),
        *(
            WordList(name, partial(things.load, code), code, LANGUAGE_NAMES[code])
            for name, code in things.LANGUAGE_OF.items()
        ),
    ]


def list_in(language: str | None) -> str | None:
    """Our fullest list in a language."""
    first = (name for name, (code, _) in builtin.FIRST.items() if code == language)
    return next(first, f"things-{language}" if language in LANGUAGE_NAMES else None)
