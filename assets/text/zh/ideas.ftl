## The coach's ideas: the name of each, what it says of one move, and the habit that prevents it.

idea-name = { $idea ->
        [played-a-foul] 下出禁手
        [missed-a-five] 漏看连五
        [left-a-four] 漏挡冲四
        [missed-an-open-four] 错过两步杀
        [left-an-open-three] 漏挡活三
        [missed-a-short-win] 错过三步杀
        [walked-into-a-foul] 被抓禁手
        [blocked-at-the-wrong-end] 挡错方向
        [missed-a-counter-four] 该先冲四却直接挡
        [forced-in-the-wrong-order] 进攻次序有误
        [forced-a-useful-block] 帮对方走棋
        [spent-a-four-too-early] 过早冲四
        [spent-a-three-too-early] 过早活三
        [extended-the-wrong-way] 进攻方向有误
        [played-far-from-the-fight] 脱离主战场
        [ignored-crossing-twos] 漏看对方两线交叉
        [gave-up-the-initiative] 丢了先手
        [let-the-opponent-connect] 让对方连成一片
        [left-a-line-unblocked] 漏防活二或眠三
        [overlooked-a-threat] 漏看对方做杀
        [gave-away-a-key-point] 让出要点
        [allowed-a-block-that-builds] 让对方连挡带攻
        [let-the-opponent-build] 任对方从容做棋
        [missed-a-point-with-two-jobs] 错过攻守兼备的点
        [built-a-weaker-shape] 棋形偏弱
        [blocked-instead-of-building] 该做棋时去防守
        [allowed-a-double-threat] 漏防双杀
        [missed-a-forced-win] 错过杀棋
       *[allowed-a-forced-win] 漏防杀棋
    }
idea-row = { $shape ->
        [Four] <four:冲四>
        [OpenThree] <open-three:活三>
        [ClosedThree] <closed-three:眠三>
       *[OpenTwo] <open-two:活二>
    }
idea-told = { $idea ->
        [walked-into-a-foul] { $point } 之后，{ $at } 是黑方的<forbidden:禁手点>，白方可以<four:冲四>抓禁。
        [blocked-at-the-wrong-end] { $other }的{ $row }该挡，但 { $point } 挡错了位置。
        [missed-a-counter-four] { $point } 挡得太急，{ $color }本可以先<four:冲四>。
        [forced-in-the-wrong-order] { $point } 本是杀棋中的一步，但次序错了。
        [forced-a-useful-block] { $point } 逼{ $other }挡在 { $at }，这一挡反而让对方走出{ $shape }。
        [spent-a-four-too-early] { $point } <four:冲四>太早。{ $other }挡在 { $at }，这个先手就用掉了。
        [spent-a-three-too-early] { $point } <open-three:活三>太早。{ $other }挡在 { $at }，这条线就不活了。
        [extended-the-wrong-way] 这条线可以{ $row }，但 { $point } 选错了点，{ $other }挡在 { $at } 即可。
        [played-far-from-the-fight] { $has ->
            [nothing] { $point } 离中心太远，发展余地小。
           *[stones] { $point } 脱离了主战场，要紧处在标出的棋子附近。
        }
        [ignored-crossing-twos] { $other }有两条线在 { $at } 交叉，{ $point } 一条也没有防。
        [gave-up-the-initiative] { $has ->
            [point] { $color }本可以先手进攻，{ $point } 却没有威胁。{ $other }从 { $at } 起抢到<initiative:先手>。
           *[stones] { $color }本可以保持<initiative:先手>，{ $point } 却没有威胁，让{ $other }腾出了手。
        }
        [let-the-opponent-connect] { $point } 让{ $other }抢到 { $at }，一子连上两条线。
        [left-a-line-unblocked] { $has ->
            [point] { $point } 没有防{ $other }的{ $row }，对方可以在 { $at } 借它进攻。
           *[shape] { $point } 没有防{ $other }的{ $row }，任它发展。
        }
        [overlooked-a-threat] { $other }用标出的棋子已经做好了杀，{ $point } 没有防住。
        [gave-away-a-key-point] { $at } 是双方必争的要点，{ $point } 把它让给了{ $other }。
        [allowed-a-block-that-builds] { $other }挡在 { $at }，既防住 { $point } 这条线，又走出{ $shape }。
        [let-the-opponent-build] { $point } 之后，{ $other }可以从容地在 { $at } 走出{ $shape }。
        [missed-a-point-with-two-jobs] 这里有攻守兼备的好点，{ $point } 却没能兼顾。
        [blocked-instead-of-building] { $point } 防的{ $shape }并不急，自己却没有做棋。
       *[built-a-weaker-shape] { $has ->
            [shape] { $point } 走出了{ $shape }，但别处能同时走出更多条线。
           *[stones] { $point } 连<open-two:活二>、<closed-three:眠三>都没有走出来，别处却可以。
        }
    }
idea-advice = { $idea ->
        [played-a-foul] 连珠执黑时，落子前先数一数它会形成什么：<double-three:三三>、<double-four:四四>和<overline:长连>都会判负。
        [missed-a-five] 每步棋先看自己能不能<five:连五>。中间有空位的也算。
        [left-a-four] 对方每下一子，都把它的横、竖和两条斜线看一遍。<four:冲四>中间可以有空位，必须立刻挡住。
        [missed-an-open-four] 只要对方没有<four:冲四>，就先找自己有没有挡不住的四。对方没挡的<open-three:活三>就是机会。
        [left-an-open-three] 对方每下一子，都把它的横、竖和两条斜线看一遍。<open-three:活三>必须立刻挡，只有自己<four:冲四>才能抢在前面。
        [missed-a-short-win] 留意自己两条线交叉的空点，下在那里可能形成<double-threat:双杀>。
        [walked-into-a-foul] 连珠执黑时，要清楚自己的<forbidden:禁手点>在哪里，提防白方冲四抓禁。
        [blocked-at-the-wrong-end] 每种挡法都先在心里摆一遍。对方接下来想往哪边攻，就挡哪边。
        [missed-a-counter-four] 挡活三之前，先看看自己有没有<four:冲四>。冲四不丢先手，还可能正好占到要点。
        [forced-in-the-wrong-order] 进攻前多算几种次序，先走对方挡了也得不到好处的那一手。
        [forced-a-useful-block] 活三、冲四之前，先看对方会挡在哪里，那颗子又能帮对方走出什么。
        [spent-a-four-too-early] <four:冲四>只能用一次。留到能取胜或能解围的时候再冲。
        [spent-a-three-too-early] 想好了后续手段再<open-three:活三>，否则就把<open-two:活二>留着。
        [extended-the-wrong-way] 一条线往往有几个点可走，选能和自己别的棋子连上的那一个。
        [played-far-from-the-fight] 落子不要离已有的棋子超过两路，并且尽量和它们在一条线上。
        [ignored-crossing-twos] 找出对方的<open-two:活二>和<closed-three:眠三>。只要有两条交叉在空点上，就立刻占住，或者挡掉其中一条。
        [gave-up-the-initiative] 走后手之前，先把自己的先手都看一遍，再想想不走的话对方会怎么攻。
        [let-the-opponent-connect] 敌之要点即我之要点。对方哪一点能连上两条线，就先占住或者破坏掉。
        [left-a-line-unblocked] 做棋之前，先数一数对方的<open-two:活二>和<closed-three:眠三>，每一个都是现成的先手。
        [overlooked-a-threat] 不是活三、冲四的棋也可能是做杀。落子前先想一想：对方要是连走两步会怎样？
        [gave-away-a-key-point] 先想对方下一步最想下在哪里，那里往往也是自己的要点。
        [allowed-a-block-that-builds] 做棋时先看对方会挡在哪里，选对方挡了也占不到便宜的那条线。
        [let-the-opponent-build] 开局阶段，落子要兼顾对方棋子之间的连线，别让它们轻易连上。
        [missed-a-point-with-two-jobs] 先看自己的线和对方的线交叉的点，下在那里既能做棋，又能防守。
        [built-a-weaker-shape] 做棋时数一数每个点能连上几条线，尽量选一子两用的点。
        [blocked-instead-of-building] 不是每条线都得防。对方暂时攻不出结果时，就先发展自己。
        [allowed-a-double-threat] 留意对方两条线交叉的空点。在它变成<double-threat:双杀>之前先占住，或者挡住其中一条线。
        [missed-a-forced-win] 手里有几个<four:冲四>和<open-three:活三>时，先按次序算清再下。每一手添的棋子，下一手都可能用得上。
       *[allowed-a-forced-win] 走后手之前，先按次序算一遍对方的<four:冲四>和<open-three:活三>，看看能不能成杀。
    }

## The plan of a win

plan-line-name = { $line ->
        [row] 横线
        [column] 竖线
       *[diagonal] 斜线
    }
plan-cross = { $color }要做出一条{ $first }和一条{ $second }，在 { $key } 交叉。
plan-diagonals = { $color }要做出两条斜线，在 { $key } 交叉。
plan-one-line = 杀棋落在{ $color }经过 { $key } 的{ $line }上。
plan-trap = { $color }的{ $line }瞄着 { $trap }，那里是黑方的<forbidden:禁手点>，不能挡。
plan-steps = { $steps ->
        [0] 先用别处的先手铺路
        [1] 先占 { $first }
        [2] 先占 { $first }、{ $second }
       *[other] 最后几步占到 { $first }、{ $second }、{ $third }
    }，再下 { $key } 就成{ $shape }。

## The report

report-title = 棋力报告
report-title-of = { $name } 的棋力报告
report-results = { $games } 盘：{ $wins } 胜 { $losses } 负{ $draws ->
        [0] {""}
       *[other] {" "}{ $draws } 和
    }
report-as = { $color ->
        [black] 执黑
       *[white] 执白
    }
report-by-opening = 按开局统计
report-named = { $name } { $code }
report-chose = { $rule }，由己方选色
report-offered = { $rule }，由对方选色
report-other-openings = 其他开局
report-reviewed = { $games ->
        [0] 还没有复盘。
       *[other] 复盘了 { $games } 盘。
    }
report-causes = 一着致败 { $mistake } 盘，逐步落后 { $slide } 盘，开局即败 { $opening } 盘。
report-ideas = 最常见的问题
report-no-ideas = 复盘没有发现需要改进的问题。
report-turned = 有 { $games } 盘因此输掉。
report-trend = { $trend ->
        [up] 近来更多了
        [down] 近来少了
       *[level] 和以前差不多
    }：每十盘从 { $earlier } 次到 { $later } 次。
report-earlier = 前一半
report-later = 后一半
report-example = 对 { $game }，第 { $number } 手
report-detail = 战绩与常见问题
report-open = 棋力报告
report-none = 先和电脑下完几盘，这里就会列出你的战绩和最常见的问题。
report-working = 正在复盘，还剩 { $games } 盘…
report-drill = 专练第一项
report-show-example = 看一个实例
report-drill-place = 第 { $number } 题，共 { $total } 题。做错的会收进错题。
report-back = 返回报告
problem-report = 无法读取对局：{ $cause }
report-needs-name = 先在上方输入棋手的名字，才能生成报告。
