"""The sample word files, and a fuzzer that makes more."""

from pathlib import Path

from hypothesis import strategies as st

from hangwords.config.sources import LAYOUTS

SAMPLES = [
    path
    for path in sorted((Path(__file__).parent / "samples").rglob("*.*"))
    if path.stem != "expected" and path.suffix != ".aff"
]
CHARACTERS = list('\n\n\n\t,;|:"[]{}()-#*&=/\\ \0é')
WORDS = ["word", "hint", "Cat", "12", "English"]
MARKUP = ["\x1b[", "- ", ": ", "---\n", "<b>", "&#0;"]
HEADERS = ["#separator:", "#deck column:1\n", "#columns:", "sep="]
PIECES = CHARACTERS + WORDS + MARKUP + HEADERS
SAMPLE_START = 200  # Bytes.

# No options come three times, so that they are drawn more often.
OPTIONS = [{}, {}, {}, {"separator": "-"}, {"clue_column": "1"}]
OPTIONS += [{"column": name} for name in ("2", "all", "hint")]
OPTIONS += [{"layout": name} for name in LAYOUTS]


@st.composite
def files(draw):
    """A name and content: any bytes or likely pieces, alone or spliced into a sample."""
    likely_text = st.lists(st.sampled_from(PIECES)).map("".join)
    noise = st.binary() | likely_text.map(str.encode)
    sample = draw(st.sampled_from(SAMPLES))
    data = draw(st.sampled_from([b"", sample.read_bytes()[:SAMPLE_START]]))
    start, end = sorted(draw(st.integers(0, len(data))) for _ in range(2))
    suffix = draw(st.sampled_from([sample.suffix, ".txt", ".csv", ".yaml", ".json", ".dic"]))
    return f"list{suffix}", data[:start] + draw(noise) + data[end:]
