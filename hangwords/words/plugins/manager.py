"""Calls the plugins' functions through pluggy, one function at a time.

An ordinary pluggy call runs every plugin with the same arguments, and one exception loses all the
answers. Called alone, each function gets its own plugin's settings, and its answer or its failure
plainly belongs to that plugin. pluggy still checks the functions, orders them and runs wrappers.
"""

from collections.abc import Callable, Mapping

import pluggy

from hangwords.errors import did_you_mean
from hangwords.words.hooks import HOOK_NAMES, Hooks
from hangwords.words.plugins.plugin import Plugin


class HookFunction:
    """One function that a plugin has marked with @hookimpl."""

    def __init__(
        self, plugin: Plugin, name: str, function: object, options: pluggy.HookimplOpts
    ) -> None:
        self.plugin = plugin
        self.name = name
        self.function = function
        self.options = options  # What was given to @hookimpl, such as tryfirst=True.
        self.hook = options["specname"] or name
        self.is_wrapper = options["wrapper"] or options["hookwrapper"]


class HookManager(pluggy.PluginManager):
    """Registers each HookFunction as a pluggy plugin of its own, so that it can be called alone."""

    def __init__(self) -> None:
        super().__init__("hangwords")
        self.add_hookspecs(Hooks)

    def parse_hookimpl_opts(self, plugin: object, name: str) -> pluggy.HookimplOpts | None:
        """Tell pluggy which hook a HookFunction implements. pluggy asks about each attribute."""
        if not isinstance(plugin, HookFunction):
            return super().parse_hookimpl_opts(plugin, name)
        if name == "function":  # Of its attributes, only `HookFunction.function` is the hook.
            return {**plugin.options, "specname": plugin.hook}
        return None

    def add_plugin(self, plugin: Plugin, module: object) -> None:
        """Register all the marked functions of a plugin's module, or raise and register none."""
        functions = self._marked_functions(plugin, module)
        if not functions:
            raise TypeError("it has no function marked @hangwords.hookimpl")
        try:
            for function in functions:
                _check_hook_exists(function)
                self.register(function, f"{plugin.name}.{function.name} ({plugin.version})")
        except BaseException:
            for function in functions:
                if self.is_registered(function):
                    self.unregister(function)
            raise

    def functions_for(self, hook: str) -> list[HookFunction]:
        """A hook's functions in pluggy's calling order, in which wrappers come first."""
        return [
            implementation.plugin
            for implementation in reversed(self._implementations(hook))
            if isinstance(implementation.plugin, HookFunction)
        ]

    def arguments_taken(self, plugin: Plugin, hook: str) -> set[str]:
        """The names of the arguments that a plugin's functions for a hook ask for."""
        names: set[str] = set()
        for implementation in self._implementations(hook):
            function = implementation.plugin
            if isinstance(function, HookFunction) and function.plugin is plugin:
                names.update(implementation.argnames, implementation.kwargnames)
        return names

    def call(
        self,
        function: HookFunction,
        arguments: Mapping[str, object],
        ask_the_rest: Callable[[], object],
    ) -> object:
        """Return one function's answer. At a wrapper's `yield`, `ask_the_rest` answers it."""
        others = self.get_plugins() - {function}
        caller = self.subset_hook_caller(function.hook, remove_plugins=others)
        all_arguments = {**arguments, "settings": function.plugin.settings}
        if function.is_wrapper:
            return caller.call_extra([ask_the_rest], all_arguments)
        return caller(**all_arguments)

    def _implementations(self, hook: str) -> list[pluggy.HookImpl]:
        """pluggy's record of every function for a hook. The last one is called first."""
        return self.subset_hook_caller(hook, remove_plugins=[]).get_hookimpls()

    def _marked_functions(self, plugin: Plugin, module: object) -> list[HookFunction]:
        functions = []
        for name in dir(module):
            options = self.parse_hookimpl_opts(module, name)
            if options is not None:
                functions.append(HookFunction(plugin, name, getattr(module, name), options))
        return functions


def _check_hook_exists(function: HookFunction) -> None:
    """Unlike pluggy's `check_pending`, this suggests the name that was probably meant."""
    if function.hook not in HOOK_NAMES and not function.options["optionalhook"]:
        suggestion = did_you_mean(function.hook, HOOK_NAMES, cutoff=0)
        raise TypeError(f"there is no hook {function.hook}.{suggestion}")
