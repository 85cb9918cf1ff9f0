//! The search's margins and reductions. Depths are in sixteenths of a ply.

/// One ply of depth.
pub const PLY: i32 = 16;
/// Beyond this nearly all games are won, so the network's differences mean little.
pub const AS_GOOD_AS_WON: i32 = 1000;

macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident = $value:expr, finishing $finishing:expr, step $step:expr;)*) => {
        /// The numbers that shape the search tree.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Tuning {
            $($(#[$doc])* pub $name: i32,)*
        }

        impl Default for Tuning {
            fn default() -> Self {
                Self { $($name: $value,)* }
            }
        }

        impl Tuning {
            /// For a long search that is well ahead. These are tuned to see the five soon.
            pub const FINISHING: Self = Self { $($name: $finishing,)* };

            /// Each number with its name, and a change large enough for the tuner to notice.
            pub fn parameters(&mut self) -> Vec<(&'static str, &mut i32, i32)> {
                vec![$((stringify!($name), &mut self.$name, $step),)*]
            }
        }
    };
}

tuning! {
    /// Half the width of the first window around the last iteration's score.
    aspiration_window = 38, finishing 77, step 15;
    /// Reverse futility pruning cuts a node this far above beta...
    reverse_futility_base = -70, finishing -92, step 30;
    /// ...plus this much a ply...
    reverse_futility_per_ply = 67, finishing 130, step 20;
    /// ...plus this much when the mover has a threat to answer.
    reverse_futility_threatened = 232, finishing 266, step 50;
    /// Razoring only looks for a win by fours in a node this far below alpha...
    razoring_base = 24, finishing -42, step 50;
    /// ...plus this much a ply.
    razoring_per_ply = 144, finishing 145, step 30;
    /// A mover who is this far behind is not looked at for a win by fours.
    vcf_margin = 1102, finishing 942, step 200;
    /// The least depth at which passing is tried.
    null_move_depth = 64, finishing 79, step 24;
    /// What the search after a pass is reduced by, besides a quarter of the depth.
    null_move_reduction = 47, finishing 73, step 16;
    /// The reduction of a node that the table has no move for.
    internal_iterative_reduction = 9, finishing 19, step 8;
    /// Free moves are pruned past this count, in sixteenths...
    late_move_pruning_base = -8, finishing -23, step 24;
    /// ...plus this much a ply.
    late_move_pruning_per_ply = 37, finishing 25, step 10;
    /// Moves are pruned when their priority is this far below the best...
    policy_pruning_base = 197, finishing 168, step 40;
    /// ...plus this much a ply.
    policy_pruning_per_ply = 33, finishing 26, step 12;
    /// Reduction by the product of the logs of depth and move count.
    late_move_reduction = 54, finishing 96, step 20;
    /// Reduction for each 256 of priority below the best move's.
    policy_reduction = 23, finishing 8, step 10;
    /// Further reduction where a cut is expected.
    cut_node_reduction = 5, finishing -4, step 8;
    /// Less reduction on the principal variation.
    pv_relief = 11, finishing 0, step 8;
    /// Further reduction of a four that only puts off a threat.
    delay_reduction = 19, finishing 30, step 10;
    /// The depth that a four and its block cost together.
    four_cost = 7, finishing 3, step 6;
    /// The depth that an open three costs.
    three_cost = 13, finishing 11, step 4;
    /// The depth that a move costs which threatens nothing and answers nothing.
    quiet_cost = 16, finishing 36, step 6;
    /// What a four or an open three costs besides, for a side that is behind.
    counter_cost = 0, finishing 8, step 6;
    /// The depth that the answer to a threat costs.
    defence_cost = 6, finishing 11, step 5;
    /// The least depth at which a move is tested for being the only good one.
    singular_depth = 161, finishing 176, step 24;
    /// The other moves must fall short by this much a ply.
    singular_margin = 15, finishing 16, step 5;
    /// The extension of the only good move.
    singular_extension = 14, finishing 26, step 8;
    /// The priority of a move whose history is as good as can be.
    history_weight = 97, finishing 131, step 32;
    /// The priority added to a move that cut a sibling.
    killer_bonus = 10, finishing 11, step 32;
    /// The priority added to the move that last refuted the opponent's.
    countermove_bonus = 85, finishing 111, step 40;
    /// The sixteenths of the correction history that count.
    correction_history_weight = 19, finishing 32, step 7;
    /// The sixteenths of the priority gap that count at the root.
    root_gap = 7, finishing 19, step 8;
    /// The reduction of the root each time that it passes beta.
    fail_high_reduction = 12, finishing 14, step 8;
    /// The reduction of a node for each 256 points that it is behind.
    lag_reduction = 7, finishing 0, step 8;
    /// On the principal variation, the reduction for each ply that the stored score lacks.
    shallow_reduction = 4, finishing 6, step 3;
    /// The reduction of the moves after one that raised alpha.
    alpha_raise_reduction = 10, finishing 18, step 8;
    /// A reduced move that barely beats alpha is searched again this much less deeply.
    re_search_reduction = 9, finishing 11, step 7;
    /// A stored score counts though it lacks this much depth.
    table_slack = 8, finishing 10, step 4;
    /// The priority that each open three adds to a move, for a mover who has as good as won.
    three_bonus = 150, finishing 60, step 60;
    /// The depth of the search for a five alone, for each ply of the iteration.
    five_search_depth = 12, finishing 14, step 2;
}
