"""`hangwords config`."""

from typing import Any

import yaml

from hangwords.cli.output import say
from hangwords.config.parse import FORMAT
from hangwords.play.arcade import Arcade
from hangwords.ui.reports.about import files_report


def run(arcade: Arcade, flags: dict[str, Any]) -> None:
    if "init" in flags:  # The file had to be written before it could be loaded.
        arcade.preferences.keep_choices()
        say([f"Wrote {arcade.config.path}"])
    else:
        _show(arcade)


def _show(arcade: Arcade) -> None:
    """The output is itself a valid config.yaml."""
    now = arcade.settings
    levels = [{k: v for k, v in level._asdict().items() if v} for level in now.levels]
    board = now.difficulty._asdict() if now.difficulty.name.startswith("Custom") else None
    settings = {
        "hangwords": FORMAT,
        "chances": now.chances,
        "levels": levels if any(levels) else len(levels),
        "words": now.words,
        "exclude": now.exclude,
        "accents": now.accents,
        "classic": {"chances": now.classic_chances},
        "mastermind": {"difficulty": board or now.difficulty.name.lower()},
        "theme": now.theme,
        "art": now.art,
        "plugins": dict(now.plugins),
    }
    notes = [*files_report(arcade), "", f"Player: {arcade.player}"]
    if now.category:
        notes.append(f"Category, chosen in the menu: {now.category}")
    if now != arcade.config.settings:
        notes.append("Choices made in the menus are included. To undo one, edit it in the file.")
    text = yaml.safe_dump(settings, sort_keys=False, default_flow_style=None, allow_unicode=True)
    say([*(f"# {note}".rstrip() for note in notes), "", *text.splitlines()])
