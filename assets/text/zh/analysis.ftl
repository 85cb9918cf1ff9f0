
## Live analysis

analysis-ended = 这里已经终局。请后退到要分析的局面。
analysis-progress = 深度 { $depth } · 每秒 { $speed } 万个局面
analysis-solve = 寻找必胜
analysis-stop-solving = 停止寻找
analysis-found = { $color }在 { $moves } 步之内必胜。这个变化已加入棋谱。
analysis-none = { $color }在这里没有连续进攻的必胜。
analysis-unknown = 没有找到{ $color }的必胜，但也不能排除。
