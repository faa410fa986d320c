"""The system's voice. Only espeak-ng is real here, and it writes to a file."""

import shutil
import sys
import wave
from contextlib import closing
from pathlib import Path

import pytest

from hangwords.ui.speech import Voice, voice_for
from hangwords.ui.terminal.speaker import SystemSpeaker, program_of
from tests.support import write
from tests.terminal import BACKSPACE, CTRL_C, ENTER, ESC, TAB
from tests.voices import ESPEAK_VOICES, MACOS_VOICES, StandIn, is_running, wait_until

REAL_ESPEAK = shutil.which("espeak-ng")  # It is found before any test has put a stand-in there.
needs_espeak = pytest.mark.skipif(
    not REAL_ESPEAK or sys.platform == "darwin", reason="the game would not use espeak-ng here"
)
FOR_EVER = "exec /bin/sleep 600"
SPELL = ("play", "lesson", "--words", "week.txt")


@pytest.fixture
def recorded(voice):
    """The real espeak-ng. It records each word, and notes the sounds that it has made of it."""
    folder = Path.cwd()
    script = voice.path.with_name("espeak-ng")
    script.write_text(
        f'#!/bin/sh\n[ "$1" = --voices ] && exec "{REAL_ESPEAK}" "$@"\ncd "{folder}"\n'
        f'"{REAL_ESPEAK}" "$@" -w word.wav -x > part && mv part sounds\n'
    )
    script.chmod(0o755)

    def take():
        wait_until(Path("sounds").exists)
        sounds = Path("sounds").read_text().strip()
        Path("sounds").unlink()
        with wave.open("word.wav") as recording:
            assert any(recording.readframes(recording.getnframes()))
        return sounds

    return take


@needs_espeak
def test_a_lesson_is_read_by_the_real_espeak(terminal, recorded):
    write("week.txt", "because")
    game = terminal(*SPELL).expect("Listen, and type the word.")
    assert recorded() == "bIk'0z"
    game.press("because", ENTER).expect("PERFECT")


@needs_espeak
@pytest.mark.parametrize(
    ("text", "language", "sounds"),
    [
        ("niño", "es", "n'in^o"),
        ("chat", "fr", "S'a"),
        ("chat", "en", "tS'at"),
        ("hund", "no", "h'u-nn"),
        ("猫", "zh", "m'Au55"),
        ("[[dog]]", "en", "d'0g"),
        ("--help", "en", "h'Elp"),
    ],
)
def test_the_real_espeak_reads_text_as_text_in_its_language(recorded, text, language, sounds):
    with closing(SystemSpeaker(program_of("linux"))) as speaker:
        speaker.say(text, language)
        assert sounds in recorded()


@needs_espeak
def test_the_real_espeak_has_no_voice_that_would_read_in_another_language(recorded):
    with closing(SystemSpeaker(program_of("linux"))) as speaker:
        assert [speaker.has_voice(code) for code in ("cy", "fo", "ja")] == [True, False, False]
        assert speaker.how_to_get_a_voice() == ""


def test_macos(voice):
    say = StandIn(voice.path.with_name("say"), MACOS_VOICES)
    with closing(SystemSpeaker(program_of("darwin"))) as speaker:
        assert not speaker.has_voice("sv")
        speaker.say("friend", "en")
        assert say.expect("friend") == "-v Samantha"
        speaker.say("hund", "sv")
        speaker.say("[[volm 0]]niño", "es")
        assert say.expect("friend", "  volm 0  niño") == "-v Mónica (Spanish (Spain))"


def test_windows(monkeypatch, tmp_path):
    monkeypatch.setenv("SYSTEMROOT", str(tmp_path))
    path = tmp_path / "System32/WindowsPowerShell/v1.0/powershell.exe"
    powershell = StandIn(path, "en-US\r\nru-RU\r\n")
    with closing(SystemSpeaker(program_of("win32"))) as speaker:
        assert not speaker.has_voice("es")
        speaker.say("ёж'; $(exit)", "ru")
        arguments = powershell.expect("ёж'; $(exit)")
    assert "'ru-RU'" in arguments
    assert "ёж" not in arguments


@pytest.mark.parametrize(
    ("language", "locale", "tags", "chosen"),
    [
        ("en", "C", "en-029 en-gb en-us", "en-gb"),
        ("en", "en_US.UTF-8", "en-029 en-gb en-us", "en-us"),
        ("pt", "de_DE:pt_BR", "pt pt-br", "pt-br"),
        ("fr", "en_CA", "fr-CA fr-FR", "fr-FR"),
        ("es", "C", "et-EE es_MX", "es_MX"),
        ("no", "C", "nb-NO", "nb-NO"),
        ("zh", "zh_HK", "zh-HK", None),
        ("fi", "fi_FI", "fil-PH en-US", None),
    ],
)
def test_which_voice_reads_a_language(monkeypatch, language, locale, tags, chosen):
    monkeypatch.setenv("LANGUAGE", locale)
    found = voice_for(language, [Voice(tag, tag) for tag in tags.split()])
    assert (found and found.name) == chosen


@pytest.mark.parametrize("ending", [[ESC], [CTRL_C], ["!", "!"]], ids=["menu", "exit", "give up"])
def test_speech_delays_no_key_and_ends_with_the_game(terminal, voice, ending):
    voice = StandIn(voice.path, voice.voices, after_speaking=FOR_EVER)
    write("week.txt", "because")
    game = terminal(*SPELL).expect("Listen")
    voice.expect("because")
    game.press("be", TAB).expect("b e _")
    voice.expect("because", "because")
    first, second = [process_id for process_id, _arguments, _text in voice.calls]
    assert (is_running(first), is_running(second)) == (False, True)
    game.press(BACKSPACE * 2).expect("give up").press(*ending)
    wait_until(lambda: not is_running(second))


def test_a_system_that_never_lists_its_voices_holds_up_no_vocabulary_lesson(terminal, voice):
    StandIn(voice.path, ESPEAK_VOICES, before_listing=f'echo $$ > "$0.id"; {FOR_EVER}')
    game = terminal("play", "lesson", "--words", write("a.csv", "Spanish,English\nperro,dog"))
    game.expect("dog").press("perro", ENTER).expect("PERFECT")
    process_id = Path(f"{voice.path}.id").read_text().strip()
    assert is_running(process_id)
    game.press(ENTER).expect("Welcome").press("0").exit_status()
    wait_until(lambda: not is_running(process_id))


def test_with_no_voice_the_game_says_once_what_to_install(terminal, tmp_path):
    write("week.txt", "because")
    start = {"env": {"PATH": str(tmp_path)}}
    game = terminal(*SPELL, **start).expect("has no voice", "To hear them,", "b e c a u s e")
    game.press(CTRL_C).exit_status()
    assert "voice" not in terminal(*SPELL, **start).expect("b e c a u s e").text
