"""The layout in which each part of an entry has its own line, with a label before it.

The first line of an entry may go without a label:

    Word: candid                1. candid
    Meaning: honest             Meaning: honest
    Example: A candid reply.    Example: A candid reply.
"""

from collections import Counter

from hangwords.language.translation import tr
from hangwords.wordfiles.columns.names import Role, is_exactly
from hangwords.wordfiles.layouts.decoration import without_mark
from hangwords.wordfiles.layouts.separated import ALL_MARKS
from hangwords.wordfiles.table import Row, Table

Parts = dict[str, str]  # The texts of one entry, by their labels.

_SHORT_LABELS = {"q": "question", "a": "answer", "ex": "example"}
_ONE_LINE_IN = 3  # A file has this layout if at least one line in this many has a label.


def has_labels(sample: list[str]) -> bool:
    """Whether enough lines begin with a label such as `Meaning:`. Only repeated labels count."""
    rows = ALL_MARKS.read(sample).rows
    labels = [_label_of(row) for row in rows]
    uses = Counter(label for label in labels if label)
    labelled_lines = sum(count for count in uses.values() if count > 1)
    return labelled_lines > 0 and labelled_lines >= len(rows) / _ONE_LINE_IN


def read(lines: list[str]) -> Table:
    """Read the lines as a table with a row for each entry and a column for each label."""
    table = ALL_MARKS.read(lines)
    entries = _entries_in(table.rows)

    labels: list[str] = []
    for _, parts in entries:
        labels += [label for label in parts if label not in labels]

    table.rows = []
    for first_row, parts in entries:
        cells = [parts.get(label, "") for label in labels]
        table.rows.append(first_row._replace(cells=cells))
    table.layout = tr("a label before each part")
    table.names = labels
    return table


def _entries_in(rows: list[Row]) -> list[tuple[Row, Parts]]:
    """The first row and the parts of each entry.

    A line with no label begins an entry, and so does a label that the entry has already.
    """
    entries: list[tuple[Row, Parts]] = []
    parts: Parts = {}  # The parts of the last of `entries`, which is still being filled.
    for row in rows:
        label = _label_of(row)
        if label is None:
            parts = {"word": without_mark(row.cell(0)), "clue": row.cell(1)}
            entries.append((row, parts))
            continue
        if not entries or parts.get(label):
            parts = {}
            entries.append((row, parts))
        _, _, text = row.text.partition(":")
        # If the text wrapped onto further lines, only the row's second cell has all of it.
        parts[label] = max(text, row.cell(1), key=len)
    return entries


def _label_of(row: Row) -> str | None:
    """The label with which the line begins: `meaning` for `**Meaning**: honest`.

    Only a name that a column could have is a label, so `cat: a pet` has none.
    """
    before_the_colon, colon, _ = row.text.partition(":")
    if not colon:
        return None
    written = before_the_colon.strip(" \t*_-").lower()
    label = _SHORT_LABELS.get(written, written)
    return label if is_exactly(label, *Role) else None
