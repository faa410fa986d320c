"""Remembers the lists that have been opened, so that a large file is read only once."""

from collections.abc import Callable, Hashable

from hangwords.errors import HangwordsError
from hangwords.words.clean import CleanList


class ListCache:
    def __init__(self) -> None:
        self._versions: dict[Hashable, object] = {}
        self._outcomes: dict[Hashable, CleanList | HangwordsError] = {}

    def get(
        self, key: Hashable, version: object, load: Callable[[], CleanList], remember_error: bool
    ) -> CleanList:
        """Return the list kept for `key`, or call `load` if there is none of this `version`.

        With `remember_error`, a failure is kept too, and raised again until the version changes.
        """
        if key not in self._versions or self._versions[key] != version:
            try:
                self._outcomes[key] = load()
            except HangwordsError as error:
                if not remember_error:
                    raise
                # The error's own traceback would keep the whole text of the file in memory.
                self._outcomes[key] = HangwordsError(str(error))
            self._versions[key] = version
        outcome = self._outcomes[key]
        if isinstance(outcome, HangwordsError):
            raise outcome
        return outcome
