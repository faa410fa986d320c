"""Anki's cloze deletions: `{{c1::answer}}` and `{{c1,2::answer::hint}}`, which may nest."""

import re

_OPENING = r"\{\{c[\d,]+::"
_INNERMOST = re.compile(rf"(?s){_OPENING}((?:(?!{_OPENING}).)*?)\}}\}}")


def deletions(text: str) -> list[tuple[str, str]]:
    """Each answer, with the sentence as Anki shows it: that one hidden, and the others in."""

    def shown(hidden: str) -> str:
        def show(deletion: re.Match[str]) -> str:
            answer, _, hint = deletion[1].partition("::")
            return f"[{hint or '...'}]" if answer == hidden else answer

        return re.sub(rf"{_OPENING}|(::[^:{{}}]*)?\}}\}}", "", _INNERMOST.sub(show, text))

    answers = dict.fromkeys(found.partition("::")[0] for found in _INNERMOST.findall(text))
    return [(answer, shown(answer)) for answer in answers]
