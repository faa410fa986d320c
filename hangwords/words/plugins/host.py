"""Starts the plugins and asks them for words. Whatever a plugin does, the game goes on."""

import contextlib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path

from hangwords.config.sources import ReadOptions
from hangwords.errors import did_you_mean
from hangwords.formats.decode import record_encodings
from hangwords.language.translation import tr
from hangwords.notices import Notify
from hangwords.words.hooks import READ_FILE, WORD_LISTS
from hangwords.words.plugins.discovery import short_name
from hangwords.words.plugins.isolation import isolated
from hangwords.words.plugins.lists import ProvidedList, checked_answers, checked_list, checked_lists
from hangwords.words.plugins.manager import HookFunction, HookManager
from hangwords.words.plugins.plugin import Plugin, PluginError


class PluginHost:
    """The running plugins, and in `lists` what they offer, by name in lower case."""

    def __init__(
        self,
        plugins: Sequence[Plugin],
        settings: Mapping[str, Mapping[str, object]],
        notify: Notify,
    ) -> None:
        """Start the plugins. `settings` has the section of config.yaml for each plugin's name.

        Unless `tryfirst` or `trylast` says otherwise, the first of `plugins` is asked first.
        """
        self.plugins = plugins
        self._settings = settings
        self._notify = notify
        self._manager = HookManager()
        self._started_modules: list[object] = []
        sections = {short_name(name): section for name, section in settings.items()}
        for plugin in reversed(plugins):  # pluggy asks the last registered first.
            plugin.configure(sections.get(short_name(plugin.name), {}))
            if plugin.enabled:
                self._start(plugin)
        self.lists = self._gather_lists()
        self._tell_of_failed_plugins()

    def read_file(self, path: Path, options: ReadOptions) -> ProvidedList | None:
        """The list in a file, from the first plugin that reads it. None if no plugin does."""
        readers = self._manager.functions_for(READ_FILE)
        with record_encodings() as encodings, isolated():
            word_list = self._ask_for_file(readers, {"path": path, **options.settable})
        if word_list is None:
            return None
        self._tell_of_ignored_options(word_list, options)
        return replace(word_list, encodings=tuple(encodings))

    def reads_files(self, plugin: Plugin) -> bool:
        return any(reader.plugin is plugin for reader in self._manager.functions_for(READ_FILE))

    def stray_settings(self) -> list[str]:
        """A warning for each section of config.yaml that names none of these plugins."""
        names = [short_name(plugin.name) for plugin in self.plugins]
        warnings = []
        for section in self._settings:
            if short_name(section) not in names:
                warning = tr(
                    "config.yaml has settings for the plugin '{name}', which is not installed.",
                    name=section,
                )
                warnings.append(warning + did_you_mean(short_name(section), names))
        return warnings

    def _start(self, plugin: Plugin) -> None:
        """Import and register a plugin. If that fails, the cause is left in `plugin.faults`."""
        with contextlib.suppress(PluginError), plugin.blamed(), isolated():
            module = plugin.load_module()
            if module in self._started_modules:
                raise ValueError("it is installed under another name too")
            self._manager.add_plugin(plugin, module)
            self._started_modules.append(module)

    def _gather_lists(self) -> dict[str, ProvidedList]:
        """Every plugin's lists by name. Of two lists with one name, the first offered is kept."""
        with isolated():
            answers = self._ask_for_lists(self._manager.functions_for(WORD_LISTS))
        lists: dict[str, ProvidedList] = {}
        for offered in chain.from_iterable(answers):
            kept = lists.setdefault(offered.name.lower(), offered)
            if kept is not offered and not offered.privileges.gives_way:
                cause = f"the list name '{offered.name}' is already used by '{kept.plugin.name}'"
                offered.plugin.faults[cause] = None  # This fault has no exception.
        return lists

    def _ask_for_lists(self, functions: Sequence[HookFunction]) -> list[list[ProvidedList]]:
        """The lists that each function offers. A function that fails is passed over."""
        answers = []
        for index, function in enumerate(functions):
            ask_the_rest = partial(self._ask_for_lists, functions[index + 1 :])
            with contextlib.suppress(PluginError), function.plugin.blamed():
                answer = self._manager.call(function, {}, ask_the_rest)
                if function.is_wrapper:
                    # Wrappers come first, so it has asked all the others, and answers for them.
                    return checked_answers(answer, function.plugin)
                if answer is not None:
                    answers.append(checked_lists(answer, function.plugin))
        return answers

    def _ask_for_file(
        self, readers: Sequence[HookFunction], arguments: Mapping[str, object]
    ) -> ProvidedList | None:
        """The first list that a reader returns. A reader that fails is passed over."""
        for index, reader in enumerate(readers):
            ask_the_rest = partial(self._ask_for_file, readers[index + 1 :], arguments)
            try:
                with reader.plugin.blamed(may_refuse=True, source=str(arguments["path"])):
                    answer = self._manager.call(reader, arguments, ask_the_rest)
                    if answer is not None:
                        return checked_list(answer, reader.plugin)
                    if reader.is_wrapper:  # It has asked the rest, and answers for them all.
                        return None
            except PluginError as error:
                self._notify(str(error))
        return None

    def _tell_of_failed_plugins(self) -> None:
        """The plugins that failed at the start share one notice, as do all that have gone."""
        failed = [plugin for plugin in self.plugins if plugin.faults]
        if names := ", ".join(f"'{plugin.name}'" for plugin in failed if plugin.has_gone):
            self._notify(
                tr(
                    "Gone from your plugins: {names}. To get back what has gone, run "
                    "`hangwords plugins install`.",
                    names=names,
                )
            )
        if names := ", ".join(f"'{plugin.name}'" for plugin in failed if not plugin.has_gone):
            self._notify(
                tr("Plugin {names} failed. To see why, run `hangwords plugins`.", names=names)
            )

    def _tell_of_ignored_options(self, word_list: ProvidedList, options: ReadOptions) -> None:
        """Give a notice for each option that the player set and the file's reader does not take."""
        used = self._manager.arguments_taken(word_list.plugin, READ_FILE)
        used.add("language")  # The game itself applies the language, whoever reads the file.
        for name, value in options.settable.items():
            if value and name not in used:
                option = name.replace("_", "-")
                self._notify(f"--{option} has no effect on files such as {word_list.name}.")
