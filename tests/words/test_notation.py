import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangwords import Word, read_table
from hangwords.learning.meanings import synonyms_in
from hangwords.words.notation import split_notation
from tests.support import write


@pytest.mark.parametrize(
    ("cell", "text", "note", "alternatives"),
    [
        ("castle (n.)", "castle", "n.", ()),
        ("castle n.", "castle", "n.", ()),
        ("(to) run", "run", "to", ()),
        ("der Hund, -e", "der Hund", "-e", ()),
        ("der Hund -e", "der Hund", "-e", ()),
        ("das Haus, die Häuser", "das Haus", "die Häuser", ()),
        ("Hund, der", "Hund", "der", ()),
        ("rex, regis, m", "rex", "regis, m", ()),
        ("go, went, gone", "go", "went, gone", ()),
        ("学校（がっこう）", "学校", "がっこう", ()),
        ("lantern /ˈlæntən/", "lantern", "ˈlæntən", ()),
        ("hola 👋", "hola", "👋", ()),
        ("jdm. helfen", "helfen", "jdm.", ()),
        ("jdm. etw. geben", "geben", "jdm. etw.", ()),
        ("jdn./etw. suchen", "suchen", "jdn./etw.", ()),
        ("sich auf etw. freuen", "sich freuen", "auf etw.", ()),
        ("warten auf + Akk.", "warten auf", "+ Akk.", ()),
        ("denken an etw.", "denken an", "etw.", ()),
        ("to look sth. up", "to look up", "sth.", ()),
        ("to pull sb's leg", "to pull leg", "sb's", ()),
        ("téléphoner à qn", "téléphoner à", "qn", ()),
        ("Hund, -e", "Hund", "-e", ()),
        ("Bus, -se", "Bus", "-se", ()),
        ("(boy)friend", "friend", "boy", ("boyfriend",)),
        ("colo(u)r", "color", "u", ("colour",)),
        ("(der)Hund", "Hund", "der", ()),
        ("Hund, Hunde", "Hund", "Hunde", ()),
        ("un papel(es)", "un papel", "es", ()),
        ("gehen, ging, ist gegangen", "gehen", "ging, ist gegangen", ()),
        ("il/elle est", "il est", None, ("elle est",)),
        ("jugar al fútbol/tenis", "jugar al fútbol", None, ("jugar al tenis",)),
        ("der Hund(e)", "der Hund", "e", ()),
        ("die Gabel(-n)", "die Gabel", "-n", ()),
        ("el niño / la niña", "el niño", None, ("la niña",)),
        ("meus/a/um", "meus", None, ("mea", "meum")),
        ("καλός, -ή, -ό", "καλός", None, ("καλή", "καλό")),
        ("niger, -gra, -grum", "niger", None, ("nigra", "nigrum")),
        ("jm. etw. bei/bringen", "beibringen", "jm. etw.", ()),
        ("vor/neben", "vor", None, ("neben",)),
        ("bueno,-a", "bueno", None, ("buena",)),
        ("être marié, mariée", "être marié", None, ("être mariée",)),
        ("un, une camarade", "un camarade", None, ("une camarade",)),
        ("sei/seid gegrüßt", "sei gegrüßt", None, ("seid gegrüßt",)),
        ("shop/shopping centre", "shop", None, ("shopping centre",)),
        ("to remember, to remind", "to remember", None, ("to remind",)),
        ("(Ehe)Mann", "Mann", "Ehe", ("EheMann",)),
        ("el/la estudiante", "el estudiante", None, ("la estudiante",)),
        ("durcheinander/wirr (adj.)", "durcheinander", "adj.", ("wirr",)),
    ],
)
def test_notation_is_set_apart(cell, text, note, alternatives):
    assert split_notation(cell) == (text, note, alternatives)


@pytest.mark.parametrize(
    ("cell", "masculine", "feminine"),
    [
        ("bonito/a", "bonito", "bonita"),
        ("feo/a (adj.)", "feo", "fea"),
        ("bonito, -a", "bonito", "bonita"),
        ("inglés/a", "inglés", "inglesa"),
        ("el amigo/a", "el amigo", "la amiga"),
        ("el/la profesor/a", "el profesor", "la profesora"),
        ("estar cansado/a", "estar cansado", "estar cansada"),
        ("der/die Lehrer(in)", "der Lehrer", "die Lehrerin"),
        ("der Kollege/-in", "der Kollege", "die Kollegin"),
        ("un(e) ami(e)", "un ami", "une amie"),
        ("heureux/se", "heureux", "heureuse"),
        ("acteur/-trice", "acteur", "actrice"),
        ("vendeur/se", "vendeur", "vendeuse"),
        ("lavar(se)", "lavar", "lavarse"),
        ("der Arzt/in", "der Arzt", "die Ärztin"),
        ("der Arzt, die Ärztin", "der Arzt", "die Ärztin"),
        ("el profesor, la profesora", "el profesor", "la profesora"),
        ("un ami, une amie", "un ami", "une amie"),
        ("alto, alta", "alto", "alta"),
        ("rojo, a", "rojo", "roja"),
        ("cher, chère", "cher", "chère"),
        ("heureux, -euse", "heureux", "heureuse"),
        ("blanc(he)", "blanc", "blanche"),
    ],
)
def test_a_feminine_ending_gives_a_second_answer(cell, masculine, feminine):
    entry = split_notation(cell)
    assert (entry.text, entry.alternatives) == (masculine, (feminine,))


@pytest.mark.parametrize(
    "cell",
    [
        *["AC/DC", "km/h", "and/or", "Hello, world", "ready, steady, go", "vitamin C", "bye, bye"],
        *["etw.", "etwas essen", "Google + Apple", "asthma attack", "gli/le"],
    ],
)
def test_what_is_all_word_stays_whole(cell):
    assert split_notation(cell) == (cell, None, ())


@pytest.mark.soak
@given(st.lists(st.sampled_from([*"()[]/,; -.*", "cat", "der", "n.", "é", "猫"])).map("".join))
def test_nothing_is_made_up(cell):
    text, note, alternatives = split_notation(cell)
    assert set("".join([text, note or "", *alternatives])) <= set(cell + " ,;")


def test_a_plugins_text_is_split_and_its_word_is_not(app, home):
    words = "['fort (n.)', Word('keep (n.)', note='A', alternatives=['tower'])]"
    lists = f"[WordList('a', lambda: {words})]"
    write(
        home / "plugins/a.py",
        f"from hangwords import *\n@hookimpl\ndef hangwords_word_lists(): return {lists}",
    )
    pool = app(no_plugins=False).library.pool(["a"])
    assert list(map(pool.word, pool.texts)) == [
        Word("fort", note="n."),
        Word("keep (n.)", note="A", alternatives=("tower",)),
    ]
    assert list(read_table([["fort (n.)", "a keep"]])) == [Word("fort", "a keep", note="n.")]


def test_a_text_that_is_longer_than_any_clue_is_one_meaning():
    assert synonyms_in("big, large") == ["big", "large"]
    assert synonyms_in("big, large, " * 20_000) == ["big, large, " * 20_000]
