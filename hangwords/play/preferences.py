"""The settings in force: flags beat menu choices, which beat the file until it is edited."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from hangwords.config.files import Config
from hangwords.config.settings import Settings
from hangwords.core.errors import HangwordsError
from hangwords.storage.store import Store

DEFAULT_PLAYER = "Guest"
_MAX_NAME = 40
_MAX_FILES = 10
# In the order they apply: choosing words resets the category.
_CHOICES = (
    *("words", "category", "chances", "levels", "classic_chances"),
    *("accents", "difficulty", "theme", "art"),
)


def checked_name(typed: str) -> str:
    name = " ".join(typed.split())
    if not (0 < len(name) <= _MAX_NAME and name.isprintable()):
        raise HangwordsError(f"A player's name needs 1 to {_MAX_NAME} ordinary characters.")
    return name


class Preferences:
    def __init__(self, config: Config, store: Store, flags: Mapping[str, Any]) -> None:
        """`flags` maps a setting's name, or `player`, to its value on the command line."""
        self._config = config
        self._store = store
        self._flags = dict(flags)

    @cached_property
    def _stored(self) -> dict[str, Any]:
        stored = self._store.preferences()
        for name in _CHOICES:
            choice = stored.get(name)
            if choice and choice["file_had"] != self._in_file(name):
                del stored[name]
                # Another file only hides the choice. An edit to the same file ends it.
                if choice["file"] == str(self._config.path):
                    self._store.remember(name, None)
        return stored

    @cached_property
    def settings(self) -> Settings:
        settings = self._config.settings
        chosen = {name: self._stored[name]["value"] for name in _CHOICES if self._stored.get(name)}
        for layer in (chosen, self._flags):
            for name in _CHOICES:
                if name in layer:
                    settings = settings.choose(name, layer[name])
        return settings

    def choose(self, name: str, value: Any) -> None:
        """Make a choice in a menu. It replaces a flag from now on, and is remembered."""
        choice = {"value": value, "file": str(self._config.path), "file_had": self._in_file(name)}
        self._remember(name, choice)
        vars(self).pop("settings", None)

    @property
    def player(self) -> str:
        return str(self._flags.get("player") or self._stored.get("player") or DEFAULT_PLAYER)

    def choose_player(self, name: str) -> None:
        self._remember("player", checked_name(name))

    @property
    def files(self) -> list[str]:
        """The word files opened from the menu, latest first."""
        return list(self._stored.get("files", ()))

    def add_file(self, path: str) -> None:
        self._remember("files", list(dict.fromkeys([path, *self.files]))[:_MAX_FILES])

    def _in_file(self, name: str) -> list[Any]:
        """What the file says, or [] if nothing. A category belongs to the file's words."""
        name = "words" if name == "category" else name
        return [self._config.written[name]] if name in self._config.written else []

    def _remember(self, name: str, value: Any) -> None:
        self._flags.pop(name, None)
        self._stored[name] = value
        self._store.remember(name, value)
