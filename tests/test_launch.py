"""A screen imports what it draws, which is what keeps the launch quick."""

import subprocess
import sys

import pytest

LIST_MODULES = """
import sys
from hangwords.cli import main
assert main() == 0
print(*sys.modules, file=sys.stderr)
"""
CLASSROOM = ("classroom", "storage.classwork", "ui.menus.teaching")
FILE_READER = ("wordfiles.columns", "wordfiles.layouts")
OTHER_GAMES = ("games.lesson", "games.thread", "games.mastermind", "learning.marking")
INSTALLER = ("cli.plugins", "cli.installing")
ANY_GAME = ("games.match", "ui.boards.board", "words.library")


@pytest.mark.parametrize(
    ("arguments", "needed", "needless"),
    [
        ([], "ui.menus.main_menu", CLASSROOM + FILE_READER + OTHER_GAMES + INSTALLER + ANY_GAME),
        (["play"], "ui.boards.levels", CLASSROOM + FILE_READER + OTHER_GAMES + INSTALLER),
    ],
    ids=["menu", "first level"],
)
def test_what_is_not_opened_is_not_imported(arguments, needed, needless):
    command = [sys.executable, "-c", LIST_MODULES, *arguments]
    done = subprocess.run(command, input="", capture_output=True, text=True, check=True)
    imported = [name.removeprefix("hangwords.") for name in done.stderr.split()]
    assert needed in imported
    assert [name for name in imported if name.startswith(needless)] == []
