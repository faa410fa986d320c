"""Write the coach's English lexicon from Debian's `scowl` package, and copy SCOWL's notice."""

import codecs
import re
from pathlib import Path

from hangwords.coach.lexicon import FILE

SCOWL, NOTICE = Path("/usr/share/dict/scowl"), Path("/usr/share/doc/scowl/copyright")
SIZES = (10, 20, 35)
UNFIT = Path(__file__).with_name("unfit_words.txt")


def unfit_words() -> set[str]:
    words = set()
    for line in UNFIT.read_text(encoding="ascii").splitlines():
        if not line.startswith("#"):
            words.update(codecs.decode(line, "rot13").split())
    return words


if __name__ == "__main__":
    files = (SCOWL / f"{kind}-words.{size}" for kind in ("english", "american") for size in SIZES)
    words = {word for file in files for word in file.read_text(encoding="utf-8").split()}
    kept = sorted(word for word in words - unfit_words() if re.fullmatch("[a-z]{2,}", word))
    FILE.write_text("\n".join(kept) + "\n", encoding="ascii")
    notice = NOTICE.read_text(encoding="utf-8")
    credit = "lexicon.txt is made from SCOWL (Spell Checker Oriented Word Lists).\n\n"
    start = notice.index("The collective work is")
    FILE.with_name("SCOWL-COPYRIGHT.txt").write_text(credit + notice[start:], encoding="utf-8")
    print(f"{len(kept):,} words")
