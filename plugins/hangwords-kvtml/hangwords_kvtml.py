"""KHangMan and Parley vocabularies (.kvtml) for Hangwords.

The XML libraries are imported where they are used, because the game imports this module at every
start.
"""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, NoReturn

from hangwords import HangwordsError, Word, WordList, hookimpl, read_table

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

SUFFIX = ".kvtml"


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
        # Some converted files have their own file name as a title.
        title = self.title.removesuffix(SUFFIX)
        # A lone lesson is usually the editor's "Default Lesson", and the title says more.
        has_lessons = len({entry.lesson for entry in self.entries} - {None}) > 1
        rows = [
            (text, comment.strip() or translation, lesson if lesson and has_lessons else title)
            for text, comment, translation, lesson in self.entries
        ]
        return read_table(rows, column="1", names=("word", "clue", "category"))


@hookimpl
def hangwords_word_lists() -> list[WordList]:
    """KDE's installed vocabularies. There are hundreds, so none is opened until it is chosen."""
    lists: dict[str, WordList] = {}
    for root in _kde_folders():
        for folder, _, files in os.walk(root):
            # The folder is a better guide than the file: many translations still say "en".
            locale = "" if folder == str(root) else Path(folder).name
            for file in files:
                if file.lower().endswith(SUFFIX):
                    topic = file[: -len(SUFFIX)]
                    name = re.sub(r"[\W_]+", "-", f"kde-{locale}-{topic}").lower()
                    load = partial(_load, folder, file)
                    lists.setdefault(name, WordList(name, load, locale or None, f"KDE: {topic}"))
    return [lists[name] for name in sorted(lists)]


@hookimpl
def hangwords_read_file(path: Path, encoding: str | None) -> WordList | None:
    if path.suffix.lower() != SUFFIX:
        return None
    document = _read(path, encoding)
    return WordList(path.name, document.words, document.locale, document.title)


def _kde_folders() -> list[Path]:
    """The XDG data folders, the user's own first."""
    own = os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share"
    shared = os.environ.get("XDG_DATA_DIRS") or os.pathsep.join(["/usr/local/share", "/usr/share"])
    folders = [Path(base, "apps", "kvtml") for base in (own, *shared.split(os.pathsep))]
    return [folder for folder in folders if folder.is_absolute()]


def _load(folder: str, file: str) -> Iterable[Word]:
    return _read(Path(folder, file)).words()


def _read(path: Path, encoding: str | None = None) -> Document:
    from xml.parsers.expat import ExpatError

    try:
        root = _parse(_decode(path.read_bytes(), encoding))
    except (ExpatError, LookupError, OSError, ValueError) as error:
        raise HangwordsError(
            f"Cannot read {path} as KVTML: {error}. Mend it, or save it again from Parley."
        ) from error
    return _version_2(root) if root.find("entries") is not None else _version_1(root)


def _decode(data: bytes, encoding: str | None) -> str | bytes:
    """Bytes are left for the parser, which follows the XML declaration."""
    if encoding:
        return data.decode(encoding)
    if b'encoding="utf-8"' not in data[:100].lower():
        return data
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("latin-1")  # KDE's own Swedish animals are mislabelled so.


def _parse(xml: str | bytes) -> Element:
    """Expat fetches nothing by itself, so the only entities are those a file defines inline."""
    from xml.etree.ElementTree import TreeBuilder
    from xml.parsers.expat import ParserCreate

    def refuse_definitions(_name: str, _system: object, _public: object, inline: bool) -> None:
        if inline:
            raise ValueError("its DOCTYPE has definitions in [...], which are not allowed")

    def refuse_entity(name: str, _is_parameter: bool) -> NoReturn:
        raise ValueError(f"the entity &{name}; is not defined")  # Expat would drop it silently.

    builder, parser = TreeBuilder(), ParserCreate()
    parser.StartElementHandler = builder.start
    parser.EndElementHandler = builder.end
    parser.CharacterDataHandler = builder.data
    parser.StartDoctypeDeclHandler = refuse_definitions
    parser.SkippedEntityHandler = refuse_entity
    parser.Parse(xml, True)
    root = builder.close()
    if root.tag != "kvtml":
        raise ValueError("it is some other kind of XML")
    return root


def _version_2(root: Element) -> Document:
    # Parley nests <container>s of <entry id>; its first releases wrote <lesson>s of <entryid>.
    lessons = {
        member.get("id", member.text): lesson.findtext("name")
        for lesson in root.iterfind("lessons//*")
        for member in lesson
        if member.tag in ("entry", "entryid")
    }
    entries = [
        Entry(
            text=entry.findtext("translation[@id='0']/text", ""),
            comment=entry.findtext("translation[@id='0']/comment", ""),
            translation=entry.findtext("translation[@id='1']/text", ""),
            lesson=lessons.get(entry.get("id")),
        )
        for entry in root.iterfind("entries/entry")
    ]
    locale = root.findtext("identifiers/identifier[@id='0']/locale")
    return Document(root.findtext("information/title", ""), locale, entries)


def _own_text(element: Element | None) -> str:
    """The word may stand after children, such as its conjugation."""
    if element is None:
        return ""
    return "".join([element.text or "", *(child.tail or "" for child in element)])


def _version_1(root: Element) -> Document:
    """An <e m="lesson"> holds an original, <o l="language" r="remark">, and translations, <t>."""
    lessons = {lesson.get("no"): lesson.text for lesson in root.iterfind("lesson/desc")}
    entries = [
        Entry(
            text=_own_text(original),
            comment=original.get("r", ""),
            translation=_own_text(entry.find("t")),
            lesson=lessons.get(entry.get("m")),
        )
        for entry in root.iterfind("e")
        if (original := entry.find("o")) is not None
    ]
    locale = next((original.get("l") for original in root.iterfind("e/o")), None)
    return Document(root.get("title", ""), locale, entries)
