"""A word game's setup as the fields of a challenge code.

Each level is its chances and its word. Before them, and wherever they change, stand the rules:
a letter for the accents and the version, then b(uilt in) or -, then the language. After a level
stands each of its alternatives, with `=` before it.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from hangwords.core.letters import unplayable
from hangwords.core.levels import MAX_LEVELS
from hangwords.games.puzzle import Puzzle, WordSetup

# A code can name these lists by language, and so get their clues back.
_BUILT_IN = {"en": ("english",), "es": ("spanish",), "fr": ("french",), "de": ("german",)}
_LETTERS = {"f": (False, 1), "s": (True, 1), "g": (False, 2), "t": (True, 2)}  # Strict, and rules.
_RULES = re.compile(rf"(?P<accents>[{''.join(_LETTERS)}])(?P<list>[b-])(?P<language>[a-z]{{2,3}})?")
_LEVEL = re.compile(r"(?P<chances>[0-9]{1,2}) ?(?P<word>.+)")


def pack_words(setup: WordSetup) -> list[str]:
    fields, rules = [], None
    letter = next(key for key, kind in _LETTERS.items() if kind == (setup.strict, setup.rules))
    for puzzle in setup.puzzles:
        language = puzzle.language or ""
        built_in = language in _BUILT_IN and puzzle.lists == _BUILT_IN[language]
        own = letter + ("b" if built_in else "-") + language
        if own != rules:
            fields.append(rules := own)
        gap = " " if puzzle.key[0].isdigit() else ""
        fields.append(f"{puzzle.chances or 0}{gap}{puzzle.key}")
        fields += [f"={other}" for other in puzzle.alternatives]
    return fields


def unpack_words(fields: Sequence[str]) -> WordSetup:
    puzzles, rules = list[Puzzle](), None
    for field in fields:
        if puzzles and field.startswith("=") and _is_word(field[1:]):
            puzzles[-1] = replace(puzzles[-1], alternatives=(*puzzles[-1].alternatives, field[1:]))
            continue
        level = _LEVEL.fullmatch(field)
        if not level:
            rules = _RULES.fullmatch(field)
        if not rules or (level and not _is_word(level["word"])):
            raise ValueError(field)
        if level:
            language, chances = rules["language"], int(level["chances"]) or None
            lists = _BUILT_IN.get(language) if rules["list"] == "b" else None
            puzzles.append(Puzzle(level["word"], chances, language=language, lists=lists))
    if not rules or not 0 < len(puzzles) <= MAX_LEVELS:
        raise ValueError(fields)
    return WordSetup(tuple(puzzles), *_LETTERS[rules["accents"]])


def _is_word(text: str) -> bool:
    return not unplayable(text, allow_one_letter=True)
