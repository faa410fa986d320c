from pathlib import Path

from hangwords.config.settings import Choices
from tests.support import write
from tests.words.opening import OPEN_A_FILE


def test_flags_beat_menus_which_beat_the_file(app, home):
    write(home / "config.yaml", "chances: 3")
    app().preferences.choose(Choices(chances=4))
    assert app(chances=5).preferences.settings.chances == 5
    assert app().preferences.settings.chances == 4
    assert (home / "config.yaml").read_text() == "chances: 3"


def test_editing_a_setting_ends_the_choice_of_that_setting_alone(app, home):
    write(home / "config.yaml", "theme: green")
    app().preferences.choose(Choices(theme="amber"))
    app().preferences.choose(Choices(art="snowman"))
    for theme in ("mono", "green"):
        write(home / "config.yaml", f"theme: {theme}")
        settings = app().preferences.settings
        assert settings.theme == theme
        assert settings.art == "snowman"


def test_another_file_only_hides_a_choice(app):
    app().preferences.choose(Choices(chances=4))
    assert app(config=Path(write("other.yaml", "chances: 2"))).preferences.settings.chances == 2
    assert app().preferences.settings.chances == 4


def test_a_chosen_category_does_not_follow_to_other_words(app):
    game = app()
    game.preferences.choose(Choices(words=("english",)))
    game.preferences.choose(Choices(category="Cities"))
    assert app().preferences.settings.category == "Cities"
    assert app(words=["spanish"]).preferences.settings.category is None


def test_a_choice_made_during_a_run_replaces_its_flag(app):
    game = app(words=["spanish"], player="Red")
    game.preferences.choose(Choices(words=("french",)))
    game.preferences.choose_player(" Blue ")
    assert (game.preferences.settings.words, game.preferences.player) == (("french",), "Blue")
    assert app().preferences.player == "Blue"


def test_writing_the_default_file_keeps_the_choices(app, run):
    app().preferences.choose(Choices(theme="amber"))
    run("config", "--init")
    assert app().preferences.settings.theme == "amber"


def test_a_name_is_one_player_in_any_case(run, history):
    for name in ("Équipe", "e\u0301quipe"):
        run("play", "mastermind", "--seed", "a", "--player", name, lines=["ryyo"])
    assert [game["player"] for game in history("--player", "ÉQUIPE")] == ["Équipe"] * 2


def test_a_file_is_remembered_with_its_column_until_it_goes(run):
    path = write("a.csv", "English,Español\ndog,perro")
    run("--column", "2", lines=[*OPEN_A_FILE, path, "", "All words"])
    assert "Actual Word: PERRO" in run("play", "--debug")
    assert "elephant" in run("solve", "word", "eleph_nt")
    Path(path).unlink()
    assert "open Words and Settings in the main menu" in run("play", status=2)
