"""Layouts with an entry on each line, whose word and clue a person has set apart."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from hangwords.words.layouts.decoration import undecorated, without_bullets
from hangwords.words.model import MAX_CELL
from hangwords.words.notation import PART_OF_SPEECH, is_grammar
from hangwords.words.table import SAMPLE, Row, Table

_SPACED_MARK = r"\t|<?[-=]+>|[→⇒⟶]|[=＝]+|::|(?<=\s)[-–—~>·•]+(?=\s)"
# These stand inside entries too, as in Mission: Impossible.
_PUNCTUATION = r":(?![\d/])|：|[–—]|--+|(?<=\w)-(?= )|(?:\.{3,}|…+)(?= ?\w)"
_LATIN, _NARROW = "\0-\u036f\u1e00-\u2e7f", "\0-\u2e7f"
_LATIN_THEN_OTHER = (
    rf"(?=[{_LATIN}]*[a-z])([{_LATIN}]*?[\w.)\]/])(?: +|(?=[^{_NARROW}]))((?=\w)[^{_LATIN}].*)"
)
_OTHER_THEN_LATIN = rf"((?=\w)[^{_LATIN}][^a-zA-Z(（\[]*?) +([a-zA-ZÀ-ǜ].*)"


class Marks(NamedTuple):
    """`word - clue`, `word: clue` and the like.

    Typed marks vary within a file, as when Word turns some dashes into long ones. A line that
    has several is split at the one that is commonest in the file.
    """

    pattern: str

    def read(self, lines: list[str]) -> Table:
        usual = self.commonest_in(lines[:SAMPLE])

        def split(line: str) -> list[str]:
            usual_marks = (mark for mark in self._marks_in(line) if mark[0] == usual)
            mark = next(usual_marks, None) or next(self._marks_in(line), None)
            if not mark:
                return [line]
            return [line[: mark.start()].strip(), line[mark.end() :].strip()]

        return split_lines(lines, split, f"columns set apart by '{usual}'")

    def commonest_in(self, lines: list[str]) -> str:
        counts: Counter[str] = Counter()
        for line in without_bullets(lines)[0]:
            marks = self._marks_in(line.strip()[:MAX_CELL])
            counts.update(list(dict.fromkeys(mark[0] for mark in marks)))
        return max(counts, key=counts.__getitem__, default="")

    def _marks_in(self, line: str) -> Iterator[re.Match[str]]:
        """A mark in brackets belongs to the word's note, and one at the start is a bullet."""
        masked = re.sub(r"\([^()]*\)|\[[^\[\]]*\]", lambda found: "x" * len(found[0]), line)
        return (mark for mark in re.finditer(self.pattern, masked) if mark.start())


class Pattern(NamedTuple):
    """A shape of line. The pattern's groups are its cells."""

    layout: str
    pattern: str

    def read(self, lines: list[str]) -> Table:
        def split(line: str) -> list[str]:
            found = re.fullmatch(self.pattern, line)
            cells = list(filter(None, found.groups())) if found else []
            # In `castle (n.)`, what follows the word is no clue but a note.
            return cells if cells and not is_grammar(cells[-1]) else [line]

        return split_lines(lines, split, self.layout)


SPACED_MARKS = Marks(_SPACED_MARK)
ALL_MARKS = Marks(f"{_SPACED_MARK}|{_PUNCTUATION}")
WIDE_SPACES = Pattern(
    "columns set apart by wide spaces", r"(.+?) {2,}(.+?)(?: {2,}(.+?))?(?: {2,}(.+))?"
)
BOLD_WORD = Pattern("a word in bold, then its clue", r"(\*\*.+?\*\*)(?: ?[-–—:=])? +(.+)")
WITH_PART_OF_SPEECH = Pattern(
    "a part of speech after each word", rf"(.+?) +(\(?{PART_OF_SPEECH}\)? ?[\w（].*)"
)
RARE_MARKS = Pattern("columns set apart by a mark", r"(\W*\w.*?)(?:[#@\\^%$]+|//|<>| [*+_] )(.+)")
CHANGE_OF_SCRIPT = Pattern(
    "a word, then its clue in another script", f"{_LATIN_THEN_OTHER}|{_OTHER_THEN_LATIN}"
)
BRACKETS = Pattern(
    "a word, then its clue in brackets", r"(.+?) [(\[<](?!\d+\W)([^()\[\]]{2,})[)\]>]\.?"
)
SLASH = Pattern("columns set apart by '/'", r"(.+?) / (.+)")
# `Spoon-Löffel`. With a small letter after the hyphen, it could as well be `well-known`.
HYPHEN = Pattern("columns set apart by '-'", r"(.*?\w\w)-([A-ZÀ-ÞĀ-ſА-Я].*|\S+ \S+ \S.*)")
COUNTS = Pattern("words with their counts", r"([^A-Z]+?) +(\d[\d.,]*)")


def split_at(mark: str, lines: list[str]) -> Table:
    table = split_lines(lines, lambda line: line.split(mark), f"columns set apart by '{mark}'")
    table.delimiter = mark
    return table


def one_a_line(lines: list[str], is_csv: bool) -> Table:
    def whole(line: str) -> list[str]:
        line = line.partition(" # ")[0].rstrip(",;\t ")
        return [line[1:-1].replace('""', '"') if re.fullmatch('".*"', line) else line]

    table = split_lines(lines, whole, "one entry a line")
    if table.rows and table.rows[0].text.islower() and not is_csv:
        table.names = ()  # In a text file `word` is a word, and only `Word` a header.
    return table


def split_lines(lines: list[str], split: Callable[[str], list[str]], layout: str) -> Table:
    lines, listed = without_bullets(lines)
    rows = [Row(n, split(line.strip()[:MAX_CELL]), line) for n, line in enumerate(lines, 1) if line]
    return undecorated(rows, layout, listed)
