//! A stored game as plain data.

use gomoku_rules::game::{Clocks, Game};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Fingerprint;
use crate::setup::Player;

/// All that is kept of a game.
#[derive(Clone, Debug)]
pub struct StoredGame {
    pub game: Game,
    /// `None` for a record that was only reviewed or edited.
    pub players: Option<[Player; 2]>,
    pub clocks: Clocks,
    pub help: Help,
    /// The opponent's rating for this game, while the game is rated.
    pub rated_against: Option<i32>,
    pub earlier: Score,
    pub review: Option<StoredReview>,
    /// The record that was reviewed, while this holds nothing else of the player's.
    pub review_of: Option<Fingerprint>,
    pub draft: Option<Draft>,
}

/// The coach's review as JSON, of which the store knows nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredReview(serde_json::Value);

impl StoredReview {
    pub fn of(review: &impl Serialize) -> Option<Self> {
        // By way of text, since `to_value` gives an `f32` the many digits of an `f64`.
        serde_json::from_slice(&serde_json::to_vec(review).ok()?).ok()
    }

    /// It can be worked out again, so one that cannot be read is just left out.
    pub fn read<T: DeserializeOwned>(&self) -> Option<T> {
        T::deserialize(&self.0).ok()
    }
}

/// Marks a game whose edits the player has neither saved nor given up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    /// The file that they are meant for, if there is one yet.
    pub file: Option<DraftFile>,
    /// Whether the game is stored only for these edits, and goes when they do.
    pub is_temporary: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DraftFile {
    pub path: String,
    /// Of its bytes when they were read, to notice a change by another program.
    pub fingerprint: Fingerprint,
    /// The name of the encoding that it was read in, unless that was in doubt.
    pub encoding: Option<String>,
    /// Whether Save writes it without asking for a name.
    pub saves_in_place: bool,
}

/// What the player has made use of in a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Help {
    /// A hint, the warnings, the marks on threes and fours, the editor or a tool.
    pub hints: bool,
    /// A move was taken back or made for the computer, or a player was changed.
    pub undo: bool,
    /// The computer did not play its side from the start, so a win earns nothing.
    pub arranged: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// By seat.
    pub wins: [u32; 2],
    pub draws: u32,
}
