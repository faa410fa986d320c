"""The one place where the parts are wired together."""

import os
from datetime import datetime
from importlib import import_module
from pathlib import Path
from typing import Any

from hangwords.cli.output import warn
from hangwords.config.files import Folders, load_config, write_default
from hangwords.play.arcade import Arcade
from hangwords.ui.screens.games import GAMES


def run_command(flags: dict[str, Any]) -> None:
    folders = Folders.find(os.environ.get("HANGWORDS_HOME"))
    if flags.get("init"):
        write_default(flags.setdefault("config", folders.config))
    arcade = Arcade(
        [screen.plays for screen in GAMES.values()],
        folders,
        load_config(flags.get("config"), Path(), folders.config),
        flags,
        clock=lambda: datetime.now().astimezone(),
        new_seed=lambda: os.urandom(16).hex(),
    )
    try:
        # A command imports only what it needs.
        module = "play" if flags.get("command") in (None, "resume") else flags["command"]
        import_module(f"hangwords.cli.{module}").run(arcade, flags)
    finally:
        arcade.store.database.close()
        for notice in arcade.take_notices():
            warn(notice)
