## The coach's reasons

sentence-separator = {" "}
foul-name = { $foul ->
        [overline] six or more in a row
        [double-four] two fours at once
       *[other] two open threes at once
    }
reason-five = { $point } makes five in a row.
reason-open-four = { $point } makes an open four: five can follow at either end, and only one end can be blocked.
reason-two-fours = { $point } makes two fours at once, and only one can be blocked.
reason-foul = { $point } forces Black onto a forbidden point: to block this four at { $block } would make { $foul }.
reason-four-three = { $point } makes a four-three, a four and an open three at once, and wins in { $moves } moves.
reason-two-threes = { $point } makes two open threes at once, and wins in { $moves } moves.
reason-win-by-fours = { $point } { $role ->
        [played] forces a win
       *[advice] starts a forced win
    } in { $moves } moves, with one four after another.
reason-win-by-threats = { $point } { $role ->
        [played] forces a win
       *[advice] starts a forced win
    } in { $moves } moves.
reason-blocks-four = { $point } blocks { $other }’s four.
reason-stops-three = { $point } stops { $other }’s open three.
reason-stops-fours = { $point } stops { $other } from winning with one four after another.
reason-four = { $point } makes a four, which threatens five.
reason-three = { $point } makes an open three, which threatens an open four.
reason-hinders = { $point } gets in the way of { $other }’s stones.
reason-builds = { $point } builds on { $color }’s stones.
reason-afresh = { $point } starts something new.
fault-foul = { $point } loses at once: Black may not make { $foul }.
fault-four = { $point } leaves { $other }’s four unblocked, so { $other } can make five.
fault-three = { $point } leaves { $other }’s open three standing. It can become an open four, which wins.
fault-allows = { $point } lets { $other } force a win in { $moves } moves, starting at { $first }.
fault-misses = { $point } misses a forced win.
fault-ground = { $point } lowers { $color }’s chances from { $before }% to { $after }%.
class-name = { $class ->
        [best] Best
       *[good] Good
        [inaccuracy] Inaccuracy
        [mistake] Mistake
        [blunder] Blunder
    }
review-a-pass = The pass
review-governed = { $point } belongs to the opening rule, and is not judged.
review-was-lost = { $color } was already lost.
review-better = Better: { $reason }
review-tougher = Tougher: { $reason }
review-turned = The trouble began with move { $number }, { $point }.
review-lost-by = { $color } lost the game with move { $number }, { $point }.
review-not-lost = { $color } was not yet lost by force when the game ended.
review-accuracy = Accuracy: Black { $black }, White { $white }
review-columns = Move      Black  Class       Reason
