"""A word game's setup as the fields of a challenge code.

There are three kinds of field. For example, ["gben", "7cat", "9colour", "=color"] is two English
words from the built-in list, with 7 and 9 chances, of which the second has an alternative.

- Rules stand first, and again wherever they change. They are a letter for the rules of spelling,
  then "b" for a built-in list or "-" for any other, and then the language, if there is one.
- A level is its chances and its word. No limit is written as 0 chances.
- An alternative to the level before it begins with "=".
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from hangwords.core.game import MAX_LEVELS
from hangwords.core.playable import unplayable
from hangwords.errors import HangwordsError
from hangwords.games.word_setup import Setup, WordSetup
from hangwords.words.library import Library
from hangwords.words.puzzle import Puzzle


class _Spelling(NamedTuple):
    strict: bool
    rules: int


_SPELLING_OF_LETTER = {
    "f": _Spelling(strict=False, rules=1),
    "s": _Spelling(strict=True, rules=1),
    "g": _Spelling(strict=False, rules=2),
    "t": _Spelling(strict=True, rules=2),
    "h": _Spelling(strict=False, rules=3),
    "u": _Spelling(strict=True, rules=3),
}
_LETTER_OF_SPELLING = {spelling: letter for letter, spelling in _SPELLING_OF_LETTER.items()}
# A code can name these lists by their language, and so get their clues back.
_BUILT_IN = {"en": ("english",), "es": ("spanish",), "fr": ("french",), "de": ("german",)}
_SPELLING_LETTERS = "".join(_SPELLING_OF_LETTER)
# Such as "gben", or "g-" for a list with no language.
_RULES = re.compile(f"(?P<spelling>[{_SPELLING_LETTERS}])(?P<list>[b-])(?P<language>[a-z]{{2,3}})?")
_LEVEL = re.compile(r"(?P<chances>[0-9]{1,2}) ?(?P<word>.+)")  # Such as "7cat" or "7 3d film".


def pack_words(setup: WordSetup) -> list[str]:
    fields = []
    last_rules = None
    for puzzle in setup.puzzles:
        rules = _rules_field(setup, puzzle)
        if rules != last_rules:
            fields.append(rules)
            last_rules = rules
        gap = " " if puzzle.key[0].isdigit() else ""  # Or that digit would join the chances.
        fields.append(f"{puzzle.chances or 0}{gap}{puzzle.key}")
        fields += [f"={other}" for other in puzzle.alternatives]
    return fields


def unpack_words(fields: Sequence[str], setup_type: type[Setup]) -> Setup:
    """The setup that `pack_words` wrote, without its clues. Raises ValueError for other fields."""
    puzzles: list[Puzzle] = []
    rules = None
    for field in fields:
        if new_rules := _RULES.fullmatch(field):
            rules = new_rules
        elif rules and (level := _LEVEL.fullmatch(field)):
            puzzles.append(_puzzle_of(level, rules))
        elif puzzles and field.startswith("="):
            alternatives = (*puzzles[-1].alternatives, _checked_word(field.removeprefix("=")))
            puzzles[-1] = replace(puzzles[-1], alternatives=alternatives)
        else:
            raise ValueError(field)
    if not rules or not 1 <= len(puzzles) <= MAX_LEVELS:
        raise ValueError(fields)
    spelling = _SPELLING_OF_LETTER[rules["spelling"]]
    return setup_type(tuple(puzzles), spelling.strict, spelling.rules)


def with_clues_from_lists(setup: WordSetup, library: Library) -> WordSetup:
    """Give each word from a built-in list the clue and category that a code leaves out."""
    return replace(setup, puzzles=tuple(_with_clue(puzzle, library) for puzzle in setup.puzzles))


def _with_clue(puzzle: Puzzle, library: Library) -> Puzzle:
    if not puzzle.lists:
        return puzzle
    try:
        word = library.pool(puzzle.lists).word(puzzle.key)
    except (HangwordsError, LookupError):  # The list is turned off here, or lacks this word.
        return replace(puzzle, lists=None)
    return replace(puzzle, hint=word.hint, category=word.category)


def _rules_field(setup: WordSetup, puzzle: Puzzle) -> str:
    language = puzzle.language or ""
    is_built_in = language in _BUILT_IN and puzzle.lists == _BUILT_IN[language]
    letter = _LETTER_OF_SPELLING[_Spelling(setup.strict, setup.rules)]
    return letter + ("b" if is_built_in else "-") + language


def _puzzle_of(level: re.Match[str], rules: re.Match[str]) -> Puzzle:
    language = rules["language"]
    lists = _BUILT_IN.get(language) if rules["list"] == "b" else None
    chances = int(level["chances"]) or None
    return Puzzle(_checked_word(level["word"]), chances, language=language, lists=lists)


def _checked_word(text: str) -> str:
    if unplayable(text, allow_one_letter=True):
        raise ValueError(text)
    return text
