"""Make a sound database in memory from the rows that lie whole in a damaged one.

A table's pages are found by walking down from its root. A page that no walk reaches is a stray:
the page above it may be lost, so it goes to the table that its rows fit.
"""

import contextlib
import json
import sqlite3
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from hangwords.storage import connections
from hangwords.storage.pages import Node, Pages, read_log
from hangwords.storage.record import Row
from hangwords.storage.schema import VERSION, migrate

_Cells = dict[str, object]  # The values of a row, by their columns.

# These columns hold JSON, which shows whether a row is garbled, and tells similar tables apart.
_JSON_COLUMNS = {"setup", "moves", "words", "puzzle", "value", "assignment", "hand_in", "accepted"}
_CATALOGUE = "sqlite_master"  # SQLite's own table, which names the root page of each other one.
_FIRST_ROOTS = {_CATALOGUE: 1, "games": 2}  # These two were made first.


class _Column(NamedTuple):
    name: str
    is_text: bool
    is_required: bool
    has_default: bool  # A row that is older than such a column ends before it.

    def can_hold(self, value: object) -> bool:
        if value is None:
            return not self.is_required
        if not isinstance(value, str):
            return not self.is_text
        if not self.is_text or "\0" in value:  # Zeros fill the gaps in a damaged file.
            return False
        return self.name not in _JSON_COLUMNS or _is_json(value)


@dataclass(frozen=True)
class _Table:
    name: str
    has_rowids: bool
    columns: tuple[_Column, ...]  # In the order in which a row is stored.

    def cells_of(self, row: Row) -> _Cells | None:
        """None if the row does not fit this table."""
        if self.name == _CATALOGUE:
            row = row[1:]
        elif self.has_rowids:
            if row[1:2] != (None,):  # The first column is the rowid, which is not stored twice.
                return None
            row = (row[0], *row[2:])
        if len(row) > len(self.columns):
            return None
        if not all(column.has_default for column in self.columns[len(row) :]):
            return None
        pairs = list(zip(self.columns, row, strict=False))
        if not all(column.can_hold(value) for column, value in pairs):
            return None
        return {column.name: value for column, value in pairs}


def readable_part(path: Path) -> sqlite3.Connection:
    """What can be read of a file that cannot be used. Close any connection to it first."""
    try:
        pages = Pages(path.read_bytes(), read_log(path))
    except OSError:
        return connections.empty_in_memory()
    return salvage(pages)


def salvage(pages: Pages) -> sqlite3.Connection:
    """A database in memory, with today's tables, that has every row that can be trusted."""
    finder = _Finder(pages)
    memory = connections.connect(":memory:")
    memory.execute(f"PRAGMA page_size = {pages.page_size}")  # Or it could not replace the file.
    migrate(memory, finder.version())
    for table, cells in finder.rows(_tables_of(memory)):
        names, placeholders = ", ".join(cells), ", ".join("?" for _ in cells)
        query = f"INSERT OR IGNORE INTO {table.name} ({names}) VALUES ({placeholders})"
        memory.execute(query, list(cells.values()))
    migrate(memory)
    # A new game may get the id of a lost one, and must not inherit its answers.
    memory.execute("DELETE FROM askings WHERE game_id NOT IN (SELECT id FROM games)")
    memory.execute("UPDATE cards SET game_id = NULL WHERE game_id NOT IN (SELECT id FROM games)")
    memory.execute("UPDATE games SET tallied = 0")  # The next report makes lost askings again.
    return memory


class _Finder:
    """Finds out which table each page of a damaged file belongs to."""

    def __init__(self, pages: Pages) -> None:
        self._pages = pages
        # A free page may still hold rows that have been changed or deleted since.
        free, self._knows_all_free_pages = pages.free_pages()
        self._nodes = {number: node for number, node in pages.nodes().items() if number not in free}

    def version(self) -> int:
        """The oldest version that has a table for all the rows. The header may be lost or wrong."""
        unexplained = {number: list(islice(self._rows_in(number), 1)) for number in self._nodes}
        needed = 1
        with contextlib.closing(connections.connect(":memory:")) as blank:
            for version in range(1, VERSION + 1):
                migrate(blank, version)
                tables = _tables_of(blank)
                for number, rows in list(unexplained.items()):
                    if _best_fit(tables, self._nodes[number], rows):
                        del unexplained[number]
                        needed = version
        return needed

    def rows(self, tables: list[_Table]) -> Iterator[tuple[_Table, _Cells]]:
        """The rows of these tables. Those that a walk reaches come first."""
        roots = dict(_FIRST_ROOTS)
        catalogue = [table for table in tables if table.name == _CATALOGUE]
        for _, cells in self._rows_of(catalogue, roots, index_roots=[]):
            if isinstance(cells["rootpage"], int):
                roots.setdefault(str(cells["name"]), cells["rootpage"])
        index_roots = [roots[name] for name in roots.keys() - {table.name for table in tables}]
        ours = [table for table in tables if table.name != _CATALOGUE]
        return self._rows_of(ours, roots, index_roots)

    def _rows_of(
        self, tables: list[_Table], roots: dict[str, int], index_roots: list[int]
    ) -> Iterator[tuple[_Table, _Cells]]:
        strays = set(self._nodes)
        for root in index_roots:
            numbers, _ = self._walk(root, has_rowids=False)
            strays -= numbers

        may_have_strays = []
        for table in tables:
            numbers, has_lost_a_branch = self._walk(roots.get(table.name, 0), table.has_rowids)
            if has_lost_a_branch or self._knows_all_free_pages:
                may_have_strays.append(table)
            for number in sorted(numbers):
                for cells in _fitting(table, self._rows_in(number)):
                    strays.discard(number)
                    yield table, cells

        for number in sorted(strays):
            rows = list(self._rows_in(number))
            owner = _best_fit(tables, self._nodes[number], rows)
            if owner is None or owner not in may_have_strays:
                continue
            for cells in _fitting(owner, rows):
                if owner.name != "games" or self._is_up_to_date(cells):
                    yield owner, cells

    def _is_up_to_date(self, game: _Cells) -> bool:
        """Whether a game on a stray page is sure not to have gone on since it was written there."""
        if self._knows_all_free_pages or game["finished"]:
            return True
        return (game.get("touched"), game["id"]) in self._index_entries

    @cached_property
    def _index_entries(self) -> set[Row]:
        """What is left of the indexes. `games_by_touch` has each game's last save and its id."""
        indexes = (number for number, node in self._nodes.items() if not node.has_rowids)
        return {row for number in indexes for row in self._rows_in(number)}

    def _walk(self, root: int, has_rowids: bool) -> tuple[set[int], bool]:
        """The pages from this root down, and whether one is lost that may have had children."""
        reached: set[int] = set()
        has_lost_a_branch = False
        level = {root}
        while level:
            nodes = {number: self._nodes[number] for number in level if number in self._nodes}
            nodes = {n: node for n, node in nodes.items() if node.has_rowids == has_rowids}
            # All leaves are on one level, so a lost page beside a leaf was a leaf too.
            is_last_level = any(node.is_leaf for node in nodes.values())
            if 0 in level or (len(nodes) < len(level) and not is_last_level):
                has_lost_a_branch = True
            reached.update(nodes)
            level = {child for node in nodes.values() for child in node.children} - reached
        return reached, has_lost_a_branch

    def _rows_in(self, number: int) -> Iterator[Row]:
        return self._pages.rows(number, self._nodes[number])


def _fitting(table: _Table, rows: Iterable[Row]) -> list[_Cells]:
    return [cells for row in rows if (cells := table.cells_of(row))]


def _best_fit(tables: list[_Table], node: Node, rows: list[Row]) -> _Table | None:
    """The table that most of a page's rows fit. There is none for a page of an index."""
    best, best_count = None, len(rows) // 2
    for table in tables:
        if table.has_rowids == node.has_rowids:
            count = len(_fitting(table, rows))
            if count > best_count:
                best, best_count = table, count
    return best


def _tables_of(db: sqlite3.Connection) -> list[_Table]:
    # By name, so that `preferences` comes before `seen`, which its rows would fit just as well.
    query = f"SELECT name, sql FROM {_CATALOGUE} WHERE type = 'table' ORDER BY name"
    tables = []
    for name, sql in [*db.execute(query), (_CATALOGUE, "")]:
        key_first = (
            "SELECT name, upper(type) = 'TEXT', \"notnull\", dflt_value IS NOT NULL "
            "FROM pragma_table_info(?) ORDER BY pk = 0, pk, cid"
        )
        columns = tuple(_Column(*row) for row in db.execute(key_first, (name,)))
        tables.append(_Table(name, "WITHOUT ROWID" not in sql, columns))
    return tables


def _is_json(text: str) -> bool:
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True
