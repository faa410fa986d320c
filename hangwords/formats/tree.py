"""YAML as a tree that keeps what its loader loses, and as plain data.

In the tree every scalar stays text (`no` is a word), repeated keys stay, and each node knows its
line. It is built without recursion and within limits, so no file can exhaust the stack or memory.
"""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

from hangwords.core.errors import HangwordsError

MAX_DEPTH = 32
MAX_ALIASED = 1_000_000  # Characters that aliases may repeat, in all.
TOO_DEEP = f"nested more than {MAX_DEPTH} deep. Use fewer levels."


class Scalar(NamedTuple):
    line: int
    text: str
    quoted: bool = False

    @property
    def is_null(self) -> bool:
        return not self.quoted and self.text.lower() in ("", "~", "null")


class Items(NamedTuple):
    line: int
    items: list["Node"]


class Pairs(NamedTuple):
    line: int
    pairs: list[tuple["Node", "Node"]]


Node = Scalar | Items | Pairs


class TreeError(HangwordsError):
    def __init__(self, line: int, problem: str) -> None:
        super().__init__(f"line {line}: {problem}")


class _Builder:
    """Turns a flat stream of opens, scalars and closes into documents."""

    def __init__(self) -> None:
        self.documents: list[Node] = []
        self._open: list[tuple[int, bool, list[Node]]] = []

    def open(self, line: int, is_map: bool) -> None:
        self._check_depth(line, 1)
        self._open.append((line, is_map, []))

    def close(self) -> Node:
        line, is_map, nodes = self._open.pop()
        pairs = zip(nodes[::2], nodes[1::2], strict=False)
        return self.add(Pairs(line, list(pairs)) if is_map else Items(line, nodes))

    def add(self, node: Node, depth: int = 0) -> Node:
        if depth:
            self._check_depth(node.line, depth)
        (self._open[-1][2] if self._open else self.documents).append(node)
        return node

    def _check_depth(self, line: int, more: int) -> None:
        if len(self._open) + more > MAX_DEPTH:
            raise TreeError(line, TOO_DEEP)


def parse_yaml(text: str) -> list[Node]:
    """The documents in a YAML text."""
    builder = _Builder()
    anchors: dict[str | None, Node] = {}
    open_anchors: list[str | None] = []
    aliased = 0
    for line, event in _yaml_events(text):
        if isinstance(event, yaml.ScalarEvent):
            quoted = bool(event.style or event.tag)
            anchors[event.anchor] = builder.add(Scalar(line, event.value, quoted))
        elif isinstance(event, yaml.CollectionStartEvent):
            builder.open(line, isinstance(event, yaml.MappingStartEvent))
            open_anchors.append(event.anchor)
        elif isinstance(event, yaml.CollectionEndEvent):
            anchors[open_anchors.pop()] = builder.close()
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors:
                raise TreeError(
                    line, f"the alias *{event.anchor} names no finished anchor. Put it in quotes."
                )
            size, depth = _measure(anchors[event.anchor])
            aliased += size
            if aliased > MAX_ALIASED:
                raise TreeError(line, "aliases repeat too much text. Write the values out.")
            builder.add(anchors[event.anchor], depth)
    return builder.documents


def _yaml_events(text: str) -> Iterator[tuple[int, yaml.Event]]:
    text = text.replace("\xa0", " ")  # Text copied from a web page is indented with these.
    # One stray control character should cost its entry, not the whole file.
    if not text.replace("\n", "").isprintable():
        text = re.sub("[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", "\ufffd", text)
    try:
        for event in yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
            line = event.start_mark.line + 1 if event.start_mark else 1
            tag = getattr(event, "tag", None) or ""
            if tag and not re.fullmatch(r"tag:yaml\.org,2002:\w+", tag):
                raise TreeError(line, "tags such as !name are not allowed. Put the text in quotes.")
            yield line, event
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        if "nesting depth" in str(error.problem):  # Some PyYAML versions see it before we do.
            raise TreeError(line, TOO_DEEP) from error
        raise TreeError(
            line,
            f"not valid YAML ({error.problem}). Indent with spaces, not tabs, close every "
            "bracket, and put text that holds a colon or a backslash in 'single quotes'.",
        ) from error


def _measure(node: Node) -> tuple[int, int]:
    """A node's size when written out, and its depth."""
    if isinstance(node, Scalar):
        return len(node.text) + 4, 0
    children = node.items if isinstance(node, Items) else [n for pair in node.pairs for n in pair]
    measures = [(4, 0), *map(_measure, children)]
    return sum(size for size, _ in measures), 1 + max(depth for _, depth in measures)


class Text(str):
    """A YAML scalar, which knows its line and whether YAML takes it for null."""

    line: int
    is_null: bool


class RepeatingMap(dict[str, Any]):
    """Its `items` keep a key that is repeated, as a category may be."""

    def __init__(self, pairs: list[tuple[str, Any]]) -> None:
        super().__init__(pairs)
        self._pairs = pairs

    def items(self) -> list[tuple[str, Any]]:  # type: ignore[override]
        return self._pairs

    def values(self) -> list[Any]:  # type: ignore[override]
        return [value for _, value in self._pairs]


def load_yaml(text: str) -> object:
    """Lists, maps and `Text`. Several documents are a list."""
    documents = list(map(_as_data, parse_yaml(text)))
    joined = [item for each in documents for item in (each if isinstance(each, list) else [each])]
    return documents[0] if len(documents) == 1 else joined


def _as_data(node: Node) -> Any:
    if isinstance(node, Scalar):
        text = Text(node.text)
        text.line, text.is_null = node.line, node.is_null
        return text
    if isinstance(node, Items):
        return list(map(_as_data, node.items))
    own = [(_as_data(k), _as_data(v)) for k, v in node.pairs if isinstance(k, Scalar)]
    merged = [each for k, v in own if k == "<<" for each in (v if isinstance(v, list) else [v])]
    inherited = {
        k: v for each in reversed(merged) if isinstance(each, dict) for k, v in each.items()
    }
    own_keys = {key for key, _ in own}
    kept = [pair for pair in inherited.items() if pair[0] not in own_keys]
    return RepeatingMap(kept + [pair for pair in own if pair[0] != "<<"])
