"""Dates as people type them."""

import contextlib
from datetime import date, datetime

_FORMATS = ("%Y-%m-%d", "%Y/%m/%d", "%d.%m.%Y")  # 2027-01-31, 2027/01/31 and 31.01.2027.


def date_in(text: str) -> date | None:
    """The date that the text spells, or None. 01/02/2027 is None, as it could mean two days."""
    for date_format in _FORMATS:
        with contextlib.suppress(ValueError):
            return datetime.strptime(text.strip(), date_format).date()
    return None
