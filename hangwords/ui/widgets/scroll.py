"""The part of a long list that is in view."""

from hangwords.ui.canvas import Region, Span
from hangwords.ui.events import Event, Key
from hangwords.ui.themes import Style


class Scroll:
    """Remembers how far a list is scrolled.

    It learns its height when it is drawn, so a screen needs no geometry to answer a key.
    """

    def __init__(self) -> None:
        self.top = 0  # The index of the first item in view.
        self.height = 1

    def show(self, region: Region, total: int, keep: int | None = None) -> range:
        """Return the indexes of the items to draw, out of `total`, with `keep` among them.

        If there are more items above or below, draw ^ or v at the right edge of the region.
        """
        self.height = max(1, region.height)
        if keep is not None:
            self._bring_into_view(keep)
        self.top = max(0, min(self.top, total - self.height))
        if self.top > 0:
            region.right(0, Span("^", Style.KEY, Key.PAGE_UP))
        if self.top + self.height < total:
            region.right(region.height - 1, Span("v", Style.KEY, Key.PAGE_DOWN))
        return range(self.top, min(self.top + self.height, total))

    def _bring_into_view(self, index: int) -> None:
        if index < self.top:
            self.top = index
        elif index >= self.top + self.height:
            self.top = index - self.height + 1

    def moved(self, position: int, event: Event, total: int) -> int:
        """The position after a key is pressed. It stays between 0 and `total` - 1."""
        return self._after_key(position, event, last=max(0, total - 1))

    def follow(self, event: Event, total: int) -> None:
        """Scroll a list of `total` items as the key asks."""
        self.top = self._after_key(self.top, event, last=max(0, total - self.height))

    def _after_key(self, position: int, event: Event, last: int) -> int:
        """Where the key moves a position that must stay between 0 and `last`."""
        if event is Key.HOME:
            return 0
        if event is Key.END:
            return last
        steps: dict[Event, int] = {
            Key.UP: -1,
            Key.DOWN: 1,
            Key.WHEEL_UP: -1,
            Key.WHEEL_DOWN: 1,
            Key.PAGE_UP: -self.height,
            Key.PAGE_DOWN: self.height,
        }
        return max(0, min(last, position + steps.get(event, 0)))
