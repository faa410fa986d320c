"""Lines such as `Animals: cat, dog, horse`, where a label stands before its words."""

import re
from collections.abc import Sequence

from hangwords.words.model import RawList
from hangwords.words.readers.column_names import Role, is_exactly
from hangwords.words.readers.top_rows import Row


def read_labelled(rows: Sequence[Row]) -> RawList | None:
    """None unless every row is a label and a list. `big: large, huge, vast` has a clue."""
    reading = RawList("words after labels")
    for row in rows:
        if not row.filled:
            continue
        label = row.cell(0).strip()
        items = [item.strip() for item in re.split(r"[,\n]|(?:^| )-(?=\w)", row.cell(1))]
        items = list(filter(None, items))
        just_words = is_exactly(label, Role.WORD)
        is_label = just_words or (label[:1].isupper() and not row.cell(1).strip()[:1].isupper())
        if not is_label or len(items) < 3 or any(len(item.split()) > 2 for item in items):
            return None
        for item in items:
            reading.add(row.line, item, None, None if just_words else label)
    if reading.categories:
        reading.doubts.append("What follows a colon is read as words; --column 1 makes it a clue.")
    return reading if reading.texts else None
