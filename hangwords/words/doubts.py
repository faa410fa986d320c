"""What a player should hear about how a list was read."""

import re
import shlex
from collections.abc import Collection, Iterator

from hangwords.core.letters import Alphabet
from hangwords.core.sources import SPELT_OUT, ReadOptions
from hangwords.core.wording import plural, tr
from hangwords.words.clean import CleanList, label
from hangwords.words.model import MAX_CELL, Doubt, Example

_MOST_EXAMPLES = 3
_LONGEST_EXAMPLE = 30


def doubts_about(found: CleanList, secrets: Collection[str] = ()) -> Iterator[str]:
    """Where the list may have been misread. `secrets` are keys that must not be given away."""
    for doubt in found.raw.doubts:
        yield f"{found.name}: {_in_words(doubt, secrets)}"
    if (encoding := found.raw.encoding) and encoding.is_guess:
        taken = tr(
            "{name} is not Unicode, and was read as {encoding}.",
            name=found.name,
            encoding=encoding.name,
        )
        option = " / ".join(f"--encoding {name}" for name in encoding.instead)
        check = tr("If letters look wrong, try another, such as {option}.", option=option)
        if sample := _sample(found, secrets):
            check = tr(
                "If '{text}' looks wrong, try another, such as {option}.",
                text=sample,
                option=option,
            )
        yield f"{taken} {check}"


def losses_in(found: CleanList) -> Iterator[str]:
    if found.unplayable and not found.raw.is_dictionary:
        yield plural(
            found.unplayable,
            "{name}: {n} entry skipped; `hangwords words` with the list says why.",
            "{name}: {n} entries skipped; `hangwords words` with the list says why.",
            name=found.name,
        )


def as_flags(options: ReadOptions) -> str:
    """As they are typed in a shell, such as `--separator ' - '`."""
    flags = []
    for name, value in options.settable.items():
        if value:
            joint = "=" if re.match("-.", value) else " "  # Or the value would be taken for a flag.
            quoted = shlex.quote(SPELT_OUT.get(value, value))
            flags.append(f"--{name.replace('_', '-')}{joint}{quoted}")
    return " ".join(flags)


def _in_words(doubt: Doubt, secrets: Collection[str]) -> str:
    sentences = [doubt.text]
    if doubt.examples:
        places = [_place(example, secrets) for example in doubt.examples[:_MOST_EXAMPLES]]
        if len(doubt.examples) > _MOST_EXAMPLES:
            places.append("..")  # The sentence's full stop is the third.
        sentences.append(tr("See {places}.", places=", ".join(places)))
    if doubt.advice and not _gives_away(doubt.advice.column or "", secrets):
        # No full stop follows, since one could be taken for a part of the option.
        sentences.append(tr("If so, use this option: {option}", option=as_flags(doubt.advice)))
    return " ".join(sentences)


def _place(example: Example, secrets: Collection[str]) -> str:
    line = tr("line {line}", line=example.line)
    if _gives_away(example.text, secrets):
        return line
    return f"{line} ('{label(example.text, _LONGEST_EXAMPLE)}')"


def _gives_away(text: str, secrets: Collection[str]) -> bool:
    spelling = Alphabet().spelling
    return any(spelling(secret) in spelling(text[:MAX_CELL]) for secret in secrets)


def _sample(found: CleanList, secrets: Collection[str]) -> str | None:
    """A clue or word that shows whether the encoding is right."""
    for texts in (found.hints, found.texts):
        for key, text in texts.items():
            if not (text.isascii() or key in secrets or _gives_away(text, secrets)):
                first = next(n for n, char in enumerate(text) if not char.isascii())
                return label(text[text.rfind(" ", 0, first) + 1 :], _LONGEST_EXAMPLE)
    return None
