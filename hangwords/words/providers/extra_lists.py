"""The game's other lists: english-hard, threads, and a list of everyday things in each language.

A player cannot be expected to know all these names. So the lists give way to a file, or to another
plugin's list, of the same name.
"""

from functools import partial

from hangwords import WordList, hookimpl
from hangwords.language.cldr import LANGUAGE_NAMES
from hangwords.language.translation import phrase
from hangwords.words.plugins.privileges import PrivilegedList, Privileges
from hangwords.words.providers import builtin, things, threads


class ExtraLists:
    """The plugin that offers these lists."""

    def __init__(self, shows_pictures: bool) -> None:
        """`shows_pictures` says whether the terminal can show an emoji as a clue."""
        self._shows_pictures = shows_pictures

    @hookimpl(trylast=True)
    def hangwords_word_lists(self) -> list[WordList]:
        lists = [self._hard_list(), self._threads_list()]
        for name, language in things.LANGUAGE_OF.items():
            lists.append(self._things_list(name, language))
        return lists

    def _hard_list(self) -> WordList:
        return PrivilegedList(
            name="english-hard",
            load=partial(builtin.load, "english-hard"),
            language="en",
            title=phrase("Harder words, with tricky clues"),
            privileges=Privileges(gives_way=True, is_quick_to_load=True),
        )

    def _threads_list(self) -> WordList:
        # It does not claim to be quick to load, or the menu would show its links as categories.
        return PrivilegedList(
            name=threads.NAME,
            load=threads.load,
            language=threads.LANGUAGE,
            title=phrase("The puzzles of Thread"),
            privileges=Privileges(gives_way=True),
        )

    def _things_list(self, name: str, language: str) -> WordList:
        load = partial(things.load, language, pictures=self._shows_pictures)
        return PrivilegedList(
            name=name,
            load=load,
            language=language,
            title=LANGUAGE_NAMES[language],
            privileges=Privileges(gives_way=True, is_quick_to_load=True, load_with_clues_in=load),
        )


def fullest_list_in(language: str | None) -> str | None:
    """The name of the game's fullest list in a language, or None if it has no list in it."""
    for name, (list_language, _title) in builtin.MAIN_LISTS.items():
        if list_language == language:
            return name
    if language in LANGUAGE_NAMES:
        return f"things-{language}"
    return None
