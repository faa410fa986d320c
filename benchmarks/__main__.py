"""Print the project's measured figures. Name parts to run only those: speed, levels, coach."""

import sys

from benchmarks import coach, levels, speed

PARTS = {"speed": speed.figures, "levels": levels.figures, "coach": coach.figures}

for name in sys.argv[1:] or PARTS:
    print(f"\n{name}")
    for what, figure in PARTS[name]():
        print(f"  {what:<62} {figure}", flush=True)
