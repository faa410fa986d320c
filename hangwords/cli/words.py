"""`hangwords words`: name the lists on offer, or show how one list is read."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict

from hangwords.cli.options import Options
from hangwords.cli.output import say, say_csv, say_json, warn
from hangwords.cli.plugins import faults_report
from hangwords.ui.drawing.document import Table
from hangwords.ui.reports.words import skipped_in, words_report
from hangwords.words.clean_list import clean_list
from hangwords.words.first_use.messages import doubts_about
from hangwords.words.library import Library
from hangwords.words.pool import WordPool

_CATALOGUE_COLUMNS = ("name", "language", "provider", "title")


def run(library: Library, exclude: Sequence[str], options: Options) -> None:
    """Print the words of the list that the options name. If they name none, print the catalogue."""
    if options.source is None:
        _say_catalogue(library, options.format)
        return
    try:
        pool = library.pool([options.source], options.reading, exclude, options.category)
    finally:
        if options.debug:
            _warn_of_plugin_faults(library)
    if options.format == "json":
        say_json(_as_data(pool))
    elif options.format == "csv":
        say_csv(clean_list(pool))
    else:
        say(words_report(pool))
    for doubt in _doubts(pool):
        warn(doubt)


def _say_catalogue(library: Library, output_format: str) -> None:
    rows = [
        (entry.name, entry.language, entry.provider, entry.title) for entry in library.catalogue()
    ]
    if output_format == "json":
        say_json([dict(zip(_CATALOGUE_COLUMNS, row, strict=True)) for row in rows])
    elif output_format == "csv":
        say_csv([_CATALOGUE_COLUMNS, *rows])
    else:
        header = [name.title() for name in _CATALOGUE_COLUMNS]
        shown = [
            [name, language or "", provider, title] for name, language, provider, title in rows
        ]
        say([Table(header, shown)])


def _warn_of_plugin_faults(library: Library) -> None:
    for plugin in library.host.plugins:
        for line in faults_report(plugin, debug=True):
            warn(line)


def _doubts(pool: WordPool) -> list[str]:
    doubts: list[str] = []
    for word_list in pool.lists:
        doubts += doubts_about(word_list)
    return doubts


def _as_data(pool: WordPool) -> dict[str, object]:
    """What `--format json` prints."""
    raw_lists = [word_list.raw for word_list in pool.lists]
    columns_by_list = [" / ".join(map(str, raw.columns)) for raw in raw_lists]
    return {
        "words": [asdict(pool.word(key)) for key in pool.texts],
        "skipped": [skipped._asdict() for skipped in skipped_in(pool)],
        "encoding": _joined(raw.encoding.name for raw in raw_lists if raw.encoding),
        "layout": _joined(raw.layout for raw in raw_lists),
        "columns": _joined(columns_by_list),
        "doubts": _doubts(pool),
        "language": _joined(word_list.language for word_list in pool.lists),
    }


def _joined(facts: Iterable[str | None]) -> str | None:
    """One fact about each list as a single text, such as `en, es`. None if no list has the fact."""
    distinct_facts = dict.fromkeys(fact for fact in facts if fact)
    return ", ".join(distinct_facts) or None
