"""PyYAML's parser, which turns a text into events such as "a list starts" and "a value".

PyYAML has two parsers. The fast one, libyaml, is missing in the browser and from some installs.
The one in Python is used there, and is taught here to read what libyaml reads.
"""

import re
from collections.abc import Iterator

import yaml
from yaml.scanner import ScannerError

# One word of a text without quotes. It may hold a colon, but not end with one. PyYAML ends the
# file with \0.
_WORD = re.compile(r"(?!#)(?:[^ \t\n\0:]+|:(?![ \t\n\0]))+")
_WORD_IN_BRACKETS = re.compile(r"(?!#)(?:[^ \t\n\0:,\[\]{}]+|:(?![ \t\n\0,?\[\]{}]))+")
_COLON_WITHOUT_A_SPACE = re.compile(r":[,?\[\]{}]")
_END_OF_A_DOCUMENT = re.compile(r"(?<=\n)(?:---|\.\.\.)[ \t\n\0]")


def yaml_events(text: str) -> Iterator[yaml.Event]:
    """Each event of a YAML text whose only line break is \\n. May raise `yaml.MarkedYAMLError`."""
    events: Iterator[yaml.Event] = yaml.parse(text, getattr(yaml, "CBaseLoader", _PythonLoader))
    return events


class _PythonLoader(yaml.BaseLoader):
    """Also reads tabs between the parts of a line, and question marks between brackets."""

    def scan_to_next_token(self) -> None:
        super().scan_to_next_token()
        # Where a key may begin, a tab would be an indent. Between brackets, indents mean nothing.
        while self.peek() == "\t" and (self.flow_level or not self.allow_simple_key):
            self.forward()
            super().scan_to_next_token()

    def scan_plain(self) -> yaml.ScalarToken:
        """Read a text without quotes, which may go on over several lines."""
        pattern = _WORD_IN_BRACKETS if self.flow_level else _WORD
        start = end = self.get_mark()
        parts = []
        gap = ""
        while word := pattern.match(self.buffer, self.pointer):
            parts += [gap, word[0]]
            self.forward(len(word[0]))
            end = self.get_mark()
            gap = self._scan_gap()
            self.allow_simple_key = self.line > end.line
            is_outdented = self.column <= self.indent and not self.flow_level
            if is_outdented or _END_OF_A_DOCUMENT.match(self.buffer, self.pointer):
                break
        if self.flow_level and _COLON_WITHOUT_A_SPACE.match(self.buffer, self.pointer):
            raise ScannerError("between brackets", start, "found unexpected ':'", self.get_mark())
        return yaml.ScalarToken("".join(parts), True, start, end)

    def _scan_gap(self) -> str:
        """Pass the white space after a word, and return what it stands for inside a text."""
        gap = ""
        line_breaks = 0
        while (character := self.peek()) in " \t\n":
            if character == "\t" and line_breaks and self.column <= self.indent:
                raise ScannerError(problem="a tab in an indent", problem_mark=self.get_mark())
            if character == "\n":
                line_breaks += 1
            gap += character
            self.forward()
        if line_breaks == 0:
            return gap
        return "\n" * (line_breaks - 1) or " "  # Only empty lines break the text.

    def scan_flow_scalar(self, style: str) -> yaml.ScalarToken:
        r"""Read a text in quotes, and refuse an escape such as \ud83d that is no character."""
        start = self.get_mark()
        try:
            token: yaml.ScalarToken = super().scan_flow_scalar(style)
            token.value.encode()
        except (ValueError, OverflowError) as error:
            raise ScannerError("in quotes", start, "no character", self.get_mark()) from error
        return token
