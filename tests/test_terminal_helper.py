import sys

from tests.support import on_linux
from tests.terminal import ENTER

# The sum keeps it busy in the middle of a screen, as a loaded machine would.
SLOW_PAINTER = """
while line := input("Ready"):
    print("top", line, flush=True)
    sum(range(5_000_000))
    print("bottom", line)
"""


@on_linux
def test_a_screen_is_judged_only_when_whole_and_after_every_key(terminal):
    program = terminal(command=[sys.executable, "-c", SLOW_PAINTER], echo=False).expect("Ready")
    assert "bottom two" in program.press("one", ENTER, "two", ENTER).expect("top one").text
