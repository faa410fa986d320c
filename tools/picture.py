"""Play the real program in a pseudo-terminal, and save its screen as the README's picture."""

import os
import sys
from html import escape
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory

import pexpect  # type: ignore[import-untyped]
import pyte

CELL_WIDTH, CELL_HEIGHT, MARGIN = 9, 18, 10
GAME = ["-m", "hangwords", "play", "--seed", "readme", "--category", "cities"]
MOVES = "eaotsnu?"


def play() -> pyte.Screen:
    screen = pyte.Screen(80, 24)
    with TemporaryDirectory() as home:
        # This terminal type has 256 colours, and no shortcuts that pyte cannot follow.
        env = os.environ | {"TERM": "screen-256color", "LC_ALL": "C.UTF-8", "HANGWORDS_HOME": home}
        game = pexpect.spawn(sys.executable, GAME, env=env, cwd=home, dimensions=(24, 80))
        game.expect("whole word")
        game.send(MOVES + "\f")  # Ctrl-L paints the whole screen afresh.
        game.expect_exact("\x1b[H\x1b[J")
        game.expect("menu.*┘".encode())
        pyte.ByteStream(screen).feed(game.before + game.after)
        game.close(force=True)
    return screen


def as_svg(screen: pyte.Screen) -> str:
    width, height = 80 * CELL_WIDTH + 2 * MARGIN, 24 * CELL_HEIGHT + 2 * MARGIN
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-size="15" '
        'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace">',
        '<rect width="100%" height="100%" rx="8"/>',
    ]
    for row in range(24):
        cells = [(column, screen.buffer[row][column]) for column in range(80)]
        inked = (pair for pair in cells if pair[1].data != " ")
        for (colour, bold), run in groupby(inked, lambda pair: (pair[1].fg, pair[1].bold)):
            places, chars = zip(*((MARGIN + n * CELL_WIDTH, c.data) for n, c in run), strict=True)
            parts.append(
                f'<text x="{" ".join(map(str, places))}" y="{MARGIN + 14 + row * CELL_HEIGHT}" '
                f'fill="#{colour}" font-weight="{700 if bold else 400}">'
                f"{escape(''.join(chars))}</text>"
            )
    return "\n".join([*parts, "</svg>", ""])


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(as_svg(play()), encoding="utf-8")
