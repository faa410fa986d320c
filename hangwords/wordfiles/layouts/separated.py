"""Layouts with an entry on each line, whose word and clue a person has set apart.

Examples are `cat - a pet`, `cat (a pet)` and `cat 猫`. Unlike in CSV, quotes hide no mark here.
Most files need few of the patterns, so they are kept as text and compiled on first use.
"""

import re
from collections.abc import Callable, Iterator
from statistics import mode
from typing import NamedTuple

from hangwords.language.translation import phrase, tr
from hangwords.wordfiles.layouts.decoration import undecorated, without_bullets
from hangwords.wordfiles.layouts.wrapped import with_clues_whole
from hangwords.wordfiles.table import SAMPLE_LINES, Row, Table
from hangwords.words.model import MAX_CELL
from hangwords.words.notation import PART_OF_SPEECH, is_grammar

# Marks that entries seldom hold.
_SPACED_MARK = (
    r"\t"
    r"|<?[-=]+>"  # A typed arrow: `->`, `=>` or `<->`.
    r"|[→⇒⟶]"
    r"|[=＝]+"
    r"|::"
    r"|(?<=\s)[-–—~>·•]+(?=\s)"  # A dash or the like between spaces: `cat - pet`.
)
# Marks that stand inside entries too, as in `Mission: Impossible`.
_PUNCTUATION = (
    r":(?![\d/])"  # A colon, but not that of `10:30` or `https://`.
    r"|："
    r"|[–—]"
    r"|--+"
    r"|(?<=\w)-(?= )"  # A hyphen with a space only after it: `cat- pet`.
    r"|(?:\.{3,}|…+)(?= ?\w)"  # Dots that lead to more text: `cat ..... pet`.
)
_IN_BRACKETS = r"\([^()]*\)|\[[^\[\]]*\]"  # `(a note)` or `[a note]`
_IN_QUOTES = '".*"'
_ONE_QUOTATION = r"""(["'])((?:(?!\1).)+)\1"""  # `"a pet"`, but not `"big" or "large"`.

# Ranges of characters, for use between a pattern's square brackets.
_LATIN = "\0-\u036f\u1e00-\u2e7f"  # Latin letters, with accents, digits and punctuation.
_BEFORE_CJK = "\0-\u2e7f"  # All that Unicode puts before Chinese, Japanese and Korean.

# `cat кошка` or `ice cream冰淇淋`
_LATIN_THEN_OTHER = (
    rf"(?=[{_LATIN}]*[a-z])"  # The Latin part must have a small letter.
    rf"([{_LATIN}]*?[\w.)\]/])"  # The word, which may end in notation such as `(n.)`.
    rf"(?: +|(?=[^{_BEFORE_CJK}]))"  # Spaces, which are not needed before Chinese and the like.
    rf"((?=\w)[^{_LATIN}].*)"  # The clue, which begins with a letter of another script.
)
# `кошка cat`
_OTHER_THEN_LATIN = (
    rf"((?=\w)[^{_LATIN}]"  # The word begins with a letter of another script,
    r"[^a-zA-Z(（\[]*?)"  # and holds no Latin letter or opening bracket.
    r" +([a-zA-ZÀ-ǜ].*)"  # The clue begins with a Latin letter.
)


class Marks(NamedTuple):
    """A layout with one of several marks after the word: `word - clue`, `word: clue` and so on.

    Typed marks vary within a file, as when Word turns some dashes into long ones. A line that
    has several is split at the one that is commonest in the file.
    """

    pattern: str  # It matches any one of the marks.

    def read(self, lines: list[str]) -> Table:
        """Split each line that has a mark into a word and a clue."""
        usual_mark = self._commonest_mark(lines[:SAMPLE_LINES])

        def split(line: str) -> list[str]:
            mark = self._mark_to_split_at(line, usual_mark)
            if mark is None:
                return [line]
            return [_unquoted(line[: mark.start()]), _unquoted(line[mark.end() :])]

        return split_lines(lines, split, name_of_layout(usual_mark))

    def _commonest_mark(self, lines: list[str]) -> str:
        """The mark that the most lines have, or an empty text if no line has any."""
        bare_lines, _ = without_bullets(lines)
        marks: list[str] = []
        for line in bare_lines:
            on_this_line = [mark[0] for mark in self._marks_in(line.strip()[:MAX_CELL])]
            marks += list(dict.fromkeys(on_this_line))  # Each counts once for a line.
        return mode(marks) if marks else ""

    def _mark_to_split_at(self, line: str, usual_mark: str) -> re.Match[str] | None:
        """Where the line first has the usual mark. Failing that, where it first has any mark."""
        first_mark = None
        for mark in self._marks_in(line):
            if mark[0] == usual_mark:
                return mark
            if first_mark is None:
                first_mark = mark
        return first_mark

    def _marks_in(self, line: str) -> Iterator[re.Match[str]]:
        """The marks at which the line could be split, from left to right."""
        # A mark in brackets is part of a note, as in `cat (pl: cats)`, and must not be found.
        # Each note is overwritten with as many letters, so positions still match those in `line`.
        masked = re.sub(_IN_BRACKETS, lambda note: "x" * len(note[0]), line)
        for mark in re.finditer(self.pattern, masked):
            if mark.start() > 0:  # A mark at the very start is a bullet.
                yield mark


class LineShape(NamedTuple):
    """A layout whose lines all have one shape, such as `word (clue)`."""

    layout: str  # The name of the layout, as the person sees it.
    pattern: str  # It matches a whole line, and its groups are the cells.

    def read(self, lines: list[str]) -> Table:
        """Split each line that has the shape. Any other line is a single cell."""
        return split_lines(lines, self._cells, tr(self.layout))

    def matches(self, line: str) -> bool:
        return re.fullmatch(self.pattern, line) is not None

    def _cells(self, line: str) -> list[str]:
        match = re.fullmatch(self.pattern, line)
        if match is None:
            return [line]
        cells = [group for group in match.groups() if group]  # Not every group takes part.
        if is_grammar(cells[-1]):  # In `castle (n.)`, what follows the word is a note, not a clue.
            return [line]
        return cells


SPACED_MARKS = Marks(_SPACED_MARK)
ALL_MARKS = Marks(f"{_SPACED_MARK}|{_PUNCTUATION}")

# `cat    a pet`: up to four cells, with at least two spaces between them.
WIDE_SPACES = LineShape(
    phrase("columns set apart by wide spaces"), r"(.+?) {2,}(.+?)(?: {2,}(.+?))?(?: {2,}(.+))?"
)
# `**cat** a pet` or `**cat**: a pet`
BOLD_WORD = LineShape(phrase("a word in bold, then its clue"), r"(\*\*.+?\*\*)(?: ?[-–—:=])? +(.+)")
# `cat n. a pet` or `cat (n.) a pet`. The part of speech stays with the clue.
WITH_PART_OF_SPEECH = LineShape(
    phrase("a part of speech after each word"), rf"(.+?) +(\(?{PART_OF_SPEECH}\)? ?[\w（].*)"
)
# `cat # a pet`, `cat@a pet`, `cat // a pet` or `cat * a pet`
RARE_MARKS = LineShape(
    phrase("columns set apart by a mark"),
    r"(\W*\w.*?)"  # The word, which has at least one letter or digit.
    r"(?:[#@\\^%$]+|//|<>| [*+_] )"  # The mark.
    r"(.+)",
)
# `cat 猫` or `猫 cat`
CHANGE_OF_SCRIPT = LineShape(
    phrase("a word, then its clue in another script"), f"{_LATIN_THEN_OTHER}|{_OTHER_THEN_LATIN}"
)
# `cat (a pet)`, `cat [a pet]` or `cat <a pet>`
BRACKETS = LineShape(
    phrase("a word, then its clue in brackets"),
    r"(.+?) [(\[<]"  # The word, and the opening bracket.
    r"(?!\d+\W)"  # A number is no clue: `Frozen (2013)`.
    rf"((?:[^()\[\]]|{_IN_BRACKETS}){{2,}})"  # The clue, which may have brackets of its own.
    r"[)\]>]\.?",  # The closing bracket, and perhaps a full stop.
)
# `cat / a pet`
SLASH = LineShape(phrase("columns set apart by '/'"), r"(.+?) / (.+)")
# `Spoon-Löffel` or `cat-a small pet`. The clue begins with a capital or has at least three words,
# since otherwise the line could as well be `well-known`.
HYPHEN = LineShape(phrase("columns set apart by '-'"), r"(.*?\w\w)-([A-ZÀ-ÞĀ-ſА-Я].*|\S+ \S+ \S.*)")
# `cat 1,250`, as in a list of word frequencies. With a capital it could be a name: `Route 66`.
COUNTS = LineShape(phrase("words with their counts"), r"([^A-Z]+?) +(\d[\d.,]*)")


def _unquoted(cell: str) -> str:
    """The cell without any quotes around the whole of it, as in `cat: "It purrs"`."""
    quoted = re.fullmatch(_ONE_QUOTATION, cell.strip())
    return quoted[2] if quoted else cell.strip()


def name_of_layout(mark: str) -> str:
    """What the player is told of a file that has this mark between its cells."""
    if mark == "\t":
        return tr("columns set apart by tabs")
    return tr("columns set apart by '{mark}'", mark=mark)


def split_at(mark: str, lines: list[str]) -> Table:
    """Split each line wherever it has this exact mark."""
    table = split_lines(lines, lambda line: line.split(mark), name_of_layout(mark))
    table.delimiter = mark
    return table


def one_a_line(lines: list[str], is_csv: bool) -> Table:
    """Read each line as one entry, with no clue."""
    table = split_lines(lines, _as_one_cell, tr("one entry a line"))
    if table.rows and table.rows[0].text.islower() and not is_csv:
        table.names = ()  # No header: in a text file `word` is an entry, and only `Word` a header.
    return table


def _as_one_cell(line: str) -> list[str]:
    """The entry without a comment, a closing comma or quotes: `"cat", # a pet` gives `cat`."""
    before_the_comment, _, _ = line.partition(" # ")
    entry = before_the_comment.rstrip(",;\t ")
    if re.fullmatch(_IN_QUOTES, entry):
        return [entry[1:-1].replace('""', '"')]  # CSV doubles a quote that is inside quotes.
    return [entry]


def split_lines(lines: list[str], split: Callable[[str], list[str]], layout: str) -> Table:
    """Make a table with the cells that `split` gives for each line, leaving out the decoration.

    `layout` is the name for the table's layout.
    """
    lines, listed = without_bullets(lines)
    rows = []
    for number, line in enumerate(lines, 1):
        if line:
            cells = split(line.strip()[:MAX_CELL])
            rows.append(Row(number, cells, line))
    rows, doubts = with_clues_whole(rows, listed)
    table = undecorated(rows, layout, listed)
    table.doubts += doubts
    return table
