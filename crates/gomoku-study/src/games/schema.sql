-- A game is all its copies, merged.
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- For one of the player's own games: its id in the library, and when it was last saved there.
    own TEXT,
    saved INTEGER,
    -- Hashes by which another copy finds it. `players` is null unless both are named.
    moves INTEGER NOT NULL,
    details INTEGER NOT NULL,
    players INTEGER,
    line BLOB NOT NULL,
    black TEXT NOT NULL,
    white TEXT NOT NULL,
    event TEXT NOT NULL,
    date TEXT NOT NULL,
    -- The name of the file that its first copy came from.
    source TEXT NOT NULL,
    -- For the search: both names, and the event with the names of its copies' files.
    players_folded TEXT NOT NULL,
    event_folded TEXT NOT NULL,
    -- The days that the date may mean, as 20261225; 0 if it is unknown.
    first_day INTEGER NOT NULL,
    last_day INTEGER NOT NULL,
    size INTEGER NOT NULL,
    rule TEXT NOT NULL,
    rule_assumed INTEGER NOT NULL,
    opening_rule TEXT NOT NULL,
    named_opening TEXT,
    -- 0 unknown, 1 Black won, 2 White won, 3 drawn.
    ending INTEGER NOT NULL,
    length INTEGER NOT NULL
) STRICT;
CREATE INDEX duplicates ON games (moves, details);
CREATE INDEX lines ON games (players, line) WHERE players IS NOT NULL;
CREATE UNIQUE INDEX own_games ON games (own) WHERE own IS NOT NULL;

CREATE TABLE records (id INTEGER PRIMARY KEY, sgf BLOB NOT NULL) STRICT;

-- What a search for a pattern reads of a game.
CREATE TABLE boards (id INTEGER PRIMARY KEY, size INTEGER NOT NULL, changes BLOB NOT NULL) STRICT;

CREATE TABLE imports (id INTEGER PRIMARY KEY, path TEXT NOT NULL) STRICT;

-- What one file, or the library, says of a game.
CREATE TABLE copies (
    id INTEGER PRIMARY KEY,
    game INTEGER NOT NULL,
    -- Null for the library's.
    import INTEGER,
    source TEXT NOT NULL,
    -- Null if it is the game's record.
    sgf BLOB
) STRICT;
CREATE INDEX copies_of_game ON copies (game);
CREATE INDEX copies_of_import ON copies (import);

-- A move in a position, in the games of one segment. `entries` lists them, and the rest sums that up.
CREATE TABLE steps (
    segment INTEGER NOT NULL,
    key INTEGER NOT NULL,
    next INTEGER NOT NULL,
    firsts INTEGER NOT NULL,
    games INTEGER NOT NULL,
    black INTEGER NOT NULL,
    white INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    entries BLOB NOT NULL,
    PRIMARY KEY (segment, key, next)
) STRICT, WITHOUT ROWID;
