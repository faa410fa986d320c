"""One plugin, kept at arm's length: whatever it does, the game goes on."""

import contextlib
import io
import os
import reprlib
import sys
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import pluggy

from hangwords.core.errors import HangwordsError, did_you_mean
from hangwords.core.letters import printable
from hangwords.formats.decode import MEGABYTE
from hangwords.words.hooks import Hooks
from hangwords.words.model import MAX_LIST_BYTES, Reading, Word, WordList

MAX_LISTS = 2_000
MAX_ENTRIES = 2_000_000
_HOOK_NAMES = ("hangwords_word_lists", "hangwords_read_file")

_A_TEXT_FILE = Path(__file__).parent / "lists" / "english.tsv"

T = TypeVar("T")


class Fault(NamedTuple):
    cause: str
    error: BaseException | None = None  # Kept for its traceback.


class PluginError(HangwordsError):
    """A plugin misbehaved, as opposed to refusing bad input."""


class Plugin:
    """Each has a plugin manager to itself, so that one that raises cannot hide another."""

    def __init__(self, name: str, version: Callable[[], str], settings: Mapping[str, Any]) -> None:
        self.name = name
        self.version = version
        self.enabled = settings.get("enabled", True)
        self.lists: list[WordList] = []
        self.faults: list[Fault] = []
        self.reads_files = False
        self._settings = {key: value for key, value in settings.items() if key != "enabled"}
        self._manager = pluggy.PluginManager("hangwords")
        self._manager.add_hookspecs(Hooks)

    def start(self, import_it: Callable[[], object]) -> None:
        """Import the plugin and ask for its lists. A failure is kept in `faults`."""
        with self._noting_faults():
            self._guard(lambda: self._register(import_it()))
            self.lists = self._guard(self._ask_for_lists)

    def try_out(self) -> None:
        """Offer it a text file and load every list, to find the faults that show only then."""
        with contextlib.suppress(HangwordsError):
            self.read_file(_A_TEXT_FILE)
        for word_list in self.lists:
            with self._noting_faults():
                self.load(word_list)

    def read_file(self, path: Path, **options: str | None) -> WordList | None:
        asked = dict.fromkeys(("column", "encoding", "language")) | options  # pluggy wants all.

        def ask() -> WordList | None:
            hook = self._manager.hook.hangwords_read_file
            found = hook(path=path, settings=self._settings, **asked)
            return None if found is None else _checked(found)

        return self._guard(ask) if self.reads_files else None

    def load(self, word_list: WordList) -> Reading:
        """Its warnings are a plugin's way to tell the player that something was left out."""
        with warnings.catch_warnings(record=True) as raised:
            warnings.simplefilter("always", UserWarning)
            doing = f"loading '{word_list.name}': "
            reading = self._guard(lambda: _collect(word_list.load()), doing)
        reading.doubts += [
            _describe(w.message) + "." for w in raised[:5] if w.category is UserWarning
        ]
        return reading

    def _register(self, plugin: object) -> None:
        self._manager.register(plugin)
        callers = self._manager.get_hookcallers(plugin) or []
        for caller in callers:
            if caller.name not in _HOOK_NAMES:
                suggestion = did_you_mean(caller.name, _HOOK_NAMES, cutoff=0)
                raise TypeError(f"there is no hook {caller.name}.{suggestion}")
        if not callers:
            raise TypeError("it has no function marked @hangwords.hookimpl")
        self.reads_files = any(caller.name == "hangwords_read_file" for caller in callers)

    def _ask_for_lists(self) -> list[WordList]:
        lists: list[WordList] = []
        for answer in self._manager.hook.hangwords_word_lists(settings=self._settings):
            lists += map(_checked, islice(_items(answer, "a list of WordLists"), MAX_LISTS + 1))
        if len(lists) > MAX_LISTS:
            raise ValueError(f"it offers more than {MAX_LISTS:,} lists")
        return lists

    @contextlib.contextmanager
    def _noting_faults(self) -> Iterator[None]:
        try:
            yield
        except PluginError:
            pass  # The guard has noted it.
        except HangwordsError as error:
            self.faults.append(Fault(str(error), error))

    def _guard(self, call: Callable[[], T], doing: str = "") -> T:
        """Run plugin code silently. Only Ctrl-C and HangwordsError come out."""
        try:
            with _silence(), _same_folder():
                return call()
        except (KeyboardInterrupt, HangwordsError):
            raise
        except BaseException as error:
            cause = printable(f"{doing}{type(error).__name__}: {_describe(error)}")
            self.faults.append(Fault(cause, error))
            raise PluginError(
                f"The plugin '{self.name}' failed: {cause}. "
                "`hangwords words SOURCE --debug` shows where."
            ) from error


def _describe(error: object) -> str:
    with contextlib.suppress(Exception):
        return " ".join(str(error).split())[:300].rstrip(".")
    return "no message"


def _checked(found: object) -> WordList:
    if not isinstance(found, WordList):
        raise TypeError(f"expected a WordList, got {reprlib.repr(found)}")
    if not (isinstance(found.name, str) and found.name.strip() and found.name.isprintable()):
        raise TypeError(f"a list's name must be printable text, not {reprlib.repr(found.name)}")
    if not (callable(found.load) and _is_text(found.language) and _is_text(found.title)):
        raise TypeError(f"'{found.name}' needs a function as load, and text as language and title")
    return found


def _items(answer: object, expected: str) -> Iterable[object]:
    if not isinstance(answer, Iterable) or isinstance(answer, str | bytes | Mapping):
        raise TypeError(f"expected {expected}, got {reprlib.repr(answer)}")
    return answer


def _is_text(value: object) -> bool:
    return value is None or isinstance(value, str)


def _collect(loaded: object) -> Reading:
    if isinstance(loaded, Reading):
        return loaded
    reading, size = Reading(), 0
    entries = _items(loaded, "a list of words")
    if isinstance(entries, set | frozenset):  # A set's order would make seeds deal differently.
        entries = sorted(entries, key=str)
    for line, entry in enumerate(entries, 1):
        if isinstance(entry, str):
            reading.add(line, entry, None, None)
            size += len(entry)
        elif isinstance(entry, Reading):
            reading.extend(entry)
            size += sum(map(len, entry.texts))
        elif isinstance(entry, Word) and _is_sound(entry):
            reading.add(line, entry.text, entry.hint, entry.category)
            size += len(entry.text) + len(entry.hint or "")
        else:
            raise TypeError(f"expected text or a Word made of text, got {reprlib.repr(entry)}")
        if max(line, len(reading.texts)) > MAX_ENTRIES or size > MAX_LIST_BYTES:
            raise ValueError(
                f"it gives more than {MAX_ENTRIES:,} words or {MAX_LIST_BYTES // MEGABYTE} MB"
            )
    return reading


def _is_sound(word: Word) -> bool:
    return isinstance(word.text, str) and _is_text(word.hint) and _is_text(word.category)


@contextlib.contextmanager
def _silence() -> Iterator[None]:
    """Discard output, from C code and child processes too, and keep the player's input."""
    streams = sys.stdin, sys.stdout, sys.stderr
    _flush(streams[1:])
    saved = {descriptor: os.dup(descriptor) for descriptor in (1, 2)}
    with Path(os.devnull).open("w", encoding="utf-8", errors="replace") as nowhere:
        try:
            for descriptor in saved:
                os.dup2(nowhere.fileno(), descriptor)
            # A plugin may keep these, as logging does, so they must outlive this call.
            sys.stdin, sys.stdout, sys.stderr = (
                io.TextIOWrapper(io.BytesIO(), "utf-8", "replace") for _ in streams
            )
            yield
        finally:
            sys.stdin, sys.stdout, sys.stderr = streams
            _flush(streams[1:])
            for descriptor, copy in saved.items():
                os.dup2(copy, descriptor)
                os.close(copy)


@contextlib.contextmanager
def _same_folder() -> Iterator[None]:
    """The player's relative paths must go on meaning the same."""
    with contextlib.ExitStack() as afterwards:
        with contextlib.suppress(FileNotFoundError):  # The folder may have been removed.
            afterwards.callback(os.chdir, Path.cwd())
        yield


def _flush(streams: Iterable[Any]) -> None:
    for stream in streams:
        with contextlib.suppress(OSError, ValueError):
            stream.flush()
