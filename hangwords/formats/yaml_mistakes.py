"""Find the line on which a person made a mistake in YAML, and say how to mend it."""

import re

import yaml

_BRACKETS = {"[": "]", "{": "}"}
_QUOTED = re.compile(r"""'(?:[^']|'')*'(?!')|"(?:[^"\\]|\\.)*\"""")
_COLON = re.compile(r":(?:\s+|$)")
# The start of a text that YAML takes for something else. A whole list in brackets is no mistake.
_SIGN_WITH_A_MEANING = re.compile(r"[@`*&!%,\]}]|[-?](?!\S)|[|>].*\w|[\[{].*[^\]}]$")
_OUT_OF_LINE = (
    "This line does not match the lines above it. Indent it as far as those that it belongs "
    "with, and begin it with a dash only if they have one."
)


def find_mistake(
    text: str, error: yaml.MarkedYAMLError, last_event: yaml.Event | None
) -> tuple[int, str]:
    """The line of the mistake behind the parser's error, and advice for it.

    The parser tells only where it could not go on. After an unclosed bracket or quote, or a missing
    colon, that is on a later line.
    """
    lines = text.rstrip().split("\n")
    stop = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    start = min(error.context_mark.line, stop) if error.context_mark else stop
    if re.match(r"[ -]*\t", lines[stop]) and isinstance(error, yaml.scanner.ScannerError):
        return stop + 1, "Put spaces before the text on this line, not a tab."
    is_between_brackets = "flow" in str(error.context) or error.problem == "found unexpected ':'"
    if is_between_brackets and (bracket := _unclosed_bracket("".join(lines[start:]))):
        return start + 1, f"A bracket {bracket} is not closed. Add a {_BRACKETS[bracket]}."
    if isinstance(error, yaml.scanner.ScannerError) and error.context and not is_between_brackets:
        return start + 1, _advice(lines[start])

    if isinstance(last_event, yaml.ScalarEvent) and last_event.start_mark and last_event.end_mark:
        first, last = last_event.start_mark.line, last_event.end_mark.line
        # A text that ran on into this line lacks its end, unless its own line is right as it is.
        if first < last == stop and _advice(lines[first]) != _OUT_OF_LINE:
            return first + 1, _advice(lines[first])
    if is_between_brackets:
        return stop + 1, (
            "Between brackets, put one comma between each two items and a space after each "
            "colon. Put text that holds a colon or a bracket in 'quotes'."
        )
    return stop + 1, _advice(lines[stop])


def _unclosed_bracket(text: str) -> str | None:
    for opening, closing in _BRACKETS.items():
        if text.count(opening) > text.count(closing):
            return opening
    return None


def _advice(line: str) -> str:
    """What to change in a line that should be like `word: clue` or `- word`."""
    is_item = line.lstrip().startswith("- ")
    entry = line.strip().removeprefix("- ").lstrip()
    quoted_key = _QUOTED.match(entry)
    colon = _COLON.search(entry, quoted_key.end() if quoted_key else 0)
    if colon:
        key, value = entry[: colon.start()], entry[colon.end() :]
        return _advice_on_text(key) or _advice_on_text(value) or _OUT_OF_LINE
    if is_item or entry.startswith(("'", '"')):
        return _advice_on_text(entry) or _OUT_OF_LINE
    if re.match(r"-\w", entry):
        return "Put a space after the dash."
    if ":" in entry:
        return "Put a space after the colon."
    return (
        "This line has no colon. Write it like the lines around it, as in 'word: clue' or "
        "'- word', or put # before it to leave it out."
    )


def _advice_on_text(text: str) -> str | None:
    """What to change in one word or clue, if anything."""
    if quoted := _QUOTED.match(text):
        if text.startswith('"') and "\\" in quoted[0]:
            return "Put text that holds a backslash in 'single quotes'."
        if text[quoted.end() :].partition(" #")[0].strip():
            return "There is text after a closing quote. Put it all in the other kind of quotes."
        return None
    if text.startswith(("'", '"')):
        return f"The quote {text[0]} is not closed. Close it, or put it inside the other kind."
    text, _, _comment = text.partition(" #")
    if _SIGN_WITH_A_MEANING.match(text.rstrip()):
        return f"Put text that begins with {text[0]} in 'quotes'."
    if _COLON.search(text) and not text.startswith(tuple(_BRACKETS)):
        return "This line has a second colon. Put the text that holds it in 'quotes'."
    return None
