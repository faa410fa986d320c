"""What was read from a word list, and what was not."""

from __future__ import annotations

from itertools import islice
from typing import TYPE_CHECKING

from hangwords.core.letters import printable
from hangwords.core.wording import count
from hangwords.ui.text import Heading, shorten, table

if TYPE_CHECKING:
    from hangwords.words.model import Skipped
    from hangwords.words.pool import Pool


def skipped_in(pool: Pool) -> list[Skipped]:
    """In the order of the files, safe to show."""
    return [
        entry._replace(
            text=printable(entry.text[:200]),
            reason=f"{entry.reason}, in {found.name}" if len(pool.lists) > 1 else entry.reason,
        )
        for found in pool.lists
        for entry in sorted(found.reading.skipped)
    ]


def words_report(pool: Pool, limit: int | None = None) -> list[str]:
    """With a limit, only so many of the words and of the skipped lines."""
    lines: list[str] = []
    for found in pool.lists:
        reading = found.reading
        columns = reading.columns and reading.columns + "; --column plays another"
        facts = {"Encoding": reading.encoding, "Layout": reading.layout, "Columns": columns}
        facts["Language"] = found.language
        lines.append(Heading(f"{found.name}: {count(len(found.texts), 'word')}"))
        lines += [f"{name}: {fact}" for name, fact in facts.items() if fact]
        lines.append("")
    words = [pool.word(key)[0] for key in islice(pool.texts, limit)]
    details = {"Category": [w.category for w in words], "Clue": [w.hint for w in words]}
    shown = {name: [cell or "" for cell in cells] for name, cells in details.items() if any(cells)}
    rows = zip([word.text for word in words], *shown.values(), strict=True)
    lines += table(("Word", *shown), list(rows)) + _more(len(pool.texts), limit)
    if skipped := skipped_in(pool):
        reasons = [(line or "", shorten(text, 40), why) for line, text, why in skipped[:limit]]
        lines += ["", *table(("Line", "Skipped", "Reason"), reasons, right="Line")]
        lines += _more(len(skipped), limit)
    return lines


def _more(total: int, limit: int | None) -> list[str]:
    return [f"... and {total - limit:,} more"] if limit and total > limit else []
