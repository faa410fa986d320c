"""Bring each catalogue up to date with the source, and compile it. A code adds that language."""

import sys
from datetime import datetime, timezone
from pathlib import Path
from typing import Any

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from hangwords.core.wording import CATALOGUES
from hangwords.words.providers import builtin, things

_KEYWORDS = {"tr": None, "phrase": None, "plural": (2, 3)}
_HEADER: dict[str, Any] = dict.fromkeys(
    ("version", "msgid_bugs_address", "last_translator", "language_team"), "-"
)
_HEADER |= {"project": "hangwords", "revision_date": datetime.now(timezone.utc)}


def template() -> Catalog:
    """Every sentence in the source, and the categories of the English lists."""
    found = Catalog()
    for path, _, message, _, _ in extract_from_dir(CATALOGUES.parent, keywords=_KEYWORDS):
        found.add(message, locations=[(path, 0)])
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
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    with path.with_suffix(".mo").open("wb") as file:
        write_mo(file, catalogue)


if __name__ == "__main__":
    sentences = template()
    for each in {*CATALOGUES.glob("*.po"), *(CATALOGUES / f"{code}.po" for code in sys.argv[1:])}:
        update(each, sentences)
