"""A game that is the same for everyone asks before it deals a word of `exclude`."""

from datetime import date

import pytest

from hangwords.play.challenge import write_code
from hangwords.play.launcher import daily_match
from hangwords.play.links import challenge_link, daily_link
from hangwords.play.session import ExcludedWordError
from tests.classroom.assignments import WEEK_4, assignment_of, begin
from tests.support import lose, words_of, write
from tests.terminal import ENTER, ESC
from tests.web.page import PretendPage

QUESTION = "Play it anyway?"
DAY = date(2026, 1, 31)
SPIDER = write_code(["c", "g-en", "7spider"])


@pytest.fixture
def exclude(home):
    return lambda *words: write(home / "config.yaml", f"exclude: [{', '.join(words)}]")


@pytest.fixture
def daily_words(app):
    def daily_words(game, day):
        return [puzzle.text for puzzle in daily_match(game, day, app().library, "", None).puzzles]

    return daily_words


@pytest.mark.parametrize(
    ("game", "place"), [("classic", 0), ("levels", 2), ("thread", 4), ("thread", 5)]
)
def test_a_daily_stores_nothing_until_it_is_agreed_to(app, exclude, daily_words, game, place):
    words = daily_words(game, DAY)
    exclude(words[place].upper())
    opened = app()
    for _ in range(2):
        with pytest.raises(ExcludedWordError) as refusal:
            opened.launcher.daily(game, DAY)
    assert opened.store.last_touch() == 0
    session = refusal.value.begin_anyway()
    assert (words_of(session), session.record.replayed) == (words, False)
    assert opened.launcher.daily(game, DAY).record.uid == session.record.uid


@pytest.mark.parametrize(
    ("language", "word", "excluded", "is_asked"),
    [
        ("fr", "café", "CAFE\N{COMBINING ACUTE ACCENT}", True),
        ("fr", "café", "cafe", False),
        ("tr", "ışık", "IŞIK", True),
        ("en", "spider", "spiders", False),
        ("en", "spider", "unfit.txt", True),
    ],
)
def test_a_code_matches_words_as_a_list_does(
    app, home, exclude, language, word, excluded, is_asked
):
    write(home / "unfit.txt", "wasp\nSpider")
    exclude(excluded)
    game = app(language=language)
    settings = game.preferences.settings
    pool = game.library.pool([write("a.txt", f"{word}\nother")], settings.reading, settings.exclude)
    assert (word not in pool.texts) == is_asked
    try:
        game.launcher.challenge(write_code(["c", f"g-{language}", f"7{word}"]))
    except ExcludedWordError:
        assert is_asked
    else:
        assert not is_asked


def test_practice_matches_words_as_a_list_does(app, exclude, clock):
    for word in ("ışık", "kedi"):
        game = app(words=[write(f"{word}.txt", word)], language="tr", levels=1)
        lose(game.launcher.new_game("levels"))
    clock.advance(days=2)
    exclude("IŞIK")
    assert words_of(app().launcher.practice("levels")) == ["kedi"]


def test_an_assignment_asks_too(app, read, exclude):
    assignment = assignment_of(app(), read("week.csv", WEEK_4))
    exclude("gato")
    with pytest.raises(ExcludedWordError):
        begin(app(), assignment)


@pytest.mark.parametrize("lines", [["y", "spider"], ["No"], [""]])
def test_a_pipe_must_answer_in_full_since_its_y_may_be_a_guess(run, exclude, lines):
    exclude("spider")
    printed = run("play", "--code", SPIDER, lines=lines)
    assert QUESTION in printed
    assert "There is no unfinished game" in run("resume")
    assert "YOU WIN" in run("play", "--code", SPIDER, lines=["Yes", "spider"])


def test_a_thread_by_chance_matches_its_link_as_a_list_does(app, exclude):
    words = ["lamba", "mum", "fener", "güneş", "yıldız"]
    rows = [f"{word},{link}" for link in ("ışık", "gece") for word in words]
    exclude("IŞIK")
    game = app(words=[write("a.csv", "\n".join(["word,category", *rows]))], language="tr")
    assert {game.launcher.new_game("thread").match.link.text for _ in range(4)} == {"gece"}


@pytest.mark.parametrize("no", [ENTER, ESC])
def test_on_panels_only_y_plays(terminal, exclude, no):
    exclude("spider")
    game = terminal("play", "--code", SPIDER).expect(QUESTION)
    assert "spider" not in game.text.lower()
    assert "Continue" not in game.press(no).expect("Welcome").text
    game.press("5").click("Challenge code").expect("Code:").press(SPIDER, ENTER).expect(QUESTION)
    game.press("y").expect("Guess a letter").press(ESC).expect("Continue")
    game.press("c").expect("Guess a letter")


def test_plain_mode_asks_at_a_terminal(terminal, exclude, daily_words):
    exclude(*daily_words("classic", DAY))
    game = terminal("play", "classic", "--plain", "--daily", "--date", DAY, size=(40, 100))
    game.expect(QUESTION).press("y", ENTER).expect("Guess a letter")


@pytest.fixture
def page(exclude, daily_words):
    """The page goes by the real date, so tomorrow's words are excluded too."""
    today = date.today().toordinal()
    days = [DAY, date.fromordinal(today), date.fromordinal(today + 1)]
    exclude("spider", *(daily_words("thread", day)[-1] for day in days))
    page = PretendPage()
    yield page
    page.app._services.store.database.close()


@pytest.mark.parametrize("keys", ["d", "51", ["5", "5", ENTER]], ids=["main", "more", "calendar"])
def test_each_menu_asks(page, keys):
    assert QUESTION in page.press(*keys).text
    assert "Word 1 of 5" in page.press("y").text


@pytest.mark.parametrize("link", [challenge_link(SPIDER), daily_link("thread", "", str(DAY))])
def test_a_link_asks(page, link):
    page.app.open_link(link)
    assert QUESTION in page.draw().text
    assert "Continue" not in page.press(ENTER).text
