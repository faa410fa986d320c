"""What a screen can ask of the page, when the game runs in a browser."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Download:
    name: str
    data: bytes


@dataclass
class Browser:
    """A screen leaves its request here, and the page carries it out when it next draws."""

    address: str  # Of the page, without any # or ?.
    download: Download | None = None
    wants_files: bool = False  # Whether to open the dialogue in which files are chosen.
    wants_copy: bool = False  # Whether to copy the top screen's `clipboard`.
    has_used_link: bool = False  # If so, it leaves the address, or a reload would open it again.
    has_loaded: bool = False  # If so, and it took long, the keys pressed meanwhile are dropped.

    def forget_requests(self) -> None:
        self.download = None
        self.wants_files = False
        self.wants_copy = False
        self.has_used_link = False
        self.has_loaded = False

    def note_loading(self, _name: str) -> None:
        """The page cannot show it, since Python runs on the page's own thread."""
        self.has_loaded = True

    def address_of(self, link: str) -> str:
        return f"{self.address}#{link}"
