"""Read YAML as a tree of nodes.

The tree keeps what PyYAML's own loader loses: every scalar stays text (`no` is a word), repeated
keys stay, and each node knows its line. It is built without recursion and within limits, so no
file can exhaust the stack or memory.

In YAML an anchor (`&pets`) names a value, and an alias (`*pets`) repeats that value.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

import yaml

from hangwords.errors import HangwordsError
from hangwords.formats.yaml_mistakes import find_mistake
from hangwords.formats.yaml_parser import yaml_events

MAX_DEPTH = 32
MAX_ALIASED = 1_000_000  # Characters that aliases may repeat, in all.
TOO_DEEP = f"lists or sections are nested more than {MAX_DEPTH} deep. Put fewer inside each other."

_CHARACTERS_PER_NODE = 4  # A node counts for this many besides its text, so empty ones count too.
# The characters that YAML refuses: control characters other than tab and line feed, halves of
# surrogate pairs, and two codes that are no characters.
_FORBIDDEN_CHARACTER = "[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]"
_STANDARD_TAG = r"tag:yaml\.org,2002:\w+"  # How the parser spells a tag such as `!!str`.


class Scalar(NamedTuple):
    """A single value, such as `cat` or `12`."""

    line: int
    text: str
    quoted: bool = False

    @property
    def is_null(self) -> bool:
        """Whether YAML takes this for no value at all."""
        return not self.quoted and self.text.lower() in ("", "~", "null")


class Items(NamedTuple):
    """A list, such as `[cat, dog]`."""

    line: int
    items: list["Node"]


class Pairs(NamedTuple):
    """A map, such as `{cat: gato}`, as its keys and values in the order of the file."""

    line: int
    pairs: list[tuple["Node", "Node"]]


Node = Scalar | Items | Pairs


class TreeError(HangwordsError):
    """A problem on one line of a YAML or JSON file."""

    def __init__(self, line: int, problem: str) -> None:
        super().__init__(f"line {line}: {problem}")
        self.line = line


class InvalidYamlError(TreeError):
    """A text breaks the rules of YAML, rather than our limits on depth and aliases."""


def parse_yaml(text: str) -> list[Node]:
    """The tree of each document in a YAML text. A line of `---` begins another document."""
    builder = _TreeBuilder()
    for line, event in _checked_events(text):
        if isinstance(event, yaml.ScalarEvent):
            quoted = bool(event.style or event.tag)  # The tag in `!!str null` works as quotes do.
            builder.add(Scalar(line, event.value, quoted), event.anchor)
        elif isinstance(event, yaml.CollectionStartEvent):
            is_map = isinstance(event, yaml.MappingStartEvent)
            builder.open(_OpenCollection(line, is_map, event.anchor))
        elif isinstance(event, yaml.CollectionEndEvent):
            builder.close()
        elif isinstance(event, yaml.AliasEvent):
            builder.add_alias(line, event.anchor)
    return builder.documents


class _OpenCollection:
    """A list or map whose end the parser has not reached yet."""

    def __init__(self, line: int, is_map: bool, anchor: str | None) -> None:
        self.line = line
        self.is_map = is_map
        self.anchor = anchor
        self.children: list[Node] = []  # In a map, keys and values take turns.

    def as_node(self) -> Node:
        if not self.is_map:
            return Items(self.line, self.children)
        keys = self.children[::2]
        values = self.children[1::2]
        return Pairs(self.line, list(zip(keys, values, strict=False)))


class _TreeBuilder:
    """Builds trees from the parser's flat stream of starts, values and ends."""

    def __init__(self) -> None:
        self.documents: list[Node] = []
        self._open: list[_OpenCollection] = []  # The innermost is last.
        self._anchored: dict[str, Node] = {}
        self._aliased_characters = 0

    def open(self, collection: _OpenCollection) -> None:
        """Begin a list or map. Nodes go into it until it is closed."""
        self._check_depth(collection.line, added_levels=1)
        self._open.append(collection)

    def close(self) -> None:
        """End the innermost list or map."""
        collection = self._open.pop()
        self.add(collection.as_node(), collection.anchor)

    def add(self, node: Node, anchor: str | None = None) -> None:
        """Put a finished node into the innermost list or map. Outside any, it is a document."""
        if self._open:
            self._open[-1].children.append(node)
        else:
            self.documents.append(node)
        if anchor is not None:
            self._anchored[anchor] = node

    def add_alias(self, line: int, anchor: str | None) -> None:
        """Add again the node that has this anchor, unless the tree would grow too large or deep."""
        if anchor not in self._anchored:
            raise InvalidYamlError(
                line,
                f"YAML reads *{anchor} as an alias (a copy) of a value marked &{anchor}, but no "
                "such value ends before it. If it is ordinary text, put it in quotes.",
            )
        node = self._anchored[anchor]
        size, depth = _size_and_depth(node)
        self._aliased_characters += size
        if self._aliased_characters > MAX_ALIASED:
            raise TreeError(
                line,
                "aliases repeat too much text. Replace each alias (a name after *) with its value.",
            )
        self._check_depth(node.line, added_levels=depth)
        self.add(node)

    def _check_depth(self, line: int, added_levels: int) -> None:
        if len(self._open) + added_levels > MAX_DEPTH:
            raise TreeError(line, TOO_DEEP)


def _checked_events(text: str) -> Iterator[tuple[int, yaml.Event]]:
    """Each event of PyYAML's parser, with its line. Raises TreeError if the YAML is not valid."""
    text = _without_troublesome_characters(text)
    event = None
    try:
        for event in yaml_events(text):
            line = event.start_mark.line + 1 if event.start_mark else 1
            tag = getattr(event, "tag", None)  # Only some kinds of event have one.
            if tag and not re.fullmatch(_STANDARD_TAG, tag):
                raise InvalidYamlError(
                    line,
                    "YAML reads text that begins with ! as a tag, and such tags are not allowed. "
                    "Put the text in quotes.",
                )
            yield line, event
    except yaml.MarkedYAMLError as error:
        if "nesting depth" in str(error.problem):  # Some PyYAML versions see it before we do.
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            raise TreeError(line, TOO_DEEP) from error
        line, advice = find_mistake(text, error, last_event=event)
        raise InvalidYamlError(line, f"not valid YAML. {advice}") from error


def _without_troublesome_characters(text: str) -> str:
    """Replace the characters that would make the parser refuse or misread the file."""
    text = text.replace("\xa0", " ")  # Text from a web page is indented with no-break spaces.
    if text.replace("\n", "").isprintable():
        return text  # Nothing is forbidden, so the slower search is not needed.
    text = text.replace("\ufeff", "")  # Files that were joined have a byte order mark each.
    text = re.sub("[\u2028\u2029]", "\n", text)  # YAML takes these for line breaks too.
    if "\t" in text:  # Nobody can see a tab at the end of a line, or on an empty one.
        text = "\n".join(line.rstrip(" \t") for line in text.split("\n"))
    # Only the entry that has a stray control character is then skipped, and not the whole file.
    return re.sub(_FORBIDDEN_CHARACTER, "\N{REPLACEMENT CHARACTER}", text)


def _size_and_depth(node: Node) -> tuple[int, int]:
    """About how many characters a node has when written out, and how deep it nests."""
    if isinstance(node, Scalar):
        return len(node.text) + _CHARACTERS_PER_NODE, 0
    size = _CHARACTERS_PER_NODE
    deepest_child = 0
    for child in _children(node):
        child_size, child_depth = _size_and_depth(child)
        size += child_size
        deepest_child = max(deepest_child, child_depth)
    return size, deepest_child + 1


def _children(node: Items | Pairs) -> list[Node]:
    """The items of a list, or the keys and values of a map."""
    if isinstance(node, Items):
        return node.items
    children = []
    for key, value in node.pairs:
        children += [key, value]
    return children
