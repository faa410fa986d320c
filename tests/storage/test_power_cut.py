"""A power cut undoes what the disk was not told to keep. strace shows when it was told."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import ROOT, write

needs_strace = pytest.mark.skipif(not shutil.which("strace"), reason="needs strace")
STRACE = ["strace", "-y", "-s", "2000", "-o", "calls", "-e", "write,pwrite64,fsync,fdatasync"]


def is_synced_at(text, *arguments, lines=""):
    """Whether the disk has all that Python has put into SQLite's log when it prints the text."""
    command = [*STRACE, sys.executable, "-u", *arguments]
    subprocess.run(command, input=lines, text=True, capture_output=True, check=True)
    before, found, _ = Path("calls").read_text().partition(text)
    assert found
    *_, last_call = re.findall(r"^(\w+)\(\d+<[^>]*hangwords.db-wal>", before, re.MULTILINE)
    return last_call in ("fsync", "fdatasync")


@needs_strace
def test_a_finished_game_waits_for_the_disk_and_a_move_does_not():
    play = ["-m", "hangwords", "play", "classic", "--no-plugins", "--words", write("a.txt", "cat")]
    assert is_synced_at("YOU WIN", *play, lines="c\na\nt\n")
    assert not is_synced_at("ca?", *play, lines="c\na\nt\n")


@needs_strace
@pytest.mark.parametrize("name", ["backup", "hand-in"])
def test_an_import_waits_for_the_disk(name):
    file = ROOT / f"tests/fixtures/format-7/{name}.hangwords"
    assert is_synced_at("Added", "-m", "hangwords", "import", str(file))


@needs_strace
def test_a_change_by_a_teacher_waits_for_the_disk(home):
    shutil.copy(ROOT / "tests/fixtures/format-7/hangwords.db", home)
    script = f"""
from pathlib import Path
from hangwords.storage.class_store import ClassStore
from hangwords.storage.database import Database
from hangwords.storage.store import Store
classes = ClassStore(Store(Database(Path({str(home)!r}, "hangwords.db"), print), str))
classes.store.remember("player", "Ada")
classes.remove_pupils(classes.pupils(None))
print("Removed")"""
    assert is_synced_at("Removed", "-c", script)


def test_a_sync_asks_macos_to_empty_the_cache_of_the_disk(app):
    database = app().store.database
    assert database.read(lambda db: db.execute("PRAGMA fullfsync").fetchone()) == (1,)
