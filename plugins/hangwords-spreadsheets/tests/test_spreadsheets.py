"""The workbooks in data/ were written by openpyxl, xlwt and odfpy. Their tables start in column B.

book.*          Animals (header in row 3), Empty, Food, Marks (no word column) and a hidden sheet
one-sheet.xlsx  two words with no header, and an empty second sheet
far-cell.*      two words, and a third in the last cell that the format allows
stray-cell.xlsx one word, and a cell for which calamine would take 3 GB
formatted.xls   two words, and an empty but coloured cell in the last place
stray-cell.xls  two sheets of words, the second with two numbers side by side far below
"""

import re
import shutil
import struct
import subprocess
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hangwords_spreadsheets import hangwords_read_file

from hangwords import HangwordsError, Word
from hangwords.testing import check_plugin

DATA = Path(__file__).parent / "data"
WORDS = [
    Word("penguin", "A bird that swims", "Animals"),
    Word("spider", "8", "Animals"),
    Word("snail", "2.5", "Animals"),
    Word("cheese", "Made from milk", "Food"),
]

# The test workbook has a sheet of marks, which is left out with a warning.
pytestmark = pytest.mark.filterwarnings("ignore:.*Left out sheet 'Marks'")
each_format = pytest.mark.parametrize("suffix", [".xlsx", ".xls", ".ods"])


def read(path, column=None):
    return check_plugin("spreadsheets", files=[path], column=column)[path.name]


def refusal(path, column=None):
    """The message with which the plugin refuses a file. It must name the file."""
    with pytest.raises(AssertionError) as caught:
        read(path, column)
    assert type(caught.value.__cause__) is HangwordsError
    assert path.name in str(caught.value)
    return str(caught.value)


@pytest.fixture
def bomb(tmp_path):
    """A small workbook that unpacks to more than the limit."""
    path = shutil.copyfile(DATA / "book.xlsx", tmp_path / "bomb.xlsx")
    with ZipFile(path, "a", ZIP_DEFLATED) as archive:
        archive.writestr("padding", bytes(64 * 2**20))
    return path


@each_format
def test_visible_sheets_become_categories(suffix):
    assert read(DATA / f"book{suffix}") == WORDS


@pytest.mark.parametrize(
    ("original", "name"),
    [("book.xlsx", "macros.xlsm"), ("book.xlsx", "A.XLSX"), ("book.xls", "A.XLS")],
)
def test_other_suffixes(tmp_path, original, name):
    assert read(shutil.copyfile(DATA / original, tmp_path / name)) == WORDS


def test_a_lone_sheet_is_no_category():
    assert read(DATA / "one-sheet.xlsx") == [Word("apple"), Word("pear")]


@each_format
def test_rows_and_columns_keep_their_numbers(suffix):
    animals, *_ = hangwords_read_file(DATA / f"book{suffix}", column="3").load()
    assert animals.texts == ["pingüino", "araña", "caracol"]
    assert [entry.line for entry in animals.entries] == [4, 6, 7]


def test_sheets_without_the_column_are_left_out():
    with pytest.warns(UserWarning, match="Left out sheet"):
        words = read(DATA / "book.xlsx", column="Spanish")
    assert [word.text for word in words] == ["pingüino", "araña", "caracol"]


@pytest.mark.parametrize(
    ("name", "rows"),
    [
        ("Cover", [[], ["Made for class"]]),
        ("Notes", [["Test on Friday"], ["Bring a pen"]]),
        (
            "Sheet2",
            [["Homework"], ["Learn these words for the test"], ["Ask if any is new to you"]],
        ),
    ],
)
def test_a_sheet_of_notes_is_not_played(monkeypatch, name, rows):
    sheets = {name: rows, "Pets": [["cat"], ["dog"]]}
    monkeypatch.setattr("hangwords_spreadsheets._read_in_child", lambda path: sheets)
    with pytest.warns(UserWarning, match=f"Left out sheet '{name}'"):
        assert read(Path("book.xlsx")) == [Word("cat"), Word("dog")]


def test_a_column_that_no_sheet_has_is_an_error():
    message = refusal(DATA / "book.xlsx", column="Spannish")
    assert "sheet 'Animals'" in message
    assert "Did you mean 'Spanish'?" in message


@pytest.mark.parametrize(
    ("name", "place"),
    [
        ("far-cell.xlsx", "'Sheet1' reaches row 1,048,576 and column 16,384"),
        ("far-cell.ods", "'Sheet1' reaches row 1,048,576 and column 16,384"),
        ("far-cell.xls", "'Sheet1' reaches row 65,536 and column 256"),
        ("stray-cell.xls", "'Слова' reaches row 60,001 and column 201"),
    ],
)
def test_a_far_away_cell_is_refused(name, place):
    message = refusal(DATA / name)
    assert f"Sheet {place}, perhaps because of a stray cell" in message
    assert "Copy just the words into a new workbook" in message


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak of memory from /proc")
@pytest.mark.parametrize("name", ["far-cell.xls", "stray-cell.xlsx"])
def test_a_stray_cell_takes_no_memory_where_nothing_limits_it(name):
    as_in_a_browser = f"""
import pathlib, hangwords_spreadsheets
try:
    hangwords_spreadsheets._read_directly({str(DATA / name)!r})
finally:
    print(pathlib.Path("/proc/self/status").read_text())
"""
    child = subprocess.run([sys.executable, "-c", as_in_a_browser], capture_output=True, text=True)
    peak_kilobytes = int(child.stdout.partition("VmHWM:")[2].split()[0])
    assert peak_kilobytes < 200_000
    assert "stray cell" in child.stderr


def with_rows(folder, suffix, rows):
    """A copy of far-cell.xlsx or far-cell.ods that has this XML for its rows, and no size."""
    all_rows = r"<row .*</row>|<table:table-row>.*</table:table-row>"
    path = folder / f"made{suffix}"
    with ZipFile(DATA / f"far-cell{suffix}") as original, ZipFile(path, "w", ZIP_DEFLATED) as copy:
        for name in original.namelist():
            xml = re.sub("<dimension [^>]*>", "", original.read(name).decode())
            copy.writestr(name, re.sub(all_rows, rows, xml))
    return path


def xlsx_cell(text):
    return f'<c t="inlineStr"><is><t>{text}</t></is></c>'


def ods_row(text, rows=1, columns=1):
    content = f'office:value-type="string"><text:p>{text}</text:p>' if text else ">"
    return (
        f'<table:table-row table:number-rows-repeated="{rows}">'
        f'<table:table-cell table:number-columns-repeated="{columns}" {content}</table:table-cell>'
        "</table:table-row>"
    )


XLSX_WORDS = f"<row>{xlsx_cell('apple')}</row><row>{xlsx_cell('pear')}</row>"
ODS_WORDS = ods_row("apple") + ods_row("pear")


@pytest.mark.parametrize(
    ("suffix", "rows", "message"),
    [
        (".xlsx", "<row><c r='XFD1'><v>1</v></c></row>" + XLSX_WORDS * 200, "column 16,384"),
        (".xlsx", f"<row r='900000'>{'<c/>' * 26}{xlsx_cell('x')}</row>", "900,000 and column 27"),
        (".ods", ODS_WORDS + ods_row("x", rows=90_000, columns=100), "90,002 and column 100"),
    ],
    ids=["to the right of the words", "with no place of its own", "repeated"],
)
def test_a_stray_cell_is_found_however_it_is_written(tmp_path, suffix, rows, message):
    assert message in refusal(with_rows(tmp_path, suffix, rows))


def test_formatted_cells_are_not_stray(tmp_path):
    far_row = '<row r="1048576"><c r="XFC1048576" s="0"/><c r="XFD1048576" s="0"></c></row>'
    for path in [
        with_rows(tmp_path, ".xlsx", XLSX_WORDS + far_row),
        with_rows(tmp_path, ".ods", ODS_WORDS + ods_row("", rows=1_048_574, columns=16_384)),
        DATA / "formatted.xls",
    ]:
        assert read(path) == [Word("apple"), Word("pear")]


@pytest.mark.skipif(sys.platform != "linux", reason="needs a memory limit that is enforced")
def test_a_crash_of_the_reader_is_explained(tmp_path):
    path = with_rows(tmp_path, ".ods", ods_row("long " * 6000, rows=200_000))
    assert "it is too large. Copy" in refusal(path)


@each_format
@pytest.mark.parametrize("length", [0, 1000])
def test_a_damaged_file_is_explained(tmp_path, suffix, length):
    path = tmp_path / f"cut{suffix}"
    path.write_bytes((DATA / f"book{suffix}").read_bytes()[:length])
    message = refusal(path)
    assert "new workbook" in message
    assert "Traceback" not in message


def test_unpacking_is_bounded(bomb):
    assert "more than 64 MB" in refusal(bomb)


def test_an_understated_size_does_not_lift_the_bound(bomb):
    true_size = struct.pack("<I", 64 * 2**20)
    false_size = struct.pack("<I", 1)
    before, _, after = bomb.read_bytes().rpartition(true_size)
    bomb.write_bytes(before + false_size + after)
    assert "damaged" in refusal(bomb)


def test_no_code_is_loaded_from_the_current_folder(tmp_path, monkeypatch):
    (tmp_path / "python_calamine.py").write_text("raise SystemExit('imported')")
    monkeypatch.chdir(tmp_path)
    assert read(DATA / "book.xlsx") == WORDS


def test_other_files_are_left_alone():
    with pytest.raises(AssertionError, match="does not read"):
        read(Path("words.csv"))
