"""The browser's voices. The page names only those that are on the device."""

from dataclasses import dataclass

from hangwords.language.translation import tr
from hangwords.ui.speech import Voice, voice_for, without_markup


@dataclass(frozen=True)
class Utterance:
    text: str  # With no text, the page only stops speaking.
    voice: str = ""
    tag: str = ""


class PageSpeaker:
    """A Speaker. It keeps its latest request until the page next draws."""

    is_ready = True

    def __init__(self) -> None:
        self.voices: list[Voice] = []
        self._request: Utterance | None = None

    def has_voice(self, language: str) -> bool:
        return voice_for(language, self.voices) is not None

    def how_to_get_a_voice(self) -> str:
        return tr("To hear them, add a voice in the speech settings of this device.")

    def say(self, text: str, language: str) -> None:
        self.hush()
        if voice := voice_for(language, self.voices):
            self._request = Utterance(without_markup(text), voice.name, voice.tag)

    def hush(self) -> None:
        self._request = Utterance("")

    def take_request(self) -> Utterance | None:
        request, self._request = self._request, None
        return request
