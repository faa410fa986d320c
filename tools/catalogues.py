"""Bring each catalogue up to date with the source, and compile it. A code adds that language."""

import ast
import sys
from collections.abc import Iterator
from datetime import datetime, timezone
from pathlib import Path
from typing import Any

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from hangwords.core.wording import CATALOGUES, compiled_catalogue
from hangwords.words.providers import builtin, things

_HEADER: dict[str, Any] = dict.fromkeys(
    ("version", "msgid_bugs_address", "last_translator", "language_team"), "-"
)
_HEADER |= {"project": "hangwords", "revision_date": datetime.now(timezone.utc)}


def sentences_in(path: Path) -> Iterator[str | tuple[str, str]]:
    """Babel's own extractor misses calls inside f-strings before Python 3.12."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        match node:
            case ast.Call(ast.Name("tr" | "phrase"), [ast.Constant(str(text))]):
                yield text
            case ast.Call(ast.Name("plural"), [_, ast.Constant(str(one)), ast.Constant(str(many))]):
                yield one, many


def template() -> Catalog:
    """Every sentence in the source, and the categories of the English lists."""
    found = Catalog()
    for path in sorted(CATALOGUES.parent.rglob("*.py")):
        place = path.relative_to(CATALOGUES.parent).as_posix()
        for message in sentences_in(path):
            found.add(message, locations=[(place, 0)])
    words = [*builtin.load("english"), *builtin.load("english-hard"), *things.load("en")]
    for category in sorted({word.category or "" for word in words}):
        found.add(category, auto_comments=["A category of words."])
    return found


def update(path: Path, source: Catalog) -> None:
    catalogue = Catalog(path.stem, header_comment="# Model-translated.", fuzzy=False, **_HEADER)
    if path.exists():
        with path.open("rb") as file:
            catalogue = read_po(file)
    catalogue.update(source, no_fuzzy_matching=True, update_creation_date=False)
    with path.open("wb") as file:
        write_po(
            file, catalogue, width=0, sort_by_file=True, ignore_obsolete=True, include_lineno=False
        )
    compile_for(path.stem, catalogue)


def compile_for(language: str, catalogue: Catalog) -> None:
    target = compiled_catalogue(language)
    target.parent.mkdir(parents=True, exist_ok=True)
    with target.open("wb") as file:
        write_mo(file, catalogue)


if __name__ == "__main__":
    sentences = template()
    for each in {*CATALOGUES.glob("*.po"), *(CATALOGUES / f"{code}.po" for code in sys.argv[1:])}:
        update(each, sentences)
    # Without an empty catalogue, gettext would pass over the English in LANGUAGE=en:es.
    if not compiled_catalogue("en").exists():
        compile_for("en", Catalog("en", fuzzy=False, **_HEADER))
