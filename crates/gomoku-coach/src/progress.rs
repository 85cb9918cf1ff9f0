//! The player's progress, as the store keeps it with the coach's puzzles and drills in it.

use gomoku_store::{StoredDrills, StoredProgress, StoredPuzzle};

use crate::drills::Drills;
use crate::puzzle::Puzzle;

pub type Progress = StoredProgress<Puzzle, Drills>;

impl StoredPuzzle for Puzzle {
    fn id(&self) -> String {
        Puzzle::id(self)
    }
}

impl StoredDrills for Drills {
    fn merge(&mut self, other: &Self) {
        Drills::merge(self, other);
    }
}
