"""The shape of a YAML or JSON map is decided by most of its entries."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangwords import HangwordsError
from tests.wordfiles.advice import advice_in, doubts_in

PAIRS = {"cat": "gato", "dog": "perro", "horse": "caballo", "bird": "ave", "cow": "vaca"}
PETS = ["cat|gato", "dog|perro", "hen|gallina"]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("cat: gato\ndog: [perro, can]\nhen: gallina\nox: buey", [*PETS, "ox|buey"]),
        ("- cat: gato\n- dog: [perro, can]\n- hen: gallina\n- ox: buey", [*PETS, "ox|buey"]),
        ("cat: gato\ndog: {m: perro, f: perra}\nhen: gallina\nox: buey", [*PETS, "ox|buey"]),
        ("title: Week 4\nversion: 2\ncat: gato", ["cat|gato|Week 4"]),
        ("name: nombre\ntitle: título\ncat: gato", ["name|nombre", "title|título", "cat|gato"]),
        ("language: idioma\ncat: gato", ["language|idioma", "cat|gato"]),
        ("name: Name\nhouse: Haus\nrun: laufen", ["name|Name", "house|Haus", "run|laufen"]),
        ("school: Hill\nteacher: Red\nroom: Hall\nwords: [{word: cat, clue: gato}]", PETS[:1]),
        ("categories: {Pets: [cat]}\nwords: [fig]", ["cat||Pets", "fig"]),
        (
            "Nouns: {light: luz, house: casa}\nVerbs: {light: encender, run: correr}\n"
            "Other: {light: ligero, big: grande}",
            ["light|luz|Nouns", "house|casa|Nouns", "run|correr|Verbs", "big|grande|Other"],
        ),
        (
            "cat: {clue: gato}\ndog: {clue: perro}\nhen: {clue: gallina}\nMore: {owl: búho}",
            [*PETS, "owl|búho|More"],
        ),
        (
            "- word: cat\n  clue: gato\n  word: dog\n  clue: perro\n- {word: hen, clue: gallina}",
            PETS,
        ),
        ("1: {my_word: {old: '', new: cat}, clue: gato}", PETS[:1]),
        ("cat: {clue: gato, legs: 4}\nFarm: {hen: gallina}", ["cat|gato", "hen|gallina|Farm"]),
        ("1984: A novel\nEmma: A book\n300: A film", ["Emma|A book"]),
        ("1: cat\n2: dog", ["cat", "dog"]),
        ("cat: {says: gato}\ndog: {says: perro}\nhen: {says: gallina}", PETS),
        (
            "fr: [chat, chien]\nde: [Katze, Hund]",
            ["chat||fr", "chien||fr", "Katze||de", "Hund||de"],
        ),
        ("school: Hill\ngrade: 3\nwords: [cat, dog, hen, fox]", ["cat", "dog", "hen", "fox"]),
        (
            "categories: [Pets, Farm]\napi: {base_url: here}\n"
            "cards: [{front: cat, back: gato}, {front: dog, back: perro}]",
            PETS[:2],
        ),
        (
            "- {front: cat, back: gato, categories: [Pets]}\n"
            "- {front: hen, back: gallina, categories: [Farm]}",
            ["cat|gato|Pets", "hen|gallina|Farm"],
        ),
        (
            "cat: gato\ndog: perro\nhen: gallina\nVerbs: {run: correr}",
            [*PETS, "run|correr|Verbs"],
        ),
    ],
)
def test_a_map_is_read_with_no_doubt(read, entries, content, expected):
    pool = read("a.yaml", content)
    assert doubts_in(pool) == []
    assert entries(pool) == expected


@given(
    st.integers(0, len(PAIRS)),
    st.sampled_from([["uno", "dos"], {"clue": "uno"}, {"ant": "hormiga"}, None, 7]),
    st.sampled_from(["one", "1984", "nombre", "topic"]),
)
def test_one_odd_pair_never_changes_the_others(read, entries, place, value, key):
    pairs = list(PAIRS.items())
    pairs.insert(place, (key, value))
    found = entries(read("a.json", json.dumps(dict(pairs))))
    assert {f"{word}|{clue}" for word, clue in PAIRS.items()} <= {
        "|".join(entry.split("|")[:2]) for entry in found
    }


@pytest.mark.parametrize(
    ("content", "first", "other"),
    [
        ("cat: gato\ndog: [perro, can]", "dog|perro", "can||dog"),
        ("cat: [It purrs., It hunts mice.]\ndog: [It barks.]", "It barks.||dog", "dog|It barks."),
        ("cat: gato\nox: buey\nDays: [lunes, martes, jueves]", "jueves||Days", "jueves||Days"),
        ("title: Week 4\nlevel: easy\nclass: 7B\nox: buey", "ox|buey|Week 4", "ox|buey"),
        ("name: Name\nrun: laufen", "run|laufen|Name", "run|laufen"),
        ("host: Red\npets: [cat, dog, hen]", "hen||pets", "pets|cat"),
        ("cat: gato\nhen: ave\nox: buey\nlist: [lista, serie]", "serie", "list|lista"),
        ("\n".join(f"{key}: [red, blue]" for key in PAIRS | {"ox": 0}), "ox|red", "blue||cat"),
        ("title: Week 4\ncat: It purrs", "cat|It purrs|Week 4", "cat|It purrs"),
        ("cat: [кот, кошка]\ndog: [пёс]\nhen: [курица]", "курица||hen", "hen|курица"),
    ],
)
def test_short_lists_that_could_be_either_offer_the_other_reading(
    app, read, entries, content, first, other
):
    pool = read("a.yaml", content)
    [advice] = advice_in(pool)
    assert entries(pool)[-1] == first
    assert entries(app().library.pool(["a.yaml"], advice))[-1] == other


def test_a_pair_that_is_dropped_beside_categories_is_named(read):
    pool = read("a.yaml", "Pets: [cat, dog, rat, hen]\nfig: higo\nFruit: [lime, kiwi, date, yam]")
    assert "line 2 ('fig')" in doubts_in(pool)[-1]


def test_a_repeated_language_holds_for_the_words_below_it_and_is_pointed_out(read):
    pool = read("a.yaml", "language: es\nperro: dog\nlanguage: fr\nchien: dog")
    assert [pool.language(key) for key in pool.texts] == ["es", "fr"]
    assert "line 1 ('language: es'), line 3 ('language: fr')" in doubts_in(pool)[0]


def test_each_list_in_a_file_keeps_its_own_language(read):
    pool = read("a.yaml", "- {language: es, words: [perro]}\n- {language: fr, words: [chien]}")
    assert ([pool.language(key) for key in pool.texts], doubts_in(pool)) == (["es", "fr"], [])


def test_an_unknown_key_that_most_entries_lack_is_offered_but_not_taken(read, entries):
    pool = read("a.yaml", "- word: cat\n- {word: dog, says: woof}\n- word: hen")
    assert entries(pool) == ["cat", "dog", "hen"]
    assert doubts_in(pool)[0].endswith("--clue-column 2")


def test_a_misspelt_key_that_takes_a_clue_away_is_pointed_out(read):
    pool = read("a.yaml", "- {word: cat, clue: a}\n- {word: ox, clue: b}\n- {word: hen, cleu: c}")
    assert "have no clue" in doubts_in(pool)[0]


def test_objects_with_only_unknown_keys_among_pairs_are_pointed_out(read):
    pool = read("a.yaml", "Hund: {plural: Hunde, says: woof, topic: Pets}\nMaus: mouse")
    assert "line 1 ('Hund')" in doubts_in(pool)[0]


def test_an_entry_that_yaml_folds_into_the_clue_above_is_pointed_out(read):
    folded = read("a.yaml", "perro: dog\ngato: cat\n  vaca - cow\npato: duck")
    assert "line 3 ('vaca - cow')" in doubts_in(folded)[0]
    assert doubts_in(read("b.yaml", "perro: dog\ngato: a small pet\n  that purrs")) == []


def test_a_category_whose_words_are_names_of_fields_stays_a_category(read, entries):
    pool = read("a.yaml", "Food: {pain: bread}\nSchool: {word: mot, meaning: sens, book: livre}")
    assert entries(pool)[1:] == ["word|mot|School", "meaning|sens|School", "book|livre|School"]


def test_an_unknown_key_that_spells_the_word_raises_a_doubt(read):
    pool = read("a.yaml", "- {word: castle, spell: [castel]}\n- {word: answer, spell: [answar]}")
    assert doubts_in(pool)[0].endswith("--clue-column none")


@pytest.mark.parametrize(
    ("bad_line", "entry"),
    [
        ("fox: It says: yip", "fox|It says: yip"),
        ("fox:zorro", "fox|zorro"),
        ("fox: 'sly' one", "fox|'sly' one"),
        ("\tfox: zorro", "fox|zorro"),
        ("fox", "fox"),
        ('fox:"zorro"', "fox|zorro"),
    ],
)
def test_words_and_clues_that_are_not_valid_yaml_are_read_as_text(read, entries, bad_line, entry):
    content = f"cat: gato\ndog: perro\n{bad_line}\nhen: gallina"
    pool = read("a.yaml", content)
    assert entries(pool) == ["cat|gato", "dog|perro", entry, "hen|gallina"]
    assert "not valid YAML" in doubts_in(pool)[0]
    assert "See line 3 " in doubts_in(pool)[0]
    assert entries(read("a.yaml", content, layout="table")) == entries(pool)


@pytest.mark.parametrize(
    "content",
    [
        "- word: cat\n  clue: It says: miaow\n- word: dog\n  clue: pal",
        "Pets: [cat, dog]\nFruit: [fig\nFarm: [hen]",
    ],
)
def test_any_other_invalid_yaml_is_refused_with_its_line(read, content):
    with pytest.raises(HangwordsError, match="line 2: not valid YAML"):
        read("a.yaml", content)
