//! Undo and redo of edits.

use std::collections::VecDeque;

use gomoku_core::game::Game;
use gomoku_core::record::NodeId;

use super::Session;

/// Undo keeps whole copies of the game: many of an ordinary record, one of a huge one.
const UNDO_STEPS: usize = 100;
const ORDINARY_NODES: usize = 10_000;

/// The game as it was before each edit.
#[derive(Debug, Default)]
pub(super) struct EditHistory {
    /// Names the current state of the record. Undo brings back an earlier name.
    pub count: u64,
    highest: u64,
    before: VecDeque<(Game, u64)>,
    undone: Vec<(Game, u64)>,
    /// The node whose comment is being typed, which is one step to undo.
    typing_at: Option<NodeId>,
}

impl EditHistory {
    /// For a record that counts as edited from the start.
    pub fn edited() -> Self {
        Self {
            count: 1,
            highest: 1,
            ..Self::default()
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.before.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Drops the copies, which play would make stale.
    pub fn forget(&mut self) {
        self.before.clear();
        self.undone.clear();
        self.typing_at = None;
    }

    pub fn about_to_change(&mut self, game: &Game, typing_at: Option<NodeId>) {
        if typing_at.is_none() || typing_at != self.typing_at {
            let is_huge = game.record().nodes().nth(ORDINARY_NODES).is_some();
            let kept = if is_huge { 0 } else { UNDO_STEPS - 1 };
            self.before.drain(..self.before.len().saturating_sub(kept));
            self.undone.clear();
            self.before.push_back((game.clone(), self.count));
        }
        self.typing_at = typing_at;
        self.highest += 1;
        self.count = self.highest;
    }
}

impl Session {
    pub(super) fn undo_edit(&mut self) {
        if self.can_undo()
            && let Some(before) = self.edits.before.pop_back()
        {
            let now = self.restore(before);
            self.edits.undone.push(now);
        }
    }

    pub(super) fn redo_edit(&mut self) {
        if self.can_redo()
            && let Some(after) = self.edits.undone.pop()
        {
            let now = self.restore(after);
            self.edits.before.push_back(now);
        }
    }

    fn restore(&mut self, (game, count): (Game, u64)) -> (Game, u64) {
        self.revision += 1;
        self.edits.typing_at = None;
        (
            std::mem::replace(&mut self.game, game),
            std::mem::replace(&mut self.edits.count, count),
        )
    }
}
