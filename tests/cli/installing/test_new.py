import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import write


@pytest.mark.usefixtures("with_our_setuptools")
def test_a_new_plugin_passes_its_test_and_is_installed_with_its_words(run):
    said = run("plugins", "new", "3 Garden_Birds")
    folder = "hangwords-3-garden-birds"
    assert f"hangwords plugins install ./{folder}" in said
    subprocess.run([sys.executable, "-m", "pytest", "-q", folder], check=True)
    [words] = Path(folder).rglob("words.csv")
    assert str(words) in said
    write(words, "word,clue\nwren,It is small and brown\n")
    assert "3-garden-birds (1 word)" in run("plugins", "install", f"./{folder}")
    shutil.rmtree(folder)
    assert "wren  It is small and brown" in run("words", "3-garden-birds")


@pytest.mark.parametrize(("typed", "name"), [("class", "class"), ("Hangwords-Owls", "owls")])
def test_a_name_is_made_fit_for_a_package(run, home, typed, name):
    run("plugins", "new", typed)
    shutil.copytree(f"hangwords-{name}/hangwords_{name}", home / "plugins" / name)
    assert "bridge" in run("words", name)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("vögel", "letters a to z"),
        ("../up", "letters a to z"),
        ("", "letters a to z"),
        ("x" * 300, "up to 40"),
        ("English", "already a word list"),
        ("pets", "already a word list"),
        ("yaml", "already a word list or a plugin"),
        ("birds", "already here"),
    ],
    ids=lambda value: value[:20],
)
def test_a_name_that_cannot_work_is_refused(run, home, name, cause):
    write(home / "words/pets.txt", "cat")
    write("hangwords-birds/mine.txt", "")
    assert cause in run("plugins", "new", name, status=2)
    assert [path.name for path in Path().rglob("*")] == ["hangwords-birds", "mine.txt"]
