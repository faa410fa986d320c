"""Give a person a file. A browser downloads it, and a terminal asks where to save it."""

import os
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from hangwords.classroom.report_sheets import Sheet, save_sheet
from hangwords.formats.file_names import file_stem
from hangwords.language.translation import tr
from hangwords.ui.browser import Download
from hangwords.ui.drawing.document import Document, Heading
from hangwords.ui.menus.question import Question, typed_path
from hangwords.ui.reports.page import Page
from hangwords.ui.screen import Action, Pop, Push, Replace, Step
from hangwords.ui.services import Services

Write = Callable[[Path], Document]  # It writes the file, and returns what there is to say of it.


def save_file(services: Services, title: str, name: str, write: Write) -> Step:
    if services.browser:
        with TemporaryDirectory() as folder:
            about = write(Path(folder, name))
            services.browser.download = Download(name, Path(folder, name).read_bytes())
        saved = tr("The file {name} is in your Downloads.", name=name)
        if about:
            return Push(Page(title, [Heading(saved), "", *about]))
        services.notify(saved)
        return None

    def answer(typed: str) -> Step:
        path = _file_to_write(typed, name)
        about = write(path)
        saved = tr("The file is saved as {path}", path=path)
        if about:
            return Replace(Page(title, [Heading(saved), "", *about]))
        services.notify(saved)
        return Pop()

    text = tr(
        "Where do you want to save the file? Type a file name or a folder, or just press Enter "
        "to use {path}",
        path=absolute_path(name),
    )
    return Push(Question(title, text, tr("Path:"), answer))


def csv_action(services: Services, title: str, subject: str, sheet: Sheet) -> Action:
    """The key that saves a table. `subject` is what it is about, such as a class."""

    def write(path: Path) -> Document:
        save_sheet(sheet, path)
        return []

    name = _csv_name(subject, title)
    return Action(tr("save as CSV"), lambda: save_file(services, title, name, write), key="C")


def save_word_list(services: Services, subject: str, sheet: Sheet) -> Step:
    """Save the missed words. In a terminal, Word Lists then offers the file."""
    title = tr("Missed words")
    _header, *words = sheet
    if not words:
        return Push(Page(title, [tr("Nobody has missed a word.")]))

    def write(path: Path) -> Document:
        save_sheet(sheet, path)
        if not services.browser:
            services.preferences.add_file(str(path))
        return []

    return save_file(services, title, _csv_name(subject, title), write)


def _csv_name(subject: str, title: str) -> str:
    return f"{file_stem(subject)}-{file_stem(title)}.csv"


def _file_to_write(typed: str, default_name: str) -> Path:
    path = absolute_path(typed or default_name)
    if os.path.isdir(path):  # noqa: PTH112 (unlike Path.is_dir, it never raises)
        return path / default_name
    return path if path.suffix else path.with_name(path.name + Path(default_name).suffix)


def absolute_path(typed: str) -> Path:
    path = os.path.expanduser(typed_path(typed))  # noqa: PTH111 (unlike Path's, it never raises)
    return Path(path).absolute()
