//! Undo and redo of edits.

use gomoku_rules::game::{Change, Game};
use gomoku_rules::record::NodeId;

use super::Session;

/// What each edit replaced, so that there is no limit on their number or on the record's size.
#[derive(Debug, Default)]
pub(super) struct EditHistory {
    /// Names the current state of the record. Undo brings back an earlier name.
    pub count: u64,
    highest: u64,
    done: Vec<Step>,
    undone: Vec<Step>,
    /// The node whose comment is being typed, which is one step to undo.
    typing_at: Option<NodeId>,
}

#[derive(Debug)]
struct Step {
    change: Change,
    /// The count on its other side.
    count: u64,
    kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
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

    pub fn note(&mut self, change: Change, kind: Kind) {
        let count = self.count;
        self.done.push(Step {
            change,
            count,
            kind,
        });
        self.undone.clear();
        self.typing_at = None;
        if kind != Kind::Followed {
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
            self.note(game.change(write), Kind::Other);
            self.typing_at = Some(cursor);
        }
    }

    fn rename(&mut self) {
        self.highest += 1;
        self.count = self.highest;
    }
}

impl Session {
    pub(super) fn undo_edit(&mut self) {
        if self.can_undo()
            && let Some(step) = self.edits.done.pop()
        {
            let step = self.revert(step);
            self.edits.undone.push(step);
        }
    }

    pub(super) fn redo_edit(&mut self) {
        if self.can_redo()
            && let Some(step) = self.edits.undone.pop()
        {
            let step = self.revert(step);
            self.edits.done.push(step);
        }
    }

    fn revert(&mut self, step: Step) -> Step {
        self.revision += 1;
        self.edits.typing_at = None;
        Step {
            change: self.game.revert(step.change),
            count: std::mem::replace(&mut self.edits.count, step.count),
            kind: step.kind,
        }
    }

    /// Whether the only edits are moves that lead to the position on screen.
    pub fn has_only_edited_way_here(&self) -> bool {
        let (done, way) = (
            &self.edits.done,
            self.game.record().path(self.game.cursor()),
        );
        let leads_here = |step: &Step| match step.kind {
            Kind::Followed => true,
            Kind::Tried(node) => way.contains(&node),
            Kind::Other => false,
        };
        done.first().is_some_and(|first| first.count == 0) && done.iter().all(leads_here)
    }
}
