
## What a reader or a writer of records has to say

remark-cut = 棋谱有一部分没能读出：{ $warnings }。
remark-guessed = 请核对棋谱：{ $warnings }。
fault-reading = { $fault ->
        [missing] 没有这个文件。
        [empty] 里面没有棋局。
        [unknown] 无法识别它的格式。
        [database] 它像是弈心数据库，但里面没有完整的局面。
        [packing] 它是 gzip 压缩文件，但无法解压。
       *[stopped] 读取已停止。
    }
fault-system = { $cause }。
fault-at-line = 第 { $line } 行：{ $cause }
fault-in-file = { $fault ->
        [move] “{ $found }”不是着法。着法应写成 h8 或 pass。
        [number] “{ $found }”不是数字。
        [square] 棋盘是 { $found }，只能打开正方形的棋盘。
        [size] 棋盘大小是“{ $found }”，只支持 5 到 22 路。
        [game] { $found } 表示这不是五子棋。
        [chess] 这是国际象棋的棋谱。
        [early] 文件在第一手之前就结束了。
        [bracket] 文件在第一手之前就结束了，还有一个括号没有闭合。
        [cut] 第一局还没完，文件就结束了。
        [negative] 手数是负数。
        [sgf] 没有找到以“(;”开头的 SGF 棋谱。
        [property] 这里应是 B[hh] 这样的 SGF 属性，却是“{ $found }”。
        [renlib] 缺少 RenLib 的文件头。
        [psq] 缺少“Piskvorky 20x20, 11:11, 0”这样的文件头。
        [rec] 应先有两个名字，然后是 9,9 这样的着法。
        [yixin] 应是 h8 这样的着法，或弈心棋谱的高度、宽度和手数。
        [pairs] 应是成对的数字，如 0,1, 1,0。
        [renjunet] 这不是 RenjuNet 的 XML，后者把着法写在“move”元素里。
        [nested] 一局棋还没结束，另一局就开始了。
        [xml] XML 已损坏（{ $found }）。
       *[link] 这个链接的“#”后面没有着法，本程序不会打开链接。
    }
fault-limit = 超出上限：{ $limit ->
        [memory] 一个文件及其棋局最多占用 { $most } MB 内存。
        [items] 一个文件最多有 { $most } 个着法和注释。
        [row] 一个变化、一行或一个节点最多有 { $most } 个着法和注释。
        [nesting] 最多有 { $most } 层分支。
        [games] 一个文件最多有 { $most } 局。
       *[bytes] 文件最大为 { $most } MB。
    }
warning-off-board = 第 { $number } 手 { $found } 在棋盘之外
warning-occupied = 第 { $number } 手 { $point } 已有棋子
warning-not-a-move = 第 { $line } 行的“{ $found }”不是着法
warning-truncated = 文件不完整
warning-variation-cut = 有一个变化从第 { $number } 手“{ $found }”起被略去
warning-outside-game = 第 { $line } 行的“{ $found }”在对局之外，已略去
warning-extra-bytes = 对局之后的 { $count } 个字节已略去
warning-ignored = 无法理解第 { $line } 行的“{ $found }”
warning-unclosed = 第 { $line } 行的文字似乎少了右括号，把着法 { $found } 也包了进去
warning-taken-for-text = 第 { $line } 行的“{ $found }”被当作标题或说明，而不是着法
warning-lines-joined = 第 { $line } 行和下一行被读作同一局，但也可能是几局
warning-lines-split = 从第 { $line } 行起，每行被读作单独的一局
warning-numbering = 第 { $line } 行的手数 { $number } 不连续，已按书写顺序读取
warning-pass-inserted = 有一方没有按次序落子，已在第 { $number } 手补上停着
warning-unknown-rule = 不认识规则“{ $found }”
warning-bracket = 第 { $line } 行“{ $found }”中的右括号被当作文字的一部分
warning-two-results = 记录了两个不一致的结果，已采用前一个
warning-result-against-board = 记录的结果与棋盘上的连五不符
warning-columns = 没有一手落在 i 列，因此按跳过 i 的 a 至 p 列读取
warning-go = 它像是围棋棋谱
warning-encoding-guessed = 文字编码推测为 { $used }
warning-encoding-differs = 文件声明编码为 { $declared }，实际按 { $used } 读取
warning-undecodable = 有些文字不是有效的 { $used }
warning-more = 另有 { $count } 处
loss-name = { $loss ->
        [variations] 变化
        [comments] 注释
        [markup] 标记
        [setup] 摆上的棋子
        [pass] 第一次停着及之后的着法
        [size] 棋盘大小
        [place] 棋子的位置
        [outside] 较小棋盘之外的着法
        [rule] 规则
        [result] 结果
        [names] 棋手姓名
        [order] 落子次序、棋手姓名和结果
        [positions] Caro 规则或黑白子数不符的局面
        [frames] 后面的着法
        [diagrams] 前 2000 张之后的棋图（可以把要打印的分支复制到空棋盘上）
       *[details] 日期、赛事或开局规则
    }
