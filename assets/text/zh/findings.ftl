## The coach's reasons

sentence-separator = {""}
foul-name = { $foul ->
        [overline] 长连（六子或以上）
        [double-four] 四四（同时形成两个四）
       *[other] 三三（同时形成两个活三）
    }
reason-five = { $point } 连成五子。
reason-open-four = { $point } 形成活四：两端都能连五，对方只能堵一端。
reason-two-fours = { $point } 同时形成两个四，对方只能堵一个。
reason-foul = { $point } 冲四抓禁手：黑方若在 { $block } 挡住，就成了{ $foul }。
reason-four-three = { $point } 形成四三（同时有一个四和一个活三），{ $moves } 步之内必胜。
reason-two-threes = { $point } 同时形成两个活三，{ $moves } 步之内必胜。
reason-win-by-fours = { $role ->
        [played] { $point } 之后
       *[advice] 从 { $point } 开始
    }连续冲四，{ $moves } 步之内必胜。
reason-win-by-threats = { $role ->
        [played] { $point } 之后
       *[advice] 从 { $point } 开始
    }连续进攻，{ $moves } 步之内必胜。
reason-blocks-four = { $point } 挡住了{ $other }的四。
reason-stops-three = { $point } 挡住了{ $other }的活三。
reason-stops-fours = { $point } 化解了{ $other }连续冲四的杀棋。
reason-four = { $point } 形成四，下一步就能连五。
reason-three = { $point } 形成活三，下一步就能成活四。
reason-hinders = { $point } 阻碍{ $other }棋子的发展。
reason-builds = { $point } 与{ $color }已有的棋子配合。
reason-afresh = { $point } 另起一处布局。
fault-foul = { $point } 是禁手，当即判负：黑方不能形成{ $foul }。
fault-four = { $point } 没有挡住{ $other }的四，{ $other }可以直接连五。
fault-three = { $point } 放过了{ $other }的活三，它一旦变成活四就挡不住了。
fault-allows = { $point } 之后，{ $other }从 { $first } 开始进攻，{ $moves } 步之内必胜。
fault-misses = { $point } 错过了必胜的机会。
fault-ground = { $point } 使{ $color }的胜率从 { $before }% 降到 { $after }%。
class-name = { $class ->
        [best] 最佳
       *[good] 不错
        [inaccuracy] 欠妥
        [mistake] 失误
        [blunder] 大错
    }
review-a-pass = 停着
review-governed = { $point } 是按开局规则摆的，不作评价。
review-was-lost = 此时{ $color }已是必败。
review-better = 更好的下法：{ $reason }
review-tougher = 更顽强的下法：{ $reason }
review-turned = 问题始于第 { $number } 手 { $point }。
review-lost-by = { $color }的败着是第 { $number } 手 { $point }。
review-not-lost = 终局时{ $color }还不是必败的局面。
review-accuracy = 准确率：黑方 { $black }，白方 { $white }
review-columns = 着法   黑方胜率  评价          说明
