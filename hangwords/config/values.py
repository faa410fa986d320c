"""Read single values out of config.yaml, with errors that say where and what is allowed."""

import os
import re
from collections.abc import Collection
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from hangwords.core.errors import did_you_mean
from hangwords.core.sources import ReadOptions
from hangwords.formats.tree import Items, Node, Pairs, Scalar, TreeError

_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_MISPLACED = {
    "category": " Use the option --category.",
    **{
        name: f" Use the option --{name.replace('_', '-')}, or give it with a file under words."
        for name in ReadOptions().settable
    },
    **dict.fromkeys(("difficulty", "pegs", "colors", "guesses"), " Indent it under mastermind."),
}


class Value(NamedTuple):
    """A node, and the key that leads to it."""

    key: str
    node: Node

    def error(self, problem: str) -> TreeError:
        return TreeError(self.node.line, f"{self.key or 'the file'}: {problem}")

    def expected(self, allowed: str, suggestion: str = "") -> TreeError:
        node = self.node
        found = "a list" if isinstance(node, Items) else "a set of keys"
        if isinstance(node, Scalar):
            found = f"'{node.text[:40]}'" if node.text else "nothing"
        return self.error(f"expected {allowed}, but found {found}.{suggestion}")

    @property
    def is_null(self) -> bool:
        return isinstance(self.node, Scalar) and self.node.is_null

    def text(self, allowed: str = "a name") -> str:
        if not isinstance(self.node, Scalar) or not self.node.text.strip():
            raise self.expected(allowed)
        return self.node.text.strip()

    def exact_text(self) -> str:
        """With its spaces, as a separator needs."""
        if not isinstance(self.node, Scalar) or not self.node.text:
            raise self.expected("a text")
        return self.node.text

    def number(self, low: int, high: int, also: str = "") -> int:
        allowed = f"a whole number from {low} to {high}{also}"
        digits = re.fullmatch(r"\+?(\d{1,9})(?:\.0*)?", self.text(allowed))
        if not digits or not low <= int(digits[1]) <= high:
            raise self.expected(allowed)
        return int(digits[1])

    def choice(self, choices: Collection[str], also: str = "") -> str:
        allowed = f"one of {', '.join(choices)}{also}"
        name = _spelling(self.text(allowed))
        if name not in choices:
            raise self.expected(allowed, did_you_mean(name, choices))
        return name

    def truth(self) -> bool:
        word = self.text("true or false").lower()
        if word not in _TRUTHS:
            raise self.expected("true or false")
        return _TRUTHS[word]

    def items(self) -> list["Value"]:
        """The items of a list, whose brackets may be left out. Nothing is an empty one."""
        if isinstance(self.node, Items):
            return [Value(f"{self.key}[{n}]", node) for n, node in enumerate(self.node.items, 1)]
        if isinstance(self.node, Scalar) and not self.node.quoted and not self.is_null:
            if self.node.text.startswith("-"):
                raise self.expected("a list, with a space after each dash")
            texts = filter(str.strip, self.node.text.split(","))
            return [Value(self.key, self.node._replace(text=text)) for text in texts]
        return [] if self.is_null else [self]

    def source(self, folder: Path) -> str:
        """A name as it is, or a path made absolute."""
        text = self.text("a name or a path")
        if re.search(r"[/\\]|\.\w{2,5}$|^[~.]", text):
            return str(folder / os.path.expanduser(text))  # noqa: PTH111 (it never raises)
        return text

    def fields(self, allowed: Collection[str] | None = None) -> dict[str, "Value"]:
        """The values under a set of keys. With `allowed`, any other key is a mistake."""
        if self.is_null:
            return {}
        if not isinstance(self.node, Pairs):
            example = f"{{{', '.join(f'{key}: ...' for key in list(allowed or ['key'])[:2])}}}"
            raise self.expected(f"keys and values, as in {example}, with a space after each colon")
        merged: dict[str, Value] = {}
        own: dict[str, Value] = {}
        for key_node, node in self.node.pairs:
            name = Value(self.key, key_node).text("a key")
            if name == "<<":
                for inherited in reversed(Value(self.key, node).items()):
                    merged |= inherited.fields(allowed)
                continue
            key = Value(f"{self.key}.{name}".lstrip("."), key_node)
            if allowed is not None and (name := _spelling(name)) not in allowed:
                tip = None if self.key else _MISPLACED.get(name)
                raise key.error(
                    f"there is no such setting.{tip or did_you_mean(name, allowed)} "
                    f"Allowed here: {', '.join(allowed)}."
                )
            if name in own:
                raise key.error(f"it is already set on line {own[name].node.line}. Remove one.")
            own[name] = Value(key.key, node)
        return merged | own

    def data(self) -> Any:
        """The value as plain Python, with YAML's numbers, truth values and null."""
        node = self.node
        if isinstance(node, Pairs):
            return {name: value.data() for name, value in self.fields().items()}
        if isinstance(node, Items):
            return [item.data() for item in self.items()]
        if node.is_null:
            return None
        if not node.quoted and re.fullmatch(r"[-+]?[\d.]{1,20}|[A-Za-z]{2,5}", node.text):
            return yaml.safe_load(f"value: {node.text}")["value"]  # Alone, `...` ends a document.
        return node.text


def _spelling(name: str) -> str:
    return name.lower().replace("colour", "color").replace("-", "_").replace(" ", "_")
