//! The screen of a puzzle, a lesson or a question of the coach.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::side::{bind_board_keys, foot, side_panel};
use crate::base::{AddScreen, BindKey, Navigate, RunNow, Screen, shortcuts};
use crate::board::{PointPicked, pick_aimed_point};
use crate::coach::exercise::{ExerciseBoard, ExerciseCommand, Practice};
use crate::coach::hint;
use crate::widgets;

const HERE: &[Screen] = &[Screen::Practice];

pub(super) fn plugin(app: &mut App) {
    bind_board_keys(app, HERE);
    app.add_screen(Screen::Practice, draw)
        .add_systems(OnEnter(Screen::Practice), enter)
        .add_systems(OnExit(Screen::Practice), exit)
        .bind(HERE, shortcuts::PLACE, place_or_go_on)
        .bind(HERE, shortcuts::LEAVE, leave);
}

fn enter(mut commands: Commands) {
    commands.spawn((Observer::new(answer), DespawnOnExit(Screen::Practice)));
}

fn exit(mut board: ExerciseBoard) {
    board.clear();
}

fn answer(picked: On<PointPicked>, mut exercise: MessageWriter<ExerciseCommand>) {
    exercise.write(ExerciseCommand::Answer(picked.point));
}

fn place_or_go_on(practice: Res<Practice>, mut commands: Commands) {
    match &practice.0 {
        Some(exercise) if exercise.awaits_answer() => commands.run_system_cached(pick_aimed_point),
        _ => _ = commands.write_message(ExerciseCommand::GoOn),
    }
}

fn leave(practice: Res<Practice>, mut navigation: MessageWriter<Navigate>) {
    let way_out = practice.0.as_ref().map(|exercise| exercise.kind.way_out);
    navigation.write(Navigate::To(way_out.unwrap_or_default()));
}

fn draw(world: &mut World, root: &mut Ui) {
    side_panel(world, root, |world, ui| {
        let Some(kind) = world
            .resource::<Practice>()
            .0
            .as_ref()
            .map(|exercise| exercise.kind)
        else {
            return;
        };
        foot(ui, |ui| (kind.foot)(world, ui));
        widgets::fit_or_scroll(ui, "practice", ui.available_height(), |ui| {
            (kind.panel)(world, ui);
            world.draw(ui, hint::panel);
            world.draw(ui, widgets::notices);
        });
    });
}
