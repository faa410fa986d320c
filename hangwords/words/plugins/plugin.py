"""One plugin, and the record of how it has failed."""

import contextlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field

from hangwords.errors import HangwordsError, for_shell
from hangwords.language.characters import printable

MAX_MESSAGE_LENGTH = 300  # Characters of a plugin's message that the player is shown.
GONE = "gone"  # It stands in place of the version of a plugin that has gone.


@dataclass(eq=False)
class Plugin:
    name: str
    version: str
    load_module: Callable[[], object]  # Returns the module, or other object, that has the hooks.
    settings: Mapping[str, object] = field(default_factory=dict)
    enabled: bool = True
    # The cause of each failure as one line of text, with its exception if there was one.
    faults: dict[str, BaseException | None] = field(default_factory=dict)

    @property
    def has_gone(self) -> bool:
        """Whether it was installed, and must be installed again before it can load."""
        return self.version == GONE

    def configure(self, section: Mapping[str, object]) -> None:
        """Take the plugin's section of config.yaml, in which `enabled` is for the game alone."""
        self.enabled = bool(section.get("enabled", True))
        self.settings = {key: value for key, value in section.items() if key != "enabled"}

    @contextlib.contextmanager
    def blamed(self, doing: str = "", may_refuse: bool = False, source: str = "") -> Iterator[None]:
        """Record whatever the block raises in `faults`, and raise a PluginError in its place.

        `doing` goes before the cause, as in "loading 'pets': ". With `may_refuse`, a
        HangwordsError means that the player's input is bad, so it passes through unchanged.
        `source` is the name of the list, or the path of the file, that the block works on.
        """
        try:
            yield
        except (KeyboardInterrupt, GeneratorExit, PluginError):
            raise
        except BaseException as error:  # This includes the SystemExit of `sys.exit`.
            if isinstance(error.__context__, KeyboardInterrupt):  # It failed only at being stopped.
                raise error.__context__ from None
            if may_refuse and isinstance(error, HangwordsError):
                raise
            cause = printable(f"{doing}{type(error).__name__}: {describe(error)}")
            self.faults[cause] = error
            raise PluginError(self.name, cause, source) from error


class PluginError(HangwordsError):
    """A plugin misbehaved, as opposed to refusing bad input."""

    def __init__(self, plugin_name: str, cause: str, source: str = "") -> None:
        command = f"words {for_shell(source)}" if source else "plugins"
        super().__init__(
            f"The plugin '{plugin_name}' failed: {cause}. "
            f"`hangwords {command} --debug` shows where."
        )


def describe(error: object) -> str:
    """The message of an exception or a warning, as one short line with no full stop."""
    try:
        one_line = " ".join(str(error).split())
    except Exception:  # Even the __str__ of a plugin's exception can fail.
        return "no message"
    return one_line[:MAX_MESSAGE_LENGTH].rstrip(".")
