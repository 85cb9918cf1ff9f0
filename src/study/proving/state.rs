//! The proof that is under way or was last, and what can be asked of it.

use bevy::prelude::*;
use gomoku_prover::Standing;
use gomoku_rules::Position;

use crate::base::Job;

#[derive(Message, Clone, Copy, Debug)]
pub enum ProofCommand {
    /// Proves the position on screen, in place of any other.
    Start,
    Stop,
    /// Puts the proof on the board, or its line while it is under way.
    Open,
    /// Opens the proof that an earlier attempt made of the position on screen.
    OpenEarlier,
    /// Takes the losing side of the proof that is on the board.
    PlayAgainst,
}

#[derive(Resource, Default)]
pub struct Proving(pub Option<Attempt>);

pub struct Attempt {
    pub position: Position,
    pub standing: Option<Standing>,
    /// Whether the player is on the way to its line, to see how it stands.
    pub(super) is_sought: bool,
    pub(super) job: Option<Job<Result<Standing, String>, Standing>>,
}

impl Attempt {
    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }
}
