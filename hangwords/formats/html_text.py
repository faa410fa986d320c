"""The text that a browser would show for a piece of HTML."""

import html
import re
from html.parser import HTMLParser

# Signs that only HTML has. `a<b and c>d` and `List<int>` have none of them.
_SIGN_OF_HTML = re.compile(
    r"(?i)<!--"
    r"|</[a-z]"  # A closing tag: `</span>`.
    r"|<[a-z][\w:-]*\s+[\w-]+="  # A tag with an attribute: `<img src=`.
    r"|<(?:br|hr|p|div|li|[biu])\s*/?>"  # A common tag alone: `<b>` or `<br />`.
)
_HTML_ENTITY = r"&#?\w{1,8};"  # `&amp;` or `&#233;`
# Tags that set their text apart from its neighbours, so a space takes their place.
_BLOCK_TAG = re.compile(r"br|div|p|pre|li|ul|ol|hr|tr|td|th|table|h\d|center|blockquote")
# Tags whose text a browser does not show. `rp` holds brackets for browsers that lack `rt`.
_HIDDEN_TAGS = ("style", "script", "rp")
_READING_TAG = "rt"  # It holds a word's reading: `<ruby>犬<rt>いぬ</rt></ruby>`.


def without_html(text: str) -> str:
    """Take out any tags, and spell out entities: `<b>R&amp;D</b>` gives `R&D`."""
    if not _SIGN_OF_HTML.search(text):
        # `html.unescape` on the whole text would also change `a&copy`, which has no semicolon.
        return re.sub(_HTML_ENTITY, lambda entity: html.unescape(entity[0]), text)
    parser = _VisibleText()
    # Older Pythons raise an error for some of Word's tags such as `<![endif]>`. With a hyphen
    # added, the parser takes such a tag for a comment, and skips it.
    parser.feed(text.replace("<![", "<!-["))
    parser.close()
    return "".join(parser.pieces)


class _VisibleText(HTMLParser):
    """Collects the text that a browser would show, in `pieces`.

    A word's reading goes in brackets, as a vocabulary list would write it: `犬[いぬ]`.
    """

    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._is_hidden = False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._is_hidden = tag in _HIDDEN_TAGS
        if tag == _READING_TAG:
            self.pieces.append("[")
        elif _BLOCK_TAG.fullmatch(tag):
            self.pieces.append(" ")

    def handle_endtag(self, tag: str) -> None:
        self._is_hidden = False
        if tag == _READING_TAG:
            self.pieces.append("]")
        elif _BLOCK_TAG.fullmatch(tag):
            self.pieces.append(" ")

    def handle_data(self, data: str) -> None:
        if not self._is_hidden:
            self.pieces.append(data)
