"""Write the data that Hangwords takes from Unicode CLDR. `make cldr` fetches that and runs this."""

import csv
import json
import re
import sys
import unicodedata
from pathlib import Path

from hangwords.core.playable import unplayable
from hangwords.language.characters import one_line, script
from hangwords.language.translation import LANGUAGES as INTERFACE_LANGUAGES

PACKAGE = Path(__file__).parent.parent / "hangwords"
LANGUAGES = """ar az be bg bs ca cs cy da de el en es et eu fa fi fo fr ga gl he hi hr hu
    id is it ja ko lt lv mk ms mt nl no pl pt ro ru sk sl sq sr sv sw th tr uk vi zh""".split()  # noqa: SIM905
WITHOUT_AN_ALPHABET = ("ja", "ko", "zh")
# By language, the things whose name a model judged too obscure for a child.
OBSCURE = {"ru": "🐨🦝🦶⭐", "pl": "🦂", "de": "🍄", "hi": "💧", "ja": "🧲"}

MAX_WORDS_IN_NAME = 2
MAX_CHARACTERS_IN_NAME = 20
ALLOWED_PUNCTUATION = " -’'\u200c"  # The last is the zero-width non-joiner, which Persian needs.
MAX_LINE_LENGTH = 100  # The linter's limit, which a longer line that we write must be excused from.
LETTER_GROUP = re.compile(r"\{.*?\}")  # CLDR puts a letter of several characters in braces: {ch}.
SMALL_OR_CASELESS_LETTER = ("Ll", "Lo")  # Unicode categories.

HEADER = '''\
"""Each language's letters and name, from Unicode CLDR. tools/cldr.py writes this file.

Copyright © Unicode, Inc. See UNICODE-LICENSE.txt.
"""
'''


def locale_letters(cldr: Path, locale: str, set_name: str) -> str:
    """The single letters in one of a locale's sets of characters, in lower case."""
    path = cldr / "cldr-misc-full/main" / locale / "characters.json"
    character_sets = json.loads(path.read_bytes())["main"][locale]["characters"]
    listed = LETTER_GROUP.sub("", character_sets.get(set_name, ""))
    lowered = listed.replace("İ", "i").lower()
    return "".join(
        char for char in lowered if unicodedata.category(char) in SMALL_OR_CASELESS_LETTER
    )


def language_letters(cldr: Path, language: str, set_name: str) -> str:
    """The same for a language, without repeats. Serbian is written in two scripts."""
    letters = locale_letters(cldr, language, set_name)
    if language == "sr":
        letters += locale_letters(cldr, "sr-Latn", set_name)
    return "".join(dict.fromkeys(letters))


def language_name(cldr: Path, language: str, locale: str) -> str:
    """What a locale calls the language: "de" is "Deutsch" in "de", and "allemand" in "fr"."""
    path = cldr / "cldr-localenames-full/main" / locale / "languages.json"
    names = json.loads(path.read_bytes())["main"][locale]["localeDisplayNames"]["languages"]
    return str(names[language])


def interface_names(cldr: Path, language: str) -> str:
    """What the languages of the interface call this one, without repeats."""
    names = [language_name(cldr, language, locale) for locale in INTERFACE_LANGUAGES]
    return " ".join(dict.fromkeys(names))


def is_playable(name: str) -> bool:
    """Whether a thing's name is short and plain enough to be a secret."""
    if len(name.split()) > MAX_WORDS_IN_NAME or len(name) > MAX_CHARACTERS_IN_NAME:
        return False
    if unplayable(name):
        return False
    return has_only_letters(name) and not mixes_latin_with_another_script(name)


def has_only_letters(name: str) -> bool:
    """Whether the name has no digit, bracket or other sign, apart from the allowed punctuation."""
    for char in name:
        is_letter_or_mark = unicodedata.category(char).startswith(("L", "M"))
        if not is_letter_or_mark and char not in ALLOWED_PUNCTUATION:
            return False
    return True


def mixes_latin_with_another_script(name: str) -> bool:
    scripts = {script(char) for char in name if char.isalpha()}
    return "LATIN" in scripts and len(scripts) > 1


def names_in(cldr: Path, language: str, emojis: list[str]) -> list[str]:
    """CLDR's name for each emoji, or "" where that name is unfit to play or is already taken."""
    path = cldr / "cldr-annotations-full/annotations" / language / "annotations.json"
    annotations = json.loads(path.read_bytes())["annotations"]["annotations"]
    names = []
    taken = set()
    for emoji in emojis:
        spoken_names = annotations.get(emoji, {}).get("tts", [])  # For text to speech: one or none.
        name = one_line("".join(spoken_names))
        is_obscure = emoji in OBSCURE.get(language, "")
        if is_playable(name) and not is_obscure and name.lower() not in taken:
            names.append(name)
        else:
            names.append("")
        taken.add(name.lower())
    return names


def write_things(cldr: Path) -> None:
    """Write a table with a row for each thing in tools/things.tsv, and a column for each language.

    That file has each thing's English word, since CLDR's labels include "game die". Its picture
    is the emoji, or a stand-in or nothing where terminals would draw the emoji as a tiny sign.
    """
    with Path(__file__).with_name("things.tsv").open(encoding="utf-8", newline="") as file:
        things = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    emojis = [thing["emoji"] for thing in things]
    columns = {
        "picture": [thing["picture"] for thing in things],
        "category": [thing["category"] for thing in things],
    }
    for language in LANGUAGES:
        if language == "en":
            columns[language] = [thing["english"] for thing in things]
        else:
            columns[language] = names_in(cldr, language, emojis)

    lines = ["\t".join(columns.keys())]
    for row in zip(*columns.values(), strict=True):
        lines.append("\t".join(row))
    (PACKAGE / "words/lists/things.tsv").write_text("\n".join(lines) + "\n", encoding="utf-8")


def write_letters(cldr: Path) -> None:
    """Write the module hangwords/language/cldr.py."""
    alphabetic = [language for language in LANGUAGES if language not in WITHOUT_AN_ALPHABET]
    indexed = {code: language_letters(cldr, code, "index") for code in alphabetic}
    in_use = {code: language_letters(cldr, code, "exemplarCharacters") for code in alphabetic}
    names = {code: language_name(cldr, code, locale=code) for code in LANGUAGES}
    translated = {code: interface_names(cldr, code) for code in LANGUAGES}
    sections = [
        HEADER,
        as_python("INDEXED", "The letters that have a place of their own in an index.", indexed),
        as_python("IN_USE", "Every letter that the language writes.", in_use),
        as_python("LANGUAGE_NAMES", "What each language calls itself.", names),
        as_python("TRANSLATED_NAMES", "What the languages of the interface call it.", translated),
    ]
    (PACKAGE / "language/cldr.py").write_text("\n".join(sections), encoding="utf-8")


def as_python(name: str, comment: str, table: dict[str, str]) -> str:
    """The source code that defines this table as a constant."""
    lines = [f"# {comment}", f"{name} = {{"]
    for language, value in table.items():
        line = f'    "{language}": "{value}",'
        if len(line) > MAX_LINE_LENGTH:
            line += "  # noqa: E501"
        lines.append(line)
    lines.append("}")
    return "\n".join(lines) + "\n"


def main(cldr: Path) -> None:
    """`cldr` is the folder that holds CLDR's npm packages."""
    write_letters(cldr)
    write_things(cldr)
    (PACKAGE / "UNICODE-LICENSE.txt").write_bytes((cldr / "cldr-misc-full/LICENSE").read_bytes())


if __name__ == "__main__":
    main(Path(sys.argv[1]))
