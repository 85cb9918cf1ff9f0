//! Drills a line of the open record, as Black or as White.
//!
//! Up to the position that was on screen, only that line is played. From there the other side takes
//! any of the record's moves, and any of the record's answers is right.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use gomoku_rules::record::{Hashes, Key};
use gomoku_rules::{Color, Move, Point, Position};
use rand::seq::IndexedRandom;

use crate::ai::PACE;
use crate::base::{AddIntent, Navigate, Notices, RunNow, Screen, Step, Texts, Waker, shortcuts};
use crate::board::{KnownHere, Marking, MarksDraft};
use crate::coach::AskHint;
use crate::coach::exercise::{
    Exercise, ExerciseBoard, ExerciseEvent, Kind, Practice, Source, Stage, go_on,
};
use crate::game::{Cue, GameRng, Session, explain};
use crate::widgets::{self, Themed, button};

const LINE: Kind = Kind {
    panel: |world, ui| world.draw(ui, panel),
    foot: |world, ui| world.draw(ui, foot),
    way_out: Screen::Game,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LineDrill>()
        .add_intent::<DrillCommand>()
        .add_systems(
            Update,
            (
                (start, judge, go_along).chain().in_set(Step::React),
                mark.in_set(Marking::Tool),
            ),
        );
}

#[derive(Message, Clone, Copy, Debug)]
pub enum DrillCommand {
    Start(Color),
}

#[derive(Resource, Default)]
struct LineDrill {
    /// The moves to the position that was on screen, each with the key that it leads to.
    lead: Vec<(Move, Key)>,
    /// The record's moves in the position that is being asked about.
    answers: Vec<Point>,
    shows_answer: bool,
    /// The moves, by number, that were missed or shown.
    missed: Vec<usize>,
    moved: Duration,
}

impl LineDrill {
    fn miss(&mut self, position: &Position) {
        if self.missed.last() != Some(&position.moves().len()) {
            self.missed.push(position.moves().len());
        }
    }

    /// The lead's next move comes as the record has it, unless the player has mirrored the line.
    fn moves(&self, position: &Position, session: &Session, known: &KnownHere) -> Vec<Move> {
        let here = Hashes::of(position);
        let is_legal = |played: &Move| played.point().is_none_or(|p| position.check(p).is_ok());
        let Some(&(played, key)) = self.lead.get(position.moves().len()) else {
            let known = known.index.known(session.game.record(), position, None);
            let stones = known
                .moves
                .into_iter()
                .filter(|played| played.point().is_some());
            return stones.filter(is_legal).collect();
        };
        let all = [played]
            .into_iter()
            .chain(position.empty_points().map(Move::Stone));
        all.filter(is_legal)
            .filter(|&played| here.after(played).key() == key)
            .take(1)
            .collect()
    }
}

fn in_hand(practice: &mut Practice) -> Option<&mut Exercise> {
    practice
        .0
        .as_mut()
        .filter(|exercise| exercise.source == Source::Line)
}

fn start(
    session: Res<Session>,
    time: Res<Time<Real>>,
    mut commands: MessageReader<DrillCommand>,
    mut events: MessageReader<ExerciseEvent>,
    mut drill: ResMut<LineDrill>,
    mut board: ExerciseBoard,
) {
    let goes_on = events
        .read()
        .filter(|&&event| event == ExerciseEvent::WentOn)
        .count()
        > 0;
    let again = in_hand(&mut board.practice)
        .filter(|_| goes_on)
        .map(|exercise| exercise.color);
    let asked = commands
        .read()
        .last()
        .map(|&DrillCommand::Start(color)| color);
    let Some(color) = asked.or(again).filter(|_| session.is_studied()) else {
        return;
    };
    let (mut position, mut lead) = (session.game.viewed().into_owned(), Vec::new());
    while let (key, Some(played)) = (Hashes::of(&position).key(), position.undo()) {
        lead.push((played, key));
    }
    lead.reverse();
    *drill = LineDrill {
        lead,
        moved: time.elapsed(),
        ..default()
    };
    let mut exercise = Exercise::new(Source::Line, LINE, position, None);
    (exercise.color, exercise.stage) = (color, Stage::Judging);
    board.begin(exercise);
}

fn judge(
    time: Res<Time<Real>>,
    mut events: MessageReader<ExerciseEvent>,
    mut hints: MessageReader<AskHint>,
    mut practice: ResMut<Practice>,
    mut drill: ResMut<LineDrill>,
    mut notices: ResMut<Notices>,
    mut cues: MessageWriter<Cue>,
) {
    let (picked, is_hinted) = (events.read().last().copied(), hints.read().count() > 0);
    let Some(exercise) = in_hand(&mut practice).filter(|exercise| exercise.awaits_answer()) else {
        return;
    };
    if is_hinted {
        drill.shows_answer = true;
        drill.miss(&exercise.position);
    }
    let Some(ExerciseEvent::Picked(point)) = picked else {
        return;
    };
    let (before, here) = (exercise.position.clone(), Hashes::of(&exercise.position));
    let played = exercise.position.play(point);
    notices.set_remark(played.err().and_then(|illegal| explain(illegal.into())));
    if played.is_err() {
        return;
    }
    if (drill.answers.iter()).any(|&answer| here.key_after(answer) == here.key_after(point)) {
        (exercise.stage, drill.shows_answer, drill.moved) = (Stage::Judging, false, time.elapsed());
        cues.write(Cue::Stone);
    } else {
        exercise.stage = Stage::Wrong;
        drill.miss(&before);
        cues.write(Cue::Wrong);
    }
}

/// Plays the other side's move once the eye has followed, and asks for the next or ends the drill.
fn go_along(
    session: Res<Session>,
    known: Res<KnownHere>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    mut rng: ResMut<GameRng>,
    mut practice: ResMut<Practice>,
    mut drill: ResMut<LineDrill>,
    mut cues: MessageWriter<Cue>,
) {
    let Some(exercise) = in_hand(&mut practice) else {
        return;
    };
    while exercise.stage == Stage::Judging {
        let moves = drill.moves(&exercise.position, &session, &known);
        let wait = (drill.moved + PACE).saturating_sub(time.elapsed());
        match moves.choose(&mut rng.0) {
            None => {
                exercise.stage = Stage::Solved;
                cues.write(Cue::Right);
            }
            Some(Move::Stone(_)) if exercise.position.to_move() == exercise.color => {
                drill.answers = moves.iter().filter_map(|played| played.point()).collect();
                exercise.stage = Stage::Asking;
            }
            Some(_) if !wait.is_zero() => return waker.after(wait),
            Some(&played) => {
                let _ = exercise.position.replay(played);
                cues.write(Cue::Stone);
            }
        }
    }
}

fn mark(practice: Res<Practice>, drill: Res<LineDrill>, mut marks: ResMut<MarksDraft>) {
    let is_asked =
        |exercise: &Exercise| exercise.source == Source::Line && exercise.awaits_answer();
    if practice.0.as_ref().is_some_and(is_asked) && drill.shows_answer {
        (marks.target, marks.points) = (drill.answers.first().copied(), drill.answers.clone());
    }
}

fn panel(
    InMut(ui): InMut<Ui>,
    practice: Res<Practice>,
    drill: Res<LineDrill>,
    texts: Res<Texts>,
    mut commands: Commands,
) {
    let Some(exercise) = &practice.0 else {
        return;
    };
    let (colors, position) = (ui.colors(), &exercise.position);
    let named =
        gomoku_rules::game::NamedOpening::of(position).map(|named| texts.named_opening(named));
    exercise.heading(ui, &texts, texts.get("line-title"), named);
    let show = button(texts.get("button-show-me"), AskHint).key(shortcuts::HINT);
    let (fill, words, action) = match exercise.stage {
        Stage::Wrong => (
            colors.alarm_wash,
            texts.get("line-wrong"),
            go_on(&texts, "button-try-again"),
        ),
        Stage::Solved => {
            let words = say!(texts, "line-done", missed = drill.missed.len());
            (colors.accent_wash, words, go_on(&texts, "line-again"))
        }
        _ if drill.shows_answer => (
            colors.remark_wash,
            texts.get("line-shown"),
            show.enabled(false),
        ),
        _ => (
            colors.well,
            texts.get("line-ask"),
            show.enabled(exercise.awaits_answer()),
        ),
    };
    widgets::callout(ui, fill, |ui| {
        widgets::paragraph(ui, words, 14.0, colors.ink)
    });
    widgets::button_row(ui, [action], &mut commands);
}

fn foot(InMut(ui): InMut<Ui>, texts: Res<Texts>, mut commands: Commands) {
    let back = button(texts.get("line-back"), Navigate::To(Screen::Game));
    widgets::button_row(ui, [back.key(shortcuts::LEAVE)], &mut commands);
}
