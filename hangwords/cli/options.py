"""What was typed on the command line."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from hangwords.config.settings import Choices
from hangwords.core.mastermind import DifficultyLevel
from hangwords.core.sources import ReadOptions


@dataclass(frozen=True)
class Options:
    """Each has the name of its flag or argument."""

    command: str | None = None
    config: Path | None = None
    no_plugins: bool = False
    debug: bool = False
    plain: bool = False
    player: str | None = None
    format: str = "table"
    init: bool = False
    ui_language: str | None = None
    # Which words
    source: str | None = None
    words: Sequence[str] = ()
    category: str | None = None
    language: str | None = None
    clue_language: str | None = None
    encoding: str | None = None
    column: str | None = None
    clue_column: str | None = None
    layout: str | None = None
    separator: str | None = None
    # Which game
    game: str | None = None
    chances: int | None = None
    levels: int | None = None
    difficulty: DifficultyLevel | None = None
    seed: str | None = None
    daily: bool = False
    code: str | None = None
    practice: bool = False
    # What to report, carry or complete
    by: str = "word"
    since: date | None = None
    files: Sequence[Path] = ()
    shell: str = "bash"
    # What to solve
    solver: str | None = None
    pattern: str = ""
    wrong: str = ""
    rows: Sequence[str] = ()
    all: bool = False
    strategy: str | None = None

    @property
    def reading(self) -> ReadOptions:
        names = [*ReadOptions().settable, "clue_language"]
        return ReadOptions(**{name: getattr(self, name) for name in names})

    @property
    def choices(self) -> Choices:
        """Those that override settings."""
        return Choices(
            words=tuple(self.words) or None,
            category=self.category,
            reading=self.reading,
            chances=self.chances,
            levels=self.levels,
            classic_chances=self.chances if self.game == "classic" else None,
            difficulty=self.difficulty,
            ui_language=self.ui_language,
        )
