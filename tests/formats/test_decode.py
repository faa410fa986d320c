import random

import pytest

from hangwords import HangwordsError
from hangwords.formats.decode import decode


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("crème\nкот\n猫", "utf-8"),
        ("crème\nкот", "utf-8-sig"),
        ("crème\nкот", "utf-16"),
        ("crème\nкот", "utf-16-le"),
        ("корова\nсобака", "utf-16-be"),
        ("crème\nкот", "utf-32"),
        ("crème\nfenêtre\ngarçon\nMöwe\nniño", "cp1252"),
        ("cœur\nà la\nl’été", "cp1252"),
        ("Peru – Lima\n“Chile” – Santiago", "cp1252"),
        ("blåbær\nøl\nrød", "cp1252"),
        ("żółw\nłąka\nksiążka", "cp1250"),
        ("kočka\nřeka\nměsto", "cp1250"),
        ("źrebię\ngęś\nślimak\nwąż", "iso8859-2"),
        ("кошка\nсобака\nдом", "cp866"),
        ("ağaç\nışık\nkuş", "cp1254"),
        ("кот\nсобака", "cp1251"),
        ("МОСКВА;city\nЁлка;tree", "cp1251"),
        ("γάτα\nσκύλος\nάλογο", "cp1253"),
        ("שלום\nבית\nספר\nכלב", "cp1255"),
        ("كتاب\nمدرسة\nبيت\nقلم", "cp1256"),
        ("ねこ\nいぬ\n学校\n先生", "cp932"),
        ("crème\nfenêtre\ngarçon", "mac-roman"),
        ("Möwe\nKäse\nBrücke", "cp850"),
    ],
)
def test_even_a_few_words_are_decoded(text, encoding):
    assert decode(text.encode(encoding)).text == text


@pytest.mark.parametrize("end", ["\r\n", "\r", "\r\r\n", "\u2028"])
def test_any_line_end(end):
    assert decode(f"one{end}two".encode()).text == "one\ntwo"


def test_a_near_thing_names_the_option_that_settles_it():
    data = "čaj".encode("cp1250")
    assert "--encoding cp1250" in decode(data).doubt
    assert decode(data, encoding="cp1250") == ("čaj", "cp1250", None)
    assert decode(data, language="cs") == ("čaj", "cp1250", None)


@pytest.mark.parametrize("data", [random.Random(1).randbytes(500), bytes(64), b"%PDF-1.4 words"])
def test_binary_is_refused(data):
    with pytest.raises(HangwordsError, match="binary"):
        decode(data)


@pytest.mark.parametrize(
    ("encoding", "why"), [("klingon", "no such"), ("rot13", "no such"), ("utf-8", "is not utf-8")]
)
def test_a_wrong_encoding_is_explained(encoding, why):
    with pytest.raises(HangwordsError, match=why):
        decode(b"caf\xe9", encoding)
