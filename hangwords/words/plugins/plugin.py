"""One plugin, and the record of how it has failed."""

import contextlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from hangwords.core.errors import HangwordsError
from hangwords.core.letters import printable


@dataclass(eq=False)
class Plugin:
    name: str
    version: str
    import_it: Callable[[], object]
    settings: Mapping[str, Any] = field(default_factory=dict)
    gives_way: bool = False  # Whether its lists yield to a file or another list of their name.
    enabled: bool = True
    reads_files: bool = False
    heeds: tuple[str, ...] = ()  # The arguments that its reader takes.
    faults: dict[str, BaseException | None] = field(default_factory=dict)  # By cause.

    @contextlib.contextmanager
    def blamed(self, doing: str = "", may_refuse: bool = False) -> Iterator[None]:
        """Whatever its code raises is noted, and comes out as PluginError.

        With `may_refuse`, a HangwordsError is about the player's input, and passes.
        """
        try:
            yield
        except (KeyboardInterrupt, GeneratorExit, PluginError):
            raise
        except BaseException as error:
            if may_refuse and isinstance(error, HangwordsError):
                raise
            cause = printable(f"{doing}{type(error).__name__}: {describe(error)}")
            self.faults[cause] = error
            raise PluginError(self, cause) from error


class PluginError(HangwordsError):
    """A plugin misbehaved, as opposed to refusing bad input."""

    def __init__(self, plugin: Plugin, cause: str) -> None:
        super().__init__(
            f"The plugin '{plugin.name}' failed: {cause}. "
            "`hangwords words SOURCE --debug` shows where."
        )
        self.plugin = plugin


def describe(error: object) -> str:
    with contextlib.suppress(Exception):
        return " ".join(str(error).split())[:300].rstrip(".")
    return "no message"
