"""The program, and the files that it uses."""

from pathlib import Path

from hangwords import __version__
from hangwords.config.files import Folders
from hangwords.ui.document import Document, Heading


def files_report(folders: Folders, config: Path) -> Document:
    missing = "          (none yet; `hangwords config --init` writes it)"
    return [
        Heading("Files in use"),
        f"Settings: {config}",
        *([] if config.exists() else [missing]),
        f"History:  {folders.database}",
        f"Words:    {folders.words}",
        f"Plugins:  {folders.plugins}",
    ]


def about_report(folders: Folders, config: Path) -> Document:
    return [
        Heading(f"Hangwords {__version__}"),
        "Three guessing games for the terminal, by The Hangwords authors.",
        "The built-in words and clues are model-written.",
        "",
        *files_report(folders, config),
    ]
