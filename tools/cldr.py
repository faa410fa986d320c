"""Write the data that Hangwords takes from Unicode CLDR. `make cldr` fetches that and runs this."""

import json
import re
import sys
import unicodedata
from pathlib import Path
from typing import Any

from hangwords.core.letters import one_line, script, tiles, unplayable

PACKAGE = Path(__file__).parent.parent / "hangwords"
LANGUAGES = """ar az be bg bs ca cs cy da de el en es et eu fa fi fo fr ga gl he hi hr hu
    id is it ja ko lt lv mk ms mt nl no pl pt ro ru sk sl sq sr sv sw th tr uk vi zh""".split()  # noqa: SIM905
WITHOUT_AN_ALPHABET = ("ja", "ko", "zh")
# Names that a model, reading that language, judged too obscure for a child.
OBSCURE = {"ru": "🐨🦝🦶⭐", "pl": "🦂", "de": "🍄", "hi": "💧", "ja": "🧲"}


def load(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


def letters(cldr: Path, locale: str, kind: str) -> str:
    """One of a locale's sets of characters, without its digraphs and marks."""
    sets = load(cldr / "cldr-misc-full/main" / locale / "characters.json")["main"][locale]
    listed = re.sub(r"\{.*?\}", "", sets["characters"].get(kind, "")).replace("İ", "i").lower()
    return "".join(c for c in listed if unicodedata.category(c) in ("Ll", "Lo"))


def own_name(cldr: Path, code: str) -> str:
    names = load(cldr / "cldr-localenames-full/main" / code / "languages.json")["main"][code]
    return str(names["localeDisplayNames"]["languages"][code])


def is_playable(name: str, language: str) -> bool:
    """Two short words at most, in one script, with no gloss or digit."""
    kinds = {unicodedata.category(char)[0] for char in name if char not in " -’'\u200c"}
    is_latin = {unicodedata.name(char).startswith("LATIN") for char in name if char.isalpha()}
    is_short = len(name.split()) <= 2 and len(name) <= 20
    if len(tiles(name)) == 1 and language in ("ja", "th") and script(name) != "CJK":
        return False  # The lists were released without these, and seeds rest on the lists.
    return is_short and kinds <= set("LM") and len(is_latin) == 1 and not unplayable(name)


def names_in(cldr: Path, code: str, emoji: list[str]) -> list[str]:
    """CLDR's name for each, or nothing where that is unfit to play or already taken."""
    path = cldr / "cldr-annotations-full/annotations" / code / "annotations.json"
    annotations = load(path)["annotations"]["annotations"]
    names, taken = [], set()
    for each in emoji:
        name = one_line("".join(annotations.get(each, {}).get("tts", [])))
        is_fit = is_playable(name, code) and each not in OBSCURE.get(code, "")
        names.append(name if is_fit and name.lower() not in taken else "")
        taken.add(name.lower())
    return names


def write_things(cldr: Path) -> None:
    """A row for each thing in things.tsv, and a column for each language.

    That file has each thing's English word, since CLDR's labels include "game die". Its picture
    is the emoji, or a stand-in or nothing where terminals would draw the emoji as a tiny sign.
    """
    _header, *chosen = Path(__file__).with_name("things.tsv").read_text("utf-8").splitlines()
    emoji, categories, english, pictures = map(
        list, zip(*(line.split("\t") for line in chosen), strict=True)
    )
    columns = {"picture": pictures, "category": categories}
    for code in LANGUAGES:
        columns[code] = english if code == "en" else names_in(cldr, code, emoji)
    columns["label"] = names_in(cldr, "en", emoji)
    rows = [list(columns), *zip(*columns.values(), strict=True)]
    text = "".join("\t".join(row) + "\n" for row in rows)
    (PACKAGE / "words/lists/things.tsv").write_text(text, encoding="utf-8")


def write_letters(cldr: Path) -> None:
    lines = [
        '"""Each language\'s letters and name, from Unicode CLDR. tools/cldr.py writes this file.',
        "",
        "Copyright © Unicode, Inc. See UNICODE-LICENSE.txt.",
        '"""',
    ]
    for name, kind, about in (
        ("INDEXED", "index", "The letters that have a place of their own in an index."),
        ("IN_USE", "exemplarCharacters", "Every letter that the language writes."),
    ):
        lines += ["", f"# {about}", f"{name} = {{"]
        for language in (code for code in LANGUAGES if code not in WITHOUT_AN_ALPHABET):
            locales = [language, "sr-Latn"] if language == "sr" else [language]
            found = "".join(dict.fromkeys("".join(letters(cldr, each, kind) for each in locales)))
            lines.append(f'    "{language}": "{found}",' + "  # noqa: E501" * (len(found) > 86))
        lines.append("}")
    lines += ["", "# What each language calls itself.", "LANGUAGE_NAMES = {"]
    lines += [*(f'    "{code}": "{own_name(cldr, code)}",' for code in LANGUAGES), "}"]
    (PACKAGE / "core/cldr.py").write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    write_letters(folder)
    write_things(folder)
    (PACKAGE / "UNICODE-LICENSE.txt").write_bytes((folder / "cldr-misc-full/LICENSE").read_bytes())
