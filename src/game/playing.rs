//! The commands of play: moves, the other actions, undo and redo.

use gomoku_core::game::{Action, Area, Refusal, Seat};
use gomoku_core::{IllegalMove, Point};

use super::apply::Table;
use super::{Cue, Mode};
use crate::text::Phrase;

impl Table<'_> {
    pub fn pick(&mut self, point: Point) {
        if self.session.awaits_pick(self.clocks.is_paused()) {
            self.act_by_hand(self.session.game.action_at(point));
        }
    }

    pub fn act_by_hand(&mut self, action: Action) {
        let session = &self.session;
        let Some(to_act) = session.game.seat_to_act().filter(|_| session.is_live()) else {
            return;
        };
        let seat = match action {
            Action::AcceptDraw | Action::DeclineDraw => session.game.draw_offer().map(Seat::other),
            _ if action.takes_turn() => Some(to_act).filter(|_| !self.clocks.is_paused()),
            _ => session.lone_person().or(Some(to_act)),
        };
        if let Some(seat) = seat.filter(|&seat| session.is_by_hand(seat)) {
            self.session.help.undo |= self.session.standing_in;
            self.session.by_hand = Some((action, self.session.revision + 1))
                .filter(|_| self.session.game.check(seat, action).is_ok());
            self.act(seat, action);
        }
    }

    pub fn answer(&mut self, revision: u64, seat: Seat, action: Action) {
        if revision == self.session.revision && self.session.mode == Mode::Play {
            self.act(seat, action);
        }
    }

    pub fn act(&mut self, seat: Seat, action: Action) {
        if let Err(refusal) = self.session.game.act(seat, action) {
            self.notices.remark = explain(refusal);
            return;
        }
        self.session.revision += 1;
        self.clocks.acted(seat, action);
        if action.point().is_some() {
            self.cues.write(Cue::Stone);
        }
        if action == Action::DeclineDraw {
            self.notices.remark = Some(phrase!("remark-draw-declined"));
        }
    }

    pub fn undo(&mut self) {
        let session = &mut *self.session;
        let undone = match session.undoes_for() {
            Some(seat) => session.game.undo_for(seat),
            None => session.game.undo(),
        };
        if undone {
            session.help.undo = true;
            self.rewind();
        }
    }

    pub fn redo(&mut self) {
        let session = &mut *self.session;
        let redone = match session.undoes_for() {
            Some(seat) => session.game.redo_for(seat),
            None => session.game.redo(),
        };
        if redone {
            self.cues.write(Cue::Stone);
            self.rewind();
        }
    }

    fn rewind(&mut self) {
        self.session.revision += 1;
        self.clocks.rewound();
        // Two programs would play the move again at once.
        if !self.session.has_person() && !self.session.standing_in {
            self.clocks.set_paused(true);
        }
    }
}

/// Why an action was refused, unless the board makes it plain.
pub fn explain(refusal: Refusal) -> Option<Phrase> {
    let side = |radius: i32| 2 * radius + 1;
    Some(match refusal {
        Refusal::Illegal(IllegalMove::Forbidden(point, reason)) => phrase!(
            "refusal-forbidden",
            point = point.to_string(),
            foul = vec![phrase!("foul-name", foul = reason.to_string())]
        ),
        Refusal::Illegal(IllegalMove::GameOver) => phrase!("refusal-line-ended"),
        Refusal::WrongArea(Area::Inside { centre, radius: 0 }) => {
            phrase!("guide-on-centre", point = centre.to_string())
        }
        Refusal::WrongArea(Area::Inside { radius, .. }) => {
            phrase!("guide-inside", side = side(radius))
        }
        Refusal::WrongArea(Area::Outside { radius, .. }) => {
            phrase!("guide-outside", side = side(radius))
        }
        Refusal::SymmetricOffer(twin) => phrase!("refusal-symmetric", point = twin.to_string()),
        Refusal::NotOffered(_) => phrase!("refusal-not-offered"),
        _ => return None,
    })
}
