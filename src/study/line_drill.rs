//! Drills the open record's line through the position on screen.

use bevy::prelude::*;
use gomoku_coach::exercise::{ExerciseEvent, Problem};
use gomoku_rules::Color;
use gomoku_rules::game::NamedOpening;
use rand::RngExt;

use crate::base::{AddIntent, AddToFrame, Navigate, Screen, Step, Texts, shortcuts};
use crate::board::KnownHere;
use crate::coach::exercise::{
    Appearance, CurrentExercise, ExerciseBoard, Framing, PracticeEvent, Source,
};
use crate::game::{GameRng, Session};

const LINE: Appearance = Appearance {
    hint: Some("button-show-me"),
    ..Appearance::new(framing, Screen::Game)
};

pub(super) fn plugin(app: &mut App) {
    app.add_intent::<DrillLine>()
        .add_to_frame(Step::React, start);
}

/// Starts the drill, with the player on this side.
#[derive(Message, Clone, Copy, Debug)]
pub struct DrillLine(pub Color);

fn start(
    session: Res<Session>,
    known: Res<KnownHere>,
    mut asked: MessageReader<DrillLine>,
    mut events: MessageReader<PracticeEvent>,
    mut rng: ResMut<GameRng>,
    mut board: ExerciseBoard,
) {
    let again = events.read().filter_map(|event| match event {
        &PracticeEvent(Source::Line(color), ExerciseEvent::WentOn) => Some(color),
        _ => None,
    });
    let color = again.chain(asked.read().map(|asked| asked.0)).last();
    if let Some(color) = color.filter(|_| session.is_studied()) {
        let record = (session.game.record().clone(), known.index.clone());
        let through = session.game.viewed().into_owned();
        let problem = Problem::line_drill(record, through, color, rng.0.random());
        board.begin(Source::Line(color), LINE, problem);
    }
}

fn framing(_: &World, texts: &Texts, exercise: &CurrentExercise) -> Option<Framing> {
    let back = texts.button("line-back", Navigate::To(Screen::Game));
    let is_shown = exercise.hints().is_some_and(|hints| !hints.is_empty());
    Some(Framing {
        title: texts.get("line-title"),
        place: NamedOpening::of(&exercise.position()).map(|named| texts.named_opening(named)),
        notes: Vec::from_iter(is_shown.then(|| texts.get("line-shown"))),
        next: Some("line-again"),
        foot: vec![back.key(shortcuts::LEAVE)],
        ..default()
    })
}
