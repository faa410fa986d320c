"""One declaration is enough: the file, the command and the menu all follow from it."""

import pytest
import yaml

from hangwords.config.kinds import Chances, Language, NumberKind
from hangwords.config.parse import parse_config
from hangwords.config.settings import DECLARATIONS, Choices, Settings
from hangwords.ui.menus.settings import SettingsMenu
from tests.support import ROOT, write

DEFAULT_FILE = ROOT / "config.yaml"
DEFAULT_TEXT = DEFAULT_FILE.read_text(encoding="utf-8")
IN_THE_FILE = [name for name, declaration in DECLARATIONS.items() if declaration.place]
IN_THE_MENU = [name for name, declaration in DECLARATIONS.items() if declaration.menu]


@pytest.mark.parametrize("name", IN_THE_FILE)
def test_config_yaml_has_each_setting_with_its_default(name):
    settings, written = parse_config(DEFAULT_TEXT, DEFAULT_FILE)
    assert name in written, "Add it to config.yaml and to hangwords/config/default.yaml."
    assert settings.value_of(name) == Settings().value_of(name)


def test_config_yaml_has_a_comment_above_each_value():
    lines = [line.strip() for line in DEFAULT_TEXT.splitlines()]
    for number, line in enumerate(lines):
        if ": " in line and not line.startswith("#"):
            assert lines[number - 1].startswith("#"), line


def test_the_config_command_prints_the_defaults_in_the_order_of_config_yaml(run):
    printed = yaml.safe_load(run("config"))
    in_file = yaml.safe_load(DEFAULT_TEXT)
    assert list(printed.items()) == list(in_file.items())


def test_no_two_settings_share_a_place_or_a_menu_key():
    places = {DECLARATIONS[name].place for name in IN_THE_FILE}
    keys = {DECLARATIONS[name].menu.key for name in IN_THE_MENU}
    assert len(places) == len(IN_THE_FILE)
    assert len(keys - {"0", "P", "U", "W"}) == len(IN_THE_MENU)  # The menu's other rows.


def test_no_setting_is_stored_under_a_name_that_preferences_use_for_something_else():
    assert not {"player", "files"} & set(DECLARATIONS)


def open_menu(game):
    menu = SettingsMenu(game)
    menu.enter()
    return menu


@pytest.mark.parametrize("name", IN_THE_MENU)
def test_a_change_in_the_menu_is_remembered_and_printed_as_valid_config(app, run, notices, name):
    declaration = DECLARATIONS[name]
    step = open_menu(app()).submit(declaration.menu.label)
    if isinstance(declaration.kind, NumberKind):
        step.screen.submit(str(declaration.kind.high))
    elif isinstance(declaration.kind, Chances):
        step.screen.submit("9, 7, 5")
    elif isinstance(declaration.kind, Language):
        step.screen.enter()
        step.screen.submit("English")

    settings = app().preferences.settings
    assert settings.value_of(name) != Settings().value_of(name)
    assert settings == Settings().with_values({name: settings.value_of(name)})
    assert notices.take() == []
    printed, _ = parse_config(run("config"), DEFAULT_FILE)
    assert printed == settings


@pytest.mark.parametrize("damaged", [-1, 1.5, [], [None]], ids=str)
@pytest.mark.parametrize("name", DECLARATIONS)
def test_a_damaged_choice_is_left_out_with_a_notice(app, notices, name, damaged):
    app().store.remember(name, {"value": damaged, "file": "config.yaml", "file_had": []})
    assert app().preferences.settings == Settings()
    assert "damaged" in notices.take()[0]


def test_a_choice_under_a_section_lasts_until_its_key_is_edited(app, home):
    write(home / "config.yaml", "lesson: {size: 10}")
    app().preferences.choose(Choices(lesson_size=20))
    assert app().preferences.settings.lesson_size == 20
    write(home / "config.yaml", "lesson: {size: 15}")
    assert app().preferences.settings.lesson_size == 15


def test_a_key_outside_its_section_is_told_where_it_belongs(run, home):
    write(home / "config.yaml", "lesson:\nsize: 10")
    assert "Indent it under lesson" in run("config", status=2)
