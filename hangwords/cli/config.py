"""`hangwords config`, which shows the settings in force."""

import yaml

from hangwords.cli.options import Options
from hangwords.cli.output import say
from hangwords.config.files import Folders
from hangwords.config.parse import FORMAT, FORMAT_KEY
from hangwords.config.settings import DECLARATIONS, Settings
from hangwords.play.preferences import Preferences
from hangwords.ui.drawing.document import as_lines
from hangwords.ui.reports.about import files_report


def run(preferences: Preferences, folders: Folders, options: Options) -> None:
    """Show the settings. With --init, finish setting up the file that has just been written."""
    if options.init:
        preferences.keep_choices()
        say([f"Wrote {preferences.config.path}"])
    else:
        _show_settings(preferences, folders)


def _show_settings(preferences: Preferences, folders: Folders) -> None:
    """Print the settings as a valid config.yaml, with notes above them as comments."""
    comments = [f"# {note}".rstrip() for note in _notes(preferences, folders)]
    text = yaml.safe_dump(
        _as_file_data(preferences.settings),
        sort_keys=False,
        default_flow_style=None,  # The innermost lists and mappings each take one line.
        allow_unicode=True,
    )
    say([*comments, "", *text.splitlines()])


def _notes(preferences: Preferences, folders: Folders) -> list[str]:
    """Return lines about the files in use, the player, and what was chosen in the menus."""
    settings = preferences.settings
    notes = list(as_lines(files_report(folders, preferences.config.path)))
    notes += ["", f"Player: {preferences.player}"]
    if settings.category:
        notes.append(f"Category, chosen in the menu: {settings.category}")
    if settings != preferences.config.settings:
        notes.append("Choices made in the menus are included. To undo one, edit it in the file.")
    return notes


def _as_file_data(settings: Settings) -> dict[str, object]:
    """Return the settings as plain data, each at its place in config.yaml."""
    data: dict[str, object] = {FORMAT_KEY: FORMAT}
    sections: dict[str, dict[str, object]] = {}
    for name, declaration in DECLARATIONS.items():
        if declaration.place is None:
            continue
        value = declaration.kind.write(settings.value_of(name))
        if "." in declaration.place:
            section_key, key = declaration.place.split(".")
            section = sections.setdefault(section_key, {})
            section[key] = value
            data[section_key] = section
        else:
            data[declaration.place] = value
    return data
