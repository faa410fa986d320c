"""`hangwords config`, which shows the settings in force and the game that they make."""

from dataclasses import replace

import yaml

from hangwords.cli.options import Options
from hangwords.cli.output import first_few, say
from hangwords.config.kinds import PLAIN_LEVEL
from hangwords.config.parse import FORMAT, FORMAT_KEY
from hangwords.config.settings import DECLARATIONS, Settings
from hangwords.dice import Dice
from hangwords.games.dealer import Dealer
from hangwords.games.level_words import LevelWords
from hangwords.games.simulation import GAMES_PLAYED, count_passes
from hangwords.play.preferences import Preferences
from hangwords.ui.drawing.document import Block, Cell, Document, Share, Table, as_lines
from hangwords.ui.reports.about import files_report
from hangwords.ui.reports.settings_in_use import shown_value, words_of
from hangwords.ui.services import Services
from hangwords.words.clean import CleanList, excluded_keys
from hangwords.words.library import Library


def run(services: Services, options: Options) -> None:
    """Print a valid config.yaml, with notes as comments. With --init, finish setting one up."""
    preferences = services.preferences
    if options.init:
        preferences.keep_choices()
        say([f"Wrote {preferences.config.path}"])
        return
    files = files_report(services.folders, preferences.config.path)
    _say_as_comments([*files, "", f"Player: {preferences.player}"])
    text = yaml.safe_dump(
        _as_file_data(preferences.settings),
        sort_keys=False,
        default_flow_style=None,  # The innermost lists and mappings each take one line.
        allow_unicode=True,
    )
    say(["", *text.splitlines(), ""])
    _say_as_comments(_menu_choices_report(preferences))
    _say_as_comments(_exclude_report(services.library, preferences.settings))
    # This comes last, so that it is what stays in view, and so that its error hides nothing else.
    _say_as_comments(_game_report(services.library, preferences.settings))


def _say_as_comments(document: Document) -> None:
    say([f"# {line}".rstrip() for line in as_lines(document)])


def _menu_choices_report(preferences: Preferences) -> list[Block]:
    """Which settings differ from the file's because of a choice in the menus."""
    in_file = preferences.config.settings
    rows = []
    for name, declaration in DECLARATIONS.items():
        # The category is shown with the words.
        if declaration.place and name != "category" and preferences.is_changed_in_a_menu(name):
            chosen = shown_value(preferences.settings, name)
            rows.append([declaration.place, chosen, shown_value(in_file, name)])
    if not rows:
        return []
    return [
        Table(["Setting", "Chosen in the menus", "The file gives"], rows),
        "The choice is in use. To undo it, use the menus, or edit that setting in the file.",
        "",
    ]


def _exclude_report(library: Library, settings: Settings) -> list[Block]:
    """Which excluded words are in none of the lists, and so may be misspelt."""
    excluded = library.excluded_words(settings.exclude)
    if not excluded:
        return []
    words = LevelWords(library, replace(settings, exclude=()))
    unmatched = excluded
    for level in dict.fromkeys([*settings.levels, PLAIN_LEVEL]):
        for word_list in words.of_any_length(level).lists:
            unmatched = [word for word in unmatched if not _is_in(word_list, word)]
    report: list[Block] = [f"Excluded words: {len(excluded):,}"]
    if unmatched:
        report.append(f"Excluded, but in none of your lists: {first_few(unmatched)}")
    return [*report, ""]


def _is_in(word_list: CleanList, word: str) -> bool:
    return any(key in word_list.texts for key in excluded_keys([word], word_list.language))


def _game_report(library: Library, settings: Settings) -> list[Block]:
    """A row for each level. Raises HangwordsError if no word fits one."""
    # The seed is fixed, so that the same settings and words always give the same figures.
    dealer = Dealer(library, settings, Dice("simulated games"))
    levels = settings.levels_with_chances
    sizes = [len(dealer.words.pool(level).texts) for level in levels]
    dealer.pool()  # The other games use these words, even if no level does.
    passes = count_passes(dealer)
    rows: list[list[Cell]] = []
    for index, level in enumerate(levels):
        rows.append(
            [
                index + 1,
                level.chances or 0,
                sizes[index],
                Share(passes.by_level[index], GAMES_PLAYED),
                level.clues or settings.clues,
                words_of(level, settings),
            ]
        )
    return [
        Table(["Level", "Chances", "Words that fit", "Passed", "Clues", "Words"], rows),
        "Passed is how often a simulated ordinary player finds that level's word.",
        f"That player wins {passes.whole_game / GAMES_PLAYED:.0%} of whole games.",
    ]


def _as_file_data(settings: Settings) -> dict[str, object]:
    """Return the settings as plain data, each at its place in config.yaml."""
    data: dict[str, object] = {FORMAT_KEY: FORMAT}
    sections: dict[str, dict[str, object]] = {}
    for name, declaration in DECLARATIONS.items():
        if declaration.place is None:
            continue
        value = declaration.kind.write(settings.value_of(name))
        if "." in declaration.place:
            section_key, key = declaration.place.split(".")
            section = sections.setdefault(section_key, {})
            section[key] = value
            data[section_key] = section
        else:
            data[declaration.place] = value
    return data
