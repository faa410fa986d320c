"""The CSV files that Hangwords writes, and that it reads back as word lists."""

# The headers of the CSV files that `hangwords words` and `hangwords report` write.
# Older versions wrote only the first columns of each.
FIRST_CLEAN_LIST = ["word", "clue", "category", "note", "alternatives", "language"]
FIRST_REPORT = ["word", "clue", "asked", "missed", "language"]
_FIRST_MISSED_WORDS = [*FIRST_REPORT, "category", "note", "alternatives"]
CLEAN_LIST = [*FIRST_CLEAN_LIST, "clue_language"]
REPORT = [*FIRST_REPORT, "direction", "first_asked", "first_missed", "wrong_answers"]
MISSED_WORDS = [*_FIRST_MISSED_WORDS, "clue_language"]
OUR_HEADERS = (
    CLEAN_LIST,
    REPORT,
    MISSED_WORDS,
    FIRST_CLEAN_LIST,
    FIRST_REPORT,
    _FIRST_MISSED_WORDS,
)
NEXT_ALTERNATIVE = " | "  # Between the alternatives in one cell of a clean list.
