//! The kinds of puzzle.

use std::fmt;
use std::str::FromStr;

use gomoku_rules::Rule;

use crate::Goal;

/// What a puzzle is about. It follows from the proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Theme {
    /// One move makes five.
    Five,
    BlockFour,
    /// A win in 2, by an open four or two fours.
    OpenFour,
    StopThree,
    /// A win in 3, by a four and an open three at once.
    FourThree,
    /// A win in 3 or 4, by two open threes at once.
    DoubleThree,
    /// The opponent's next move would make a four-three or two open threes.
    StopDouble,
    /// A win with a four on every move.
    Fours,
    /// A win by fours, the last of which Black is forbidden to block.
    FoulTrap,
    /// A win by threats, which is quicker than any by fours alone.
    Threats,
    /// Exactly one move holds against an open three.
    WhichEnd,
    /// Exactly one move holds, although the opponent has no four or open three yet.
    OnlyDefence,
}

impl Theme {
    /// The easiest first.
    pub const ALL: [Self; 12] = [
        Self::Five,
        Self::BlockFour,
        Self::OpenFour,
        Self::StopThree,
        Self::FourThree,
        Self::DoubleThree,
        Self::StopDouble,
        Self::Fours,
        Self::FoulTrap,
        Self::Threats,
        Self::WhichEnd,
        Self::OnlyDefence,
    ];

    /// The name in files, which never changes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Five => "five",
            Self::BlockFour => "block-four",
            Self::OpenFour => "open-four",
            Self::StopThree => "stop-three",
            Self::FourThree => "four-three",
            Self::DoubleThree => "double-three",
            Self::StopDouble => "stop-double",
            Self::Fours => "fours",
            Self::FoulTrap => "foul-trap",
            Self::Threats => "threats",
            Self::WhichEnd => "which-end",
            Self::OnlyDefence => "only-defence",
        }
    }

    pub fn goal(self) -> Goal {
        match self {
            Self::BlockFour => Goal::Stop(1),
            Self::StopThree => Goal::Stop(2),
            Self::StopDouble => Goal::Stop(3),
            Self::WhichEnd | Self::OnlyDefence => Goal::Survive,
            _ => Goal::Win,
        }
    }

    pub fn occurs_under(self, rule: Rule) -> bool {
        self != Self::FoulTrap || rule.description().has_fouls
    }
}

impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Text that names no theme.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a puzzle theme")]
pub struct ParseThemeError(String);

impl FromStr for Theme {
    type Err = ParseThemeError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let theme = Self::ALL.into_iter().find(|theme| theme.name() == text);
        theme.ok_or_else(|| ParseThemeError(text.to_owned()))
    }
}
