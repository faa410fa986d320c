"""Read single values out of config.yaml, with errors that name the line and what is allowed."""

import os
import re
from collections.abc import Collection, Mapping
from pathlib import Path

import yaml

from hangwords.errors import did_you_mean
from hangwords.formats.tree import Items, Node, Pairs, Scalar, TreeError

_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_MERGE_KEY = "<<"  # YAML's way to take over the keys of another mapping, as in `<<: *easy`.
_MAX_QUOTED = 40  # How many characters of a wrong value an error repeats.
_KEYS_IN_EXAMPLE = 2

# Such as 7, +7 or 7.0. The group is the digits before the point.
_WHOLE_NUMBER = re.compile(r"\+?(\d{1,9})(?:\.0*)?")
_SIGN_OF_A_PATH = re.compile(
    r"""
    [/\\]          # a slash, as in lists/animals
    | \.\w{2,5}$   # a suffix, as in week4.csv
    | ^[~.]        # the home folder or the current one
    """,
    re.VERBOSE,
)
_MAYBE_NUMBER_OR_BOOLEAN = re.compile(
    r"""
    [-+]?[\d.]{1,20}   # such as 3 or -1.5
    | [A-Za-z]{2,5}    # a short word, such as no or false
    """,
    re.VERBOSE,
)


def usual_spelling(name: str) -> str:
    """Return a key or a name as the program spells it: "Max-Length" becomes "max_length"."""
    return name.lower().replace("colour", "color").replace("-", "_").replace(" ", "_")


class Value:
    """One value in config.yaml. Its methods read it as a type, or raise an error for its line."""

    def __init__(self, place: str, node: Node, file: Path) -> None:
        self._place = place  # The keys that lead to it, such as "levels[2].chances".
        self._node = node
        self._file = file

    @property
    def where(self) -> str:
        """Such as "/home/config.yaml, line 4: levels[2]", for a mistake that shows only later."""
        return f"{self._file}, line {self._node.line}: {self._place}"

    @property
    def is_null(self) -> bool:
        return isinstance(self._node, Scalar) and self._node.is_null

    @property
    def is_list(self) -> bool:
        return isinstance(self._node, Items)

    @property
    def is_mapping(self) -> bool:
        return isinstance(self._node, Pairs)

    def error(self, problem: str) -> TreeError:
        """Return an error that gives this value's line and place before the problem."""
        return TreeError(self._node.line, f"{self._place or 'the file'}: {problem}")

    def text(self, expected: str = "a name") -> str:
        """Return the text without spaces around it. An error says that `expected` was expected."""
        if not isinstance(self._node, Scalar) or not self._node.text.strip():
            raise self._unexpected(expected)
        return self._node.text.strip()

    def exact_text(self) -> str:
        """Return the text with its spaces, which matter in a separator such as ' - '."""
        if not isinstance(self._node, Scalar) or not self._node.text:
            raise self._unexpected("some text")
        return self._node.text

    def number(self, low: int, high: int, alternative: str = "") -> int:
        """Return a whole number in the range. An error also names the `alternative`, if any."""
        expected = _either(f"a whole number from {low} to {high}", alternative)
        match = _WHOLE_NUMBER.fullmatch(self.text(expected))
        if not match:
            raise self._unexpected(expected)
        number = int(match.group(1))
        if not low <= number <= high:
            raise self._unexpected(expected)
        return number

    def one_of(self, names: Collection[str], alternative: str = "") -> str:
        """Return one of the names. An error also names the `alternative`, if any."""
        expected = _either(f"one of {', '.join(names)}", alternative)
        name = usual_spelling(self.text(expected))
        if name not in names:
            raise self._unexpected(expected, did_you_mean(name, names))
        return name

    def boolean(self) -> bool:
        word = self.text("true or false").lower()
        if word not in _BOOLEANS:
            raise self._unexpected("true or false")
        return _BOOLEANS[word]

    def name_or_path(self) -> str:
        """Return a name as it is, or a path made absolute."""
        text = self.text("a name or a path")
        if not _SIGN_OF_A_PATH.search(text):
            return text
        # Unlike this function, Path.expanduser raises an error for an unknown ~user.
        return str(self._file.parent / os.path.expanduser(text))  # noqa: PTH111

    def items(self) -> list["Value"]:
        """Return the items of a list. Its brackets may be left out, and null is an empty list."""
        node = self._node
        if isinstance(node, Items):
            return [
                Value(f"{self._place}[{number}]", item, self._file)
                for number, item in enumerate(node.items, start=1)
            ]
        if self.is_null:
            return []
        if isinstance(node, Pairs) or node.quoted:
            return [self]
        if node.text.startswith("-"):
            raise self._unexpected("a list, with a space after each dash")
        texts = [text for text in node.text.split(",") if text.strip()]
        return [Value(self._place, Scalar(node.line, text), self._file) for text in texts]

    def fields(
        self, allowed: Collection[str] | None = None, advice: Mapping[str, str] | None = None
    ) -> dict[str, "Value"]:
        """Return the values of a mapping by their keys. Null is an empty mapping.

        With `allowed`, keys are returned in their usual spelling, and any other key is an error.
        `advice` holds a sentence to add to that error for certain keys.
        """
        if self.is_null:
            return {}
        if not isinstance(self._node, Pairs):
            example = _example_mapping(allowed or ["key"])
            raise self._unexpected(
                f"keys and values, as in {example}, with a space after each colon"
            )

        inherited: dict[str, Value] = {}
        direct: dict[str, Value] = {}
        for key_node, node in self._node.pairs:
            key = Value(self._place, key_node, self._file).text("a key")
            if key == _MERGE_KEY:
                # Where two merged mappings have the same key, the first one wins.
                for mapping in reversed(Value(self._place, node, self._file).items()):
                    inherited.update(mapping.fields(allowed, advice))
                continue
            at_key = self._under(key, key_node)  # An error about the key gives the key's line.
            value = self._under(key, node)
            if allowed is not None:
                key = usual_spelling(key)
                if key not in allowed:
                    raise at_key.error(_unknown_key_problem(key, allowed, advice or {}))
            if key in direct:
                earlier_line = direct[key]._node.line
                raise at_key.error(
                    f"this setting is already on line {earlier_line}. Remove one of the two."
                )
            direct[key] = value
        return {**inherited, **direct}

    def fields_with_values(self, allowed: Collection[str]) -> dict[str, "Value"]:
        """Return the same as `fields`, but without the keys whose value is null."""
        return {key: value for key, value in self.fields(allowed).items() if not value.is_null}

    def data(self) -> object:
        """Return the value as plain Python data, with YAML's numbers, booleans and null."""
        node = self._node
        if isinstance(node, Pairs):
            return {key: value.data() for key, value in self.fields().items()}
        if isinstance(node, Items):
            return [item.data() for item in self.items()]
        if node.is_null:
            return None
        if not node.quoted and _MAYBE_NUMBER_OR_BOOLEAN.fullmatch(node.text):
            # The text gets a key, because `...` on its own would end the YAML document.
            return yaml.safe_load(f"value: {node.text}")["value"]
        return node.text

    def _under(self, key: str, node: Node) -> "Value":
        """Return the node as the value of one of this mapping's keys."""
        place = f"{self._place}.{key}" if self._place else key
        return Value(place, node, self._file)

    def _unexpected(self, expected: str, suggestion: str = "") -> TreeError:
        return self.error(f"expected {expected}, but found {_describe(self._node)}.{suggestion}")


def _either(expected: str, alternative: str) -> str:
    return f"{expected}, or {alternative}" if alternative else expected


def _describe(node: Node) -> str:
    """Say what the file has, to follow the words "but found"."""
    if isinstance(node, Items):
        return "a list"
    if isinstance(node, Pairs):
        return "keys with values"
    if not node.text:
        return "nothing"
    return f"'{node.text[:_MAX_QUOTED]}'"


def _example_mapping(keys: Collection[str]) -> str:
    """Return an example with the first few keys, such as "{file: ..., language: ...}"."""
    pairs = [f"{key}: ..." for key in keys]
    return "{" + ", ".join(pairs[:_KEYS_IN_EXAMPLE]) + "}"


def _unknown_key_problem(key: str, allowed: Collection[str], advice: Mapping[str, str]) -> str:
    suggestion = f" {advice[key]}" if key in advice else did_you_mean(key, allowed)
    names = ", ".join(allowed)
    return f"there is no such setting.{suggestion} The settings allowed here are: {names}."
