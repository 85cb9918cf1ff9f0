## Tabs

tab-game = 你的对局
tab-unnamed = 未命名
tab-close = 关闭 { $name }
key-next-tab = 切换到下一个打开的棋谱
key-close-tab = 打开了多个棋谱时，关闭当前这个
remark-shows-rated-game = 另一个棋盘上摆的正是你这局计分对局的局面，或与它非常相似。
fault-no-folder = 所在的文件夹不存在。

## The repertoire

tab-repertoire = 定式工具
key-repertoire = 定式工具：查找、复制、合并和背定式
repertoire-words = 在注释中查找
repertoire-find = 查找
repertoire-found = { $count ->
        [0] 没有注释含有这些词。
       *[other] 有 { $count } 条注释含有这些词。
    }
repertoire-conflicts = { $count } 处不一致，两种说法都已保留
repertoire-start = 开头
repertoire-unjudged = 无结论的变化
repertoire-unjudged-detail = 跳到下一个还没有结论的变化末尾：标记、最后的注释和你的分析里都没有结论。
repertoire-no-verdict = 这个变化还没有结论。可以分析一下，或给最后一手标上 W 或 L。
repertoire-all-judged = 每个变化都有结论了。
repertoire-doubted = 可疑的标记
repertoire-doubted-detail = 跳到下一手标记与分析不符的棋。W 和 a 表示这手必胜，L 和 c 表示必败。
repertoire-checking = 停止（已核对 { $done }/{ $count } 个标记）
repertoire-no-contradiction = 没有与分析不符的标记。W 和 a 视为这手必胜，L 和 c 视为必败。
repertoire-contradiction = { $point } 的标记是 { $label }，意思是{ $claim ->
        [black] 黑胜
        [white] 白胜
       *[even] 局面两分
    }，{ $basis ->
        [proof] 但已证明{ $color }必胜。
       *[search] 但分析认为{ $color }的胜率是 { $chances }。
    }
problem-search = 无法读取已保存的分析：{ $cause }
repertoire-copy-line = 复制这一路
repertoire-copy-line-detail = 从开头到这里、再到本变化末尾的着法，连同注释。
repertoire-copy-branch = 复制整个分支
repertoire-copy-branch-detail = 从开头到这里的着法，以及之后的全部变化，连同注释。
repertoire-copied = 已复制 { $count } 手。切换到另一个棋谱即可粘贴。
repertoire-paste = 粘贴变化
repertoire-paste-detail = 把复制的变化接到本谱的相同局面上，方向自动对齐。
paste-done = { $added ->
        [0] 这些着法本谱都已经有了。
       *[other] 已加入 { $added } 手。
    }{ $conflicts ->
        [0] {""}
       *[other] 注释或标记不一致的地方，两种说法都已保留。
    }{ $turned ->
        [0] {""}
       *[other] { merge-turned }
    }
paste-other-size = 复制的变化用的是 { $size } 棋盘，和本谱不同。
merge-open = 合并…
merge-title = 与另一个棋谱合并
merge-detail = 按局面把两个棋谱合成一个新谱，注释和标记全部保留。原来的两个都不变。
merge-with = 与 { $name } 合并
merge-start = 合并
merge-done = 合并后多了 { $added } 手{ $conflicts ->
        [0] ，没有不一致的地方。
       *[other] 。
    }记得保存。
merge-details = 只保留了第一个棋谱的棋手和结果。
merge-rules = 另一个棋谱注明的规则不同。
merge-turned = 部分变化已旋转或翻转，但注释里提到的坐标仍是原来的。
merge-sentences = { $first }{ $second }
merge-other-size = 它的棋盘是 { $found }，而本谱是 { $wanted }。
problem-merge = 无法合并 { $name }：{ $cause }
repertoire-learn = 执{ $side ->
       *[black] 黑
        [white] 白
    }背定式
repertoire-learn-detail = 经过当前局面的变化会在“学棋”里定期出现。你这一方走谱上的第一个着法。
repertoire-learning = { $new ->
        [0] 从这里起没有新的变化可背。
       *[other] { $new } 个变化已加入“学棋 → 你的定式”，每天最多 20 个新的。
    }{ $more ->
        [0] {""}
       *[other] 还有更多：可以再点一次，或从后面的局面开始。
    }{ $replaced ->
        [0] {""}
       *[other] 原有的 { $replaced } 个变化已过时，不再出现。
    }
learn-lines = 你的定式：{ $count ->
        [0] 今天没有要复习的
       *[other] 有 { $count } 个变化要复习
    }
lines-title = 你的定式
menu-lines = { $count } 个变化待复习
lines-left = 今天还剩 { $left } 个
lines-next = 下一个变化
lines-of-record = 执{ $side ->
       *[black] 黑
        [white] 白
    } { $count } 个变化，出自 { $name }
lines-forget = 不再背
lines-really-forget = 确定不再背？
lines-none = 还没有在背的变化。打开一个棋谱，选“更多… → 定式工具”。
lines-due = 有 { $count } 个变化要复习。背对的会在 1、3、7、14 和 30 天后再出现。
lines-later = 今天的都背完了。下次复习在{ $days ->
        [1] 明天。
       *[other] {" "}{ $days } 天后。
    }

## The database's screen

key-games = 在棋谱数据库中，上一局和下一局
key-game-moves = 在棋谱数据库中，后退和前进一手
key-open-game = 在棋谱数据库中，打开这一局
database-leave = 返回
database-back = 返回棋谱数据库
database-open = 打开
database-openings = 看开局
database-openings-detail = 从空棋盘起，查看筛选出的对局都怎么下。
database-results = { $won } 胜 { $drawn } 和 { $lost } 负
database-searching = 正在查找… { $share }
database-upgrading = 正在把数据库升级到新版本，只需一次：{ $share }
filter-any-color = 不限黑白
filter-as = 执{ $side ->
       *[black] 黑
        [white] 白
    }
filter-more = 更多条件
filter-fewer = 收起条件
filter-clear = 清除条件
search-all = 全部对局
search-all-detail = 不按局面筛选。
search-position = 当前局面
search-position-detail = 只看走到棋盘上这个局面的对局，次序和方向不限。
search-shifted = 包括平移
search-shifted-detail = 只看棋子与此完全相同的对局，摆在棋盘哪里都算。
search-pattern = 局部棋形…
search-pattern-detail = 在棋盘上框出一块，只看出现过这个棋形的对局，位置和方向不限。
pattern-marking = 请在棋盘上点出棋形的两个对角。
pattern-no-stone = 棋形里至少要有一颗棋子，请重新框选。
column-result = 结果
column-length = 手数
column-date = 日期
column-event = 赛事
explorer-player = { $name }{ $side ->
        [black] {" "}执黑
        [white] {" "}执白
       *[either] ，不限黑白
    }
explorer-everyone = 所有棋手
explorer-shifted = 棋子相同即可，位置不限
explorer-off-board = 另有 { $count } 手在这里会落到棋盘外，没有列出。

## Problem sets

sets-title = 习题集
study-sets = 做题、出题和打印
puzzle-sets = 习题集：打开文件，或自己出题…
more-add-problem = 加入习题集…
sets-open = 打开习题集…
sets-open-detail = 存有局面的文件或文件夹
sets-open-title = 打开习题集
sets-open-help = 每个局面都是轮到的一方取胜，答案由程序算出。
sets-make = 制作习题集…
sets-make-detail = 取自你的错题或内置题库
set-empty = 里面没有可做的局面。
set-standing = 共 { $count } 题，已解 { $solved } 题
set-solve = 做题
set-another = 其他习题集
set-assumed-rule = 文件没有注明规则，按此规则解题
set-skipped = 跳过了 { $count } 个文件，如 { $name }：{ $cause }
set-warned = 有 { $count } 条提示，如 { $name }：{ $what }。
set-cut = 只读取了前 { $most } 题。
set-shown-all = 全部（{ $count }）
set-shown-no-win = 无解（{ $count }）
set-shown-several = 多解（{ $count }）
set-checking = 共 { $count } 题，已验算 { $done } 题。现在就可以开始做。
set-checked = 每道题都已验算。
set-row-solved = 已解
set-row-no-win = 没有连续攻击胜
set-row-unknown = 没算出胜法
set-row-over = 棋局已结束
set-row-several = 多解
set-at-end = 后面没有未解的题了。
set-problem = 第 { $number } 题，共 { $count } 题
set-all = 题目列表
set-next = 下一题
set-back = 返回题目列表
set-answer = 答案从 { $point } 开始。
set-hinted = 这道题用了提示，暂不算解出，以后可以再做。
set-on-board = 打开分析
set-win = 你是{ $color }，{ $moves } 手之内必胜。只要能赢，怎么下都算对。
set-win-by-fours = 你是{ $color }，连续冲四 { $moves } 手可胜。只要能赢，怎么下都算对。
set-survive = 你是{ $color }，正受到攻击。请找出能守住的一手。
set-improve = 你是{ $color }，请找出一步好棋。
set-only-shown = 这道题没有已知的答案，只供查看。
set-several = 第一手下 { $points } 都能同样快地取胜。
set-no-win = 轮到的一方没有连续冲四或连续攻击的胜法。
set-unknown = 程序没有算出胜法，但也不能排除。
set-game-over = 这个局面下棋局已经结束。
make-title = 制作习题集
make-position-title = 把这个局面加入习题集
make-from = 题目来源
make-any-puzzles = 题库：各种题型
make-puzzles = 题库：{ $theme }
make-how-many = 题数
make-near = 题，难度约
make-points = 分
make-name = 标题
make-name-hint = 可不填
make-detail = { $count ->
        [0] 还没有这类题目。请先复盘一局你和电脑下的棋。
       *[other] 共 { $count } 题。
    }{ $exists ->
        [0] {""}
       *[other] 文件里原有的题会保留，只加入没有的。
    }
make-position-detail = { $color }先胜。{ $exists ->
        [0] {""}
       *[other] 文件里原有的题会保留。
    }
make-no-position = 出题需要棋盘上有棋子，而且棋局还没结束。
make-start = 制作
make-add = 加入
make-holds-games = { $name } 里是对局而不是习题，请换一个文件名。
make-done = { $count ->
        [0] { $name } 里已经有这些题了。
       *[other] 已把 { $count } 道题加入 { $name }。
    }可在“研究 → 习题集”里找到。

## Pages to print

print-open = 练习卷…
print-title = 保存为练习卷
print-problems = 题号
print-to = 到
print-of = （共 { $count } 题）
print-detail = 一个网页文件，用任何浏览器都能打印或存为 PDF。答案另起一页。
print-done = { $name } 里有 { $count } 道题，用浏览器打开即可打印。{ $doubted ->
        [0] {""}
       *[other] 其中 { $doubted } 道无解或多解，答案页有说明。
    }
sheet-task = { $color }先{ $task ->
        [fours] ，连续冲四胜
        [win] 胜
        [defend] ，请防守
       *[move] 行
    }
sheet-answers = 答案
sheet-solver-starts = 程序的胜法从 { $points } 开始。
sheet-diagram = 图 #
sheet-moves = 第 # 手
sheet-variation = 图 # 的变化
sheet-game = 第 # 局

## A second opinion

more-opinion = 请其他引擎分析
opinion-ask = 请 { $name } 分析
opinion-stop = 停止 { $name }
opinion-detail = 依次是着法、走棋一方的胜率和该引擎自己的分数。带 M 的分数是到连五为止双方的总手数。
opinion-heading = { $name } 的看法，未经证明{ $depth ->
        [0] {""}
       *[other] {" "}· 深度 { $depth }
    }
