## The game's own words

color-black = 黑方
color-white = 白方
name-you = 你
name-player = 玩家
name-person = 玩家
name-numbered = 玩家 { $number }
name-computer = 电脑（{ $level ->
        [classic] 经典
        [max] 全力
       *[other] { $level } 级
    }）
level-name = { $level ->
        [classic] 经典
        [max] 全力
       *[other] { $level } 级
    }
rule-name = { $rule ->
       *[freestyle] 无禁手
        [standard] 标准
        [renju] 连珠
        [caro] Caro
        [exact-caro] 严格 Caro
    }
rule-summary = { $rule ->
       *[freestyle] 五子或更多连成一线即胜。
        [standard] 恰好五子连成一线才胜，长连不算。
        [renju] 连五即胜，但黑方有三三、四四和长连禁手。
        [caro] 连五即胜，两端都被堵住的不算；长连算胜。
        [exact-caro] 恰好连五才胜，两端都被堵住的不算。
    }
opening-name = { $opening ->
       *[free] 自由开局
        [even-start] 均势开局
        [pro] Pro
        [long-pro] Long Pro
        [swap-first] 一手交换
        [swap] 三手交换
        [swap2] Swap2
        [rif] 传统 RIF
        [yamaguchi] 山口
        [soosyrv-8] 索索夫-8
        [taraguchi-10] 塔拉山口-10
    }
opening-summary = { $opening ->
       *[free] 落子位置不受限制。
        [even-start] 棋盘上先摆好双方均势的四颗棋子，每盘都不一样。
        [pro] 黑方第一手下在天元，第三手须下在中央 5×5 之外。
        [long-pro] 黑方第一手下在天元，第三手须下在中央 7×7 之外。
        [swap-first] 黑方先下一子，对方选择执黑或执白。
        [swap] 黑方摆出前三手，对方选择执黑或执白。
        [swap2] 黑方摆出前三手。对方选择颜色，或再摆两手后交回选择权。
        [rif] 指定开局，三手可交换，五手两打。
        [yamaguchi] 指定开局，同时声明打点数量；三手可交换，五手 N 打。
        [soosyrv-8] 在中央开局，有两次交换机会。黑方给出至多八个第五手打点，白方留下一个。
        [taraguchi-10] 前五手下在中央，每手之后都可交换；或由黑方给出十个打点，白方留下一个。
    }
opening-named = 开局：{ $name }（{ $code }）
list-separator = ；

## The menu

menu-title = 五子棋
menu-back = 返回对局
menu-board = 棋盘
menu-other-size = 其他…
menu-rule = 规则
menu-computer = 电脑
menu-thinking = 思考时间
menu-color = 执子
menu-random = 猜先
menu-opening = 开局规则
menu-clock = 计时
menu-play-ai = 人机对战
menu-play-human = 双人对战
menu-watch = 电脑对战
clock-none = 不计时
clock-per-move = 每手限时
clock-per-game = 每局限时
unit-seconds-a-move = 秒/手
unit-minutes-plus = 分钟，另加

## Buttons

button-ok = 确定
button-done = 完成
button-close = 关闭
button-cancel = 取消
button-menu = 菜单
button-undo = 悔棋
button-undo-edit = 撤销
button-redo = 恢复
button-resign = 认输
button-save = 保存
button-more = 更多…
button-rematch = 再来一局
button-new-game = 新对局
button-pause = 暂停
button-resume = 继续
button-move-now = 立即落子
button-hand-back = 交还电脑
button-back-to-game = 返回对局
button-play-from-here = 从这里下
button-accept-draw = 同意
button-decline-draw = 拒绝
button-take-black = 执黑
button-take-white = 执白
button-place-two = 再摆两手
button-offer-ten = 给出十个打点
more-pass = 停一手
more-draw = 提和
more-stand-in = 替电脑落子
more-players = 更换棋手…
more-edit = 编辑棋谱
more-set-up = 摆棋
more-rotate = 旋转棋盘
more-mirror = 左右翻转
more-flip = 上下翻转
more-details = 棋手、日期和规则…
more-reopen = 换一种编码重新打开…

## The side panel

player-for-now = 暂为{ $color }
player-score = { $color } · { $wins } 胜{ $draws ->
        [0] {""}
       *[other] {" "}{ $draws } 和
    }
status-to-move = 轮到{ $color }
status-your-turn = 轮到你了。
status-turn-of = 轮到 { $name }。
status-thinking = 电脑正在思考
status-stand-in = 你正在替电脑下。
status-confirm = 再点一次 { $point } 确认落子。
status-paused = 已暂停
status-paused-detail = 点“继续”后才能落子。
status-draw-offered = { $name } 提议和棋。
status-restart = { $seconds } 秒后开始下一局。
status-place = 第 { $number } 手，共 { $total } 手
status-in-variation = { $place }（变化）
result-black = 黑胜
result-white = 白胜
result-draw = 和棋
cause-five = 五子连珠。
cause-foul = 黑方下了禁手。
cause-resignation = { $loser }认输。
cause-time = { $loser }超时。
cause-forfeit = { $loser }被判负。
cause-full-board = 棋盘已下满。
cause-agreement = 双方同意和棋。
cause-passes = 双方连续停着。
moves-none = 点击交叉点落子，也可以用方向键和回车键。
moves-pass = 停着
moves-note = 注释
moves-next = 下一手：
moves-comment = 为这个局面写注释
moves-long-comment = 这条注释太长，这里只显示开头，也不能编辑。保存时会完整保留。
walk-start = 回到开头
walk-back = 上一手
walk-forward = 下一手
walk-end = 跳到结尾

## Opening rules, step by step

guide-place = 请为{ $color }摆一子{ $left ->
        [1] 。
        [2] ，之后还有一子。
       *[other] ，之后还有两子。
    }
guide-anywhere = 位置不限。
guide-keep-it-even = 请保持局面均衡：对方可以任选一色。
guide-on-centre = 这一子必须下在天元 { $point }。
guide-inside = 这一子必须下在中央 { $side }×{ $side } 之内。
guide-outside = 这一子必须下在中央 { $side }×{ $side } 之外。
guide-choose = 请选择执黑还是执白。下一手由{ $next }落子。
guide-choose-or-place = 请选择执黑还是执白，下一手由白方落子。也可以再摆两手，让对方选择。
guide-choose-or-offer = 请选择执黑还是执白，下一手由黑方落子。也可以继续执黑并给出十个第五手打点，由白方留下一个。
guide-name-count = 黑方第五手须给出几个打点？之后对方可以交换颜色。
guide-count = 黑方须给出 { $count } 个打点。
guide-offer = 请点出第五手的打点：共 { $total } 个，还差 { $left } 个。白方会留下其中一个。
guide-keep = 请点击要留下的打点，作为黑方第五手。然后由你下白方第六手。
refusal-forbidden = { $point } 是黑方的{ $foul ->
        [overline] 长连
        [double-four] 四四
       *[other] 三三
    }禁手，不能下。
refusal-line-ended = 这个变化已经终局。请后退再试别的下法。
refusal-symmetric = 这一点与 { $point } 相同或对称。
refusal-not-offered = 请从带编号的棋子中选一个。
remark-slept = 电脑休眠期间，计时已暂停。
remark-draw-declined = 提和被拒绝。

## Editing

tool-label = 标记
tool-promote = 设为主线
tool-delete = 删除
tool-hint-move = 点击棋盘添加一手。
tool-hint-label = 点击交叉点添加标记。
setup-title = 摆棋
setup-hint = 点击放上棋子，再点一次拿掉。
setup-erase = 擦除
setup-clear = 清空棋盘
label-title = 标记 { $point }
label-hint = 留空则不加标记
details-title = 对局信息
details-date = 日期
details-event = 赛事
details-rule-assumed = 未注明（暂按{ $rule }）
kept-in-library = 复盘和你的修改都保存在对局库里。
assumed-size = 棋谱未注明棋盘大小，暂按 { $size }。
assumed-size-of-file = 棋谱未注明棋盘大小，暂按 { $size }。更改…
assumed-rule = 棋谱未注明规则，暂按{ $rule }。更改…
assumed-encoding = 文字是乱码？换一种编码重新打开…
players-title = 由谁接着下？
players-play = 开始
unsaved-title = 保存修改吗？
unsaved-detail = 这份棋谱有尚未保存到文件的修改。
unstored-title = 把这局棋保存到文件吗？
unstored-detail = 这局棋没能存入对局库，现在离开就会丢失。
draft-of-file = { $name } 未保存的修改
draft-of-record = 棋谱未保存的修改
unsaved-save = 保存…
unsaved-discard = 不保存

## Files

file-open = 打开…
file-save-as = 保存或导出…
file-copy = 复制着法
file-paste = 粘贴棋谱
file-path = 文件
file-path-hint = 输入或粘贴路径
file-browse = 浏览…
file-records = 棋谱
file-all = 所有文件
file-working = 正在处理…
open-title = 打开棋谱
open-detail = 支持 SGF、PSQ、RenLib、POS、PlayOK、弈心、RenjuNet 和着法文本。也可以把文件拖到窗口上。
open-encoding = 文字编码
open-automatic = 自动识别
open-button = 打开
reopen-title = 换一种编码重新打开
reopen-detail = 如果 { $name } 的姓名或注释是乱码，请选择它原来使用的语言。
resize-title = 换一种棋盘重新打开
reopen-button = 重新打开
encoding-name = { $name }{ $name ->
        [GBK] （简体中文）
        [gb18030] （简体中文）
        [Big5] （繁体中文）
        [Shift_JIS] （日文）
        [EUC-JP] （日文）
        [EUC-KR] （韩文）
        [windows-1250] （中欧）
        [windows-1251] （西里尔文）
        [KOI8-R] （西里尔文）
        [windows-1252] （西欧）
        [windows-1257] （波罗的海）
        [windows-1258] （越南文）
       *[other] {""}
    }
pick-title = 从 { $count } 局中选择一局
list-search = 搜索
list-moves = { $moves } 手
list-unfinished = 无结果
list-nothing = 这里没有对局。
save-title = 保存或导出
save-format = 格式
save-format-name = { $extension ->
       *[sgf] SGF（保留全部内容）
        [psq] Piskvork PSQ
        [txt] 着法文本
        [lib] RenLib 棋谱库
        [db] 弈心数据库（只存局面）
        [png] 当前局面的 PNG 图片
        [svg] 当前局面的 SVG 图片
        [gif] 全局的 GIF 动画
        [html] 可打印的网页（HTML）
    }
save-reviewed = 复盘添加了注释和变化。要覆盖 { $name }，请输入它的文件名。
save-exists = 已有同名文件。
save-replace = 覆盖
save-other-name = 请换一个文件名。
save-protected = 不会覆盖 { $name }，因为{ $reason ->
        [format] 这种格式只能读取
        [cut] 其中有一部分没能读出
        [encoding] 它的文字编码只是猜测
        [go] 它像是围棋棋谱
        [games] 里面还有其他对局
        [changed] 它在打开之后又被改动过
       *[extras] 其中有些内容在保存时会丢失
    }。请另存为其他文件。
remark-would-lose = { $name } 未被改动，因为它的格式无法保留：{ $losses }。
remark-saved = 已保存为 { $name }。
remark-saved-with-losses = 已保存为 { $name }。这种格式无法保留：{ $losses }。
remark-copied = 着法已复制。
remark-copied-sgf = 着法文本无法记录摆出的局面，因此已复制为 SGF。
remark-no-chooser = 系统没有文件选择器（例如 zenity），请直接输入路径。

## The library

library-title = 对局库
library-record = { $level }：{ $wins } 胜 { $losses } 负 { $draws } 和
library-your-record = 你对电脑的战绩
library-delete = 删除
library-really-delete = 确定？
library-hints = 用过提示
library-undo = 悔过棋
list-game = 第 { $number } 局
list-nameless = 未署名
remark-unreadable-games = 有 { $count } 个对局文件无法读取，已原样保留，例如 { $path }
problem-delete = 无法删除这局棋：{ $cause }

## Settings and engines

settings-title = 设置
settings-language = 语言
settings-system = 跟随系统
settings-sound = 声音
settings-numbers = 在棋子上显示手数
settings-confirm = 点击两次才落子
settings-restart = 终局 5 秒后自动开始下一局
settings-first-name = 你的名字
settings-second-name = 第二位玩家
engines-title = 其他引擎
engines-button = 其他引擎…
engines-detail = 任何支持 Gomocup 协议的程序都可以入座。添加后会列在电脑的等级之后。支持弈心扩展的引擎（如 Rapfi）还能和本程序一起分析。
engines-program = 程序
engines-add = 添加
engines-remove = 移除

## Help

help-button = 帮助
help-title = 规则与按键
help-goal = 黑先白后，双方轮流在交叉点上落子。先在横、竖或斜线上连成五子的一方获胜。
help-markers = 红色角框标出最新的一手，蓝色角框标出你将要落子的位置。
help-rules = 规则
help-openings = 开局规则
help-terms = 术语
keys-play = 对局按键
keys-coach = 教练按键
keys-record = 棋谱按键
keys-window = 窗口按键
keys-menu = 菜单按键
key-arrows = 移动光标；练习中演示变化时，用 ← 和 → 逐手查看
key-place = 落子；在练习中则是继续
key-pause = 暂停或继续
key-save-as = 另存或导出
key-sound = 打开或关闭声音
key-continue = 继续未下完的对局或未保存的修改，没有则开始人机对战
key-tab = 在按钮之间移动
key-escape = 关闭对话框、退出练习，或打开、关闭菜单

## Problems

problem-opening-needs-renju = 这种开局规则只用于连珠。
problem-opening-needs-size = 这种开局规则需要至少 { $lines }×{ $lines } 的棋盘。
problem-job = 程序内部出错，这项工作已停止。你的对局不受影响。（{ $cause }）
problem-open = 无法打开 { $name }：{ $cause }
problem-paste = 剪贴板里不是棋谱：{ $cause }
problem-paste-empty = 剪贴板里没有文字。
problem-save = 无法保存 { $name }：{ $cause }
problem-autosave = 对局无法保存，但可以继续下：{ $cause }
problem-draft = 无法为你的修改保留草稿，请尽快保存：{ $cause }
problem-draft-waits = 这个文件还有上次未保存的修改，可以从菜单继续。
problem-nothing-to-continue = 没有未下完的对局。
problem-engine = 引擎 { $name } { $fault ->
        [launch] 无法启动：{ $cause }
        [hang] 没有及时应答。
        [crash] 意外退出：{ $cause }
        [refused] 拒绝了请求：{ $cause }
        [size] 不支持这种大小的棋盘。它说：{ $cause }
        [rule] 不支持这种规则。它说：{ $cause }
       *[illegal] 下了不合规则的一手：{ $cause }
    }

## Hints, warnings, analysis and review

button-hint = 提示
button-try-again = 再试一次
button-show-me = 看答案
hint-working = 思考中…
hint-show-place = 在哪里？
hint-show-move = 看答案
settings-threats = 标出活三和四
settings-warn = 下出败着时提醒我
warning-title = 这一手会输
warning-take-back = 收回
warning-play-on = 继续下
tab-edit = 编辑
tab-analyse = 分析
tab-review = 复盘
review-working = 正在复盘…
review-empty = 还没有可以复盘的着法。
review-graph = 每一手之后黑方的胜率。点击可跳到那一手。
review-previous = ← 失误
review-next = 失误 →
review-guide = 带我复盘
review-deeper = 算得更深
review-pick-a-move = 点击曲线或对局中的一手，查看点评。
review-turning-move = 败着
review-again = 重新复盘
review-line-played = 下 { $point }：{ $chances }
review-line-better = 改下 { $point }：{ $chances }
line-put-away = 收起变化
line-step-back = ← 上一步
line-step-on = 下一步 →
review-missed-win = 错过必胜
review-show-why = 演示原因
review-show-win = 演示胜法
review-prefix = 复盘：
review-comment = { $class }。{ $verdict }
key-hint = 提示。再按给出位置，再按给出着法
key-find-win = 分析时，寻找必胜
key-replay = 练习时，重新演示变化
key-faults = 复盘时，上一处和下一处失误
guided-title = 复盘
guided-place = 第 { $ply } 手 · 第 { $number } 处，共 { $total } 处
guided-what-happened = 实战是怎么下的？
guided-place-start = 开局 · 第 { $number } 处，共 { $total } 处
guided-line-note = 带数字的棋子是取胜的参考变化，不是实战进程。
guided-table = 全部着法
guided-side = 看{ $color }
guided-for-club = 太简单？换成进阶讲解
guided-for-beginner = 太难？按初学者的水平来讲

## Practice

practice-next = 下一步
retry-place = 实战中{ $color }在这里下了 { $point }。
practice-step-back = 后退
practice-replay = 重新演示
practice-step-on = 前进
practice-back = 返回复盘
drills-title = 你的错题
drills-none = 请先复盘一局你和电脑下的棋。你的失误会变成错题，在之后几天里陆续出现，这里还会告诉你哪一类失误最多。
drills-due = 有 { $count } 道错题等着你。
drills-later = 今天的都做完了。下一道在{ $days ->
        [1] 明天
       *[other] {" "}{ $days } 天后
    }。
drills-done = 错题都掌握了。再复盘一局就会有新的。
drills-start = 开始
drills-summary = 错题统计
drill-place = 出自你的对局 · { $left ->
        [0] 这是今天最后一道
       *[other] 今天还有 { $left } 道
    }
settings-theme = 主题
settings-scale = 面板大小
settings-full-screen = 全屏
theme-name = { $theme ->
       *[Plain] 默认
        [Wood] 木纹
        [Dark] 深色
        [Contrast] 高对比
    }

## For screen readers

spoken-board = 棋盘，{ $size }
spoken-point = { $point }，{ $content ->
        [black] 黑子
        [white] 白子
        [forbidden] 不能落子
        [offered] 打点
       *[empty] 空位
    }{ $remark ->
        [last] ，最后一手
        [marked] ，教练标出
       *[none] {""}
    }
spoken-move = { $color }：{ $played }
spoken-result = 结果
spoken-opening = 开局
