
## Live analysis

analysis-ended = The game is over here. Step back to analyse a position.
analysis-progress = Depth { $depth } · { $speed } million positions a second
analysis-solve = Find a forced win
analysis-stop-solving = Stop searching
analysis-found = { $color } { $moves ->
        [one] makes five.
       *[other] has a forced win in { $moves } moves.
    } The line is now in the record.
analysis-found-within = { $color } has a forced win in { $moves } moves at most. The line against one defence is now in the record.
analysis-none = { $color } has no win by threats here.
analysis-unknown = No forced win was found for { $color }, though there may be one.
analysis-found-since = A win in { $moves } has been proved for { $color } since. Press F to add its line to the record.
analysis-found-barred = { $color } has a forced win, but it starts with a move that you have barred.
analysis-win-barred = A barred move is proved to win.
analysis-seen = A search to depth { $depth } sees that it { $seen }. That is not proved.
analysis-loses = loses
analysis-said-to-win = said to win
analysis-said-to-lose = said to lose

## Proofs with quiet moves

proof-start = Prove this line
proof-stop = Stop
proof-go-on = Go on proving
proof-show = Show it
proof-open = Open the proof
proof-trying = Trying to prove that { $color } wins{ $point ->
        [none] .
       *[other] {" "}with { $point }.
    }
proof-proved = Proved: { $color } wins{ $point ->
        [none] {""}
       *[other] {" "}with { $point }
    }, in { $moves ->
        [one] one move
       *[other] { $moves } moves at most
    }.
proof-not-yet = A win for { $color } is not proved yet.
proof-line-ends = Where a line ends, every defence loses to a run of threats. Play against the proof to see them.
proof-holding = Holding out ({ $count }):
proof-settled = Settled ({ $count }):
proof-note = { $note ->
       *[running] { $positions } positions so far. It goes on in the background, and after a restart.
        [proved] Every defence is answered. Positions before threats take over: { $positions }.
        [full] Its memory is full, and nothing is proved. Try a later position of the line.
        [stopped] The work so far is kept.
    }
proof-elsewhere = Proving { $line }{ $all ->
        [0] .
       *[other] : { $settled } of { $all } defences settled.
    }
proof-done-elsewhere = Proved: { $color } wins after { $line }.
proof-no-moves = { $stones ->
        [0] the empty board
       *[other] a set-up position
    }
problem-proof = The proof cannot go on: { $cause }
explorer-wins = wins
explorer-proved = Proved: this move { $word }.
against-proof = Play against the proof
against-proof-ask = You have the losing side. Try any move, and the proof answers it.
against-proof-listed = The proof has an answer to that.
against-proof-threats = The proof now wins by threats, in { $moves ->
        [one] one more move
       *[other] { $moves } more moves at most
    }.
against-proof-lost = Five in a row. You held out for { $moves ->
        [one] one move
       *[other] { $moves } moves
    }.
against-proof-escaped = No win was found after that move. If the proof has been changed, it may no longer hold.
against-proof-spoilt = Stones have been set up inside this proof, so it cannot be played.
against-proof-again = Start again
