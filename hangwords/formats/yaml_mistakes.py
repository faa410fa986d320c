"""Find the line on which a person made a mistake in YAML, and say how to mend it.

The parser tells only where it could not go on. After an unclosed quote or a missing colon, that
is on a later line, so the mistake is looked for in what the parser had read until then.
"""

import re
from contextlib import suppress
from typing import NamedTuple

import yaml

from hangwords.formats.yaml_parser import yaml_events

_QUOTES = ("'", '"')
_CLOSING_BRACKETS = {"[": "]", "{": "}"}
_SIGNS_WITH_A_MEANING = tuple("@`*&!%|>?,-")  # At the start of a text.


class Mistake(NamedTuple):
    line: int
    advice: str


class _Place(NamedTuple):
    """A place in the file, with the text of its line before it and from it on."""

    line: int
    before: str
    rest: str

    @property
    def character(self) -> str:
        return self.rest[:1]

    @property
    def begins_its_line(self) -> bool:
        return not self.before.strip()


def find_mistake(text: str, error: yaml.MarkedYAMLError) -> Mistake:
    """The mistake that made the parser raise this error for this text."""
    parse = _FailedParse(text, error)
    return (
        _tab_in_the_indent(parse)
        or _unclosed_quote(parse)
        or _unreadable_text(parse)
        or _unclosed_bracket(parse)
        or _misplaced_colon(parse)
        or _unexpected_text(parse)
    )


class _FailedParse:
    """Where the parser stopped, and what it was in the middle of."""

    def __init__(self, text: str, error: yaml.MarkedYAMLError) -> None:
        self.lines = [*text.splitlines(), ""]  # The parser may stop after the last line.
        self.problem = str(error.problem)
        self.stop = self._place(error.problem_mark)
        # The start of a piece of text that could not be read. Other errors are of pieces that
        # could be read, but stand in the wrong order.
        self.unreadable: _Place | None = None
        if isinstance(error, yaml.scanner.ScannerError):
            self.unreadable = self._place(error.context_mark or error.problem_mark)

        open_collections = []
        last_event = None
        with suppress(yaml.MarkedYAMLError):
            for event in yaml_events(text):
                last_event = event
                if isinstance(event, yaml.CollectionStartEvent):
                    open_collections.append(event)
                elif isinstance(event, yaml.CollectionEndEvent):
                    open_collections.pop()
        starts = [self._place(event.start_mark) for event in open_collections if event.flow_style]
        self.open_brackets = [start for start in starts if start.character in _CLOSING_BRACKETS]

        # The start of a text that began on an earlier line and ran on into the line of the stop.
        self.run_on: _Place | None = None
        if isinstance(last_event, yaml.ScalarEvent):
            start, end = self._place(last_event.start_mark), self._place(last_event.end_mark)
            if start.line < end.line == self.stop.line and last_event.style not in ("|", ">"):
                self.run_on = start

    def _place(self, mark: "yaml.Mark | yaml._yaml.Mark | None") -> _Place:
        if mark is None:
            return _Place(1, "", "")
        line = self.lines[mark.line]
        return _Place(mark.line + 1, line[: mark.column], line[mark.column :])


def _tab_in_the_indent(parse: _FailedParse) -> Mistake | None:
    if parse.stop.character == "\t":
        return Mistake(parse.stop.line, "Indent this line with spaces, not with a tab.")
    return None


def _unclosed_quote(parse: _FailedParse) -> Mistake | None:
    """A quote that its line does not close. It runs on to the next quote, or to the end."""
    for start in (parse.run_on, parse.unreadable):
        if start and start.character in _QUOTES and not _closes_its_quote(start.rest):
            return Mistake(
                start.line,
                f"The quote {start.character} on this line is not closed. Close it, or put the "
                "whole text in the other kind of quotes.",
            )
    return None


def _closes_its_quote(text: str) -> bool:
    """Whether the quote that begins a text ends in it. `''` and `\\"` do not end one."""
    if text.startswith("'"):
        return "'" in text[1:].replace("''", "")
    return '"' in re.sub(r"\\.", "", text[1:])


def _unreadable_text(parse: _FailedParse) -> Mistake | None:
    start = parse.unreadable
    if start is None:
        return None
    if "expected ':'" in parse.problem:
        return _missing_colon(start)
    if start.character == '"':
        return Mistake(
            parse.stop.line,
            "A backslash has a special meaning in double quotes. Put the text in 'single quotes'.",
        )
    if start.character in _SIGNS_WITH_A_MEANING:
        return _begins_with_a_sign(start)
    return None


def _unclosed_bracket(parse: _FailedParse) -> Mistake | None:
    """The innermost open bracket for which the rest of the file has no closing one to spare."""
    for start in reversed(parse.open_brackets):
        opening, closing = start.character, _CLOSING_BRACKETS[start.character]
        rest_of_the_file = "".join([start.rest, *parse.lines[start.line :]])
        if rest_of_the_file.count(opening) > rest_of_the_file.count(closing):
            return Mistake(
                start.line, f"The bracket {opening} on this line is not closed. Add a {closing}."
            )
    return None


def _misplaced_colon(parse: _FailedParse) -> Mistake | None:
    stop = parse.stop
    if stop.character != ":" or parse.open_brackets:
        return None
    if parse.run_on is None:
        return Mistake(
            stop.line, "This line has a second colon. Put the text that holds it in 'quotes'."
        )
    if ":" in parse.run_on.before:  # That line is whole, so this one should not have joined it.
        return _out_of_line(stop)
    return _missing_colon(parse.run_on)


def _unexpected_text(parse: _FailedParse) -> Mistake:
    stop = parse.stop
    previous_character = stop.before.rstrip()[-1:]
    if previous_character in _QUOTES:
        return Mistake(
            stop.line,
            "There is more text after a closing quote. Put the whole text in the other kind of "
            "quotes, or add the comma or colon that is missing.",
        )
    if parse.open_brackets:
        return Mistake(
            stop.line,
            "Between brackets, put one comma between each two items, and put text that holds a "
            "colon or a bracket in 'quotes'.",
        )
    if stop.begins_its_line:
        return _out_of_line(stop)
    if previous_character in _CLOSING_BRACKETS.values():
        return Mistake(
            stop.line, "There is more text after a closing bracket. Put the whole text in 'quotes'."
        )
    if stop.character in _SIGNS_WITH_A_MEANING:
        return _begins_with_a_sign(stop)
    return Mistake(stop.line, "Put the text on this line in 'quotes'.")


def _missing_colon(start: _Place) -> Mistake:
    if re.match(r"-[^\s-]", start.rest):
        return Mistake(start.line, "Put a space after the dash.")
    if ":" in start.rest:
        return Mistake(start.line, "Put a space after the colon.")
    return Mistake(
        start.line,
        "This line has no colon. Write it like the lines around it, as in 'name: text' or "
        "'- text', or put # before it to leave it out.",
    )


def _begins_with_a_sign(start: _Place) -> Mistake:
    return Mistake(start.line, f"Put text that begins with {start.character} in 'quotes'.")


def _out_of_line(place: _Place) -> Mistake:
    return Mistake(
        place.line,
        "This line does not match the lines above it. Indent it as far as those that it belongs "
        "with, and begin it with a dash only if they have one.",
    )
