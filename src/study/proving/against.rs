//! Plays against the proof that is on the board.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use gomoku_checker::{Claim, Proof};
use gomoku_coach::exercise::{ExerciseEvent, Problem};

use super::state::ProofCommand;
use crate::base::{Navigate, Notices, Screen, Texts, shortcuts};
use crate::coach::exercise::{
    Appearance, CurrentExercise, ExerciseBoard, Framing, PracticeEvent, Source,
};
use crate::game::{Cue, Session};
use crate::widgets;

const AGAINST: Appearance = Appearance {
    hint: None,
    solved: Cue::Loss,
    ..Appearance::new(framing, Screen::Game)
};

pub fn offer_to_play_against(
    InMut(ui): InMut<Ui>,
    session: Res<Session>,
    texts: Res<Texts>,
    mut commands: Commands,
) {
    let offer = |_| texts.button("against-proof", ProofCommand::PlayAgainst);
    let claim = Claim::find(session.game.record());
    widgets::button_row(ui, claim.map(offer), &mut commands);
}

pub(super) fn begin(
    session: Res<Session>,
    mut asked: MessageReader<ProofCommand>,
    mut events: MessageReader<PracticeEvent>,
    mut notices: ResMut<Notices>,
    mut board: ExerciseBoard,
) {
    let asked = asked
        .read()
        .filter(|it| matches!(it, ProofCommand::PlayAgainst));
    let is_again = |it: &&_| matches!(it, PracticeEvent(Source::Proof, ExerciseEvent::WentOn));
    if asked.count() + events.read().filter(is_again).count() == 0 {
        return;
    }
    match Proof::of(session.game.record()) {
        Ok(proof) => {
            let problem = Problem::against_proof(proof, &session.game.viewed());
            board.begin(Source::Proof, AGAINST, problem);
        }
        Err(_) => notices.set_remark(phrase!("against-proof-spoilt")),
    }
}

fn framing(_: &World, texts: &Texts, exercise: &CurrentExercise) -> Option<Framing> {
    let back = texts.button("line-back", Navigate::To(Screen::Game));
    let again = texts.button("against-proof-again", ProofCommand::PlayAgainst);
    Some(Framing {
        title: texts.get("against-proof"),
        next: Some("against-proof-again"),
        more: (!exercise.is_over()).then_some(again),
        foot: vec![back.key(shortcuts::LEAVE)],
        ..default()
    })
}
