## The coach. <name:words> marks words as the term whose key is term-name.

sentence-separator = {""}

## Terms

term-five = 连五
meaning-five = 五颗同色的棋子连成一线，即获胜。
term-four = 冲四
meaning-four = 再下一子就能连五的四颗棋子，中间可以有空位。必须立刻挡住。
term-open-four = 活四
meaning-open-four = 四子相连，两端都能连五。对方只能挡一端，所以必胜。
term-open-three = 活三
meaning-open-three = 再下一子就能成活四的三颗棋子，中间可以有空位（跳三）。除非自己能冲四，否则必须立刻挡住。
term-closed-three = 眠三
meaning-closed-three = 再下一子能冲四、但成不了活四的三颗棋子。留着它，就等于手里有一个先手。
term-open-two = 活二
meaning-open-two = 再下一子就能成活三的两颗棋子，中间可以有空位。进攻都是从活二开始的。
term-initiative = 先手
meaning-initiative = 每一步都逼着对方应，对方腾不出手做棋，就叫掌握先手。
term-double-threat = 双杀
meaning-double-threat = 一步棋同时形成两个威胁（冲四或活三）。一颗棋子很难同时挡住两个。
term-four-three = 四三
meaning-four-three = 一步棋同时形成冲四和活三。对方只能挡冲四，活三随后就成活四。
term-double-three = 三三
meaning-double-three = 一步棋同时形成两个活三，也叫双活三。挡住一个，另一个就成活四。连珠规则下是黑方的禁手。
term-double-four = 四四
meaning-double-four = 一步棋同时形成两个四，对方只能挡一个。连珠规则下是黑方的禁手。
term-forced = 必胜
meaning-forced = 已经证明对方怎么防都输。步数只算胜方自己的着数，包括最后连五的一步。
term-vcf = 连续冲四胜
meaning-vcf = 一个接一个地冲四，对方只能跟着挡，直到挡不住为止。也叫 VCF。
term-vct = 追胜
meaning-vct = 连续用冲四、活三、做杀进攻，步步先手，直到获胜。也叫 VCT。
term-quiet = 做杀
meaning-quiet = 这步棋不是冲四也不是活三，但对方不理的话，下一步就有连续冲四胜。
term-forbidden = 禁手
meaning-forbidden = 连珠规则下，黑方形成三三、四四或长连的点。除非同时连五，黑方不能下在那里，即使是为了防守。
term-overline = 长连
meaning-overline = 六颗或更多的棋子连成一线。连珠规则下是黑方的禁手。
term-turning = 败着
meaning-turning = 让输棋一方从可战走向败势、损失最大的那一手。
term-chances = 胜率
meaning-chances = 引擎从这个局面自己对下时获胜的比例，和棋算一半。这是估计，不是证明。

## Names

foul-name = { $foul ->
        [overline] <overline:长连>（六子或以上）
        [double-four] <double-four:四四>（同时形成两个四）
       *[other] <double-three:三三>（同时形成两个活三）
    }
class-name = { $class ->
        [best] 最佳
       *[good] 不错
        [inaccuracy] 欠妥
        [mistake] 失误
        [blunder] 大错
    }
class-opening = 开局
class-lost = 已是败势
coach-wins-in = { $moves } 步胜
coach-loses-in = { $moves } 步负
coach-a-pass = 停着

## What a move does

reason-fouls = { $point } 是<forbidden:禁手>，当即判负：黑方不能形成{ $foul }。
reason-five = { $point } <five:连五>。
reason-open-four = { $point } 形成<open-four:活四>，两端只挡得住一端。
reason-two-fours = { $point } 形成<double-four:四四>，两个四只挡得住一个。
reason-foul = { $point } <four:冲四>抓<forbidden:禁手>：黑方若挡在 { $block }，就成了{ $foul }。
reason-four-three = { $point } 形成<four-three:四三>，{ $moves } 步<forced:必胜>。
reason-two-threes = { $point } 形成<double-three:双活三>，{ $moves } 步<forced:必胜>。
reason-win-by-fours = 从 { $point } 起<vcf:连续冲四>，{ $moves } 步<forced:必胜>。
reason-win-by-threats = 从 { $point } 起<vct:连续进攻>，{ $moves } 步<forced:必胜>。
reason-blocks-four = { $point } 挡住{ $other }的<four:冲四>。
reason-stops-three = { $point } 挡住{ $other }的<open-three:活三>。
reason-stops-fours = { $point } 化解{ $other }的<vcf:连续冲四胜>。
reason-stops-double = { $point } 防住{ $other }的<double-threat:双杀>。
reason-four = { $point } <four:冲四>，下一步就能连五。
reason-three = { $point } 形成<open-three:活三>，下一步就能成<open-four:活四>。
reason-threatens = { $point } <quiet:做杀>，下一步就有<vcf:连续冲四胜>。
reason-two-jobs = { $point } 攻守兼备：既给{ $color }做棋，又挡住{ $other }的一条线。
reason-blocks-lines = { $point } 一子挡住{ $other }不止一条线。
reason-two-lines = { $point } 一子连上{ $color }不止一条线。
reason-blocks-closed-three = { $point } 挡住{ $other }的<closed-three:眠三>，不让它<four:冲四>。
reason-blocks-two = { $point } 挡住{ $other }的<open-two:活二>。
reason-closed-three = { $point } 走出<closed-three:眠三>，留下<four:冲四>的手段。
reason-two = { $point } 走出<open-two:活二>。
reason-hinders = { $point } 防守，限制{ $other }的发展。
reason-builds = { $point } 做棋，与{ $color }已有的棋子呼应。
reason-afresh = { $point } 在空旷处落子。

## What is wrong with a move

fault-four = { $point } 没有挡{ $other }的<four:冲四>：对方下 { $reply } 就连五了。
fault-three = { $point } 放过了{ $other }的<open-three:活三>：对方下 { $reply } 成<open-four:活四>，就挡不住了。
fault-two-fours = { $point } 之后，{ $other }可以在 { $reply } 形成<double-four:四四>，只能挡住一个。
fault-trap = { $point } 之后，白方可以在 { $reply } <four:冲四>抓<forbidden:禁手>：黑方若挡在 { $block }，就成了{ $foul }。
fault-four-three = { $point } 之后，{ $other }可以在 { $reply } 形成<four-three:四三>，{ $moves } 步<forced:必胜>。
fault-two-threes = { $point } 之后，{ $other }可以在 { $reply } 形成<double-three:双活三>，{ $moves } 步<forced:必胜>。
fault-fours = { $point } 之后，{ $other }从 { $reply } 起<vcf:连续冲四>，{ $moves } 步<forced:必胜>。
fault-allows = { $point } 之后，{ $other }从 { $reply } 起<vct:连续进攻>，{ $moves } 步<forced:必胜>。
fault-misses = { $point } 错过了{ $moves ->
        [1] 直接<five:连五>
       *[other] {" "}{ $moves } 步<forced:必胜>
    }的机会。
fault-slower = { $point } 仍然能赢，但错过了{ $moves ->
        [1] 直接<five:连五>
       *[other] {" "}{ $moves } 步<forced:必胜>
    }的机会。
fault-ground = { $point } 之后，{ $color }的<chances:胜率>从 { $before }% 降到 { $after }%。
fault-falls = { $color }的<chances:胜率>从 { $before }% 降到 { $after }%。
fault-win-gone = { $color }到手的<forced:杀棋>就此错过。
fault-then-wins = 现在{ $other }从 { $reply } 起有<forced:杀棋>。
coach-passes = { $color }停一着。
coach-governed = { $point } 是按开局规则摆的，不作评价。
coach-was-lost = 此前{ $other }已经<forced:必胜>。
coach-as-good-as-lost = 此前败局已定。
coach-just-the-move = { $point }。
coach-take-it-first = 自己先占 { $point }。
coach-block-there = 挡在 { $point }。
coach-spoil-it = 先下 { $point }，破坏这个点。
coach-two-lines = { $played } 之后，教练预计的变化是 { $after_played }。更好的是 { $better }，接下来 { $after_better }。
coach-better = 更好的下法：{ $reason }
coach-tougher = 更顽强的下法：{ $reason }
coach-lasts-longer = 此前{ $other }已经<forced:必胜>，但未必找得到。更顽强的下法：{ $reason }

## A whole game

coach-turned = <turning:败着>是第 { $number } 手 { $point }：{ $color }的<chances:胜率>从 { $before }% 降到 { $after }%。
coach-slide = { $color }在第 { $moves } 手接连吃亏，胜率从 { $before }% 滑到 { $after }%。<turning:损失最大>的是第 { $number } 手 { $point }。
coach-slow-slide = { $color }是一点点落后的。损失最大的是第 { $number } 手 { $point }，胜率从 { $before }% 降到 { $after }%。
coach-list-separator = 、
coach-faded = { $color }是一点点落后的，没有哪一手算得上败着。
coach-the-idea = 问题在于{ $name }。
coach-lost-from-start = { $color }开局的<chances:胜率>就只有 { $chances }%，输棋怪不到后面哪一手。
coach-try-even = 换成均势开局，双方才都有得下。
coach-began-behind = 另外，{ $color }开局就只有 { $chances }% 的胜率，换成均势开局会更公平。
coach-chose-well = 选{ $color }选对了：这个开局它有 { $chances }% 的胜率。
coach-chose-evenly = 开局大致均势，选{ $color }（{ $chances }%）没有问题。
coach-offered-too-much = 摆出的开局让{ $color }有 { $chances }% 的胜率，对方自然选了{ $color }。摆开局时，要摆成自己执哪一方都愿意下的样子。
coach-chose-doubtfully = 选{ $color }（{ $chances }%）稍有些吃亏。
coach-chose-badly = 选{ $color }是失误：这个开局{ $other }的胜率是 { $others }%，{ $color }只有 { $chances }%。
coach-choice-advice = 选色之前，先数数双方各有几个<open-two:活二>，再看谁的棋子更开阔、下一手轮到谁。
coach-not-lost = 终局时{ $color }还有 { $chances }% 的<chances:胜率>，棋盘上并没有输。
coach-no-move = { $color }一手未下就输了。
coach-no-loser = 这盘棋双方都没有输。
coach-left-out = 棋谱中有 { $moves } 手没有复盘：对局已经结束，或者棋谱过长。
coach-accuracy = 准确率：黑方 { $black }，白方 { $white }
coach-columns = 着法   黑方胜率  评价            说明

## The walk

coach-walk-result = 这盘棋你{ $side ->
        [black] 执黑
       *[white] 执白
    }{ $result ->
        [won] 获胜。
        [lost] 告负。
       *[none] 。
    }
coach-walk-moments = { $moments ->
        [0] 教练没有更多可讲的。
       *[other] 有 { $moments } 处值得回顾。
    }
coach-walk-side = 现在你站在{ $color }的立场。
coach-walk-turned = <turning:败着>是第 { $number } 手。
coach-headline-opening = 这盘棋输在开局。
coach-headline-slide = 逐步落后，第 { $number } 手<turning:损失最大>。
coach-walk-slid = 形势是逐步变坏的，第 { $number } 手<turning:损失最大>。
coach-moment-fault = 实战第 { $number } 手：
coach-moment-praise = 第 { $number } 手是好棋：
coach-moment-finish = 实战第 { $number } 手，{ $color }就是这样取胜的：
coach-finish-lesson = 要留意对方两条线的交叉点，尽早占住。

## Questions

coach-ask = { $fault ->
        [Foul] 你在这里下了<forbidden:禁手>。可以改下哪里？
        [MissedFive] 这里你本可以直接获胜。哪里能<five:连五>？
        [LeftFour] 你漏挡了{ $other }的<four:冲四>。应该挡在哪里？
        [MissedOpenFour] 这里你可以下出{ $other }挡不住的<four:四>。应该下在哪里？
        [LeftThree] 你漏挡了一个<open-three:活三>。应该挡在哪里？
        [MissedShortWin] 这里你有 3 步<forced:必胜>的下法。第一步下在哪里？
        [AllowedFoulTrap] 白方可以<four:冲四>抓你的<forbidden:禁手>。怎样化解？
        [AllowedDoubleThreat] 实战这一手之后，{ $other }利用标出的棋子就能形成<double-threat:双杀>。应该怎么防？
        [AllowedWin] 实战这一手之后，{ $other }利用标出的棋子就有<forced:杀棋>。应该怎么防？
       *[GaveGround] 实战这一手让<chances:胜率>掉了不少。有没有更好的选点？
    }
coach-ask-win = 这里你有 { $moves } 步<forced:必胜>的下法。第一步下在哪里？
coach-ask-tougher = 这里形势已经很差，实战这一手之后就被杀了。有没有更顽强的下法？
coach-answer-is = 教练会下在 { $point }。
coach-answer-holds = 这样下，暂时看不出{ $other }有<forced:杀棋>。
coach-ask-finish = 现在换你来下{ $color }。
coach-right-won = 解出来了，<five:连五>！
coach-right-held = 对。这样下，暂时看不出{ $other }有<forced:杀棋>。
coach-right-stopped = 对，这样就防住了。
coach-right-good = 对，这是一步好棋。
coach-go-on = 对。接着把杀棋下完。
coach-cannot-block = 挡点是<forbidden:禁手>，黑方不能挡。现在连五即可。
coach-put-off = { $other }挡住了你的<four:冲四>，威胁还在，仍然得防。
coach-wrong-slower = 这样也能赢，但还有更快的下法。能找到吗？
coach-wrong-loses = 不对，这样{ $other }就赢了：{ $reason }
coach-wrong-ended = 不对：对局就此结束，你没有赢。
coach-wrong-no-win = 不对：{ $other }下 { $reply } 之后，就找不到你的<forced:杀棋>了。
coach-wrong-weak = 还不够好：{ $other }下 { $reply }，你的<chances:胜率>就掉了。

## Hints

coach-hint-kind = { $kind ->
        [five] 你可以<five:连五>了。
        [open_four] 你可以下出<open-four:活四>。
        [two_fours] 有一步棋能形成<double-four:四四>，找找看。
        [trap] 可以<four:冲四>抓黑方的<forbidden:禁手>，找找看。
        [four_three] 有一步棋能形成<four-three:四三>，找找看。
        [two_threes] 有一步棋能形成<double-three:双活三>，找找看。
        [block_four] { $other }<four:冲四>了，必须挡。
        [stop_three] { $other }有<open-three:活三>，必须防。
        [stop_fours] { $other }下一步有<vcf:连续冲四胜>，需要防守。
        [stop_double] { $other }下一步能形成<double-threat:双杀>，提前防住。
        [four] 先<four:冲四>，{ $other }必须应。
        [three] 先走<open-three:活三>，逼{ $other }应，保持先手。
        [quiet] 这里适合<quiet:做杀>。
        [two_jobs] 有一个攻守兼备的点：既给自己做棋，又挡住{ $other }的一条线。
        [block_lines] 有一个点能同时挡住{ $other }的两条线。
        [two_lines] 有一个点能同时连上自己的两条线。
        [block_closed_three] 挡住{ $other }的<closed-three:眠三>，不让它<four:冲四>。
        [block_two] 趁早挡住{ $other }的一个<open-two:活二>。
        [closed_three] 走一个<closed-three:眠三>，留下<four:冲四>的手段。
        [two] 走一个<open-two:活二>，为以后做准备。
        [hinder] 先防守，限制{ $other }的发展。
        [build] 配合自己已有的棋子做棋。
       *[afresh] 找一处开阔的地方落子。
    }
coach-hint-fours = 你可以<vcf:连续冲四>，{ $moves } 步<forced:必胜>。
coach-hint-threats = 你可以<vct:连续进攻>，{ $moves } 步<forced:必胜>。
coach-hint-place = 这步棋就在标出的点当中。

## Drills

coach-summary = 最近复盘的 { $games } 盘棋中，你最常犯的错误是{ $name }（{ $count } 次）。
coach-summary-tied = 最近复盘的 { $games } 盘棋中，没有哪一类错误特别突出。
coach-summary-none = { $games ->
        [0] 复盘一盘自己的棋，其中的失误就会成为这里的练习。
       *[other] 复盘过的棋里，没有需要练习的失误。
    }
