"""Where an answer that was nearly right went wrong."""

from dataclasses import dataclass
from difflib import SequenceMatcher

from hangwords.games.word_moves import WordReply
from hangwords.language.alphabet import Alphabet
from hangwords.language.characters import tiles, with_plain_apostrophes
from hangwords.learning.marking.comparison import Comparison

_GAPS = (" ", "-", "'")


@dataclass(frozen=True)
class Correction(WordReply):
    """The reply to such an answer. Its text is the right answer."""

    wrong_places: tuple[int, ...] = ()


def wrong_places(typed: str, right: str, comparison: Comparison) -> tuple[int, ...]:
    """The indexes of the right answer's tiles that were left out, or typed otherwise.

    Where a gap was typed that the answer lacks, they are the two letters that it parted.
    """
    if "œ" not in right.lower():
        typed = typed.replace("œ", "oe")
    right_tiles, typed_tiles = tiles(right), tiles(typed)
    bare_right, bare_typed = _bare(right_tiles), _bare(typed_tiles)
    # Lining up the bare letters puts n beside ñ, and not beside a later n.
    steps = SequenceMatcher(None, bare_right, bare_typed, autojunk=False).get_opcodes()
    wrong = []
    left_out = []
    for step, start, end, typed_start, typed_end in steps:
        for place in range(start, end):
            tile = right_tiles[place]
            if step == "equal":
                rest = typed_tiles[typed_start + place - start :]
                ways = [comparison.written("".join(rest[:size])) for size in (1, 2)]  # ü may be ue.
                is_right = any(comparison.is_same(way, comparison.written(tile)) for way in ways)
            else:
                is_right = _may_be_left_out(place, right_tiles, comparison)
                left_out.append(place)
            if not is_right:
                wrong.append(place)
        has_gap = any(tile in _GAPS for tile in bare_typed[typed_start:typed_end])
        is_inside = 0 < start < len(right_tiles) and " " not in bare_right[start - 1 : start + 1]
        if step == "insert" and has_gap and is_inside:
            wrong += [start - 1, start]
    # The space after a missing word is no mistake of its own.
    return tuple(at for at in wrong if right_tiles[at] != " " or at - 1 not in left_out)


def _bare(some_tiles: list[str]) -> list[str]:
    alphabet = Alphabet()
    return [alphabet.keys(tile)[:1] or with_plain_apostrophes(tile) for tile in some_tiles]


def _may_be_left_out(place: int, right_tiles: list[str], comparison: Comparison) -> bool:
    """Whether the answer is the same without that tile, as it is without a full stop."""
    without = "".join(right_tiles[:place] + right_tiles[place + 1 :])
    return comparison.is_same(without, "".join(right_tiles))
