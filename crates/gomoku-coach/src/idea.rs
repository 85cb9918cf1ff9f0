//! The ideas by which players explain a mistake.

use gomoku_rules::Point;
use serde::{Deserialize, Serialize};

use crate::Shape;

/// Each idea with its name, which scripts and stored progress go by, and the lesson that teaches
/// it. An alias is the name of the fault that version 1 of the progress counted in its place.
macro_rules! ideas {
    ($($idea:ident = $name:literal $(| $alias:literal)?, $lesson:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum Idea {
            $(#[serde(rename = $name $(, alias = $alias)?)] $idea,)*
        }

        impl Idea {
            pub const ALL: &[Self] = &[$(Self::$idea),*];

            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$idea => $name,)*
                }
            }

            /// The name of the lesson that teaches it.
            pub fn lesson(self) -> &'static str {
                match self {
                    $(Self::$idea => $lesson,)*
                }
            }
        }
    };
}

ideas! {
    PlayedAFoul = "played-a-foul" | "foul", "fouls";
    MissedAFive = "missed-a-five" | "missed-five", "five";
    LeftAFour = "left-a-four" | "left-four", "four";
    MissedAnOpenFour = "missed-an-open-four" | "missed-open-four", "three";
    LeftAnOpenThree = "left-an-open-three" | "left-three", "three";
    MissedAShortWin = "missed-a-short-win" | "missed-short-win", "fork";
    WalkedIntoAFoul = "walked-into-a-foul" | "allowed-foul-trap", "traps";
    BlockedAtTheWrongEnd = "blocked-at-the-wrong-end", "end";
    MissedACounterFour = "missed-a-counter-four", "counter";
    ForcedInTheWrongOrder = "forced-in-the-wrong-order", "vct";
    ForcedAUsefulBlock = "forced-a-useful-block", "forcing";
    SpentAFourTooEarly = "spent-a-four-too-early", "forcing";
    SpentAThreeTooEarly = "spent-a-three-too-early", "forcing";
    ExtendedTheWrongWay = "extended-the-wrong-way", "forcing";
    PlayedFarFromTheFight = "played-far-from-the-fight", "opening";
    IgnoredCrossingTwos = "ignored-crossing-twos", "twos";
    OverlookedAThreat = "overlooked-a-threat", "vcf";
    GaveUpTheInitiative = "gave-up-the-initiative", "initiative";
    LetTheOpponentConnect = "let-the-opponent-connect", "twos";
    LeftALineUnblocked = "left-a-line-unblocked", "twos";
    GaveAwayAKeyPoint = "gave-away-a-key-point", "jobs";
    AllowedABlockThatBuilds = "allowed-a-block-that-builds", "jobs";
    LetTheOpponentBuild = "let-the-opponent-build", "white";
    MissedAPointWithTwoJobs = "missed-a-point-with-two-jobs", "jobs";
    BuiltAWeakerShape = "built-a-weaker-shape", "shapes";
    BlockedInsteadOfBuilding = "blocked-instead-of-building", "jobs";
    AllowedADoubleThreat = "allowed-a-double-threat" | "allowed-double-threat", "double";
    MissedAForcedWin = "missed-a-forced-win" | "missed-win", "vct";
    AllowedAForcedWin = "allowed-a-forced-win" | "allowed-win", "vct";
}

/// The idea that is true of one move, and what it speaks of on the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diagnosis {
    pub idea: Idea,
    /// Stones that were on the board before the move.
    pub stones: Vec<Point>,
    /// The opponent's point: the block, the crossing or the next threat.
    pub point: Option<Point>,
    /// The row that is blocked, left or made.
    pub shape: Option<Shape>,
}

impl Diagnosis {
    pub(crate) fn new(idea: Idea, stones: Vec<Point>) -> Self {
        Self {
            idea,
            stones,
            point: None,
            shape: None,
        }
    }

    pub(crate) fn at(self, point: impl Into<Option<Point>>) -> Self {
        let point = point.into();
        Self { point, ..self }
    }

    pub(crate) fn of(self, shape: Shape) -> Self {
        let shape = Some(shape);
        Self { shape, ..self }
    }
}
