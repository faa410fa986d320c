"""Other layouts that a list with one entry on each line could have.

The signs of them are too weak to act on, so they are offered to the person and never taken.
"""

import re
from statistics import median, mode

from hangwords.config.sources import EVERY_COLUMN, ReadOptions
from hangwords.language.translation import tr
from hangwords.wordfiles.columns.names import is_header_alone
from hangwords.wordfiles.contrast import are_in_two_languages
from hangwords.wordfiles.layouts.alternating import languages_take_turns, may_have_pairs
from hangwords.wordfiles.layouts.separated import CHANGE_OF_SCRIPT
from hangwords.wordfiles.table import Row, nearly_all
from hangwords.wordfiles.traits import MOST_WORDS_IN_A_TERM
from hangwords.words.model import Doubt, Example, entry_in

# Entries seldom hold these marks, so one line with one of them is enough for an offer.
_SELDOM_IN_ENTRIES = re.compile(
    r" [-–—~]+>? "  # A dash or an arrow between spaces: `cat - pet` or `cat -> pet`.
    r"|[=→|;]"
    r"|:(?= *[a-z])"  # A colon before a small letter: `cat: pet`, but not `Mission: Impossible`.
)
# Titles and sayings hold colons, commas and long dashes, so half of the lines must have one.
_OFTEN_IN_ENTRIES = re.compile(r"[:,–—]")

# These languages put no space inside a word or a phrase. Their own space is a wide one.
_SPACE_AFTER_CHINESE_OR_JAPANESE = re.compile("(?<=[ぁ-ー一-鿿])[ \u3000]")

_FEWEST_LINES_WITH_A_TITLE = 4
# Words hold hyphens and spaces. So unless the two sides are in different languages, every line
# must have one, and there must be this many lines.
_FEWEST_LINES_WITH_A_HYPHEN = 5
_FEWEST_LINES_WITH_A_SPACE = 10
_LONGEST_SYLLABLE = 4  # In letters. Vietnamese puts a space after each syllable.


def offers_for(rows: list[Row], sample: list[str], is_csv: bool) -> list[Doubt]:
    """Doubts that offer the likeliest other layout, and a title, if any is likely.

    `rows` are the `sample` lines, read as one entry each.
    """
    return _other_layout(rows, sample, is_csv) or _possible_title(rows)


def _possible_title(rows: list[Row]) -> list[Doubt]:
    """Offer to leave out a first line like `Farm Animals`, which could as well be a name."""
    if len(rows) < _FEWEST_LINES_WITH_A_TITLE or rows[0].category:
        return []
    first, *others = [row.cells[0].strip() for row in rows]
    if not first[:1].isupper() or is_header_alone(first):  # A header has a doubt of its own.
        return []
    is_the_only_capital = all(text.islower() for text in others)
    is_the_only_phrase = " " in first and not any(" " in text for text in others)
    if not (is_the_only_capital or is_the_only_phrase):
        return []
    text = tr("The first line was read as a word to guess, but it may be a title.")
    # Naming the column makes this line its header.
    return [Doubt(text, [Example(rows[0].line, first)], ReadOptions(column=first))]


def _other_layout(rows: list[Row], sample: list[str], is_csv: bool) -> list[Doubt]:
    has_headings = any(row.category for row in rows)  # They explain why a list is in blocks.
    if languages_take_turns(sample) or (not has_headings and may_have_pairs(sample)):
        text = tr(
            "Every line was read as a word to guess, but every second line may be the clue for "
            "the word above it."
        )
        return [Doubt(text, advice=ReadOptions(layout="pairs"))]

    entries = [Example(row.line, entry_in(row.cells[0]).text) for row in rows]
    texts = [entry.text for entry in entries]
    text = tr(
        "Each whole line was read as one phrase to guess, but it may be a word followed by its "
        "clue."
    )
    spaces = _first_mark_of_each([row.cells[0] for row in rows], _SPACE_AFTER_CHINESE_OR_JAPANESE)
    if len(spaces) > len(rows) / 2:
        return [Doubt(text, advice=ReadOptions(separator=mode(spaces)))]
    in_two_scripts = [entry for entry in entries if CHANGE_OF_SCRIPT.matches(entry.text)]
    if in_two_scripts:
        return [Doubt(text, in_two_scripts, ReadOptions(layout="table"))]
    if separator := _possible_separator(texts, is_csv):
        examples = [entry for entry in entries if separator in entry.text]
        return [Doubt(text, examples, ReadOptions(separator=separator))]

    if _may_be_a_grid_of_words(texts):
        text = tr(
            "A whole line was read as one long phrase, but it may be a list of separate words."
        )
        return [Doubt(text, advice=ReadOptions(column=EVERY_COLUMN))]
    return []


def _possible_separator(texts: list[str], is_csv: bool) -> str | None:
    """The mark that is likeliest to stand between a word and its clue, if any is likely."""
    telling_marks = _first_mark_of_each(texts, _SELDOM_IN_ENTRIES)
    if telling_marks:
        return mode(telling_marks)

    everyday_marks = _first_mark_of_each(texts, _OFTEN_IN_ENTRIES)
    if everyday_marks:
        half_have_one = len(everyday_marks) >= len(texts) / 2
        if half_have_one or (is_csv and "," in everyday_marks):
            return mode(everyday_marks)

    if _may_split_at_a_hyphen(texts):
        return "-"
    if _may_split_at_a_space(texts):
        return " "
    return None


def _first_mark_of_each(texts: list[str], marks: re.Pattern[str]) -> list[str]:
    """The first of these marks in each text that has one."""
    matches = [marks.search(text) for text in texts]
    return [match[0] for match in matches if match]


def _may_split_at_a_hyphen(texts: list[str]) -> bool:
    """Whether the lines are like `dog-perro`."""
    if _has_a_language_on_each_side(texts, "-"):
        return True
    if len(texts) < _FEWEST_LINES_WITH_A_HYPHEN:
        return False
    return all(text.count("-") == 1 for text in texts)


def _may_split_at_a_space(texts: list[str]) -> bool:
    """Whether the lines are like `window ventana`."""
    first_words = [text.partition(" ")[0] for text in texts]
    if not nearly_all(first_words.count(word) == 1 for word in first_words):
        return False  # First words that repeat are articles, as in `la casa` and `la mesa`.
    if _has_a_language_on_each_side(texts, " "):
        return True
    if len(texts) < _FEWEST_LINES_WITH_A_SPACE or not all(" " in text for text in texts):
        return False
    return median(len(word) for word in first_words) > _LONGEST_SYLLABLE


def _has_a_language_on_each_side(texts: list[str], mark: str) -> bool:
    """Whether nearly all texts have the mark, with one language before it and another after."""
    splits = [text.split(mark) for text in texts]
    pairs = [
        (parts[0], parts[-1]) for parts in splits if len(parts) > 1 and parts[-1][:1].isalpha()
    ]
    if not nearly_all(len(parts) > 1 for parts in splits):
        return False
    return are_in_two_languages([left for left, _ in pairs], [right for _, right in pairs])


def _may_be_a_grid_of_words(texts: list[str]) -> bool:
    """Whether all lines have the same, large number of words, as `cat dog hen fox` alone has."""
    word_counts = {len(text.split()) for text in texts}
    return len(word_counts) == 1 and all(count > MOST_WORDS_IN_A_TERM for count in word_counts)
