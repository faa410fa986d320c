"""Calls the hooks through one pluggy manager. Whatever a plugin does, the game goes on."""

import contextlib
from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import pluggy

from hangwords.core.errors import HangwordsError, did_you_mean
from hangwords.core.notices import Notify
from hangwords.core.sources import ReadOptions
from hangwords.core.wording import tr
from hangwords.formats.decode import encodings_taken
from hangwords.words.plugins.answers import ProvidedList, checked_list, checked_lists
from hangwords.words.plugins.hooks import READ_FILE, WORD_LISTS, Hooks
from hangwords.words.plugins.isolation import at_arms_length
from hangwords.words.plugins.plugin import Plugin, PluginError


class PluginHost:
    def __init__(
        self, plugins: Sequence[Plugin], settings: Mapping[str, Mapping[str, Any]], notify: Notify
    ) -> None:
        """Other things being equal, the first of `plugins` is asked first."""
        self.plugins = plugins
        self._notify = notify
        self._manager = pluggy.PluginManager("hangwords")
        self._manager.add_hookspecs(Hooks)
        self._modules: dict[Plugin, object] = {}
        sections = {_short(name): dict(section) for name, section in settings.items()}
        for plugin in reversed(plugins):  # pluggy asks the last registered first.
            plugin.settings = section = dict(sections.get(_short(plugin.name), {}))
            plugin.enabled = section.pop("enabled", True)
            if plugin.enabled:
                with contextlib.suppress(PluginError), plugin.blamed(), at_arms_length():
                    self._register(plugin)
        self.lists = self._ask_for_lists()  # By name, in lower case.
        if failed := ", ".join(f"'{plugin.name}'" for plugin in plugins if plugin.faults):
            notify(tr("Plugin {names} failed; `hangwords plugins` says why.", names=failed))

    def read_file(self, path: Path, options: ReadOptions) -> ProvidedList | None:
        with encodings_taken() as taken:
            found: ProvidedList | None = self._call(READ_FILE, path=path, **options.settable)
        for name, value in options.settable.items():
            if found and value and name != "language" and name not in found.plugin.heeds:
                option = name.replace("_", "-")
                self._notify(f"--{option} has no effect on files such as {found.name}.")
        return found and replace(found, encodings=tuple(taken))

    def _ask_for_lists(self) -> dict[str, ProvidedList]:
        lists: dict[str, ProvidedList] = {}
        for found in (found for answer in self._call(WORD_LISTS) for found in answer):
            first = lists.setdefault(found.name.lower(), found)
            if first is not found and not found.plugin.gives_way:
                cause = f"the list name '{found.name}' is already used by '{first.plugin.name}'"
                found.plugin.faults[cause] = None
        return lists

    def _call(self, hook: str, **arguments: object) -> Any:
        """A wrapper that fails takes the answer with it, so the others are asked again."""
        failed: list[object] = []
        while True:
            try:
                with at_arms_length():
                    return self._manager.subset_hook_caller(hook, failed)(settings={}, **arguments)
            except PluginError as error:
                self._tell(hook, error)
                failed.append(self._modules[error.plugin])

    def _tell(self, hook: str, error: PluginError) -> None:
        if hook == READ_FILE:  # Failures at the start get one notice between them.
            self._notify(str(error))

    def _register(self, plugin: Plugin) -> None:
        module = self._modules[plugin] = plugin.import_it()
        if self._manager.is_registered(module):
            raise ValueError("it is installed under another name too")
        try:
            self._manager.register(module, f"{plugin.name} ({plugin.version})")
            callers = self._manager.get_hookcallers(module) or []
            if not callers:
                raise TypeError("it has no function marked @hangwords.hookimpl")
            for caller in dict.fromkeys(callers):
                for implementation in caller.get_hookimpls():
                    if implementation.plugin is module:
                        self._shield(plugin, caller.name, implementation)
        except BaseException:
            if self._manager.is_registered(module):
                self._manager.unregister(module)
            raise
        plugin.reads_files = any(caller.name == READ_FILE for caller in callers)

    def _shield(self, plugin: Plugin, hook: str, implementation: pluggy.HookImpl) -> None:
        """Give the function its own settings, check its answer, and contain its failure."""
        if hook not in (WORD_LISTS, READ_FILE) and not implementation.optionalhook:
            suggestion = did_you_mean(hook, (WORD_LISTS, READ_FILE), cutoff=0)
            raise TypeError(f"there is no hook {hook}.{suggestion}")
        function = _with_settings(implementation, plugin.settings)
        if reads := hook == READ_FILE:
            plugin.heeds += implementation.argnames + implementation.kwargnames

        def check(answer: object) -> object:
            return (
                None
                if answer is None
                else (checked_list if reads else checked_lists)(answer, plugin)
            )

        def alone(*args: object, **kwargs: object) -> object:
            try:
                with plugin.blamed(may_refuse=reads):
                    return check(function(*args, **kwargs))
            except PluginError as error:
                self._tell(hook, error)
                return None

        def around(*args: object, **kwargs: object) -> Generator[None, Any, object]:
            def check_all(result: Any) -> object:
                return check(result) if reads else [check(answer) or [] for answer in result]

            with plugin.blamed(may_refuse=reads):
                result = yield from _one_yield(function(*args, **kwargs), implementation)
                if implementation.hookwrapper:  # The older kind changes its result in place.
                    return result.force_result(check_all(result.get_result()))
                return check_all(result)

        wraps = implementation.wrapper or implementation.hookwrapper
        implementation.function = around if wraps else alone  # type: ignore[misc]


def _with_settings(implementation: pluggy.HookImpl, settings: object) -> Callable[..., Any]:
    function, names = implementation.function, implementation.argnames

    def call(*args: object, **kwargs: object) -> object:
        given = dict(zip(names, args, strict=True)) | kwargs
        if "settings" in given:
            given["settings"] = settings
        positional = [given.pop(name) for name in names]
        return function(*positional, **given)

    return call


def _one_yield(
    wrapper: Generator[None, Any, Any], implementation: pluggy.HookImpl
) -> Generator[None, Any, Any]:
    """`yield from`, but a wrapper that does not yield just once fails here, where it is blamed."""
    if next(wrapper, StopIteration) is StopIteration:
        raise TypeError("a wrapper must yield")
    try:
        try:
            inner = yield
        except HangwordsError as refusal:
            wrapper.throw(refusal)
        else:
            wrapper.send(inner)
    except StopIteration as done:
        return inner if implementation.hookwrapper else done.value
    raise TypeError("a wrapper must yield only once")


def _short(name: str) -> str:
    """Config may name a plugin as its distribution does: hangwords-anki is anki."""
    return name.lower().replace("_", "-").removeprefix("hangwords-")
