"""Take out the markup that a text was copied with: HTML, Markdown, and a terminal's codes."""

import re
import unicodedata

from hangwords.language.characters import JOINERS, one_line

# An instruction to a terminal. Both kinds begin with the character Escape.
ESCAPE_CODE = re.compile(
    r"\x1b(?:"
    r"\[[0-?]*[ -/]*[@-~]"  # `[`, numbers and a last letter, as in the colour `\x1b[31m`.
    r"|\][^\x07\x1b\n]*(?:\x07|\x1b\\)"  # `]`, a title or link, and an end: `\x1b]0;title\x07`.
    r")"
)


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
    if "<" in text or "&" in text:
        from hangwords.formats.html_text import without_html  # noqa: PLC0415 (slow)

        text = without_html(text)
    text = _without_links(text)
    text = ESCAPE_CODE.sub("", text)
    text = _OTHER_MARKUP.sub("", text)
    if not text.isprintable():
        text = "".join(char for char in text if not _is_needless_and_invisible(char))
    return one_line(text)


def _without_links(text: str) -> str:
    """Take out Markdown's pictures, and leave only the text of its links."""
    if "](" not in text:
        return text
    without_pictures = _MARKDOWN_PICTURE.sub("", text)
    return _MARKDOWN_LINK.sub(r"\1", without_pictures)


def _is_needless_and_invisible(char: str) -> bool:
    """Whether the character is invisible, and is not a joiner, which some scripts need."""
    return unicodedata.category(char) in _INVISIBLE_CATEGORIES and char not in JOINERS
