"""Write the coach's English lexicon from Debian's `scowl` package, and copy SCOWL's notice."""

import codecs
import re
from pathlib import Path

from hangwords.coach.lexicon import FILE

SCOWL = Path("/usr/share/dict/scowl")
NOTICE = Path("/usr/share/doc/scowl/copyright")
SPELLINGS = ("english", "american")  # SCOWL's "english" has the words that all spellings share.
SIZES = (10, 20, 35)  # SCOWL files words by how common they are. These are the commonest three.
UNFIT = Path(__file__).with_name("unfit_words.txt")
PLAIN_WORD = re.compile("[a-z]{2,}")  # Matches "cat", but not "a", "Paris", "cat's" or "café".


def unfit_words() -> set[str]:
    """The words that a child should not be offered. Their file hides them with ROT13."""
    words = set()
    for line in UNFIT.read_text(encoding="ascii").splitlines():
        if not line.startswith("#"):
            words.update(codecs.decode(line, "rot13").split())
    return words


def scowl_words() -> set[str]:
    words = set()
    for spelling in SPELLINGS:
        for size in SIZES:
            path = SCOWL / f"{spelling}-words.{size}"
            words.update(path.read_text(encoding="utf-8").split())
    return words


def copy_notice() -> None:
    """Put SCOWL's copyright notice beside the lexicon, as its licence asks."""
    notice = NOTICE.read_text(encoding="utf-8")
    credit = "lexicon.txt is made from SCOWL (Spell Checker Oriented Word Lists).\n\n"
    start = notice.index("The collective work is")
    FILE.with_name("SCOWL-COPYRIGHT.txt").write_text(credit + notice[start:], encoding="utf-8")


def main() -> None:
    fit_words = scowl_words() - unfit_words()
    words = sorted(word for word in fit_words if PLAIN_WORD.fullmatch(word))
    FILE.write_text("\n".join(words) + "\n", encoding="ascii")
    copy_notice()
    print(f"{len(words):,} words")


if __name__ == "__main__":
    main()
