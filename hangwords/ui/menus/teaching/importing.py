"""The screens that import hand-ins and backups."""

from functools import partial
from pathlib import Path

from hangwords.classroom.importing import import_games
from hangwords.language.translation import tr
from hangwords.storage.class_store import ClassStore
from hangwords.storage.classwork import Assignment
from hangwords.ui.drawing.document import Block, Heading
from hangwords.ui.drawing.themes import Style
from hangwords.ui.menus.file_prompt import FilePrompt
from hangwords.ui.menus.question import Question
from hangwords.ui.menus.saving import absolute_path
from hangwords.ui.menus.teaching.all_games import all_games_menu
from hangwords.ui.menus.teaching.marks import AssignmentMenu
from hangwords.ui.reports.files import import_summary
from hangwords.ui.reports.page import Page
from hangwords.ui.screen import Action, Pop, Push, Replace, Step
from hangwords.ui.services import Services
from hangwords.ui.waiting import LoadingStopped


def open_import(services: Services) -> Step:
    if services.browser:
        text = tr("Choose your pupils' files or a backup, or drop them on this page.")
        return Push(FilePrompt(tr("Import"), text, services.browser))

    def answer(typed: str) -> Step:
        return Replace(import_page(services, [absolute_path(typed)])) if typed else Pop()

    text = tr("Drag a file, or a folder of your pupils' files, into this window, or type its path.")
    return Push(Question(tr("Import"), text, tr("Path:"), answer))


def import_page(services: Services, paths: list[Path], guest_is: str | None = None) -> Page:
    """Import the files, and show the result.

    If `guest_is` is given, games that were played as "Guest" go to the player of that name.
    """
    try:
        result = import_games(
            services.store,
            paths,
            services.clock(),
            lambda file: services.show_loading(file.name),
            guest_is,
        )
    except LoadingStopped:
        services.notify(tr("You stopped the import part of the way. Import again to get the rest."))
        raise
    summary, *details = import_summary(result, ClassStore(services.store))
    problems = [Heading(problem, Style.BAD) for problem in result.problems]
    document: list[Block] = [Heading(summary), *problems, *details]

    actions = []
    assignments = list(result.assignments.values())
    if len(assignments) == 1:
        actions.append(Action(tr("Marks"), partial(_open_marks, services, assignments[0]), key="1"))
    elif not assignments and (result.added or result.known):
        reports = all_games_menu(services)
        actions.append(Action(reports.title, lambda: Replace(reports), key="1"))
    # This is offered only for a single file, or one key would make a whole class one player.
    if result.has_strangers and len(paths) == 1 and not paths[0].is_dir():

        def as_mine() -> Step:
            return Replace(import_page(services, paths, services.preferences.player))

        actions.append(Action(tr("These games are mine"), as_mine, key="M"))
    return Page(tr("Import"), document, actions)


def _open_marks(services: Services, assignment: Assignment) -> Step:
    return Replace(AssignmentMenu(services, assignment))
