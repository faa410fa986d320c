"""`hangwords words`."""

from typing import Any

from hangwords.cli.output import say, say_json, warn
from hangwords.cli.plugins import faults_report
from hangwords.play.arcade import Arcade
from hangwords.ui.reports.words import skipped_in, words_report
from hangwords.ui.text import table
from hangwords.words.clean import SEE_THE_REPORT
from hangwords.words.pool import Pool


def run(arcade: Arcade, flags: dict[str, Any]) -> None:
    as_json = flags.get("format") == "json"
    if "source" in flags:
        options, exclude = arcade.reading_options, arcade.settings.exclude
        try:
            pool = arcade.library.pool([flags["source"]], options, exclude, flags.get("category"))
        finally:
            for plugin in arcade.library.plugins if arcade.debug else ():
                for line in faults_report(plugin, debug=True):
                    warn(line)
        if as_json:
            say_json(_as_data(pool))
        else:
            say(words_report(pool))
        for notice in arcade.take_notices():
            if not notice.endswith(SEE_THE_REPORT):  # This is the report.
                warn(notice)
        return
    offers = [(o.name, o.language, o.provider, o.title) for o in arcade.library.offers()]
    names = ("name", "language", "provider", "title")
    if as_json:
        say_json([dict(zip(names, offer, strict=True)) for offer in offers])
    else:
        rows = [[cell or "" for cell in offer] for offer in offers]
        say(table([name.title() for name in names], rows))


def _as_data(pool: Pool) -> dict[str, Any]:
    def of_all(facts: list[str | None]) -> str | None:
        return ", ".join(dict.fromkeys(filter(None, facts))) or None

    return {
        "words": [vars(pool.word(key)[0]) for key in pool.texts],
        "skipped": [entry._asdict() for entry in skipped_in(pool)],
        "encoding": of_all([found.reading.encoding for found in pool.lists]),
        "layout": of_all([found.reading.layout for found in pool.lists]),
        "columns": of_all([found.reading.columns for found in pool.lists]),
        "language": of_all([found.language for found in pool.lists]),
    }
