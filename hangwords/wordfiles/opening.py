"""Turn a file into a WordList, for the providers of text and of structured files."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path

from hangwords.errors import HangwordsError
from hangwords.formats.decode import read_text
from hangwords.language.translation import tr
from hangwords.words.model import Word, WordList

_CODE_FENCE = r"```\w* *(?=\n|$)"  # Markdown's ``` or ```csv, at the end of a line.
_NO_BREAK_SPACE = "\xa0"


def file_list(path: Path, encoding: str | None, read: Callable[[str], Iterable[Word]]) -> WordList:
    """A list that loads by giving the file's text to `read`. Its errors name the file."""

    def load() -> Iterable[Word]:
        text = _without_web_leftovers(read_text(path, encoding))
        if not text.strip():
            raise HangwordsError(
                tr("{path} is empty. Put some words in it, one on each line.", path=path)
            )
        try:
            return read(text)
        except HangwordsError as error:
            raise HangwordsError(f"{path}: {error}") from error

    return WordList(path.name, load)


def _without_web_leftovers(text: str) -> str:
    """A list that was copied from a web page may still have a code fence and no-break spaces."""
    return re.sub(_CODE_FENCE, "", text).replace(_NO_BREAK_SPACE, " ")
