//! What the repertoire's tools hold, and what can be asked of them.

use std::collections::HashMap;
use std::sync::Arc;

use bevy::prelude::*;
use gomoku_rules::Color;
use gomoku_rules::record::{Conflict, NodeId, Record};
use gomoku_study::StudyError;
use gomoku_study::repertoire::Contradiction;

use crate::base::Job;
use crate::game::TabId;

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum RepertoireCommand {
    /// Searches the comments for the words typed, or goes to the next that has them.
    FindComments,
    NextWithoutVerdict,
    NextContradiction,
    Stop,
    /// The line through the position on screen, or all that follows that too.
    Copy {
        with_variations: bool,
    },
    Paste,
    /// Makes drills of the lines through the position on screen.
    Learn(Color),
}

#[derive(Resource, Default)]
pub struct Repertoire {
    pub words: String,
    /// By the record that they are in. A search's results are shown in place of the conflicts.
    pub(super) found: HashMap<TabId, (String, Vec<NodeId>)>,
    pub(super) conflicts: HashMap<TabId, Vec<Conflict>>,
    /// With the serial of the record that it searches. It tells how many labels it has checked.
    pub(super) job: Option<Job<(u64, Result<Found, StudyError>), [usize; 2]>>,
    /// So many, of so many.
    pub(super) checked: [usize; 2],
    /// What was copied, and the place in it that was on screen.
    pub(super) copied: Option<(Arc<Record>, NodeId)>,
}

pub(super) enum Found {
    Comments(String, Vec<NodeId>),
    WithoutVerdict(Option<NodeId>),
    Contradiction(Option<Contradiction>),
}
