"""Write the data that Hangwords takes from Unicode CLDR. `make cldr` fetches that and runs this."""

import json
import re
import sys
import unicodedata
from pathlib import Path
from typing import Any

PACKAGE = Path(__file__).parent.parent / "hangwords"
LANGUAGES = """ar az be bg bs ca cs cy da de el en eo es et eu fa fi fo fr ga gl he hi hr hu
    id is it ja ko lt lv mk ms mt nl no pl pt ro ru sk sl sq sr sv sw th tr uk vi zh""".split()  # noqa: SIM905
WITHOUT_AN_ALPHABET = ("ja", "ko", "zh")


def load(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


def letters(cldr: Path, locale: str, kind: str) -> str:
    """One of a locale's sets of characters, without its digraphs and marks."""
    sets = load(cldr / "cldr-misc-full/main" / locale / "characters.json")["main"][locale]
    listed = re.sub(r"\{.*?\}", "", sets["characters"].get(kind, "")).replace("İ", "i").lower()
    return "".join(c for c in listed if unicodedata.category(c) in ("Ll", "Lo"))


def write_letters(cldr: Path) -> None:
    lines = [
        '"""Each language\'s letters, from Unicode CLDR. tools/cldr.py writes this file.',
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
    (PACKAGE / "core/cldr_letters.py").write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    write_letters(folder)
    (PACKAGE / "UNICODE-LICENSE.txt").write_bytes((folder / "cldr-misc-full/LICENSE").read_bytes())
