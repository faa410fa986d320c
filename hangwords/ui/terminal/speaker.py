"""The system's own voice: espeak-ng, or that of macOS or Windows.

A word goes to it as plain text on its standard input, and is never part of a command.
"""

import os
import re
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from subprocess import DEVNULL, PIPE, Popen, TimeoutExpired
from typing import NamedTuple

from hangwords.language.translation import phrase, tr
from hangwords.ui.speech import Voice, voice_for, without_markup

_LONGEST_LISTING = 10  # Seconds.
_NO_WINDOW = 0x0800_0000 if sys.platform == "win32" else 0  # Or PowerShell changes our console.


class Program(NamedTuple):
    list_voices: list[str]  # A command.
    voices_in: Callable[[str], list[Voice]]  # It reads what that prints.
    speak: Callable[[str], list[str]]  # The command for the voice of this name.
    advice: str
    has_all_voices: bool = False  # If so, the advice is only for those who lack the program.


def program_of(platform: str) -> Program:
    if platform == "darwin":
        return Program(
            ["say", "-v", "?"],
            _voices_of_macos,
            lambda name: ["say", "-v", name],
            phrase("To hear them, add a voice in System Settings, under Accessibility."),
        )
    if platform == "win32":
        return Program(
            _powershell("$s.GetInstalledVoices() | ForEach-Object { $_.VoiceInfo.Culture.Name }"),
            _voices_of_windows,
            _speak_on_windows,
            phrase("To hear them, add that language with its speech in the Settings of Windows."),
        )
    return Program(
        ["espeak-ng", "--voices"],
        _voices_of_espeak,
        lambda name: ["espeak-ng", "-v", name, "-s", "140", "-b", "1", "--stdin"],  # Slow; UTF-8.
        phrase("To hear them, install the program espeak-ng."),
        has_all_voices=True,
    )


def _voices_of_espeak(listing: str) -> list[Voice]:
    """From lines such as ` 2  en-gb  --/M  English_(Great_Britain)  gmw/en  (en 2)`."""
    voices = []
    for name in re.findall(r"^ *\d+ +(\w\S*)", listing, re.MULTILINE):
        if name == "cmn-latn-pinyin":  # The other Mandarin voice reads tones as English numbers.
            voices.append(Voice(name, "zh"))
        elif name != "ja":  # For each kanji, that one says "Chinese letter" in English.
            voices.append(Voice(name, name))
    return voices


def _voices_of_macos(listing: str) -> list[Voice]:
    """From lines such as `Eddy (English (UK)) en_GB    # Hello!`."""
    return [Voice(*found) for found in re.findall(r"^(\w.*?) +(\S+) +#", listing, re.MULTILINE)]


def _voices_of_windows(listing: str) -> list[Voice]:
    """A voice goes by its tag, such as `en-GB`, which is safe in a script."""
    return [Voice(tag, tag) for tag in re.findall(r"^[a-z]+-[A-Za-z-]+", listing, re.MULTILINE)]


def _speak_on_windows(tag: str) -> list[str]:
    return _powershell(
        f"$s.SelectVoice($s.GetInstalledVoices([cultureinfo]'{tag}')[0].VoiceInfo.Name); "
        "$s.Speak([IO.StreamReader]::new([Console]::OpenStandardInput()).ReadToEnd())"
    )


def _powershell(script: str) -> list[str]:
    """With a bare name, Windows would run a file of that name from the current folder."""
    windows = os.environ.get("SYSTEMROOT", "C:/Windows")
    start = (
        "$ErrorActionPreference = 'Stop'; "  # Or it would go on in its usual voice.
        "Add-Type -AssemblyName System.Speech; "
        "$s = [System.Speech.Synthesis.SpeechSynthesizer]::new(); "
    )
    path = os.path.normpath(f"{windows}/System32/WindowsPowerShell/v1.0/powershell.exe")
    return [path, "-NoProfile", "-NonInteractive", "-Command", start + script]


class SystemSpeaker:
    """A Speaker. A thread lists the voices and then speaks, so that no key waits for either."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self._lock = threading.Lock()
        self._turn = 0  # It counts up at each hush. A word of an earlier turn is not said.
        self._speaking: Popen[bytes] | None = None
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._listing = _start(program.list_voices)
        self._voices = self._thread.submit(self._read_voices)

    @property
    def is_ready(self) -> bool:
        return self._listing is None or self._voices.done()

    def has_voice(self, language: str) -> bool:
        return voice_for(language, self._voices.result()) is not None

    def how_to_get_a_voice(self) -> str:
        is_installed = self._listing is not None
        return "" if is_installed and self._program.has_all_voices else tr(self._program.advice)

    def say(self, text: str, language: str) -> None:
        self.hush()
        self._thread.submit(self._speak, text, language, self._turn)

    def hush(self) -> None:
        with self._lock:
            self._turn += 1
            if self._speaking:
                self._speaking.kill()

    def close(self) -> None:
        self.hush()
        if self._listing:
            self._listing.kill()
        self._thread.shutdown(wait=False)

    def _read_voices(self) -> list[Voice]:
        if self._listing is None:
            return []
        try:
            output, _ = self._listing.communicate(timeout=_LONGEST_LISTING)
        except TimeoutExpired:
            self._listing.kill()
            return []
        return self._program.voices_in(output.decode(errors="replace"))

    def _speak(self, text: str, language: str, turn: int) -> None:
        voice = voice_for(language, self._voices.result())
        with self._lock:
            if voice is None or turn != self._turn:
                return
            self._speaking = _start(self._program.speak(voice.name))
        if self._speaking:
            self._speaking.communicate(f"{without_markup(text)}\n".encode())


def _start(command: list[str]) -> "Popen[bytes] | None":
    """None if the program is not there. What it prints must not reach the game's screen."""
    try:
        return Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, creationflags=_NO_WINDOW)
    except OSError:
        return None
