## The course. <name:words> marks a term, and <h8> a point. The claims stand in the English file.

course-chapter = { $chapter ->
       *[Basics] 入门
        [Attack] 进攻
        [Defence] 防守
        [Opening] 布局
        [Tournament] 比赛规则
    }
course-choice = { $choice ->
       *[Black] 执黑
        [White] 执白
        [PlaceTwo] 再摆两子
    }
course-title = { $lesson ->
       *[five] 五子连珠
        [four] 冲四与活四
        [three] 活三
        [broken] 跳三
        [double] 双杀
        [fork] 四三
        [vcf] 连续冲四
        [vct] 追胜
        [forcing] 进攻之前先想想
        [twos] 防活二
        [jobs] 一子两用
        [end] 挡哪一头
        [initiative] 争先手
        [counter] 冲四解围
        [shapes] 好形
        [opening] 开局
        [white] 执白之道
        [fouls] 禁手
        [traps] 抓禁手
        [swap] Swap2 开局
    }
course-summary = { $lesson ->
       *[five] 怎样才算赢。
        [four] 必须马上应的一手。
        [three] 再下一子就是活四。
        [broken] 一样厉害，却更隐蔽。
        [double] 一子两用，防不胜防。
        [fork] 最经典的取胜手段。
        [vcf] 步步紧逼，一冲到底。
        [vct] 活三、冲四、做杀，连续进攻。
        [forcing] 每个先手都会送给对方一颗子。
        [twos] 把进攻挡在开始之前。
        [jobs] 既做棋，又防守。
        [end] 方向挡错，满盘皆输。
        [initiative] 让对方跟着你走。
        [counter] 一手挡不住，就先冲四。
        [shapes] 攻势从好形中来。
        [opening] 占中央，子力要连。
        [white] 贴身防守，伺机反击。
        [fouls] 黑棋不能下的三种棋。
        [traps] 白棋独有的取胜手段。
        [swap] 一方摆棋，一方选色。
    }

## Replies that fit any step

course-shape = { $shape ->
       *[Five] <five:连五>
        [OpenFour] <open-four:活四>
        [DoubleFour] <double-four:四四>
        [FourThree] <four-three:四三>
        [Four] <four:冲四>
        [DoubleThree] <double-three:双活三>
        [BrokenThree] <open-three:跳三>
        [OpenThree] <open-three:活三>
        [ClosedThree] <closed-three:眠三>
        [DoubleTwo] 两个活二
        [OpenTwo] <open-two:活二>
    }
course-not-made = 下在 { $point } 成不了{ $wanted }。
course-made-other = { $point } 形成的是{ $made }，这里要的是{ $wanted }。
course-go-on = { $point } { $made }，{ $other }应在 { $reply }。请继续。
course-go-on-quietly = 好棋。{ $other }应在 { $reply }。请继续。
course-cannot-block = 防点是<forbidden:禁手>，黑方挡不了。连五吧。
course-put-off = 你<four:冲四>，{ $other }只能挡在 { $reply }。危险还没解除，接着防。
course-too-slow = { $point } 太缓了，{ $other }有时间防守，{ $moves } 步之内赢不了。
course-no-four = { $point } 不是<four:冲四>，{ $other }就有了选择的余地。这一题要步步冲四。
course-fours-end = { $other }挡在 { $reply }，你就没有<vcf:连续冲四胜>了。
course-forbidden = { $point } 是{ $foul ->
       *[DoubleThree] <double-three:三三>
        [DoubleFour] <double-four:四四>
        [Overline] <overline:长连>
    }禁手，黑棋不能下。
course-allowed = { $point } 连活三、冲四都不是，黑棋可以下。
course-allowed-shape = { $point } 形成的是{ $made }，不算禁手。
course-cramped = 离边太近了，这颗子只能参与 { $fives } 种连五。往中间靠一靠。
course-apart = { $point } 没有挨着黑子。请在它周围的八个点里选一个。

## Five in a row

course-five-row = { $part ->
       *[ask] 黑白双方轮流落子，谁先<five:连五>谁赢。你执黑，已经连了四颗，第五颗该下在哪里？
        [right] 五子连珠，你赢了！
    }
course-five-gap = { $part ->
       *[ask] 横、竖、斜都算，最后一颗也可以补在中间。请<five:连五>。
        [right] 补上空位，正好五颗。斜线最容易看漏，要多留意。
        [e5] 五颗必须紧挨着，这条线中间还空着一个点。
    }
course-five-first = { $part ->
       *[ask] 白棋只差一子就赢了。你也只差一子，而且轮到你下。下哪里？
        [right] 先<five:连五>的一方获胜。防守之前，先看看自己能不能赢。
        [l7] 挡是挡住了，可你现在就能赢。
    }

## Fours

course-four-block = { $part ->
       *[ask] 白棋<four:冲四>了，再下一子就是<five:连五>。快挡住。
        [right] 只此一手。对方冲四，除非自己能连五，否则必须马上挡。
    }
course-four-gap = { $part ->
       *[ask] <four:冲四>也可以隔着一个空位，叫“跳冲四”。顺着白棋刚下的那颗子看一看，找到它，挡住它。
        [right] 对，挡在空位上。对方每下一子，都要把它的横、竖和两条斜线看一遍。
        [d10] 线找对了，但白棋要下的是中间的空位。
    }
course-four-make = { $part ->
       *[ask] 轮到你进攻了。这三颗黑子一头被堵住，叫“眠三”，但还能往另一头走。请<four:冲四>。
        [right] 白棋只能挡，而且只有一个点可挡。冲四本身赢不了，但能逼着对方跟你走。
    }
course-four-open = { $part ->
       *[ask] 四子相连、两头都空着，叫<open-four:活四>，谁也挡不住。请下出活四。
        [right] 白棋只能挡一头，你在另一头连五。
        [e5] 中间有空位，白棋一子就挡住了。要让四颗子连在一起。
    }

## Open threes

course-three-make = { $part ->
       *[ask] 再下一子就能成<open-four:活四>的三颗子，叫<open-three:活三>，是最常用的进攻手段。请下出活三。
        [right] 白棋必须来挡，否则你下一步就是活四。
    }
course-three-win = { $part ->
       *[ask] 白棋没有理会你的<open-three:活三>。请在 { $moves } 步内取胜。
        [right] 活三、<open-four:活四>、连五，一气呵成。所以活三不能不应。
        [e8] 跳冲四只要一子就能挡住。
    }
course-three-stop = { $part ->
       *[ask] 这回是白棋<open-three:活三>了。等它变成四再挡就晚了，现在就挡。
        [right] 堵住一头，活三就成了眠三，最多只能冲四，挡得住。
        [g5] 要紧贴着挡。
    }
course-three-room = { $part ->
       *[ask] 不是连了三颗就有威胁。你的三颗子两两相连，只有一条线两头都空着。请下出<open-three:活三>。
        [right] 这条线两头都通。另外两条线只能下出眠三，白棋可以不理。
        [j8] 这条线的一头已经被白子堵住了。
    }

## Broken threes

course-broken-make = { $part ->
       *[ask] <open-three:活三>中间可以空一格：两颗相连，隔一个点再下一颗，叫“跳三”。请下出跳三。
        [right] 跳三和连三的威胁一样大，却更容易被对方看漏。
        [f8] 这次请隔一个点下。
    }
course-broken-win = { $part ->
       *[ask] 白棋漏看了你的跳三。找到它，{ $moves } 步取胜。
        [right] 往空位里一填，跳三就成了<open-four:活四>。
        [g9] 中间的空位是双方必争的点。
    }
course-broken-stop = { $part ->
       *[ask] 白棋下出了跳三。别让它变成<open-four:活四>。
        [right] 跳三有三个防点：中间和两头。挡在中间，这条线就断了。
    }
course-broken-find = { $part ->
       *[ask] 白棋刚下的这颗子看似闲棋，其实暗藏杀机。找出来，防住它。
        [right] 好眼力：<f5>、<h7>、<i8> 是一个<open-three:跳活三>。看着孤零零的子，往往另有呼应。
    }

## Double threats

course-double-threes = { $part ->
       *[ask] 一个威胁，对方挡一下就没了。想赢，就要一子造出两个威胁。找到两条线的交叉点，下出<double-three:双活三>。
        [right] 这就是<double-threat:双杀>。白棋挡住一个活三，另一个就成了活四。
    }
course-double-win = { $part ->
       *[ask] 你执白。找到<double-threat:双杀>的点，{ $moves } 步取胜。
        [right] <k7> 一横一斜，形成<double-three:双活三>，黑棋顾此失彼。
    }
course-double-fours = { $part ->
       *[ask] 别小看眠三：两个眠三一交叉，就是杀棋。请一子下出<double-four:两个冲四>。
        [right] 两处都能连五，白棋只能挡一处。
    }
course-double-prevent = { $part ->
       *[ask] 再来练防守。白棋眼下还没有活三，但再下一子就是<double-three:双活三>。别让它得逞。
        [right] 白棋想下的是 <g7>。对付<double-threat:双杀>要趁早：抢占交叉点，破坏其中一条线，或者抢先进攻。
    }

## The four-three

course-fork-make = { $part ->
       *[ask] 一子同时形成<four:冲四>和<open-three:活三>，叫<four-three:四三>。白棋必须挡冲四，就顾不上活三了。请下出四三。
        [right] 白棋挡住冲四，你的活三随即变成活四。
        [j8] 冲四要冲在两条线的交叉点上。
    }
course-fork-win = { $part ->
       *[ask] 你执白。这个眠三有两个点可以<four:冲四>，其中一个另有妙用。请在 { $moves } 步内取胜。
        [right] <g11> 正是<four-three:四三>。冲四之前，先看看两个点各自还能连上什么。
        [g12] 这个冲四没带上别的棋，白白用掉了一条线。
    }
course-fork-gap = { $part ->
       *[ask] 这次没有提示。找到<four-three:四三>，{ $moves } 步取胜。
        [right] <j8> 横向冲四，竖向活三。找四三的窍门是：先找哪里能冲四。
        [l8] 白棋一挡，正好占了你要的点。
    }
course-fork-prevent = { $part ->
       *[ask] 白棋下一步就有<four-three:四三>，等下出来就来不及了。请提前防住。
        [right] 白棋想下的是 <f7>。四三要靠两条线，破坏任何一条都行。
    }

## Winning by fours

course-vcf-two = { $part ->
       *[ask] 每次<four:冲四>，对方都只能挡，你却白得一子。先冲一个四，为<four-three:四三>做准备，用<vcf:连续冲四>取胜。
        [right] 冲在 <g8>，横线上就多了一子，于是又有四可冲。白棋从头到尾没有选择。
        [g7] 要冲在能连上另一条线的那个点。
    }
course-vcf-white = { $part ->
       *[ask] 你执白。落子之前先在心里摆一摆：我冲四，黑棋挡，接下来还能冲哪里？请用<vcf:连续冲四>取胜。
        [right] 先冲 <g6>，<g8> 就成了<four-three:四三>点。对方的应手都是唯一的，所以能一路算到底。
        [f5] 线选对了，换一个点冲。
    }
course-vcf-race = { $part ->
       *[ask] 白棋看上去来势汹汹，但只要你一直冲四，它就腾不出手。请用<vcf:连续冲四>取胜。
        [right] 同一条横线先后冲了两次。<vcf:连续冲四>不给对方任何还手的机会。
        [f10] 白棋这一挡，把你的横线拦腰截断了。
    }
course-vcf-long = { $part ->
       *[ask] 这一题长一些：要先冲两次，才有<four-three:四三>。请用<vcf:连续冲四>取胜。
        [right] 每一次冲四都在为后面铺路。实战中每一步都先算算：自己有没有连续冲四胜，对方有没有。
    }

## Winning by threats

course-vct-three = { $part ->
       *[ask] <open-three:活三>也是先手。先活一个三，借这颗子做出<double-threat:双杀>，{ $moves } 步取胜。
        [right] <g8> 活三之后，白棋挡哪头，你都有 <f8>。这就是<vct:追胜>。活三不止一种挡法，每一种都要算到。
        [g5] 新下的这颗子，还得连上别的线才有用。
    }
course-vct-choose = { $part ->
       *[ask] 能<open-three:活三>的点有好几个。挑一个最能带动其他线的，{ $moves } 步取胜。
        [right] <h9> 既是活三，又和 <f9> 连上，接着就有<double-threat:双杀>。好的先手，总是带着后续手段。
    }
course-vct-quiet = { $part ->
       *[ask] 不活三、不冲四，也能抢到先手：先做好下一步的<four-three:四三>，对方照样得防，这叫<quiet:做杀>。请从做杀入手，{ $moves } 步取胜。
        [right] <h10> 瞄着 <h11> 的四三，同时又做出一个横向的活二，白棋防不过来。
    }
course-vct-long = { $part ->
       *[ask] 白棋手里有一个<four:冲四>，能拖延你一步。该挡就挡，攻势别断，{ $moves } 步取胜。
        [right] 白棋的冲四只是拖延时间。不过用活三进攻之前，一定要先算清对方的冲四会不会坏事。
    }

## Which end to block

course-end-cross = { $part ->
       *[ask] 你执白。这个<open-three:活三>两头都能挡，但挡了一头，黑棋还能在另一头冲四。哪一头的冲四更要命，就挡哪一头。
        [right] <i8> 是黑棋两条线的交叉点，让它下到就是<four-three:四三>。另一头的冲四没有后续。
        [e8] 要挡在黑子多的那一边。
    }
course-end-black = { $part ->
       *[ask] 你执黑。两头各想一遍：我挡这头，白棋在那头冲四会怎样？然后再决定挡哪头。
        [right] <j7> 还在 <h7>、<i7> 的横线上，一子挡住了两条线。
        [f11] 这一头本来就没事，白棋在那里没有别的线。
    }
course-end-beyond = { $part ->
       *[ask] 你执白。别忘了还有跳冲四，所以每一头都要往外多看一格。请挡住这个<open-three:活三>。
        [right] 危险的是 <f10>：黑棋在那里跳冲四，正好连上斜线。你这一挡，把它隔开了。
        [k10] 黑棋隔一格冲四，就连上了斜线。
    }

## Keeping the initiative

course-initiative-first = { $part ->
       *[ask] 能逼对方应的棋叫“先手”。现在双方都有<open-three:活三>，轮到你下。请在 { $moves } 步内取胜。
        [right] 四比三快，白棋的活三根本来不及。自己更快的时候，不必防守。
        [g9] 不用挡，你比白棋快一步。
    }
course-initiative-block = { $part ->
       *[ask] 白棋的活三必须挡。找一个挡法，同时让自己也成<open-three:活三>。
        [right] 连挡带攻，现在轮到白棋应了，先手回到了你手里。
        [f5] 挡是挡住了，可先手还在白棋手里。
    }
course-initiative-four = { $part ->
       *[ask] 白棋刚下出<open-three:活三>。先别急着挡，看看自己的<four:冲四>。请在 { $moves } 步内取胜。
        [right] 你步步冲四，白棋的活三始终没机会用上。
        [f8] 你有比白棋的活三更快的棋。
    }
course-initiative-turn = { $part ->
       *[ask] 你执白，到现在一直是黑棋在攻。挡住这个<open-three:活三>，反守为攻。
        [right] <h11> 挡住黑棋，自己的斜线也成了活三，这叫“反三”。现在该黑棋防守了。
        [h7] 单纯地挡，黑棋就会接着攻。
    }

## Defending with a four

course-counter-tempo = { $part ->
       *[ask] 你执白，黑棋已经是<double-three:双活三>了。还有救：挡其中一个的同时自己<four:冲四>，就能腾出手来挡另一个。
        [right] 黑棋必须应你的冲四，等于让你连挡了两手。所以双活三不一定能赢。
        [i6] 这样冲四，正好把黑棋逼到了它想下的点上。
    }
course-counter-point = { $part ->
       *[ask] 你执白，又遇到了<double-three:双活三>。你有两个点可以<four:冲四>，选对了才能解围。
        [right] 冲在 <i6>，正好挡住黑棋的斜线，而黑棋应的那颗子没什么用。冲四之前，双方的落点都要看清。
        [i5] 冲四也会送给对方一颗子。
    }
course-counter-gap = { $part ->
       *[ask] 你执白。先找出黑棋的两处威胁，再找到能救命的<four:冲四>。
        [right] <h10> 冲四，同时断开了黑棋的跳三。冲四不要随手用掉，关键时刻能救命。
        [f12] 黑棋挡你冲四的同时，自己也成了四。
    }

## Good shapes

course-shapes-triangle = { $part ->
       *[ask] 能发展成活三的两颗子叫“活二”，进攻全靠它。请一子做出两个活二。
        [right] 一颗子用在了两条线上。活二越多，以后的先手就越多。
    }
course-shapes-grow = 黑棋三颗子构成三角，白棋却很散，这时黑棋已经<forced:必胜>了。请看：每个<open-three:活三>都带出新的活二，直到形成双活三。
course-shapes-block = { $part ->
       *[ask] 防守也要讲究棋形。挡住白棋的<open-three:活三>，同时给自己做出两个活二。
        [right] 既挡住了白棋，又和 <i8>、<j7> 都连上了。攻守兼备才是好棋。
        [f9] 挡是挡住了，但这颗子和自己的棋连不上。
    }
course-shapes-quiet = { $part ->
       *[ask] 你执白。先别急着活三、冲四，补一颗子把几条线串起来，<quiet:做杀>，{ $moves } 步取胜。
        [right] <j9> 瞄着 <i8> 的<four-three:四三>，线路多得黑棋防不过来。先做棋，再动手。
    }

## The first moves

course-opening-centre = { $part ->
       *[ask] 棋盘还空着，你执黑先行。第一子要下在四面八方都伸展得开的地方。
        [right] 这颗子能参与 20 种连五，下在角上就只有 3 种。第一手通常下在正中央的“天元”。
    }
course-opening-second = { $part ->
       *[ask] 白棋堵住了一条斜线。第二颗黑子要和第一颗配合，做出一个活二。
        [right] 两颗子在一条畅通的线上，攻势就有了起点，白棋不得不提防。
    }
course-opening-named = 常见的前三手都有名字。这是“花月”，黑棋最有利的开局之一：第三手自己做成活二，还贴住了白子。
course-opening-build = { $part ->
       *[ask] 现在就能<open-three:活三>，但白棋一挡就没了。开局贵在蓄势：请一子做出两个活二。
        [right] 线路多了，那个活三也还留着，等有后续手段时再用。
        [g9] 这个活三先留着。
    }

## Playing White

course-white-close = { $part ->
       *[ask] 黑棋先行，优势不小。执白首先要限制黑棋的发展。请紧挨着黑子下。
        [right] 黑棋的四条线被你堵住了一条，接下来的攻防，这颗子都用得上。
    }
course-white-early = { $part ->
       *[ask] 执白不能等对方活三了才防。黑棋眼下没有活三，但几个活二已经交叉。现在就拆掉它。
        [right] 黑棋正要在 <h5> 下出<double-three:双活三>。执白时，每一步都要先数数黑棋的活二。
    }
course-white-turn = { $part ->
       *[ask] 防守的子也能连成线。挡住黑棋的<open-three:活三>，让它们派上用场。
        [right] <g7> 挡住黑棋，又和 <g6>、<g9> 连成跳三。白棋就是这样夺回先手的。
        [k7] 挡在有自己棋子的那一头。
    }
course-white-strike = { $part ->
       *[ask] 黑棋做好了<four-three:四三>，却让你腾出了一手。执白等的就是这个机会。请在 { $moves } 步内取胜。
        [right] 你的四三快了一步。黑棋的攻势一停，先找找自己有没有杀，再考虑防守。
    }

## Renju’s fouls

course-fouls-threes = { $part ->
       *[ask] 为了抵消黑棋的先行优势，连珠规则给黑棋设了<forbidden:禁手>。第一种是<double-three:三三>：一子同时形成两个活三。请指出三三禁手点。
        [right] 横向跳三，斜向连三，黑棋不能下在这里。白棋没有禁手。
    }
course-fouls-fours = { $part ->
       *[ask] 第二种是<double-four:四四>：一子同时形成两个四。请指出<forbidden:禁手点>。
        [right] 不论活四还是冲四，同时形成两个就是禁手。
    }
course-fouls-six = { $part ->
       *[ask] 第三种是<overline:长连>：黑棋必须正好五颗，连成六颗或更多都不行。请指出<forbidden:禁手点>。
        [right] 下在这里就连成六颗了。白棋长连则照样算赢。
    }
course-fouls-win = { $part ->
       *[ask] 黑棋唯一能用的<double-threat:双杀>是<four-three:四三>。避开<forbidden:禁手>，{ $moves } 步取胜。
        [right] 一个四加一个活三不算禁手。连珠规则下，黑棋进攻的目标就是四三。
        [f8] 改找四三吧。
    }

## Using the fouls

course-traps-three = { $part ->
       *[ask] 你执白。<forbidden:禁手点>黑棋不能下，哪怕是为了防守。<four:冲四>，逼黑棋只能挡在禁手点上，{ $moves } 步取胜。
        [right] 黑棋挡在 <i9> 就是<double-three:三三>，所以一个冲四就赢了。这就叫“抓禁手”。
        [i9] 禁手点要留给黑棋，别自己占了。
    }
course-traps-four = { $part ->
       *[ask] 你执白。找到黑棋两条线的交叉点，对着它<four:冲四>，{ $moves } 步取胜。
        [right] 黑棋挡在 <k8> 就是<double-four:四四>。有了禁手，黑棋的好点也会变成死穴。
        [k8] 这个点黑棋本来就不能下。
    }
course-traps-make = { $part ->
       *[ask] 你执白。你一<four:冲四>，黑棋下在哪里就由你说了算。先逼黑棋自己造出一个<forbidden:禁手点>，再去抓，{ $moves } 步取胜。
        [right] 黑棋被迫挡在 <d9>，<f11> 就成了<double-three:三三>禁手点。
        [f12] 早了一步，那个点现在还不是禁手。
    }
course-traps-escape = { $part ->
       *[ask] 现在你执黑。白棋正要<four:冲四>抓你的<forbidden:禁手>。请设法化解。
        [right] 白棋想下的是 <j9>。执黑要盯住穿过禁手点的每条白线：提前挡住，改变自己的棋形，或者抢先进攻。
        [i9] 麻烦就在这里：这个点你自己占不了。
    }

## Swap2

course-swap-rule = 比赛常用 Swap2 来抵消黑棋的先行优势：一方先摆两黑一白，由另一方选颜色，然后白棋落子。摆得不均衡，只会便宜对方。
course-swap-black = { $part ->
       *[ask] 对方摆出了这三颗子。你怎么选？
        [right] 黑棋在中央有活二，白子却远在角上，帮不上忙。
        [White] 再看看：哪一方的子互相配合，哪一方的子远在角上？
        [PlaceTwo] 规则允许，但这等于把选择权还给对方。现在有一方明显占优，直接选它。
    }
course-swap-white = { $part ->
       *[ask] 再看这个开局，接下来轮到白棋。你怎么选？
        [right] 白棋占着中央，又轮到它下，两颗黑子却互不相干，等于白棋先行。
        [Black] 黑棋虽然多一子，但两颗子各在一方，而且轮到白棋下。
        [PlaceTwo] 规则允许，但这等于把选择权还给对方。现在有一方明显占优，直接选它。
    }
course-swap-two = { $part ->
       *[ask] 这个开局大致均衡，而且对方事先研究过。怎么选才能避开对方的准备？
        [right] 你再摆一白一黑，改由对方选颜色。所以你也得摆得均衡。
        [Black] 可以这么选，但下的正是对方研究过的局面。
        [White] 可以这么选，但下的正是对方研究过的局面。
    }

## Before you force

course-forcing-block = 每走一个先手，对方也会多一颗子。白棋 <g10> <open-three:活三>，逼黑棋挡在 <g7>，这一挡正好成了<double-three:双活三>。进攻之前，先看对方会挡在哪里。
course-forcing-way = { $part ->
       *[ask] 你执白。标出的两颗子有不止一个点可以成<open-three:活三>。想想黑棋各会挡在哪里，选安全的那一个。
        [right] <i8> 正是黑棋想要的点。现在黑棋只能挡在无关紧要的地方。
        [g6] 这等于逼着黑棋走出好棋。
    }
course-forcing-wait = { $part ->
       *[ask] 你执白，标出的棋子可以走成<open-three:活三>。黑棋一挡会不会反而得利？如果会，就先留着，转去防守。
        [right] <h5> 挡住了黑棋的竖线，你的<open-two:活二>还留在手里。
        [g10] 这个活三帮了黑棋的忙。
    }
course-forcing-four = <four:冲四>只能用一次。<k8> 和 <l8> 交换之后，黑棋这条线就死了，白棋还多了一颗子。冲四要留到能取胜或能解围的时候。

## Blocking twos

course-twos-see = 进攻都从活二开始：再添一子就是<open-three:活三>。黑棋随时可以像 <j8> 这样逼白棋应。做棋之前，先数一数对方有几个活二。
course-twos-cross = { $part ->
       *[ask] 你执白。黑棋横线、斜线上各有一个活二，它们交叉在一个空点上。现在就得防。
        [right] 交叉点在 <j10>，黑棋下到那里就是<double-three:双活三>。
    }
course-twos-black = { $part ->
       *[ask] 你执黑。把白棋标出的两个活二各向两头延长，它们在哪里相交？别让白棋在那里成杀。
        [right] 它们相交在 <g10>。占住交叉点，或者挡掉其中一个，白棋的<double-threat:双杀>就不成立了。
    }

## Two jobs with one stone

course-jobs-row = { $part ->
       *[ask] 你执白，必须挡黑棋标出的活二。选一个同时能和标出的白子连成<open-two:活二>的点。
        [right] <f10> 连挡带做棋，黑棋也得顾忌你的进攻了。
    }
course-jobs-column = { $part ->
       *[ask] 你执黑。找出白棋标出的斜线和你的竖线相交的那一点。
        [right] <i6> 既挡住斜线，又走出<open-two:活二>。只挡不做棋就来不及了。
    }
course-jobs-black = { $part ->
       *[ask] 你执黑，这次没有标记。找一个既挡住白棋活二、又连上自己棋子的点。
        [right] 这就是一子两用。落子前，先看双方的线相交的地方。
    }
