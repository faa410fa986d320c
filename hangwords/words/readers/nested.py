"""Words from YAML and JSON: lists, maps and objects, nested in any way."""

from hangwords.formats.tree import Items, Node, Pairs, Scalar, parse_json, parse_yaml
from hangwords.words.languages import language_code, plain
from hangwords.words.model import RawList, Skipped
from hangwords.words.readers.column_names import Role, is_exactly, role
from hangwords.words.readers.labels import read_labelled
from hangwords.words.readers.table import read_rows
from hangwords.words.readers.text import read_lines
from hangwords.words.readers.top_rows import Row

_WRAPPERS = {"data", "items", "list", "lists", "entries", "results", "cards", "categories"}
_DETAILS = {"meta", "metadata", "settings", "config", "options", "info", "tags", "authors"}
_LANGUAGE_KEYS = ("language", "lang", "locale")
_CLUE_ROLES = (Role.CLUE, Role.MEANING, Role.LANGUAGE)
_WORD_ROLES = (Role.WORD, Role.LANGUAGE, Role.NAME)


def read_structured(text: str, kind: str, column: str | None) -> RawList:
    documents = parse_json(text) if kind == "JSON" else parse_yaml(text)
    if all(isinstance(node, Scalar) and not node.quoted for node in documents):
        return read_lines(text, column)  # YAML would fold bare lines into one long word.
    walker = _Walker(column)
    walker.reading.layout = f"{kind} lists and maps"
    # JSON Lines has an object in each document; anything else is a list by itself.
    objects = len(documents) > 1 and all(isinstance(node, Pairs) for node in documents)
    for node in [Items(1, documents)] if objects else documents:
        walker.walk(node, None)
    return walker.reading


class _Walker:
    def __init__(self, column: str | None) -> None:
        self.reading = RawList()
        self._column = column

    def walk(self, node: Node, category: str | None) -> None:
        if isinstance(node, Scalar):
            self.reading.add(node.line, node.text, None, category)
        elif isinstance(node, Items):
            self._items(node.items, category)
        elif _is_object(node, alone=True):
            self._objects([node], category)
        elif rows := _columns_as_rows(node):
            names = [_text(key) for key, _ in node.pairs]
            self.reading.extend(read_rows(rows, self._column, category=category, names=names))
        else:
            self._pairs(node, category)

    def _items(self, items: list[Node], category: str | None) -> None:
        rows = [item for item in items if isinstance(item, Items) and _is_flat(item)]
        if rows and len(rows) == len(items) and all(len(row.items) <= 3 for row in rows):
            table = [Row(row.line, list(map(_text, row.items))) for row in rows]
            self.reading.extend(read_rows(table, self._column, category=category))
            return
        objects: list[Pairs] = []
        shared = _share_keys(items)
        for item in items:
            if isinstance(item, Pairs) and (_is_object(item, alone=False) or shared):
                objects.append(item)
            else:
                self._objects(objects, category)
                objects = []
                self.walk(item, category)
        self._objects(objects, category)

    def _objects(self, objects: list[Pairs], category: str | None) -> None:
        """Objects are a table whose header is their keys."""
        records = [
            {_text(k).lower(): _text(v, words=role(_text(k)) is Role.WORD) for k, v in node.pairs}
            for node in objects
        ]
        names = list(dict.fromkeys(key for record in records for key in record))[:100]
        rows = [
            Row(node.line, [record.get(name, "") for name in names])
            for node, record in zip(objects, records, strict=True)
        ]
        self.reading.extend(read_rows(rows, self._column, category=category, names=names))

    def _pairs(self, node: Pairs, category: str | None) -> None:
        pairs = [(_text(key, words=True), key.line, value) for key, value in node.pairs]
        has_lists = any(not isinstance(v, Scalar) and not _describes(v) for _, _, v in pairs)
        has_language = any(_language_in(key, value) for key, _, value in pairs)
        if has_lists or has_language:
            category = self._read_details(pairs, category)
        clued = []
        for key, line, value in pairs:
            if isinstance(value, Scalar):
                is_detail = has_lists or (
                    has_language and key.lower() in (*_LANGUAGE_KEYS, "title")
                )
            else:
                is_detail = key.lower() in _DETAILS and len(pairs) > 1
            if is_detail:
                self.reading.skipped.append(Skipped(line, key, "a detail, not a list of words"))
            elif isinstance(value, Pairs) and _describes(value):
                details = {role(_text(k)): _text(v) for k, v in reversed(value.pairs)}
                hint = next(filter(None, map(details.get, _CLUE_ROLES)), None)
                self.reading.add(line, key, hint, details.get(Role.CATEGORY) or category)
            elif not isinstance(value, Scalar):
                wraps = is_exactly(key, Role.WORD) or plain(key) in _WRAPPERS or key.isdecimal()
                self.walk(value, category if wraps else key)
            else:
                clued.append(Row(line, [key, _text(value)]))
        if not self._column and (labelled := read_labelled(clued)):
            self.reading.extend(labelled)
        elif clued:
            column = self._column or ("2" if all(r.cells[0].isdecimal() for r in clued) else "1")
            table = read_rows(clued, column, category=category, names=("word", "clue"))
            self.reading.extend(table)

    def _read_details(self, pairs: list[tuple[str, int, Node]], category: str | None) -> str | None:
        """Beside lists, `language` is the list's and `name` or `category` is their category."""
        for key, _, value in pairs:
            self.reading.language = _language_in(key, value) or self.reading.language
            names_it = is_exactly(key, Role.CATEGORY, Role.NAME) or key.lower() == "title"
            if names_it and isinstance(value, Scalar):
                category = value.text
        return category


def _language_in(key: str, value: Node) -> str | None:
    return language_code(_text(value)) if key.lower() in _LANGUAGE_KEYS else None


def _columns_as_rows(node: Pairs) -> list[Row]:
    """`{words: [...], hints: [...]}`, or the same keyed by row number, as pandas writes it."""
    roles = {role(_text(key)) for key, _ in node.pairs[:100]}
    if Role.WORD not in roles or roles.isdisjoint((Role.CLUE, Role.MEANING)):
        return []
    columns = [
        value.items if isinstance(value, Items) else [cell for _, cell in value.pairs]
        for _, value in node.pairs
        if not isinstance(value, Scalar)
    ]
    if len(columns) < len(node.pairs) or len(set(map(len, columns))) > 1:
        return []
    return [Row(cells[0].line, list(map(_text, cells))) for cells in zip(*columns, strict=True)]


def _is_object(node: Pairs, alone: bool) -> bool:
    """Whether the keys are field names. Outside a list, `word: a unit of speech` is an entry."""
    fields = [(_text(key), value) for key, value in node.pairs[:100]]
    if any(role(key) is Role.WORD and not isinstance(value, Scalar) for key, value in fields):
        return False
    named = [key for key, value in fields if role(key) and _is_flat(value)]
    has_word = any(role(key) in _WORD_ROLES for key in named)
    if alone:
        return has_word and len(named) == len(node.pairs) > 1
    if len(fields) == 1:
        return has_word and isinstance(fields[0][1], Scalar) and _is_word_field(*fields[0])
    return has_word and all(role(key) or isinstance(value, Scalar) for key, value in fields)


def _is_word_field(key: str, value: Node) -> bool:
    return is_exactly(key, Role.WORD) or len(_text(value).split()) < 3


def _share_keys(items: list[Node]) -> bool:
    """Flat maps that all start with one key are objects, whatever that key is."""
    maps = [item for item in items if isinstance(item, Pairs) and item.pairs]
    flat = all(isinstance(value, Scalar) for item in maps for _, value in item.pairs)
    return flat and len(maps) > 1 and len({_text(item.pairs[0][0]) for item in maps}) == 1


def _describes(node: Node) -> bool:
    """Whether this is the `{hint: ...}` of the word that is its key."""
    if not isinstance(node, Pairs) or not all(_is_flat(value) for _, value in node.pairs):
        return False
    roles = {role(_text(key)) for key, _ in node.pairs[:100]}
    if Role.LANGUAGE in roles and not all(isinstance(value, Scalar) for _, value in node.pairs):
        return False  # Lists by language.
    details = {*_CLUE_ROLES, Role.CATEGORY, Role.OTHER}
    return roles <= details and bool(roles - {Role.OTHER})


def _is_flat(node: Node) -> bool:
    if isinstance(node, Items):
        return all(isinstance(item, Scalar) for item in node.items)
    return isinstance(node, Scalar)


def _text(node: Node, words: bool = False) -> str:
    """A node as one cell: of several clues, the first. Only among `words` is null a word."""
    if isinstance(node, Items) and node.items:
        return _text(node.items[0], words)
    return node.text if isinstance(node, Scalar) and (words or not node.is_null) else ""
