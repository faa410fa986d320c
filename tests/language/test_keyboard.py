import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangwords import SecretWord
from hangwords.config.settings import Settings
from hangwords.games.classic import ClassicMatch
from hangwords.language.alphabet import Alphabet
from hangwords.language.characters import script
from hangwords.language.cldr import IN_USE
from hangwords.language.keyboard import keyboard
from hangwords.play.challenge import code_of
from hangwords.ui.boards import screen_for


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


def test_han_characters_hide_among_those_of_their_list():
    decoys = "先生学猫狗鸟鱼马牛羊山水火"
    assert "".join(keyboard(Alphabet(), "学校", decoys)) == "".join(sorted({*decoys, "校"}))


@pytest.mark.parametrize(
    ("alphabet", "word", "encoding"),
    [
        (Alphabet("zh"), "学校", "gb2312"),
        (Alphabet(), "學", "big5"),
        (Alphabet("ja"), "電車", "euc_jp"),
        (Alphabet(strict=True), "학교", "euc_kr"),
        (Alphabet(), "კატა", "utf-8"),
    ],
)
def test_a_word_with_no_list_hides_among_everyday_letters_of_its_script(alphabet, word, encoding):
    keys = "".join(keyboard(alphabet, word))
    assert len(set(keys) - set(word)) >= 20
    assert set(map(script, keys)) == {script(word)}
    assert keys.encode(encoding, "replace").decode(encoding) == keys


def test_a_chinese_challenge_or_friends_secret_is_not_spelt_out_by_the_keys(app):
    game = app()
    friends = game.launcher.two_players(ClassicMatch.for_two("熊猫", "", Settings()))
    for session in (friends, game.launcher.challenge(code_of(friends.match))):
        [keys] = [line for line in screen_for(game, session).lines() if "type its number" in line]
        assert {"熊", "猫", "26"} <= set(keys.replace(",", "").split())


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
