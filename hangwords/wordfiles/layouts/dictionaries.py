"""Spelling dictionaries, and other lists too long for anyone to have typed."""

import re

from hangwords.language.translation import phrase, tr
from hangwords.words.model import RawList, Skipped

# Settings of a hunspell .aff file whose flag marks an entry as no word, with the reason to show.
_NOT_WORDS = {
    "FORBIDDENWORD": phrase("marked as a misspelling"),
    "ONLYINCOMPOUND": phrase("only a part of compounds"),
    "NOSUGGEST": phrase("marked as not to be suggested"),
}
# These patterns are compiled only when they are used, which keeps launching quick.
_OPENS_WITH_A_COUNT = r"\s*\d+[ \t]*(?:#.*)?\n"  # A first line such as `52890` or `52890 # words`.
_COUNT_LINE = r"\d+.*"
_SETTING = r"(?m)^([A-Z]+)[ \t]+(\S+)"  # `NOSUGGEST !`
_ALIAS = r"(?m)^AF[ \t]+(\S+)"  # `AF ABC`, which lets a number stand for the flags `ABC`.
_COMMENT_OR_GRAMMAR = r"""(?mx)
      ^[ \t\#].*    # A line that is indented or begins with a hash is a comment.
    | \t.*          # Grammar follows a tab,
    | [ ]\w\w:.*    # or a tag, as in `cat po:noun`.
"""
# One flag is one character, unless the FLAG setting makes it two characters or a number.
_ONE_CHARACTER = "."
_FLAG_PATTERNS = {"long": "..", "num": r"\d+"}
_UNESCAPED_SLASH = r"(?<!\\)/"  # A `/` with no backslash before it.

# A system dictionary has at least this many lines that end in `'s`, and at least one line in 20.
_FEWEST_POSSESSIVES = 20
_MOST_LINES_PER_POSSESSIVE = 20
_LONGEST_TYPED_LIST = 10_000  # Lines.


def is_hunspell(text: str) -> bool:
    """Whether a .dic file starts with its number of entries. Microsoft Word's is a plain list."""
    return bool(re.match(_OPENS_WITH_A_COUNT, text))


def read_hunspell(text: str, affixes: str) -> RawList:
    """The words of a hunspell dictionary, whose lines are a word and its flags, such as `cat/MS`.

    `affixes` is the text of the .aff file, which says what the flags mean.
    """
    flag_rules = _FlagRules(affixes)
    text = re.sub(_COUNT_LINE, "", text, count=1)
    text = re.sub(_COMMENT_OR_GRAMMAR, "", text)
    words = []
    skipped = []
    for line, entry in enumerate(text.split("\n"), 1):
        if "\\" in entry:  # This is rare, and a pattern would be slow on every line.
            word, flags = _split_entry_with_escapes(entry)
        else:
            word, _, flags = entry.partition("/")
        reason = flag_rules.reason_to_skip(flags)
        if reason:
            skipped.append(Skipped(line, word, reason))
            words.append("")  # This keeps the later words at their line numbers.
        else:
            words.append(word)
    return RawList(tr("a hunspell dictionary"), words, skipped=skipped, is_dictionary=True)


def _split_entry_with_escapes(entry: str) -> tuple[str, str]:
    r"""The word and flags of an entry such as `km\/h/X`, which gives `km/h` and `X`."""
    word = entry
    flags = ""
    if slash := re.search(_UNESCAPED_SLASH, entry):
        word = entry[: slash.start()]
        flags = entry[slash.end() :]
    return word.replace("\\/", "/"), flags


class _FlagRules:
    """What a hunspell .aff file says about the flags that mark an entry as no word."""

    def __init__(self, affixes: str) -> None:
        settings = dict(re.findall(_SETTING, affixes))
        self._reasons_by_flag: dict[str, str] = {}
        for name, reason in _NOT_WORDS.items():
            if name in settings:
                self._reasons_by_flag[settings[name]] = reason
        flag_type = settings.get("FLAG", "")
        self._one_flag = re.compile(_FLAG_PATTERNS.get(flag_type, _ONE_CHARACTER))
        alias_lines = re.findall(_ALIAS, affixes)[1:]  # The first AF line only holds their count.
        self._aliases: dict[int, str] = dict(enumerate(alias_lines, start=1))

    def reason_to_skip(self, flags: str) -> str | None:
        """Why an entry with these flags is no word, or None if it is a word."""
        if not self._reasons_by_flag:
            return None
        if self._aliases and flags.isdecimal():
            flags = self._aliases.get(int(flags), "")
        for flag in sorted(
            self._one_flag.findall(flags)
        ):  # Their order must not change the reason.
            if flag in self._reasons_by_flag:
                return self._reasons_by_flag[flag]
        return None


def has_possessives(text: str) -> bool:
    """Whether this is a copy of an English system dictionary, which lists every `word's`."""
    fewest = max(_FEWEST_POSSESSIVES, text.count("\n") / _MOST_LINES_PER_POSSESSIVE)
    return text.count("'s\n") >= fewest


def read_system_dictionary(text: str, nouns_have_capitals: bool) -> RawList:
    """The words of a file such as /usr/share/dict/words, without its names and possessives."""
    words = []
    skipped = []
    for line, word in enumerate(text.split("\n"), 1):
        if word.endswith("'s"):
            skipped.append(Skipped(line, word, phrase("possessive")))
            words.append("")  # This keeps the later words at their line numbers.
        elif word != word.lower() and not nouns_have_capitals:
            skipped.append(Skipped(line, word, phrase("name")))
            words.append("")
        else:
            words.append(word)
    return RawList(tr("a system dictionary"), words, skipped=skipped, is_dictionary=True)


def bare_words(text: str) -> RawList | None:
    """The list, if the text is thousands of lines of nothing but letters. Otherwise None.

    Such a file has no layout to find.
    """
    lines = text.split("\n")
    if len(lines) > _LONGEST_TYPED_LIST and "".join(lines).isalpha():
        return RawList(tr("one entry a line"), lines)
    return None
