"""Play the real program in a pseudo-terminal, and save the recording as an animated SVG."""

import os
import sys
import time
from html import escape
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory

import pexpect  # type: ignore[import-untyped]
import pyte

CELL_WIDTH, CELL_HEIGHT, MARGIN = 9, 18, 10
GAME = ["-m", "hangwords", "play", "--seed", "readme", "--category", "cities", "--levels", "1"]
MOVES, PACE, FRAME, LAST_PAUSE = "eaotsi?nrlhbcdmu", 0.7, 0.1, 5.0

Frame = tuple[float, list[str]]  # When it appears, and each row as SVG.


def record() -> list[Frame]:
    screen = pyte.Screen(80, 24)
    stream, frames, moves = pyte.ByteStream(screen), list[Frame](), list(MOVES)
    with TemporaryDirectory() as home:
        # This terminal type has 256 colours, and no shortcuts that pyte cannot follow.
        env = os.environ | {"TERM": "screen-256color", "LC_ALL": "C.UTF-8", "HANGWORDS_HOME": home}
        game = pexpect.spawn(sys.executable, GAME, env=env, cwd=home, dimensions=(24, 80))
        game.expect(" menu")
        stream.feed(game.before + game.after)
        for tick in range(round((len(MOVES) * PACE + 3) / FRAME)):
            rows = [as_svg(screen, row) for row in range(24)]
            if not frames or rows != frames[-1][1]:
                frames.append((tick * FRAME, rows))
            if moves and tick % round(PACE / FRAME) == 6:
                game.send(moves.pop(0))
            time.sleep(FRAME)
            game.expect([pexpect.TIMEOUT, r"(?s).+"], timeout=0)
            stream.feed(game.after if isinstance(game.after, bytes) else b"")
        game.close(force=True)
    return frames


def as_svg(screen: pyte.Screen, row: int) -> str:
    cells = [(column, screen.buffer[row][column]) for column in range(80)]
    top, parts = MARGIN + row * CELL_HEIGHT, []
    for (colour, bold, reverse), group in groupby(
        cells, lambda c: (c[1].fg, c[1].bold, c[1].reverse)
    ):
        run = [(MARGIN + column * CELL_WIDTH, cell.data) for column, cell in group]
        for x, char in run:
            if reverse or char == "█":
                parts.append(f'<path d="M{x} {top}h9.5v18.5h-9.5z" fill="#{colour}"/>')
        if inked := [(x, char) for x, char in run if char not in " █"]:
            parts.append(
                f'<text x="{" ".join(str(x) for x, _ in inked)}" y="{top + 14}" '
                f'fill="#{"000" if reverse else colour}" font-weight="{700 if bold else 400}">'
                f"{escape(''.join(char for _, char in inked))}</text>"
            )
    return "".join(parts)


def animated(frames: list[Frame]) -> str:
    """Each row is drawn once for as long as it stays the same."""
    width, height = 80 * CELL_WIDTH + 2 * MARGIN, 24 * CELL_HEIGHT + 2 * MARGIN
    length = frames[-1][0] + LAST_PAUSE
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-size="15" '
        'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace">',
        '<rect width="100%" height="100%" rx="8"/>',
    ]
    for row in range(24):
        versions = [(rows[row], moment) for moment, rows in frames]
        runs = [next(run) for _, run in groupby(versions, lambda version: version[0])]
        ends = [*(start for _, start in runs[1:]), length]
        for (svg, start), end in zip(runs, ends, strict=True):
            parts.append(
                f'<g opacity="{int(start == 0)}"><animate attributeName="opacity" values="0;1;0" '
                f'keyTimes="0;{start / length:.4f};{end / length:.4f}" calcMode="discrete" '
                f'dur="{length:.1f}s" repeatCount="indefinite"/>{svg}</g>'
            )
    return "\n".join([*parts, "</svg>", ""])


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(animated(record()), encoding="utf-8")
