"""How a player says that a word file should be read."""

from dataclasses import asdict, dataclass, replace


@dataclass(frozen=True)
class ReadOptions:
    """None leaves the matter to the reader."""

    language: str | None = None
    encoding: str | None = None
    column: str | None = None

    def __or__(self, other: "ReadOptions") -> "ReadOptions":
        """Where both say something, the other wins."""
        return replace(self, **{name: value for name, value in asdict(other).items() if value})
