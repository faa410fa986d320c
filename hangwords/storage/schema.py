"""The tables. A released step is never edited: a change is a new step at the end."""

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
)
VERSION = len(STEPS)
