
## What a reader or a writer of records has to say

remark-cut = A part of the record could not be read: { $warnings }.
remark-guessed = Please check the record: { $warnings }.
fault-reading = { $fault ->
        [missing] there is no such file.
        [empty] it holds no game.
        [unknown] it is in no format that this program knows.
        [database] it starts like a Yixin database, but has no whole position.
        [packing] it is packed with gzip, and cannot be unpacked.
       *[other] { $detail }
    }
fault-limit = it is over the limit of { $most } { $limit ->
        [memory] MB of memory for a file and its games.
        [items] moves and notes in a file.
        [row] moves and notes in one line or node.
        [nesting] levels of nesting.
        [games] games in a file.
       *[bytes] MB for a file.
    }
warning-off-board = move { $number }, { $found }, is off the board
warning-occupied = move { $number }, { $point }, is on a stone
warning-not-a-move = “{ $found }” on line { $line } is not a move
warning-truncated = the file ends too early
warning-variation-cut = a variation is left out from its move { $number }, “{ $found }”
warning-outside-game = “{ $found }” on line { $line } is outside the game, and is left out
warning-extra-bytes = { $count ->
        [one] one byte after the game is
       *[other] { $count } bytes after the game are
    } left out
warning-ignored = “{ $found }” on line { $line } is not understood
warning-unclosed = a text on line { $line } seems to lack its closing bracket, and has swallowed the move { $found }
warning-taken-for-text = “{ $found }” on line { $line } was taken for a title or a note, not for moves
warning-lines-joined = line { $line } and the next were read as one game, but may be several
warning-lines-split = from line { $line } on, each line was read as a game of its own
warning-numbering = move number { $number } on line { $line } is out of order, so the moves are taken as they stand
warning-pass-inserted = one colour moves out of turn, so a pass was put in as move { $number }
warning-unknown-rule = the rule “{ $found }” is not known
warning-bracket = a closing bracket in “{ $found }” on line { $line } was taken for a part of the text
warning-two-results = it gives two results that disagree, and the first was taken
warning-result-against-board = its result disagrees with the five on the board
warning-columns = no move is in column i, so its columns were taken to run from a to p without it
warning-go = it seems to be a game of Go
warning-encoding-guessed = its text encoding was guessed to be { $used }
warning-encoding-differs = its text claims to be { $declared }, but was read as { $used }
warning-undecodable = some of its text is not valid { $used }
warning-more = and { $count } more
loss-name = { $loss ->
        [variations] the variations
        [comments] the comments
        [markup] the labels and marks
        [setup] the set-up stones
        [pass] the moves from the first pass on
        [size] the board size
        [place] the stones’ places
        [outside] the moves outside the smaller board
        [rule] the rule
        [result] the result
        [names] the names
        [order] the move orders, names and result
        [positions] the positions of Caro, or with stones out of turn
        [frames] the later moves
        [diagrams] the diagrams after the first 2,000 (to print a part, copy its branch to an empty board)
       *[details] the date, event or opening rule
    }
