
## Home

menu-continue = Continue the game: move { $number }
menu-continue-draft = Continue: { $draft }
menu-continue-versus = Continue: you and { $name }, move { $number }
menu-against = Against { $name }
menu-with-friend = Two players at one board
menu-change = Change…
menu-as-black = You play Black
menu-as-white = You play White
menu-as-either = Random colour
menu-with-clock = With a clock
menu-lessons = { $done ->
        [0] New here? Start here
       *[other] { $done } of { $total } lessons
    }
menu-drills = { $count ->
        [0] Nothing to repeat today
        [one] 1 mistake to repeat
       *[other] { $count } mistakes to repeat
    }
menu-daily-waits = Today’s is waiting
choices-title = The next game
key-change = Change the board, rule, colour and clock
key-opponent = Choose the opponent
key-go-on = In Learn, Puzzles and Study, the first button
key-next-opponent = After a game, play the opponent that it suggests

## The ladder

name-opponent = { $name }, level { $level }
opponent-name = { $level ->
        [1] Rabbit
        [2] Deer
        [3] Fox
        [4] Wolf
        [5] Monkey
        [6] Owl
        [7] Panda
        [8] Tiger
        [9] Lion
        [10] Dragon
        [classic] Classic
       *[max] Full strength
    }
opponent-style = { $level ->
        [1] Minds its own stones, and often misses yours.
        [2] Sees straight rows, but often misses a diagonal or broken three.
        [3] Blocks nearly every three, but never thinks ahead.
        [4] Misses no three or four, but hardly looks past its own move.
        [5] Thinks about your reply before it moves.
        [6] Looks a few moves ahead, and sees short runs of fours.
        [7] Patient and tidy. It seldom wastes a move.
        [8] Sees long runs of fours, its own and yours.
        [9] Plans far ahead, and punishes one slow move.
        [10] Calculates deepest of all ten, and hardly ever slips.
        [classic] The original computer player. It scores every point and never looks ahead.
       *[max] The engine with nothing held back, for the time that you give it.
    }
ladder-title = Choose your opponent
ladder-next = next
ladder-style = { $name }: { $style }
ladder-suggested = Suggested next: { $name }
star-name = { $star ->
       *[win] a win
        [white] a win as White
        [unaided] a win without hints or undo
    }
star-standing = { $has ->
        [0] Still to earn
       *[1] Earned
    }: { $star }
rating-yours = Your rating: { $rating }
rating-none = No rating yet
rating-change = Your rating: { $rating } ({ $change })
rating-detail = Your rating follows the games that you finish against the computer without hints, warnings, marked threes or undo. It compares you with these opponents, not with a club’s list.
result-you-won = You won!
result-how = { $cause } { $moves ->
        [one] 1 move.
       *[other] { $moves } moves.
    }
result-how-won = { $result }. { result-how }
result-stars = { $count ->
        [one] New star
       *[other] New stars
    }: { $stars }.
result-star-left = Next star: { $star }.
result-play = Play { $name }
result-review = Review: see why you lost

## Learn

learn-title = Learn
learn-begin = Start the course
learn-go-on = Next lesson
learn-again = Start the course again
lesson-done = done
lesson-place = Lesson { $lesson } · step { $number } of { $total }
lesson-finished = Lesson complete!
lesson-next = Next lesson
lesson-to-puzzles = Try some puzzles
lesson-all = All lessons

## Puzzles

puzzles-title = Puzzles
puzzle-title = Puzzle
puzzle-next = Next puzzle
puzzle-solve = Solve puzzles
puzzle-skip = Skip
puzzle-all = All puzzles
puzzle-standing = Your rating: { $rating } · { $solved } of { $total } solved
puzzle-about = { $theme } · rated { $rating }
puzzle-themes = Practise one theme
puzzle-own = Missed wins
puzzle-own-none = From games you review
puzzle-own-left = { $count ->
        [0] All solved
       *[other] { $count } to solve
    }
puzzle-own-rule = As in your games ({ $rule })
puzzle-win = You are { $color }. { $moves ->
        [one] Make five.
       *[other] Win in { $moves } moves.
    }
puzzle-stop = You are { $color }. { $rank ->
        [1] { $other } is about to make five. Stop it.
        [2] { $other } has an open three. Stop it.
       *[3] { $other } is about to make two threats at once. Prevent it.
    }
puzzle-defend = You are { $color }, and under attack. Every move but one loses by force. Find it.
puzzle-theme = { $theme ->
       *[five] Make five
        [block-four] Block the four
        [open-four] Unstoppable four
        [stop-three] Stop the three
        [four-three] Four-three
        [double-three] Double three
        [stop-double] Stop a double threat
        [fours] Win by fours
        [foul-trap] Foul trap (Renju)
        [threats] Win by threats
        [which-end] Where to block
        [only-defence] The only defence
    }
daily-title = Daily puzzle
daily-streak = { $days ->
        [0] Solve it to start a streak
        [one] Streak: 1 day
       *[other] Streak: { $days } days
    }
daily-open = { $days ->
        [0] New today
       *[other] Keep your { $days }-day streak
    }
daily-done = Solved · { $days }-day streak
daily-tomorrow = A new one comes tomorrow.
rush-title = Rush
rush-detail = Three minutes{ $best ->
        [0] {""}
       *[other] {" "}· best { $best }
    }
rush-solved = { $count } solved
rush-misses = Misses: { $misses } of { $most }
rush-right = Right!
rush-wrong = Missed. The first move was { $point }.
rush-time-up = Time is up.
rush-missed-out = That was the third miss.
rush-new-best = That is your best yet!
rush-best = Your best is { $best }.
rush-again = Again

## Study

study-title = Study
study-games = { $count ->
        [0] Open and analyse games
        [one] 1 game of yours
       *[other] { $count } games of yours
    }
study-open = SGF, RenLib, Piskvork and more
study-paste = Moves, or a link from a web board
study-board = Empty board
study-board-detail = Try moves, and analyse them
study-watch = { $name } plays both sides
