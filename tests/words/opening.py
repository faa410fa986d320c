"""Files that can be read in several ways, and the way to their preview through the menus."""

ALTERNATING = "anchor\nkotwica\nbroom\nmiotła\ncandle\nświeca\nladder\ndrabina"
THREE_COLUMNS = "ant\tmier\tfourmi\nbee\tbij\tabeille"
OPEN_A_FILE = ["Words and Settings", "Word Lists", "Open a file"]  # In plain mode. A path follows.
