
## What a reader or a writer of records has to say

remark-cut = A part of the record could not be read: { $warnings }.
remark-guessed = Please check the record: { $warnings }.
fault-reading = { $fault ->
        [missing] there is no such file.
        [empty] it holds no game.
        [unknown] it is in no format that this program knows.
        [database] it starts like a Yixin database, but has no whole position.
        [packing] it is packed with gzip, and cannot be unpacked.
       *[stopped] the reading was stopped.
    }
fault-system = { $cause }.
fault-at-line = line { $line }: { $cause }
fault-in-file = { $fault ->
        [move] “{ $found }” is not a move. Moves look like h8, or pass.
        [number] “{ $found }” is not a number.
        [square] the board is { $found }, and only square boards can be opened.
        [size] the board’s size is “{ $found }”, and sizes run from 5 to 22.
        [game] { $found } is a game other than Gomoku.
        [chess] this is a game of chess.
        [early] the file ends before its first move.
        [bracket] the file ends before its first move, with a bracket left open.
        [cut] the file ends before its first game does.
        [negative] the move count is negative.
        [sgf] there is no SGF game, which would start with “(;”.
        [property] “{ $found }” stands where an SGF property like B[hh] should.
        [renlib] it does not start as a RenLib library does.
        [psq] there is no header like “Piskvorky 20x20, 11:11, 0”.
        [rec] there should be two names, and then moves like 9,9.
        [yixin] there should be moves like h8, or a Yixin file’s height, width and move count.
        [pairs] there should be pairs of numbers, like 0,1, 1,0.
        [renjunet] this XML is not RenjuNet’s, whose games have their moves as text in a “move” element.
        [nested] a game starts inside another.
        [xml] the XML is damaged ({ $found }).
       *[link] this link holds no moves after a “#”, and links are never opened.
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
