//! Undo and redo of edits.

use gomoku_rules::game::{Change, Game};
use gomoku_rules::record::NodeId;

/// What each edit replaced, so that there is no limit on their number or on the record's size.
#[derive(Debug, Default)]
pub(super) struct EditHistory {
    /// Names the current state of the record. Undo brings back an earlier name.
    pub count: u64,
    highest: u64,
    done: Vec<UndoStep>,
    undone: Vec<UndoStep>,
    /// The node whose comment is being typed, which is one step to undo.
    typing_at: Option<NodeId>,
}

#[derive(Debug)]
struct UndoStep {
    change: Change,
    /// The count on its other side.
    count: u64,
    kind: EditKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum EditKind {
    /// A move that is known from elsewhere, or a review. It leaves nothing to save.
    Followed,
    Tried(NodeId),
    Other,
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
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Drops the steps, which play would make stale.
    pub fn forget(&mut self) {
        self.done.clear();
        self.undone.clear();
        self.typing_at = None;
    }

    pub fn note(&mut self, change: Change, kind: EditKind) {
        let count = self.count;
        self.done.push(UndoStep {
            change,
            count,
            kind,
        });
        self.undone.clear();
        self.typing_at = None;
        if kind != EditKind::Followed {
            self.rename();
        }
    }

    pub fn type_comment(&mut self, game: &mut Game, comment: String) {
        let cursor = game.cursor();
        let write = |game: &mut Game| game.notes_mut(cursor).comment = comment;
        if self.typing_at == Some(cursor) {
            write(game);
            self.rename();
        } else {
            self.note(game.change(write), EditKind::Other);
            self.typing_at = Some(cursor);
        }
    }

    fn rename(&mut self) {
        self.highest += 1;
        self.count = self.highest;
    }

    /// Returns whether there was an edit to take back.
    pub fn undo(&mut self, game: &mut Game) -> bool {
        let step = self.done.pop().map(|step| self.revert(game, step));
        step.map(|step| self.undone.push(step)).is_some()
    }

    pub fn redo(&mut self, game: &mut Game) -> bool {
        let step = self.undone.pop().map(|step| self.revert(game, step));
        step.map(|step| self.done.push(step)).is_some()
    }

    fn revert(&mut self, game: &mut Game, step: UndoStep) -> UndoStep {
        self.typing_at = None;
        UndoStep {
            change: game.revert(step.change),
            count: std::mem::replace(&mut self.count, step.count),
            kind: step.kind,
        }
    }

    pub fn only_lead_along(&self, way: &[NodeId]) -> bool {
        let leads_along = |step: &UndoStep| match step.kind {
            EditKind::Followed => true,
            EditKind::Tried(node) => way.contains(&node),
            EditKind::Other => false,
        };
        self.done.first().is_some_and(|first| first.count == 0) && self.done.iter().all(leads_along)
    }
}
