"""Works out what the SOURCE of `plugins install` is, before anything is fetched."""

import os
import re
from pathlib import Path
from urllib.parse import unquote

from hangwords.errors import HangwordsError, did_you_mean
from hangwords.words.plugins.discovery import is_module, is_project, normal_name, short_name
from hangwords.words.plugins.installs import Source

# They are in the game's source code. Whatever has these names on PyPI is not ours.
_INCLUDED = ("anki", "kvtml", "planets", "spreadsheets")
_ARCHIVES = (".whl", ".tar.gz", ".zip")
_NEARLY_THE_SAME = 0.8  # On difflib's scale.

# Such as hangwords-birds or hangwords-birds==1.2. With a dot, it would be a file's name.
_PACKAGE = re.compile(
    r"(?P<name>[a-z0-9]([\w-]*[a-z0-9])?) *([<>=!~]=?[\w.*+!<>=~, ]+)?", re.ASCII | re.IGNORECASE
)
# The game as a requirement in any form, or as the name of a wheel or another archive.
_THE_GAME = re.compile(r"hangwords *($|[\[(<>=!~@;])|hangwords-\d+\..*(whl|gz|zip)$", re.IGNORECASE)
_URL = re.compile(r"[a-z][a-z+]+://", re.IGNORECASE)
# Git's short form, such as git@example.org:team/birds.git.
_SHORT_SSH = re.compile(r"(git\+)?(?P<login>[\w.-]+@[\w.-]+):(?!//)/?(?P<path>[^@]+(@[^@]+)?)")
# The web page of a repository's branch or folder, such as https://example.org/team/all/tree/v1/birds.
_WEB_PAGE = re.compile(
    r"(?P<repository>https?://[^/]+/[^/]+/.+?)(/-)?/tree/(?P<branch>[^/]+)/?(?P<folder>.*)"
)
# The user and password of a URL. A password may hold a slash, but a port and a path are not one.
_LOGIN = re.compile(r"(?<=://)([^/\s]*|[^/\s:@]+:(?!\d+/)[^\s@]*)@")
_QUERY = re.compile(r"(?P<url>://[^\s?]*)\?[^\s#'\"`]*")


def source_of(typed: str) -> Source:
    """Raises HangwordsError for what cannot be a plugin, and for what may be a mistyped path."""
    text = typed.strip()
    if is_the_game(text):
        raise _game_error()
    path = Path(os.path.expanduser(typed))  # noqa: PTH111 (pathlib's raises for ~nobody)
    if text and os.path.exists(path):  # noqa: PTH110 (pathlib's raises for odd names)
        return _path_source(Path(os.path.abspath(path)))  # noqa: PTH100 (it also removes "..")
    if short := _SHORT_SSH.fullmatch(text):
        text = f"git+ssh://{short['login']}/{short['path']}"
    if _URL.match(text):
        return _url_source(text)
    if package := _PACKAGE.fullmatch(text):
        _check_name(package["name"])
        return Source("name", text)
    raise HangwordsError(
        f"There is no file or folder '{without_secrets(text)}'.{_similar_to(path)} A web address "
        "starts with https://, and in a package's name, write - for each dot."
    )


def is_the_game(requirement: str) -> bool:
    return _THE_GAME.match(requirement) is not None


def without_secrets(text: str) -> str:
    """A text whose URLs have lost their passwords and tokens. Git needs the git@ of ssh://git@."""

    def public_part(login: re.Match[str]) -> str:
        is_ssh = text[: login.start()].endswith("ssh://")
        return login[0].removesuffix("@").partition(":")[0] + "@" if is_ssh else ""

    text = _QUERY.sub(r"\g<url>", _LOGIN.sub(public_part, text))
    return re.sub(r"^[^/\s:@]+:[^/\s]+@", "", text)  # A login whose URL lacks its https://.


def _path_source(path: Path) -> Source:
    if is_the_game(path.name) and path.is_file():
        raise _game_error()
    if is_project(path) and is_module(path / "hangwords"):
        raise _game_error()
    if is_project(path) or path.name.endswith(_ARCHIVES):
        return Source("path", str(path))
    if path.name == "__init__.py":
        return Source("copy", str(path.parent))
    if is_module(path):
        return Source("copy", str(path))
    if path.is_dir():
        raise HangwordsError(
            f"The folder {path} is not a plugin, because it has no pyproject.toml and no "
            "__init__.py. Name the plugin's own folder, or its .py file."
        )
    raise HangwordsError(
        f"{path} is not a plugin. A plugin's file ends in .py or .whl. A file of words needs no "
        "installing: play it with `hangwords play --words FILE`."
    )


def _url_source(url: str) -> Source:
    page = re.split(r"[?#]", url)[0]
    file_name = unquote(page.rpartition("/")[2])
    if file_name.endswith(_ARCHIVES):
        if is_the_game(file_name):
            raise _game_error()
        return Source("url", url)
    if file_name.endswith(".py"):
        raise HangwordsError(f"Download {file_name} first, and then install that file.")
    if tree := _WEB_PAGE.fullmatch(page):
        url = f"{tree['repository']}@{tree['branch']}"
        if tree["folder"]:
            url += f"#subdirectory={tree['folder']}"
    return Source("url", url if url.startswith("git+") else f"git+{url}")


def _check_name(name: str) -> None:
    """A stranger may own any name on the index, so refuse one that was meant as something else."""
    if short_name(name) in _INCLUDED:
        raise HangwordsError(
            f"The plugin '{short_name(name)}' comes with the source code of Hangwords. In that "
            f"folder, run `hangwords plugins install ./plugins/hangwords-{short_name(name)}`."
        )
    for path in sorted(Path().glob("*")):
        is_like_it = did_you_mean(
            short_name(name), [short_name(path.name.removesuffix(".py"))], _NEARLY_THE_SAME
        )
        if is_like_it and (is_project(path) or is_module(path)):
            raise HangwordsError(
                f"There is no file or folder '{name}'. Did you mean './{path}'? To download the "
                f"package {normal_name(name)} instead, run this command in another folder."
            )


def _similar_to(path: Path) -> str:
    try:
        return did_you_mean(path.name, [each.name for each in path.parent.iterdir()])
    except OSError:
        return ""


def _game_error() -> HangwordsError:
    return HangwordsError(
        "That names the game itself, and not a plugin. A package called hangwords is never "
        "fetched, because that name on PyPI is not ours. Name a plugin, such as "
        "./plugins/hangwords-planets."
    )
