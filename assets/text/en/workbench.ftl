## Tabs

tab-game = Your game
tab-unnamed = Untitled
tab-close = Close { $name }
key-next-tab = The next open record
key-close-tab = Close the record, if another is open
remark-shows-rated-game = The other board shows the position of your rated game, or one very like it.
fault-no-folder = its folder does not exist.

## The repertoire

tab-repertoire = Repertoire tools
key-repertoire = Repertoire tools: search, copy, merge and learn lines
repertoire-words = Search the comments
repertoire-find = Find
repertoire-found = { $count ->
        [0] No comment has these words.
        [one] 1 comment has these words.
       *[other] { $count } comments have these words.
    }
repertoire-conflicts = { $count ->
        [one] 1 conflict
       *[other] { $count } conflicts
    }, each with both texts kept
repertoire-start = Start
repertoire-unjudged = Unjudged line
repertoire-unjudged-detail = Go to the end of the next line that has no verdict in its labels, its last comment or your analysis.
repertoire-no-verdict = This line has no verdict. Analyse it, or label its last move W or L.
repertoire-all-judged = Every line has a verdict.
repertoire-doubted = Doubtful label
repertoire-doubted-detail = Go to the next move whose label the analysis contradicts. “W” and “a” say that a move wins, “L” and “c” that it loses.
repertoire-checking = Stop ({ $done } of { $count } labels checked)
repertoire-no-contradiction = The analysis contradicts no label. Winning moves are labelled “W” or “a”, and losing ones “L” or “c”.
repertoire-contradiction = { $point } is labelled “{ $label }”, which says that { $claim ->
        [black] Black wins
        [white] White wins
       *[even] the game is even
    }. { $basis ->
        [proof] But it is proved that { $color } wins.
       *[search] But the analysis gives { $color } { $chances }.
    }
problem-search = The remembered analysis could not be read: { $cause }
repertoire-copy-line = Copy line
repertoire-copy-line-detail = The moves up to here, and on to the end of this line, with their comments.
repertoire-copy-branch = Copy branch
repertoire-copy-branch-detail = The moves up to here, and every line that follows, with their comments.
repertoire-copied = { $count ->
        [one] 1 move was
       *[other] { $count } moves were
    } copied. Go to another record, and choose Paste lines.
repertoire-paste = Paste lines
repertoire-paste-detail = Adds what you copied where this record has the same positions, turned to fit.
paste-done = { $added ->
        [0] This record had every move already.
        [one] 1 move was added.
       *[other] { $added } moves were added.
    }{ $conflicts ->
        [0] {""}
       *[other] {" "}Where comments or labels differed, both are kept.
    }{ $turned ->
        [0] {""}
       *[other] {" "}{ merge-turned }
    }
paste-other-size = The copied lines are on a { $size } board, and this record is not.
merge-open = Merge…
merge-title = Merge with another record
merge-detail = Joins two records by position into a new one, with every comment and label. Both stay as they are.
merge-with = Merge with { $name }
merge-start = Merge
merge-done = The merge has added { $added ->
        [one] 1 move
       *[other] { $added } moves
    }{ $conflicts ->
        [0] , with no conflict.
       *[other] .
    } Save it to keep it.
merge-details = Only the first record’s names and result are kept.
merge-rules = The other record states another rule.
merge-turned = Lines were turned to fit, but the points that their comments name were not.
merge-sentences = { $first } { $second }
merge-other-size = its board is { $found }, and this one is { $wanted }.
problem-merge = { $name } could not be merged: { $cause }
repertoire-learn = Learn as { $side ->
       *[black] Black
        [white] White
    }
repertoire-learn-detail = The lines through this position come back as drills, under Learn. Your side plays the record’s first move.
repertoire-learning = { $new ->
        [0] There is no new line to learn from here.
        [one] 1 line is waiting under Learn → Your repertoire.
       *[other] { $new } lines will come up under Learn → Your repertoire, up to 20 new ones a day.
    }{ $more ->
        [0] {""}
       *[other] {" "}There are more: choose this again, or from a later position.
    }{ $replaced ->
        [0] {""}
        [one] {" "}1 earlier line is out of date, and was dropped.
       *[other] {" "}{ $replaced } earlier lines are out of date, and were dropped.
    }
learn-lines = Your repertoire: { $count ->
        [0] nothing is due today
        [one] 1 line is due
       *[other] { $count } lines are due
    }
lines-title = Your repertoire
menu-lines = { $count ->
        [one] 1 line
       *[other] { $count } lines
    } to repeat
lines-left = { $left } left today
lines-next = Next line
lines-of-record = { $count ->
        [one] 1 line
       *[other] { $count } lines
    } as { $side ->
       *[black] Black
        [white] White
    }, from { $name }
lines-forget = Stop learning
lines-really-forget = Really stop?
lines-none = No line is being learnt. Open a record, and choose More… → Repertoire tools.
lines-due = { $count ->
        [one] 1 line is
       *[other] { $count } lines are
    } due. One that you know comes back after 1, 3, 7, 14 and 30 days.
lines-later = That is all for today. The next line is due { $days ->
        [one] tomorrow.
       *[other] in { $days } days.
    }

## The database's screen

key-games = In the game database, the game above and below
key-game-moves = In the game database, one move back and on
key-open-game = In the game database, open the game
database-leave = Back
database-back = Back to the game database
database-open = Open
database-openings = Openings
database-openings-detail = Explore the moves of the games that the filter takes, from the empty board.
database-results = Won { $won }, drawn { $drawn }, lost { $lost }
database-searching = Searching… { $share }
database-upgrading = The database is being brought up to date for this release, once only: { $share }
filter-any-color = Either colour
filter-as = As { $side ->
       *[black] Black
        [white] White
    }
filter-more = More filters
filter-fewer = Fewer filters
filter-clear = Clear these
search-all = All games
search-all-detail = The games need not have any particular stones.
search-position = This position
search-position-detail = Only games with the position on the board, in any move order and orientation.
search-shifted = Shifted too
search-shifted-detail = Only games with just these stones, anywhere on the board.
search-pattern = Pattern…
search-pattern-detail = Mark a part of the board. Only games in which it appears, anywhere and in any orientation.
pattern-marking = Click two opposite corners of the pattern on the board.
pattern-no-stone = A pattern needs at least one stone. Mark it again.
column-result = Result
column-length = Moves
column-date = Date
column-event = Event
explorer-player = { $name }{ $side ->
        [black] {" "}as Black
        [white] {" "}as White
       *[either] , with either colour
    }
explorer-everyone = All players
explorer-shifted = Same stones anywhere on the board
explorer-off-board = Left out, since here they would be off the board: { $count ->
        [one] 1 move.
       *[other] { $count } moves.
    }

## Problem sets

sets-title = Problem sets
study-sets = Solve, make and print them
puzzle-sets = Problem sets: from a file, or your own…
more-add-problem = Add to a problem set…
sets-open = Open a set…
sets-open-detail = A file or a folder of positions
sets-open-title = Open a problem set
sets-open-help = In each position the side to move is to win. The solver finds the answers.
sets-make = Make a set…
sets-make-detail = From your mistakes, or from the puzzles
set-empty = it has no position to solve.
set-standing = { $solved } of { $count } solved
set-solve = Solve
set-another = Other sets
set-assumed-rule = No rule is stated. Solve under
set-skipped = { $count ->
        [one] 1 file was skipped:
       *[other] { $count } files were skipped, the first being
    } { $name }, as { $cause }
set-warned = { $count ->
        [one] 1 warning,
       *[other] { $count } warnings, the first
    } in { $name }: { $what }.
set-cut = Only the first { $most } problems are taken.
set-shown-all = All ({ $count })
set-shown-no-win = No win ({ $count })
set-shown-several = Several answers ({ $count })
set-checking = The solver has checked { $done } of { $count }. You can start meanwhile.
set-checked = The solver has checked every problem.
set-row-solved = Solved
set-row-no-win = No win by threats
set-row-unknown = No win found
set-row-over = Game is over
set-row-several = Several answers
set-at-end = There is no further problem to solve.
set-problem = Problem { $number } of { $count }
set-all = All problems
set-next = Next problem
set-back = Back to the problems
set-answer = The answer starts with { $point }.
set-hinted = You had a hint, so this one stays open for another try.
set-on-board = Open it to analyse
set-win = You are { $color }, and can force a win in { $moves } moves. Any move that wins counts.
set-win-by-fours = You are { $color }, and can win by fours in { $moves } moves. Any move that wins counts.
set-survive = You are { $color }, and under attack. Find a move that holds.
set-improve = You are { $color }. Find a strong move.
set-only-shown = This problem has no known answer, so it is only shown.
set-several = Several first moves win as quickly: { $points }.
set-no-win = The side to move has no win by fours or threats.
set-unknown = The solver has found no win, and could not rule one out.
set-game-over = The game is over in this position.
make-title = Make a problem set
make-position-title = Add this position to a problem set
make-from = From
make-any-puzzles = Puzzles of any kind
make-puzzles = Puzzles: { $theme }
make-how-many = How many
make-near = rated near
make-points = points
make-name = Title
make-name-hint = Optional
make-detail = { $count ->
        [0] You have none of these yet. Review a game against the computer first.
        [one] 1 problem.
       *[other] { $count } problems.
    }{ $exists ->
        [0] {""}
       *[other] {" "}They are added to the set in that file.
    }
make-position-detail = { $color } to move and win.{ $exists ->
        [0] {""}
       *[other] {" "}The file keeps the problems that it has.
    }
make-no-position = A problem needs stones on the board, and a game that is not over.
make-start = Make the set
make-add = Add to it
make-holds-games = { $name } holds games, and not problems. Choose another name.
make-done = { $count ->
        [0] Nothing was new to { $name }.
        [one] 1 problem was added to { $name }.
       *[other] { $count } problems were added to { $name }.
    } It is under Study → Problem sets.

## Pages to print

print-open = Worksheet…
print-title = Save a worksheet
print-problems = Problems
print-to = to
print-of = of { $count }
print-detail = One web page, which any browser prints or saves as PDF. The answers start on a page of their own.
print-done = { $name } has { $count ->
        [one] 1 problem.
       *[other] { $count } problems.
    } Open it in a browser to print it.{ $doubted ->
        [0] {""}
       *[other] {" "}The answers point out { $doubted } with no win or several.
    }
sheet-task = { $color } to { $task ->
        [fours] win by fours
        [win] win
        [defend] defend
       *[move] move
    }
sheet-answers = Answers
sheet-solver-starts = The solver wins with { $points }.
sheet-diagram = Diagram #
sheet-moves = moves #
sheet-variation = variation from diagram #
sheet-game = Game #

## A second opinion

more-opinion = Second opinion
opinion-ask = Ask { $name }
opinion-stop = Stop { $name }
opinion-detail = The move, the mover’s chances, and the engine’s own score. With “M” that counts both sides’ moves up to a five.
opinion-heading = { $name }’s opinion, not proved{ $depth ->
        [0] {""}
       *[other] {" "}· depth { $depth }
    }
