//! Edits that can be taken back, at a cost that does not grow with the record.

use super::Game;
use crate::record::{Record, Replaced, Symmetry};

/// What an edit replaced. Changes are reverted in the opposite order to that of their making.
#[derive(Debug)]
pub struct Change(Kind);

#[derive(Debug)]
enum Kind {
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
        Change(Kind::Edit(before, self.record.take_replaced()))
    }

    /// Rotates or mirrors the game.
    pub fn turn(&mut self, symmetry: Symmetry) -> Change {
        self.transform(symmetry);
        Change(Kind::Turn(symmetry))
    }

    /// Takes a change back, and returns the change that takes that back.
    pub fn revert(&mut self, change: Change) -> Change {
        match change.0 {
            Kind::Turn(symmetry) => self.turn(symmetry.inverse()),
            Kind::Edit(mut other, mut replaced) => {
                std::mem::swap(self, &mut other);
                self.record.take_nodes_of(&mut other.record, &mut replaced);
                Change(Kind::Edit(other, replaced))
            }
        }
    }
}
