"""Where things are kept, and which config.yaml is in force."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import platformdirs

from hangwords.config.parse import parse_config
from hangwords.config.settings import Settings
from hangwords.core.errors import HangwordsError
from hangwords.formats.decode import MEGABYTE, check_size, read_bytes, read_text


class Folders(NamedTuple):
    config: Path
    plugins: Path
    words: Path
    database: Path

    @classmethod
    def find(cls, home: str | None) -> "Folders":
        """All under `home` if it is given, or else where this system keeps such things."""
        if home:
            settings = data = Path(home).expanduser().absolute()
        else:
            settings = platformdirs.user_config_path("hangwords", appauthor=False)
            data = platformdirs.user_data_path("hangwords", appauthor=False)
        return cls(
            settings / "config.yaml", settings / "plugins", data / "words", data / "hangwords.db"
        )


class Config(NamedTuple):
    path: Path  # It need not exist.
    settings: Settings
    written: Mapping[str, Any]  # Each setting as the file has it, to tell when it is edited.


def load_config(named: Path | None, here: Path, users: Path) -> Config:
    """The named file, else a config.yaml of ours in the folder `here`, else the user's own."""
    local = here / "config.yaml"
    path = (named or (local if _is_ours(local) else users)).absolute()
    if not named and not path.exists():
        return Config(path, Settings(), {})
    return Config(path, *parse_config(_read(path), path))


def write_default(path: Path) -> None:
    is_ours = False
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            is_ours = True
            file.write(Path(__file__).with_name("default.yaml").read_bytes())
    except OSError as error:
        if is_ours:  # Half a file would be read as if it were whole.
            path.unlink()
        elif path.exists():
            raise HangwordsError(
                f"{path} already exists and was left as it is. Edit it, or move it away first."
            ) from error
        raise HangwordsError(
            f"Cannot write {path}: {error.strerror}. Name another place with --config."
        ) from error


def _read(path: Path) -> str:
    check_size(path, MEGABYTE)
    # Plain ASCII needs no detector, which would double the time to the menu.
    return read_text(path, "ascii" if re.fullmatch(rb"[\t\n\r -~]*", read_bytes(path)) else None)


def _is_ours(path: Path) -> bool:
    """Other programs use this file name too. Ours has `hangwords` among its outermost keys."""
    try:
        text = _read(path)
    except HangwordsError:
        return False
    first = re.search(r"(?m)^( *)[^\s#%`-]", text)
    if first is None:
        return False
    before = r"[{,]\s*" if first[0].endswith("{") else f"^{first[1]}"
    return bool(re.search(rf"""(?mi){before}["']?hangwords["']? *:""", text))
