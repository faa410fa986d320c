"""What the benchmarks share: a game in a scratch folder, which they drive without a screen."""

import os
from collections.abc import Iterator
from pathlib import Path
from unittest.mock import patch

from hangwords.app import wire
from hangwords.cli.options import Options
from hangwords.cli.parts import launch_for
from hangwords.games.word_match import WordMatch
from hangwords.notices import Notices
from hangwords.ui.services import Services

DICTIONARY = Path("/usr/share/dict/american-english")

# Each figure is a label and a measured value, such as ("Launch to the menu", "228.0 ms").
Figures = Iterator[tuple[str, str]]


def services_in(home: Path, options: Options) -> Services:
    """Open the game as the command line would, with all its files in the folder `home`."""
    with patch.dict(os.environ, HANGWORDS_HOME=str(home)):
        return wire(launch_for(options), Notices())


def seeded_matches(services: Services, game: str, count: int) -> list[WordMatch]:
    """Deal a word game `count` times, from the seeds "0", "1", "2" and so on."""
    matches = []
    for seed in range(count):
        match = services.launcher.seeded(game, str(seed)).match
        assert isinstance(match, WordMatch)
        matches.append(match)
    return matches
