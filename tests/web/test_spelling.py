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
