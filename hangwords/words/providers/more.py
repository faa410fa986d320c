"""The lists that came after the first four. A user's list or file of the same name comes first."""

from functools import partial

from hangwords import WordList, hookimpl
from hangwords.words.providers import builtin


@hookimpl(trylast=True)
def hangwords_word_lists() -> list[WordList]:
    hard = partial(builtin.load, "english-hard")
    return [WordList("english-hard", hard, "en", "Words for grown-ups, with sly clues")]
