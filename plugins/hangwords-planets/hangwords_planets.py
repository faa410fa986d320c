"""The eight planets, as a word list for Hangwords."""

from hangwords import Word, WordList, hookimpl

PLANETS = [
    Word("Mercury", hint="The planet nearest the Sun"),
    Word("Venus", hint="The hottest planet"),
    Word("Earth", hint="The only planet known to have life"),
    Word("Mars", hint="The red planet"),
    Word("Jupiter", hint="The largest planet"),
    Word("Saturn", hint="The planet with the brightest rings"),
    Word("Uranus", hint="The planet that spins on its side"),
    Word("Neptune", hint="The planet farthest from the Sun"),
]


@hookimpl
def hangwords_word_lists() -> list[WordList]:
    return [WordList(name="planets", title="The planets", language="en", load=lambda: PLANETS)]
