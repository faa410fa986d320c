"""A game in a scratch folder, for benchmarks to drive directly."""

from datetime import datetime
from pathlib import Path

from hangwords.config.files import Folders, load_config
from hangwords.play.arcade import Arcade
from hangwords.ui.screens.games import GAMES

DICTIONARY = Path("/usr/share/dict/american-english")


def arcade_in(home: Path, **flags: object) -> Arcade:
    folders = Folders.find(str(home))
    games = [screen.plays for screen in GAMES.values()]
    config = load_config(None, home, folders.config)
    return Arcade(games, folders, config, flags, lambda: datetime.now().astimezone(), str)
