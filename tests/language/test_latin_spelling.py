"""Cyrillic and kana, typed on a US keyboard."""

import pytest

from hangwords.language.latin_spelling import can_be_typed_in_latin, from_latin, spells_in_latin


@pytest.mark.parametrize(
    ("typed", "word", "language"),
    [
        ("sobaka", "собака", "ru"),
        ("zhizn'", "жизнь", "ru"),
        ("khleb", "хлеб", None),
        ("shchuka", "щука", "ru"),
        ("yabloko", "яблоко", "ru"),
        ("dobryj den'", "добрый день", "ru"),
        ("hora", "гора", "uk"),
        ("ljubav", "љубав", "sr"),
        ("neko", "ねこ", "ja"),
        ("gakkou", "がっこう", "ja"),
        ("onna", "おんな", None),
        ("hon", "ほん", None),
        ("honn", "ほん", None),
        ("kan'i", "かんい", None),
        ("konnnichi", "こんにち", None),
        ("shinkansen", "しんかんせん", None),
        ("matcha", "まっちゃ", "ja"),
        ("kin'youbi", "きんようび", "ja"),
        ("ko-hi-", "コーヒー", "ja"),
        ("koohii", "コーヒー", "ja"),
        ("svin’ya", "свинья", "ru"),
        ("Moskva", "Москва", "ru"),
        ("purettseru", "プレッツェル", "ja"),
        ("mōtsaruto", "モーツァルト", "ja"),
        ("kantsône", "カンツォーネ", "ja"),
        ("fyu-jon", "フュージョン", "ja"),
        ("dyuetto", "デュエット", "ja"),
        ("yesu", "イェス", "ja"),
    ],
)
def test_a_plain_spelling_turns_into_the_word(typed, word, language):
    assert from_latin(typed, word, language) == word
    assert spells_in_latin(typed, word, language)


@pytest.mark.parametrize(
    ("word", "spellings"),
    [
        ("чай", ["chai", "chay", "Chaj"]),
        ("красный", ["krasny", "krasniy", "krasnyj"]),
        ("это", ["eto"]),
        ("мать", ["mat", "mat'"]),
        ("семья", ["semya", "sem'ya", "semia"]),
        ("детство", ["detstvo"]),
        ("ёлка", ["yolka", "elka"]),
        ("кто-то", ["kto-to", "kto to"]),
        ("молоко\u0301", ["moloko"]),
        ("こんにちは", ["konnichiwa", "konnitiha"]),
        ("とうきょう", ["toukyou", "tōkyō", "tôkyô", "tookyoo", "to-kyo-"]),
        ("おおきい", ["ookii", "ōkii", "ôkî"]),
        ("せんせい", ["sensei", "sensē"]),
        ("わたしはがくせいです", ["watashi wa gakusei desu", "watasi ha gakusei desu"]),
        ("がっこうへいく", ["gakkou e iku", "gakkō he iku"]),
        ("ほんをよむ", ["hon o yomu", "hon wo yomu"]),
        ("こんばんは", ["konbanwa", "kombanwa", "konban wa"]),
        ("ではまた", ["dewa mata"]),
        ("きんようび", ["kin'yōbi", "kin’youbi", "kinyoubi", "kin-youbi"]),
        ("まっちゃ", ["matcha", "mattya", "maccha"]),
        ("はなぢ", ["hanaji", "hanazi", "hanadi"]),
        ("しんぶん", ["shinbun", "shimbun"]),
        ("コーヒー", ["koohii", "kōhī"]),
        ("パーティー", ["paatii"]),
    ],
)
def test_every_usual_spelling_is_recognised(word, spellings):
    assert [typed for typed in spellings if not spells_in_latin(typed, word, None)] == []


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("sabaka", "собака"),
        ("koshk", "кошка"),
        ("stol'", "стол"),
        ("", "ь ъ д"),
        ("kite", "きって"),
        ("kaki", "かぎ"),
        ("maty", "мать"),
        ("ebi", "へび"),
        ("eya", "へや"),
        ("taien", "たいへん"),
        ("wana", "はな"),
        ("hawa", "はは"),
        ("gowan", "ごはん"),
        ("gaskou", "がっこう"),
        ("gakko", "がっこう"),
        ("kipte", "きって"),
        ("suapu", "スープ"),
        ("kouhii", "コーヒー"),
        ("bi-ru", "ビル"),
        ("obāsan", "おばさん"),
        ("oukii", "おおきい"),
        ("hom", "ほん"),
        ("kani", "かんい"),
        ("kinen", "きんえん"),
    ],
)
def test_a_mistake_in_latin_letters_is_still_a_mistake(typed, word):
    assert not spells_in_latin(typed, word, None)


@pytest.mark.parametrize("word", ["cat", "猫", "γάτα", "Tシャツ", "食べる"])
def test_other_words_are_typed_as_they_are(word):
    assert not can_be_typed_in_latin(word)
