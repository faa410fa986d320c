"""Sentences are written whole, never glued from pieces, so that they can be translated."""


def plural(number: int, one: str, many: str, **values: object) -> str:
    """The sentence that suits the number, which stands in it as `{n}`."""
    return (one if number == 1 else many).format(n=f"{number:,}", **values)
