"""Where words come from, and the options that say how a word file is read."""

from dataclasses import asdict, dataclass, replace

NO_COLUMN = "none"  # As in `--clue-column none`.
EVERY_COLUMN = "all"  # As in `--column all`.
LAYOUTS = ("lines", "table", "pairs", "outline")
SPELT_OUT = {"\t": "tab", " ": "space"}  # Names for separators that are hard to type in a shell.


@dataclass(frozen=True)
class ReadOptions:
    """How a player says that a word file is read. The reader works out any option that is None."""

    language: str | None = None
    encoding: str | None = None
    column: str | None = None
    clue_column: str | None = None
    layout: str | None = None
    separator: str | None = None
    clue_language: str | None = None
    accepted: bool = False  # Whether a person has approved the result, so no doubts are raised.

    @property
    def settable(self) -> dict[str, str | None]:
        """The options that flags, config.yaml and plugins' file readers all have, by name."""
        return {
            "language": self.language,
            "encoding": self.encoding,
            "column": self.column,
            "clue_column": self.clue_column,
            "layout": self.layout,
            "separator": self.separator,
        }

    @property
    def without_arrangement(self) -> "ReadOptions":
        """These options, without the ones that say where in a file its words and clues are."""
        return replace(self, column=None, clue_column=None, layout=None, separator=None)

    @property
    def has_arrangement(self) -> bool:
        return self != self.without_arrangement

    @property
    def separating_text(self) -> str | None:
        """The separator as it stands in a file. For example, "tab" gives a tab character."""
        if self.separator == r"\t":  # A backslash and a t, as someone may type for a tab.
            return "\t"
        for character, name in SPELT_OUT.items():
            if self.separator == name:
                return character
        return self.separator

    def overridden_by(self, other: "ReadOptions") -> "ReadOptions":
        """These options, with each one that `other` gives put in its place.

        An option that is None, empty or False counts as not given.
        """
        given = {name: value for name, value in asdict(other).items() if value}
        return replace(self, **given)

    def corrected_by(self, other: "ReadOptions") -> "ReadOptions":
        """As `overridden_by`, but without the choices that rested on one that `other` changes."""
        if other.layout or other.separator:
            return self.without_arrangement.overridden_by(other)
        if other.column:
            return replace(self, clue_column=None).overridden_by(other)
        return self.overridden_by(other)


@dataclass(frozen=True)
class Source:
    """A file, folder or list that has its own options. A source without any is a plain string."""

    file: str
    options: ReadOptions


def file_of(source: str | Source) -> str:
    """Return the name or path of a source, without its options."""
    return source if isinstance(source, str) else source.file
