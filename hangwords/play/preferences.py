"""The settings in force: flags beat menu choices, which beat the file until it is edited."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from hangwords.config.files import Config
from hangwords.config.settings import Settings
from hangwords.core.errors import HangwordsError
from hangwords.core.letters import one_line
from hangwords.storage.store import Store

DEFAULT_PLAYER = "Guest"
_MAX_NAME = 40
_MAX_FILES = 10
# In the order they apply: choosing words resets their category and reading options.
_CHOICES = (
    *("words", "category", "reading", "chances", "levels", "classic_chances"),
    *("accents", "difficulty", "theme", "art"),
)


def checked_name(typed: str) -> str:
    name = one_line(typed)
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
        chosen = {name: self._stored[name]["value"] for name in _CHOICES if self._stored.get(name)}
        return _apply(_apply(self._config.settings, chosen), self._flags)

    @property
    def without_menu_choices(self) -> Settings:
        return _apply(self._config.settings, self._flags)

    @property
    def words_are_from_the_menu(self) -> bool:
        return bool(self._stored.get("words")) and "words" not in self._flags

    def keep_choices(self) -> None:
        """Writing a new file of defaults is no edit: what was chosen without one still holds."""
        path = str(self._config.path)
        for name, choice in self._store.preferences().items():
            if name in _CHOICES and choice and choice["file"] == path and not choice["file_had"]:
                self._store.remember(name, choice | {"file_had": self._in_file(name)})

    def choose(self, name: str, value: Any) -> None:
        """Make a choice in a menu. It replaces a flag from now on, and is remembered."""
        choice = {"value": value, "file": str(self._config.path), "file_had": self._in_file(name)}
        self._remember(name, choice)

    @cached_property
    def player(self) -> str:
        if "player" in self._flags:
            return self._as_first_spelt(self._flags["player"])
        return str(self._stored.get("player") or DEFAULT_PLAYER)

    def choose_player(self, name: str) -> None:
        self._remember("player", self._as_first_spelt(checked_name(name)))

    @property
    def files(self) -> list[str]:
        """The word files opened from the menu, latest first."""
        return list(self._stored.get("files", ()))

    def add_file(self, path: str) -> None:
        self._remember("files", list(dict.fromkeys([path, *self.files]))[:_MAX_FILES])

    def _as_first_spelt(self, name: str) -> str:
        """Émile and émile are one player. SQLite would see that only for ASCII names."""
        same = (known for known in self._store.players() if known.casefold() == name.casefold())
        return next(same, name)

    def _in_file(self, name: str) -> list[Any]:
        """What the file says, or [] if nothing. What goes with words ends with them."""
        name = "words" if name in ("category", "reading") else name
        return [self._config.written[name]] if name in self._config.written else []

    def _remember(self, name: str, value: Any) -> None:
        self._flags.pop(name, None)
        self._stored[name] = value
        self._store.remember(name, value)
        for outdated in ("settings", "player"):
            vars(self).pop(outdated, None)


def _apply(settings: Settings, choices: Mapping[str, Any]) -> Settings:
    for name in _CHOICES:
        if name in choices:
            settings = settings.choose(name, choices[name])
    return settings
