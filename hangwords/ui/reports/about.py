"""The About page: who made the program, and which files it uses."""

from pathlib import Path

from hangwords import __version__
from hangwords.config.files import Folders
from hangwords.language.translation import tr
from hangwords.ui.drawing.document import Block, Document, Heading

_UNDER_THE_PATH = " " * len("Settings: ")  # Indents a remark to where the path begins.


def files_report(folders: Folders, config: Path) -> Document:
    blocks: list[Block] = [Heading(tr("Files in use")), tr("Settings: {path}", path=config)]
    if not config.exists():
        blocks.append(
            _UNDER_THE_PATH
            + tr("(This file does not exist yet. To create it, run `hangwords config --init`.)")
        )
    blocks += [
        tr("History:  {path}", path=folders.database),
        tr("Words:    {path}", path=folders.words),
        tr("Plugins:  {path}", path=folders.plugins),
    ]
    return blocks


def about_report(folders: Folders, config: Path, in_browser: bool) -> Document:
    kept_here = [tr("Your games are kept in this browser, and are not sent anywhere.")]
    return [
        Heading(f"Hangwords {__version__}"),
        tr("Guessing games with words and codes, made by the Hangwords authors."),
        tr("The words, clues and puzzles that come with the game were written by an AI model."),
        tr("The menus and messages were translated from English by an AI model."),
        tr(
            "The alphabets and the word lists named 'things' come from Unicode CLDR, a collection "
            "of language data (copyright Unicode, Inc.)."
        ),
        tr(
            "The English words that the coach knows come from a word list called SCOWL (copyright "
            "Kevin Atkinson and others)."
        ),
        "",
        *(kept_here if in_browser else files_report(folders, config)),
    ]
