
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
