"""Plugins to install, and an index of packages that stands in for PyPI."""

import shutil
import subprocess
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from zipfile import ZipFile

from tests.support import write

# A way to build that needs no setuptools: it hands over a wheel that is already in the folder.
BACKEND = """import glob, shutil
def build_wheel(wheel_directory, config_settings=None, metadata_directory=None):
    [name] = glob.glob("*.whl")
    shutil.copy(name, wheel_directory)
    return name
"""


def offering(name, words):
    """The code of a plugin with one list, whose `load` evaluates the expression `words`."""
    return f"""import hangwords, os, pathlib
@hangwords.hookimpl
def hangwords_word_lists(settings):
    return [hangwords.WordList({name!r}, lambda: {words})]
"""


def wheel(name, files, version="1.0", needs=(), entry_point=None, folder="wheels"):
    stem = f"{name.replace('-', '_')}-{version}"
    info = f"{stem}.dist-info"
    fields = ["Metadata-Version: 2.1", f"Name: {name}", f"Version: {version}"]
    fields += [f"Requires-Dist: {need}" for need in needs]
    files = {
        **files,
        f"{info}/METADATA": "\n".join(fields) + "\n",
        f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    if entry_point:
        files[f"{info}/entry_points.txt"] = f"[hangwords]\n{entry_point}\n"
    files[f"{info}/RECORD"] = "".join(f"{file},,\n" for file in [*files, f"{info}/RECORD"])
    path = Path(write(Path(folder, f"{stem}-py3-none-any.whl"), b""))
    with ZipFile(path, "w") as archive:
        for file, text in files.items():
            archive.writestr(file, text)
    return path


def plugin_wheel(name="birds", words="['wren', 'robin']", files=None, **options):
    files = {f"hangwords_{name}.py": offering(name, words), **(files or {})}
    return wheel(f"hangwords-{name}", files, entry_point=f"{name} = hangwords_{name}", **options)


def project(folder, build_needs=(), **options):
    """A folder that builds the plugin `birds`."""
    plugin_wheel(folder=folder, **options)
    write(Path(folder, "backend.py"), BACKEND)
    write(
        Path(folder, "pyproject.toml"),
        f"[build-system]\nrequires = {list(build_needs)}\n"
        "build-backend = 'backend'\nbackend-path = ['.']\n",
    )
    return Path(folder).absolute()


def repository(folder):
    """Commit all that is in a folder, and return its URL."""
    git = ["git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.org"]
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "Test", "--no-gpg-sign"]):
        subprocess.run([*git, *command], check=True)
    return Path(folder).absolute().as_uri()


def contents(folder):
    """Every file in a folder, but for those that Python and SQLite write for themselves."""
    files = [path for path in folder.rglob("*") if path.is_file()]
    return {path: path.read_bytes() for path in files if path.suffix not in (".pyc", ".db")}


class Index(ThreadingHTTPServer):
    """Serves packages on this computer, and notes in `asked` each path that it is asked for."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=folder))
        self.folder = folder
        self.asked = []
        self.url = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def offer(self, wheel):
        """Return the wheel's own URL."""
        name = wheel.name.partition("-")[0].replace("_", "-")
        (self.folder / name).mkdir(parents=True, exist_ok=True)
        shutil.copy(wheel, self.folder / name)
        return f"{self.url}/{name}/{wheel.name}"

    @property
    def was_asked_for_the_game(self):
        return any(path.startswith("/hangwords/") for path in self.asked)


class _Handler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        self.server.asked.append(self.path)
