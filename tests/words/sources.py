"""The sample word files, and a fuzzer that makes more."""

from pathlib import Path

from hypothesis import strategies as st

from hangwords.core.sources import LAYOUTS

SAMPLES = [
    path
    for path in sorted((Path(__file__).parent / "samples").rglob("*.*"))
    if path.stem != "expected" and path.suffix != ".aff"
]
PIECES = [
    *'\n\n\n\t,;|:"[]{}()-#*&=/\\ ',
    "word",
    "hint",
    "Cat",
    "12",
    "é",
    "\0",
    "\x1b[",
    "- ",
    ": ",
]
PIECES += [
    "#separator:",
    "#deck column:1\n",
    "#columns:",
    "sep=",
    "---\n",
    "English",
    "<b>",
    "&#0;",
]


OPTIONS = [{}, {}, {}, {"separator": "-"}, {"clue_column": "1"}]
OPTIONS += [{"column": name} for name in ("2", "all", "hint")]
OPTIONS += [{"layout": name} for name in LAYOUTS]


@st.composite
def files(draw):
    """Any bytes, likely pieces in any order, or a sample with a piece spliced in."""
    noise = st.binary() | st.lists(st.sampled_from(PIECES)).map(lambda p: "".join(p).encode())
    sample = draw(st.sampled_from(SAMPLES))
    data = sample.read_bytes()[:200] * draw(st.booleans())
    start, end = sorted(draw(st.integers(0, len(data))) for _ in range(2))
    suffix = draw(st.sampled_from([sample.suffix, ".txt", ".csv", ".yaml", ".json", ".dic"]))
    return f"list{suffix}", data[:start] + draw(noise) + data[end:]
