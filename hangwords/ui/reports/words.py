"""What was read from a word list, and what was not."""

from itertools import islice

from hangwords.core.letters import printable
from hangwords.core.wording import figure, phrase, plural, tr
from hangwords.ui.document import Block, Document, Heading, Table
from hangwords.ui.text import shorten
from hangwords.ui.themes import Style
from hangwords.words.clean import CleanList
from hangwords.words.doubts import doubts_about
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
        for entry in sorted(found.raw.skipped)
    ] + [entry._replace(text=printable(entry.text)) for entry in pool.unread]


def words_report(pool: WordPool) -> Document:
    lines = [line for found in pool.lists for line in (*_how_it_was_read(found), "")]
    return [*lines, *entries_report(pool, None)]


def preview_report(pool: WordPool, limit: int) -> Document:
    """With only so many of the words and of the skipped lines."""
    doubts = [
        Heading(doubt, Style.BAD) for found in pool.lists[:5] for doubt in doubts_about(found)
    ]
    many = [
        Heading(
            plural(
                len(pool.texts),
                "{files} files: {n} word",
                "{files} files: {n} words",
                files=len(pool.lists),
            )
        )
    ]
    about = _how_it_was_read(pool.lists[0]) if len(pool.lists) == 1 else many
    return [*about, *doubts, "", *entries_report(pool, limit)]


def _how_it_was_read(found: CleanList) -> Document:
    raw = found.raw
    columns = " / ".join(str(use) for use in raw.columns if len(use.names) > 1)
    facts = {
        phrase("Encoding: {fact}"): raw.encoding and raw.encoding.name,
        phrase("Layout: {fact}"): raw.layout,
        phrase("Columns: {fact}; --column plays another"): columns,
        phrase("Language: {fact}"): found.language,
    }
    size = plural(len(found.texts), "{name}: {n} word", "{name}: {n} words", name=found.name)
    return [Heading(size), *(tr(form, fact=fact) for form, fact in facts.items() if fact)]


def entries_report(pool: WordPool, limit: int | None) -> Document:
    keys = list(islice(pool.texts, limit))
    words = list(map(pool.word, keys))
    details = {
        tr("Or"): [" / ".join(word.alternatives) for word in words],
        tr("Note"): [shorten(word.note or "", 30) for word in words],
        tr("Category"): [word.category or "" for word in words],
        tr("Clue"): [" | ".join(pool.clues(key)) for key in keys],
    }
    shown = {name: cells for name, cells in details.items() if any(cells)}
    rows = zip([word.text for word in words], *shown.values(), strict=True)
    lines: list[Block] = [Table((tr("Word"), *shown), list(rows)), *_more(len(pool.texts), limit)]
    if skipped := skipped_in(pool):
        reasons = [(line or "", shorten(text, 40), tr(why)) for line, text, why in skipped[:limit]]
        lines += ["", Table((tr("Line"), tr("Skipped"), tr("Reason")), reasons)]
        lines += _more(len(skipped), limit)
    return lines


def _more(total: int, limit: int | None) -> list[str]:
    return (
        [tr("... and {count} more", count=figure(total - limit))] if limit and total > limit else []
    )
