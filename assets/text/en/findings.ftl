## The coach. <name:words> marks words as the term whose key is term-name.

sentence-separator = {" "}

## Terms

term-five = Five
meaning-five = Five stones of one colour in an unbroken row. It wins the game.
term-four = Four
meaning-four = Four stones that one more would make five. They need not touch. It must be blocked at once.
term-open-four = Open four
meaning-open-four = Four in a row that can become five at either end. Only one end can be blocked, so it wins.
term-open-three = Open three
meaning-open-three = Three stones that one more would make an open four. They may have a gap. Block it at once, unless you can make a four.
term-closed-three = Closed three
meaning-closed-three = Three stones that one more would make a four, but no open four. It is a forcing move in hand.
term-open-two = Open two
meaning-open-two = Two stones that one more would make an open three. They may have a gap. Attacks are built from these.
term-initiative = Initiative
meaning-initiative = You have it while each of your moves must be answered, so that the opponent has no time to build.
term-double-threat = Double threat
meaning-double-threat = One move that makes two threats, each a four or an open three. One stone seldom stops both.
term-four-three = Four-three
meaning-four-three = A four and an open three made with one move. The four must be blocked, and then the three becomes an open four.
term-double-three = Two open threes
meaning-double-three = Two open threes made with one move. Block one, and the other becomes an open four. Renju forbids it to Black.
term-double-four = Two fours
meaning-double-four = Two fours made with one move. Only one can be blocked. Renju forbids it to Black.
term-forced = Forced win
meaning-forced = A win that is proved against every defence. Its length counts the winner’s own moves, the five included.
term-vcf = Win by fours
meaning-vcf = One four after another. Each must be blocked, until there is one that cannot be. Also called VCF.
term-vct = Win by threats
meaning-vct = Fours, open threes and quiet threats, one after another, so that the defender never has a free move. Also called VCT.
term-quiet = Quiet threat
meaning-quiet = A move that makes no four or open three, but prepares a win by fours for the next move.
term-forbidden = Forbidden point
meaning-forbidden = In Renju, a point where Black would make two open threes, two fours, or six or more in a row. Black may not play there, even to block, unless it makes five.
term-overline = Overline
meaning-overline = Six or more in a row. Renju forbids it to Black.
term-turning = Turning move
meaning-turning = The move that did most to take the loser from a playable game to a lost one.
term-chances = Chances
meaning-chances = How often the engine would win from here against itself, a draw counting half. It is an estimate, not a proof.

## Names

foul-name = { $foul ->
        [overline] <overline:six or more in a row>
        [double-four] <double-four:two fours> at once
       *[other] <double-three:two open threes> at once
    }
class-name = { $class ->
        [best] Best
       *[good] Good
        [inaccuracy] Inaccuracy
        [mistake] Mistake
        [blunder] Blunder
    }
class-opening = Opening
class-lost = Already lost
coach-wins-in = wins in { $moves }
coach-loses-in = loses in { $moves }
coach-a-pass = The pass

## What a move does

reason-fouls = { $point } is <forbidden:forbidden>, and loses at once: Black may not make { $foul }.
reason-five = { $point } makes <five:five> in a row.
reason-open-four = { $point } makes an <open-four:open four>, and only one end can be blocked.
reason-two-fours = { $point } makes <double-four:two fours> at once, and only one can be blocked.
reason-foul = { $point } makes a <four:four> whose block is <forbidden:forbidden>: at { $block } Black would make { $foul }.
reason-four-three = { $point } makes a <four-three:four-three>, and <forced:wins in { $moves } moves>.
reason-two-threes = { $point } makes <double-three:two open threes> at once, and <forced:wins in { $moves } moves>.
reason-win-by-fours = { $point } starts a <vcf:win by fours>, in { $moves } moves.
reason-win-by-threats = { $point } starts a <vct:win by threats>, in { $moves } moves.
reason-blocks-four = { $point } blocks { $other }’s <four:four>.
reason-stops-three = { $point } stops { $other }’s <open-three:open three>.
reason-stops-fours = { $point } stops { $other }’s <vcf:win by fours>.
reason-stops-double = { $point } prevents { $other }’s <double-threat:double threat>.
reason-four = { $point } makes a <four:four>, which threatens five.
reason-three = { $point } makes an <open-three:open three>, which threatens an <open-four:open four>.
reason-threatens = { $point } is a <quiet:quiet threat>: it prepares a <vcf:win by fours>.
reason-two-jobs = { $point } does two jobs: it builds a line for { $color } and blocks one of { $other }’s.
reason-blocks-lines = { $point } blocks more than one of { $other }’s lines.
reason-two-lines = { $point } adds to more than one of { $color }’s lines.
reason-blocks-closed-three = { $point } blocks { $other }’s <closed-three:closed three>, which takes a <four:four> away.
reason-blocks-two = { $point } blocks { $other }’s <open-two:open two>.
reason-closed-three = { $point } makes a <closed-three:closed three>, which keeps a <four:four> in hand.
reason-two = { $point } makes an <open-two:open two>.
reason-hinders = { $point } takes a point on one of { $other }’s lines.
reason-builds = { $point } is on a line with { $color }’s marked stones.
reason-afresh = { $point } starts a new group of stones.

## What is wrong with a move

fault-four = { $point } leaves { $other }’s <four:four> unblocked: { $reply } makes five.
fault-three = { $point } leaves { $other }’s <open-three:open three> standing: { $reply } makes it an <open-four:open four>, which wins.
fault-two-fours = { $point } lets { $other } make <double-four:two fours> at { $reply }, and only one can be blocked.
fault-trap = { $point } lets White make a <four:four> at { $reply } whose block is <forbidden:forbidden>: at { $block } Black would make { $foul }.
fault-four-three = { $point } lets { $other } make a <four-three:four-three> at { $reply }, which <forced:wins in { $moves } moves>.
fault-two-threes = { $point } lets { $other } make <double-three:two open threes> at { $reply }, which <forced:wins in { $moves } moves>.
fault-fours = { $point } lets { $other } <forced:win in { $moves } moves> with <vcf:one four after another>, starting at { $reply }.
fault-allows = { $point } lets { $other } <forced:force a win in { $moves } moves>, starting at { $reply }.
fault-misses = { $point } misses { $moves ->
        [1] <five:five> in a row
       *[other] a <forced:win in { $moves } moves>
    }.
fault-slower = { $point } still wins, but misses { $moves ->
        [1] <five:five> at once
       *[other] a <forced:win in { $moves } moves>
    }.
fault-ground = { $point } lowers { $color }’s <chances:chances> from { $before }% to { $after }%.
fault-falls = { $color }’s <chances:chances> fall from { $before }% to { $after }%.
fault-win-gone = { $color } had a <forced:forced win>, and lets it go.
fault-then-wins = Now { $other } has a <forced:forced win>, starting at { $reply }.
coach-passes = { $color } passes.
coach-governed = { $point } belongs to the opening rule, and is not judged.
coach-was-lost = { $other } already had a <forced:forced win>.
coach-as-good-as-lost = The game was already as good as lost.
coach-just-the-move = { $point }.
coach-take-it-first = take { $point } first.
coach-block-there = block it at { $point }.
coach-spoil-it = { $point }, which spoils that point.
coach-two-lines = After { $played } the coach expects { $after_played }. Better is { $better }, and then { $after_better }.
coach-better = Better: { $reason }
coach-tougher = Tougher: { $reason }
coach-lasts-longer = { $other } already had a <forced:forced win>, but might not have found it. Tougher: { $reason }

## A whole game

coach-turned = The game <turning:turned> on move { $number }, { $point }: { $color }’s <chances:chances> fell from { $before }% to { $after }%.
coach-slide = { $color } slid from { $before }% to { $after }% over moves { $moves }. The one that <turning:cost most> was move { $number }, { $point }.
coach-slow-slide = { $color }’s game slipped away little by little. The largest step was move { $number }, { $point }, from { $before }% to { $after }%.
coach-list-separator = {", "}
coach-faded = { $color }’s game slipped away little by little, and no one move is to blame.
coach-the-idea = The mistake: { $name }.
coach-lost-from-start = { $color } began with <chances:chances> of only { $chances }%, and no later move is to blame for the loss.
coach-try-even = An even start would give both sides a real game.
coach-began-behind = { $color } also began far behind, at { $chances }%. An even start would be fairer.
coach-chose-well = Choosing { $color } was right: the opening stones gave that colour { $chances }%.
coach-chose-evenly = The opening stones were about even, so choosing { $color } ({ $chances }%) was sound.
coach-offered-too-much = The opening stones gave { $color } { $chances }%, and the chooser rightly took { $color }. Place them so that you would play either side.
coach-chose-doubtfully = { $color } ({ $chances }%) was the slightly worse colour to choose.
coach-chose-badly = Choosing { $color } was a mistake: the opening stones gave { $other } { $others }% and { $color } only { $chances }%.
coach-choice-advice = Before you choose, count each side’s <open-two:open twos>, and see whose stones have room and who moves next.
coach-not-lost = { $color } still had <chances:chances> of { $chances }% when the game ended, so no move is to blame.
coach-no-move = { $color } lost without making a move.
coach-no-loser = Neither side lost this game.
coach-left-out = { $moves ->
        [one] The last move of the record was
       *[other] { $moves } moves of the record were
    } not reviewed: the game was over, or too long.
coach-accuracy = Accuracy: Black { $black }, White { $white }
coach-columns = Move      Black  Class         Reason

## The walk

coach-walk-result = { $result ->
        [won] You won as
        [lost] You lost as
       *[none] You played
    } { $side ->
        [black] Black
       *[white] White
    }.
coach-walk-moments = { $moments ->
        [0] The coach has nothing to add.
        [one] One moment is worth a second look.
       *[other] { $moments } moments are worth a second look.
    }
coach-walk-side = You take { $color }’s side.
coach-walk-turned = The game <turning:turned> on move { $number }.
coach-headline-opening = The game was lost from the opening.
coach-headline-slide = A slide, in which move { $number } <turning:cost most>.
coach-walk-slid = The game slipped away over several moves, and move { $number } <turning:cost most>.
coach-moment-fault = Move { $number } of the game:
coach-moment-praise = Well found, at move { $number }:
coach-moment-finish = That is how { $color } won, at move { $number }:
coach-finish-lesson = Watch the points where two of the opponent’s lines cross, and take them early.

## Questions

coach-ask = { $fault ->
        [Foul] You played a <forbidden:forbidden point> here. Where can you play instead?
        [MissedFive] You could have won at once here. Where is the <five:five>?
        [LeftFour] You left { $other }’s <four:four> unblocked. Where do you block it?
        [MissedOpenFour] You had a <four:four> that { $other } could not stop. Where do you make it?
        [LeftThree] You left an <open-three:open three>. Where do you stop it?
        [MissedShortWin] You had a <forced:win in 3 moves> here. How does it begin?
        [AllowedFoulTrap] White can make a <four:four> that you could block only on a <forbidden:forbidden point>. How do you get out of it?
        [AllowedDoubleThreat] Your move here allowed { $other } a <double-threat:double threat> with the marked stones. How do you prevent it?
        [AllowedWin] Your move here gave { $other } a <forced:forced win> with the marked stones. How do you prevent it?
       *[GaveGround] Your move here lowered your <chances:chances>. Can you find a better one?
    }
coach-ask-win = You had a <forced:forced win> in { $moves } moves here. How does it begin?
coach-ask-tougher = You were already in trouble here, and your move lost by force. Can you find a tougher one?
coach-answer-is = The coach would play { $point }.
coach-answer-holds = After that, no <forced:forced win> is in sight for { $other }.
coach-ask-finish = Take { $color }’s side for a moment.
coach-right-won = Solved. That is <five:five>!
coach-right-held = Right. No <forced:forced win> is in sight for { $other } after that.
coach-right-stopped = Right, that deals with the threat.
coach-right-good = Yes, that is a good move.
coach-go-on = Right. Now carry the win through.
coach-cannot-block = The block is <forbidden:forbidden> to Black. Finish it.
coach-put-off = { $other } blocks your <four:four>, and the threat is still there. Now stop it.
coach-wrong-slower = That wins too, but there is a quicker way. Can you find it?
coach-wrong-loses = No, now { $other } wins: { $reason }
coach-wrong-ended = No: that ends the game without a win.
coach-wrong-no-win = No: { $other } answers at { $reply }, and no <forced:forced win> is in sight.
coach-wrong-weak = Not good enough: { $other } answers at { $reply }, and your <chances:chances> fall.

## Hints

coach-hint-kind = { $kind ->
        [five] You can make <five:five>.
        [open_four] You can make an <open-four:open four>.
        [two_fours] One move makes <double-four:two fours> at once. Find it.
        [trap] Look for a <four:four> that Black could block only on a <forbidden:forbidden point>.
        [four_three] One move makes a <four-three:four-three>. Find it.
        [two_threes] One move makes <double-three:two open threes> at once. Find it.
        [block_four] { $other } has a <four:four>. Block it.
        [stop_three] { $other } has an <open-three:open three>. Stop it.
        [stop_fours] { $other } threatens a <vcf:win by fours>. Defend.
        [stop_double] { $other } is about to make a <double-threat:double threat>. Prevent it.
        [four] Make a <four:four>, which { $other } must answer.
        [three] Make an <open-three:open three>, so that { $other } has to answer.
        [quiet] Make a <quiet:quiet threat>.
        [two_jobs] One point does two jobs: it builds a line of yours and blocks one of { $other }’s.
        [block_lines] One point blocks two of { $other }’s lines at once.
        [two_lines] One point adds to two of your lines at once.
        [block_closed_three] Block { $other }’s <closed-three:closed three> before it becomes a <four:four>.
        [block_two] Block one of { $other }’s <open-two:open twos> before it grows.
        [closed_three] Make a <closed-three:closed three>, to have a <four:four> in hand.
        [two] Make an <open-two:open two>, to build on later.
        [hinder] Get in the way of { $other }’s stones.
        [build] Build on your own stones.
       *[afresh] Start somewhere with room to grow.
    }
coach-hint-fours = You can <forced:win in { $moves } moves>, with <vcf:one four after another>.
coach-hint-threats = You can <forced:win in { $moves } moves>, with <vct:one threat after another>.
coach-hint-place = The move is among the marked points.

## Drills

coach-summary = Your most frequent mistake in { $games ->
        [one] the one game reviewed
       *[other] the last { $games } games reviewed
    }: { $name } ({ $count ->
        [one] once
        [2] twice
       *[other] { $count } times
    }).
coach-summary-tied = { $games ->
        [one] In the one game reviewed
       *[other] In the last { $games } games reviewed
    }, no mistake stands out from the others.
coach-summary-none = { $games ->
        [0] Review a game of yours, and its mistakes come back here as drills.
       *[other] The games reviewed have no mistake to drill.
    }
