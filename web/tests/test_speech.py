"""The page's speech. Chromium has no voices here, so `speechSynthesis` is a stand-in."""

import json

import pytest
from playwright.sync_api import expect

from hangwords.language.translation import speak, tr
from web.tests.phone import ON_ITS_SIDE, UPRIGHT, Phone, phone_of_size
from web.tests.test_phone import assert_all_in_view

REMOTE = {"name": "Google UK English", "lang": "en-GB", "localService": False}
LOCAL = {"name": "Karen", "lang": "en-AU", "localService": True}
STAND_IN = """
    let voices = [];
    const speech = new EventTarget();
    window.said = [];
    window.installVoices = (some) => {
        voices = some;
        speech.dispatchEvent(new Event("voiceschanged"));
    };
    speech.getVoices = () => voices;
    speech.cancel = () => { window.isSpeaking = false; };
    speech.speak = ({ text, voice }) => {
        window.isSpeaking = true;
        said.push([text, voice.name, window.event?.isTrusted]);
    };
    Object.defineProperty(window, "speechSynthesis", { value: speech });
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
"""
NO_SPEECH = "delete Window.prototype.speechSynthesis; delete window.speechSynthesis;"


@pytest.fixture
def lesson(profile, tmp_path):
    """Begin a lesson on a bare list. The voices arrive late, as they do in Chrome."""

    def lesson(voices, *device, script=STAND_IN, words="necessary", **options):
        visitor = profile(*device, **options)
        visitor.context.add_init_script(script)
        tab = visitor.open().expect("Mastermind")
        tab.page.evaluate(f"window.installVoices?.({json.dumps(voices)})")
        (tmp_path / "week.txt").write_text(words)
        return tab.drop(tmp_path / "week.txt").expect("week.txt").press("Enter", "1")

    yield lesson
    speak("en")


def test_a_voice_on_the_device_speaks_in_direct_answer_to_a_key(lesson):
    tab = lesson([REMOTE, LOCAL]).expect("Listen, and type the word.").press("Tab")
    assert tab.page.evaluate("said") == [["necessary", "Karen", True]] * 2
    tab.press("Escape").expect("Continue")
    assert tab.page.evaluate("isSpeaking") is False


@pytest.mark.parametrize("script", [STAND_IN, NO_SPEECH, ""], ids=["remote", "no speech", "real"])
def test_without_such_a_voice_the_word_is_shown_and_covered(lesson, script):
    tab = lesson(
        [REMOTE], script=script, words="Faroese\nhundur\nketta" if not script else "necessary"
    )
    tab.expect("Look at the word").press("Enter").expect("from memory")
    assert not tab.page.evaluate("window.said?.length")


def test_plain_mode_takes_the_covered_word_off_the_page(lesson):
    tab = lesson([]).expect("Look at the word")
    tab.page.click("#switch-mode")
    tab.answer("c")
    expect(tab.page.locator("#log")).to_contain_text("Look at the word: necessary")
    tab.press("Enter")
    expect(tab.page.locator("#log")).to_contain_text("from memory")
    expect(tab.page.locator("#log")).not_to_contain_text("necessary")


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("size", [UPRIGHT, ON_ITS_SIDE], ids=str)
def test_every_action_is_in_view_on_a_phone(lesson, size, language):
    speak(language)
    words = "English,Clue\nfriend,\nbecause,"
    phone = Phone(lesson([LOCAL], phone_of_size(size), words=words, locale=language))
    expect(phone.page.locator("#field")).to_be_focused()
    assert_all_in_view(phone)
    word = phone.page.evaluate("said[0][0]")
    for label in ("I can't hear", "cover it", "look again", "listen"):
        assert_all_in_view(phone.tap(tr(label)))
    expect(phone.page.locator("#field")).to_be_focused()
    assert_all_in_view(phone.answer("xylophone").expect("xylophone"))
    assert_all_in_view(phone.tap(*dict.fromkeys(word), tr("go on")))
