"""A link holds a list exactly, and nothing that it holds can do harm."""

import base64
import json
import shutil
import zlib
from datetime import date
from pathlib import Path

import msgspec
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from hangwords import HangwordsError
from hangwords.config.settings import Settings
from hangwords.learning.items import for_item, items_of
from hangwords.play import links
from hangwords.play.challenge import write_code
from hangwords.play.links import ChallengeLink, DailyLink, assignment_link, read_link
from hangwords.words.making_puzzles import puzzle_for
from tests.classroom.assignments import assignment_of
from tests.support import ROOT, outcome, write
from tests.web.page import ADDRESS, ESCAPE
from tests.wordfiles.sources import SAMPLES, files

FIXTURES = ROOT / "tests" / "fixtures" / "format-5"
LESSON = {
    "words": {"name": "pets", "language": "es", "entries": [["perro", ["dog"]]]},
    "direction": "forward",
    "size": 30,
    "new": 10,
    "order": "random",
    "accents": "fold",
}


ASSIGNMENT_LINK = (FIXTURES.with_name("format-7") / "link.txt").read_text(encoding="ascii").strip()


def packed(data):
    return "1/lesson/" + base64.b64encode(zlib.compress(data), b"-/").decode().rstrip("=")


def link_with(**changes):
    return packed(json.dumps(LESSON | changes).encode())


def link_with_words(**changes):
    return link_with(words=LESSON["words"] | changes)


def link_to(game, pool):
    return assignment_link(assignment_of(game, pool))


def at_the_other_end(game, pool):
    return read_link(link_to(game, pool)).words.as_pool()


def questions_in(pool):
    items = items_of(pool, "both")
    return [for_item(puzzle_for(pool, item.key, 7, ()), pool, item) for item in items]


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
def test_pupils_are_asked_what_the_teachers_file_asks(app, sample):
    pool = app().library.pool([str(sample)])
    assert questions_in(at_the_other_end(app(), pool)) == questions_in(pool)


@given(files())
def test_any_file_that_is_read_arrives_the_same(app, file):
    pool, _ = outcome(lambda: app().library.pool([write(*file)]))
    assume(pool)
    assert questions_in(at_the_other_end(app(), pool)) == questions_in(pool)


def test_two_meanings_and_escaped_markup_arrive(app):
    table = "word,clue,topic\nel banco,bank,Town\nel banco,bench,Park\nbold,&lt;b&gt; tag,Web"
    pool = at_the_other_end(app(), app().library.pool([write("a.csv", table)]))
    forward = [(each.hint, each.category) for each in questions_in(pool) if not each.is_reverse]
    assert forward == [("bank", "Town"), ("bench", "Park"), ("<b> tag", "Web")]


def test_a_category_leaves_the_other_words_and_meanings_out(app):
    rows = ["banco,bank,Town", "banco,bench,Park", "sol,sun,Sky", "sol,sun,Park", "luz,light,Sky"]
    table = "\n".join(["word,clue,topic", *rows])
    pool = app().library.pool([write("a.csv", table)], category="Park")
    entries = read_link(link_to(app(), pool)).words.entries
    assert [(each.text, each.clues, each.category) for each in entries] == [
        ("banco", ("bench",), "Park"),
        ("sol", ("sun",), "Park"),
    ]


@pytest.mark.parametrize("name", ["english", "english-hard", "german", "things-ru", "things-ja"])
def test_30_words_with_clues_fit_in_2000_characters(app, name):
    pool = app().library.pool([name])
    step = len(pool.texts) // 30  # Words that are far apart have the least in common.
    pool.texts = dict(list(pool.texts.items())[::step][:30])
    assert all(pool.clues(key) for key in pool.texts)
    assert len(ADDRESS + "#" + link_to(app(), pool)) <= 2_000


def test_a_list_that_packs_well_but_is_too_large_to_unpack_is_refused(app):
    rows = [f"word{'abcdefghij'[n % 10] * (n // 10 + 1)},{'very ' * 59}long" for n in range(400)]
    with_notes = [f"{row},{'the same note ' * 20}" for row in rows]
    pool = app().library.pool([write("a.csv", "\n".join(["word,clue,note", *with_notes]))])
    with pytest.raises(HangwordsError, match=r"too long for an assignment \(words: 400\)"):
        link_to(app(), pool)


@pytest.mark.parametrize(
    "link",
    [
        link_with(),
        ASSIGNMENT_LINK,
        links.daily_link("classic", "french", "2026-12-30"),
        "1/daily/thread/today",
        links.challenge_link(write_code(["c", "g-", "7cat"])),
    ],
)
def test_no_cut_off_link_is_read(link):
    read_link(link)
    for length in range(len(link)):
        with pytest.raises(HangwordsError, match="damaged or cut off"):
            read_link(link[:length])


@given(st.data())
def test_a_changed_character_is_noticed_or_changes_nothing(data):
    link = data.draw(st.sampled_from([link_with(), ASSIGNMENT_LINK]))
    place = data.draw(st.integers(0, len(link) - 1))
    changed, _ = outcome(
        lambda: read_link(link[:place] + data.draw(st.characters()) + link[place + 1 :])
    )
    assert changed in (None, read_link(link))


@pytest.mark.parametrize(
    "link",
    [
        link_with(size=0),
        link_with(size="30"),
        link_with(direction="sideways"),
        link_with_words(entries=[]),
        link_with(direction="reverse", words=LESSON["words"] | {"entries": [["perro"]]}),
        link_with_words(entries=[["!!!"]]),
        link_with_words(entries=[[7]]),
        link_with_words(name="x" * links.MAX_UNPACKED),
        link_with(unknown=None) + "A" * links.MAX_LINK,
        packed(b'{"other": ' + b"[" * 100_000),
        packed(b"\xff"),
        "1/daily/lesson/today",
        "1/daily/classic/week4.csv/today",
        "1/daily/classic/../../hangwords.db/today",
        "1/daily/classic/planets/today",
        "1/daily/mastermind/french/today",
        "1/plugin/os",
    ],
    ids=lambda link: link[:40],
)
def test_a_damaged_link_says_so_and_changes_nothing(visit, home, link):
    page = visit(link=link)
    assert "This link is damaged or cut off." in page.text
    assert not page.frame["has_used_link"]
    assert not (home / "links").exists()
    assert page.app._services.store.last_touch() == 0
    assert page.app._services.preferences.settings == Settings()


@pytest.mark.parametrize(
    "changes",
    [
        {"id": "../../x"},
        {"title": ""},
        {"class_name": "7B\x1b[2J"},
        {"date_set": "Monday"},
        {"size": 0},
    ],
    ids=str,
)
def test_an_assignment_that_hangwords_could_not_have_set_is_refused(changes):
    def link(fields):
        return packed(json.dumps(fields).encode()).replace("1/lesson", "2/assignment", 1)

    fields = msgspec.to_builtins(read_link(ASSIGNMENT_LINK))
    assert read_link(link(fields)) == read_link(ASSIGNMENT_LINK)
    with pytest.raises(HangwordsError, match="damaged"):
        read_link(link(fields | changes))


def test_a_link_from_a_newer_version_says_so():
    with pytest.raises(HangwordsError, match="newer version"):
        read_link("2/lesson/abc")


def test_a_link_survives_escaped_slashes_and_the_end_of_a_sentence():
    assert read_link(link_with() + ").") == read_link(link_with())
    assert read_link(link_with().replace("/", "%2F")) == read_link(link_with())


@pytest.mark.parametrize("name", ["../../hangwords.db", "/etc/x", "", ".", "a\0b", "猫" * 500])
def test_the_lists_name_is_only_a_label(visit, home, name):
    page = visit(link=link_with_words(name=name)).answer("Red")
    assert "Clue: dog" in page.text
    [kept] = home.parent.rglob("*.lesson")
    assert kept.parent.parent == home / "links"


def test_a_link_can_set_nothing_but_the_lesson(visit):
    page = visit(link=link_with(plugins={"os": {}}, exclude=["/etc/passwd"], theme="green"))
    settings = page.answer("Red").app._services.preferences.settings
    assert (settings.plugins, settings.exclude, settings.theme) == ({}, (), "color")


def test_a_links_text_sends_no_code_to_the_terminal(visit):
    evil = "\x1b]52;c;aGk=\x07\x1b[2J\x9b1m\u202e"
    entries = [["perro", [f"dog{evil}"], evil, evil, [evil]]]
    page = visit(link=link_with_words(name=evil, language=evil, entries=entries))
    shown = page.answer("Red").frame["panel"]["codes"]
    shown += page.answer("perro").frame["panel"]["codes"]
    assert "dog" in shown
    assert not [code for code in ("\x1b]", "\x07", "\x1b[2J", "\x9b", "\u202e") if code in shown]


def test_the_links_of_version_1(visit):
    """Never edit this fixture: pupils have such links."""
    lesson, daily, local_daily, code = (FIXTURES / "links.txt").read_text().split()
    assert read_link(daily) == DailyLink("thread", "", date(2026, 12, 30), was_replaced=True)
    assert read_link(local_daily) == DailyLink("classic", "french", None)
    assert read_link(code) == ChallengeLink(code.rpartition("/")[2])
    assert "YOU WIN" in visit("friend", code, is_plain=True).answer("cat").text

    link = read_link(lesson)
    assert (link.direction, link.size) == ("both", 12)
    assert (link.order, link.accents) == ("list", "strict")
    page = visit("pupil", lesson).answer("Red")
    assert "Word 1 of 7" in page.text
    assert "Right: 1" in page.answer("el carro").text


def test_a_pupils_kept_list_of_version_1(visit):
    page = visit().drop({"week4.lesson": (FIXTURES / "week4.lesson").read_bytes()})
    assert "el coche el carro m Town car" in page.text
    assert "el banco Town bank | bench" in page.text
    assert "Language: es" in page.text


def test_a_damaged_kept_list_says_so(visit):
    page = visit(link=link_with()).answer("Red")
    page.answer("perro").press("1")
    Path(page.app._services.preferences.files[0]).write_text("{")
    assert "Open your teacher's assignment again" in visit().press("l").text
    assert "Clue: dog" in visit(link=link_with()).answer("Red").press("1").text


def test_links_that_name_the_languages_of_clues_and_of_single_words():
    texts = (FIXTURES.with_name("format-6") / "links.txt").read_text(encoding="ascii").split()
    one, two = [read_link(text).words.as_raw().entries for text in texts]
    assert {entry.languages for entry in one} == {("es", "en")}
    assert [entry.languages for entry in two] == [("es", "en"), ("de", "fr")]


def test_a_pupils_own_lesson_on_an_older_links_list_is_no_work_on_it(visit, app, home):
    [link, *_] = (FIXTURES / "links.txt").read_text(encoding="ascii").split()
    kept = home / "links" / read_link(link).id / "week4.lesson"
    path = write(kept, (FIXTURES / "week4.lesson").read_bytes())
    app(words=[path], player="Red").launcher.new_game("lesson").play("/skip")
    assert "Word 1 of 7" in visit(link=link).answer("Red").text
    assert [record.assignment_id for record in app().store.lessons("Red")] == [""]


def test_a_lesson_that_an_older_link_began_goes_on_and_is_handed_in(visit, home):
    """Red had answered two words, and Blue one, with the release that made the link."""
    shutil.copy(FIXTURES.with_name("release-3-link") / "hangwords.db", home)
    [link, *_] = (FIXTURES / "links.txt").read_text(encoding="ascii").split()
    assert "Blue has answered 1 of 7 words." in visit(link=link).answer("Blue").text
    page = visit(link=link).answer("Red")
    assert "Word 3 of 7" in page.press("1").text
    name, data = page.press(ESCAPE, "2").download
    teacher = visit("teacher").drop({name: data}).press("1", "1")
    assert "week4: 1 handed in" in teacher.text
    assert "Red 14% 2 of 7 1 0 1" in teacher.text


@pytest.mark.parametrize("further", ["the hand-in", "the export"])
def test_a_lesson_that_is_in_an_export_and_in_a_hand_in_counts_once(
    run, home, monkeypatch, further
):
    shutil.copy(FIXTURES.with_name("release-3-link") / "hangwords.db", home)
    [link, *_] = (FIXTURES / "links.txt").read_text(encoding="ascii").split()
    take = ("play", "lesson", "--assignment", link, "--player", "Red")
    first, second = ("export", "hand-in") if further == "the hand-in" else ("hand-in", "export")
    run(*take)
    run(first, f"in/{first}", "--player", "Red")
    run(*take, lines=["/skip"])
    run(second, f"in/{second}", "--player", "Red")
    monkeypatch.setenv("HANGWORDS_HOME", str(home / "teacher"))
    run("import", "in")
    [red] = json.loads(run("report", "--by", "player", "--format", "json"))
    assert (red["asked"], red["known"], red["total"]) == (3, 1, 7)


def test_a_link_to_a_thread_that_was_replaced_opens_the_puzzle_that_its_sender_had(visit):
    def given_up(name, link):
        return visit(name, link, is_plain=True).answer("/give-up").text

    from_version_1 = given_up("red", "1/daily/thread/2026-03-08")
    assert "Daily #67" in from_version_1
    assert "SHEETS: GREENLAND" in from_version_1
    assert "SHEETS: MUSICIAN" in given_up("blue", links.daily_link("thread", "", "2026-03-08"))
    assert links.daily_link("thread", "", "2026-01-01") == "1/daily/thread/2026-01-01"


@pytest.mark.parametrize("version", [1, 2])
def test_the_link_that_is_shared_for_such_a_day_is_to_the_puzzle_that_was_played(visit, version):
    link = f"{version}/daily/thread/2026-03-08"
    assert visit("red", link).press("!", "!", "2").frame["copyable"].endswith(f"#{link}")


def test_a_link_to_a_daily_that_has_changed_since_says_so(visit):
    """Never edit this fixture."""
    link = (FIXTURES.with_name("format-8") / "link.txt").read_text().strip()
    assert links.daily_link("classic", "things-sk", "2026-12-30") == link
    assert read_link(link) == DailyLink("classic", "things-sk", date(2026, 12, 30))
    for number, (text, is_told) in enumerate(
        [
            ("1/daily/classic/things-sk/2026-01-01", True),
            ("2/daily/classic/things-sk/2026-01-01", False),
            ("1/daily/classic/things-sk/today", False),
            ("1/daily/classic/things-de/2026-01-01", False),
        ]
    ):
        shown = visit(f"friend{number}", text, is_plain=True).text
        assert "Secret Word" in shown
        assert ("may have had other words" in shown) == is_told
