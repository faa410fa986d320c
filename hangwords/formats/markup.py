"""Take out the markup that a text was copied with: HTML, Markdown, and a terminal's codes."""

import html
import re
import unicodedata
from html.parser import HTMLParser

from hangwords.language.characters import JOINERS, one_line

# An instruction to a terminal. Both kinds begin with the character Escape.
ESCAPE_CODE = re.compile(
    r"\x1b(?:"
    r"\[[0-?]*[ -/]*[@-~]"  # `[`, numbers and a last letter, as in the colour `\x1b[31m`.
    r"|\][^\x07\x1b\n]*(?:\x07|\x1b\\)"  # `]`, a title or link, and an end: `\x1b]0;title\x07`.
    r")"
)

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

# The address in a Markdown link: `(cat.png)`, `(#top)` or `(https://a.org/cat_(pet) "A cat")`.
_ADDRESS = (
    r"\("
    r"(?=[^\s()]*[#./]\w)"  # It has a dot, slash or hash. `run [rʌn](v)` has none, and is notation.
    r"(?:[^\s()]|\([^\s()]*\))*"  # It has no spaces, and any brackets in it come in pairs.
    r'(?: "[^"]*")?'  # A title may follow.
    r"\)"
)
_MARKDOWN_PICTURE = re.compile(rf"!\[[^\[\]]*\]{_ADDRESS}")  # `![a cat](cat.png)`
_MARKDOWN_LINK = re.compile(rf"\[([^\[\]]*)\]{_ADDRESS}")  # `[cat](cat.html)`, with `cat` as group.

_OTHER_MARKUP = re.compile(
    r"\[sound:[^\[\]]*\]"  # A recording in Anki: `[sound:cat.mp3]`.
    r"|\[\[|\]\]"  # The brackets of a wiki link: `[[cat]]`.
    r"|\*\*|`"  # Markdown's marks for bold text and for code.
    r"|\0"  # The null character.
    r"|(?<!\S)_(?=\()|(?<=\))_"  # The underscores around a note in italics: `_(noun)_`.
)

# Unicode's categories of format, unassigned and private characters. They include direction marks,
# and emoji that are newer than this Python.
_INVISIBLE_CATEGORIES = ("Cf", "Cn", "Co")
# A printable text that has none of these has no markup.
_MARKUP_CHARACTERS = frozenset("<[&*`_")


def tidy(text: str) -> str:
    """The text as one plain line, with no markup, invisible characters or spare white space."""
    if text.isprintable() and _MARKUP_CHARACTERS.isdisjoint(text):
        return one_line(text)  # Most texts are plain already, and the patterns are slow.
    text = _without_html(text)
    text = _without_links(text)
    text = ESCAPE_CODE.sub("", text)
    text = _OTHER_MARKUP.sub("", text)
    if not text.isprintable():
        text = "".join(char for char in text if not _is_needless_and_invisible(char))
    return one_line(text)


def _without_html(text: str) -> str:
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


def _without_links(text: str) -> str:
    """Take out Markdown's pictures, and leave only the text of its links."""
    if "](" not in text:
        return text
    without_pictures = _MARKDOWN_PICTURE.sub("", text)
    return _MARKDOWN_LINK.sub(r"\1", without_pictures)


def _is_needless_and_invisible(char: str) -> bool:
    """Whether the character is invisible, and is not a joiner, which some scripts need."""
    return unicodedata.category(char) in _INVISIBLE_CATEGORIES and char not in JOINERS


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
