"""The screens that export and import games, and that save a list of missed words."""

import os
import re
from functools import partial
from pathlib import Path

from hangwords.core.wording import plural, tr
from hangwords.play.preferences import checked_name
from hangwords.storage.guests import DEFAULT_PLAYER
from hangwords.study import report, sheets
from hangwords.study.exporting import export_games
from hangwords.study.importing import import_games
from hangwords.ui.document import Heading
from hangwords.ui.reports.classes import no_words
from hangwords.ui.reports.study import export_summary, import_summary
from hangwords.ui.screen import Action, Pop, Push, Replace, Step
from hangwords.ui.screens.page import Page
from hangwords.ui.screens.question import Question, typed_path
from hangwords.ui.services import Services
from hangwords.ui.themes import Style

_NOT_LETTERS_OR_DIGITS = re.compile(r"\W+")  # Such as the ". " in "J. Smith".


def open_export(services: Services) -> Step:
    """Ask where to write the games. A player who has no name must first give one."""
    player = services.preferences.player
    if player != DEFAULT_PLAYER:
        return Push(_ask_where_to_export(services, player))

    def answer(typed: str) -> Step:
        return Replace(_ask_where_to_export(services, checked_name(typed)))

    text = tr("Type your name, so that your teacher knows whose games these are.")
    return Push(Question(tr("Export"), text, tr("Name:"), answer))


def _ask_where_to_export(services: Services, name: str) -> Question:
    """Ask for a path, and then export the player's games to it under this name."""
    default_file = _NOT_LETTERS_OR_DIGITS.sub("-", name) + ".hangwords"

    def answer(typed: str) -> Step:
        path = _file_to_write(typed, default_file)
        result = export_games(services.store, path, services.preferences.player, name)
        lines = export_summary(result)
        if result.older_file:  # Then the summary has a second line, which is too long for a notice.
            return Replace(Page(tr("Export"), lines))
        services.notify(lines[0])
        return Pop()

    text = tr(
        "Where do you want to save your games? Type a file name or a folder, or just press "
        "Enter to use {path}",
        path=_absolute_path(default_file),
    )
    return Question(tr("Export"), text, tr("Path:"), answer)


def open_import(services: Services) -> Step:
    def answer(typed: str) -> Step:
        return _import_from(services, _absolute_path(typed)) if typed else Pop()

    text = tr("Drag a file or folder of exported games into this window, or type where it is.")
    return Push(Question(tr("Import"), text, tr("Path:"), answer))


def _import_from(services: Services, path: Path, guest_is: str | None = None) -> Step:
    """Import games, and show the result.

    If `guest_is` is given, games that were played as "Guest" go to the player of that name.
    """
    result = import_games(
        services.store,
        [path],
        services.clock(),
        lambda file: services.show_loading(file.name),
        guest_is,
    )
    summary, *details = import_summary(result)
    problems = [Heading(problem, Style.BAD) for problem in result.problems]
    actions = []
    # This is not offered for a folder, where one key would make a whole class one player.
    if result.has_strangers and not path.is_dir():
        as_mine = partial(_import_from, services, path, services.preferences.player)
        actions.append(Action("M", tr("These games are mine"), as_mine))
    return Replace(Page(tr("Import"), [Heading(summary), *details, *problems], actions))


def open_missed_words(services: Services) -> Step:
    """Ask where to save the words that anyone missed, as a list for the next lesson."""
    title = tr("Save the missed words")
    everyone = report.pupils_in(services.store, prefer_lessons=True)
    pupils = [pupil for pupil in everyone if pupil.total] or everyone  # Those who had a lesson.
    if not report.by_word(pupils, only_missed=True):
        return Push(Page(title, no_words(pupils)))
    default_file = f"missed-{services.clock().date()}.csv"

    def answer(typed: str) -> Step:
        path = _file_to_write(typed, default_file)
        if not path.suffix:
            path = path.with_name(f"{path.name}.csv")
        sheet = sheets.missed_words_sheet(pupils, services.store)
        _header, *words = sheet
        sheets.save_sheet(sheet, path)
        services.preferences.add_file(str(path))  # Word Lists now offers it.
        services.notify(
            plural(len(words), "Wrote {n} word to {path}", "Wrote {n} words to {path}", path=path)
        )
        return Pop()

    text = tr(
        "Where do you want to save the list? Type a file name or a folder, or just press Enter "
        "to use {path}",
        path=_absolute_path(default_file),
    )
    return Push(Question(title, text, tr("Path:"), answer))


def _file_to_write(typed: str, default_file: str) -> Path:
    path = _absolute_path(typed or default_file)
    if os.path.isdir(path):  # noqa: PTH112 (unlike Path.is_dir, it never raises)
        return path / default_file
    return path


def _absolute_path(typed: str) -> Path:
    path = os.path.expanduser(typed_path(typed))  # noqa: PTH111 (unlike Path's, it never raises)
    return Path(path).absolute()
