"""Text without the markup that it was copied with."""

import html
import re
import unicodedata
from html.parser import HTMLParser

from hangwords.core.letters import JOINERS, one_line

ESCAPE_CODE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\))")

# What only HTML has. `a<b and c>d` has none of it.
_HTML = re.compile(r"(?i)<!--|</[a-z]|<[a-z][\w:-]*\s+[\w-]+=|<(?:br|hr|p|div|li|[biu])\s*/?>")
_NOISE = re.compile(r"\[sound:[^\[\]]*\]|\[\[|\]\]|\*\*|`|\0|(?<!\S)_(?=\()|(?<=\))_")
# An address has a dot, slash or hash. `run [rʌn](v)` has none, and is notation.
_ADDRESS = r'\((?=[^\s()]*[#./]\w)(?:[^\s()]|\([^\s()]*\))*(?: "[^"]*")?\)'
_MARKDOWN_PICTURE = re.compile(rf"!\[[^\[\]]*\]{_ADDRESS}")
_MARKDOWN_LINK = re.compile(rf"\[([^\[\]]*)\]{_ADDRESS}")
_INVISIBLE = ("Cf", "Cn", "Co")  # Such as direction marks, and emoji newer than this Python.
_SIGNS_OF_MARKUP = frozenset("<[&*`_")
_BLOCKS = re.compile(r"br|div|p|pre|li|ul|ol|hr|tr|td|th|table|h\d|center|blockquote")


def tidy(text: str) -> str:
    """One line of plain text: no markup, invisible characters or spare white space."""
    if not (text.isprintable() and _SIGNS_OF_MARKUP.isdisjoint(text)):
        if _HTML.search(text):
            text = _Text.of(text)
        else:
            text = re.sub(r"&#?\w{1,8};", lambda entity: html.unescape(entity[0]), text)
        if "](" in text:
            text = _MARKDOWN_LINK.sub(r"\1", _MARKDOWN_PICTURE.sub("", text))
        text = _NOISE.sub("", ESCAPE_CODE.sub("", text))
        if not text.isprintable():
            text = "".join(
                char
                for char in text
                if unicodedata.category(char) not in _INVISIBLE or char in JOINERS
            )
    return one_line(text)


class _Text(HTMLParser):
    @classmethod
    def of(cls, markup: str) -> str:
        parser = cls()
        parser.feed(markup.replace("<![", "<!-["))  # Word's <![endif]> trips older Pythons.
        parser.close()
        return "".join(parser._pieces)

    def __init__(self) -> None:
        super().__init__()
        self._pieces: list[str] = []
        self._is_hidden = False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._is_hidden = tag in ("style", "script", "rp")
        self._pieces.append("[" if tag == "rt" else " " if _BLOCKS.fullmatch(tag) else "")

    def handle_endtag(self, tag: str) -> None:
        self._is_hidden = False
        # Ruby text goes in brackets, as a vocabulary would write a reading.
        self._pieces.append("]" if tag == "rt" else " " if _BLOCKS.fullmatch(tag) else "")

    def handle_data(self, data: str) -> None:
        if not self._is_hidden:
            self._pieces.append(data)
