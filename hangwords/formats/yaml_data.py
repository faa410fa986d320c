"""YAML as plain lists, maps and texts, which still know their lines and their repeated keys."""

from hangwords.formats.tree import Items, Node, Pairs, Scalar, parse_yaml

_MERGE_KEY = "<<"  # `<<: *pets` copies the pairs of the map `pets` into the map that has this key.


class Text(str):
    """A YAML scalar, which knows its line and whether YAML takes it for null."""

    line: int
    is_null: bool


class RepeatingMap(dict[str, object]):
    """A dict whose `items` and `values` keep every use of a repeated key.

    A word list may name one category twice, and an ordinary dict would lose the first words.
    """

    def __init__(self, pairs: list[tuple[str, object]]) -> None:
        super().__init__(pairs)
        self._pairs = pairs
        different_keys = {key for key, _ in pairs}
        self.has_a_repeated_key = len(different_keys) < len(pairs)

    def items(self) -> list[tuple[str, object]]:  # type: ignore[override]
        return self._pairs

    def values(self) -> list[object]:  # type: ignore[override]
        return [value for _, value in self._pairs]


def load_yaml(text: str) -> object:
    """The data in a YAML text, as lists, dicts and `Text`. Several documents become one list."""
    documents = [_as_data(document) for document in parse_yaml(text)]
    if len(documents) == 1:
        return documents[0]
    joined = []
    for document in documents:
        joined += _as_list(document)
    return joined


def _as_data(node: Node) -> object:
    """A node as a `Text`, a list or a `RepeatingMap`."""
    if isinstance(node, Scalar):
        return _as_text(node)
    if isinstance(node, Items):
        return [_as_data(item) for item in node.items]
    return _as_map(node)


def _as_text(scalar: Scalar) -> Text:
    text = Text(scalar.text)
    text.line = scalar.line
    text.is_null = scalar.is_null
    return text


def _as_map(node: Pairs) -> RepeatingMap:
    """A map with its own pairs, after any that it copies from other maps with the merge key."""
    own_pairs: list[tuple[str, object]] = []
    merged_maps = []
    for key, value in node.pairs:
        if not isinstance(key, Scalar):  # YAML allows a list or map as a key, but a dict does not.
            continue
        if key.text == _MERGE_KEY:
            merged_maps += _as_list(_as_data(value))
        else:
            own_pairs.append((_as_text(key), _as_data(value)))

    inherited: dict[str, object] = {}
    for merged_map in reversed(merged_maps):  # Where two have the same key, the first map wins.
        if isinstance(merged_map, dict):
            inherited.update(merged_map.items())
    for own_key, _ in own_pairs:  # The map's own keys win over all of those.
        inherited.pop(own_key, None)
    return RepeatingMap([*inherited.items(), *own_pairs])


def _as_list(data: object) -> list[object]:
    """A list as it is, and anything else as a list of one."""
    return data if isinstance(data, list) else [data]
