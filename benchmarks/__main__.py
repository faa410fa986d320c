"""Print the project's measured figures. `python -m benchmarks speed coach` runs only two parts."""

import sys

from benchmarks import coach, levels, speed, survival, thread

PARTS = {"speed": speed, "levels": levels, "survival": survival, "thread": thread, "coach": coach}
LABEL_WIDTH = 62  # Characters.

for name in sys.argv[1:] or PARTS:
    print(f"\n{name}")
    for label, figure in PARTS[name].figures():
        print(f"  {label:<{LABEL_WIDTH}} {figure}", flush=True)
