"""The tables. A released step is never edited: a change is a new step at the end."""

import sqlite3
from dataclasses import dataclass

from hangwords.storage.record import from_json
from hangwords.words.puzzle import Puzzle

# Running step n takes a database from version n to version n + 1.
STEPS = (
    """
    CREATE TABLE games (
        id          INTEGER PRIMARY KEY,
        game        TEXT NOT NULL,
        player      TEXT NOT NULL COLLATE NOCASE,
        setup       TEXT NOT NULL,  -- JSON: the rules in force and the secrets
        moves       TEXT NOT NULL,  -- JSON: a list of short strings
        date_played TEXT NOT NULL,  -- of the last move, in ISO 8601 with its offset
        played_at   REAL NOT NULL,  -- the same moment in Unix time, for ordering
        daily       TEXT,           -- the date of a daily puzzle
        debug       INTEGER NOT NULL,
        replayed    INTEGER NOT NULL,
        -- The rest follows from setup and moves. It is kept so that lists need no replay.
        fingerprint TEXT NOT NULL,
        variant     TEXT NOT NULL,
        assisted    INTEGER NOT NULL,
        finished    INTEGER NOT NULL,
        won         INTEGER NOT NULL,
        points      INTEGER NOT NULL,
        misses      INTEGER NOT NULL,
        words       TEXT NOT NULL   -- JSON: the secrets that were reached
    );
    CREATE INDEX games_by_time ON games (player, finished, played_at, game);
    CREATE INDEX games_by_fingerprint ON games (fingerprint);
    CREATE INDEX games_by_day ON games (player, game, daily) WHERE daily IS NOT NULL;
    CREATE TABLE seen (
        player TEXT NOT NULL COLLATE NOCASE,
        word   TEXT NOT NULL,
        PRIMARY KEY (player, word)
    ) WITHOUT ROWID;
    CREATE TABLE practice (
        player      TEXT NOT NULL COLLATE NOCASE,
        word        TEXT NOT NULL,
        puzzle      TEXT NOT NULL,  -- JSON, as in a setup
        wins_needed INTEGER NOT NULL,
        PRIMARY KEY (player, word)
    ) WITHOUT ROWID;
    CREATE TABLE preferences (
        name  TEXT PRIMARY KEY,
        value TEXT NOT NULL         -- JSON
    ) WITHOUT ROWID
    """,
    # This step fills in `clues` for the older games. A clue is the move "?", which is 3 characters
    # of JSON, so the step counts clues by how much shorter the moves are without them.
    """
    -- The same on every machine, so that no import adds a game twice.
    ALTER TABLE games ADD uid TEXT NOT NULL DEFAULT '';
    -- Counts up with every save. Unlike the clock, it never goes back.
    ALTER TABLE games ADD touched INTEGER NOT NULL DEFAULT 0;
    -- Practice and games for two have one, and set no best score.
    ALTER TABLE games ADD mode TEXT NOT NULL DEFAULT '';
    -- The list of a daily puzzle that is not the English one.
    ALTER TABLE games ADD daily_words TEXT NOT NULL DEFAULT '';
    ALTER TABLE games ADD clues INTEGER NOT NULL DEFAULT 0;
    -- Whether its words are in `askings`. Those of older games are added when a report needs them.
    ALTER TABLE games ADD tallied INTEGER NOT NULL DEFAULT 0;
    UPDATE games SET
        uid = id || '-' || played_at || '-' || hex(substr(player || fingerprint, 1, 24)),
        touched = played_at,
        clues = (length(moves) - length(replace(moves, '"?"', ''))) / 3;
    CREATE UNIQUE INDEX games_by_uid ON games (uid);
    CREATE INDEX games_by_touch ON games (touched);
    CREATE INDEX games_to_tally ON games (id) WHERE NOT tallied;
    -- The first asking of each word in a game, once it is over.
    CREATE TABLE askings (
        game_id  INTEGER NOT NULL,
        word     TEXT NOT NULL,
        language TEXT NOT NULL,
        clue     TEXT NOT NULL,
        known    INTEGER NOT NULL,
        PRIMARY KEY (game_id, word, language)
    ) WITHOUT ROWID;
    CREATE TABLE cards (
        player     TEXT NOT NULL COLLATE NOCASE,
        language   TEXT NOT NULL,
        word       TEXT NOT NULL,
        puzzle     TEXT NOT NULL,  -- JSON, as in a setup
        due        REAL NOT NULL,  -- in Unix time
        reviewed   REAL,           -- and these three are null before the first review
        stability  REAL,
        difficulty REAL,
        PRIMARY KEY (player, language, word)
    ) WITHOUT ROWID;
    INSERT OR IGNORE INTO cards (player, language, word, puzzle, due)
        SELECT player, coalesce(json_extract(puzzle, '$.language'), ''),
            coalesce(json_extract(puzzle, '$.text'), word), puzzle, 0
        FROM practice WHERE json_valid(puzzle);
    DROP TABLE practice
    """,
    # A word gets rows for each meaning and direction. SQLite cannot alter a key, so both tables are
    # made again. Lessons are tallied again too, to add their wrong answers and unasked words.
    """
    ALTER TABLE askings RENAME TO old_askings;
    CREATE TABLE askings (
        game_id       INTEGER NOT NULL,
        language      TEXT NOT NULL,
        word          TEXT NOT NULL,
        meaning       INTEGER NOT NULL,
        is_reverse    INTEGER NOT NULL,
        clue          TEXT NOT NULL,
        grade         TEXT,           -- null for a word of a lesson that has not been answered
        wrong_answers TEXT NOT NULL,  -- one on each line
        is_settled    INTEGER NOT NULL,  -- whether the grade is final
        was_met       INTEGER NOT NULL,  -- before the lesson was dealt
        PRIMARY KEY (game_id, language, word, meaning, is_reverse)
    ) WITHOUT ROWID;
    INSERT OR IGNORE INTO askings
        SELECT game_id, language, word, 1, 0, clue,
            CASE WHEN known THEN 'known' ELSE 'missed' END, '', 1, 0
        FROM old_askings;
    DROP TABLE old_askings;
    -- The report groups by these columns. Without the index, it would sort every row each time.
    CREATE INDEX askings_alike
        ON askings (word, language, clue, is_reverse, was_met, grade, wrong_answers);
    UPDATE games SET tallied = 0 WHERE mode = 'lesson';
    ALTER TABLE cards RENAME TO old_cards;
    CREATE TABLE cards (
        player     TEXT NOT NULL COLLATE NOCASE,
        language   TEXT NOT NULL,
        word       TEXT NOT NULL,
        meaning    INTEGER NOT NULL,
        is_reverse INTEGER NOT NULL,
        puzzle     TEXT NOT NULL,
        due        REAL NOT NULL,
        reviewed   REAL,
        stability  REAL,
        difficulty REAL,
        is_known   INTEGER NOT NULL,  -- at its last review
        PRIMARY KEY (player, language, word, meaning, is_reverse)
    ) WITHOUT ROWID;
    INSERT OR IGNORE INTO cards
        SELECT player, language, word, 1, 0, puzzle, due, reviewed, stability, difficulty,
            coalesce(due > reviewed, 0)
        FROM old_cards;
    DROP TABLE old_cards
    """,
    # A card is filed under its word and its clue, and no longer under its place in a list. Two
    # cards can so become one, as those of `jdm. helfen` and `helfen` do. The later review stands,
    # and if the word was known then, it keeps the longer of the two memories.
    """
    ALTER TABLE cards RENAME TO old_cards;
    CREATE TABLE cards (
        player     TEXT NOT NULL COLLATE NOCASE,
        language   TEXT NOT NULL,
        word       TEXT NOT NULL,
        clue       TEXT NOT NULL,
        is_reverse INTEGER NOT NULL,
        puzzle     TEXT NOT NULL,
        due        REAL NOT NULL,
        reviewed   REAL,
        stability  REAL,
        difficulty REAL,
        is_known   INTEGER NOT NULL,
        -- A learner can change the mark of the last review, which is then made again.
        game_id    INTEGER,  -- the game of that review
        before     TEXT,     -- JSON: the card before it, or null if there was none
        PRIMARY KEY (player, language, word, clue, is_reverse)
    ) WITHOUT ROWID;
    INSERT OR IGNORE INTO cards
        SELECT player, language, new_word, clue, is_reverse, puzzle,
            CASE WHEN is_known THEN max(due) OVER same_card ELSE due END,
            reviewed,
            CASE WHEN is_known THEN max(stability) OVER same_card ELSE stability END,
            difficulty, is_known, NULL, NULL
        FROM (
            SELECT *, word_of_card(CAST(puzzle AS BLOB)) AS new_word,
                coalesce(json_extract(CAST(puzzle AS TEXT), '$.hint'), '') AS clue
            FROM old_cards WHERE json_valid(CAST(puzzle AS TEXT))
        )
        WINDOW same_card AS (PARTITION BY player, language, new_word, clue, is_reverse)
        ORDER BY reviewed DESC;
    DROP TABLE old_cards;
    -- These name cards in the old way. They are made again when their lists are next opened.
    DELETE FROM preferences WHERE name LIKE 'gone from their lists %'
    """,
    # Hand-ins are kept apart from `games`, which holds what was played or restored here.
    """
    ALTER TABLE games ADD assignment_id TEXT NOT NULL DEFAULT '';
    ALTER TABLE games ADD pupil_id TEXT NOT NULL DEFAULT '';
    CREATE INDEX games_assigned ON games (player) WHERE assignment_id != '';
    CREATE TABLE assignments (
        number     INTEGER PRIMARY KEY,
        id         TEXT NOT NULL UNIQUE,
        class_key  TEXT NOT NULL,
        date_set   TEXT NOT NULL,
        is_taught  INTEGER NOT NULL,  -- if not, a player here has only taken it
        assignment TEXT NOT NULL      -- JSON
    );
    CREATE TABLE pupils (
        number     INTEGER PRIMARY KEY,
        class_key  TEXT NOT NULL,
        id         TEXT NOT NULL,
        typed_name TEXT NOT NULL,
        name       TEXT NOT NULL,
        shared_id  TEXT NOT NULL,
        is_changed INTEGER NOT NULL,  -- by the teacher
        UNIQUE (class_key, id)
    );
    CREATE TABLE hand_ins (
        number        INTEGER PRIMARY KEY,
        assignment_id TEXT NOT NULL,
        pupil_id      TEXT NOT NULL,
        hand_in       TEXT NOT NULL  -- JSON
    );
    CREATE INDEX hand_ins_by_assignment ON hand_ins (assignment_id, pupil_id);
    CREATE TABLE accepted (
        assignment_id TEXT NOT NULL,
        accepted      TEXT NOT NULL,  -- JSON
        is_undone     INTEGER NOT NULL DEFAULT 0,  -- so that an older backup cannot redo it
        PRIMARY KEY (assignment_id, accepted)
    ) WITHOUT ROWID
    """,
    # Levels of 9, 6 and 3 chances were ranked together with levels of 6 each.
    # A repair may run this step again, since it leaves the tables' shapes as they were.
    """
    UPDATE games SET variant = coalesce(variant_of_uneven_levels(CAST(setup AS BLOB)), variant)
        WHERE game = 'levels' AND variant NOT LIKE 'chances %'
    """,
    # Threads whose words came in order were scored in another way. This too may be run again.
    """
    UPDATE games SET variant = rtrim('in order, ' || variant, ', ')
        WHERE game = 'thread' AND variant NOT LIKE 'in order%' AND rules_of(CAST(setup AS BLOB)) < 3
    """,
    # Spelling is a direction with cards of its own. An accepted answer is found by its JSON, in
    # which the word now has a second flag.
    """
    ALTER TABLE askings ADD is_spelling INTEGER NOT NULL DEFAULT 0;
    -- Whether a word to spell was heard or seen.
    ALTER TABLE askings ADD way TEXT;
    DROP INDEX askings_alike;
    CREATE INDEX askings_alike ON askings
        (word, clue, language, is_reverse, is_spelling, was_met, grade, wrong_answers, way);
    ALTER TABLE cards RENAME TO old_cards;
    CREATE TABLE cards (
        player      TEXT NOT NULL COLLATE NOCASE,
        language    TEXT NOT NULL,
        word        TEXT NOT NULL,
        clue        TEXT NOT NULL,
        is_reverse  INTEGER NOT NULL,
        is_spelling INTEGER NOT NULL,
        puzzle      TEXT NOT NULL,
        due         REAL NOT NULL,
        reviewed    REAL,
        stability   REAL,
        difficulty  REAL,
        is_known    INTEGER NOT NULL,
        game_id     INTEGER,
        before      TEXT,
        PRIMARY KEY (player, language, word, clue, is_reverse, is_spelling)
    ) WITHOUT ROWID;
    INSERT OR IGNORE INTO cards
        SELECT player, language, word, clue, is_reverse, 0, puzzle, due, reviewed, stability,
            difficulty, is_known, game_id, before
        FROM old_cards;
    DROP TABLE old_cards;
    UPDATE OR IGNORE accepted SET accepted = replace(
        replace(accepted, '", false], "', '", false, false], "'),
        '", true], "', '", true, false], "'
    )
    """,
)
VERSION = len(STEPS)


class TooNewError(Exception):
    """The file was written by a later version of Hangwords."""


def version_of(connection: sqlite3.Connection) -> int:
    """How many of the steps this database has had."""
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    return int(version)


def migrate(connection: sqlite3.Connection, version: int = VERSION) -> None:
    """Bring a database up to this version, in one transaction: all the steps are made, or none."""
    if version_of(connection) >= version:
        return
    connection.create_function("word_of_card", 1, _word_of_card)
    connection.create_function("variant_of_uneven_levels", 1, _variant_of_uneven_levels)
    connection.create_function("rules_of", 1, _rules_of)
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        # Ask again under the lock, since another game may have got here first.
        current_version = version_of(connection)
        for step in STEPS[current_version:version]:
            # `executescript` would commit, so the statements are run one by one. A step must
            # therefore have semicolons only between its statements.
            for statement in step.split(";"):
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {version}")


def _word_of_card(puzzle_cell: bytes) -> str | None:
    """The word that a card is filed under. SQLite cannot work it out, since it knows no Unicode.

    It follows today's `Puzzle.subject` on purpose, because that is how the card is looked up.
    """
    try:
        word = from_json(puzzle_cell, Puzzle).subject.word
        word.encode()  # SQLite cannot hold half a surrogate pair.
    except ValueError:
        return None  # A damaged card starts again.
    return word


@dataclass
class _Setup:
    puzzles: list[Puzzle]
    rules: int = 1


def _rules_of(setup_cell: bytes) -> int | None:
    try:
        return from_json(setup_cell, _Setup).rules
    except ValueError:
        return None


def _variant_of_uneven_levels(setup_cell: bytes) -> str | None:
    """Such as "chances 9, 6, 3". It is None if all levels have the same chances."""
    try:
        chances = [str(puzzle.chances) for puzzle in from_json(setup_cell, _Setup).puzzles]
    except ValueError:
        return None
    return f"chances {', '.join(chances)}" if len(set(chances)) > 1 else None
