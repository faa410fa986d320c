"""Small pieces of English that every layer's messages need."""


def count(number: int, noun: str, plural: str | None = None) -> str:
    """`1 word`, `1,200 words`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
