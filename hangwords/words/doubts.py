"""What a player should hear about how a list was read."""

import re
from collections.abc import Collection, Iterator
from itertools import islice

from hangwords.core.wording import plural, tr
from hangwords.words.clean import CleanList, label

_SAMPLE = 1_000


def doubts_about(found: CleanList, secrets: Collection[str] = ()) -> Iterator[str]:
    """Where the list may have been misread. `secrets` are keys that must not be given away."""
    yield from (f"{found.name}: {doubt}" for doubt in found.raw.doubts)
    if (encoding := found.raw.encoding) and encoding.is_guess:
        taken = tr(
            "{name} is not Unicode, and was read as {encoding}.",
            name=found.name,
            encoding=encoding.name,
        )
        option = f"--encoding {encoding.instead}"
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


def looks_misread(found: CleanList) -> bool:
    """Whether many entries are lost, or are not like words: the last check on any layout."""
    texts = list(islice(found.texts.values(), _SAMPLE))
    odd = sum(
        len(text.split()) > 6 or bool(re.search(r"[:;=|<>\[\]()#_@~\\]|//|,.*,", text))
        for text in texts
    )
    lost = sum(entry.reason.startswith(("longer", "no word")) for entry in found.raw.skipped)
    return (
        odd + lost > 1 and odd / max(1, len(texts)) + lost / max(1, len(found.texts) + lost) > 0.15
    )


def _sample(found: CleanList, secrets: Collection[str]) -> str | None:
    """A clue or word that shows whether the encoding is right."""
    for texts in (found.hints, found.texts):
        for key, text in texts.items():
            if not (text.isascii() or key in secrets or any(s in text.lower() for s in secrets)):
                first = next(n for n, char in enumerate(text) if not char.isascii())
                return label(text[text.rfind(" ", 0, first) + 1 :], 30)
    return None
