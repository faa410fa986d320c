"""A thread of our own, which the built-in list does not have."""

from tests.support import write

WORDS = ["fingers", "scotch", "milk", "cup", "fly"]


def butter_file():
    rows = [f"{word},,Butter" for word in WORDS]
    link = "butter / buttery,Each word follows butter.,Butter"
    return write("butter.csv", "\n".join(["word,clue,category", *rows, link]))
