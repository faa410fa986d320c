"""The screens, and the two front ends that show them: curses panels and plain lines."""
