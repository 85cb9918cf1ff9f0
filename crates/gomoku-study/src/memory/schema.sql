-- Our own work. Points are in the orientation that the key stands for. The key covers the board's size.
CREATE TABLE positions (
    id INTEGER PRIMARY KEY,
    rule TEXT NOT NULL,
    key INTEGER NOT NULL,
    size INTEGER NOT NULL,
    -- Move text.
    black TEXT NOT NULL,
    white TEXT NOT NULL,
    white_to_move INTEGER NOT NULL,
    -- For the side to move; null if nothing is known but the position.
    score INTEGER,
    depth INTEGER NOT NULL,
    is_proved INTEGER NOT NULL,
    line TEXT NOT NULL,
    -- The passes of "Analyse every move" that it has had.
    passes INTEGER NOT NULL
) STRICT;
CREATE UNIQUE INDEX keys ON positions (key, rule);

CREATE TABLE imports (id INTEGER PRIMARY KEY, path TEXT NOT NULL, positions INTEGER NOT NULL) STRICT;

-- What one Yixin database says of a position, in the same terms.
CREATE TABLE claims (
    id INTEGER PRIMARY KEY,
    rule TEXT NOT NULL,
    key INTEGER NOT NULL,
    size INTEGER NOT NULL,
    black TEXT NOT NULL,
    white TEXT NOT NULL,
    white_to_move INTEGER NOT NULL,
    score INTEGER,
    depth INTEGER NOT NULL,
    -- Whether it is marked as won or lost.
    is_settled INTEGER NOT NULL,
    tag TEXT NOT NULL,
    comment TEXT NOT NULL,
    -- A label is a line: its point, a space, and its text.
    labels TEXT NOT NULL,
    import INTEGER NOT NULL,
    -- Which file of that import.
    part INTEGER NOT NULL
) STRICT;
CREATE UNIQUE INDEX claimed_keys ON claims (key, rule, import, part);
