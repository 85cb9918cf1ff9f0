## The coach's ideas: the name of each, what it says of one move, and the habit that prevents it.

idea-name = { $idea ->
        [played-a-foul] Playing a forbidden point
        [missed-a-five] Missing a five
        [left-a-four] Leaving a four unblocked
        [missed-an-open-four] Missing a win in 2 moves
        [left-an-open-three] Leaving an open three
        [missed-a-short-win] Missing a win in 3 moves
        [walked-into-a-foul] Walking into a foul
        [blocked-at-the-wrong-end] Blocking at the wrong end
        [missed-a-counter-four] Blocking when a four should come first
        [forced-in-the-wrong-order] Making threats in the wrong order
        [forced-a-useful-block] Forcing a useful block
        [spent-a-four-too-early] Spending a four too early
        [spent-a-three-too-early] Spending a three too early
        [extended-the-wrong-way] Extending a line the wrong way
        [played-far-from-the-fight] Playing far from the fight
        [ignored-crossing-twos] Ignoring two lines that cross
        [gave-up-the-initiative] Giving up the initiative
        [let-the-opponent-connect] Letting the opponent connect
        [left-a-line-unblocked] Leaving a line free to grow
        [overlooked-a-threat] Overlooking a hidden threat
        [gave-away-a-key-point] Giving away a key point
        [allowed-a-block-that-builds] Allowing a block that also builds
        [let-the-opponent-build] Letting the opponent build freely
        [missed-a-point-with-two-jobs] Missing a point that does two jobs
        [built-a-weaker-shape] Building a weaker shape
        [blocked-instead-of-building] Blocking when it was time to build
        [allowed-a-double-threat] Allowing a double threat
        [missed-a-forced-win] Missing a forced win
       *[allowed-a-forced-win] Allowing a forced win
    }
idea-row = { $shape ->
        [Four] <four:four>
        [OpenThree] <open-three:open three>
        [ClosedThree] <closed-three:closed three>
       *[OpenTwo] <open-two:open two>
    }
idea-told = { $idea ->
        [walked-into-a-foul] After { $point }, Black may not play at { $at }, and White can aim a <four:four> at that <forbidden:forbidden point>.
        [blocked-at-the-wrong-end] { $point } blocks { $other }’s { $row } in the wrong place.
        [missed-a-counter-four] { $point } blocks at once, when { $color } had a <four:four> to play first.
        [forced-in-the-wrong-order] { $point } is part of a win, but it comes too soon.
        [forced-a-useful-block] { $point } forces { $other } to block at { $at }, and that block gives { $other } { $shape }.
        [spent-a-four-too-early] { $point } uses up a <four:four>. { $other } blocks at { $at }, and the threat is gone for good.
        [spent-a-three-too-early] { $point } makes an <open-three:open three> too soon. { $other } blocks at { $at }, and the line is no longer open.
        [extended-the-wrong-way] { $point } makes its { $row } on the wrong point of the line, and { $other } blocks at { $at }.
        [played-far-from-the-fight] { $has ->
            [nothing] { $point } is far from the centre, where a stone has the most room.
           *[stones] { $point } is far from the fight, which is around the marked stones.
        }
        [ignored-crossing-twos] { $other } has two lines that cross at { $at }, and { $point } leaves both alone.
        [gave-up-the-initiative] { $has ->
            [point] { $color } could have made a threat, but { $point } threatens nothing, and { $other } takes the <initiative:initiative> at { $at }.
           *[stones] { $color } could have kept the <initiative:initiative>, but { $point } threatens nothing, and { $other } gets a free move.
        }
        [let-the-opponent-connect] { $point } lets { $other } connect at { $at }, where one stone adds to two lines.
        [left-a-line-unblocked] { $has ->
            [point] { $point } leaves { $other }’s { $row } free, and { $other } can make a threat of it at { $at }.
           *[shape] { $point } leaves { $other }’s { $row } free to grow.
        }
        [overlooked-a-threat] { $other } was already threatening to win with the marked stones, and { $point } does not stop it.
        [gave-away-a-key-point] { $at } is the point that both sides want, and { $point } leaves it to { $other }.
        [allowed-a-block-that-builds] { $other } can block the line of { $point } at { $at }, and make { $shape } with the same stone.
        [let-the-opponent-build] { $point } leaves { $other } free to make { $shape } at { $at }.
        [missed-a-point-with-two-jobs] { $point } does not both build and block, and there was a point that does.
        [blocked-instead-of-building] { $point } blocks { $shape } that could wait, and builds nothing.
       *[built-a-weaker-shape] { $has ->
            [shape] { $point } makes { $shape }, but another point makes more lines.
           *[stones] { $point } makes no <open-two:open two> or three, and another point does.
        }
    }
idea-advice = { $idea ->
        [played-a-foul] As Black in Renju, count what each stone makes: <double-three:two open threes>, <double-four:two fours> and <overline:six in a row> all lose.
        [missed-a-five] Before anything else, look whether one stone gives you <five:five>. That stone may fill a gap in the row.
        [left-a-four] After each of the opponent’s moves, look along the new stone’s row, column and diagonals. A <four:four> can have a gap, and must be blocked at once.
        [missed-an-open-four] If the opponent has no <four:four>, look first for a four of yours that cannot be stopped. An <open-three:open three> that is left alone gives you one.
        [left-an-open-three] After each of the opponent’s moves, look along the new stone’s row, column and diagonals. An <open-three:open three> must be stopped at once: only a <four:four> of your own comes first.
        [missed-a-short-win] Look at the empty points where two of your lines cross. One stone there may make a <double-threat:double threat>.
        [walked-into-a-foul] As Black in Renju, know where your <forbidden:forbidden points> are, and watch White’s lines that run through them.
        [blocked-at-the-wrong-end] Try each block in your head before you choose. Ask where the opponent’s next threat would come, and take that side.
        [missed-a-counter-four] Before you block a three, look at your own <four:fours>. One may put a stone where you need it, and cost you no move.
        [forced-in-the-wrong-order] Read your threats out in more than one order. Begin with the one whose block helps the opponent least.
        [forced-a-useful-block] Before you force, look where the answer lands, and what that stone makes for the opponent.
        [spent-a-four-too-early] A <four:four> can be played only once. Keep it until it wins, or saves you.
        [spent-a-three-too-early] Make an <open-three:open three> only when you know your next threat. Until then, keep the <open-two:open two>.
        [extended-the-wrong-way] A line can grow on more than one point. Choose the one that also joins your other stones.
        [played-far-from-the-fight] Play within two points of the other stones, on a line with some of them.
        [ignored-crossing-twos] Find the opponent’s <open-two:open twos> and <closed-three:closed threes>. If two of them cross on an empty point, take it or block one now.
        [gave-up-the-initiative] Before a quiet move, look at every threat that you could make, and at those that the opponent will make if you do not.
        [let-the-opponent-connect] Before you move, ask where the opponent would most like to play. If that point joins two of their lines, take it or spoil it.
        [left-a-line-unblocked] Count the opponent’s <open-two:open twos> and <closed-three:closed threes> before you build. Each is a threat in hand.
        [overlooked-a-threat] A quiet move can be a threat too. Before you answer it, ask what the opponent could do with two moves in a row.
        [gave-away-a-key-point] Ask where the opponent would most like to play next. That is often your own best point.
        [allowed-a-block-that-builds] When you build, look where the block will land. Choose the line whose block helps the opponent least.
        [let-the-opponent-build] In the first moves, choose a point that also stands on the lines where the opponent’s stones would join.
        [missed-a-point-with-two-jobs] Look first at the points where a line of yours crosses one of the opponent’s. A stone there builds and blocks.
        [built-a-weaker-shape] Before a quiet move, count the lines that each point would add to, and choose one with two.
        [blocked-instead-of-building] Not every line needs a block. If the opponent’s threats lead nowhere yet, build your own.
        [allowed-a-double-threat] Look at the empty points where two of the opponent’s lines cross. Take such a point, or block one of the lines, before it becomes a <double-threat:double threat>.
        [missed-a-forced-win] When you have several <four:fours> and <open-three:open threes> to make, read them out in order before you play one. Each adds a stone that the next can use.
       *[allowed-a-forced-win] Before a move that threatens nothing, read out the opponent’s <four:fours> and <open-three:open threes> in order, and see where they lead.
    }

## The plan of a win

plan-line-name = { $line ->
        [row] row
        [column] column
       *[diagonal] diagonal
    }
plan-cross = { $color } builds a { $first } and a { $second } that cross at { $key }.
plan-diagonals = { $color } builds two diagonals that cross at { $key }.
plan-one-line = It ends on { $color }’s { $line } through { $key }.
plan-trap = { $color } aims a { $line } at { $trap }, where Black is <forbidden:forbidden> to block.
plan-steps = { $steps ->
        [0] Other threats clear the way, and then
        [1] The move { $first } brings the missing stone, and then
        [2] The moves { $first } and { $second } bring the missing stones, and then
       *[other] The last stones come at { $first }, { $second } and { $third }, and then
    } { $key } makes { $shape }.

## The report

report-title = Your report
report-title-of = Report on { $name }
report-results = { $games ->
        [one] 1 game
       *[other] { $games } games
    }: { $wins } won, { $losses } lost{ $draws ->
        [0] {""}
       *[other] , { $draws } drawn
    }
report-as = { $color ->
        [black] As Black
       *[white] As White
    }
report-by-opening = By opening
report-named = { $name } { $code }
report-chose = { $rule }, choosing the colour
report-offered = { $rule }, leaving the choice
report-other-openings = Other openings
report-reviewed = { $games ->
        [0] No game has been reviewed.
        [one] One game was reviewed.
       *[other] { $games } games were reviewed.
    }
report-causes = Of the losses, { $mistake } came from one mistake, { $slide } from a slide over several moves, and { $opening } from the opening.
report-ideas = Missed most often
report-no-ideas = The reviews found no mistake to work on.
report-turned = { $games ->
        [one] One game
       *[other] { $games } games
    } turned on it.
report-trend = { $trend ->
        [up] More often now
        [down] Less often now
       *[level] About as often as before
    }: from { $earlier } to { $later } in ten games.
report-earlier = Earlier games
report-later = Later games
report-example = Against { $game }, move { $number }
report-detail = Results and habits
report-open = Report
report-none = Finish a few games against the computer. This report then shows your results, and the ideas that you miss most.
report-working = Reviewing the games: { $games } to go…
report-drill = Drill the first
report-show-example = Show an example
report-drill-place = Position { $number } of { $total }. One that you miss comes back as a drill.
report-back = Back to the report
problem-report = The games could not be read: { $cause }
report-needs-name = Type a player’s name above, and the report is on their games.
