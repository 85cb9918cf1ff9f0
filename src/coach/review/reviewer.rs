//! The review's state, and what can be asked of it.

use bevy::prelude::*;
use gomoku_rules::Color;
use gomoku_words::Audience;

use super::Findings;

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum ReviewCommand {
    /// Goes to the next fault, or to the one before.
    ToFault {
        forward: bool,
    },
    ShowPunishment,
    /// The win that the move misses, or else that it begins.
    ShowWin,
    /// Another try at the move on screen.
    Retry,
    /// Reviews the game again with more nodes.
    LookDeeper,
    /// Ends the work, and keeps the review before it if there is one.
    Cancel,
}

#[derive(Message)]
pub(super) struct ReviewFinished;

#[derive(Resource, Default)]
pub struct Reviewer {
    pub findings: Option<Findings>,
    /// Whether the guided review is to begin as soon as it can.
    pub(super) leads_in: bool,
}

#[derive(Message, Clone, Copy, Debug)]
pub enum WalkCommand {
    /// Starts with this side's moves, or with the player's or the loser's.
    Start(Option<Color>),
    /// Starts again for another kind of player, and remembers the choice.
    SpeakTo(Audience),
}
