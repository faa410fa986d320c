"""The other layouts that a plain list could have. They are offered, and never taken."""

import re
from statistics import median

from hangwords.core.sources import ReadOptions
from hangwords.core.wording import tr
from hangwords.words.columns.choose import EVERY_COLUMN
from hangwords.words.layouts.alternating import may_have_pairs
from hangwords.words.layouts.separated import CHANGE_OF_SCRIPT
from hangwords.words.model import Doubt, Example, entry_in
from hangwords.words.table import Row, nearly_all
from hangwords.words.traits import LONG_PHRASE

# One line with one of these is enough, since entries seldom hold them.
_SELDOM_IN_ENTRIES = re.compile(r" [-–—~]+>? |[=→|;]|:(?= *[a-z])")
# Half of the lines must have one of these, since titles and sayings hold them.
_OFTEN_IN_ENTRIES = re.compile(r":|,|[–—]")
# Words hold hyphens and spaces, so every line must have one, and there must be so many lines.
_FEWEST_WITH_A_HYPHEN, _FEWEST_WITH_A_SPACE = 5, 10
_LONGEST_SYLLABLE = 4  # Letters. Vietnamese puts a space after each syllable.


def offers_for(rows: list[Row], sample: list[str], is_csv: bool) -> list[Doubt]:
    """`rows` are the `sample` lines, read as one entry each."""
    entries = [Example(row.line, entry_in(row.cells[0]).text) for row in rows]
    has_headings = any(row.category for row in rows)  # Those explain why it is in blocks.
    if not has_headings and may_have_pairs(sample):
        text = tr("Each line is read as one entry, but every second line may be a clue.")
        return [Doubt(text, advice=ReadOptions(layout="pairs"))]
    text = tr("Each line is read as one entry, but a line may hold a word and its clue.")
    if examples := [e for e in entries if re.fullmatch(CHANGE_OF_SCRIPT.pattern, e.text)]:
        return [Doubt(text, examples, ReadOptions(layout="table"))]
    if separator := _possible_separator([entry.text for entry in entries], is_csv):
        examples = [entry for entry in entries if separator in entry.text]
        return [Doubt(text, examples, ReadOptions(separator=separator))]
    lengths = {len(entry.text.split()) for entry in entries}
    if len(lengths) == 1 and min(lengths) > LONG_PHRASE:  # One line, or words set out in a grid.
        text = tr("The line is read as one phrase, but it may be a list of words.")
        return [Doubt(text, advice=ReadOptions(column=EVERY_COLUMN))]
    return []


def _possible_separator(texts: list[str], is_csv: bool) -> str | None:
    seldom = [found[0] for found in map(_SELDOM_IN_ENTRIES.search, texts) if found]
    if seldom:
        return max(seldom, key=seldom.count)
    often = [found[0] for found in map(_OFTEN_IN_ENTRIES.search, texts) if found]
    if often and (len(often) * 2 >= len(texts) or (is_csv and "," in often)):
        return max(often, key=often.count)
    if len(texts) >= _FEWEST_WITH_A_HYPHEN and all(text.count("-") == 1 for text in texts):
        return "-"
    if len(texts) >= _FEWEST_WITH_A_SPACE and all(" " in text for text in texts):
        first_words = [text.split()[0] for text in texts]
        are_articles = not nearly_all(first_words.count(word) == 1 for word in first_words)
        if not are_articles and median(map(len, first_words)) > _LONGEST_SYLLABLE:
            return " "
    return None
