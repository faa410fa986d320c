from pathlib import Path

from tests.support import write


def test_flags_beat_menus_which_beat_the_file(arcade, home):
    write(home / "config.yaml", "chances: 3")
    arcade().preferences.choose("chances", 4)
    assert arcade(chances=5).settings.chances == 5
    assert arcade().settings.chances == 4
    assert (home / "config.yaml").read_text() == "chances: 3"


def test_editing_a_setting_ends_the_choice_of_that_setting_alone(arcade, home):
    write(home / "config.yaml", "theme: green")
    arcade().preferences.choose("theme", "amber")
    arcade().preferences.choose("art", "snowman")
    for theme in ("mono", "green"):
        write(home / "config.yaml", f"theme: {theme}")
        assert (arcade().settings.theme, arcade().settings.art) == (theme, "snowman")


def test_another_file_only_hides_a_choice(arcade):
    arcade().preferences.choose("chances", 4)
    assert arcade(config=Path(write("other.yaml", "chances: 2"))).settings.chances == 2
    assert arcade().settings.chances == 4


def test_a_chosen_category_does_not_follow_to_other_words(arcade):
    game = arcade()
    game.preferences.choose("words", ["english"])
    game.preferences.choose("category", "Cities")
    assert arcade().settings.category == "Cities"
    assert arcade(words=["spanish"]).settings.category is None


def test_a_choice_made_during_a_run_replaces_its_flag(arcade):
    game = arcade(words=["spanish"], player="Red")
    game.preferences.choose("words", ["french"])
    game.preferences.choose_player(" Blue ")
    assert (game.settings.words, game.player) == (("french",), "Blue")
    assert arcade().player == "Blue"


def test_writing_the_default_file_keeps_the_choices(arcade, run):
    arcade().preferences.choose("theme", "amber")
    run("config", "--init")
    assert arcade().settings.theme == "amber"


def test_a_name_is_one_player_in_any_case(run, history):
    for name in ("Équipe", "e\u0301quipe"):
        run("play", "mastermind", "--seed", "a", "--player", name, lines=["ryyo"])
    assert [game["player"] for game in history("--player", "ÉQUIPE")] == ["Équipe"] * 2


def test_a_file_is_remembered_with_its_column_until_it_goes(run):
    path = write("a.csv", "English,Español\ndog,perro")
    run("--column", "2", lines=["6", "f", path, "", "1"])
    assert "Actual Word: PERRO" in run("play", "--debug")
    assert "elephant" in run("solve", "word", "eleph_nt")
    Path(path).unlink()
    assert "chosen in the menu" in run("play", status=2)
