"""A word list that travels in an assignment, and the file that keeps it on a pupil's computer.

It holds the entries as the teacher's file was read, so nothing is guessed at a second time.
"""

from pathlib import Path

import msgspec

from hangwords import HangwordsError, WordList, hookimpl
from hangwords.formats.decode import read_bytes
from hangwords.formats.file_names import file_stem
from hangwords.language.codes import language_code
from hangwords.language.translation import tr
from hangwords.words.clean import clean, safe_label
from hangwords.words.clean_list import escaped
from hangwords.words.model import Languages, RawList
from hangwords.words.notation import Entry
from hangwords.words.pool import WordPool

_SUFFIX = ".lesson"
_LONGEST_NAME = 60  # Characters.


class LinkedEntry(msgspec.Struct, frozen=True, array_like=True):
    """In JSON it is an array, such as ["perro", ["dog"], "Animals", "", []]."""

    text: str
    clues: tuple[str, ...] = ()
    category: str = ""
    note: str = ""
    alternatives: tuple[str, ...] = ()


# A link of version 1 gets its assignment's id from its JSON, so a field that such a link lacks must
# stay out of that.
class LinkedList(msgspec.Struct, frozen=True, omit_defaults=True):
    name: str  # It is only a label.
    language: str | None
    entries: tuple[LinkedEntry, ...]
    clue_language: str | None = None
    languages: tuple[Languages, ...] = ()  # One for each entry, if they are not all the same.

    def __post_init__(self) -> None:
        if len(self.languages) not in (0, len(self.entries)):
            raise ValueError(self.languages)

    @property
    def size(self) -> int:
        """In bytes of JSON."""
        return len(msgspec.json.encode(self))

    def as_raw(self) -> RawList:
        raw = RawList(language=self.language)
        for_all = [Languages(self.language, self.clue_language)] * len(self.entries)
        rows = zip(self.entries, self.languages or for_all, strict=True)
        for line, (entry, languages) in enumerate(rows, 1):
            word = Entry(entry.text, entry.note, entry.alternatives)
            codes = Languages(*(language_code(name or "") for name in languages))
            raw.add_with_clues(line, word, entry.clues, entry.category, codes)
        return raw

    def as_pool(self) -> WordPool:
        cleaned = clean(self.name, self.as_raw(), language_code(self.language or ""))
        return WordPool([cleaned])


def linked_list_of(pool: WordPool) -> LinkedList:
    """The words of a pool, under the name of its first list."""
    word_list = pool.lists[0]
    entries = []
    languages = []
    for key in pool.texts:
        for word, clues, own_languages in pool.listings_in_use(key):
            entry = LinkedEntry(
                escaped(word.text),
                tuple(escaped(clue) for clue in clues),
                escaped(word.category or ""),
                escaped(word.note or ""),
                tuple(escaped(other) for other in word.alternatives),
            )
            entries.append(entry)
            languages.append(own_languages)
    name = safe_label(Path(word_list.name).stem, _LONGEST_NAME)
    if len(set(languages)) == 1:
        return LinkedList(name, languages[0].word, tuple(entries), languages[0].clue)
    return LinkedList(name, word_list.language, tuple(entries), languages=tuple(languages))


def file_name_of(words: LinkedList) -> str:
    return (file_stem(words.name) or "words") + _SUFFIX


def write_list(words: LinkedList, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(msgspec.json.encode(words))


@hookimpl
def hangwords_read_file(path: Path) -> WordList | None:
    if path.suffix != _SUFFIX:
        return None
    return WordList(path.name, lambda: _read_list(path).as_raw())


def _read_list(path: Path) -> LinkedList:
    try:
        return msgspec.json.decode(read_bytes(path), type=LinkedList)
    except (ValueError, RecursionError) as error:
        raise HangwordsError(
            tr("The list {name} is damaged. Open your teacher's assignment again.", name=path.name)
        ) from error
