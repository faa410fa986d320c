"""What a screen can ask of the device's voices, and which of them reads a language."""

import re
from collections.abc import Iterable
from typing import NamedTuple, Protocol

from hangwords.language.translation import locale_name

# espeak-ng and macOS take [[...]] for commands, and some browsers take <...> for SSML.
_MARKUP = re.compile(r"[\[\]<>]")
_CANTONESE = ("zh-hk", "zh-mo", "zh-yue")  # Our `zh` is Mandarin.
_USUAL_ACCENTS = ("en-gb", "en-us", "zh-cn")  # For the others, it is one such as `fr` or `fr-fr`.
# Apple lists its voices by name, so a joke such as "Bad News" would come before the plain ones.
_APPLES_PLAIN_VOICES = ("Daniel", "Samantha")
_APPLES_ROBOTS = ("Eddy", "Flo", "Grandma", "Grandpa", "Reed", "Rocko", "Sandy", "Shelley")


class Voice(NamedTuple):
    name: str
    tag: str  # Its language and any country, such as `en_GB` or `en-gb`.


class Speaker(Protocol):
    """The voices of a terminal's system, or of a browser. Only `has_voice` ever waits."""

    @property
    def is_ready(self) -> bool:
        """Whether its voices are known, so that `has_voice` answers at once."""

    def has_voice(self, language: str) -> bool: ...

    def how_to_get_a_voice(self) -> str: ...

    def say(self, text: str, language: str) -> None:
        """It cuts off what was being said. Without a voice for the language, it says nothing."""

    def hush(self) -> None: ...


def voice_for(language: str, voices: Iterable[Voice]) -> Voice | None:
    """The clearest voice of that language, with the accent of the player's country if it can."""
    own_accents = [_plain_tag(name) for name in re.split("[:.@]", locale_name())]
    usual_accents = (language, f"{language}-{language}", *_USUAL_ACCENTS)

    def merit(voice: Voice) -> tuple[bool, ...]:
        tag, first_name = _plain_tag(voice.tag), voice.name.partition(" ")[0]
        return (
            first_name not in _APPLES_ROBOTS,
            tag in own_accents,
            tag in usual_accents,
            first_name in _APPLES_PLAIN_VOICES,
        )

    fitting = [voice for voice in voices if _language_of(voice) == language]
    return max(fitting, key=merit, default=None)


def without_markup(text: str) -> str:
    return _MARKUP.sub(" ", text)


def _plain_tag(tag: str) -> str:
    return tag.lower().replace("_", "-")


def _language_of(voice: Voice) -> str:
    tag = _plain_tag(voice.tag)
    if tag.startswith(_CANTONESE):
        return "yue"
    language = tag.partition("-")[0]
    return "no" if language == "nb" else language  # Our Norwegian words are filed under `no`.
