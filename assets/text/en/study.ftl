
## Study

study-database = Search by player, event or opening
study-openings = Renju openings
study-openings-detail = The book, and the games in each line
study-import = Files and folders of games
study-export = Export analysis…
study-export-detail = For Rapfi and Yixin-Board
moves-also = Also reached by { $moves }
file-or-folder = File or folder
file-browse-file = File…
file-browse-folder = Folder…
warning-positions = { $count ->
        [one] one position is damaged or on an unknown board, and is
       *[other] { $count } positions are damaged or on an unknown board, and are
    } left out

## Swaps and offers

guide-waiting = { $name } is { $task ->
       *[place] placing stone { $number }
        [choose] choosing a colour
        [count] naming the number of fifth moves
        [offer] offering fifth moves
        [keep] picking the fifth move to keep
    }
choice-nameless = The player who ended as { $color }
choice-swap = After move { $stones }: { $name } swapped to { $side ->
       *[black] Black.
        [white] White.
    }
choice-stay = After move { $stones }: { $name } kept { $side ->
       *[black] Black.
        [white] White.
    }
choice-place-two = { $name } chose to add two stones.
choice-count = { $name } named { $count ->
        [one] one fifth move.
       *[other] { $count } fifth moves.
    }
choice-offers = { $name } offered { $points }.

## Remembered analysis

key-survey = In the analysis, analyse every move
key-bar = In the analysis, bar moves from the search
analysis-survey = Analyse every move here
analysis-stop-survey = Stop, and keep the verdicts
analysis-surveying = Pass { $pass } of { $passes }{ $moves ->
        [0] {""}
       *[other] {" "}· move { $done } of { $moves }
    }
analysis-surveyed = Every move here has its verdict.
analysis-bar = Bar moves
analysis-barring = Click a point to leave it out of the search, and again to let it back in.
analysis-all-barred = No move is left to search.
analysis-remembered = Remembered from depth { $depth } · now at { $now }
analysis-proved = Proved: { $color } wins in { $moves }.
analysis-claimed = An imported database says that { $color } wins.
verdict-win = W
verdict-loss = L
verdict-proved = Proved against every defence
verdict-claimed = From an imported database, and not proved here
verdict-searched = Searched to depth { $depth }
problem-analysis-file = Analysis will be forgotten when the window closes, because { $path } cannot be used: { $cause }

## The explorer

tab-explore = Explore
key-explore = Explore the database and the book
explorer-games = { $count ->
        [0] No games
        [one] 1 game
       *[other] { $count } games
    }
explorer-games-filtered = { $count ->
        [0] No games
        [one] 1 game
       *[other] { $count } games
    }, filtered
explorer-filter = Filter and list…
explorer-import = Import games to see what is played…
explorer-all = All { $count } moves
explorer-move = Move
explorer-count = Games
explorer-results = Black · draw · White
explorer-book = Book
explorer-tally = Games: { $games }. Black won { $black }, White won { $white }, drawn { $draws }.
drill-as = Drill as { $side ->
       *[black] Black
        [white] White
    }
line-title = Drill the line
line-ask = Play the move that the record has here.
line-shown = The record’s move is marked. Play it to go on.
line-wrong = That is not the move of this line.
line-done = That is the end of the line. { $missed ->
        [0] You knew every move.
        [one] You missed one move.
       *[other] You missed { $missed } moves.
    }
line-again = Again
line-back = Back to the record

## The game database

database-title = Game database
database-empty = There are no games yet. Import some, or play one.
database-import = Import…
database-export = Export…
database-remove = Remove…
database-really-remove = Remove them
database-remove-warning = { $count ->
        [one] This game
       *[other] These { $count } games
    } will leave the database. Your own games and the imported files stay.
database-removed = { $count ->
        [0] Nothing was removed. Your own games are deleted in the library.
        [one] One game was removed.
       *[other] { $count } games were removed.
    }
problem-database = The game database { $path } cannot be used: { $cause }
fault-database = { $fault ->
        [newer] it was written by a later release.
        [foreign] it belongs to another program.
        [gone] that game is no longer in it.
       *[other] { $detail }.
    }
filter-player = Player’s name
filter-event = Event or file
filter-from = From date
filter-to = To date
filter-any-rule = Any rule
filter-any-result = Any result
filter-any-opening = Any opening
filter-opening-rule = Opening rule: { $name }
filter-own = Only mine
filter-bad-date = A date counts once it has a year: 2019, 2019-08 or 2019-08-14.

## Import and export

import-title = Import games
import-detail = Any format that opens here. A Yixin database (.db) goes into the remembered analysis.
import-start = Import
import-stop = Stop
import-running = File { $number } of { $files }: { $counts }.
import-running-detail = You can close this and go on working.
import-done = Import finished: { $counts }.
import-nothing = Nothing was imported.
import-stopped = Import stopped: { $counts }. Import the same again to go on.
import-added = { $count ->
        [0] no new games
        [one] 1 new game
       *[other] { $count } new games
    }
import-positions = { $count ->
        [one] 1 analysed position
       *[other] { $count } analysed positions
    }
import-duplicates = { $count ->
        [one] 1 game was
       *[other] { $count } games were
    } there already
import-skipped = { $count } skipped
import-warnings = { $count ->
        [one] 1 warning
       *[other] { $count } warnings
    }
import-note = { $name }{ $game ->
        [0] {""}
       *[other] , game { $game }
    }: { $what }
import-unreadable = skipped, as { $cause }
import-no-moves = skipped, as it has no moves.
import-go = skipped, as it looks like a game of Go.
import-show-games = Show games
import-show-board = Show on board
imports-open = Past imports…
imports-title = Past imports
imports-detail = Choose one to take back. What other imports say, your own games and analysis, and the imported files all stay.
imports-none = There is no import to take back.
imports-games = { $count ->
        [one] 1 game
       *[other] { $count } games
    }
imports-earlier = imported by an earlier release
imports-yixin = Yixin databases
imports-take-back = Take back
imports-taken-back = The import was taken back.
export-title = Export these games
export-detail = A name that ends in .sgf keeps everything. With .txt, each game is one line of moves.
export-analysis-title = Export the analysis
export-analysis-detail = Every remembered position goes into a Yixin database (.db), which Rapfi and Yixin-Board read.
export-start = Export
export-stopped = The export was stopped, and no file was written.
export-done = { $name } has { $count ->
        [one] the game.
       *[other] all { $count } games.
    }
export-done-with-losses = { $name } has { $count ->
        [one] the game
       *[other] all { $count } games
    }, but not: { $losses }.
export-analysis-done = { $name } has { $count ->
        [one] one position.
       *[other] { $count } positions.
    }{ $left ->
        [0] {""}
       *[other] {" "}Left out, since the format has no Caro and no stones out of turn: { $left }.
    }
problem-export = { $name } was not written: { $cause }
