"""Our own lists, written out as people write theirs, read back as they were."""

import csv
import io
import json
import random
import re
from functools import partial

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from hangwords.config.sources import ReadOptions
from hangwords.wordfiles.lines import read_lines
from hangwords.words.providers import builtin, things
from tests.support import SOAK, write
from tests.wordfiles.advice import advice_in, doubts_in

pytestmark = pytest.mark.soak

WITH_SENTENCES = {name: list(builtin.load(name)) for name in [*builtin.MAIN_LISTS, "english-hard"]}
THINGS = {name: list(things.load(language)) for name, language in things.LANGUAGE_OF.items()}
LISTS = {**WITH_SENTENCES, **THINGS}
LENGTHS = range(2, 201)


def each_line(form, between="\n"):
    """A writer that puts each word and its clue into the form. `{n}` is the pair's number."""

    def written(pairs):
        return between.join(form.format(*pair, n=n) for n, pair in enumerate(pairs, 1))

    return written


def as_csv(pairs, header=(), **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows([*header, *pairs])
    return text.getvalue()


def quoted_whole(pairs):
    """CSV in which each whole row is quoted as one cell."""
    return as_csv([[line] for line in as_csv(pairs).splitlines()])


def under(first_lines, write_rest):
    """A writer that puts these lines above what another writer gives."""
    return lambda pairs: first_lines + write_rest(pairs)


def as_objects(pairs):
    return [{"word": word, "clue": clue} for word, clue in pairs]


def as_yaml(shape):
    return lambda pairs: yaml.safe_dump(shape(pairs), allow_unicode=True, sort_keys=False)


def as_json_lines(shape):
    return lambda pairs: "\n".join(map(json.dumps, shape(pairs)))


def as_lists(pairs):
    return list(map(list, pairs))


TYPED = ["{} - {}", "{} – {}", "{}: {}", "{} = {}", "{} -> {}", "{}\t{}", "{} | {}", "{}    {}"]
TYPED += ["{} ({})", "{n}. {} - {}", "- **{}**: {}", "{}\n  {}", "* {}\n  * {}", "{}\n{}\n-----"]
TYPED += ["{}\n{}\n"]
# Each writer turns pairs of a word and its clue into a text. Its name ends in the file's suffix.
LAYOUTS = {
    **{f"{form!r}.txt": each_line(form) for form in TYPED},
    **{f"{mark!r}.csv": partial(as_csv, delimiter=mark) for mark in ",;\t|"},
    "headings.txt": under("## Week 4\n\n## Monday\n", each_line("{} - {}")),
    "commas.txt": as_csv,
    "all quoted.csv": partial(as_csv, quoting=csv.QUOTE_ALL),
    "rows quoted.csv": quoted_whole,
    "header.csv": partial(as_csv, header=[("Word", "Clue")]),
    "title.csv": partial(as_csv, header=[("Week 4", ""), (), ("Mot", "Indice")], delimiter=";"),
    "sep.csv": under("sep=;\n", partial(as_csv, delimiter=";")),
    "table.md": under("| Word | Clue |\n|---|---|\n", each_line("| {} | {} |")),
    "anki.txt": under("#separator:tab\n#html:true\n", each_line("{}\t{}")),
    "quizlet.txt": each_line("{}\t{}", between="\n\n"),
    "map.yaml": as_yaml(dict),
    "objects.yaml": as_yaml(as_objects),
    "rows.yaml": as_yaml(as_lists),
    "map.json": lambda pairs: json.dumps(dict(pairs)),
    "objects.json": lambda pairs: json.dumps({"cards": as_objects(pairs)}),
    "objects.jsonl": as_json_lines(as_objects),
    "rows.jsonl": as_json_lines(as_lists),
}
# With lone words for clues, these are the same text as a plain list, and are read as one.
FOR_SENTENCES = {
    "headings.md": each_line("## {}\n{}\n"),
    "alternate.txt": each_line("{}\n{}"),
    "hyphen.txt": each_line("{}-{}"),
}
EVERY_LAYOUT = {**LAYOUTS, **FOR_SENTENCES}


def sample_of(name, length, seed):
    """Different words, even in another case, since the same word twice is one entry."""
    words = list({word.text.lower(): word for word in LISTS[name]}.values())
    return random.Random(seed).sample(words, min(length, len(words)))


def check_plain(library, name, length, seed, suffix=".txt", between="\n"):
    words = [word.text for word in sample_of(name, length, seed)]
    pool = library.pool([write(f"plain{suffix}", between.join(words))])
    doubts = doubts_in(pool)
    if SOAK:  # Among thousands of lists, a few seem by chance to have a title or to take turns.
        doubts = [each for each in doubts if not re.search("be a title|every second line", each)]
    assert (list(pool.texts.values()), doubts) == (words, [])
    assert not any(map(pool.clues, pool.texts))


def check_pairs(library, layout, name, length, seed):
    pairs = [(word.text, word.hint) for word in sample_of(name, 2 * length, seed) if word.hint]
    if layout == "hyphen.txt":
        pairs = [(word, clue) for word, clue in pairs if "-" not in word]
    pairs = pairs[:length]
    if len(pairs) < 2:
        return  # things-en has no clues in English.
    text = EVERY_LAYOUT[layout](pairs)
    path = write("pairs." + layout.rpartition(".")[2], text)
    first = library.pool([path])
    readings = [first, *(library.pool([path], options) for options in advice_in(first))]
    assert pairs in map(pairs_in, readings), (text, pairs_in(first), doubts_in(first))


def pairs_in(pool):
    return [(word.text, word.hint) for word in map(pool.word, pool.texts)]


@pytest.fixture
def library(app):
    return app().library


many_examples = settings(max_examples=5_000 if SOAK else 25)
short_ones_often = st.integers(2, 8) | st.sampled_from(LENGTHS)


@many_examples
@given(
    st.sampled_from(list(LISTS)), short_ones_often, st.integers(), st.sampled_from([".txt", ".csv"])
)
def test_a_plain_list_reads_back_with_no_doubt(library, name, length, seed, suffix):
    check_plain(library, name, length, seed, suffix)


@many_examples
@given(
    st.sampled_from(list(WITH_SENTENCES)), st.integers(3, 200), st.sampled_from([", ", ";", "\t"])
)
def test_a_list_on_one_line_reads_back(library, name, length, between):
    check_plain(library, name, length, seed=length, between=between)


def test_a_plain_list_of_every_length_reads_back(library):
    for length in LENGTHS if SOAK else [*range(2, 12), *LENGTHS[10::17]]:
        for name in random.Random(length).sample(list(LISTS), 20 if SOAK else 1):
            check_plain(library, name, length, seed=length)


@pytest.mark.parametrize("name", LISTS if SOAK else ["english", "things-az", "things-ja"])
def test_no_word_of_ours_is_taken_for_a_header_or_split_in_two(name):
    texts = [word.text for word in LISTS[name]]
    neighbours = list(zip(texts, [*texts[1:], texts[0]], strict=True))
    for first, second in neighbours if SOAK else neighbours[::4]:
        raw = read_lines(f"{first}\n{second}", ReadOptions(), is_csv=True)
        assert (raw.texts, raw.has_clues, raw.doubts) == ([first, second], False, [])


@st.composite
def layouts_and_lists(draw):
    layout = draw(st.sampled_from(list(EVERY_LAYOUT)))
    lists = WITH_SENTENCES if layout in FOR_SENTENCES else LISTS
    return layout, draw(st.sampled_from(list(lists)))


@many_examples
@given(layouts_and_lists(), short_ones_often, st.integers())
def test_pairs_read_back_or_the_advice_makes_them(library, layout_and_list, length, seed):
    check_pairs(library, *layout_and_list, length, seed)


def test_a_german_clue_that_ends_in_an_does_not_take_the_next_word(library):
    pairs = [("Hafen", "Hier legen Schiffe an"), ("Zebra", "Gestreifter Verwandter des Pferdes")]
    pairs += [("Magen", "Er knurrt, wenn man Hunger hat"), ("Herbst", "Dann fällt das Laub herab")]
    path = write("pairs.txt", EVERY_LAYOUT["alternate.txt"](pairs))
    pool = library.pool([path], ReadOptions(layout="pairs"))
    assert (pairs_in(pool), doubts_in(pool)) == (pairs, [])


def test_a_clue_in_brackets_may_have_brackets_of_its_own(library):
    pairs = [("nuage", "cloud"), ("pomme rouge", "(red) apple"), ("bélier", "ram (a sheep)")]
    pool = library.pool([write("pairs.txt", each_line("{} ({})")(pairs))])
    assert pairs_in(pool) == pairs


def test_a_separator_does_not_seem_earlier_by_missing_a_long_line(library):
    """The change of script fits every line but the last, and the wide spaces fit them all."""
    pairs = [("кот", "cat"), ("торт", "cake"), ("пешка", "pawn"), ("собака", "dog")]
    pairs += [("красное яблоко", "(red) apple")]
    pool = library.pool([write("pairs.txt", each_line("{}    {}")(pairs))])
    assert (pairs_in(pool), doubts_in(pool)) == (pairs, [])


@pytest.mark.parametrize("layout", EVERY_LAYOUT)
def test_pairs_of_every_length_read_back_in_every_layout(library, layout):
    luck = random.Random(layout)
    lengths = LENGTHS if SOAK else [2, 3, 4, *luck.sample(LENGTHS, 1)]
    for length in lengths:
        is_of_sentences = layout in FOR_SENTENCES or length % 2 == 1
        name = luck.choice(list(WITH_SENTENCES if is_of_sentences else LISTS))
        check_pairs(library, layout, name, length, seed=length)
