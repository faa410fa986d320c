# These are the settings of Hangwords, each with its default value.
# You can delete any setting that you do not change. The game never rewrites this file.

# This is the version of the file's format. Keep this line: a config.yaml in the
# current folder is used only if it has it.
hangwords: 1

# A level is lost after this many wrong guesses. Give a number from 1 to 99,
# or one number for each level, as in [9, 7, 5].
chances: 7

# A game has this many levels. Give a number from 1 to 20.
# To give each level its own rules, write a list with one entry for each level:
#   levels:
#     - {chances: 9, max_length: 5, clues: always}
#     - {category: cities, min_length: 6}
#     - {words: [hard.txt], clues: never}
# The command `hangwords config` shows how hard each level is.
levels: 3

# The words come from these lists, files or folders. The command `hangwords words`
# shows the names of the lists. A path starts from the folder of this file.
words: [english]

# Only this category of those words is used, such as animals. With null, all are used.
category: null

# A word has at least this many letters. With null, there is no limit.
min_length: null

# A word has at most this many letters. With null, there is no limit.
max_length: null

# These words are never used in a game. You can also name a file of such words,
# as in [spider, unsuitable.txt].
exclude: []

# With fold, accents are optional: guessing E also finds an E with an accent.
# With strict, the player must type every accent.
# In a lesson, an answer with a wrong accent is nearly known with fold, and missed with strict.
accents: fold

classic:
  # Classic hangman is lost after this many wrong guesses.
  # Give a number from 1 to 99, or null for no limit.
  chances: null

mastermind:
  # This sets the size of the board. Choose rookie, pro, expert or genius,
  # or describe your own board, as in {pegs: 5, colors: 7, guesses: 10}.
  difficulty: rookie

survival:
  # Survival begins with this many lives. Give a number from 1 to 99.
  lives: 10

thread:
  # Thread has this many lives, except in the daily puzzle. Give a number from 1 to 99.
  lives: 12

lesson:
  # A lesson has at most this many words. Give a number from 1 to 200.
  size: 30
  # It has at least this many new words, while the list has any. Keep this below
  # the size, or there is no room for the words that are due.
  new: 10
  # With random, new words come in any order. With list, they come in the list's order.
  order: random
  # With forward, the pupil sees the clue and types the word. With reverse, the pupil
  # sees the word and types the clue. With both, each word is asked both ways.
  # With spell, the pupil hears the word and types it. A word with no clue is always
  # asked in that way.
  direction: forward

# With ask, a word's clue is shown when the player presses the ? key.
# With always, it is shown at once, and this counts as asking for it.
# With never, it is not shown.
clues: ask

# This is the language of the menus and messages. Choose en, de, es, fr, it, pt or ru.
# With null, the game uses the system's language when it runs in a terminal.
ui_language: null

# This sets the colours of the screen. Choose color, green, amber, mono or light.
theme: color

# Wrong guesses draw this picture. Choose gallows, or snowman for a gentler one.
art: gallows

# With true, letter tiles turn over and confetti falls. With false, they do not.
animation: true

# With true, you can click in the game. With false, the mouse selects text as usual.
mouse: true

# With true, a lesson says its words aloud. With false, it is silent, and a word to
# spell is shown and then covered.
speech: true

# Each plugin's own settings go here, under the plugin's name.
# For example, {planets: {enabled: false}} turns the plugin planets off.
plugins: {}
