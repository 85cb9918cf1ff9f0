//! What the colour and the start are worth, in rating. `docs/levels.md` has the matches.

use gomoku_rules::game::Opening;
use gomoku_rules::{Level, Rule, Size};

/// Level 1's rating, which leaves a beginner room below it.
pub(super) const FOOT: i32 = 400;

/// Black's lead from the empty board, at Classic and at each level, under freestyle on 19×19.
const BLACKS_LEAD: [i32; 11] = [-30, 60, 50, 70, 100, 120, 190, 280, 380, 550, 750];

/// How a game against the computer begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub rule: Rule,
    pub size: Size,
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
            Rule::Freestyle => 100,
            Rule::Standard => 80,
            Rule::Renju => 50,
            Rule::Caro | Rule::ExactCaro => 60,
        };
        let by_opening = match self.opening {
            Opening::Free | Opening::Pro => 100,
            Opening::LongPro => 85,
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
        let by_size = match self.size.lines() {
            ..=13 => 50,
            14 => 70,
            15 => 90,
            16.. => 100,
        };
        by_rule * by_opening * by_size / 10_000
    }
}
