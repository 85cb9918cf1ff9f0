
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
menu-per-move = { $seconds } s a move
menu-per-game = { $minutes } min + { $seconds } s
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
        [1] Hops from stone to stone of its own, and often misses yours.
        [2] Loves rows and columns, and often misses a diagonal or broken three.
        [3] Leaves sly gaps in its lines, but never thinks ahead.
        [4] Attacks early, with every open three that it can find.
        [5] Sticks to your last stone, and thinks about your reply.
        [6] Defends first: it blocks your twos before they grow.
        [7] Builds quietly, and keeps its threats for later.
        [8] Pounces with fours, and sees long runs of them.
        [9] Blocks and attacks with the same stone, and plans far ahead.
        [10] Coils along the diagonals, and hardly ever slips.
        [classic] The original computer player. It scores every point and never looks ahead.
       *[max] The engine with nothing held back, for the time that you give it.
    }
opponent-greets = { $level ->
        [1] I’m new at this too!
        [2] Shall we? Nice and straight.
        [3] Don’t mind me.
        [4] I don’t like waiting.
        [5] Wherever you go, I go!
        [6] Show me your plan.
        [7] No hurry at all.
        [8] Keep your guard up.
        [9] I waste no stone.
       *[10] So, you have come this far.
    }
opponent-muses = { $level ->
        [1] One more next to mine…
        [2] Across, or up and down?
        [3] A gap? What gap?
        [4] Three! And another soon.
        [5] Right behind you!
        [6] I like to block early.
        [7] A stone here, a stone there.
        [8] I do enjoy a four.
        [9] Why do one job with a stone?
       *[10] Have you watched the diagonals?
    }
opponent-won = { $level ->
        [1] Oh! Did I win?
        [2] That’s five! Again?
        [3] Foxes are like that.
        [4] The attack got through.
        [5] Caught you! Again?
        [6] Patience paid off.
        [7] It all joined up in the end.
        [8] One pounce was enough.
        [9] My blocks became my attack.
       *[10] A worthy try. Come again.
    }
opponent-lost = { $level ->
        [1] I didn’t even see that!
        [2] Where did that come from?
        [3] Outfoxed. Well played!
        [4] I ran out of threes.
        [5] I couldn’t keep up!
        [6] One line too many to block.
        [7] I waited too long. Well done.
        [8] You stood your ground.
        [9] The board is yours.
       *[10] I bow to you.
    }
opponent-says = { $name }: “{ $words }”
ladder-match = Your match
ladder-match-named = an opponent of your strength
ladder-match-style = An opponent of your own strength, chosen anew before each game by your rating. It is weaker when it has Black on an empty board.
menu-level = Level
even-start = Even start
even-start-play = Play an even start
even-start-why = From an empty board Black has a large lead. An even start takes it away.
ladder-title = Choose your opponent
ladder-next = next
ladder-style = { $name }: { $style }
ladder-suggested = Suggested next: { $name }
star-name = { $star ->
       *[win] a win
        [white] a win as White
        [unaided] a win without help
    }
star-standing = { $has ->
        [0] Still to earn
       *[1] Earned
    }: { $star }
rating-yours = Your rating: { $rating }
rating-none = No rating yet
rating-change = Your rating: { $rating } ({ $change })
rating-settling = A new rating moves fast, and then settles.
rating-unchanged = Your rating stays at { $rating }
rating-detail = A game against a level is rated on 13×13 or more, unless you take help: hints, warnings, marked threes, undo or the editor. The rating allows for your colour and the start. It compares you with these opponents, not with a club’s list.
rating-counts = Rated game
rating-counts-not = { $why ->
        [Opponent] Not rated: this opponent has no rating
        [SmallBoard] Not rated: the board is under 13×13
        [Aids] Not rated: marks or warnings are on
        [HelpTaken] Not rated: played with help
        [Waiting] Not rated: a rated game is waiting in the library
       *[Other] Not rated
    }
concede-title = { $risk ->
        [help] Take help in a rated game?
        [leaving] Leave a rated game?
       *[waiting] A rated game is unfinished
    }
concede-detail = { $risk ->
        [help] With hints, analysis, marked threes, warnings or undo, your game against { $name } counts as a loss, and you play on unrated.
        [leaving] Your game against { $name } then counts as a loss.
       *[waiting] Finish your game against { $name } first, or give it up as a loss.
    } { $points ->
        [0] Your rating would stay as it is.
        [one] That costs 1 point of rating.
       *[other] That costs { $points } points of rating.
    }
concede-play-on = Back to game
concede-take-help = Take help
concede-give-up = Give it up
concede-counted = Counted as a loss. { $rating }
result-you-won = You won!
result-you-lost = You lost
result-how = { $cause } { $moves ->
        [one] 1 move.
       *[other] { $moves } moves.
    }
result-how-alone = { $result }. { result-how }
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
lesson-visit = Lesson: { $title }
lesson-all = All lessons

## Puzzles

puzzles-title = Puzzles
puzzle-title = Puzzle
puzzle-next = Next puzzle
puzzle-solve = Solve puzzles
puzzle-skip = Skip
puzzle-all = All puzzles
puzzle-standing = Puzzle rating: { $rating } · { $solved } of { $total } solved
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
