"""What a board contributes to the game-over screen."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from hangwords.ui.drawing.canvas import Region
from hangwords.ui.drawing.document import Document
from hangwords.ui.drawing.frame import Stage
from hangwords.ui.drawing.themes import Style

# It is given the panel's body and the number of rows that the details need. It draws the game's
# own scenery, and returns the places that it leaves for the verdict and the details.
DrawScene = Callable[[Region, int], Stage]


class Ending(NamedTuple):
    plain_lines: Sequence[str]  # Plain mode shows these in place of the details and the scene.
    details: Document
    draw_scene: DrawScene
    remark: str = ""  # One line for the foot of the panel.
    title: str = ""  # It replaces the game's own.
    banner: str = ""  # It replaces YOU WIN or YOU LOSE.
    score: str = ""  # It replaces the points.
    # The banner's style, where the mere win or loss would mislead. GOOD brings confetti.
    mood: Style | None = None
