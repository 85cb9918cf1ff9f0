//! Walking through a game's record and editing it.

use std::borrow::Cow;

use super::state::State;
use super::{Game, Opening, Refusal};
use crate::record::{Info, Merger, NodeId, Notes, Record, Symmetry};
use crate::{Color, Move, Position, Rule};

impl Game {
    /// The node that the player is looking at.
    pub fn cursor(&self) -> NodeId {
        self.cursor
    }

    /// Whether the player is looking at where play stands.
    pub fn is_at_live(&self) -> bool {
        self.cursor == self.live
    }

    /// The board at the cursor.
    pub fn viewed(&self) -> Cow<'_, Position> {
        if self.is_at_live() {
            Cow::Borrowed(&self.position)
        } else {
            Cow::Owned(self.record.position_at(self.cursor))
        }
    }

    /// Moves the cursor, and returns whether it moved. Play is not affected.
    pub fn go_to(&mut self, node: NodeId) -> bool {
        let moves = node != self.cursor && self.record.contains(node);
        if moves {
            self.cursor = node;
        }
        moves
    }

    /// Moves the cursor one node toward the root, and returns whether it moved.
    pub fn go_back(&mut self) -> bool {
        let parent = self.record.parent(self.cursor);
        parent.is_some_and(|node| self.go_to(node))
    }

    /// Moves the cursor one node along its line, and returns whether it moved.
    pub fn go_forward(&mut self) -> bool {
        let child = self.record.first_child(self.cursor);
        child.is_some_and(|node| self.go_to(node))
    }

    /// Tries a move at the cursor, as a variation, and moves the cursor to it. Play is not affected.
    ///
    /// # Errors
    /// Fails if the move is new and not legal there.
    pub fn explore(&mut self, played: Move) -> Result<NodeId, Refusal> {
        if let (None, Some(point)) = (self.record.child_with(self.cursor, played), played.point()) {
            self.viewed().check(point)?;
        }
        self.cursor = self.record.add_move(self.cursor, played)?;
        Ok(self.cursor)
    }

    /// Takes up play at a node; what followed it stays in the record. On the game's own line the
    /// opening rule and undo go on working. Elsewhere play is free, and seats keep their colours.
    ///
    /// # Errors
    /// Fails if the node has been deleted.
    pub fn play_from(&mut self, node: NodeId) -> Result<(), Refusal> {
        if !self.record.contains(node) {
            return Err(Refusal::NoSuchNode);
        }
        let names = self.seat_names();
        self.move_live(node);
        self.cursor = node;
        self.write_up(names);
        Ok(())
    }

    fn move_live(&mut self, node: NodeId) {
        let stops_search = |&ancestor: &NodeId| ancestor == node || ancestor == self.start;
        if self.record.ancestors(self.live).find(stops_search) == Some(node) {
            while (self.live != node || self.state.verdict.is_some()) && self.retract().is_some() {}
            self.state.verdict = None;
        } else {
            let black = self.seat_of(Color::Black);
            self.state = State::new(Opening::Free, self.record.size().centre(), black);
            self.position = self.record.position_at(node);
            (self.opening, self.start, self.live) = (Opening::Free, node, node);
            let shared = self
                .record
                .path(node)
                .into_iter()
                .zip(self.record.line_from(NodeId::ROOT));
            let shared = shared.take_while(|(own, main)| own == main).count() - 1;
            (self.record.info.choices).retain(|choice| usize::from(choice.stones) < shared);
            self.history.clear();
        }
        self.undone.clear();
    }

    /// Makes the line through a node the record's main line. The old line's result goes with it.
    pub fn promote(&mut self, node: NodeId) {
        let end = self.record.line_end(NodeId::ROOT);
        self.record.promote(node);
        let new_end = self.record.line_end(NodeId::ROOT);
        if new_end != end {
            self.record.info.result = self.result().filter(|_| new_end == self.live);
        }
    }

    /// Deletes a node and all that follows it. If play or the cursor stood there, they step back
    /// to its parent. The root stays.
    pub fn delete(&mut self, node: NodeId) {
        let parent = self.record.parent(node);
        let Some(parent) = parent.filter(|&parent| self.record.contains(parent)) else {
            return;
        };
        let leads_to = |end| self.record.ancestors(end).any(|ancestor| ancestor == node);
        let (holds_cursor, holds_live) = (leads_to(self.cursor), leads_to(self.live));
        if leads_to(self.record.line_end(NodeId::ROOT)) && self.live != parent {
            self.record.info.result = None;
        }
        if holds_live {
            let names = self.seat_names();
            self.move_live(parent);
            self.write_up(names);
        }
        if holds_cursor {
            self.cursor = parent;
        }
        self.record.delete(node);
    }

    /// Rotates or mirrors the whole game.
    pub fn transform(&mut self, symmetry: Symmetry) {
        self.record.transform(symmetry);
        self.position = self.record.position_at(self.live);
        let past = self
            .history
            .iter_mut()
            .flat_map(|(played, state)| state.points_mut().chain(played.action.point_mut()));
        let future = self.undone.iter_mut().filter_map(|(_, a)| a.point_mut());
        for point in past.chain(future).chain(self.state.points_mut()) {
            *point = symmetry.apply(self.record.size(), *point);
        }
    }

    /// Judges the record under another rule. Play starts afresh from the live node.
    pub fn set_rule(&mut self, rule: Rule) {
        if rule != self.record.rule() {
            self.record.set_rule(rule);
            self.position = self.record.position_at(self.live);
            self.state.script = &[];
            self.state.offers.clear();
            self.state.draw_offer = None;
            (self.opening, self.start) = (Opening::Free, self.live);
            self.history.clear();
            self.undone.clear();
        }
    }

    /// A node's comment and labels, to edit. Its set-up must be left alone.
    pub fn notes_mut(&mut self, node: NodeId) -> &mut Notes {
        self.record.notes_mut(node)
    }

    /// Adds other records' lines to the record. Play is not affected.
    pub fn merger(&mut self) -> Merger<&mut Record> {
        Merger::new(&mut self.record)
    }

    /// The record's date and event, to edit.
    pub fn info_mut(&mut self) -> &mut Info {
        &mut self.record.info
    }
}
