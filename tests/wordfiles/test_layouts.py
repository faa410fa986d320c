import itertools
import json
import shlex
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangwords import HangwordsError
from tests.wordfiles.advice import doubts_in, options_in

SAMPLES = Path(__file__).parent / "samples"
EXPECTED = {
    str(answers.parent.relative_to(SAMPLES) / name): expected
    for answers in sorted(SAMPLES.rglob("expected.json"))
    for name, expected in json.loads(answers.read_text(encoding="utf-8")).items()
}
PETS = ["cat|It purrs", "dog|It barks, loudly", "guinea pig|It squeaks"]
GROUPS = {"Pets": ["cat", "dog", "rat"], "Fruit": ["fig", "kiwi", "lime"]}
BARE = ["cat", "dog", "guinea pig"]


def cases(suffix, expected, *contents):
    return [pytest.param(f"list{suffix}", text, expected, id=repr(text)[:45]) for text in contents]


@pytest.mark.parametrize("name", EXPECTED)
def test_samples(app, name):
    library, path, expected = app().library, str(SAMPLES / name), EXPECTED[name]
    pool = library.pool([path])
    assert pool.lists[0].raw.doubts == [] or "settled_by" in expected
    if list(pool.texts.values()) != expected["words"]:
        assert shlex.join(expected["settled_by"]) in " ".join(doubts_in(pool))
        pool = library.pool([path], options_in(expected["settled_by"]))
    words = {pool.texts[key]: pool.word(key) for key in pool.texts}
    assert list(words) == expected["words"]
    for field, key in (("hint", "hints"), ("category", "categories")):
        wanted = expected.get(key, {})
        assert {text: getattr(words[text], field) for text in wanted} == wanted
    assert all(note in words[text].note for text, note in expected.get("notes", {}).items())
    for text, others in expected.get("alternatives", {}).items():
        assert list(words[text].alternatives) == others


@pytest.mark.parametrize(
    "form",
    [
        *(f"{{}}{mark}{{}}" for mark in ("\t", ";", " | ", ": ", " = ", " - ", " – ", "—", " -> ")),
        *(f"{{}}{mark}{{}}" for mark in (" => ", " :: ", " / ", " ~ ", " # ", "    ", ", ", "- ")),
        *("{} ({})", "{} [{}]", "{} <{}>", "1. {} - {}", "• {}: {}", "**{}**: {}", '"{}","{}"'),
    ],
)
def test_any_consistent_separator(read, entries, form):
    text = "\n".join(form.format(*pet.split("|")) for pet in PETS)
    assert entries(read("list.txt", text)) == PETS


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        *cases(
            ".txt",
            BARE,
            "cat\n\ndog\n\nguinea pig\n",
            "# pets\ncat\n// more\ndog # a good one\nguinea pig",
            "cat, dog, guinea pig",
            "cat;dog;guinea pig;",
            "cat\tdog\tguinea pig",
            "cat,\ndog,\nguinea pig",
            '"cat"\n"dog"\n"guinea pig"',
            "Pets\n\ncat\ndog\nguinea pig",
            "Words for week 4\ncat\ndog\nguinea pig",
            "Word\ncat\ndog\nguinea pig",
            "My pets\n1) cat\n2) dog\n3) guinea pig",
            "1.\tcat\n2.\tdog\n3.\tguinea pig",
            "a) cat\nb) dog\nc) guinea pig",
            "- cat\n* dog\n•guinea pig",
            "cat 30\ndog 20\nguinea pig 1,000",
            "30\tcat\n20\tdog\n10\tguinea pig",
            "   30 cat\n   20 dog\n    1 guinea pig",
            '["cat", "dog", "guinea pig"]',
            "```\ncat\ndog\nguinea pig\n```",
            "c\u00adat\n\x1b[31mdog\x1b[0m\n<b>guinea\u00a0 pig</b>\u200b\nCAT",
        ),
        *cases(
            ".txt",
            BARE,
            "I. cat\nII. dog\nIII. guinea pig",
            "- [ ] cat\n- [x] dog\n☐ guinea pig",
            "1 cat 500\n2 dog 30\n3 guinea pig 2",
            "['cat', 'dog', 'guinea pig']",
            "Words: cat, dog, guinea pig",
        ),
        *cases(
            ".txt",
            PETS,
            "cat - It purrs\ndog – It barks, loudly\nguinea pig—It squeaks",
            "cat ..... It purrs\ndog .... It barks, loudly\nguinea pig...It squeaks",
            "cat\t\tIt purrs\ndog\t\tIt barks, loudly\nguinea pig\tIt squeaks",
            "cat\n  It purrs\ndog\n  It barks, loudly\n\nguinea pig\n\tIt squeaks",
        ),
        *cases(".txt", ["Hund|dog", "laufen|to run"], "Hund, -e - dog\nlaufen - to run"),
        *cases(".csv", ["week|semana", "day|día"], "week,semana\nday,día"),
        *cases(
            ".md",
            ["cat|It purrs", "dog|It barks"],
            "- cat\n\n> It purrs\n\n- dog\n\n> It barks",
            "1. cat\nIt purrs\n2. dog\nIt barks",
        ),
        *cases(".csv", ["boire|to drink"], "french_word,eng_word\nboire,to drink"),
        *cases(".txt", ["Theme park", "zoo", "fair"], "Theme park\nzoo\nfair"),
        *cases(".txt", ["cat", "dog"], "cat\U0001faea\n\u202adog\u202c"),
        *cases(".txt", ["apple|苹果", "ice cream|冰淇淋"], "apple 苹果\nice cream冰淇淋"),
        *cases(".txt", ["perro|dog", "gato|cat"], "perro\tdog;gato\tcat", "perro,dog\n\ngato,cat"),
        *cases(
            ".txt",
            ["perro|dog", "gato|cat"],
            "#separator:Space\nperro dog\ngato cat",
            "#separator:Colon\nperro:dog\ngato:cat",
            "#separator:;;;\nperro;dog\ngato;cat",
        ),
        *cases(".txt", ["犬|dog"], "#html:true\n<ruby>犬<rp>(</rp><rt>いぬ</rt></ruby>\tdog"),
        *cases(".txt", ["bee|a [...] c"], "#html:true\n{{c1::a {{c2::bee}} c::x}}\t"),
        *cases(".csv", ["قط|cat", "كلب|dog"], "الكلمة,المعنى\nقط,cat\nكلب,dog"),
        *cases(".csv", ["घर|house", "पानी|water"], "शब्द,अर्थ\nघर,house\nपानी,water"),
        *cases(".csv", ["amo|I love", "moneo|I warn"], "amo,amare,I love\nmoneo,monere,I warn"),
        *cases(
            ".md",
            ["cat|It purrs|Pets", "fig|It is sweet|Fruit"],
            "# Week 4\n\n## Pets\n- **cat** - It purrs\n\n## Fruit\n- **fig**: It is sweet",
        ),
        *cases(".txt", ["col·legi", "goril·la"], "col·legi\ngoril·la"),
        *cases(
            ".txt", ["No pain, no gain", "Ready, go", "Act"], "No pain, no gain\nReady, go\nAct"
        ),
        *cases(".txt", ["big|large, huge, vast"], "big: large, huge, vast"),
        *cases(
            ".txt",
            [f"{word}||{group}" for group, words in GROUPS.items() for word in words],
            "Pets: cat, dog, rat\nFruit: fig, kiwi, lime",
            "Pets\ncat\ndog\nrat\n\nFruit\nfig\nkiwi\nlime",
            "*** Pets ***\ncat\ndog\nrat\n== Fruit ==\nfig\nkiwi\nlime",
        ),
        *cases(
            ".csv",
            ["cat|Pet|Unit 1", "fig|Fruit|Unit 2"],
            "Word,Clue\nUnit 1,\ncat,Pet\nUnit 2,\nfig,Fruit",
        ),
        *cases(".txt", ["cat|A [pet] purrs"], "#separator:tab\nA {{c1::cat::pet}} {{c2::purrs}}\t"),
        *cases(
            ".csv",
            ["paka|cat", "mbwa|dog"],
            "Swahili,English\npaka,cat\nmbwa,dog",
            "'paka','cat'\n'mbwa','dog'",
            "When,Your name,Your word,Your clue\n1/5,Red,paka,cat\n1/6,Blue,mbwa,dog",
        ),
        *cases(
            ".yaml",
            ["paka|cat", "mbwa|dog"],
            "{meta: {title: Pets}, tags: [easy], words: {paka: cat, mbwa: dog}}",
            "language: sw\npaka: cat\nmbwa: dog",
            "words: [paka, mbwa]\nhints: [cat, dog]",
            "word: {0: paka, 1: mbwa}\nhint: {0: cat, 1: dog}",
            "paka: {en: cat, fr: chat}\nmbwa: {en: dog, fr: chien}",
        ),
        *cases(
            ".yaml",
            BARE,
            "words: |\n  cat\n  dog\n  guinea pig",
            "---\n- cat\n---\n- dog\n- guinea pig",
        ),
        *cases(".txt", ["word", "ice cream", "pen"], "word\nice cream\npen"),
        *cases(".txt", ["English", "French", "German"], "English\nFrench\nGerman"),
        *cases(".txt", ["New York", "Paris", "Rome"], "New York\nParis\nRome"),
        *cases(".txt", ["well-known", "x-ray", "t-shirt"], "well-known\nx-ray\nt-shirt"),
        *cases(".txt", ["Route 66"], "Route 66"),
        *cases(".txt", ["the quick brown fox"], "the quick brown fox"),
        *cases(".txt", ["cat|It purrs"], "cat - It purrs", "cat\tIt purrs"),
        *cases(".txt", ["ant", "bee", "cow", "doe", "elk"], "ant, bee, cow,\ndoe, elk"),
        *cases(
            ".txt",
            ["cat||Pets", "dog||Pets", "fig||Fruit"],
            "Pets:\ncat\ndog\n\nFruit:\nfig",
            "[Pets]\n- cat\n- dog\n[Fruit]\n- fig",
            "Pets\n----\ncat\ndog\n\nFruit\n-----\nfig",
        ),
        *cases(
            ".md",
            PETS,
            "| Word | Clue |\n|---|---|\n| cat | It purrs |\n| dog | It barks, loudly |\n"
            "| guinea pig | It squeaks |",
        ),
        *cases(
            ".dic", BARE, "3\ncat/SM\ndog\tpo:noun\nguinea pig/S po:noun", "cat\ndog\nguinea pig"
        ),
        *cases(
            ".txt",
            ["cat|It purrs & sleeps|Pets", "dog|It barks|Pets"],
            "#separator:tab\n#html:true\n#guid column:1\n#deck column:2\n"
            '#x1\tAll::Pets\t<b>cat</b>[sound:a.mp3]\t"It purrs<br>&amp; sleeps"\n'
            "x2\tAll::Pets\tdog\t<div>It&nbsp;barks</div>",
        ),
        *cases(
            ".csv",
            PETS,
            'cat,It purrs\ndog,"It barks, loudly"\nguinea pig,It squeaks',
            "Indice;Mot\nIt purrs;cat\nIt barks, loudly;dog\nIt squeaks;guinea pig",
            "Слово|Подсказка\ncat|It purrs\ndog|It barks, loudly\nguinea pig|It squeaks",
            "#;Word;Clue\n1;cat;It purrs\n2;dog;It barks, loudly\n3;guinea pig;It squeaks",
            "1;cat;It purrs\n2;dog;It barks, loudly\n3;guinea pig;It squeaks",
            "sep=;\n;;\n;Word;Clue\n;cat;It purrs\n;dog;It barks, loudly\n;guinea pig;It squeaks",
            "Class;5b\nTopic;Pets\n\nWord;Clue\ncat;It purrs\ndog;It barks, loudly\n"
            "guinea pig;It squeaks",
            'Our pets\n\n"word,hint"\n"cat,It purrs"\ndog,"It barks, loudly"\n'
            '"guinea pig,It squeaks"',
            "Our pets;\n;\ncat;It purrs\ndog;It barks, loudly\nguinea pig;It squeaks",
            'word;hint\ncat;"It\npurrs"\ndog;It barks, loudly\nword;hint\nguinea pig;It squeaks',
        ),
        *cases(".csv", BARE, "word\ncat\ndog\nguinea pig", "cat,30\ndog,20\nguinea pig,1"),
        *cases(".csv", BARE, "Animal,Legs\ncat,4\ndog,4\nguinea pig,4", "cat,dog,guinea pig"),
        *cases(
            ".csv",
            ["cat|gato", "a b c d e f g h|uno", "dog|perro"],
            "cat,gato\na b c d e f g h,uno\ndog,perro",
        ),
        *cases(".csv", ["cat", "dog|It barks", "hen"], "cat,\ndog,It barks\nhen,"),
        *cases(".csv", ['cat|"It purrs', "dog|It barks"], 'cat,"It purrs\ndog,It barks'),
        *cases(
            ".csv",
            ["cat|A small furry hunter", "dog|Your very best friend"],
            "A small furry hunter,cat\nYour very best friend,dog",
        ),
        *cases(
            ".csv",
            ["cat||Pets", "dog||Pets", "fig||Fruit", "yam||Fruit"],
            "Pets,cat\nPets,dog\nFruit,fig\nFruit,yam",
            "Topic,Word\nPets,cat\n,dog\nFruit,fig\n,yam",
            "Topic,Word\nPets,cat\npets,dog\nFruit,fig\nFruit,yam",
        ),
        *cases(
            ".yaml",
            PETS,
            "words:\n  cat: It purrs\n  dog: It barks, loudly\n  guinea pig: It squeaks",
            "- cat: It purrs\n- dog: It barks, loudly\n- guinea pig: It squeaks",
            "cat: {hint: It purrs}\ndog: {clue: 'It barks, loudly'}\n"
            "guinea pig: {hint: It squeaks}",
            "- [cat, It purrs]\n- [dog, 'It barks, loudly']\n- [guinea pig, It squeaks]",
            "data:\n- {pet: cat, says: It purrs}\n- {pet: dog, says: 'It barks, loudly'}\n"
            "- {pet: guinea pig, says: It squeaks}",
        ),
        *cases(
            ".json",
            BARE,
            "['cat', 'dog', 'guinea pig',]",
            '{words: ["cat", "dog", "guinea pig"]}',
            '["cat", "dog", "\\udc00 half", "guinea pig"]',
        ),
        *cases(
            ".csv",
            ["cat|a pet; it purrs", "dog|a pet; it barks"],
            "cat,a pet; it purrs\ndog,a pet; it barks",
            "Word,Clue\ncat,a pet; it purrs\ndog,a pet; it barks",
        ),
        *cases(".csv", ["cat|a;bc", "dog|a;b;cd"], "cat,a;bc,1\ndog,a;b;cd,2"),
        *cases(".csv", ["y|and", "o|or", "de|of"], "y,and\no,or\nde,of"),
        *cases(".csv", ["and|y", "or|o"], "and,y\nor,o"),
        *cases(".csv", ["ant", "bee", "cow"], "A,ant\nB,bee\nC,cow"),
        *cases(
            ".md",
            ["perro|dog", "gato|cat"],
            "| Word | Clue |\n|-|-|\n| perro | dog |\n\n| Clue | Word |\n|-|-|\n| cat | gato |",
            "- [perro](https://example.org/perro_(animal)) - dog\n- gato ![](gato.png) - cat",
        ),
        *cases(".csv", ["perro|dog", "gato|cat"], "Word,Clue\nperro,dog\n\nClue,Word\ncat,gato"),
        *cases(
            ".md",
            ["cat|It purrs", "dog|It barks", "hen|It lays eggs"],
            "# Pets\n## cat\nIt purrs\n## dog\nIt barks\n\n## hen\n> It lays eggs",
        ),
        *cases(
            ".txt",
            ["cat|It purrs|Pets", "dog|It barks|Pets", "fig|Sweet|Fruit", "lime|Sour|Fruit"],
            "Pets\n  cat - It purrs\n  dog - It barks\nFruit\n  fig - Sweet\n  lime - Sour",
        ),
        *cases(
            ".txt",
            [f"{size} cat||Pets" for size in ("big", "old", "fat", "shy", "red", "wet")],
            "Pets\n 1. big cat\n 2. old cat\n 3. fat cat\n 4. shy cat\n 5. red cat\n 6. wet cat",
        ),
        *cases(".txt", ["ant", "bee|蜜蜂", "cow", "gnu|角马"], "ant\nbee 蜜蜂\ncow\ngnu 角马"),
        *cases(".txt", ["cat", "dog", "hen", "cow"], "cat, dog, hen, cow", "cat; dog; hen; cow"),
        *cases(
            ".csv",
            ["cat|a pet; it purrs", "dog|a pal; it barks"],
            "cat, a pet; it purrs\ndog, a pal; it barks",
        ),
        *cases(
            ".csv",
            ["cat|pet;feline", "dog|pal;canine"],
            "cat,pet;feline\ndog,pal;canine",
            'cat,"pet;feline"\ndog,"pal;canine"',
        ),
        *cases(
            ".csv", ["cat|a pet, small", "dog|a pal, big"], "cat - a pet, small\ndog - a pal, big"
        ),
        *cases(".txt", ["Hund|dog", "Katze|cat"], "Hund,-e - dog\nKatze,-n - cat"),
        *cases(
            ".md",
            ["dog|pal", "hen|bird"],
            "| Word | Clue |\n|---|---|\n| dog | pal |\n| - | - |\n| hen | bird |",
            "|-|-|\n| Word | Clue |\n|-|-|\n| dog | pal |\n|-|-|\n| hen | bird |\n|-|-|",
            "- **dog**: pal\n- **hen** bird",
            "- [[dog]] :: pal\n- [[hen]] :: bird",
        ),
        *cases(
            ".md",
            ["Knie|Zwischen Ober- und Unterbein", "Brezel|Salziges Gebäck"],
            "## Knie\nZwischen Ober- und Unterbein\n\n## Brezel\nSalziges Gebäck",
        ),
        *cases(".csv", ["feel", "snow"], "fiːl,feel\nsnəʊ,snow"),
        *cases(
            ".csv", ["これ|this", "はい|yes"], "kana,romaji,meaning\nこれ,kore,this\nはい,hai,yes"
        ),
        *cases(".txt", ["shy|害羞", "run|跑"], "shy adj 害羞\nrun v 跑"),
        *cases(".csv", ["BE|Belgium", "PE|Peru"], "BE,Belgium\nPE,Peru"),
        *cases(".csv", ["Malta|Maltese", "Peru|Spanish"], "Malta,Maltese\nPeru,Spanish"),
        *cases(
            ".csv",
            ["cat|pet", "question|answer", "hen|bird"],
            "Word,Clue\ncat,pet\n\nquestion,answer\nhen,bird",
        ),
        *cases(
            ".csv",
            ["perro|dog", "gato|cat", "rojo|red"],
            "Spanish,English,,Spanish,English\nperro,dog,,rojo,red\ngato,cat,,,",
        ),
        *cases(".csv", ["cat|pet", "dog"], "Word,Definition,Teacher\ncat,pet,\ndog,,Smith"),
        *cases(".csv", ["cat|gato", "run|correr"], "word,noun,verb\ncat,gato,\nrun,,correr"),
        *cases(
            ".txt",
            ["candid|honest", "meek|quiet"],
            "candid - honest\n  A candid reply.\nmeek - quiet\n  A meek boy.",
            "candid - honest\nExample: A candid reply.\n\nmeek - quiet\nExample: A meek boy.",
            "1. candid\n   Meaning: honest\n   Example: A reply.\n2. meek\n   Meaning: quiet",
            "Word: candid\nDefinition: honest\n\nWord: meek\nDefinition: quiet",
            "Q: honest\nA: candid\n\nQ: quiet\nA: meek",
        ),
        *cases(
            ".txt",
            ["fig", "lime", "kiwi", "pear"],
            "1. fig\t3. lime\n2. kiwi\t4. pear",
            "1. fig    3. lime\n2. kiwi   4. pear",
        ),
        *cases(
            ".yaml",
            ["cat||Week 1", "dog||Week 1", "pig||Week 1", "ship||Week 2", "fish||Week 2"],
            "Week 1: cat, dog, pig\nWeek 2: ship and fish.",
        ),
        *cases(
            ".json",
            ["cat|gato", "dog|perro"],
            '[[1, "cat", "gato", "cat1.mp3"], [2, "dog", "perro", "dog1.mp3"]]',
            '[["id", "word", "clue", "level"], [1, "cat", "gato", 3], [2, "dog", "perro", 1]]',
        ),
        *cases(".jsonl", ["cat|gato", "dog|perro"], '["cat", "gato"]\n["dog", "perro"]'),
        *cases(".yaml", BARE, "cat\ndog\nguinea pig", "cat:\ndog: ~\nguinea pig: null"),
        *cases(".yaml", ["no|Not yes", "null|Nothing"], "no: Not yes\nnull: Nothing"),
        *cases(".yaml", ["null", "no"], "- {word: null, hint: null}\n- {word: no}"),
        *cases(
            ".yaml",
            ["cat||Pets", "dog||Pets"],
            *(f"{key}: Pets\nwords: [cat, dog]" for key in ("title", "Title", "NAME", "Topic")),
        ),
        *cases(".yaml", ["word|Said", "cat|Pet"], "word: Said\ncat: Pet"),
        *cases(
            ".json",
            ["cat||Pets", "fig||Fruit"],
            '{"version": 2, "categories": {"Pets": ["cat", null], "Fruit": ["fig"]}}',
            '[{"name": "Pets", "words": ["cat"]}, {"category": "Fruit", "words": ["fig"]}]',
            '{"category": "Pets", "word": "cat"}\n{"category": "Fruit", "word": "fig"}',
        ),
    ],
)
def test_layouts(read, entries, name, content, expected):
    assert entries(read(name, content)) == expected


@pytest.mark.parametrize(
    "titles",
    [
        "Mars|Solar system|Venus|Black hole|Earth|Shooting star",
        "Cinderella|The Lion King|Frozen|The Jungle Book|Mulan|Lord of the Rings",
        "The Lion King|Cinderella|The Jungle Book|Frozen|The Little Mermaid|Mulan",
        "Jaws|Alien|Monsters, Inc.|Heat|Up",
        "Spider-Man - Far From Home|Jaws|Mission Impossible - Fallout|Alien|Up|Heat",
        "Москва|Люди Икс|iPhone чехол|Wi-Fi роутер|кот|пёс",
        "Maltese|Poodle|Beagle|Pug",
        "EU|UN|NATO|WHO",
    ],
)
@pytest.mark.parametrize("name", ["list.txt", "list.csv"])
def test_names_and_titles_stay_whole(read, entries, name, titles):
    assert entries(read(name, titles.replace("|", "\n"))) == titles.split("|")


@pytest.mark.parametrize(
    "content",
    [
        "big;groß;riesig\nwet;nass\ndry;trocken",
        "big;groß;riesig\nwet;nass;\ndry;trocken;",
        "Word,Meaning 1,Meaning 2\nbig,groß,riesig\nwet,nass,feucht",
        "Word,Meaning,\nbig,groß,riesig\nwet,nass,feucht",
    ],
)
def test_translations_in_several_columns_are_all_clues(read, content):
    pool = read("list.csv", content)
    assert (pool.clues("big"), doubts_in(pool)) == (["groß", "riesig"], [])


def test_a_column_number_picks_one_of_two_tables_side_by_side(read, entries):
    content = "Word,Clue,,Word,Clue\nperro,dog,,rojo,red"
    assert entries(read("list.csv", content, column="4", clue_column="5")) == ["rojo|red"]


BILINGUAL = "English,Español\ndog,perro\nchild,niño\n"


@pytest.mark.parametrize("column", ["2", "español", "Espanol", "Spanish", "es"])
def test_a_bilingual_list_plays_either_way_round(read, entries, column):
    assert entries(read("list.csv", BILINGUAL)) == ["dog|perro", "child|niño"]
    pool = read("list.csv", BILINGUAL, column=column)
    assert entries(pool) == ["perro|dog", "niño|child"]
    assert pool.lists[0].language == "es"


@pytest.mark.parametrize(
    ("name", "content", "column"),
    [
        ("list.txt", "dog - perro", "2"),
        ("list.yaml", "dog: perro", "2"),
        ("list.csv", "Ours,Theirs\ndog,perro", "theirs"),
        ("list.json", '[{"word": "dog", "translation": "perro"}]', "translation"),
    ],
)
def test_column_turns_every_two_sided_layout_round(read, entries, name, content, column):
    assert entries(read(name, content, column=column)) == ["perro|dog"]


@pytest.mark.parametrize(("content", "offered"), [(BILINGUAL, r"2 \(Español\)"), ("dog\ncat", "1")])
def test_a_wrong_column_is_refused_with_the_right_ones(read, content, offered):
    with pytest.raises(HangwordsError, match=f"no column 'German'.*{offered}"):
        read("list.csv", content, column="German")


@pytest.mark.parametrize(
    ("content", "layout", "expected"),
    [
        ("castle (n.)\n# hash - tag", "lines", ["castle (n.)", "# hash - tag"]),
        ("dog-perro\ncat-gato", "table", ["dog|perro", "cat|gato"]),
        ("## perro\ndog\n## gato\ncat", "outline", ["perro|dog", "gato|cat"]),
        ("perro\ndog\ngato\ncat", "pairs", ["perro|dog", "gato|cat"]),
        ("big\n  large\n  huge\nwet\n  damp\n  moist", "outline", ["big|large", "wet|damp"]),
        (
            "cat - pet\ndog\nhen\nfox\nelk\nyak\nowl",
            "table",
            ["cat|pet", *["dog", "hen", "fox", "elk", "yak", "owl"]],
        ),
    ],
)
def test_a_layout_can_be_named(read, entries, content, layout, expected):
    assert entries(read("a.txt", content, layout=layout)) == expected


ORDINARY = "school,école teacher,professeur number,nombre name,nom week,semaine question,demande"
ORDINARY += " back,dos note,remarque text,texte level,niveau front,devant Paris,capitale"


@given(st.permutations(ORDINARY.split()), st.integers(2, 8), st.data())
def test_adding_an_ordinary_row_never_removes_or_changes_another(read, entries, rows, size, data):
    header = data.draw(st.sampled_from([[], ["English,French"], ["word,clue"]]))
    suffix, mark = data.draw(
        st.sampled_from([("csv", ","), ("csv", ";"), ("txt", " - "), ("txt", "\t")])
    )

    def entries_of(rows):
        return entries(read(f"a.{suffix}", "\n".join(header + rows).replace(",", mark)))

    place = data.draw(st.integers(0, size))
    before = entries_of(rows[:size])
    after = entries_of([*rows[:place], rows[size], *rows[place:size]])
    assert (
        before == after[:place] + after[place + 1 :] == [r.replace(",", "|") for r in rows[:size]]
    )


@pytest.mark.parametrize(("first", "later"), [(",", ", "), (", ", ", -e, ")])
def test_lines_past_the_sample_cannot_undo_the_layout_that_it_chose(read, first, later):
    words = ["".join(letters) for letters in itertools.product("bcdfghjk", repeat=3)]
    lines = [f"{word}{first}a clue for {word}\n\n\n" for word in words[:100]]
    lines += [f"{word}{later}" + ("a clue" if first == "," else "") for word in words[100:]]
    assert list(read("list.txt", "\n".join(lines)).texts) == words
