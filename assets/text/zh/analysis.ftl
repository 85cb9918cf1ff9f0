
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
