"""Spelling in the browser's front end. web/tests checks what the page does with its voices."""

import pytest

from hangwords.language.translation import LANGUAGES, tr
from hangwords.ui.drawing.canvas import NARROW, Size
from hangwords.web.bridge import FEWEST_ROWS
from tests.support import write
from tests.web.page import ENTER, PretendPage

VOICES = [("Bells", "en-US"), ("Samantha", "en-US"), ("Thomas", "fr-FR")]


def link_for(visit, words, language_key):
    teacher = visit("teacher").paste(words).press(ENTER, ENTER, "6", "1")
    assert "In which language" in teacher.text
    teacher.answer(language_key).answer("3A")
    assert "2 words have no clue" in teacher.text
    return teacher.frame["copyable"]


def test_a_teacher_sets_a_bare_list_and_its_pupils_hear_it(visit):
    link = link_for(visit, "because\nfriend", "1")
    pupil = visit("pupil", link, voices=VOICES).answer("Red")
    pupil.press("\t").answer("because").answer("friend")
    assert pupil.said == [(word, "Samantha") for word in ("because", "because", "friend")]
    name, data = pupil.press("2").download
    teacher = visit("teacher").drop({name: data})
    assert "Heard the words to spell: Red" in teacher.press("1", "1").text


def test_the_teacher_names_the_language_of_words_that_look_english(visit):
    teacher = visit("teacher").paste("chat\npain").press(ENTER, ENTER, "6", "1")
    while "French" not in teacher.text.partition(">")[2][:14]:
        teacher.press("\x1b[B")
    link = teacher.press(ENTER).answer("CE1").frame["copyable"]
    assert visit("pupil", link, voices=VOICES).answer("Red").said == [("chat", "Thomas")]
    without_french = visit("other", link, voices=VOICES[:2]).answer("Blue")
    assert "no voice for these words" in without_french.text
    assert without_french.said == []


def test_plain_mode_clears_its_log_to_cover_a_word(visit):
    pupil = visit("pupil", link_for(visit, "because\nfriend", "1"), is_plain=True).answer("Red")
    assert ("because" in pupil.text, pupil.frame["clears_log"]) == (True, False)
    assert ("because" in pupil.answer("").text, pupil.frame["clears_log"]) == (False, True)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_phone_shows_the_word_in_spite_of_notices_and_has_no_field_until_it_is_covered(
    home, language
):
    write(home / "config.yaml", f"ui_language: {language}\nwords: [week.txt]")
    write(home / "week.txt", "necessary")
    page = PretendPage(room=Size(FEWEST_ROWS, NARROW.width), is_touch=True).press("l")
    assert ("necessary" in page.text, page.frame["field"], page.clipped) == (True, None, "")
    page.tap(tr("cover it").capitalize())
    assert ("necessary" in page.text, page.frame["field"]["text"]) == (False, "")


def lesson_on(home, *lists, settings="lesson: {order: list}"):
    """A page speaks in the frame that answers a key, so its silence can be checked at once."""
    names = [write(home / f"{number}.csv", rows) for number, rows in enumerate(lists)]
    write(home / "config.yaml", f"words: {[str(name) for name in names]}\n{settings}")
    return PretendPage(voices=VOICES).press("l")


@pytest.mark.parametrize(
    "lists",
    [
        ["Swedish\nhund\nkatt"],
        ["hund\nkatt\nfisk"],
        ["table\norange\nchat\nélève"],
        ["pain,bread\nchat,cat\nmain,hand\nlit,bed"],
        ["perro\ngato", "because\nfriend\nisland\nhalf\nanswer"],
    ],
)
def test_no_word_is_read_in_another_languages_voice(home, lists):
    page = lesson_on(home, *lists, settings="lesson: {direction: spell, order: list}")
    assert ("Look at the word" in page.text, page.said) == (True, [])


@pytest.mark.parametrize(("locale", "said"), [("en_IE", [("chat", "Samantha")]), ("nl", [])])
def test_words_are_taken_for_english_only_on_an_english_device(home, monkeypatch, locale, said):
    monkeypatch.setenv("LANGUAGE", locale)
    assert lesson_on(home, "chat\npain\ntable").said == said


@pytest.mark.parametrize(
    ("header", "speech", "said"),
    [("French", True, [("chien", "Thomas")]), ("French", False, []), ("word", True, [])],
)
def test_an_answer_is_said_only_once_it_is_found_and_in_a_known_language(
    home, header, speech, said
):
    page = lesson_on(home, f"{header},clue\nchien,dog", settings=f"speech: {speech}")
    assert page.answer("chat").said == []
    assert page.press(*"chien").said == said


def test_a_word_in_capitals_is_not_read_letter_by_letter(home):
    assert lesson_on(home, "US\nFRIEND\nBECAUSE").said == [("us", "Samantha")]


def test_voices_that_arrive_late_are_used_from_the_next_word_on(home):
    write(home / "config.yaml", "words: [week.txt]\nlesson: {order: list}")
    write(home / "week.txt", "because\nfriend")
    page = PretendPage().press("l")
    page.app.use_voices(VOICES)
    assert "from memory" in page.press(ENTER).text
    assert page.answer("because").said == [("friend", "Samantha")]
