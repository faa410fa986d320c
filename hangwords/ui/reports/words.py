"""What was read from a word list, and what was not."""

from itertools import islice

from hangwords.core.letters import printable
from hangwords.core.wording import plural
from hangwords.ui.document import Block, Document, Heading, Table
from hangwords.ui.text import shorten
from hangwords.words.model import Skipped
from hangwords.words.pool import WordPool


def skipped_in(pool: WordPool) -> list[Skipped]:
    """In the order of the files, safe to show."""
    return [
        entry._replace(
            text=printable(entry.text[:200]),
            reason=f"{entry.reason}, in {found.name}" if len(pool.lists) > 1 else entry.reason,
        )
        for found in pool.lists
        for entry in sorted(found.reading.skipped)
    ]


def words_report(pool: WordPool, limit: int | None = None) -> Document:
    """With a limit, only so many of the words and of the skipped lines."""
    lines: list[Block] = []
    for found in pool.lists:
        reading = found.reading
        columns = reading.columns and reading.columns + "; --column plays another"
        facts = {
            "Encoding": reading.encoding.name if reading.encoding else None,
            "Layout": reading.layout,
            "Columns": columns,
        }
        facts["Language"] = found.language
        lines.append(
            Heading(
                plural(len(found.texts), "{name}: {n} word", "{name}: {n} words", name=found.name)
            )
        )
        lines += [f"{name}: {fact}" for name, fact in facts.items() if fact]
        lines.append("")
    words = [pool.word(key)[0] for key in islice(pool.texts, limit)]
    details = {"Category": [w.category for w in words], "Clue": [w.hint for w in words]}
    shown = {name: [cell or "" for cell in cells] for name, cells in details.items() if any(cells)}
    rows = zip([word.text for word in words], *shown.values(), strict=True)
    lines += [Table(("Word", *shown), list(rows)), *_more(len(pool.texts), limit)]
    if skipped := skipped_in(pool):
        reasons = [(line or "", shorten(text, 40), why) for line, text, why in skipped[:limit]]
        lines += ["", Table(("Line", "Skipped", "Reason"), reasons)]
        lines += _more(len(skipped), limit)
    return lines


def _more(total: int, limit: int | None) -> list[str]:
    return [f"... and {total - limit:,} more"] if limit and total > limit else []
