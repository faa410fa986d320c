"""A line of the history."""

from hangwords.language.translation import tr


class PreviousGameResult:
    """When a game was played, and what it scored."""

    def __init__(self, date_played: str, points: int) -> None:
        """Record a result.

        Pre: none.
        Post: both values are kept as they were given.
        """
        self._date_played = date_played
        self._points = points

    @property
    def date_played(self) -> str:
        return self._date_played

    @property
    def points(self) -> int:
        return self._points

    def __str__(self) -> str:
        points = tr("Points: {points}", points=self._points)
        return f"{self._date_played}  {points}"
