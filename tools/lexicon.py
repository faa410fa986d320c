"""Write the coach's English lexicon from Debian's `scowl` package, and copy SCOWL's notice."""

import codecs
import re
from pathlib import Path

from hangwords.coach.lexicon import FILE

SCOWL, NOTICE = Path("/usr/share/dict/scowl"), Path("/usr/share/doc/scowl/copyright")
SIZES = (10, 20, 35)

# `solve word` prints words, and children use it. Public lists of such words flag "hammer" and
# miss worse, so this one is model-written from a reading of SCOWL. It is in ROT13.
ANYWHERE = """shpx fuvg avtt phag ovgpu juber cbea znfgheong betnf snttbg nffubyr onfgneq
    rebgvp rwnphyng cebfgvghg travgny"""
WITH_ENDINGS = """nany nahf nefr nff obbo oebgury ohttre pyvgbevf pbpx pbaqbz penc penccr penccv
    pencc qnza qvpx qvyqb qlxr rerpgvba snt sneg tbqqnza uneybg ubbxre ubeal ubeavre
    ubeavrfg uhffl uhffvrf vaprfg vaprfgh wnpxnff xvaxl xvaxvre xvaxvrfg yrpure
    zbyrfg zbyrfgng arteb avccyr alzcubznavnp betl betvrf crqbcuvyr cravf creireg
    cunyyvp cunyyhf cvzc cvff chovp chffl chffvrf encr encvat encvfg erpghz ergneq
    fnqbznfbpuvfg fpebghz frzra frk frkv frkhny frkhnyvgl fyhg fzhg fbqbzl fcrez
    fdhnj grfgvpyr grfgrf grfgvf gvg gvggl gheq gjng intvan intvanr intvany ihyin
    jnax jrapu puvax pbba tbbx fcvp qntb tlcfl tlcfvrf dhrre zvqtrg"""
ENDINGS = "(s|es|d|ed|r|rs|er|ers|ing|y|ies|ier|iest|ish|ly|ous|ist|ists|ism|ion|ions)?"


def obscene() -> re.Pattern[str]:
    anywhere, stems = (
        "|".join(codecs.decode(s, "rot13").split()) for s in (ANYWHERE, WITH_ENDINGS)
    )
    return re.compile(f".*({anywhere}).*|({stems}){ENDINGS}")


if __name__ == "__main__":
    files = (SCOWL / f"{kind}-words.{size}" for kind in ("english", "american") for size in SIZES)
    words = {word for file in files for word in file.read_text(encoding="utf-8").split()}
    is_obscene = obscene().fullmatch
    kept = sorted(w for w in words if re.fullmatch("[a-z]{2,}", w) and not is_obscene(w))
    FILE.write_text("\n".join(kept) + "\n", encoding="ascii")
    notice = NOTICE.read_text(encoding="utf-8")
    credit = "lexicon.txt is made from SCOWL (Spell Checker Oriented Word Lists).\n\n"
    start = notice.index("The collective work is")
    FILE.with_name("SCOWL-COPYRIGHT.txt").write_text(credit + notice[start:], encoding="utf-8")
    print(f"{len(kept):,} words")
