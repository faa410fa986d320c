"""The part of a long list that is in view."""

from hangwords.ui.canvas import Region, Span
from hangwords.ui.events import Event, Key
from hangwords.ui.themes import Style


class Scroll:
    """It learns its height as it is drawn, so a screen needs no geometry to answer a key."""

    def __init__(self) -> None:
        self.top = 0
        self.height = 1

    def show(self, region: Region, total: int, keep: int | None = None) -> range:
        """The items to draw, with `keep` among them. Marks at the right edge tell of others."""
        self.height = max(1, region.height)
        if keep is not None:
            self.top = min(keep, max(self.top, keep - self.height + 1))
        self.top = max(0, min(self.top, total - self.height))
        if self.top > 0:
            region.right(0, Span("^", Style.KEY, Key.PAGE_UP))
        if self.top + self.height < total:
            region.right(region.height - 1, Span("v", Style.KEY, Key.PAGE_DOWN))
        return range(total)[self.top : self.top + self.height]

    def moved(self, position: int, event: Event, total: int) -> int:
        """Where a key takes a position among so many."""
        steps: dict[Event, int] = {
            Key.UP: -1,
            Key.DOWN: 1,
            Key.WHEEL_UP: -1,
            Key.WHEEL_DOWN: 1,
            Key.PAGE_UP: -self.height,
            Key.PAGE_DOWN: self.height,
            Key.HOME: -total,
            Key.END: total,
        }
        return max(0, min(total - 1, position + steps.get(event, 0)))

    def follow(self, event: Event, total: int) -> None:
        self.top = self.moved(self.top, event, total - self.height + 1)
