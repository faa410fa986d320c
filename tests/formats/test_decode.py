import random

import pytest

from hangwords import HangwordsError, read_text
from hangwords.formats.decode import Encoding, record_encodings
from tests.support import write

CHINESE = "kitchen,家里用来做饭和洗碗的房间\nteacher,在学校里给学生上课的人\nschool,学校"

# Every GIF begins with these letters, so the detector calls such a file binary.
LIKE_A_PICTURE = "GIF89a"


def decoded(data, encoding=None):
    return read_text(write("a.txt", data), encoding)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("crème\nкот\n猫", "utf-8"),
        ("crème\nкот", "utf-8-sig"),
        ("crème\nкот", "utf-16"),
        ("ねこ\nいぬ\n学校\n先生", "utf-16-le"),
        ("корова\nсобака", "utf-16-be"),
        ("crème\nкот", "utf-32"),
        ("crème\nfenêtre\ngarçon\nélève\nla forêt\nle château", "cp1252"),
        ("кошка\nсобака\nлошадь\nмедведь", "cp1251"),
        ("γάτα\nσκύλος\nάλογο", "cp1253"),
        ("ねこ\nいぬ\n学校\n先生", "cp932"),
        (CHINESE, "gbk"),
        ("élève,pupil\nfenêtre,window\nchâteau,castle\nleçon,lesson\nété,summer", "mac-roman"),
        *(
            (f"{start}\nCitroën", "utf-8")
            for start in ("BMW", "MZ", "OTTO", LIKE_A_PICTURE, "ID3 tag")
        ),
        ("word\n" * 50_000 + "crème", "utf-8"),
    ],
    ids=lambda value: value[:12],
)
def test_the_encoding_is_detected(text, encoding):
    assert decoded(text.encode(encoding)) == text


@pytest.mark.parametrize("end", ["\r\n", "\r", "\r\r\n", "\u2028"])
def test_any_line_end(end):
    assert decoded(f"one{end}two") == "one\ntwo"


def test_the_mark_with_which_dos_ends_a_file_is_no_text():
    assert decoded("one\r\ntwo\r\n\x1a") == "one\ntwo\n"


def test_text_that_the_detector_takes_for_binary_is_told_an_encoding_that_reads_it():
    with pytest.raises(HangwordsError, match="add --encoding cp1252"):
        decoded(f"{LIKE_A_PICTURE}\nCitroën".encode("cp1252"))


def test_only_a_detected_code_page_is_a_guess():
    with record_encodings() as taken:
        decoded("cat")
        decoded("кот".encode("utf-16"))
        decoded("кошка\nсобака".encode("cp1251"))
        assert decoded("čaj".encode("cp1250"), "cp1250") == "čaj"
    assert taken == [
        Encoding("utf-8"),
        Encoding("utf-16"),
        Encoding("cp1251", is_guess=True, alternatives=("cp1252", "mac-roman")),
        Encoding("cp1250"),
    ]


def test_the_player_is_told_of_a_guess_with_a_sample_that_spoils_nothing(run):
    path = write("a.txt", "кошка\nсобака".encode("cp1251"))
    played = run("play", "classic", "--words", path, "--seed", "a", lines=["собака", "кошка"])
    notice = next(line for line in played.split("\n") if "cp1251" in line)
    [sample] = [word for word in ("кошка", "собака") if word in notice]
    assert "--encoding" in notice
    assert f"{sample} is the word" not in played
    assert "If some letters look wrong" in run("play", "--words", path)  # Both words are dealt.
    assert "cp1251" not in run("play", "--words", path, "--encoding", "cp1251")


@pytest.mark.parametrize(
    "data", [random.Random(1).randbytes(500), bytes(64), b"%PDF-1.4\n%\xe2\xe3"]
)
def test_binary_is_refused(data):
    with pytest.raises(HangwordsError, match="does not look like a text file"):
        decoded(data)


@pytest.mark.parametrize(
    ("encoding", "why"), [("klingon", "no such"), ("rot13", "no such"), ("utf-8", "is not utf-8")]
)
def test_a_wrong_encoding_is_explained(encoding, why):
    with pytest.raises(HangwordsError, match=why):
        decoded(b"caf\xe9", encoding)
