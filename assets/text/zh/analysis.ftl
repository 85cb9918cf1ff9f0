
## Live analysis

analysis-ended = 这里已经终局。请后退到要分析的局面。
analysis-progress = 深度 { $depth } · 每秒 { $speed } 万个局面
analysis-solve = 寻找必胜
analysis-stop-solving = 停止寻找
analysis-found = { $color }在 { $moves } 步之内必胜。这个变化已加入棋谱。
analysis-found-within = 无论怎么防，{ $color }都能在 { $moves } 步之内取胜。其中一路变化已加入棋谱。
analysis-none = { $color }在这里没有连续进攻的杀棋。
analysis-unknown = 没有找到{ $color }的杀棋，但也不能排除。
analysis-found-since = 现已证明{ $color }在 { $moves } 步之内必胜。按 F 可把这个变化加入棋谱。
analysis-found-barred = { $color }有杀棋，但第一手已被你屏蔽。
analysis-win-barred = 被屏蔽的点中，有一个已证明必胜。
analysis-seen = 搜索到深度 { $depth } 的判断是{ $seen }，尚未证明。
analysis-loses = 必败
analysis-said-to-win = 据称必胜
analysis-said-to-lose = 据称必败

## Proofs with quiet moves

proof-start = 证明这个变化
proof-stop = 停止
proof-go-on = 继续证明
proof-show = 查看
proof-open = 打开证明
proof-trying = 正在证明{ $color }{ $point ->
        [none] {""}
       *[other] 下 { $point }{" "}
    }必胜。
proof-proved = 已证明：{ $color }{ $point ->
        [none] {""}
       *[other] 下 { $point }{" "}
    }必胜，最多 { $moves } 步。
proof-not-yet = 还没有证明{ $color }必胜。
proof-line-ends = 每个变化走到尽头后，无论怎么防都会被连续进攻取胜。挑战这个证明就能看到。
proof-holding = 待解决（{ $count }）：
proof-settled = 已解决（{ $count }）：
proof-note = { $note ->
       *[running] 已算 { $positions } 个局面。在后台进行，重新打开后会接着算。
        [proved] 所有防点都已解决，共 { $positions } 个局面。
        [full] 内存已用完，还没有结论。可以试试这个变化后面的局面。
        [stopped] 进度已保存。
    }
proof-elsewhere = 正在证明：{ $line }{ $all ->
        [0] 。
       *[other] ，{ $all } 个防点已解决 { $settled } 个。
    }
proof-done-elsewhere = 已证明：{ $line }，{ $color }必胜。
proof-no-moves = { $stones ->
        [0] 空棋盘
       *[other] 摆出的局面
    }
problem-proof = 无法继续证明：{ $cause }
explorer-wins = 必胜
explorer-proved = 已证明这一手{ $word }。
against-proof = 挑战这个证明
against-proof-ask = 你执必败的一方。随便怎么防，证明都有应手。
against-proof-listed = 这个防点，证明里有应手。
against-proof-threats = 接下来连续进攻即可取胜，最多还有 { $moves } 步。
against-proof-lost = 连五了。你坚持了 { $moves } 步。
against-proof-escaped = 这一手之后没有找到杀棋。如果证明被改动过，它可能已经不成立了。
against-proof-spoilt = 这个证明中途摆过棋子，无法对弈。
against-proof-again = 重新开始
