"""KHangMan and Parley vocabularies (.kvtml) for Hangwords.

The XML libraries are imported where they are used, because the game imports this module at every
start.
"""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, NoReturn

from hangwords import HangwordsError, Word, WordList, hookimpl, read_table

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

SUFFIX = ".kvtml"
DECLARATION_BYTES = 100  # The start of a file that is searched for <?xml ... encoding="..."?>.
NOT_LETTERS_OR_DIGITS = re.compile(r"[\W_]+")  # Such as the "@" in sr@latin, or the "_" in en_GB.


class Entry(NamedTuple):
    text: str
    comment: str
    translation: str
    lesson: str | None


class Document(NamedTuple):
    title: str
    locale: str | None
    entries: list[Entry]

    def words(self) -> Iterable[Word]:
        """The entries as words. A clue is the comment or else the translation."""
        # Some converted files have their own file name as a title.
        title = self.title.removesuffix(SUFFIX)
        # A lone lesson is usually the editor's "Default Lesson", and the title says more.
        lessons = {entry.lesson for entry in self.entries if entry.lesson is not None}
        has_several_lessons = len(lessons) > 1
        rows = []
        for entry in self.entries:
            clue = entry.comment.strip() or entry.translation
            category = entry.lesson if entry.lesson and has_several_lessons else title
            rows.append((entry.text, clue, category))
        # The column is given, so that the game need not guess which one holds the words.
        return read_table(rows, column="1", names=("word", "clue", "category"))


@hookimpl
def hangwords_word_lists() -> list[WordList]:
    """KDE's installed vocabularies. There are hundreds, so none is opened until it is chosen."""
    lists: dict[str, WordList] = {}
    for root in _kde_folders():
        for word_list in _lists_under(root):
            lists.setdefault(word_list.name, word_list)  # The user's own hides the system's.
    return [lists[name] for name in sorted(lists)]


@hookimpl
def hangwords_read_file(path: Path, encoding: str | None) -> WordList | None:
    if path.suffix.lower() != SUFFIX:
        return None
    document = _read(path, encoding)
    return WordList(path.name, document.words, document.locale, document.title)


def _kde_folders() -> list[Path]:
    """Where KDE keeps vocabularies in each of the XDG data folders, the user's own first."""
    user_data = os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share"
    system_data = ["/usr/local/share", "/usr/share"]
    if os.environ.get("XDG_DATA_DIRS"):
        system_data = os.environ["XDG_DATA_DIRS"].split(os.pathsep)
    folders = [Path(base, "apps", "kvtml") for base in (user_data, *system_data)]
    # A relative path would find files in the current folder.
    return [folder for folder in folders if folder.is_absolute()]


def _lists_under(root: Path) -> Iterator[WordList]:
    """A list for each vocabulary. For example, de/animals.kvtml is named kde-de-animals."""
    for folder, _subfolders, files in os.walk(root):
        # The folder's name gives the language, since many translated files still say "en".
        locale = None if folder == str(root) else Path(folder).name
        for file in files:
            if file.lower().endswith(SUFFIX):
                topic = file[: -len(SUFFIX)]
                raw_name = f"kde-{topic}" if locale is None else f"kde-{locale}-{topic}"
                name = NOT_LETTERS_OR_DIGITS.sub("-", raw_name).lower()
                yield WordList(name, partial(_load, folder, file), locale, f"KDE: {topic}")


def _load(folder: str, file: str) -> Iterable[Word]:
    return _read(Path(folder, file)).words()


def _read(path: Path, encoding: str | None = None) -> Document:
    from xml.parsers.expat import ExpatError

    try:
        root = _parse(_decode(path.read_bytes(), encoding))
    except (ExpatError, LookupError, OSError, ValueError) as error:
        raise HangwordsError(
            f"Cannot read {path} as KVTML: {error}. Correct the file, or save it again from Parley."
        ) from error
    if root.find("entries") is None:
        return _version_1(root)
    return _version_2(root)


def _decode(data: bytes, encoding: str | None) -> str | bytes:
    """Return the text, or else the bytes, which the parser decodes by the XML declaration."""
    if encoding:
        return data.decode(encoding)
    if b'encoding="utf-8"' not in data[:DECLARATION_BYTES].lower():
        return data
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("latin-1")  # KDE's own Swedish animals wrongly claim to be UTF-8.


def _parse(xml: str | bytes) -> Element:
    """Parse KVTML, and refuse custom entities, which could expand without limit.

    Expat fetches nothing by itself, so the only entities are those that a file defines inline.
    """
    from xml.etree.ElementTree import TreeBuilder
    from xml.parsers.expat import ParserCreate

    def refuse_definitions(_name: str, _system: object, _public: object, inline: bool) -> None:
        if inline:
            raise ValueError("its DOCTYPE has definitions in [...], which are not allowed")

    def refuse_entity(name: str, _is_parameter: bool) -> NoReturn:
        raise ValueError(f"the entity &{name}; is not defined")  # Expat would drop it silently.

    builder = TreeBuilder()
    parser = ParserCreate()
    parser.StartElementHandler = builder.start
    parser.EndElementHandler = builder.end
    parser.CharacterDataHandler = builder.data
    parser.StartDoctypeDeclHandler = refuse_definitions
    parser.SkippedEntityHandler = refuse_entity
    parser.Parse(xml, True)  # True means that this is the whole document.
    root = builder.close()
    if root.tag != "kvtml":
        raise ValueError("it is some other kind of XML")
    return root


def _version_2(root: Element) -> Document:
    """Read the newer format, in which an <entry> has a <translation> for each language."""
    lesson_of = _lessons_by_entry_id(root)
    entries = [
        Entry(
            text=entry.findtext("translation[@id='0']/text", ""),
            comment=entry.findtext("translation[@id='0']/comment", ""),
            translation=entry.findtext("translation[@id='1']/text", ""),
            lesson=lesson_of.get(entry.get("id")),
        )
        for entry in root.iterfind("entries/entry")
    ]
    locale = root.findtext("identifiers/identifier[@id='0']/locale")
    return Document(root.findtext("information/title", ""), locale, entries)


def _lessons_by_entry_id(root: Element) -> dict[str | None, str | None]:
    """Parley nests <container>s of <entry id>. Its first releases wrote <lesson>s of <entryid>."""
    lesson_of = {}
    for lesson in root.iterfind("lessons//lesson"):
        for entry_id in lesson.findall("entryid"):
            lesson_of[entry_id.text] = lesson.findtext("name")
    for container in root.iterfind("lessons//container"):
        for entry in container.findall("entry"):
            lesson_of[entry.get("id")] = container.findtext("name")
    return lesson_of


def _version_1(root: Element) -> Document:
    """Read the older format.

    An <e m="lesson"> holds an original, <o l="language" r="remark">, and translations, <t>.
    """
    lesson_names = {lesson.get("no"): lesson.text for lesson in root.iterfind("lesson/desc")}
    entries = []
    for element in root.iterfind("e"):
        original = element.find("o")
        if original is None:
            continue
        entry = Entry(
            text=_own_text(original),
            comment=original.get("r", ""),
            translation=_own_text(element.find("t")),
            lesson=lesson_names.get(element.get("m")),
        )
        entries.append(entry)
    first_original = root.find("e/o")
    locale = None if first_original is None else first_original.get("l")
    return Document(root.get("title", ""), locale, entries)


def _own_text(element: Element | None) -> str:
    """An element's text without its children's. A word may stand after its <conjugation>."""
    if element is None:
        return ""
    text_after_children = "".join(child.tail or "" for child in element)
    return (element.text or "") + text_after_children
