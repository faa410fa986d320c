"""Where things are kept, and which config.yaml is in force."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import platformdirs

from hangwords.config.parse import FORMAT, FORMAT_KEY, parse_config, top_keys
from hangwords.config.settings import Settings
from hangwords.config.values import usual_spelling
from hangwords.errors import HangwordsError
from hangwords.formats.decode import MEGABYTE, check_size, read_bytes, read_text, stamp_of
from hangwords.language.translation import tr
from hangwords.notices import Notify

_DEFAULT_FILE = Path(__file__).with_name("default.yaml")

# Only tabs, line ends and the printable characters from the space to the tilde.
_PLAIN_ASCII = re.compile(rb"[\t\n\r -~]*")
# The start of a line that has content, such as `chances: 7` or `{"chances": 7}`.
_CONTENT_LINE = re.compile(
    r"""
    ^(?P<indent>[ ]*)
    (?P<first>[^\s#%`-])   # not a comment, a %YAML line, a ``` fence or a --- line
    """,
    re.VERBOSE | re.MULTILINE,
)
_KEY = r"""["']?(\w[\w -]{0,40}?)["']? *:"""  # Such as `chances:` or `"chances" :`.
_AFTER_BRACE_OR_COMMA = r"[{,]\s*"


class Folders(NamedTuple):
    """The places of the user's own files."""

    config: Path  # The file config.yaml.
    plugins: Path  # For plugins that are plain Python files.
    packages: Path  # For the plugins that `hangwords plugins install` has added.
    words: Path
    assigned_words: Path  # The lists of the assignments that were opened.
    database: Path  # The file hangwords.db.

    @classmethod
    def find(cls, home: str | None) -> "Folders":
        """Return places under `home` if it is given, or else this system's usual places."""
        if home:
            settings_folder = Path(home).expanduser().absolute()
            data_folder = settings_folder
        else:
            settings_folder = platformdirs.user_config_path("hangwords", appauthor=False)
            data_folder = platformdirs.user_data_path("hangwords", appauthor=False)
        return cls(
            config=settings_folder / "config.yaml",
            plugins=settings_folder / "plugins",
            packages=data_folder / "packages",
            words=data_folder / "words",
            assigned_words=data_folder / "links",
            database=data_folder / "hangwords.db",
        )


class Config(NamedTuple):
    """The config.yaml in force, and what it says."""

    path: Path  # The file need not exist.
    settings: Settings
    written: Mapping[str, object]  # Each setting as the file has it, to tell when it is edited.
    stamp: object = None  # What `stamp_of` gave when the file was read.

    def as_it_is_now(self, notify: Notify) -> "Config":
        """Read the file again if it has been edited. With a mistake in it, the settings stay."""
        stamp = stamp_of(self.path)
        if stamp in (self.stamp, None):  # An editor may take the file away for a moment.
            return self
        try:
            return _load(self.path, notify)
        except HangwordsError as error:
            notify(str(error))
            return self._replace(stamp=stamp)


def load_config(
    named: Path | None, current_folder: Path, users_file: Path, notify: Notify
) -> Config:
    """Load the named file, or else our config.yaml in the current folder, or else the user's."""
    if named:
        return _load(named, notify)
    # Other programs use the name config.yaml too.
    local_file = (current_folder / "config.yaml").absolute()
    is_the_users_file = os.path.realpath(local_file) == os.path.realpath(users_file)
    keys = _outermost_keys(local_file)
    if FORMAT_KEY in keys:
        local = _load(local_file, notify)
        # A clone comes with such a file, which its user may not know of.
        if local.settings == Settings() and users_file.exists() and not is_the_users_file:
            notify(
                tr(
                    "{unused} is not used, because the game was started beside {used}.",
                    unused=users_file,
                    used=local_file,
                )
            )
        return local
    if _look_like_ours(keys) and not is_the_users_file:
        notify(
            tr(
                "{path} is not used, because it lacks the line '{line}'. To use it, add that line.",
                path=local_file,
                line=f"{FORMAT_KEY}: {FORMAT}",
            )
        )
    if users_file.exists():
        return _load(users_file, notify)
    return Config(users_file.absolute(), Settings(), written={})


def write_default(path: Path) -> None:
    """Write the commented file of defaults. An existing file is never replaced."""
    was_created = False
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            was_created = True
            file.write(_DEFAULT_FILE.read_bytes())
    except OSError as error:
        if was_created:  # Half a file would be read as if it were whole.
            path.unlink()
        elif path.exists():
            raise HangwordsError(
                f"{path} already exists and was left as it is. Edit it, or move it away first."
            ) from error
        raise HangwordsError(
            f"Cannot write {path}: {error.strerror}. Name another place with --config."
        ) from error


def _load(path: Path, notify: Notify) -> Config:
    full_path = path.absolute()
    stamp = stamp_of(full_path)
    settings, written = parse_config(_read(full_path), full_path)
    if isinstance(settings.chances, tuple) and len(settings.chances) != len(settings.levels):
        mismatch = tr(
            "This gives chances for {numbers} levels, but `levels` is {levels}. The game follows "
            "`levels`. Change one of the two, so that they agree.",
            numbers=len(settings.chances),
            levels=len(settings.levels),
        )
        notify(f"{settings.where['chances']}: {mismatch}")
    return Config(full_path, settings, written, stamp)


def _read(path: Path) -> str:
    """Return the text of a settings file, whatever its encoding."""
    check_size(path, MEGABYTE)
    # Plain ASCII needs no detector of encodings, which would double the time to the menu.
    if _PLAIN_ASCII.fullmatch(read_bytes(path)):
        return read_text(path, "ascii")
    return read_text(path)


def _outermost_keys(path: Path) -> list[str]:
    """Return the keys at the top of the file, in their usual spelling. A missing file has none.

    The text is searched and not parsed, so that our file is recognised even when it has a mistake.
    """
    try:
        text = _read(path)
    except HangwordsError:
        return []
    first_line = _CONTENT_LINE.search(text)
    if first_line is None:
        return []
    if first_line["first"] == "{":  # The file is written like JSON.
        pattern = _AFTER_BRACE_OR_COMMA + _KEY
    else:  # The outermost keys are indented as the first line is.
        pattern = "^" + first_line["indent"] + _KEY
    return [usual_spelling(key) for key in re.findall(pattern, text, re.MULTILINE)]


def _look_like_ours(keys: list[str]) -> bool:
    """Whether at least half are our settings. Another program may have a `theme` or `plugins`."""
    our_keys = top_keys()
    ours = [key for key in keys if key in our_keys]
    return len(ours) > 0 and len(ours) >= len(keys) / 2
