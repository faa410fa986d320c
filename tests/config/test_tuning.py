"""What config.yaml says about chances, lengths, categories, clues and lives is what is played."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangwords.play.challenge import code_of
from hangwords.play.session import as_left
from hangwords.play.stats import bests
from hangwords.ui.reports.statistics import by_variant_name
from tests.support import ROOT, lose, resume, win, write


@pytest.fixture
def tuned(app, home):
    """Write config.yaml, and open the game."""

    def tuned(config, **flags):
        write(home / "config.yaml", config)
        return app(**flags)

    return tuned


def puzzles(game, name="levels"):
    return game.launcher.new_game(name).match.puzzles


def chances(game):
    return [puzzle.chances for puzzle in puzzles(game)]


@pytest.mark.parametrize(
    ("config", "expected"),
    [
        ("chances: [9, 7, 5]", [9, 7, 5]),
        ("chances: 9, 7", [9, 7]),
        ("Chances:\n- 9\n- 7\n- 5\n- 3", [9, 7, 5, 3]),
        ("chances: [9]", [9]),
        ("chances: [9, 7, 5]\nlevels: 3", [9, 7, 5]),
        ("chances: [9, 7]\nlevels: [{chances: 2}, {max_length: 5}]", [2, 7]),
    ],
)
def test_a_list_of_chances_gives_one_number_to_each_level(tuned, notices, config, expected):
    assert chances(tuned(config)) == expected
    assert notices.take() == []


@pytest.mark.parametrize(("levels", "expected"), [(2, [9, 7]), (5, [9, 7, 5, 5, 5])])
def test_levels_that_disagree_with_the_chances_win_and_say_so(tuned, notices, levels, expected):
    assert chances(tuned(f"levels: {levels}\nchances: [9, 7, 5]")) == expected
    [notice] = notices.take()
    assert f"line 2: chances: This gives chances for 3 levels, but `levels` is {levels}" in notice


def test_flags_go_over_a_list_of_chances(tuned):
    assert chances(tuned("chances: [9, 7, 5, 3]", chances=2)) == [2, 2, 2, 2]
    assert chances(tuned("chances: [9, 7, 5, 3]", levels=2)) == [9, 7]


@given(st.integers(4, 8), st.integers(0, 3), st.sampled_from(["levels", "classic", "survival"]))
def test_every_word_has_a_length_that_is_allowed(tuned, shortest, spread, name):
    game = tuned(f"min_length: {shortest}\nmax_length: {shortest + spread}")
    words = [puzzle.text for puzzle in puzzles(game, name)]
    assert all(shortest <= len(word) <= shortest + spread for word in words)
    assert len(set(words)) == len(words)


def test_a_levels_own_length_takes_the_place_of_the_general_one(tuned):
    config = "min_length: 10\nlevels: [{}, {min_length: 4, max_length: 4}]"
    first, second = puzzles(tuned(config))
    assert len(first.text) >= 10
    assert len(second.text) == 4


def test_a_space_counts_towards_a_length_and_an_accent_does_not(tuned, home):
    write(home / "own.txt", "ice cream\nbrownies\ncre\u0300me")
    for length, word in ((9, "ice cream"), (5, "crème")):
        game = tuned(f"words: [own.txt]\nmin_length: {length}\nmax_length: {length}")
        assert [puzzle.text for puzzle in puzzles(game, "classic")] == [word]


def test_a_missed_word_is_practised_whatever_its_length(tuned, clock):
    words = [write("own.txt", "cat")]
    lose(tuned("levels: 1", words=words).launcher.new_game("levels"))
    clock.advance(days=2)
    [due] = tuned("min_length: 5", words=words).launcher.practice("levels").match.puzzles
    assert due.text == "cat"


@pytest.mark.parametrize("name", ["levels", "classic", "survival", "lesson"])
def test_the_category_holds_for_every_word_game(tuned, name):
    assert {puzzle.category for puzzle in puzzles(tuned("category: animals"), name)} == {"Animals"}


@pytest.mark.parametrize("words", ["english", "spanish"])
def test_a_threads_five_words_have_the_lengths(tuned, notices, words):
    *five, _link = puzzles(tuned(f"words: [{words}]\nmax_length: 5"), "thread")
    assert max(len(puzzle.text) for puzzle in five) <= 5
    assert notices.take() == []


def test_lengths_that_no_thread_has_do_not_lock_the_player_out(tuned, notices):
    assert len(puzzles(tuned("min_length: 12"), "thread")) == 6
    assert "No puzzle has five words of the lengths" in notices.take()[0]


def test_a_lesson_takes_a_synonym_that_is_too_long_to_be_asked(tuned, home):
    write(home / "own.csv", "word,clue\nbig,of great size\nenormous,of great size")
    session = tuned("words: [own.csv]\nmax_length: 4").launcher.new_game("lesson")
    assert [puzzle.text for puzzle in session.match.puzzles] == ["big"]
    session.play("enormous")
    assert [each.grade.value for each in session.match.encounters] == ["known"]


def test_each_level_keeps_its_own_rule_for_clues_when_the_file_changes(tuned):
    config = "levels: [{clues: always}, {clues: never}, {}]"
    assert tuned(config).launcher.new_game("levels").match.round.clue
    session = resume(tuned("clues: ask"))
    for has_clue_after_asking in (False, True):
        session.play(session.match.puzzle.text)
        assert not session.match.round.clue
        session.play("?")
        assert bool(session.match.round.clue) == has_clue_after_asking


@pytest.mark.parametrize("name", ["survival", "thread"])
def test_a_stored_game_keeps_its_lives(tuned, run, name):
    tuned(f"{name}: {{lives: 3}}").launcher.new_game(name)
    game = tuned(f"{name}: {{lives: 20}}")
    assert "Lives: 3" in run("resume")
    session = resume(game)
    lose(session)
    assert as_left(session.record).misses == 3


def test_a_threads_code_has_its_lives_and_the_daily_has_the_usual_ones(tuned):
    game = tuned("thread: {lives: 3}")
    assert game.launcher.daily("thread", game.clock().date()).match.lives == 12
    code = code_of(game.launcher.new_game("thread").match)
    assert tuned("thread: {lives: 20}").launcher.challenge(code).match.lives == 3


@pytest.mark.parametrize(
    ("name", "configs", "headings"),
    [
        (
            "levels",
            ["", "chances: [7, 7, 7]", "chances: [9, 7, 5]", "chances: [5, 7, 9]"],
            {"", "Chances: 9, 7, 5", "Chances: 5, 7, 9"},
        ),
        (
            "levels",
            ["", "min_length: 10", "levels: [{max_length: 5}, {}, {min_length: 6}]"],
            {"", "Letters: 10+", "Letters: 1-5 / 1+ / 6+"},
        ),
        ("classic", ["", "min_length: 4\nmax_length: 6"], {"", "Letters: 4-6"}),
        ("thread", ["", "thread: {lives: 1}", "max_length: 6"], {"", "1 life", "Letters: 1-6"}),
        (
            "survival",
            ["", "survival: {lives: 5}", "min_length: 8"],
            {"", "5 lives", "Letters: 8+"},
        ),
    ],
)
def test_best_scores_are_kept_apart_by_their_rules(tuned, name, configs, headings):
    for config in configs:
        game = tuned(config)
        win(game.launcher.new_game(name))
    best = bests(game.store, "Guest", name, limit=1)
    assert len(best) == len(headings)
    assert set(by_variant_name(best)) == headings


def levels_shown(printed):
    """The chances, the words that fit and the percentage that passes, for each level."""
    rows = re.findall(r"^# +\d+ +(\d+) +([\d,]+) +(\d+)%", printed, re.MULTILINE)
    return [tuple(int(figure.replace(",", "")) for figure in row) for row in rows]


def test_the_config_command_shows_each_level(run, home):
    write(home / "own.txt", "jazz\nfox\nquiz")
    write(home / "config.yaml", "chances: [26, 7, 1]\nlevels: [{}, {}, {words: [own.txt]}]")
    printed = run("config")
    first, second, third = levels_shown(printed)
    assert first == (26, 1350, 100)
    assert second[:2] == (7, 1350)
    assert 50 < second[2] < 100
    assert third == (1, 3, pytest.approx(5, abs=5))
    assert run("config") == printed


def test_fewer_chances_and_no_clues_make_a_level_harder_and_move_no_other(run, home):
    def passed(last_level):
        write(home / "config.yaml", f"levels: [{{chances: 4}}, {last_level}]")
        return [percent for _, _, percent in levels_shown(run("config"))]

    usual, fewer, no_clues = passed("{}"), passed("{chances: 5}"), passed("{clues: never}")
    assert usual[0] == fewer[0] == no_clues[0]
    assert usual[1] > max(fewer[1], no_clues[1])


@pytest.mark.parametrize("words", ["things-zh", "things-ko", "things-hi", "things-he", "german"])
def test_the_simulated_player_finds_any_word_with_enough_chances(run, home, words):
    write(home / "config.yaml", f"words: [{words}]\nchances: [99]\naccents: strict")
    [(_, _, percent)] = levels_shown(run("config"))
    assert percent == 100


@pytest.mark.parametrize("command", ["config", "play"])
@pytest.mark.parametrize(
    ("config", "message"),
    [
        ("levels:\n- {}\n- {min_length: 30}", r"line 3: levels\[2\]: No word in english fits"),
        ("min_length: 8\nlevels:\n- max_length: 5", r"line 3: .*\{min_length: 8, max_length: 5\}"),
        ("levels: [{chances: 9}]\nmax_length: 2", r"line 2: max_length: .* 4 to 12 letters"),
        ("min_length: 2\nmax_length: 2", r"line 2: max_length: No word"),
        ("min_length: 30\nlevels:\n- max_length: 40", r"line 1: min_length: No word"),
        ("levels:\n- {}\n- {category: dragons}", r"line 3: levels\[2\]: There is no category"),
        ("chances: 5\ncategory: anmals", r"line 2: category: .* Did you mean 'Animals'"),
        ("levels:\n- words: [gone.txt]", r"line 2: levels\[1\]: Cannot find"),
        ("words: [english]\nexclude: [gone.txt]", r"hangwords: In config.yaml, `exclude`"),
        ("chances: [9, 0, 5]", r"line 1: chances\[2\]: expected a whole number from 1 to 99"),
        ("lives: 5", r"line 1: lives: .* Indent it under survival or thread"),
    ],
)
def test_a_mistake_names_its_line(run, home, command, config, message):
    write(home / "config.yaml", config)
    assert re.search(message, run(command, status=2))


def test_a_mistake_in_a_flag_is_not_blamed_on_the_file(run, home):
    write(home / "config.yaml", "words: [english]\ncategory: animals")
    assert "line" not in run("play", "--category", "dragons", status=2)


@pytest.mark.parametrize(
    ("local", "is_mentioned"),
    [
        ("chances: [9, 7, 5]", True),
        ("Levels: 5\nchanses: 3", True),
        ('{"min-length": 4}', True),
        ("title: My blog\nbaseURL: /\ntheme: paper", False),
        ("services:\n  chances: 3", False),
    ],
)
def test_a_local_file_of_our_settings_that_lacks_our_line_is_mentioned(run, local, is_mentioned):
    write("config.yaml", local)
    printed = run("play", lines=["/quit"])
    assert "Guesses Remaining: 7" in printed
    assert ("is not used, because it lacks the line 'hangwords: 1'" in printed) == is_mentioned


def test_the_users_own_file_needs_no_such_line_even_in_its_own_folder(
    tuned, home, notices, monkeypatch
):
    write(home / "config.yaml", "")
    monkeypatch.chdir(home)
    assert chances(tuned("chances: [9, 7]")) == [9, 7]
    assert notices.take() == []


@pytest.mark.parametrize("command", ["config", "play", "plugins"])
def test_settings_for_a_plugin_that_does_not_exist_are_mentioned(forker, home, command):
    write(home / "config.yaml", "plugins: {yamel: {enabled: false}, hangwords-text: {}}")
    _, output, errors = forker.run([command], "")
    assert (output + errors).count("which is not installed") == 1
    assert "the plugin 'yamel', which is not installed. Did you mean 'yaml'?" in output + errors
    _, output, errors = forker.run([command, "--no-plugins"], "")
    assert "not installed" not in output + errors


@pytest.mark.parametrize(
    ("unfit", "left"),
    [
        ("spider, cobra\nwolf, beetle", {"cat"}),
        ("spider;cobra;cat\nwolf;x;y", {"beetle"}),
        ("word,clue\nspider,cobra\nwolf,cat", {"cobra", "beetle", "cat"}),
    ],
)
def test_every_cell_of_a_file_is_excluded_unless_a_header_calls_it_a_clue(tuned, home, unfit, left):
    write(home / "own.txt", "spider\ncobra\nwolf\nbeetle\ncat")
    write(home / "unfit.txt", unfit)
    game = tuned("words: [own.txt]\nexclude: [unfit.txt]")
    assert {puzzle.text for puzzle in puzzles(game, "survival")} == left


def test_the_config_command_names_excluded_words_that_match_nothing(run, home):
    write(home / "a.txt", "gato\nperro")
    write(home / "config.yaml", "exclude: [Alpaca, spider snake, gato]\nlevels: [{words: a.txt}]")
    assert "in none of your lists: spider snake\n" in run("config")


def test_null_frees_a_level_from_the_general_length_and_category(run, home):
    general = "category: animals\nmin_length: 5\nmax_length: 5"
    free = "{category: null, min_length: null, max_length: null, chances: null}"
    printed = run("config", "--config", write("a.yaml", f"{general}\nlevels: [{{}}, {free}]"))
    narrowed, freed = levels_shown(printed)
    assert narrowed[1] < 100
    assert freed[:2] == (7, 1350)
    assert levels_shown(run("config", "--config", write("b.yaml", printed))) == [narrowed, freed]


def test_the_untouched_file_of_a_clone_does_not_hide_the_users_own_in_silence(run, home):
    write("config.yaml", (ROOT / "config.yaml").read_bytes())
    assert "is not used" not in run("play")
    write(home / "config.yaml", "chances: 12")
    assert f"{home / 'config.yaml'} is not used, because the game was started" in run("play")
