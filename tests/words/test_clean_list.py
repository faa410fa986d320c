"""The clean list that `hangwords words --format csv` writes reads back the same."""

import csv
import json
from pathlib import Path

import pytest

from hangwords.formats.spreadsheet import as_csv
from hangwords.words.clean_list import clean_list
from tests.support import write
from tests.wordfiles.sources import SAMPLES


def round_trip(run, path, *options):
    """Check that the file's clean list reads back the same, and return that list's rows."""
    clean = write("clean.csv", run("words", path, *options, "--format", "csv"))
    before = json.loads(run("words", path, *options, "--format", "json"))
    after = json.loads(run("words", clean, "--format", "json"))
    assert after["words"] == before["words"]
    assert after["language"] == before["language"]
    assert after["doubts"] == []
    with Path(clean).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def test_a_clean_list_reads_back_the_same_and_holds_no_formula(run):
    text = "der Hund, -e\t=1+1;@x\nder Hund\tdog\n"
    text += "el niño / la niña\t&lt;b&gt;'-a\nEssen\tfood\nessen\teat"
    rows = round_trip(run, write("a.txt", text), "--language", "de")
    assert rows[1:3] == [
        ["der Hund", "'=1+1;'@x", "", "'-e", "", "de"],
        ["der Hund", "dog", "", "'-e", "", "de"],
    ]
    round_trip(
        run,
        write("b.txt", "keep (n.)\n#hash tag\n1. one\n2. two\n- three"),
        "--layout",
        "lines",
    )


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
def test_every_sample_reads_back_the_same(app, sample):
    library = app().library
    pool = library.pool([str(sample)])
    again = library.pool([write("clean.csv", b"".join(as_csv(clean_list(pool))))])
    assert list(map(again.word, again.texts)) == list(map(pool.word, pool.texts))
