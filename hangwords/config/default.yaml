# Hangwords settings, each at its default. Leave out any that you do not need.
# The game never rewrites this file.

# The format's version. In the current folder, only a config.yaml with this key is used.
hangwords: 1

# Wrong guesses that end a level: 1 to 99.
chances: 7

# How many levels a game has: 1 to 20. Or give one entry for each level:
#   levels:
#     - {chances: 9, max_length: 5}
#     - {category: cities}
#     - {words: [hard.txt]}
levels: 3

# List names (see `hangwords words`), files or folders. Paths are relative to this file.
words: [english]

# Words that are never dealt, or files of such words.
exclude: []

# fold: E also finds an E with any accent. strict: every accent must be typed.
accents: fold

classic:
  # Wrong guesses that end classic hangman: 1 to 99, or null for no limit.
  chances: null

mastermind:
  # rookie, pro, expert or genius. Or your own board: {pegs: 5, colors: 7, guesses: 10}
  difficulty: rookie

lesson:
  # Words in a sitting: 1 to 200.
  size: 30

# ask: ? shows the clue. always: it is shown at once, and counts as asked for. Or never.
clues: ask

# en, de, es, fr, it, pt or ru. With null, a terminal follows the locale.
ui_language: null

# color, green, amber, mono or light.
theme: color

# gallows, or snowman for a gentle picture.
art: gallows

# Turning tiles and confetti.
animation: true

# With false, the mouse selects text as usual.
mouse: true

# Settings by plugin name. This turns one off: {planets: {enabled: false}}
plugins: {}
