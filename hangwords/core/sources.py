"""How a player says that a word file should be read."""

from dataclasses import asdict, dataclass, replace

LAYOUTS = ("lines", "table", "pairs", "outline")
SPELT_OUT = {"\t": "tab", " ": "space"}  # Separators that are hard to type in a shell.


@dataclass(frozen=True)
class ReadOptions:
    """None leaves the matter to the reader."""

    language: str | None = None
    encoding: str | None = None
    column: str | None = None
    clue_column: str | None = None
    layout: str | None = None
    separator: str | None = None
    clue_language: str | None = None
    accepted: bool = False  # Whether a person has seen this reading, and so ended its doubts.

    @property
    def settable(self) -> dict[str, str | None]:
        """Those that flags, config.yaml and the reading hook have, by name."""
        return {
            name: value
            for name, value in asdict(self).items()
            if name not in ("accepted", "clue_language")
        }

    @property
    def separating_text(self) -> str | None:
        """The separator as a file has it."""
        by_name = {name: text for text, name in SPELT_OUT.items()} | {"\\t": "\t"}
        return by_name.get(self.separator or "", self.separator)

    def __or__(self, other: "ReadOptions") -> "ReadOptions":
        """Where both say something, the other wins."""
        return replace(self, **{name: value for name, value in asdict(other).items() if value})


@dataclass(frozen=True)
class Source:
    """A file, folder or list with options of its own. One without is just its name."""

    file: str
    options: ReadOptions


def file_of(source: str | Source) -> str:
    return source if isinstance(source, str) else source.file
