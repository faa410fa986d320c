"""Spelling dictionaries, and other lists too long for anyone to have typed."""

import re

from hangwords.words.model import RawList, Skipped

_NOT_WORDS = {
    "FORBIDDENWORD": "marked as a misspelling",
    "ONLYINCOMPOUND": "only a part of compounds",
    "NOSUGGEST": "marked as not to be suggested",
}


def is_hunspell(text: str) -> bool:
    """Hunspell starts with the number of entries. Word's .dic is a plain list."""
    return bool(re.match(r"\s*\d+[ \t]*(?:#.*)?\n", text))


def read_hunspell(text: str, affixes: str) -> RawList:
    """`affixes` is the .aff file, which says what the flags mean."""
    settings = dict(re.findall(r"(?m)^([A-Z]+)[ \t]+(\S+)", affixes))
    unwanted = {settings[name]: reason for name, reason in _NOT_WORDS.items() if name in settings}
    one_flag = {"long": "..", "num": r"\d+"}.get(settings.get("FLAG", ""), ".")
    aliases = dict(enumerate(re.findall(r"(?m)^AF[ \t]+(\S+)", affixes)))  # The first is a count.
    # Indented lines are comments. Flags follow a slash, and grammar a tab or a tag such as `po:`.
    bare = re.sub(r"(?m)^[ \t#].*|(?:\t| \w\w:).*", "", re.sub(r"\d+.*", "", text, count=1))
    raw = RawList("a hunspell dictionary", is_dictionary=True)
    for line, entry in enumerate(bare.replace("\\/", "\0").split("\n"), 1):
        word, _, flags = entry.partition("/")
        flags = aliases.get(int(flags), "") if aliases and flags.isdecimal() else flags
        for flag in sorted(unwanted.keys() & re.findall(one_flag, flags))[:1] if unwanted else ():
            raw.skipped.append(Skipped(line, word, unwanted[flag]))
            word = ""
        raw.texts.append(word.replace("\0", "/"))
    return raw


def has_possessives(text: str) -> bool:
    """Whether this is a copy of an English system dictionary, which lists every `word's`."""
    return text.count("'s\n") >= max(20, text.count("\n") / 20)


def read_system_dictionary(text: str, nouns_have_capitals: bool) -> RawList:
    raw = RawList("a system dictionary", text.split("\n"), is_dictionary=True)
    for index, word in enumerate(raw.texts):
        is_name = word != word.lower() and not nouns_have_capitals
        if is_name or word.endswith("'s"):
            raw.skipped.append(
                Skipped(index + 1, word, "possessive" if word.endswith("'s") else "name")
            )
            raw.texts[index] = ""
    return raw


def bare_words(text: str) -> RawList | None:
    """Thousands of lines of nothing but letters have no layout to find."""
    lines = text.split("\n")
    is_bare = len(lines) > 10_000 and "".join(lines).isalpha()
    return RawList("one entry a line", lines) if is_bare else None
