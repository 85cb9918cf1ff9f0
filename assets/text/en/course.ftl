## The course. <name:words> marks a term, and <h8> a point.
## The comments before a step are its claims, which a test checks: see docs/course.md.

course-chapter = { $chapter ->
       *[Basics] First steps
        [Attack] Attack
        [Defence] Defence
        [Opening] Building a game
        [Tournament] Tournament rules
    }
course-choice = { $choice ->
       *[Black] Take Black
        [White] Take White
        [PlaceTwo] Place two more stones
    }
course-title = { $lesson ->
       *[five] Five in a row
        [four] Fours
        [three] Open threes
        [broken] Broken threes
        [double] Double threats
        [fork] The four-three
        [vcf] Winning by fours
        [vct] Winning by threats
        [forcing] Before you force
        [twos] Blocking twos
        [jobs] Two jobs with one stone
        [end] Which end to block
        [initiative] Keeping the initiative
        [counter] Defending with a four
        [shapes] Good shapes
        [opening] The first moves
        [white] Playing White
        [fouls] Renju’s fouls
        [traps] Using the fouls
        [swap] Swap2
    }
course-summary = { $lesson ->
       *[five] How a game is won.
        [four] The threat that cannot wait.
        [three] One move away from an open four.
        [broken] As dangerous, and harder to see.
        [double] Two threats with one stone.
        [fork] The classic winning blow.
        [vcf] Every reply is forced.
        [vct] Threes, fours and quiet threats in a chain.
        [forcing] Every threat gives the opponent a stone.
        [twos] Stop an attack before it starts.
        [jobs] Build and block at once.
        [end] One end holds, and the other loses.
        [initiative] Make your opponent answer you.
        [counter] A way out when one block is not enough.
        [shapes] Where threats come from.
        [opening] Start in the centre, and stay together.
        [white] Stay close, block early, strike back.
        [fouls] Three things that Black may not do.
        [traps] White’s own way to win.
        [swap] One sets up, and the other chooses.
    }

## Replies that fit any step

course-shape = { $shape ->
       *[Five] <five:five> in a row
        [OpenFour] an <open-four:open four>
        [DoubleFour] <double-four:two fours>
        [FourThree] a <four-three:four-three>
        [Four] a <four:four>
        [DoubleThree] <double-three:two open threes>
        [BrokenThree] a <open-three:broken three>
        [OpenThree] an <open-three:open three>
        [ClosedThree] a <closed-three:closed three>
        [DoubleTwo] two open twos
        [OpenTwo] an <open-two:open two>
    }
course-not-made = { $point } does not make { $wanted }.
course-made-other = { $point } makes { $made }, but you are looking for { $wanted }.
course-go-on = { $point } makes { $made }, and { $other } answers at { $reply }. Go on.
course-go-on-quietly = Good. { $other } answers at { $reply }. Go on.
course-cannot-block = Black may not block: the point is <forbidden:forbidden>. Now make five.
course-put-off = { $other } has to block your <four:four> at { $reply }. You are still in danger: defend now.
course-too-slow = { $point } gives { $other } time to defend, and the win in { $moves } moves is gone.
course-no-four = { $point } is not a <four:four>, so { $other } has a choice. Use only fours.
course-fours-end = { $other } blocks at { $reply }, and you have no <vcf:win by fours> left.
course-forbidden = Black may not play { $point }: it would make { $foul ->
       *[DoubleThree] <double-three:two open threes>
        [DoubleFour] <double-four:two fours>
        [Overline] an <overline:overline>
    }.
course-allowed = Black may play { $point }: it makes no threat at all.
course-allowed-shape = Black may play { $point }: it makes { $made }, which is no foul.
course-cramped = So near the edge, a stone can be part of only { $fives } different fives. Come closer to the centre.
course-apart = { $point } does not touch Black’s stone. Choose one of the eight points around it.

## Five in a row

course-five-row = { $part ->
       *[ask] Black and White take turns to place a stone, and the first with <five:five> in a row wins. You are Black, and you have four. Where does the fifth go?
        [right] Five in a row: you have won.
    }
course-five-gap = { $part ->
       *[ask] A row can run across, up or along a diagonal, and its last stone may go in the middle. Make <five:five>.
        [right] You filled the gap. Diagonals are the easiest rows to miss, so always look along them.
        [e5] A row must be unbroken, and this one still has a gap.
    }
# pass l7=Five
course-five-first = { $part ->
       *[ask] White needs only one more stone. So do you, and it is your turn. What do you play?
        [right] The first <five:five> ends the game. Always look for your own win before you defend.
        [l7] That stops White, but you can win right now.
    }

## Fours

# g6+g7+g8+g9=Four
# pass g5=Five
course-four-block = { $part ->
       *[ask] White has a <four:four>: one more stone would make <five:five>. Block it.
        [right] That was the only move. A four must be blocked at once, unless you can make five yourself.
    }
# e9+g7+h6+i5=Four
course-four-gap = { $part ->
       *[ask] A <four:four> can have a gap. Follow the lines through White’s newest stone, find the four, and block it.
        [right] Yes, in the gap. After each of your opponent’s moves, look along all four lines through the new stone.
        [d10] It is the right line, but White’s five needs only the gap.
    }
course-four-make = { $part ->
       *[ask] Your turn to threaten. White has closed one end of your three stones, but they can still grow. Make a <four:four>.
        [right] White must block, and has just one point to do it. A four like this does not win, but it leaves your opponent no choice.
    }
# e5/k11=Four
course-four-open = { $part ->
       *[ask] With room at both ends, four in a row is an <open-four:open four>, and nothing can stop it. Make one.
        [right] White can block only one end, and you make five at the other.
        [e5] One stone in the gap stops it. Keep the four stones together.
    }

## Open threes

# j8 pass k8=OpenFour
course-three-make = { $part ->
       *[ask] Three stones that one more would make an <open-four:open four> are an <open-three:open three>. It is the most common threat of all. Make one.
        [right] Now White has to stop it, or your next move makes an open four.
    }
# g8+h8+i8=OpenThree
# answer=OpenFour
# e8/k8=Four
course-three-win = { $part ->
       *[ask] White has ignored your <open-three:open three>. Win in { $moves } moves.
        [right] Open three, <open-four:open four>, five. That is why an open three must be answered.
        [e8] A four with a gap is stopped by one stone.
    }
# g7+g8+g9=OpenThree
# g5 g10=OpenFour
# g11 g6=OpenFour
course-three-stop = { $part ->
       *[ask] Now White has an <open-three:open three>. Waiting until it is a four would be too late. Stop it.
        [right] With one end closed, it can only become a plain four, and you can block that.
        [g5] Block right next to the stones.
    }
# j8/k8/l8/g7/f6/e5=ClosedThree
course-three-room = { $part ->
       *[ask] Not every three is a threat. Your stones form three pairs, and only one pair has room at both ends. Make an <open-three:open three>.
        [right] That line is free at both ends. On the other two, White could have ignored your three.
        [j8] A white stone already closes one end of that line.
    }

## Broken threes

# f8/i8=OpenThree
course-broken-make = { $part ->
       *[ask] An <open-three:open three> may have a gap: two stones, an empty point, and one more. This is a broken three. Make one.
        [right] It threatens just as much as three in a row, and is easier to overlook.
        [f8] This time, leave a gap.
    }
# h8+i7+k5=OpenThree
# answer=OpenFour
# g9/l4=Four
course-broken-win = { $part ->
       *[ask] White has overlooked your broken three. Find it, and win in { $moves } moves.
        [right] A stone in the gap turns a broken three into an <open-four:open four>.
        [g9] The gap is the point that both sides want.
    }
# g8+h7+j5=OpenThree
# pass i6=OpenFour
course-broken-stop = { $part ->
       *[ask] White has a broken three. Stop it before it becomes an <open-four:open four>.
        [right] A broken three has three blocks: the gap, and either end. The gap cuts the line in two.
    }
# f5+h7+i8=OpenThree
course-broken-find = { $part ->
       *[ask] White’s last stone looks lost, but it threatens to win. Find the threat, and stop it.
        [right] Well seen: <f5>, <h7> and <i8> were an <open-three:open three>. A stone that seems to stand alone often is not.
    }

## Double threats

# answer=DoubleThree
course-double-threes = { $part ->
       *[ask] One threat is simply blocked. To win, make two with one stone. Find the point where your lines cross, and make <double-three:two open threes>.
        [right] That is a <double-threat:double threat>. White stops one three, and the other becomes an open four.
    }
# answer=DoubleThree
course-double-win = { $part ->
       *[ask] You are White. Find the <double-threat:double threat>, and win in { $moves } moves.
        [right] <k7> made <double-three:two open threes>, one across and one on the diagonal. Black could stop only one.
    }
course-double-fours = { $part ->
       *[ask] Threes that are not open still count when their lines cross. Make <double-four:two fours> with one stone.
        [right] You have two ways to five, and White can block only one.
    }
# pass g7=DoubleThree
course-double-prevent = { $part ->
       *[ask] Now see it coming. White has no threat yet, but is one stone away from <double-three:two open threes>. Do not let that happen.
        [right] White wanted <g7>. Against a coming <double-threat:double threat>, take the crossing point, spoil one of its lines, or threaten first.
    }

## The four-three

# j8=Four
course-fork-make = { $part ->
       *[ask] A <four-three:four-three> is a <four:four> and an <open-three:open three> made with one stone. White must block the four, and has no time for the three. Make one.
        [right] White blocks the four, and your three becomes an open four.
        [j8] Make the four on the point where your other line crosses.
    }
# answer=FourThree
# g12=Four g11
course-fork-win = { $part ->
       *[ask] You are White. Your three stones can make a <four:four> on two points, and one of them does more. Win in { $moves } moves.
        [right] <g11> was a <four-three:four-three>. Before you play a four, see what else each of its two points would make.
        [g12] That four made nothing else, and now the line is used up.
    }
# answer=FourThree
# l8=Four j8
course-fork-gap = { $part ->
       *[ask] No stones are marked this time. Find the <four-three:four-three>, and win in { $moves } moves.
        [right] <j8> filled the gap for a four, and made an open three upwards. To find a four-three, start from your fours.
        [l8] White’s block lands on the very point that you needed.
    }
# pass f7=FourThree
course-fork-prevent = { $part ->
       *[ask] White is one move away from a <four-three:four-three>. Once it is on the board, it will be too late. Prevent it.
        [right] White wanted <f7>. A four-three needs both of its lines, so spoiling either one stops it.
    }

## Winning by fours

# fours:4
# g8=Four g7 e8=FourThree
# g7=Four g8
course-vcf-two = { $part ->
       *[ask] Each <four:four> forces the reply, and gives you a new stone for free. Play one four to prepare a <four-three:four-three>, and <vcf:win by fours> alone.
        [right] The stone on <g8> gave you a third stone in that row, and so your next four. White never had a choice.
        [g7] Put your stone on the point that joins another line.
    }
# fours:4
# g6=Four f5 g8=FourThree
# f5=Four g6
course-vcf-white = { $part ->
       *[ask] You are White. Before you play, picture your stone and Black’s block, and look for the next four. <vcf:Win by fours>.
        [right] <g6> prepared the <four-three:four-three> at <g8>. Since every reply is forced, you can read such a win to its end.
        [f5] It is the right line, but the other point.
    }
# fours:4
# h10=Four f10 j10=FourThree
# f10=Four h10
# j10=DoubleThree
course-vcf-race = { $part ->
       *[ask] White’s stones look dangerous, but that does not matter while you keep making fours. <vcf:Win by fours>.
        [right] One line gave you two fours in turn. A <vcf:win by fours> leaves the opponent no move for an attack.
        [f10] That block cuts your row in the middle.
    }
# fours:5
# k8=Four l8 j9=Four k10 j7=FourThree
# j9=Four k10 j7=Four j10 k8=FourThree
course-vcf-long = { $part ->
       *[ask] This one is longer: it takes two fours to prepare the <four-three:four-three>. <vcf:Win by fours>.
        [right] Each four laid a stone for a later one. In your games, look for a win by fours first, for yourself and for your opponent.
    }

## Winning by threats

# g8=OpenThree g9 f8=DoubleThree
# g8 g5 f8=DoubleThree
# g8 g9 win:3
# g8 g5 win:3
# g5=OpenThree g8
course-vct-three = { $part ->
       *[ask] An <open-three:open three> forces a reply too. Make one whose new stone prepares a <double-threat:double threat>, and win in { $moves } moves.
        [right] After <g8>, either block left you <f8>. That is a <vct:win by threats>: unlike a four, a three can be answered in several ways, so read them all.
        [g5] Your new stone should also join another line.
    }
# h9=OpenThree i8 g9=DoubleThree
# h9 i8 g9 f9+g9+h9=OpenThree
course-vct-choose = { $part ->
       *[ask] You can make several <open-three:open threes>. Choose the one that adds most to your other lines, and win in { $moves } moves.
        [right] <h9> made a three and lined up with <f9>, ready for a <double-threat:double threat>. A good threat prepares the next.
    }
# h10=Quiet pass h11=FourThree
# h10 h11 g10=DoubleThree
# h10 pass g10=OpenThree
course-vct-quiet = { $part ->
       *[ask] A threat need not be a three or a four. A <quiet:quiet threat> prepares a <four-three:four-three>, and must be answered all the same. Start with one, and win in { $moves } moves.
        [right] <h10> threatened a four-three at <h11>, and began a new line across. White could not deal with both.
    }
# f8=OpenThree i5 f7=DoubleThree j9=Four k9
course-vct-long = { $part ->
       *[ask] White has a <four:four> to throw in, which delays you for a move. Keep threatening, block when you must, and win in { $moves } moves.
        [right] White’s four only put off the end. Before you attack with threes, always check what your opponent’s fours could do.
    }

## Which end to block

# f8+g8+h8=OpenThree
# e8 i8=FourThree
course-end-cross = { $part ->
       *[ask] You are White. Either end stops this <open-three:open three>, but Black can still make a four at the other. Block the end where that four would hurt.
        [right] At <i8> Black’s row crosses another line, and would have made a <four-three:four-three>. At the far end, a four leads nowhere.
        [e8] Block on the side where Black has more stones.
    }
# g10+h9+i8=OpenThree
# f11 j7=FourThree
# f11 j7 h7+i7+j7=OpenThree
course-end-black = { $part ->
       *[ask] You are Black. Picture each block in turn, and then White’s best four at the other end. Which end do you take?
        [right] <j7> was also in line with <h7> and <i7>. Your stone stops two lines at once.
        [f11] That end was harmless: White has no other line there.
    }
# h10+i10+j10=OpenThree
# k10 f10=FourThree
course-end-beyond = { $part ->
       *[ask] You are White. Remember that a four can have a gap, so look two points beyond each end. Stop the <open-three:open three>.
        [right] The danger was at <f10>, where a four with a gap meets Black’s diagonal. Your stone cuts it off.
        [k10] The four jumps over one point to reach the diagonal.
    }

## Keeping the initiative

# g8+h8+i8=OpenThree
# h9+i9+j9=OpenThree
# answer=OpenFour
course-initiative-first = { $part ->
       *[ask] Whoever makes the threats has the initiative. Both sides have an <open-three:open three>, and it is your turn. Win in { $moves } moves.
        [right] A four comes before a three, so White’s three never mattered. Do not defend when you are faster.
        [g9] There is no need to block: you are a move ahead.
    }
# g6+h7+i8=OpenThree
course-initiative-block = { $part ->
       *[ask] You have to stop White’s three. Do it with a stone that makes an <open-three:open three> of your own.
        [right] Now it is White who must answer. A block that threatens wins the initiative back.
        [f5] It blocks, but leaves White free to go on.
    }
# g9+h10+i11=OpenThree
# answer=FourThree
course-initiative-four = { $part ->
       *[ask] White has just made an <open-three:open three>. Before you block, always look at your own <four:fours>. Win in { $moves } moves.
        [right] You kept making fours, so White never had time to use the three.
        [f8] You have something faster than White’s three.
    }
# h8+h9+h10=OpenThree
# answer=OpenThree
# h7 h12=FourThree
course-initiative-turn = { $part ->
       *[ask] You are White, and Black has had the initiative so far. Stop the <open-three:open three>, and turn the game around.
        [right] <h11> blocks, and makes an open three on your diagonal. Now Black has to answer you.
        [h7] A block that threatens nothing leaves Black in charge.
    }

## Defending with a four

# h8+h9+h10=OpenThree
# g10+h10+j10=OpenThree
# answer=Four i6
# i6=Four h7=OpenFour
# undo h10=DoubleThree
course-counter-tempo = { $part ->
       *[ask] You are White, and Black has <double-three:two open threes>. There is a way out: block one with a stone that makes a <four:four>. Then you have time for the other.
        [right] Black had to answer your four, so you got two blocks in a row. This is why two open threes do not always win.
        [i6] Your four drove Black onto the very point that Black wanted.
    }
# undo h7=DoubleThree
# answer=Four i5
# i5=Four i6=OpenFour
course-counter-point = { $part ->
       *[ask] You are White, and face <double-three:two open threes> again. You can make a <four:four> on two points. Choose well, and get out of it.
        [right] Your four at <i6> stood in Black’s diagonal, and Black’s block was of no use. Always see where both stones will land.
        [i5] A four gives your opponent a stone too.
    }
# undo f10=DoubleThree
# answer=Four f12
# f12=Four h10=OpenFour
course-counter-gap = { $part ->
       *[ask] You are White. Find both of Black’s threats, and then the <four:four> that saves you.
        [right] <h10> filled the gap in one three, with a four. Do not spend fours without a reason: one day you will need them like this.
        [f12] Black blocks your four and makes one in the same move.
    }

## Good shapes

course-shapes-triangle = { $part ->
       *[ask] Two stones with room to become an open three are an open two. Every attack is built from them. Make two open twos with one stone.
        [right] Your stone works on two lines at once. The more open twos you have, the more threats you can make later.
    }
# win:6
# j10=OpenThree k11 i10=OpenThree g10 i8=OpenThree i7 j8=DoubleThree k7 g8=OpenFour f8 k8=Five
course-shapes-grow = Black’s stones form a triangle, and White’s are scattered. That is already a <forced:forced win>. Watch how each <open-three:open three> makes new twos, until there are two threes at once.
# g9+h9+i9=OpenThree
# j9 pass j8 j7+j8+j9=OpenThree
# j9 pass h7 h7+i8+j9=OpenThree
course-shapes-block = { $part ->
       *[ask] A block can be good shape too. Stop White’s <open-three:open three> with a stone that gives you two open twos.
        [right] The stone blocks, and lines up with both <i8> and <j7>. Prefer moves that do two jobs.
        [f9] It blocks, but stands apart from your other stones.
    }
# j9=Quiet pass i8=FourThree
course-shapes-quiet = { $part ->
       *[ask] You are White. Do not use up your threes and fours yet. First add the stone that links your lines, with a <quiet:quiet threat>, and win in { $moves } moves.
        [right] <j9> threatened a <four-three:four-three> at <i8>, and made more lines than Black could stop. Build first, and force afterwards.
    }

## The first moves

course-opening-centre = { $part ->
       *[ask] The board is empty, and you are Black. Put your first stone where it has room for a five in every direction.
        [right] There it can be part of 20 different fives; in a corner, of only 3. Most players start on the very centre.
    }
course-opening-second = { $part ->
       *[ask] White has closed one diagonal. Place your second stone so that it makes an open two with your first.
        [right] Two stones on a free line are the start of an attack, and White already has to watch them.
    }
# i9=OpenTwo opening:D4 chances:75-100
course-opening-named = The usual ways to play the first three stones have names. This is Flower Moon, one of Black’s strongest: the new stone makes an open two, and stands in the way of White’s stone.
# g9/j6/f10/k5=OpenThree
course-opening-build = { $part ->
       *[ask] You could make an <open-three:open three> now, but White would just block it. Early on, it pays to build: make two open twos with one stone.
        [right] You have new lines to play on, and the open three is still there for when it leads to something.
        [g9] Keep that three for later.
    }

## Playing White

course-white-close = { $part ->
       *[ask] Black moves first, and that is a real advantage. As White, your first job is to take room away from Black. Play right next to Black’s stone.
        [right] Your stone closes one of Black’s four lines, and is in the middle of what comes next.
    }
# pass h5=DoubleThree
course-white-early = { $part ->
       *[ask] White cannot wait for threes to appear. Black has no threat yet, but has open twos that cross. Break them up now.
        [right] Black was about to make <double-three:two open threes> at <h5>. As White, count Black’s open twos before every move.
    }
# h7+i7+j7=OpenThree
# answer=BrokenThree
# k7 g7=FourThree
# g7 g6+g7+g9=OpenThree
course-white-turn = { $part ->
       *[ask] Your blocking stones form lines too. Stop Black’s <open-three:open three> in a way that puts them to work.
        [right] <g7> blocks, and makes a broken three with <g6> and <g9>. This is how White takes over.
        [k7] Block at the end where your own stones are.
    }
# pass h5=FourThree
# answer=FourThree
course-white-strike = { $part ->
       *[ask] Black has prepared a <four-three:four-three>, but has let you have one free move. That is the moment White waits for. Win in { $moves } moves.
        [right] Your four-three came first. Whenever Black’s threats pause, look for a win of your own before you defend again.
    }

## Renju’s fouls

# f10=Foul:DoubleThree
course-fouls-threes = { $part ->
       *[ask] Renju makes up for Black’s first move with <forbidden:forbidden points>. First, Black may not make <double-three:two open threes> with one stone. Point out where that would happen.
        [right] A broken three across and an open three on the diagonal: Black may not play there. White has no forbidden points.
    }
# f10=Foul:DoubleFour
course-fouls-fours = { $part ->
       *[ask] Second, Black may not make <double-four:two fours> with one stone. Point out the <forbidden:forbidden point>.
        [right] Two fours are forbidden whether they are open or not.
    }
# j11=Foul:Overline
course-fouls-six = { $part ->
       *[ask] Third, Black needs exactly five. Six or more in a row is an <overline:overline>. Point out the <forbidden:forbidden point>.
        [right] That would be six in a row. For White, an overline wins like a five.
    }
# f8/j8=Foul:DoubleThree
# answer=FourThree
course-fouls-win = { $part ->
       *[ask] One <double-threat:double threat> is still allowed to Black: the <four-three:four-three>. Keep off the <forbidden:forbidden points>, and win in { $moves } moves.
        [right] A four with one open three is no foul. In Renju, Black’s attacks aim for the four-three.
        [f8] Look for a four with a three instead.
    }

## Using the fouls

# pass i9=Foul:DoubleThree
# j9=Four i9=Foul:DoubleThree
# i9=Four j9
course-traps-three = { $part ->
       *[ask] You are White. Black may not play on a <forbidden:forbidden point>, even to block. Make a <four:four> that can be blocked only there, and win in { $moves } moves.
        [right] At <i9> Black would have made <double-three:two open threes>, so a plain four was enough.
        [i9] Leave the forbidden point empty, for Black to need.
    }
# l9=Four k8=Foul:DoubleFour
# k8=Four l9
course-traps-four = { $part ->
       *[ask] You are White. Find the point where two of Black’s lines meet, and aim a <four:four> at it. Win in { $moves } moves.
        [right] At <k8> Black would have made <double-four:two fours>. In Renju, Black’s strongest point can be Black’s weakest.
        [k8] Black could not have played there anyway.
    }
# e9=Four d9 f12=Four f11=Foul:DoubleThree
# f12=Four f11=OpenThree
course-traps-make = { $part ->
       *[ask] You are White. A <four:four> decides where Black’s next stone goes. Use one to create a new <forbidden:forbidden point>, and win in { $moves } moves.
        [right] Black’s forced stone on <d9> turned <f11> into a point of <double-three:two open threes>.
        [f12] Too early: that point is not forbidden yet.
    }
# i9=Foul:DoubleThree
# pass j9=Four i9=Foul:DoubleThree
course-traps-escape = { $part ->
       *[ask] Now you are Black. White is about to aim a <four:four> at your <forbidden:forbidden point>. Get out of the trap.
        [right] White wanted <j9>. As Black, watch every white line that runs through a forbidden point: block it early, change your shape, or threaten first.
        [i9] That is the trap: you cannot take the point yourself.
    }

## Swap2

course-swap-rule = Tournaments use Swap2 to cancel Black’s advantage. One player sets up two black stones and a white one. The other then chooses a colour, so a lopsided start only helps the chooser. White moves next.
# chances:90-100
course-swap-black = { $part ->
       *[ask] Your opponent has set up these three stones. What do you choose?
        [right] Black has an open two in the centre, and White’s stone is too far away to help.
        [White] Look again: whose stones work together, and whose is far away in a corner?
        [PlaceTwo] You may, but that hands the choice back, and here one side is far ahead. Take it.
    }
# chances:0-10
course-swap-white = { $part ->
       *[ask] Another start, and it is White’s move. What do you choose?
        [right] White has the centre and the move, and Black’s stones share no line. It is as if White had started the game.
        [Black] Black has more stones, but they are far apart, and White moves next.
        [PlaceTwo] You may, but that hands the choice back, and here one side is far ahead. Take it.
    }
# chances:35-65
course-swap-two = { $part ->
       *[ask] This start is about even, and your opponent has studied it at home. Which choice takes them out of their preparation?
        [right] You add a white stone and a black one, and then your opponent chooses the colour. So keep it even.
        [Black] That is allowed, but you would be playing the very position that your opponent has studied.
        [White] That is allowed, but you would be playing the very position that your opponent has studied.
    }

## Before you force

# g10=OpenThree g7=DoubleThree
course-forcing-block = Every threat gives the opponent a stone. White’s <open-three:open three> at <g10> forces Black to block at <g7>, and that very block makes <double-three:two open threes>. Before you force, look where the answer lands.
# g6=OpenThree i8=DoubleThree
course-forcing-way = { $part ->
       *[ask] You are White. The marked stones can become an <open-three:open three> on more than one point. Picture Black’s block each time, and make the safe one.
        [right] <i8> was the point that Black wanted. Now Black has to block where it does no harm.
        [g6] You forced Black to play its best move.
    }
# g10=OpenThree g6=OpenThree
# h5=OpenTwo
course-forcing-wait = { $part ->
       *[ask] You are White, and could make an <open-three:open three> with the marked stones. Would its block help Black? If so, keep it for later, and defend.
        [right] <h5> stops Black’s column, and your <open-two:open two> is still there for later.
        [g10] Your three only helped Black.
    }
# k8=Four l8
course-forcing-four = A <four:four> can be played only once. After <k8> and <l8> Black’s row is dead, and White has gained a stone. Keep a four in hand until it wins, or saves you.

## Blocking twos

# j8=OpenThree
course-twos-see = Every attack starts from an open two: two stones that one more makes an <open-three:open three>. Black can force White whenever it likes, as at <j8>. Count the opponent’s twos before each quiet move.
# pass j10=DoubleThree
course-twos-cross = { $part ->
       *[ask] You are White. Black has two open twos, on a row and on a diagonal. They cross on an empty point, so defend now.
        [right] They crossed at <j10>, where Black would have made <double-three:two open threes>.
    }
# pass g10=DoubleThree
course-twos-black = { $part ->
       *[ask] You are Black. Follow each of White’s marked twos in both directions. Where do they meet? Do not let White win there.
        [right] They met at <g10>. Take that point or block one of the twos, and White has no <double-threat:double threat>.
    }

## Two jobs with one stone

# f10=OpenTwo
course-jobs-row = { $part ->
       *[ask] You are White, and must block Black’s marked two. Choose the point that also makes an <open-two:open two> with your marked stone.
        [right] <f10> blocks and builds. Black now has your threat to think about too.
    }
# i6=OpenTwo
course-jobs-column = { $part ->
       *[ask] You are Black. Find the point where White’s marked diagonal meets a column of yours.
        [right] <i6> stops the diagonal and makes an <open-two:open two>. A block that does nothing else would have been too slow.
    }
# i10=OpenTwo
course-jobs-black = { $part ->
       *[ask] You are Black, and nothing is marked. Find a point that blocks one of White’s twos and adds to a line of yours.
        [right] That stone does two jobs. Look first at the points where your lines cross the opponent’s.
    }
