"""`hangwords plugins install`. A plugin is staged and tried, and only then moved into place."""

import shutil
from collections.abc import Iterator
from functools import partial
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory

from hangwords.app import own_plugins
from hangwords.cli.installing import files, pip_or_uv
from hangwords.cli.installing.sources import is_the_game, source_of, without_secrets
from hangwords.cli.installing.trial import Fault, Report, try_plugin
from hangwords.cli.output import first_few, say, say_aside, warn
from hangwords.errors import HangwordsError, for_shell
from hangwords.ui.services import Services
from hangwords.words.plugins import discovery
from hangwords.words.plugins.discovery import normal_name, short_name
from hangwords.words.plugins.installs import (
    THIS_PYTHON,
    Install,
    Source,
    install_at,
    installs_file,
    read_installs,
)


def install(typed: str, services: Services, debug: bool) -> None:
    _install(source_of(typed), services, debug)


def restore(services: Services, debug: bool) -> None:
    """Install each plugin that has gone again. One that fails does not stop the others."""
    folders = services.folders
    installs = read_installs(folders)
    if installs is None:
        raise HangwordsError(
            f"{installs_file(folders)} cannot be read, so the game does not know what was "
            "installed. Install each plugin again with `hangwords plugins install SOURCE`."
        )
    plugins = discovery.find_plugins(folders)
    gone_paths = [plugin.path for plugin in plugins if plugin.has_gone]
    gone = [each for each in installs if each.path(folders) in gone_paths]
    if not gone:
        say(["No plugin has gone. To add one, run `hangwords plugins install SOURCE`."])
    failed: list[str] = []
    for each in gone:
        try:
            _install(each.source, services, debug)
        except HangwordsError as error:
            warn(str(error))
            failed += each.plugins
    if failed:
        raise HangwordsError(
            f"Could not bring back: {', '.join(failed)}. Install each from another place, or "
            "forget it with `hangwords plugins uninstall NAME`."
        )


def _install(source: Source, services: Services, debug: bool) -> None:
    folders = services.folders
    public_source = source
    if source.kind == "url":
        public_source = Source("url", without_secrets(source.address))
    say_aside([f"Installing {public_source.address}..."])
    # This is not in the system's temporary folder, where compiled code may be forbidden to run.
    data_folder = folders.packages.parent
    data_folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(
        prefix=".install-", dir=data_folder, ignore_cleanup_errors=True
    ) as work:
        try:
            if source.kind in ("copy", "path") and not Path(source.address).exists():
                raise HangwordsError(f"{source.address} is no longer there.")
            if source.kind == "copy":
                staged = _stage_copy(Path(source.address), Path(work), services)
                target = folders.plugins / staged.name
            else:
                staged = _stage_package(source, Path(work), debug)
                target = folders.packages / staged.name
            reports = try_plugin(staged, target, services.preferences.config.path)
            for report in reports:
                _check_name(report, [target, Path(source.address)], services)
                _check_works(report, source, debug)
        except HangwordsError as error:
            raise HangwordsError(f"Nothing was installed. {error}") from error
        except KeyboardInterrupt:
            warn("Nothing was installed.")
            raise
        if staged != target:
            files.replace(target, staged, _record_of(staged, public_source, reports), folders)
    for report in reports:
        say(list(_what_arrived(report)))


def _stage_copy(source: Path, work: Path, services: Services) -> Path:
    if source.name.startswith(("_", ".")):
        raise HangwordsError(
            f"The game skips a plugin whose name starts with {source.name[0]}. Rename {source}."
        )
    target = services.folders.plugins / source.name
    if source.resolve() == target.resolve():
        return target  # It is in its place already, so it is only tried.
    earlier = install_at(target, services.folders)
    may_be_replaced = ["", files.digest_of(source)]
    if earlier and earlier.source.address == str(source):  # Another's copy may be its only one.
        may_be_replaced.append(earlier.digest)
    if files.digest_of(target) not in may_be_replaced:
        raise HangwordsError(
            f"You already have a different {target}. Rename one of the two, or first run "
            f"`hangwords plugins uninstall {source.name.removesuffix('.py')}`, which keeps a copy."
        )
    files.copy_plugin(source, work / source.name)
    return work / source.name


def _stage_package(source: Source, work: Path, debug: bool) -> Path:
    """Install a package and what it needs into a new folder, which is named after the package."""
    address = source.address
    if source.kind == "path":
        address = _clean_copy(Path(address), work).as_uri()
    # It comes alone at first, so that nothing more is fetched for a package that is no plugin.
    alone = work / ".package"
    pip_or_uv.install_into(alone, ["--no-deps", "--", address], debug)
    package = next(iter(metadata.distributions(path=[str(alone)])), None)
    if package is None or not package.entry_points.select(group=discovery.ENTRY_POINT_GROUP):
        raise HangwordsError(
            "That package is not a Hangwords plugin, because it has no entry point in the group "
            "'hangwords'. If you wrote it, add [project.entry-points.hangwords] to pyproject.toml."
        )
    name = normal_name(package.name)
    staged = work / name
    # The game is here already. A stand-in answers for its name, but could not for a URL.
    needs = [need for need in package.requires or [] if not (is_the_game(need) and "@" in need)]
    if needs:
        pip_or_uv.install_into(staged, ["--", *needs], debug, present={name: package.version})
    shutil.copytree(alone, staged, dirs_exist_ok=True)
    for note in staged.glob("*.dist-info/direct_url.json"):  # Its URL may hold a token.
        note.unlink()
    return staged


def _clean_copy(source: Path, work: Path) -> Path:
    """A folder is built from a copy, because setuptools would add what an old build has left."""
    if not source.is_dir():
        return source
    copy = work / ".source" / source.name
    ignore = partial(_leftovers, source, work)
    shutil.copytree(source, copy, ignore=ignore, ignore_dangling_symlinks=True)
    return copy


def _leftovers(project: Path, work: Path, folder: str, names: list[str]) -> list[str]:
    """The names in one folder of a project that are not the author's own work."""
    return [
        name
        for name in names
        if Path(folder, name) in (project / "build", work)
        or name.endswith((".egg-info", "__pycache__"))
        or Path(folder, name, "pyvenv.cfg").exists()
    ]


def _check_name(report: Report, own_places: list[Path], services: Services) -> None:
    """Two plugins of one name could not be told apart in config.yaml, or by `uninstall`."""
    name = report.name
    for own in own_plugins():
        if own.name == short_name(name):
            raise HangwordsError(f"'{name}' is the name of one of the game's own plugins.")
    for other in discovery.find_plugins(services.folders):
        gives_way = other.path is None and report.hidden_version is not None
        is_another = other.path not in own_places and not gives_way
        if is_another and short_name(other.name) == short_name(name):
            raise HangwordsError(
                f"You already have another plugin called '{other.name}'. To remove it, run "
                f"`hangwords plugins uninstall {other.name}`."
            )


def _check_works(report: Report, source: Source, debug: bool) -> None:
    """One list with nothing to play does not spoil a plugin that has something else to offer."""
    faults = report.faults
    if not report.word_counts and not report.reads_files:
        faults = [*faults, *report.unplayable]
    if not faults:
        return
    if debug:
        say_aside(faults[0].details.splitlines())
    raise HangwordsError(
        f"The plugin '{report.name}' does not work: {_explained(faults[0], source)}"
    )


def _explained(fault: Fault, source: Source) -> str:
    if not fault.missing_file:
        sentence = fault.cause if fault.cause.endswith(("?", "!")) else f"{fault.cause}."
        return sentence + (" To see where, add --debug." if fault.details else "")
    if source.kind == "copy":
        advice = "Put both in one folder, call the code __init__.py, and install that folder."
    else:
        advice = (
            "Put the file in a package (a folder with __init__.py), and list it as package data "
            "in pyproject.toml."
        )
    return (
        f"it cannot find its file {fault.missing_file} once it is installed. {advice} Open it as "
        f"Path(__file__).with_name({fault.missing_file!r}). `hangwords plugins new NAME` makes a "
        "plugin with a file of words."
    )


def _record_of(staged: Path, source: Source, reports: list[Report]) -> Install:
    names = tuple(report.name for report in reports)
    if source.kind == "copy":
        return Install(source, names, staged.name, digest=files.digest_of(staged))
    is_compiled = any(staged.rglob(f"*{THIS_PYTHON}"))
    return Install(source, names, staged.name, compiled_for=THIS_PYTHON if is_compiled else "")


def _what_arrived(report: Report) -> Iterator[str]:
    yield f"Installed {report.name} ({report.version})."
    lists = [
        f"{name} ({count:,} {'word' if count == 1 else 'words'})"
        for name, count in report.word_counts.items()
    ]
    if lists:
        yield f"  lists: {first_few(lists)}"
    if report.reads_files:
        yield "  reads files"
    for fault in report.unplayable:
        yield f"  left out: {fault.cause}"
    for doubt in report.doubts:
        yield f"  check: {doubt}"
    if report.hidden_version:
        yield f"  used in place of the copy ({report.hidden_version}) in the game's Python"
    if report.is_turned_off:
        yield "It is turned off in config.yaml. To use it, remove its `enabled: false` there."
    elif lists:
        first_list = for_shell(next(iter(report.word_counts)))
        yield f"To play, run `hangwords play --words {first_list}`."
