"""Play the real program in a pseudo-terminal, and save the recording as an animated SVG."""

import os
import sys
import time
from html import escape
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pexpect  # type: ignore[import-untyped]
import pyte

# The example from the rules, so that the picture spoils no daily puzzle.
THREAD = """word,clue,category
fingers,,butter
scotch,,butter
milk,,butter
cup,,butter
fly,,butter
butter,"Butterfingers, butterscotch, buttermilk, buttercup and butterfly.",butter
"""
GAME = ["-m", "hangwords", "play", "thread", "--words", "thread.csv"]
# Each move is typed at once. An empty one is a pause.
MOVES = [
    *"eainrgs\r",
    *"eoth",
    *["\t", "but", "ter", "\r", "", "", "", "", "\r"],
    *"ilk\rup\rly",
]
COLUMNS = 80
ROWS = 24

# The screen is looked at once in each tick.
TICK_SECONDS = 0.1
TICKS_PER_MOVE = 6
TICKS_AFTER_MOVES = 30  # Time for the last animation to finish.
LAST_FRAME_SECONDS = 5.0

# Sizes in the picture, in pixels.
CELL_WIDTH = 9
CELL_HEIGHT = 18
BASELINE = 14  # How far below the top of its cell a letter stands.
MARGIN = 10
OVERLAP = 0.5  # Filled cells overlap by this much, so that no seam shows between them.

FULL_BLOCK = "█"
ANY_OUTPUT = r"(?s).+"  # A pattern for one or more characters, including line breaks.


class Frame(NamedTuple):
    """The screen at one moment."""

    start: float  # When it appears, in seconds.
    rows: list[str]  # Each row as SVG.


class Style(NamedTuple):
    colour: str
    bold: bool
    reverse: bool


def record() -> list[Frame]:
    """Play the moves, and return a frame for each time that the screen changed."""
    screen = pyte.Screen(COLUMNS, ROWS)
    stream = pyte.ByteStream(screen)
    frames: list[Frame] = []
    moves_left = list(MOVES)
    with TemporaryDirectory() as home:
        Path(home, "thread.csv").write_text(THREAD, encoding="utf-8")
        game = start_game(home)
        game.expect(" menu")  # The end of the first screen.
        stream.feed(game.before + game.after)
        for tick in range(len(MOVES) * TICKS_PER_MOVE + TICKS_AFTER_MOVES):
            rows = [row_as_svg(screen, row) for row in range(ROWS)]
            if not frames or rows != frames[-1].rows:
                frames.append(Frame(tick * TICK_SECONDS, rows))
            is_time_to_move = (tick + 1) % TICKS_PER_MOVE == 0
            if moves_left and is_time_to_move:
                game.send(moves_left.pop(0))
            time.sleep(TICK_SECONDS)
            stream.feed(new_output(game))
        game.close(force=True)
    return frames


def start_game(home: str) -> pexpect.spawn:
    environment = dict(os.environ)
    # This terminal type has 256 colours, and no shortcuts that pyte cannot follow.
    environment["TERM"] = "screen-256color"
    environment["LC_ALL"] = "C.UTF-8"
    environment["HANGWORDS_HOME"] = home
    return pexpect.spawn(
        sys.executable, GAME, env=environment, cwd=home, dimensions=(ROWS, COLUMNS)
    )


def new_output(game: pexpect.spawn) -> bytes:
    """What the game has written since the last call, without waiting for more."""
    game.expect([pexpect.TIMEOUT, ANY_OUTPUT], timeout=0)
    return game.after if isinstance(game.after, bytes) else b""


def row_as_svg(screen: pyte.Screen, row: int) -> str:
    """Draw one row of the screen, a run of cells in the same style at a time."""
    cells = screen.buffer[row]
    top = MARGIN + row * CELL_HEIGHT

    def style_at(column: int) -> Style:
        return Style(cells[column].fg, cells[column].bold, cells[column].reverse)

    svg = ""
    for style, columns in groupby(range(COLUMNS), key=style_at):
        char_at_x = {MARGIN + column * CELL_WIDTH: cells[column].data for column in columns}
        svg += filled_cells(char_at_x, top, style) + text(char_at_x, top, style)
    return svg


def filled_cells(char_at_x: dict[int, str], top: int, style: Style) -> str:
    """A rectangle for each cell that is a full block or is in reverse video."""
    width = CELL_WIDTH + OVERLAP
    height = CELL_HEIGHT + OVERLAP
    svg = ""
    for x, char in char_at_x.items():
        if style.reverse or char == FULL_BLOCK:
            svg += f'<path d="M{x} {top}h{width}v{height}h-{width}z" fill="#{style.colour}"/>'
    return svg


def text(char_at_x: dict[int, str], top: int, style: Style) -> str:
    """The visible characters, each at its own x so that any font keeps to the grid."""
    visible = {x: char for x, char in char_at_x.items() if char not in ("", " ", FULL_BLOCK)}
    if not visible:
        return ""
    x_values = " ".join(str(x) for x in visible)
    colour = "000" if style.reverse else style.colour
    weight = "700" if style.bold else "400"
    content = escape("".join(visible.values()))
    return (
        f'<text x="{x_values}" y="{top + BASELINE}" fill="#{colour}" font-weight="{weight}">'
        f"{content}</text>"
    )


def animated(frames: list[Frame]) -> str:
    """The whole SVG file, which plays the frames in a loop."""
    width = COLUMNS * CELL_WIDTH + 2 * MARGIN
    height = ROWS * CELL_HEIGHT + 2 * MARGIN
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-size="15" '
        'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace">',
        '<rect width="100%" height="100%" rx="8"/>',
    ]
    for row in range(ROWS):
        lines += animated_row(frames, row)
    lines.append("</svg>")
    return "\n".join(lines) + "\n"


def animated_row(frames: list[Frame], row: int) -> list[str]:
    """Each version of a row, drawn once and shown for as long as the row stays the same."""
    duration = frames[-1].start + LAST_FRAME_SECONDS
    changes: list[Frame] = []
    for frame in frames:
        if not changes or frame.rows[row] != changes[-1].rows[row]:
            changes.append(frame)
    ends = [frame.start for frame in changes[1:]] + [duration]

    versions = []
    for frame, end in zip(changes, ends, strict=True):
        opacity = "1" if frame.start == 0 else "0"  # A viewer that cannot animate shows the first.
        versions.append(
            f'<g opacity="{opacity}"><animate attributeName="opacity" values="0;1;0" '
            f'keyTimes="0;{frame.start / duration:.4f};{end / duration:.4f}" calcMode="discrete" '
            f'dur="{duration:.1f}s" repeatCount="indefinite"/>{frame.rows[row]}</g>'
        )
    return versions


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(animated(record()), encoding="utf-8")
