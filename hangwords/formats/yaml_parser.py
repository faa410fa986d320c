"""PyYAML's parser, which turns a text into events such as "a list starts" and "a value"."""

from collections.abc import Iterator

import yaml


def yaml_events(text: str) -> Iterator[yaml.Event]:
    """Each event of a YAML text. Raises `yaml.MarkedYAMLError` where the parser cannot go on."""
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # Not every install has the fast one.
    events: Iterator[yaml.Event] = yaml.parse(text, loader)
    return events
