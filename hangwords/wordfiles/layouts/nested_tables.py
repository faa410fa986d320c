"""Turn the entries that were found in YAML or JSON into tables.

The objects `{word: cat, clue: Purrs}` and `{word: fig, topic: Fruit}` become this table:

    word   clue    topic
    cat    Purrs
    fig            Fruit
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from hangwords.formats.yaml_data import Text
from hangwords.wordfiles.layouts.runs import every_item_doubt
from hangwords.wordfiles.table import SAMPLE_LINES, Row, Table
from hangwords.wordfiles.traits import are_lone_words

_MOST_COLUMNS = 100  # Any further keys of the objects are ignored.
# Lists that are longer than these may be groups of words, and not the rows of a table.
_WIDEST_ROW = 8  # Cells.
_WIDEST_UNEVEN_ROW = 3  # Cells, where the lists differ in length.


class Context(NamedTuple):
    """What the maps around an entry say of it."""

    category: str | None = None
    language: str | None = None


class Record(NamedTuple):
    """One entry of the data. It has either named `fields`, or `cells` if it was a list."""

    fields: Mapping[str, object]
    context: Context
    cells: Sequence[object] = ()


def tables_of(records: list[Record]) -> Iterator[tuple[Table, str | None]]:
    """A table for each run of records of one kind and language, with that language."""
    # JSON gives no line numbers, so there a record's position in the file stands for its line.
    position = 1
    runs = groupby(records, lambda record: (_kind_of(record), record.context.language))
    for (kind, language), group in runs:
        run = list(group)
        if kind == "list":
            yield _table_of_lists(run, position), language
        else:
            yield _table_of_objects(run, position), language
        position += len(run)


def _kind_of(record: Record) -> str:
    """The kind of record. Only neighbours of the same kind share a table.

    Objects that keep their word under another key than `word` need a table of their own.
    """
    if record.cells:
        return "list"
    return "object with a word" if "word" in record.fields else "other object"


def _table_of_objects(records: list[Record], first_position: int) -> Table:
    """A table with a column for each key that any of the objects has."""
    every_key: list[str] = []
    for record in records:
        every_key += record.fields.keys()
    distinct_keys = list(dict.fromkeys(every_key))
    names = distinct_keys[:_MOST_COLUMNS]
    rows = [
        _row_of_object(record, names, position)
        for position, record in enumerate(records, first_position)
    ]
    return Table([row for row in rows if row.filled], names=names)


def _row_of_object(record: Record, names: list[str], position: int) -> Row:
    cells = []
    lists = {}
    for place, name in enumerate(names):
        value = record.fields.get(name)
        is_the_word = name == "word"
        if isinstance(value, (list, dict)):
            lists[place] = texts_in(value, is_the_word)
            cells.append(" ".join(lists[place]))
        else:
            cells.append(_as_text(value, is_the_word))
    line = _line_of_first(record.fields.values(), default=position)
    return Row(line, cells, category=record.context.category, lists=lists or None)


def _table_of_lists(records: list[Record], first_position: int) -> Table:
    """A table with a row for each list. In long lists of lone words, every cell is a word."""
    rows = []
    for position, record in enumerate(records, first_position):
        line = _line_of_first(record.cells, default=position)
        cells = [_as_text(value) for value in record.cells]
        rows.append(Row(line, cells, category=record.context.category))
    table = Table([row for row in rows if row.filled])
    if _are_groups_of_words(rows):
        table.is_word_grid = True
        table.doubts.append(every_item_doubt())
    return table


def _are_groups_of_words(rows: list[Row]) -> bool:
    """Whether the rows are like `[[ant, bee, cow, doe], [elk, fox]]`."""
    widths = {len(row.cells) for row in rows}
    widest_allowed = _WIDEST_ROW if len(widths) == 1 else _WIDEST_UNEVEN_ROW
    if max(widths) <= widest_allowed:
        return False
    cells = []
    for row in rows[:SAMPLE_LINES]:
        cells += row.filled
    return are_lone_words(cells)


def texts_in(value: object, is_the_word: bool = False) -> list[str]:
    """Every single value inside this one, as text. `[big, {more: [huge]}]` gives `big` and `huge`.

    There is always at least one text, since an empty list or map gives "".
    """
    if isinstance(value, dict):
        return texts_in(list(value.values()), is_the_word)
    if not isinstance(value, list):
        return [_as_text(value, is_the_word)]
    texts = []
    for item in value:
        texts += texts_in(item, is_the_word)
    return texts or [""]


def _as_text(value: object, is_the_word: bool = False) -> str:
    """A single value as a cell. YAML's `null` is an empty cell, except where it is the word."""
    if isinstance(value, Text) and value.is_null and not is_the_word:
        return ""
    if isinstance(value, str):
        return value
    if value is None:
        return ""
    return str(value).lower()  # JSON's `true` has become Python's `True`.


def _line_of_first(values: Iterable[object], default: int) -> int:
    """The line of the first value, if that came from YAML. Otherwise the default."""
    first = next(iter(values), None)
    return first.line if isinstance(first, Text) else default
