"""Print the project's measured figures. Name parts to run only those."""

import sys

from benchmarks import coach, levels, speed, survival

PARTS = {"speed": speed, "levels": levels, "survival": survival, "coach": coach}

for name in sys.argv[1:] or PARTS:
    print(f"\n{name}")
    for what, figure in PARTS[name].figures():
        print(f"  {what:<62} {figure}", flush=True)
