"""The program, and the files that it uses."""

from pathlib import Path

from hangwords import __version__
from hangwords.config.files import Folders
from hangwords.core.wording import tr
from hangwords.ui.document import Document, Heading


def files_report(folders: Folders, config: Path) -> Document:
    missing = " " * 10 + tr("(none yet; `hangwords config --init` writes it)")
    return [
        Heading(tr("Files in use")),
        tr("Settings: {path}", path=config),
        *([] if config.exists() else [missing]),
        tr("History:  {path}", path=folders.database),
        tr("Words:    {path}", path=folders.words),
        tr("Plugins:  {path}", path=folders.plugins),
    ]


def about_report(folders: Folders, config: Path) -> Document:
    return [
        Heading(f"Hangwords {__version__}"),
        tr("Three guessing games for the terminal, by The Hangwords authors."),
        tr("The built-in words and clues are model-written."),
        tr("This interface is model-translated, except in English."),
        tr("Alphabets and the things lists come from Unicode CLDR, copyright Unicode, Inc."),
        tr("The coach's English comes from SCOWL, copyright Kevin Atkinson and others."),
        "",
        *files_report(folders, config),
    ]
