//! The one queue of commands.

use std::collections::VecDeque;

use bevy::prelude::Resource;

use super::GameCommand;

/// Commands that wait for their frame.
#[derive(Resource, Default)]
pub(super) struct Queue {
    pub commands: VecDeque<GameCommand>,
    /// Whether the first of them has already had the game stored once more.
    pub has_retried: bool,
}
