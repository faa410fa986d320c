"""What was typed on the command line."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from hangwords.config.settings import Choices
from hangwords.config.sources import ReadOptions
from hangwords.core.mastermind import DifficultyLevel
from hangwords.games import GAMES


@dataclass(frozen=True)
class Options:
    """Each field holds the flag or argument of the same name: `no_plugins` is --no-plugins."""

    command: str | None = None
    config: Path | None = None
    no_plugins: bool = False
    debug: bool = False
    plain: bool = False
    player: str | None = None
    format: str = "table"
    init: bool = False
    ui_language: str | None = None
    # Which words to use, and how their files are read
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
    # Which game to play
    game: str | None = None
    chances: int | None = None
    levels: int | None = None
    difficulty: DifficultyLevel | None = None
    direction: str | None = None
    seed: str | None = None
    daily: bool = False
    day: date | None = None  # This is --date, whose own name would hide the type.
    code: str | None = None
    practice: bool = False
    # For assignments
    assignment: str | None = None
    class_name: str | None = None  # This is --class.
    title: str | None = None
    # For the commands report, export, import and completion
    by: str = "word"
    missed: bool = False
    since: date | None = None
    files: Sequence[Path] = ()
    shell: str = "bash"
    # For the command plugins. The SOURCE of `plugins install` is in `source`.
    plugin_action: str | None = None
    plugin_name: str = ""
    # For the command solve
    solver: str | None = None
    pattern: str = ""
    wrong: str = ""
    rows: Sequence[str] = ()
    all: bool = False
    strategy: str | None = None

    @property
    def reading(self) -> ReadOptions:
        """The flags that say how word files are read."""
        return ReadOptions(
            language=self.language,
            encoding=self.encoding,
            column=self.column,
            clue_column=self.clue_column,
            layout=self.layout,
            separator=self.separator,
            clue_language=self.clue_language,
        )

    @property
    def choices(self) -> Choices:
        """The flags that override settings."""
        choices = Choices(
            words=tuple(self.words) or None,
            category=self.category,
            reading=self.reading,
            chances=self.chances,
            levels=self.levels,
            difficulty=self.difficulty,
            lesson_direction=self.direction,
            ui_language=self.ui_language,
        )
        return GAMES[self.game].rules.choices_from_flags(choices) if self.game else choices
