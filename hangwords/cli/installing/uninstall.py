"""`hangwords plugins uninstall`."""

from pathlib import Path

from hangwords.app import own_plugins
from hangwords.cli.installing import files, pip_or_uv
from hangwords.cli.output import say
from hangwords.config.files import Folders
from hangwords.config.sources import file_of
from hangwords.errors import HangwordsError, did_you_mean
from hangwords.ui.services import Services
from hangwords.words.plugins.discovery import FoundPlugin, find_plugins, short_name
from hangwords.words.plugins.installs import install_at

_KEPT_FOLDER = "_removed"  # It is in the plugin folder, where the _ keeps it from being loaded.


def uninstall(name: str, services: Services, debug: bool) -> None:
    plugin = _plugin_named(Path(name).name, services)  # It may be given as it was installed.
    folders = services.folders
    if plugin.path is None:
        _remove_from_python(plugin, debug)
    elif plugin.path.parent == folders.plugins and _is_only_copy(plugin, plugin.path, folders):
        kept = files.unused_path(folders.plugins / _KEPT_FOLDER / plugin.path.name)
        kept.parent.mkdir(exist_ok=True)
        plugin.path.rename(kept)
        files.remember(plugin.path, None, folders)
        say([f"This may be your only copy, so it is kept as {kept}."])
    else:
        files.replace(plugin.path, None, None, folders)
    say([f"Removed {plugin.name}."])
    if plugin.hides:
        say(
            [
                f"The game's Python has a copy of it too ({plugin.hides.version}), which is now "
                "in use. To remove that one, run this command again."
            ]
        )
    _check_chosen_lists(services)


def _check_chosen_lists(services: Services) -> None:
    """A list that went with the plugin would keep every word game from starting."""
    preferences = services.preferences
    for name in map(file_of, preferences.settings.words):
        if Path(name).is_absolute() or _is_there(name, services):
            continue
        if preferences.words_are_from_the_menu:
            preferences.undo("words")
            say([f"You had chosen the list '{name}', so the game goes back to its usual words."])
        else:
            say([f"{preferences.config.path} still names the list '{name}'. Take it out there."])


def _is_there(list_name: str, services: Services) -> bool:
    try:
        services.library.locate(list_name)
    except HangwordsError:
        return False
    return True


def _plugin_named(name: str, services: Services) -> FoundPlugin:
    """Of several that fit, the name as it was typed comes first, and then the player's folders."""
    plugins = find_plugins(services.folders)
    fitting = [plugin for plugin in plugins if short_name(name) in _names_of(plugin)]
    if fitting:
        return min(fitting, key=lambda plugin: (plugin.name != name, plugin.path is None))
    if short_name(name) in [own.name for own in own_plugins()]:
        raise HangwordsError(
            f"'{name}' is part of the game, so it cannot be removed. {_how_to_turn_off(name)}"
        )
    similar = did_you_mean(short_name(name), [plugin.name for plugin in plugins])
    raise HangwordsError(
        f"There is no plugin called '{name}'.{similar} To see them all, run `hangwords plugins`."
    )


def _names_of(plugin: FoundPlugin) -> list[str]:
    """Its own name, and that of its file or package."""
    names = [plugin.name]
    if plugin.path:
        names.append(plugin.path.name)
    if plugin.package and plugin.package.name:
        names.append(plugin.package.name)
    return [short_name(name) for name in names]


def _is_only_copy(plugin: FoundPlugin, path: Path, folders: Folders) -> bool:
    """Whether a plugin differs from the one that it was copied from, or was never a copy."""
    if plugin.has_gone and not path.exists():
        return False
    install = install_at(path, folders)
    if install is None or (path / ".git").exists():
        return True
    original = Path(install.source.address)
    is_itself = original.resolve() == path.resolve()
    return is_itself or files.digest_of(original) != files.digest_of(path)


def _remove_from_python(plugin: FoundPlugin, debug: bool) -> None:
    assert plugin.package is not None
    try:
        pip_or_uv.uninstall_from_python(plugin.package.name, debug)
    except HangwordsError as error:
        raise HangwordsError(f"{error} {_how_to_turn_off(plugin.name)}") from error
    # pip and uv both report success when they skip a package that is not theirs to remove.
    if plugin.package.read_text("entry_points.txt") is not None:
        raise HangwordsError(
            f"'{plugin.name}' cannot be removed from {plugin.package.locate_file('')}. "
            + _how_to_turn_off(plugin.name)
        )


def _how_to_turn_off(name: str) -> str:
    section = f"plugins: {{{short_name(name)}: {{enabled: false}}}}"
    return f"To turn it off, write `{section}` in config.yaml."
