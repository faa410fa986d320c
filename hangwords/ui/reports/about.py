"""The program, and the files that it uses."""

from hangwords import __version__
from hangwords.play.arcade import Arcade
from hangwords.ui.text import Heading


def files_report(arcade: Arcade) -> list[str]:
    config = arcade.config.path
    missing = (
        [] if config.exists() else ["          (none yet; `hangwords config --init` writes it)"]
    )
    return [
        Heading("Files in use"),
        f"Settings: {config}",
        *missing,
        f"History:  {arcade.folders.database}",
        f"Words:    {arcade.folders.words}",
        f"Plugins:  {arcade.folders.plugins}",
    ]


def about_report(arcade: Arcade) -> list[str]:
    return [
        Heading(f"Hangwords {__version__}"),
        "Three guessing games for the terminal, by The Hangwords authors.",
        "The built-in words and clues are model-written.",
        "",
        *files_report(arcade),
    ]
