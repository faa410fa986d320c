"""Every sentence for a player is written whole and passes through here, to be translated."""


def tr(text: str, /, **values: object) -> str:
    """The sentence, with the values in place of their `{names}`."""
    return text.format(**values) if values else text


def plural(number: int, one: str, many: str, /, **values: object) -> str:
    """The sentence that suits the number, which stands in it as `{n}`."""
    return (one if number == 1 else many).format(n=f"{number:,}", **values)


def phrase(text: str) -> str:
    """Marks a constant that is given to `tr` when it is shown."""
    return text
