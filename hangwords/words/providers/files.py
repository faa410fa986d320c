"""What the providers of text and of structured files share."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path

from hangwords import HangwordsError, Word, WordList, read_text
from hangwords.core.wording import tr


def file_list(path: Path, encoding: str | None, read: Callable[[str], Iterable[Word]]) -> WordList:
    def load() -> Iterable[Word]:
        # A list that was copied from a web page may still have its fence and no-break spaces.
        text = re.sub(r"```\w* *(?=\n|$)", "", read_text(path, encoding)).replace("\xa0", " ")
        if not text.strip():
            raise HangwordsError(
                tr("{path} is empty. Put some words in it, one on each line.", path=path)
            )
        try:
            return read(text)
        except HangwordsError as error:
            raise HangwordsError(f"{path}: {error}") from error

    return WordList(path.name, load)
