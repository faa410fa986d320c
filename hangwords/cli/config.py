"""`hangwords config`."""

import yaml

from hangwords.cli.options import Options
from hangwords.cli.output import say
from hangwords.config.files import Folders
from hangwords.config.parse import FORMAT
from hangwords.core.mastermind import PRESETS
from hangwords.core.sources import Source
from hangwords.play.preferences import Preferences
from hangwords.ui.document import as_lines
from hangwords.ui.reports.about import files_report


def run(preferences: Preferences, folders: Folders, options: Options) -> None:
    if options.init:
        preferences.keep_choices()
        say([f"Wrote {preferences.config.path}"])
    else:
        _show(preferences, folders)


def _written(value: object) -> object:
    if isinstance(value, Source):
        return {"file": value.file} | {k: v for k, v in vars(value.options).items() if v}
    return list(map(_written, value)) if isinstance(value, tuple) else value


def _show(preferences: Preferences, folders: Folders) -> None:
    """The output is itself a valid config.yaml."""
    now, config = preferences.settings, preferences.config
    levels = [{k: _written(v) for k, v in vars(level).items() if v} for level in now.levels]
    board = now.difficulty._asdict() if now.difficulty not in PRESETS.values() else None
    settings = {
        "hangwords": FORMAT,
        "chances": now.chances,
        "levels": levels if any(levels) else len(levels),
        "words": _written(now.words),
        "exclude": now.exclude,
        "accents": now.accents,
        "classic": {"chances": now.classic_chances},
        "mastermind": {"difficulty": board or now.difficulty.name.lower()},
        "lesson": {"size": now.lesson_size},
        "clues": now.clues,
        "ui_language": now.ui_language,
        "theme": now.theme,
        "art": now.art,
        "animation": now.animation,
        "mouse": now.mouse,
        "plugins": dict(now.plugins),
    }
    notes = [*as_lines(files_report(folders, config.path)), "", f"Player: {preferences.player}"]
    if now.category:
        notes.append(f"Category, chosen in the menu: {now.category}")
    if now != config.settings:
        notes.append("Choices made in the menus are included. To undo one, edit it in the file.")
    text = yaml.safe_dump(settings, sort_keys=False, default_flow_style=None, allow_unicode=True)
    say([*(f"# {note}".rstrip() for note in notes), "", *text.splitlines()])
