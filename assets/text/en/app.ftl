## The game's own words

color-black = Black
color-white = White
name-you = You
name-player = Player
name-person = A person
name-numbered = Player { $number }
name-computer = Computer, { $level ->
        [classic] Classic
        [max] full strength
       *[other] level { $level }
    }
level-name = { $level ->
        [classic] Classic
        [max] Full strength
       *[other] Level { $level }
    }
rule-name = { $rule ->
       *[freestyle] Freestyle
        [standard] Standard
        [renju] Renju
        [caro] Caro
        [exact-caro] Exact Caro
    }
rule-summary = { $rule ->
       *[freestyle] Five or more in a row wins.
        [standard] Exactly five in a row wins; six does not.
        [renju] Five wins, but Black may not make two open threes, two fours, or six in a row.
        [caro] Five wins unless both ends are blocked; six wins.
        [exact-caro] Exactly five wins, unless both ends are blocked.
    }
opening-name = { $opening ->
       *[free] Free
        [even-start] Even start
        [pro] Pro
        [long-pro] Long Pro
        [swap-first] Swap after first move
        [swap] Swap
        [swap2] Swap2
        [rif] Classic RIF
        [yamaguchi] Yamaguchi
        [soosyrv-8] Soosyrv-8
        [taraguchi-10] Taraguchi-10
    }
opening-summary = { $opening ->
       *[free] Any stone may go anywhere.
        [even-start] Four stones that favour neither side are already on the board. They differ from game to game.
        [pro] Black starts on the centre, and must play the third stone outside the central 5×5.
        [long-pro] Black starts on the centre, and must play the third stone outside the central 7×7.
        [swap-first] Black places a stone, and the other player picks a colour.
        [swap] Black places the first three stones, and the other player picks a colour.
        [swap2] Black places three stones. The other player picks a colour, or adds two and hands back the choice.
        [rif] A central opening, and one chance to swap. Black offers two fifth moves, and White keeps one.
        [yamaguchi] As Classic RIF, but the opener names the number of fifth moves before the chance to swap.
        [soosyrv-8] A central opening with two chances to swap. Black offers up to eight fifth moves, and White keeps one.
        [taraguchi-10] Five central stones, each with a chance to swap, or ten fifth moves of which White keeps one.
    }
opening-named = Opening: { $name } ({ $code })
list-separator = {"; "}

## The menu

menu-title = Gomoku
menu-back = Back to game
menu-board = Board
menu-other-size = Other…
menu-rule = Rule
menu-computer = Computer
menu-thinking = Thinking time
menu-color = Your colour
menu-random = Random
menu-opening = Opening rule
menu-clock = Clock
menu-play-ai = Human vs AI
menu-play-human = Human vs Human
menu-watch = AI vs AI
clock-none = None
clock-per-move = Per move
clock-per-game = Per game
unit-seconds-a-move = seconds a move
unit-minutes-plus = minutes, plus

## Buttons

button-ok = OK
button-done = Done
button-close = Close
button-cancel = Cancel
button-menu = Menu
button-undo = Undo
button-undo-edit = Undo
button-redo = Redo
button-resign = Resign
button-save = Save
button-more = More…
button-rematch = Rematch
button-new-game = New game
button-pause = Pause
button-resume = Resume
button-move-now = Move now
button-hand-back = Let it move
button-back-to-game = Back to game
button-play-from-here = Play from here
button-accept-draw = Accept
button-decline-draw = Decline
button-take-black = Take Black
button-take-white = Take White
button-place-two = Place two more stones
button-offer-ten = Offer ten fifth moves
more-pass = Pass
more-draw = Offer a draw
more-stand-in = Place the computer’s stones
more-players = Change players…
more-edit = Edit the record
more-set-up = Set up a position
more-rotate = Rotate the board
more-mirror = Mirror left to right
more-flip = Mirror top to bottom
more-details = Names, date and rule…
more-reopen = Reopen with encoding…

## The side panel

player-for-now = { $color } for now
player-score = { $color } · { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    }{ $draws ->
        [0] {""}
        [one] , 1 draw
       *[other] , { $draws } draws
    }
status-to-move = { $color } to move
status-your-turn = Your turn.
status-turn-of = It is { $name }’s turn.
status-thinking = The computer is thinking
status-stand-in = You are moving for the computer.
status-confirm = Click { $point } again to play there.
status-paused = Paused
status-paused-detail = Nobody moves until play is resumed.
status-draw-offered = { $name } offers a draw.
status-restart = The next game starts in { $seconds } s.
status-place = Move { $number } of { $total }
status-in-variation = { $place }, in a variation
result-black = Black wins
result-white = White wins
result-draw = Draw
cause-five = Five in a row.
cause-foul = Black played a forbidden move.
cause-resignation = { $loser } resigned.
cause-time = { $loser } ran out of time.
cause-forfeit = { $loser } forfeited the game.
cause-full-board = The board is full.
cause-agreement = The players agreed.
cause-passes = Both players passed.
moves-none = Click a point to place a stone, or use the arrow keys and Enter.
moves-pass = pass
moves-note = note
moves-next = Next:
moves-comment = Comment on this position
moves-long-comment = This comment is too long to edit here, and only its start is shown. Saving keeps all of it.
walk-start = To the start
walk-back = One move back
walk-forward = One move on
walk-end = To the end

## Opening rules, step by step

guide-place = Place a stone for { $color }{ $left ->
        [1] .
        [2] , then one more.
       *[other] , then two more.
    }
guide-anywhere = It may go anywhere.
guide-keep-it-even = Keep the position even: your opponent may choose either colour.
guide-on-centre = The stone must go on the centre, { $point }.
guide-inside = The stone must go inside the central { $side }×{ $side } square.
guide-outside = The stone must go outside the central { $side }×{ $side } square.
guide-choose = Choose your colour. { $next } moves next.
guide-choose-or-place = Choose your colour; White moves next. Or place two more stones and let your opponent choose.
guide-choose-or-offer = Choose your colour; Black moves next. Or keep Black and offer ten fifth moves, of which White keeps one.
guide-name-count = How many fifth moves must Black offer? Your opponent may then swap colours.
guide-count = Black must offer { $count ->
        [one] one fifth move.
       *[other] { $count } fifth moves.
    }
guide-offer = Click the fifth moves that you offer: { $left } of { $total } to go. White will keep one.
guide-keep = Click the offered stone that stays as Black’s fifth move. Then you play White’s sixth.
refusal-forbidden = { $point } is forbidden to Black: it makes { $foul ->
        [overline] six or more in a row
        [double-four] two fours at once
       *[other] two open threes at once
    }.
refusal-line-ended = The game has ended in this line. Step back to try another move.
refusal-symmetric = That is the same move as { $point }, or its mirror image.
refusal-not-offered = Pick one of the numbered stones.
remark-slept = The clocks were stopped while this computer was asleep.
remark-draw-declined = The draw was declined.

## Editing

tool-label = Label
tool-promote = Promote
tool-delete = Delete
tool-hint-move = Click the board to add a move.
tool-hint-label = Click a point to label it.
setup-title = Set up a position
setup-hint = Click to place a stone, and again to take it off.
setup-erase = Erase
setup-clear = Clear the board
label-title = Label { $point }
label-hint = Leave empty for no label
details-title = Game details
details-date = Date
details-event = Event
details-rule-assumed = Not stated ({ $rule } is assumed)
kept-in-library = The review and your edits are kept in your library.
assumed-size = No board size is given, so { $size } is assumed.
assumed-size-of-file = No board size is given, so { $size } is assumed. Change…
assumed-rule = No rule is given, so { $rule } is assumed. Change…
assumed-encoding = Is the text garbled? Reopen with encoding…
players-title = Who plays from here?
players-play = Play
unsaved-title = Save your edits?
unsaved-detail = This record has edits that are not saved in a file.
unstored-title = Save this game in a file?
unstored-detail = It could not be stored in the library, so leaving now would lose it.
draft-of-file = Unsaved edits of { $name }
draft-of-record = Unsaved edits of a record
unsaved-save = Save…
unsaved-discard = Don’t save

## Files

file-open = Open…
file-save-as = Save or export…
file-copy = Copy the moves
file-paste = Paste a game
file-path = File
file-path-hint = Type or paste a path
file-browse = Browse…
file-records = Game records
file-all = All files
file-working = Working…
open-title = Open a game
open-detail = SGF, PSQ, RenLib, POS, PlayOK, Yixin, RenjuNet or move text. You can also drop a file on the window.
open-encoding = Text encoding
open-automatic = Automatic
open-button = Open
reopen-title = Reopen with encoding
reopen-detail = If the names or comments of { $name } are garbled, choose the language that they were written in.
resize-title = Reopen on another board
reopen-button = Reopen
encoding-name = { $name }{ $name ->
        [GBK] {" "}(Simplified Chinese)
        [gb18030] {" "}(Simplified Chinese)
        [Big5] {" "}(Traditional Chinese)
        [Shift_JIS] {" "}(Japanese)
        [EUC-JP] {" "}(Japanese)
        [EUC-KR] {" "}(Korean)
        [windows-1250] {" "}(Central European)
        [windows-1251] {" "}(Cyrillic)
        [KOI8-R] {" "}(Cyrillic)
        [windows-1252] {" "}(Western European)
        [windows-1257] {" "}(Baltic)
        [windows-1258] {" "}(Vietnamese)
       *[other] {""}
    }
pick-title = Choose one of { $count } games
list-search = Search
list-moves = { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
list-unfinished = No result
list-nothing = No games here.
save-title = Save or export
save-format = Format
save-format-name = { $extension ->
       *[sgf] SGF (keeps everything)
        [psq] Piskvork PSQ
        [txt] Move text
        [lib] RenLib library
        [db] Yixin database (positions only)
        [png] PNG picture of this position
        [svg] SVG picture of this position
        [gif] Animated GIF of the game
        [html] Pages to print (HTML)
    }
save-reviewed = The review has added comments and variations, so { $name } is replaced only if you type its name.
save-exists = A file of that name exists already.
save-replace = Replace
save-other-name = Choose another name.
save-protected = { $name } will not be written over, because { $reason ->
        [format] this program only reads its format
        [cut] a part of it could not be read
        [encoding] its text encoding is only a guess
        [go] it seems to be a game of Go
        [games] it holds other games too
        [changed] it has changed on disk since it was opened
       *[extras] it holds things that saving would leave out
    }. Save under another name.
remark-would-lose = { $name } was left as it is, because its format would lose: { $losses }.
remark-saved = Saved as { $name }.
remark-saved-with-losses = Saved as { $name }. This format loses: { $losses }.
remark-copied = The moves were copied.
remark-copied-sgf = The record was copied as SGF, since move text cannot hold a set-up position.
remark-no-chooser = No file chooser is installed (such as zenity). Type the path instead.

## The library

library-title = Library
library-record = { $level }: { $wins } won, { $losses } lost, { $draws } drawn
library-your-record = Your record against the computer
library-delete = Delete
library-really-delete = Really?
library-hints = hints used
library-undo = undo used
list-game = Game { $number }
list-nameless = Unnamed players
remark-unreadable-games = { $count ->
        [one] One stored game
       *[other] { $count } stored games
    } could not be read and { $count ->
        [one] is left as it is:
       *[other] are left as they are, such as
    } { $path }
problem-delete = The game could not be deleted: { $cause }

## Settings and engines

settings-title = Settings
settings-language = Language
settings-system = System
settings-sound = Sounds
settings-numbers = Move numbers on the stones
settings-confirm = Click a point twice to play there
settings-restart = Start the next game by itself, after 5 s
settings-first-name = Your name
settings-second-name = Second player
engines-title = Other engines
engines-button = Other engines…
engines-detail = Any program that speaks the Gomocup protocol can take a seat, and is then listed with the computer’s levels. One with the Yixin extensions, such as Rapfi, also gives a second opinion in the analysis.
engines-program = Program
engines-add = Add
engines-remove = Remove

## Help

help-button = Help
help-title = Rules and keys
help-goal = Black and White take turns to place a stone where two lines cross, Black first. Whoever first has five stones in an unbroken row, across, down or diagonally, wins.
help-markers = Red brackets frame the newest stone. Blue brackets show where yours will land.
help-rules = Rules
help-openings = Opening rules
help-terms = Players’ words
keys-play = Keys for playing
keys-coach = Keys for the coach
keys-record = Keys for the record
keys-window = Keys for the window
keys-menu = Keys in the menu
key-arrows = Move the marker. Where an exercise shows a line, ← and → step through it
key-place = Place a stone, or go on in an exercise
key-pause = Pause or resume
key-save-as = Save under another name, or export
key-sound = Sounds on or off
key-continue = Continue the unfinished game or edits, or else play the computer
key-tab = Move among the buttons
key-escape = Close a dialog, leave an exercise, or open and close the menu

## Problems

problem-opening-needs-renju = That opening rule is played under Renju only.
problem-opening-needs-size = That opening rule needs a board of at least { $lines }×{ $lines }.
problem-job = Something went wrong inside the program, and that work was stopped. Your game is not affected. ({ $cause })
problem-open = { $name } could not be opened: { $cause }
problem-paste = The pasted text could not be opened: { $cause }
problem-paste-empty = The clipboard holds no text.
problem-save = { $name } could not be saved: { $cause }
problem-autosave = The game could not be saved, but you can play on: { $cause }
problem-draft = No draft of your edits could be kept, so save them soon: { $cause }
problem-draft-waits = This file has unsaved edits from an earlier time. Continue them from the menu.
problem-nothing-to-continue = There is no unfinished game to continue.
problem-engine = The engine { $name } { $fault ->
        [launch] could not be started: { $cause }
        [hang] did not answer in time.
        [crash] quit unexpectedly: { $cause }
        [refused] refused: { $cause }
        [size] does not play on a board of this size. It says: { $cause }
        [rule] does not play this rule. It says: { $cause }
       *[illegal] played an illegal move: { $cause }
    }

## Hints, warnings, analysis and review

button-hint = Hint
button-try-again = Try again
button-show-me = Show me
hint-working = Thinking…
hint-show-place = Where?
hint-show-move = Show the move
settings-threats = Show threes and fours
settings-warn = Warn me of losing moves
warning-title = That move loses
warning-take-back = Take it back
warning-play-on = Play on
tab-edit = Edit
tab-analyse = Analyse
tab-review = Review
review-working = Going through the game…
review-empty = There are no moves to review.
review-graph = Black’s chances after each move. Click to go there.
review-previous = ← Mistake
review-next = Mistake →
review-guide = Guide me
review-deeper = Look deeper
review-pick-a-move = Click the graph or a move of the game to see what the coach says of it.
review-turning-move = The turning move
review-again = Review it again
review-line-played = After { $point }: { $chances }
review-line-better = Better, { $point }: { $chances }
line-put-away = Put the line away
line-step-back = ← Step back
line-step-on = Step on →
review-missed-win = A missed win
review-show-why = Show why
review-show-win = Show the win
review-prefix = {"Review: "}
review-comment = { $class }. { $verdict }
key-hint = A hint. Press again for the place, and then the move
key-find-win = In the analysis, find a forced win
key-replay = In an exercise, replay the line that is shown
key-faults = In a review, the mistake before and after
guided-title = Review
guided-place = Move { $ply } · moment { $number } of { $total }
guided-what-happened = What happened in the game?
guided-place-start = The opening · moment { $number } of { $total }
guided-line-note = The numbered stones show how the win can go, not how the game went on.
guided-table = All moves
guided-side = { $color }’s side
guided-for-club = Too easy? Review it for a club player
guided-for-beginner = Too hard? Review it for a beginner

## Practice

practice-next = Next
retry-place = { $color } played { $point } here.
practice-step-back = Back
practice-replay = Replay
practice-step-on = Forward
practice-back = Back to the review
drills-title = Your own mistakes
drills-none = Review a game that you played against the computer. Your mistakes then come back here as drills, spread over the following days, and you see which kind you make most.
drills-due = { $count ->
        [one] One drill is
       *[other] { $count } drills are
    } waiting for you.
drills-later = Nothing more for today. The next drill comes { $days ->
        [one] tomorrow
       *[other] in { $days } days
    }.
drills-done = No drills are left. Review another game for more.
drills-start = Start
drills-summary = Your usual mistakes
drill-place = From one of your games · { $left ->
        [0] the last for today
       *[other] { $left } left today
    }
settings-theme = Theme
settings-scale = Panel size
settings-full-screen = Full screen
theme-name = { $theme ->
       *[Plain] Plain
        [Wood] Wood
        [Dark] Dark
        [Contrast] Contrast
    }

## For screen readers

spoken-board = Board, { $size }
spoken-point = { $point }, { $content ->
        [black] black stone
        [white] white stone
        [forbidden] forbidden
        [offered] offered
       *[empty] empty
    }{ $remark ->
        [last] , last move
        [marked] , marked by the coach
       *[none] {""}
    }
spoken-move = { $color }: { $played }
spoken-result = Result
spoken-opening = Opening
