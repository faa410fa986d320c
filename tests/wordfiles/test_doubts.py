"""A doubtful result says so, names its lines, and gives only advice that works."""

import shlex

import pytest

from tests.support import write
from tests.wordfiles.advice import advice_in, doubts_in, options_in


@pytest.mark.parametrize(
    ("name", "content", "advice", "settled"),
    [
        ("a.txt", "ant bee cow doe", "--column all", "ant bee cow doe"),
        ("a.txt", "ant\tbee\tcow\ndoe\telk\tfox", "--column all", "ant bee cow doe elk fox"),
        ("a.txt", "ab cd ef gh\nij kl mn op", "--column all", "ab cd ef gh ij kl mn op"),
        ("a.txt", "Big: large, huge, vast", "--column 1", "Big|large, huge, vast"),
        ("a.txt", "ant,bee,cow\ndoe,elk,fox", "--column 1", "ant|bee doe|elk"),
        ("a.yaml", "[[ant, bee, cow, doe], [elk, fox]]", "--column 1", "ant|bee elk|fox"),
        (
            "a.txt",
            "ant\tmier\tfourmi\nbee\tbij\tabeille",
            "--clue-column 3",
            "ant|fourmi bee|abeille",
        ),
        ("a.csv", "City,Country\nLima,Peru\nOslo,Norway", "--column City", "Lima|Peru Oslo|Norway"),
        ("a.csv", "Sp.,Eng.\nGato,Cat\nPan,Bread", "--column Sp.", "Gato|Cat Pan|Bread"),
        ("a.csv", "wd,mng\nкот,cat\nдом,house", "--column wd", "кот|cat дом|house"),
        ("a.txt", "cat - pet\ndog\nhen\nfox", "--separator ' - '", "cat|pet dog hen fox"),
        ("a.txt", "cat: pet\ndog\nhen", "--separator :", "cat|pet dog hen"),
        (
            "a.txt",
            "ab-cd\nef-gh\nij-kl\nmn-op\nqr-st",
            "--separator -",
            "ab|cd ef|gh ij|kl mn|op qr|st",
        ),
        ("a.txt", "cat\nIt purrs\ndog\nIt barks", "--layout pairs", "cat|It purrs dog|It barks"),
        ("a.txt", "cat\ngato\n\ndog\nperro", "--layout pairs", "cat|gato dog|perro"),
        ("a.csv", "amo,amare;love\nsto,stare;stand", "--separator ';'", "amo|love sto|stand"),
        (
            "a.txt",
            "cat,pet - small\ndog,pal - big",
            "--separator ,",
            "cat|pet - small dog|pal - big",
        ),
        ("a.txt", "ant\nbee 蜂\ncow\ndoe", "--layout table", "ant bee|蜂 cow doe"),
        (
            "a.txt",
            "big\n  vast\n  huge\nwet\n  damp\n  moist",
            "--layout outline",
            "big|vast wet|damp",
        ),
        ("a.txt", "Spanish\nGato\nPerro", "--column Spanish", "Gato Perro"),
        ("a.csv", "Voc,Trad\nCat,Gato\nDog,Perro", "--column Voc", "Cat|Gato Dog|Perro"),
    ],
)
def test_the_advice_is_printed_whole_and_settles_it(app, entries, name, content, advice, settled):
    library = app().library
    path = write(name, content)
    pool = library.pool([path])
    assert len([doubt for doubt in doubts_in(pool) if doubt.endswith(f": {advice}")]) == 1
    again = library.pool([path], options_in(shlex.split(advice)))
    assert " ".join(entries(again)) == settled


@pytest.mark.parametrize(
    ("name", "content", "named"),
    [
        ("a.csv", "Anchor,ancla\nBroom,escoba\nPart two\nCandle,vela", "line 3 ('Part two')"),
        ("a.txt", "Our pets\ncat: gato\ndog: perro", "line 1 ('Our pets')"),
        ("a.txt", "Year 3 spring\ncat\ndog\nhen", "line 1 ('Year 3 spring')"),
        ("a.txt", "cat\ndog\nhen\nLearn these by Friday!", "line 4 ('Learn these by Friday!')"),
        ("a.txt", "cat\ndog\nCopy each of these out twice\nhen\nfox", "line 3 ('Copy each"),
        ("a.txt", "Pets\nкот\nпёс\nёж", "line 1 ('Pets')"),
        ("a.txt", "Set 3 - pets\ncat - gato\ndog - perro\nhen - gallina", "line 1 ('Set 3')"),
        ("a.txt", "Mrs Patel\nDue 14 March\ncat\ndog\nhen", "line 2 ('Due 14 March')"),
        ("a.txt", "cat - pet\nMy cat purrs\ndog - pal\nThe dog barks", "line 2 ('My cat"),
        ("a.txt", "1. cat\n2. dog\nhen\n3. fox", "line 3 ('hen')"),
        ("a.csv", "word,clue\ncat,gato\n,perro\nhen,gallina", "line 3 (',perro')"),
        ("a.csv", "word,clue,topic\ncat,pet,A\ncar,auto, coche,B\nox,cow,A", "line 3 ('car,"),
        ("a.json", '{"A": ["ab", "cd"], "B": ["ef", "gh"], "ox": "buey"}', "See 'ox'."),
        ("a.md", "| word | clue |\n|---|---|\n| cat | gato |\n\n- dog", "line 5 ('- dog')"),
    ],
)
def test_a_line_that_is_unlike_the_others_is_named(read, name, content, named):
    assert named in " ".join(doubts_in(read(name, content)))


def test_an_option_that_keeps_the_garbage_keeps_the_doubt(read):
    pool = read("a.txt", "cat,pet - small\ndog,pal - big", column="1")
    assert doubts_in(pool)[0].endswith("--separator ,")


def test_with_every_column_played_an_odd_first_row_names_the_categories(read, entries):
    pool = read("a.csv", "Set 1,Set 2\nant,bee\ncow,doe", column="all")
    assert entries(pool) == ["ant||Set 1", "bee||Set 2", "cow||Set 1", "doe||Set 2"]


@pytest.mark.parametrize(
    "content", ["a(b\nc(d\nef(g", "Name: ____\nDate: ____\ncat\ndog\nhen\ncow"]
)
def test_advice_that_would_not_help_is_not_given(read, content):
    pool = read("a.txt", content)
    assert "does not look like words" in doubts_in(pool)[0]
    assert advice_in(pool) == []


def test_a_secret_with_a_turkish_capital_is_kept(run):
    path = write("a.txt", "kedi - cat\nköpek - dog\nİstanbul")
    assert "See line 3." in run("play", "--words", path, "--language", "tr")


def test_a_doubt_does_not_give_a_secret_away(run):
    path = write("a.txt", "cat - gato\ndog - perro\nzebra\nhen - gallina")
    assert "line 3 ('zebra')" in run("words", path, "--format", "json")
    played = run("play", "--levels", 4, "--words", path)
    assert "See line 3." in played
    assert "zebra" not in played.lower()
