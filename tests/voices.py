"""Stand-ins for the system's voices. Each is a program that notes what it is asked to say."""

import os
import sys
import time
from pathlib import Path

from tests.terminal import PATIENCE

ESPEAK_VOICES = """\
Pty Language       Age/Gender VoiceName          File                 Other Languages
 5  de              --/M      German             gmw/de
 5  en-029          --/M      English_(Caribbean) gmw/en-029           (en 10)
 2  en-gb           --/M      English_(Great_Britain) gmw/en               (en 2)
 2  en-us           --/M      English_(America)  gmw/en-US            (en 3)
 5  es              --/M      Spanish_(Spain)    roa/es
 5  fr-fr           --/M      French_(France)    roa/fr               (fr 5)
 5  ru              --/M      Russian            zle/ru
"""
MACOS_VOICES = """\
Albert              en_US    # Hello! My name is Albert.
Anna                de_DE    # Hallo! Ich heiße Anna.
Bad News            en_US    # Hello! My name is Bad News.
Eddy (French (France)) fr_FR    # Bonjour, je m'appelle Eddy.
Milena              ru_RU    # Здравствуйте! Меня зовут Милена.
Mónica (Spanish (Spain)) es_ES    # ¡Hola! Me llamo Mónica.
Samantha            en_US    # Hello! My name is Samantha.
Thomas              fr_FR    # Bonjour, je m'appelle Thomas.
"""

# It uses only the shell's own commands, so that it works with any PATH.
_SCRIPT = """#!/bin/sh
case "$*" in
    --voices | "-v ?" | *Culture.Name*)
        {before_listing}
        while IFS= read -r line; do printf '%s\\n' "$line"; done < "$0.voices"
        exit ;;
esac
IFS= read -r text
printf '%s\\t%s\\t%s\\n' $$ "$*" "$text" >> "$0.said"
{after_speaking}
"""


class StandIn:
    def __init__(self, path, voices, before_listing="", after_speaking=""):
        """The last two are shell commands, such as one that never ends."""
        path.parent.mkdir(parents=True, exist_ok=True)
        script = _SCRIPT.format(before_listing=before_listing, after_speaking=after_speaking)
        path.write_text(script)
        path.chmod(0o755)
        Path(f"{path}.voices").write_text(voices, "utf-8")
        self.path = path
        self.voices = voices
        self._log = Path(f"{path}.said")
        self._log.write_text("")

    @property
    def calls(self):
        """The process id, the arguments and the text of each."""
        return [line.split("\t") for line in self._log.read_text("utf-8").splitlines()]

    @property
    def said(self):
        return [text for _id, _arguments, text in self.calls]

    def expect(self, *texts):
        """Wait until exactly these have been said, and return the arguments for the last."""
        wait_until(lambda: len(self.said) >= len(texts))
        assert self.said == list(texts)
        return self.calls[-1][1]


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "Waited in vain."
        time.sleep(0.01)


def is_running(process_id):
    """A process that has ended may stay as a zombie, where nothing adopts orphans."""
    try:
        os.kill(int(process_id), 0)
        return (
            sys.platform != "linux"
            or "zombie" not in Path(f"/proc/{process_id}/status").read_text()
        )
    except OSError:
        return False
