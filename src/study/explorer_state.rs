//! What the explorer lists.

use bevy::prelude::Resource;
use gomoku_rules::game::NamedOpening;
use gomoku_rules::{Move, Point, Score};
use gomoku_study::{Found, Tally};

use super::database::Lookup;

#[derive(Resource, Default)]
pub struct Explorer {
    /// Whether it is on screen without being the tool in use, as it is in a wide window.
    pub is_beside_tool: bool,
    pub rows: Vec<MoveRow>,
    pub(super) lookup: Lookup,
    /// Whether the rarer moves are listed too.
    pub(super) shows_all: bool,
    /// The move whose row is pointed at.
    pub(super) previewed: Option<Point>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MoveRow {
    pub played: Move,
    pub tally: Tally,
    /// For the mover.
    pub book: Option<Score>,
    pub is_proved: bool,
    /// The opening that it makes.
    pub named: Option<&'static NamedOpening>,
}

impl Explorer {
    pub fn found(&self) -> Option<&Found> {
        self.lookup.found.as_ref()
    }
}
