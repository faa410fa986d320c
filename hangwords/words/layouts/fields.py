"""Entries whose lines have labels, such as `Word:`, `Meaning:` and `Example:`."""

from collections import Counter

from hangwords.words.columns.names import Role, is_exactly
from hangwords.words.layouts.decoration import without_mark
from hangwords.words.layouts.separated import ALL_MARKS
from hangwords.words.table import Row, Table

_SHORT_LABELS = {"q": "question", "a": "answer", "ex": "example"}


def has_labels(sample: list[str]) -> bool:
    """Whether a third of the lines begin with a field's name that comes again."""
    rows = ALL_MARKS.read(sample).rows
    counts = Counter(filter(None, map(_label_of, rows)))
    repeated = sum(count for count in counts.values() if count > 1)
    return repeated > 0 and repeated * 3 >= len(rows)


def read(lines: list[str]) -> Table:
    """A line with no label begins an entry, and so does a label that the entry has already."""
    table = ALL_MARKS.read(lines)
    entries: list[tuple[Row, dict[str, str]]] = []
    for row in table.rows:
        label = _label_of(row)
        if not label:
            entries.append((row, {"word": without_mark(row.cell(0)), "clue": row.cell(1)}))
        elif entries and not entries[-1][1].get(label):
            entries[-1][1][label] = row.text.partition(":")[2]
        else:
            entries.append((row, {label: row.text.partition(":")[2]}))
    names = list(dict.fromkeys(name for _, fields in entries for name in fields))
    table.rows = [
        row._replace(cells=[fields.get(name, "") for name in names]) for row, fields in entries
    ]
    table.layout, table.names = "a label before each part", names
    return table


def _label_of(row: Row) -> str | None:
    label, colon, _ = row.text.partition(":")
    label = label.strip(" \t*_-").lower()
    label = _SHORT_LABELS.get(label, label)
    return label if colon and is_exactly(label, *Role) else None
