//! Undo, redo, and taking a game apart to store it.

use super::{Action, Game, Opening, Played, Refusal, Seat};
use crate::Point;
use crate::record::{GameResult, NodeId, Record};

/// All that a [`Game`] holds besides its record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameProgress {
    pub opening: Opening,
    /// The middle of the opening's squares.
    pub centre: Point,
    /// The node that play began from.
    pub start: NodeId,
    /// Who held Black there.
    pub black: Seat,
    /// The result there, if the game is a finished record.
    pub verdict: Option<GameResult>,
    pub played: Vec<Played>,
    /// Actions to redo, the next one last.
    pub undone: Vec<(Seat, Action)>,
    pub cursor: NodeId,
}

impl Game {
    /// The actions since play began, oldest first.
    pub fn played(&self) -> impl DoubleEndedIterator<Item = Played> {
        self.history.iter().map(|(played, _)| *played)
    }

    pub fn can_undo(&self) -> bool {
        self.played().any(|played| is_undo_stop(played.action))
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Whether the seat has anything of its own to take back.
    pub fn can_undo_for(&self, seat: Seat) -> bool {
        self.played()
            .any(|played| played.seat == seat && is_undo_stop(played.action))
    }

    /// Takes back the last action, and returns whether there was one. Its node leaves the record
    /// unless it was there before or has gained notes or variations.
    pub fn undo(&mut self) -> bool {
        self.can_undo() && self.undo_through(|_| true)
    }

    /// Takes back the seat's last action and all after it, and returns whether there was one.
    pub fn undo_for(&mut self, seat: Seat) -> bool {
        self.can_undo_for(seat) && self.undo_through(|played| played.seat == seat)
    }

    /// Takes back all but so many actions, for good.
    pub fn keep_only(&mut self, actions: usize) {
        let mut again = Vec::from_iter(self.played().take(actions));
        let names = self.seat_names();
        while self.history.len() > actions && self.undo_through(|_| true) {}
        // Undo passes over offers of a draw.
        for played in again.split_off(self.history.len().min(again.len())) {
            let _ = self.apply(played.seat, played.action);
        }
        self.undone.clear();
        self.write_up(names);
    }

    /// Repeats the last action undone, and returns whether there was one.
    pub fn redo(&mut self) -> bool {
        let names = self.seat_names();
        self.cursor = self.live;
        let mut redone = false;
        while !redone && let Some((seat, action)) = self.undone.pop() {
            redone = self.apply(seat, action).is_ok() && is_undo_stop(action);
        }
        if redone {
            self.write_up(names);
        }
        redone
    }

    /// Redoes until the seat is to act again, and returns whether there was anything to redo.
    pub fn redo_for(&mut self, seat: Seat) -> bool {
        let redone = self.redo();
        while self.seat_to_act() != Some(seat) && self.redo() {}
        redone
    }

    fn undo_through(&mut self, is_last: impl Fn(Played) -> bool) -> bool {
        let names = self.seat_names();
        loop {
            let node = self.live;
            let Some(played) = self.retract() else { break };
            let untouched =
                self.record.first_child(node).is_none() && self.record.notes(node).is_empty();
            if played.added_node && untouched {
                self.record.delete(node);
            }
            // An offer of a draw that nothing followed is not worth a redo.
            if is_undo_stop(played.action) || self.can_redo() {
                self.undone.push((played.seat, played.action));
            }
            if is_undo_stop(played.action) && is_last(played) {
                break;
            }
        }
        self.cursor = self.live;
        self.write_up(names);
        true
    }

    /// Steps back over one action and leaves the record alone.
    pub(super) fn retract(&mut self) -> Option<Played> {
        let (played, before) = self.history.pop()?;
        self.state = before;
        if matches!(
            played.action,
            Action::Stone(_) | Action::Keep(_) | Action::Pass
        ) {
            self.position.undo();
            self.live = self.record.parent(self.live).unwrap_or(NodeId::ROOT);
        }
        Some(played)
    }

    /// What [`resume`](Self::resume) needs besides the record.
    pub fn progress(&self) -> GameProgress {
        let first = self.history.first().map_or(&self.state, |(_, state)| state);
        GameProgress {
            opening: self.opening,
            centre: first.centre,
            start: self.start,
            black: first.black,
            verdict: first.verdict,
            played: self.played().collect(),
            undone: self.undone.clone(),
            cursor: self.cursor,
        }
    }

    /// Puts a stored game together again.
    ///
    /// # Errors
    /// Fails if the actions cannot have been taken in this record.
    pub fn resume(record: Record, progress: GameProgress) -> Result<Self, Refusal> {
        if !record.contains(progress.start) || !record.contains(progress.cursor) {
            return Err(Refusal::NoSuchNode);
        }
        let mut game = Self::begin(record, progress.start, progress.opening, progress.black);
        game.state.centre = progress.centre;
        game.state.verdict = progress.verdict;
        for &played in &progress.played {
            game.apply(played.seat, played.action)?;
        }
        for (entry, played) in game.history.iter_mut().zip(progress.played) {
            entry.0 = played;
        }
        game.write_choices();
        game.undone = progress.undone;
        game.cursor = progress.cursor;
        Ok(game)
    }
}

/// Undo passes over offers of a draw and their refusals, which change nothing on the board.
fn is_undo_stop(action: Action) -> bool {
    !matches!(action, Action::OfferDraw | Action::DeclineDraw)
}
