"""The screens that export and import games, and that save a list of missed words."""

import os
from functools import partial
from pathlib import Path

from hangwords.core.wording import plural, tr
from hangwords.study import report, sheets
from hangwords.study.exporting import export_games
from hangwords.study.importing import import_games
from hangwords.ui.document import Block, Heading
from hangwords.ui.menus.class_reports import ClassReports, download_sheet, words_to_report
from hangwords.ui.reports.classes import no_words
from hangwords.ui.reports.study import export_summary, import_summary
from hangwords.ui.screen import Action, Pop, Push, Replace, Step
from hangwords.ui.screens.file_prompt import FilePrompt
from hangwords.ui.screens.hand_in import export_file_name, open_under_a_name
from hangwords.ui.screens.page import Page
from hangwords.ui.screens.question import Question, typed_path
from hangwords.ui.services import Services
from hangwords.ui.themes import Style


def open_export(services: Services) -> Step:
    return open_under_a_name(services, tr("Export"), partial(_ask_where_to_export, services))


def _ask_where_to_export(services: Services, name: str) -> Question:
    """Ask for a path, and then export the player's games to it under this name."""
    default_file = export_file_name(name)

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
    if services.browser:
        text = tr("Choose all the files that your pupils handed in, or drop them on this page.")
        return Push(FilePrompt(tr("Import"), text, services.browser))

    def answer(typed: str) -> Step:
        return Replace(import_page(services, [_absolute_path(typed)])) if typed else Pop()

    text = tr("Drag a file or folder of exported games into this window, or type where it is.")
    return Push(Question(tr("Import"), text, tr("Path:"), answer))


def import_page(services: Services, paths: list[Path], guest_is: str | None = None) -> Page:
    """Import games, and show the result.

    If `guest_is` is given, games that were played as "Guest" go to the player of that name.
    """
    result = import_games(
        services.store,
        paths,
        services.clock(),
        lambda file: services.show_loading(file.name),
        guest_is,
    )
    summary, *details = import_summary(result)
    problems = [Heading(problem, Style.BAD) for problem in result.problems]
    document: list[Block] = [Heading(summary), *details, *problems]
    actions = []
    # This is offered only for a single file, or one key would make a whole class one player.
    if result.has_strangers and len(paths) == 1 and not paths[0].is_dir():

        def as_mine() -> Step:
            return Replace(import_page(services, paths, services.preferences.player))

        actions.append(Action("M", tr("These games are mine"), as_mine))
    if services.browser and (result.added or result.known):  # Dropping files leads to the report.
        return ClassReports(services).after_import(document, actions)
    return Page(tr("Import"), document, actions)


def open_missed_words(services: Services) -> Step:
    """Ask where to save the words that anyone missed, as a list for the next lesson."""
    title = tr("Save the missed words")
    everyone = report.pupils_in(
        services.store, among=words_to_report(services), prefer_lessons=True
    )
    pupils = [pupil for pupil in everyone if pupil.total] or everyone  # Those who had a lesson.
    if not report.by_word(pupils, only_missed=True):
        return Push(Page(title, no_words(pupils)))
    default_file = f"missed-{services.clock().date()}.csv"
    sheet = sheets.missed_words_sheet(pupils, services.store)
    if services.browser:
        return download_sheet(services, services.browser, default_file, sheet)

    def answer(typed: str) -> Step:
        path = _file_to_write(typed, default_file)
        if not path.suffix:
            path = path.with_name(f"{path.name}.csv")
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
