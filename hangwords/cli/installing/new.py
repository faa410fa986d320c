"""`hangwords plugins new`, and the template of the package that it makes."""

import os
import re
import sys
from pathlib import Path
from string import Template

from hangwords.cli.output import say
from hangwords.errors import HangwordsError, for_shell
from hangwords.words.library import Library
from hangwords.words.plugins.discovery import short_name

_MAX_NAME_LENGTH = 40
_PACKAGE_NAME = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")

_PYPROJECT = """\
[build-system]
requires = ["setuptools>=70.1"]
build-backend = "setuptools.build_meta"

[project]
name = "hangwords-$name"
version = "1.0.0"
description = "The word list $name, for Hangwords"
readme = "README.md"
requires-python = ">=3.10"
# Do not list hangwords here. That name on PyPI is not the game's, and plain pip would fetch it.
dependencies = []

[project.entry-points.hangwords]
$name = "$module"

[tool.setuptools]
packages = ["$module"]

[tool.setuptools.package-data]
$module = ["*"]  # Every file beside __init__.py is installed with it.

[tool.pytest.ini_options]
pythonpath = ["."]
"""

_MODULE = '''\
"""The word list $name, for Hangwords."""

from pathlib import Path

from hangwords import WordList, hookimpl, read_words


def load():
    return read_words(Path(__file__).with_name("words.csv"))


@hookimpl
def hangwords_word_lists():
    return [WordList(name="$name", language="en", load=load)]
'''

_WORDS = """\
word,clue
apple,A fruit that is red or green
bridge,It takes a road over a river
candle,"It gives light, and melts"
"""

_TEST = """\
from hangwords.testing import check_plugin

import $module


def test_the_list_can_be_played():
    assert check_plugin($module)["$name"]
"""

_README = """\
# hangwords-$name

This plugin adds the word list `$name` to Hangwords. In this folder, run:

```sh
hangwords plugins install .
hangwords play --words $name
```

The words are in `$module/words.csv`, and their language is named in `$module/__init__.py`.
After you change either, install the plugin again.

To test it, run `pytest` in a Python that has both pytest and Hangwords.
"""

_FILES = {
    "pyproject.toml": _PYPROJECT,
    "README.md": _README,
    "$module/__init__.py": _MODULE,
    "$module/words.csv": _WORDS,
    "tests/test_$module.py": _TEST,
}


def make_plugin(typed: str, library: Library) -> None:
    name = _checked_name(typed)
    folder = Path(f"hangwords-{name}")
    if os.path.lexists(folder):
        raise HangwordsError(f"{folder} is already here. Choose another name, or move it away.")
    if name in _names_in_use(library):
        raise HangwordsError(
            f"There is already a word list or a plugin called '{name}'. Choose another name."
        )
    values = {"name": name, "module": f"hangwords_{name.replace('-', '_')}"}
    for file, text in _FILES.items():
        path = folder / Template(file).substitute(values)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(Template(text).substitute(values), encoding="utf-8")
    python = for_shell(sys.executable)
    say(
        [
            f"Made {folder}, a plugin with the word list '{name}'.",
            f"  1. Put your words in {folder / values['module'] / 'words.csv'}",
            f"  2. Install it: hangwords plugins install ./{folder}",
            f"  3. Play it:    hangwords play --words {name}",
            "Its test needs pytest and the game's Python. With uv, you can run it like this:",
            f"  uv run --no-project --python {python} --with pytest pytest {folder}",
        ]
    )


def _checked_name(typed: str) -> str:
    """The name as a package has it: "Garden Birds" becomes garden-birds."""
    name = short_name("-".join(typed.split()))
    if not _PACKAGE_NAME.fullmatch(name) or len(name) > _MAX_NAME_LENGTH:
        raise HangwordsError(
            f"'{typed}' cannot be a package's name. Use up to {_MAX_NAME_LENGTH} of the letters a "
            "to z and digits, with hyphens between words, as in garden-birds."
        )
    return name


def _names_in_use(library: Library) -> set[str]:
    names = [plugin.name for plugin in library.host.plugins]
    for entry in library.catalogue():
        names.append(Path(entry.name).stem if entry.is_file else entry.name)
    return {short_name(name) for name in names}
