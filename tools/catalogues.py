"""Bring each catalogue of translations up to date with the source, and compile it.

python tools/catalogues.py        updates every language
python tools/catalogues.py sv     also starts a catalogue for Swedish
"""

import ast
import sys
from collections.abc import Iterator
from datetime import datetime, timezone
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from hangwords.language.translation import CATALOGUES, compiled_catalogue
from hangwords.words.providers import builtin, things


def sentences_in(path: Path) -> Iterator[str | tuple[str, str]]:
    """Yield the text of each `tr` or `phrase` call in a file, and both texts of each `plural`.

    Babel's own extractor misses calls inside f-strings before Python 3.12.
    """
    for node in ast.walk(ast.parse(path.read_bytes())):
        match node:
            case ast.Call(func=ast.Name("tr" | "phrase"), args=[ast.Constant(str(text))]):
                yield text
            case ast.Call(
                func=ast.Name("plural"), args=[_, ast.Constant(str(one)), ast.Constant(str(many))]
            ):
                yield one, many


def template() -> Catalog:
    """All there is to translate: the source's sentences, and the English lists' categories."""
    catalogue = Catalog()
    package = CATALOGUES.parent
    for path in sorted(package.rglob("*.py")):
        file_name = path.relative_to(package).as_posix()
        for message in sentences_in(path):
            catalogue.add(message, locations=[(file_name, 0)])  # Line numbers are not written.
    words = [*builtin.load("english"), *builtin.load("english-hard"), *things.load("en")]
    for category in sorted({word.category or "" for word in words}):
        catalogue.add(category, auto_comments=["A category of words."])
    return catalogue


def new_catalogue(language: str) -> Catalog:
    """An empty catalogue, with dashes in place of Babel's placeholders in its header."""
    return Catalog(
        language,
        header_comment="# Model-translated.",
        fuzzy=False,
        project="hangwords",
        version="-",
        msgid_bugs_address="-",
        last_translator="-",
        language_team="-",
        revision_date=datetime.now(timezone.utc),
    )


def update(path: Path, sentences: Catalog) -> None:
    """Make a .po file list exactly these sentences, keeping its translations, and compile it."""
    language = path.stem
    if path.exists():
        with path.open("rb") as file:
            catalogue = read_po(file)
    else:
        catalogue = new_catalogue(language)
    catalogue.update(sentences, no_fuzzy_matching=True, update_creation_date=False)
    with path.open("wb") as file:
        write_po(
            file, catalogue, width=0, sort_by_file=True, ignore_obsolete=True, include_lineno=False
        )
    compile_for(language, catalogue)


def compile_for(language: str, catalogue: Catalog) -> None:
    """Write the catalogue as the .mo file that gettext reads."""
    target = compiled_catalogue(language)
    target.parent.mkdir(parents=True, exist_ok=True)
    with target.open("wb") as file:
        write_mo(file, catalogue)


def main(new_languages: list[str]) -> None:
    sentences = template()
    paths = set(CATALOGUES.glob("*.po"))
    paths.update(CATALOGUES / f"{language}.po" for language in new_languages)
    for path in paths:
        update(path, sentences)
    # Without an empty catalogue, gettext would pass over the English in LANGUAGE=en:es.
    if not compiled_catalogue("en").exists():
        compile_for("en", new_catalogue("en"))


if __name__ == "__main__":
    main(sys.argv[1:])
