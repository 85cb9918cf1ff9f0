
## Live analysis

analysis-ended = The game is over here. Step back to analyse a position.
analysis-progress = Depth { $depth } · { $speed } million positions a second
analysis-solve = Find a forced win
analysis-stop-solving = Stop searching
analysis-found = { $color } { $moves ->
        [one] makes five.
       *[other] has a forced win in { $moves } moves.
    } The line is now in the record.
analysis-none = { $color } has no win by threats here.
analysis-unknown = No forced win was found for { $color }, though there may be one.
