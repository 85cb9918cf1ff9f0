//! Why play stands still, or the game cannot leave the screen yet.

use bevy::prelude::Resource;

/// What higher layers ask the game to wait for.
#[derive(Resource, Default)]
pub struct PauseReasons {
    /// Another screen is on.
    pub away: bool,
    /// The coach is checking a move, or warning of it.
    pub warning: bool,
    /// The computer has its answer. The wait that lets the eye follow is not its time.
    pub answer_ready: bool,
    /// The record has edits that are saved nowhere.
    pub unsaved_edits: bool,
    pub storing: Storing,
}

/// How far the game's stored copy is behind. The game does not leave the screen until that is known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Storing {
    #[default]
    Done,
    Busy,
    /// A save has failed, or is put off.
    Owed,
}

impl PauseReasons {
    /// Whether the computer and the clocks stand still.
    pub fn stops_play(&self) -> bool {
        self.away || self.warning
    }
}
