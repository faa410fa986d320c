"""The ordinary kinds of setting: a number, one of a few names, on or off, and a language."""

from collections.abc import Mapping
from typing import Generic, TypeVar

import msgspec

from hangwords.config.values import Value
from hangwords.language.cldr import LANGUAGE_NAMES
from hangwords.language.translation import LANGUAGES, tr

T = TypeVar("T")

NO_LIMIT = 0  # The number that a player types in the menu to have no limit.
SYSTEM_LANGUAGE = ""  # The choice of whichever language the system uses.


class Kind(Generic[T]):
    """The values that a setting allows, and how they are read and shown. T is their type.

    A kind overrides only the methods for the places where its settings appear: config.yaml,
    the choices that are stored for the next run, and the Settings menu.
    """

    # In `Choices`, None means "not chosen". So a kind that allows None names another value by
    # which it is chosen. For example, choosing 0 chances sets the chances to None, for no limit.
    choice_for_none: int | str | None = None

    def read(self, value: Value) -> T:
        """Return the setting that config.yaml gives, or raise an error that names the line."""
        raise NotImplementedError

    def write(self, setting: T) -> object:
        """Return the setting as plain data for config.yaml. This is the reverse of `read`."""
        return setting

    def restore(self, stored: object) -> object:
        """Return the choice that was stored as this plain data. Raise ValueError if damaged."""
        raise ValueError("This kind of setting cannot be chosen in a menu.")

    def show(self, setting: T) -> str:
        """Return the text that stands beside the setting's label in the Settings menu."""
        return str(setting)


class NumberKind(Kind[T]):
    """The base of the kinds that a player chooses by typing a number from `low` to `high`."""

    def __init__(self, low: int, high: int) -> None:
        self.low = low
        self.high = high

    def restore(self, stored: object) -> int:
        number = msgspec.convert(stored, int)
        if not self.low <= number <= self.high:
            raise ValueError(f"{number} is out of range.")
        return number


class Number(NumberKind[int]):
    """A whole number."""

    def read(self, value: Value) -> int:
        return value.number(self.low, self.high)


class NumberOrNoLimit(NumberKind[int | None]):
    """A limit from 1 to `high`, or None for no limit, which is `null` in config.yaml."""

    choice_for_none = NO_LIMIT

    def __init__(self, high: int) -> None:
        super().__init__(NO_LIMIT, high)

    def read(self, value: Value) -> int | None:
        if value.is_null or str(value.data()).lower() == "none":
            return None
        return value.number(1, self.high, alternative="null for no limit")

    def show(self, setting: int | None) -> str:
        return tr("no limit") if setting is None else str(setting)


class OneOf(Kind[str]):
    """One of a few names. `labels` gives the text that the menu shows for each name."""

    def __init__(self, labels: Mapping[str, str]) -> None:
        self.labels = labels

    def read(self, value: Value) -> str:
        return value.one_of(self.labels)

    def restore(self, stored: object) -> str:
        name = msgspec.convert(stored, str)
        if name not in self.labels:
            raise ValueError(f"{name!r} is not allowed.")
        return name

    def show(self, setting: str) -> str:
        return tr(self.labels[setting])

    def name_after(self, name: str) -> str:
        """Return the next name in order. After the last comes the first."""
        names = list(self.labels)
        return names[(names.index(name) + 1) % len(names)]


class OnOff(Kind[bool]):
    """True or false, which the menu calls on or off."""

    def read(self, value: Value) -> bool:
        return value.boolean()

    def restore(self, stored: object) -> bool:
        return msgspec.convert(stored, bool)

    def show(self, setting: bool) -> str:
        return tr("on") if setting else tr("off")


class Language(Kind[str | None]):
    """The code of a language that the game is translated into, or None for the system's."""

    choice_for_none = SYSTEM_LANGUAGE
    codes = (SYSTEM_LANGUAGE, *LANGUAGES)

    def read(self, value: Value) -> str | None:
        return None if value.is_null else value.one_of(LANGUAGES)

    def restore(self, stored: object) -> str:
        code = msgspec.convert(stored, str)
        if code not in self.codes:
            raise ValueError(f"There is no translation for {code!r}.")
        return code

    def show(self, setting: str | None) -> str:
        if not setting:
            return tr("same as the computer")
        return LANGUAGE_NAMES.get(setting, setting)
