"""A game in a scratch folder, for benchmarks to drive directly."""

import os
from pathlib import Path
from typing import Any
from unittest.mock import patch

from hangwords.cli.options import Options
from hangwords.cli.wiring import wire
from hangwords.core.notices import Notices
from hangwords.ui.services import Services

DICTIONARY = Path("/usr/share/dict/american-english")


def services_in(home: Path, **flags: Any) -> Services:
    with patch.dict(os.environ, HANGWORDS_HOME=str(home)):
        return wire(Options(**flags), Notices())
