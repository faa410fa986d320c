"""`hangwords words`."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict

from hangwords.cli.options import Options
from hangwords.cli.output import say, say_csv, say_json, warn
from hangwords.cli.plugins import faults_report
from hangwords.ui.document import Table
from hangwords.ui.reports.words import skipped_in, words_report
from hangwords.words.clean_list import clean_list
from hangwords.words.doubts import doubts_about
from hangwords.words.library import Library
from hangwords.words.pool import WordPool

_LISTED = ("name", "language", "provider", "title")


def run(library: Library, exclude: Sequence[str], options: Options) -> None:
    if options.source is None:
        _list_all(library, options)
        return
    try:
        pool = library.pool([options.source], options.reading, exclude, options.category)
    finally:
        for plugin in library.host.plugins if options.debug else ():
            for line in faults_report(plugin, debug=True):
                warn(line)
    if options.format == "json":
        say_json(_as_data(pool))
    elif options.format == "csv":
        say_csv(clean_list(pool))
    else:
        say(words_report(pool))
    for doubt in _doubts(pool):
        warn(doubt)


def _list_all(library: Library, options: Options) -> None:
    rows = [[getattr(entry, name) for name in _LISTED] for entry in library.catalogue()]
    if options.format == "json":
        say_json([dict(zip(_LISTED, row, strict=True)) for row in rows])
    elif options.format == "csv":
        say_csv([_LISTED, *rows])
    else:
        say([Table([name.title() for name in _LISTED], [[c or "" for c in row] for row in rows])])


def _doubts(pool: WordPool) -> list[str]:
    return [doubt for found in pool.lists for doubt in doubts_about(found)]


def _as_data(pool: WordPool) -> dict[str, object]:
    def of_all(facts: Iterable[str | None]) -> str | None:
        return ", ".join(dict.fromkeys(filter(None, facts))) or None

    raw = [found.raw for found in pool.lists]
    return {
        "words": [asdict(pool.word(key)) for key in pool.texts],
        "skipped": [entry._asdict() for entry in skipped_in(pool)],
        "encoding": of_all(found.encoding.name for found in raw if found.encoding),
        "layout": of_all(found.layout for found in raw),
        "columns": of_all(" / ".join(map(str, found.columns)) for found in raw),
        "doubts": _doubts(pool),
        "language": of_all(found.language for found in pool.lists),
    }
