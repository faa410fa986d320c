import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangwords import SecretWord
from hangwords.core.cldr import IN_USE
from hangwords.core.keyboard import keyboard
from hangwords.core.letters import Alphabet


@pytest.mark.parametrize(
    ("language", "word", "first_row"),
    [("fr", "été", "azertyuiop"), ("de", "Tür", "qwertzuiop"), (None, "кот", "йцукенгшщзхъ")],
)
def test_a_language_has_its_usual_layout(language, word, first_row):
    assert keyboard(Alphabet(language), word)[0] == first_row


@pytest.mark.parametrize(
    ("alphabet", "plain", "other"),
    [
        (Alphabet("es"), "gato", "año"),
        (Alphabet("vi"), "ba", "sư"),
        (Alphabet("fr", strict=True), "chat", "été"),
        (Alphabet(None, strict=True), "cat", "café"),
        (Alphabet("ja"), "ねこ", "がっこう"),
        (Alphabet(), "학교", "꽃"),
    ],
)
def test_the_keys_do_not_give_the_word_away(alphabet, plain, other):
    assert keyboard(alphabet, plain) == keyboard(alphabet, other)


def test_han_characters_hide_among_decoys():
    assert keyboard(Alphabet(), "学校", decoys="先生学") == ["先学校生"]


@given(
    st.text(st.characters(categories=["L"]), min_size=1),
    st.sampled_from([None, *IN_USE]),
    st.booleans(),
)
def test_any_word_can_be_won_from_its_keyboard(text, language, strict):
    word = SecretWord(f"a{text}", language=language, strict=strict)
    for key in "".join(keyboard(word.alphabet, f"a{text}")):
        word.contains_letter(key)
    assert not word.has_letters_remaining()
