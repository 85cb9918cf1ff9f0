-- Points are in the orientation that the key stands for. The key covers the board's size.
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
    -- 0 a search, 1 another program's word, 2 a proof.
    basis INTEGER NOT NULL,
    line TEXT NOT NULL,
    -- The passes of "Analyse every move" that it has had.
    passes INTEGER NOT NULL,
    -- These come from Yixin databases. A label is a line: its point, a space, and its text.
    tag TEXT NOT NULL,
    comment TEXT NOT NULL,
    labels TEXT NOT NULL
) STRICT;
CREATE UNIQUE INDEX keys ON positions (key, rule);
