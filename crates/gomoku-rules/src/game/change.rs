//! Edits that can be taken back, at a cost that does not grow with the record.

use super::Game;
use crate::record::{Record, Replaced, Symmetry};

/// What an edit replaced. Changes are reverted in the opposite order to that of their making.
#[derive(Debug)]
pub struct Change(Undoing);

#[derive(Debug)]
enum Undoing {
    /// The game as it was, without the nodes that the edit left alone.
    Edit(Box<Game>, Replaced),
    Turn(Symmetry),
}

impl Game {
    /// Makes any edit but a [`transform`](Self::transform).
    pub fn change(&mut self, edit: impl FnOnce(&mut Self)) -> Change {
        let mut bare = Record::new(self.record.size(), self.record.rule());
        bare.info = self.record.info.clone();
        let record = std::mem::replace(&mut self.record, bare);
        let before = Box::new(self.clone());
        self.record = record;
        self.record.note_replaced();
        edit(self);
        Change(Undoing::Edit(before, self.record.take_replaced()))
    }

    /// Rotates or mirrors the game.
    pub fn turn(&mut self, symmetry: Symmetry) -> Change {
        self.transform(symmetry);
        Change(Undoing::Turn(symmetry))
    }

    /// Takes a change back, and returns the change that takes that back.
    pub fn revert(&mut self, change: Change) -> Change {
        match change.0 {
            Undoing::Turn(symmetry) => self.turn(symmetry.inverse()),
            Undoing::Edit(mut other, mut replaced) => {
                std::mem::swap(self, &mut other);
                self.record.take_nodes_of(&mut other.record, &mut replaced);
                Change(Undoing::Edit(other, replaced))
            }
        }
    }
}
