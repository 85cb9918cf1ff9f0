//! What the colour and the start are worth, in rating. `docs/levels.md` has the matches.

use gomoku_rules::game::Opening;
use gomoku_rules::{Level, Rule};

/// Level 1's rating, which leaves a beginner room below it.
pub(super) const FOOT: i32 = 400;

/// Black's lead from the empty board, at Classic and at each level, under freestyle.
const BLACKS_LEAD: [i32; 11] = [100, 60, 70, 130, 200, 300, 400, 450, 500, 550, 600];

/// How a game against the computer begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub rule: Rule,
    pub opening: Opening,
    pub person_is_black: bool,
}

impl Terms {
    /// How strong a level is in such a game, on the player's scale. Full strength has no rating,
    /// since it depends on the machine.
    pub fn rating_of(self, level: Level) -> Option<i32> {
        let lead = level.between(&BLACKS_LEAD)? * self.percent_of_lead() / 100;
        Some(FOOT + level.rating()? + if self.person_is_black { -lead } else { lead })
    }

    /// How much of freestyle's lead Black has.
    fn percent_of_lead(self) -> i32 {
        let by_rule = match self.rule {
            Rule::Freestyle | Rule::Standard => 100,
            Rule::Renju => 50,
            Rule::Caro | Rule::ExactCaro => 70,
        };
        let by_opening = match self.opening {
            Opening::Free => 100,
            Opening::Pro => 30,
            Opening::LongPro => 0,
            // The stones are even, or the colours are chosen after them.
            Opening::Even
            | Opening::SwapFirst
            | Opening::Swap
            | Opening::Swap2
            | Opening::Rif
            | Opening::Yamaguchi
            | Opening::Soosyrv8
            | Opening::Taraguchi10 => 0,
        };
        by_rule * by_opening / 100
    }
}
