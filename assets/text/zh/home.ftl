
## Home

menu-continue = 继续上一局：第 { $number } 手
menu-continue-draft = 继续：{ $draft }
menu-continue-versus = 继续和{ $name }的对局：第 { $number } 手
menu-against = 对手：{ $name }
menu-with-friend = 两人同用一个棋盘
menu-change = 更改…
menu-as-black = 你执黑
menu-as-white = 你执白
menu-as-either = 猜先
menu-per-move = 每手 { $seconds } 秒
menu-per-game = { $minutes } 分 + { $seconds } 秒
menu-lessons = { $done ->
        [0] 新手从这里开始
       *[other] 已学 { $done } / { $total } 课
    }
menu-drills = { $count ->
        [0] 今天没有要复习的
       *[other] { $count } 道错题待复习
    }
menu-daily-waits = 每日一题已更新
choices-title = 对局设置
key-change = 更改棋盘、规则、先后手和计时
key-opponent = 选择对手
key-go-on = 在学棋、做题和研究中，按下第一个按钮
key-next-opponent = 终局后，挑战推荐的对手

## The ladder

name-opponent = { $name }（{ $level } 级）
opponent-name = { $level ->
        [1] 小兔
        [2] 小鹿
        [3] 狐狸
        [4] 灰狼
        [5] 灵猴
        [6] 猫头鹰
        [7] 熊猫
        [8] 猛虎
        [9] 雄狮
        [10] 神龙
        [classic] 经典
       *[max] 全力
    }
opponent-style = { $level ->
        [1] 总挨着自己的棋子下，常常忘了防守。
        [2] 爱走横线竖线，斜线上的三和跳三却常看漏。
        [3] 爱走跳二、跳三，但从不往后算。
        [4] 一上来就猛攻，有活三就走。
        [5] 你下哪里就贴到哪里，落子前会想想你怎么应。
        [6] 防守第一，你的活二刚露头就被挡住。
        [7] 不急不躁，先做棋，先手都留到后面。
        [8] 最爱冲四，再长的连续冲四也算得清。
        [9] 最爱连挡带攻，算路深远。
        [10] 偏爱斜线，几乎不出错。
        [classic] 最初的电脑棋手：给每个点打分，不往后算。
       *[max] 引擎毫无保留，思考时间由你来定。
    }
opponent-greets = { $level ->
        [1] 我也是新手哦！
        [2] 来吧，横平竖直。
        [3] 我就随便下下。
        [4] 我可不爱等。
        [5] 你去哪儿，我去哪儿！
        [6] 让我看看你的打算。
        [7] 不急，慢慢来。
        [8] 小心了。
        [9] 我可不下废棋。
       *[10] 能走到这里，不简单。
    }
opponent-muses = { $level ->
        [1] 再挨着放一颗……
        [2] 横着走，还是竖着走？
        [3] 空当？哪有空当？
        [4] 攻就是最好的守。
        [5] 跟上你啦！
        [6] 早挡早安心。
        [7] 这儿一颗，那儿一颗。
        [8] 冲四最痛快。
        [9] 一颗子，要办两件事。
       *[10] 斜线，你都看过了吗？
    }
opponent-won = { $level ->
        [1] 哇，我赢啦？
        [2] 连上啦。再来一盘？
        [3] 狐狸可不是白叫的。
        [4] 还是被我攻下来了。
        [5] 抓到你啦！再来？
        [6] 守得云开见月明。
        [7] 慢慢就都连上了。
        [8] 一扑就中。
        [9] 挡着挡着，就轮到我攻了。
       *[10] 下得不错，改日再来。
    }
opponent-lost = { $level ->
        [1] 我都没看见！
        [2] 这是从哪儿冒出来的？
        [3] 还是你技高一筹。
        [4] 我的活三用光了。
        [5] 跟丢啦！
        [6] 到底没挡过来。
        [7] 等得太久啦，好棋。
        [8] 居然被你顶住了。
        [9] 这一盘是你的。
       *[10] 甘拜下风。
    }
opponent-says = { $name }：“{ $words }”
ladder-match = 棋逢对手
ladder-match-named = 按棋力匹配
ladder-match-style = 每盘开始前，按你的等级分挑一位棋力相当的对手。它在空棋盘上执黑时，会相应调弱。
menu-level = 级别
even-start = 均势开局
even-start-play = 用均势开局再来一盘
even-start-why = 从空棋盘下起，黑方优势很大。均势开局对双方都公平。
ladder-title = 选择对手
ladder-next = 推荐
ladder-style = { $name }：{ $style }
ladder-suggested = 推荐挑战：{ $name }
star-name = { $star ->
       *[win] 赢一局
        [white] 执白获胜
        [unaided] 不靠帮助获胜
    }
star-standing = { $has ->
        [0] 未达成
       *[1] 已达成
    }：{ $star }
rating-yours = 等级分：{ $rating }
rating-none = 暂无等级分
rating-change = 等级分：{ $rating }（{ $change }）
rating-settling = 头几局的分数起伏较大，之后会稳定下来。
rating-unchanged = 等级分不变：{ $rating }
rating-detail = 在 13 路及以上的棋盘和各级电脑对弈，只要不用提示、败着提醒、活三标记、悔棋和拆棋，就计等级分。计分时会考虑先后手和开局。这个分数只在本程序里有效，与棋协的等级分无关。
rating-counts = 本局计分
rating-counts-not = { $why ->
        [Opponent] 不计分：这位对手没有等级分
        [SmallBoard] 不计分：棋盘小于 13 路
        [Aids] 不计分：开着活三标记或败着提醒
        [HelpTaken] 不计分：用过提示或悔棋
        [Waiting] 不计分：对局库里还有一盘计分对局没下完
       *[Other] 不计分
    }
concede-title = { $risk ->
        [help] 本局计分，确定要求助吗？
        [leaving] 要放弃这盘计分对局吗？
       *[waiting] 还有一盘计分对局没下完
    }
concede-detail = { $risk ->
        [help] 使用提示、分析、活三标记、败着提醒或悔棋后，和{ $name }的这一局按负局计分，但可以继续下。
        [leaving] 放弃后，和{ $name }的这一局按负局计分。
       *[waiting] 请先下完和{ $name }的那一盘，或者放弃它，按负局计分。
    }{ $points ->
        [0] 等级分不会变。
       *[other] 等级分会减少 { $points } 分。
    }
concede-play-on = 回到对局
concede-take-help = 仍要求助
concede-give-up = 放弃对局
concede-counted = 已按负局计分。{ $rating }
result-you-won = 你赢了！
result-you-lost = 你输了
result-how = { $cause }共 { $moves } 手。
result-how-alone = { $result }。{ result-how }
result-stars = 获得 { $count } 颗星：{ $stars }。
result-star-left = 下一颗星：{ $star }。
result-play = 挑战{ $name }
result-review = 复盘：看看输在哪里

## Learn

learn-title = 学棋
learn-begin = 开始学习
learn-go-on = 下一课
learn-again = 从头再学
lesson-done = 已学
lesson-place = 第 { $lesson } 课 · { $number } / { $total }
lesson-finished = 这一课学完了！
lesson-next = 下一课
lesson-to-puzzles = 去做题
lesson-visit = 相关课程：{ $title }
lesson-all = 全部课程

## Puzzles

puzzles-title = 做题
puzzle-title = 习题
puzzle-next = 下一题
puzzle-solve = 开始做题
puzzle-skip = 跳过
puzzle-all = 返回题库
puzzle-standing = 做题等级分：{ $rating } · 已解 { $solved } / { $total }
puzzle-about = { $theme } · 难度 { $rating }
puzzle-themes = 专项练习
puzzle-own = 错过的杀棋
puzzle-own-none = 复盘时自动收录
puzzle-own-left = { $count ->
        [0] 已全部解出
       *[other] 还有 { $count } 题
    }
puzzle-own-rule = 与对局相同（{ $rule }）
puzzle-win = 你是{ $color }，{ $moves ->
        [1] 一步连五。
       *[other] { $moves } 步取胜。
    }
puzzle-stop = 你是{ $color }。{ $rank ->
        [1] { $other }下一手就要连五，快挡住。
        [2] { $other }有活三，快挡住。
       *[3] { $other }下一手就有双杀，先防住。
    }
puzzle-defend = 你是{ $color }。对方已有杀棋，请找出唯一的防点。
puzzle-theme = { $theme ->
       *[five] 连五
        [block-four] 挡冲四
        [open-four] 活四与四四
        [stop-three] 挡活三
        [four-three] 四三
        [double-three] 三三
        [stop-double] 防双杀
        [fours] 连续冲四胜
        [foul-trap] 抓禁手（连珠）
        [threats] 连攻取胜
        [which-end] 挡哪一头
        [only-defence] 唯一防
    }
daily-title = 每日一题
daily-streak = { $days ->
        [0] 解出即可打卡
       *[other] 已连续打卡 { $days } 天
    }
daily-open = { $days ->
        [0] 今天还没做
       *[other] 已连续 { $days } 天，今天还没做
    }
daily-done = 已完成 · 连续 { $days } 天
daily-tomorrow = 明天还有新题。
rush-title = 限时闯关
rush-detail = 三分钟{ $best ->
        [0] {""}
       *[other] {" "}· 最高 { $best } 题
    }
rush-solved = 答对 { $count } 题
rush-misses = 答错 { $misses } / { $most }
rush-right = 对了！
rush-wrong = 错了，第一手应下在 { $point }。
rush-time-up = 时间到。
rush-missed-out = 已答错三题，闯关结束。
rush-new-best = 刷新了你的纪录！
rush-best = 你的纪录是 { $best } 题。
rush-again = 再来一次

## Study

study-title = 研究
study-games = { $count ->
        [0] 打谱和拆棋
       *[other] 已存 { $count } 局
    }
study-open = SGF、RenLib、Piskvork 等棋谱
study-paste = 着法文本，或网页棋盘的链接
study-board = 空棋盘
study-board-detail = 随意摆棋，用引擎拆棋
study-watch = 看{ $name }自己和自己下
