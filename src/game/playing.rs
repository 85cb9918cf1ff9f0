//! The commands of play: moves, the other actions, undo and redo.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use gomoku_rules::game::{Action, Area, Refusal, Seat};
use gomoku_rules::{IllegalMove, Point};
use gomoku_words::Phrase;

use super::{Cue, GameClocks, Session};
use crate::base::Notices;

/// What an action changes.
#[derive(SystemParam)]
pub(super) struct Play<'w> {
    session: ResMut<'w, Session>,
    clocks: ResMut<'w, GameClocks>,
    notices: ResMut<'w, Notices>,
    cues: MessageWriter<'w, Cue>,
}

pub(super) fn pick(In(point): In<Point>, play: Play) {
    if play.session.awaits_pick(play.clocks.is_paused()) {
        act_by_hand(In(play.session.game.action_at(point)), play);
    }
}

pub(super) fn act_by_hand(In(action): In<Action>, mut play: Play) {
    let session = &mut *play.session;
    let Some(to_act) = session.game.seat_to_act().filter(|_| session.is_live()) else {
        return;
    };
    let seat = match action {
        Action::AcceptDraw | Action::DeclineDraw => session.game.draw_offer().map(Seat::other),
        _ if action.takes_turn() => Some(to_act).filter(|_| !play.clocks.is_paused()),
        _ => session.lone_person().or(Some(to_act)),
    };
    if let Some(seat) = seat.filter(|&seat| session.is_by_hand(seat)) {
        let is_legal = session.game.check(seat, action).is_ok();
        session.by_hand = is_legal.then_some((action, session.revision + 1));
        act(In((seat, action)), play);
    }
}

pub(super) fn act(In((seat, action)): In<(Seat, Action)>, mut play: Play) {
    if let Err(refusal) = play.session.game.act(seat, action) {
        return play.notices.set_remark(explain(refusal));
    }
    play.session.revision += 1;
    play.clocks.acted(seat, action);
    if action.point().is_some() {
        play.cues.write(Cue::Stone);
    }
    if action == Action::DeclineDraw && play.session.lone_person() != Some(seat) {
        play.notices.set_remark(phrase!("remark-draw-declined"));
    }
}

pub(super) fn pause(In(is_paused): In<bool>, mut play: Play) {
    play.clocks.set_paused(is_paused);
    if !is_paused {
        play.notices.withdraw("problem-engine");
    }
}

pub(super) fn undo(mut play: Play) {
    let undone = match play.session.undoes_for() {
        Some(seat) => play.session.game.undo_for(seat),
        None => play.session.game.undo(),
    };
    if undone {
        rewind(play);
    }
}

pub(super) fn take_back(In(kept): In<usize>, mut play: Play) {
    play.session.game.keep_only(kept);
    rewind(play);
}

pub(super) fn redo(mut play: Play) {
    let redone = match play.session.undoes_for() {
        Some(seat) => play.session.game.redo_for(seat),
        None => play.session.game.redo(),
    };
    if redone {
        play.cues.write(Cue::Stone);
        rewind(play);
    }
}

fn rewind(mut play: Play) {
    play.session.revision += 1;
    // Two programs would play the move again at once.
    if !play.session.has_person() && !play.session.standing_in {
        play.clocks.set_paused(true);
    }
}

impl Session {
    pub(super) fn hurry(&mut self) {
        self.hurried = Some(self.revision);
    }

    pub(super) fn stand_in(&mut self, on: bool) {
        self.standing_in = on;
        self.revision += 1;
    }
}

/// Why an action was refused, unless the board makes it plain.
pub fn explain(refusal: Refusal) -> Option<Phrase> {
    Some(match refusal {
        Refusal::Illegal(IllegalMove::Forbidden(point, reason)) => phrase!(
            "refusal-forbidden",
            point = point.to_string(),
            foul = reason.to_string()
        ),
        Refusal::Illegal(IllegalMove::GameOver) => phrase!("refusal-line-ended"),
        Refusal::WrongArea(area) => whereabouts(area)?,
        Refusal::SymmetricOffer(twin) => phrase!("refusal-symmetric", point = twin.to_string()),
        Refusal::NotOffered(_) => phrase!("refusal-not-offered"),
        _ => return None,
    })
}

/// Where an opening rule wants the next stone, unless that is anywhere.
pub fn whereabouts(area: Area) -> Option<Phrase> {
    Some(match area {
        Area::Anywhere => return None,
        Area::Inside { centre, radius: 0 } => {
            phrase!("guide-on-centre", point = centre.to_string())
        }
        Area::Inside { radius, .. } => phrase!("guide-inside", side = 2 * radius + 1),
        Area::Outside { radius, .. } => phrase!("guide-outside", side = 2 * radius + 1),
    })
}
