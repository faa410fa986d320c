"""The settings in force: flags beat menu choices, which beat the file until it is edited."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from hangwords.config.files import Config
from hangwords.config.settings import NONE_AS_A_CHOICE, Choices, Settings
from hangwords.core.errors import HangwordsError
from hangwords.core.letters import JOINERS, one_line, printable
from hangwords.core.sources import ReadOptions
from hangwords.core.wording import tr
from hangwords.storage.record import from_json, to_json
from hangwords.storage.store import Store

DEFAULT_PLAYER = "Guest"
_MAX_NAME = 40
_MAX_FILES = 10


@dataclass(frozen=True)
class _Remembered:
    """One choice, with what it takes to tell whether the settings file has been edited since."""

    value: Any
    file: str
    file_had: list[Any]


def checked_name(typed: str) -> str:
    name = one_line(typed)
    if not (0 < len(name) <= _MAX_NAME and printable(name) == name and name.strip(JOINERS)):
        raise HangwordsError(
            tr("A player's name needs 1 to {most} ordinary characters.", most=_MAX_NAME)
        )
    return name


class Preferences:
    def __init__(
        self,
        config: Config,
        store: Store,
        flags: Choices,
        player: str | None,
        local_language: str | None = None,
        local_interface: str | None = None,
    ) -> None:
        self.config = config
        self.local_language = local_language  # A newcomer is offered words in it.
        self._local_interface = local_interface
        self.read_flags = flags.reading or ReadOptions()
        self._store = store
        self._flags = flags
        self._player_flag = player

    @cached_property
    def settings(self) -> Settings:
        return self._flags.over(self._chosen.over(self.config.settings))

    @property
    def ui_language(self) -> str | None:
        return self.settings.ui_language or self._local_interface

    @property
    def words_are_from_the_menu(self) -> bool:
        return bool(self._chosen.words and not self._flags.words)

    @property
    def names_words(self) -> bool:
        """Whether the command line names a list or a category."""
        return bool(self._flags.words or self._flags.category)

    def choose(self, choices: Choices) -> None:
        """A choice made in a menu replaces a flag from now on, and is remembered."""
        self._chosen = replace(self._chosen, **choices.made())
        self._flags = replace(self._flags, **dict.fromkeys(choices.made()))
        vars(self).pop("settings", None)
        for name, value in choices.made().items():
            self._store.remember(name, _Remembered(value, self._file, self._in_file(name)))

    def keep_choices(self) -> None:
        """Writing a new file of defaults is no edit: what was chosen without one still holds."""
        for name, choice in self._remembered().items():
            if choice.file == self._file and not choice.file_had:
                self._store.remember(name, replace(choice, file_had=self._in_file(name)))

    @cached_property
    def player(self) -> str:
        if self._player_flag:
            return self._as_first_spelt(self._player_flag)
        return printable(self._store.recall("player", str) or DEFAULT_PLAYER)

    def choose_player(self, name: str) -> None:
        self.player = self._as_first_spelt(checked_name(name))
        self._store.remember("player", self.player)

    @property
    def files(self) -> list[str]:
        """The word files opened from the menu, latest first."""
        return self._store.recall("files", list[str]) or []

    def add_file(self, path: str) -> None:
        self._store.remember("files", list(dict.fromkeys([path, *self.files]))[:_MAX_FILES])

    def settled(self, path: str) -> ReadOptions:
        """How the player has said that this file is read."""
        return self._store.recall(f"reading {path!a}", ReadOptions) or ReadOptions()

    def settle(self, path: str, options: ReadOptions) -> None:
        self._store.remember(f"reading {path!a}", options)

    @cached_property
    def _chosen(self) -> Choices:
        chosen = Choices()
        for name, choice in self._remembered().items():
            if choice.file_had == self._in_file(name):
                value = NONE_AS_A_CHOICE.get(name) if choice.value is None else choice.value
                try:
                    chosen = replace(chosen, **from_json(to_json({name: value}), Choices).made())
                except ValueError:
                    self._store.tell_of_damage()
            elif choice.file == self._file:  # An edit ends a choice. Another file only hides it.
                self._store.remember(name, None)
        return chosen

    def _remembered(self) -> dict[str, _Remembered]:
        choices = {name: self._store.recall(name, _Remembered) for name in vars(Choices())}
        return {name: choice for name, choice in choices.items() if choice}

    @property
    def _file(self) -> str:
        return str(self.config.path)

    def _in_file(self, name: str) -> list[Any]:
        """What the file says, or [] if nothing. What goes with words ends with them."""
        name = "words" if name in ("category", "reading") else name
        return [self.config.written[name]] if name in self.config.written else []

    def _as_first_spelt(self, name: str) -> str:
        """Émile and émile are one player. SQLite would see that only for ASCII names."""
        same = (known for known in self._store.players() if known.casefold() == name.casefold())
        return next(same, name)
