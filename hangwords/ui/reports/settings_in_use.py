"""The settings in force as a player reads them, and where they come from."""

from hangwords.config.kinds import CLUES, LevelRules
from hangwords.config.settings import DECLARATIONS, Settings
from hangwords.language.translation import phrase, tr
from hangwords.play.preferences import Preferences
from hangwords.ui.reports.words_in_use import name_of_lists

# The label of each setting that the Settings menu shows, by the setting's name.
LABELS = {
    "words": phrase("Word Lists"),
    **{name: each.menu.label for name, each in DECLARATIONS.items() if each.menu},
}


def shown_value(settings: Settings, name: str) -> str:
    """The setting's value, or each level's if they differ, as in "9, 6, 3"."""
    levels = settings.levels_with_chances
    if name == "chances":
        values = [str(level.chances) for level in levels]
    elif name == "clues":
        values = [CLUES.show(level.clues or settings.clues) for level in levels]
    elif name == "words":
        values = [words_of(level, settings) for level in levels]
    else:
        values = [DECLARATIONS[name].kind.show(settings.value_of(name))]
    if len(set(values)) == 1:
        return values[0]
    separator = "; " if name == "words" else ", "  # One level may have several lists.
    return separator.join(values)


def words_of(level: LevelRules, settings: Settings) -> str:
    return name_of_lists(level.words or settings.words, settings.category_of(level))


def value_and_origin(preferences: Preferences, name: str) -> str:
    """Such as "9, 6, 3 - config.yaml". A value that is the game's usual one stands alone."""
    value = shown_value(preferences.settings, name)
    if preferences.is_from_a_flag(name):
        return f"{value} - {tr('command line')}"
    if preferences.is_changed_in_a_menu(name):
        return f"{value} - {tr('your choice')}"
    if shown_value(preferences.config.settings, name) != shown_value(Settings(), name):
        return f"{value} - {preferences.config.path.name}"
    return value
