
## Study

study-database = 按棋手、赛事或开局查谱
study-openings = 连珠开局
study-openings-detail = 开局库，以及各个变化的实战
study-import = 棋谱文件或整个文件夹
study-export = 导出分析…
study-export-detail = 供 Rapfi 和弈心使用
moves-also = 同一局面：{ $moves }
file-or-folder = 文件或文件夹
file-browse-file = 文件…
file-browse-folder = 文件夹…
warning-positions = 有 { $count } 个局面已损坏或棋盘大小不支持，已略去

## Swaps and offers

guide-waiting = { $name }正在{ $task ->
       *[place] 摆第 { $number } 手
        [choose] 考虑是否交换
        [count] 决定打点数量
        [offer] 给出第五手打点
        [keep] 选择留下哪个打点
    }
choice-nameless = 最终的{ $color }
choice-swap = 第 { $stones } 手后：{ $name } 交换，{ $side ->
       *[black] 改执黑。
        [white] 改执白。
    }
choice-stay = 第 { $stones } 手后：{ $name } 不交换，{ $side ->
       *[black] 仍执黑。
        [white] 仍执白。
    }
choice-place-two = { $name } 选择再摆两手。
choice-count = { $name } 声明第五手 { $count } 打。
choice-offers = { $name } 的打点：{ $points }。

## Remembered analysis

key-survey = 分析时，逐点计算所有着法
key-bar = 分析时，屏蔽某些点
analysis-survey = 逐点计算所有着法
analysis-stop-survey = 停止并保留结果
analysis-surveying = 第 { $pass } 遍，共 { $passes } 遍{ $moves ->
        [0] {""}
       *[other] {" "}· 已算 { $done }/{ $moves } 点
    }
analysis-surveyed = 这个局面的每个点都算完了。
analysis-bar = 屏蔽点
analysis-barring = 点一下屏蔽该点，再点一下取消。
analysis-all-barred = 没有可以计算的点了。
analysis-remembered = 已存深度 { $depth } 的结果 · 当前深度 { $now }
analysis-proved = 已证明：{ $color } { $moves } 步胜。
analysis-claimed = 导入的数据库认为{ $color }胜。
verdict-win = 胜
verdict-loss = 负
verdict-proved = 已对所有防守完成证明
verdict-claimed = 来自导入的数据库，未经本程序证明
verdict-searched = 搜索深度 { $depth }
problem-analysis-file = 无法使用 { $path }，关闭窗口后分析结果不会保留：{ $cause }

## The explorer

tab-explore = 查谱
key-explore = 查棋谱数据库和开局库
explorer-games = { $count ->
        [0] 没有对局
       *[other] 共 { $count } 局
    }
explorer-games-filtered = { $count ->
        [0] 筛选后没有对局
       *[other] 筛选后共 { $count } 局
    }
explorer-filter = 筛选和列表…
explorer-import = 导入棋谱，看看别人怎么下…
explorer-all = 显示全部 { $count } 种着法
explorer-move = 着法
explorer-count = 局数
explorer-results = 黑胜 · 和 · 白胜
explorer-book = 开局库
explorer-tally = 共 { $games } 局：黑胜 { $black }，白胜 { $white }，和 { $draws }。
drill-as = { $side ->
       *[black] 执黑背谱
        [white] 执白背谱
    }
line-title = 背谱
line-ask = 请下出谱上的着法。
line-shown = 谱着已经标出，下在那里就能继续。
line-wrong = 这个变化不是这样下的。
line-done = 这个变化走完了。{ $missed ->
        [0] 全部正确。
       *[other] 有 { $missed } 手没记住。
    }
line-again = 再来一遍
line-back = 回到棋谱

## The game database

database-title = 棋谱数据库
database-empty = 还没有棋谱。可以导入一些，或者先下一局。
database-import = 导入…
database-export = 导出…
database-remove = 移除…
database-really-remove = 确认移除
database-remove-warning = 将从数据库中移除这 { $count } 局。你自己的对局和原来的文件都不受影响。
database-removed = { $count ->
        [0] 没有移除任何棋谱。自己的对局请到对局库里删除。
       *[other] 已移除 { $count } 局。
    }
problem-database = 无法使用棋谱数据库 { $path }：{ $cause }
fault-database = { $fault ->
        [newer] 它是更新的版本写入的。
        [foreign] 它是其他程序的文件。
        [gone] 这一局已经不在里面了。
       *[other] { $detail }。
    }
filter-player = 棋手
filter-event = 赛事或文件名
filter-from = 起始日期
filter-to = 截止日期
filter-any-rule = 不限规则
filter-any-result = 不限结果
filter-any-opening = 不限开局
filter-opening-rule = 开局规则：{ $name }
filter-own = 只看我的
filter-bad-date = 日期要写上年份才会生效，如 2019、2019-08 或 2019-08-14。

## Import and export

import-title = 导入棋谱
import-detail = 能打开的格式都能导入。弈心数据库（.db）会并入已存的分析结果。
import-start = 导入
import-stop = 停止
import-running = 第 { $number } 个文件，共 { $files } 个：{ $counts }。
import-running-detail = 关闭这个窗口，导入也会继续。
import-done = 导入完成：{ $counts }。
import-nothing = 没有导入任何内容。
import-stopped = 导入已停止：{ $counts }。再导入一次就能接着完成。
import-added = 新增 { $count } 局
import-positions = { $count } 个局面的分析
import-duplicates = { $count } 局重复
import-skipped = 跳过 { $count } 项
import-warnings = { $count } 条提示
import-note = { $name }{ $game ->
        [0] {""}
       *[other] {" "}第 { $game } 局
    }：{ $what }
import-unreadable = 已跳过，{ $cause }
import-no-moves = 已跳过，里面没有着法。
import-go = 已跳过，它像是围棋棋谱。
import-show-games = 查看棋谱
import-show-board = 在棋盘上查看
imports-open = 导入记录…
imports-title = 导入记录
imports-detail = 选择要撤销的一次导入。其他导入的内容、你自己的对局和分析，以及原来的文件都不受影响。
imports-none = 没有可以撤销的导入。
imports-games = { $count } 局
imports-earlier = 由以前的版本导入
imports-yixin = 弈心数据库
imports-take-back = 撤销导入
imports-taken-back = 已撤销这次导入。
export-title = 导出这些棋谱
export-detail = 文件名以 .sgf 结尾可保留全部内容；以 .txt 结尾则每局一行着法。
export-analysis-title = 导出分析结果
export-analysis-detail = 所有已存的局面会写成弈心数据库（.db），Rapfi 和弈心界面都能读取。
export-start = 导出
export-stopped = 导出已停止，没有写入文件。
export-done = 已把 { $count } 局导出到 { $name }。
export-done-with-losses = 已把 { $count } 局导出到 { $name }，但不包括：{ $losses }。
export-analysis-done = 已把 { $count } 个局面导出到 { $name }。{ $left ->
        [0] {""}
       *[other] 另有 { $left } 个是 Caro 规则或黑白子数不符，这种格式存不了。
    }
problem-export = 没能写入 { $name }：{ $cause }
