"""The error for a list that cannot be found, which names any plugin that may be to blame."""

from collections.abc import Sequence
from pathlib import Path

from hangwords.errors import HangwordsError, did_you_mean
from hangwords.language.translation import tr
from hangwords.words.plugins.discovery import normal_name
from hangwords.words.plugins.plugin import Plugin


def not_started(plugins: Sequence[Plugin]) -> list[Plugin]:
    """Those that are turned off or have failed. One that has gone has a notice of its own."""
    found = []
    for plugin in plugins:
        # A fault with no exception is only a clash of names, which hides no other list.
        has_failed = any(plugin.faults.values()) and not plugin.has_gone
        if has_failed or not plugin.enabled:
            found.append(plugin)
    return found


def missing_list_error(
    source: str, list_names: Sequence[str], plugins: Sequence[Plugin], has_no_plugins: bool
) -> HangwordsError:
    """`plugins` are those that have not started. `has_no_plugins` stands for --no-plugins."""
    missing = tr("Cannot find the word list or file '{name}'.", name=source)
    suggestion = did_you_mean(source, list_names)
    # Nobody knows which lists such a plugin has, but one is often named after its plugin.
    if namesakes := [plugin for plugin in plugins if _is_named_after(source, plugin)]:
        return HangwordsError(" ".join([missing, *_why_not_started(namesakes)]))
    advice = tr(
        "Check the spelling. To see all the lists, open Word Lists in the menu, or run "
        "`hangwords words`."
    )
    sentences = [missing + suggestion, advice]
    if Path(source).name == source:  # No plugin is to blame for a path.
        sentences += _why_not_started(plugins)
        if has_no_plugins:
            sentences.append(tr("If the list comes from a plugin, leave out --no-plugins."))
    return HangwordsError(" ".join(sentences))


def _is_named_after(source: str, plugin: Plugin) -> bool:
    """Whether the source is the plugin's name, or begins with it, as `birds-de` does."""
    list_name, plugin_name = normal_name(source), normal_name(plugin.name)
    return list_name == plugin_name or list_name.startswith(f"{plugin_name}-")


def _why_not_started(plugins: Sequence[Plugin]) -> list[str]:
    """A sentence for those that have failed, and one for those that are turned off."""
    failed = ", ".join(f"'{plugin.name}'" for plugin in plugins if plugin.enabled)
    off = ", ".join(f"'{plugin.name}'" for plugin in plugins if not plugin.enabled)
    sentences = []
    if failed:
        sentences.append(
            tr(
                "The list may come from a plugin that failed to start: {names}. To see why, run "
                "`hangwords plugins`.",
                names=failed,
            )
        )
    if off:
        sentences.append(
            tr(
                "The list may come from a plugin that is turned off in config.yaml: {names}.",
                names=off,
            )
        )
    return sentences
