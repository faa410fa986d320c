"""The terminal's two front ends: curses panels, and plain mode."""
