//! The game database: a table of games, and the chosen one on the board.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use super::side::{foot, framed};
use crate::base::{AddScreen, Keys, RunNow, Screen, shortcuts};
use crate::board::{BoardLayout, BoardScrolled, PointPicked};
use crate::study::browser::{BrowserCommand, actions, filters, games};
use crate::widgets;

pub(super) fn plugin(app: &mut App) {
    use BrowserCommand::{Leave, Open, StepGames, StepMoves};
    app.add_screen(Screen::Database, draw)
        .add_systems(OnEnter(Screen::Database), enter);
    Keys::on(app, &[Screen::Database])
        .send(shortcuts::GAME_ABOVE, || StepGames(-1))
        .send(shortcuts::GAME_BELOW, || StepGames(1))
        .send(shortcuts::MOVE_BEFORE, || StepMoves(-1))
        .send(shortcuts::MOVE_AFTER, || StepMoves(1))
        .send(shortcuts::BACK, || StepMoves(-1))
        .send(shortcuts::FORWARD, || StepMoves(1))
        .send(shortcuts::START, || StepMoves(isize::MIN))
        .send(shortcuts::END, || StepMoves(isize::MAX))
        .send(shortcuts::OPEN_GAME, || Open)
        .send(shortcuts::LEAVE, || Leave);
}

fn enter(mut commands: Commands) {
    commands.spawn((Observer::new(mark_corner), DespawnOnExit(Screen::Database)));
    commands.spawn((
        Observer::new(walk_by_wheel),
        DespawnOnExit(Screen::Database),
    ));
}

fn mark_corner(picked: On<PointPicked>, mut browser: MessageWriter<BrowserCommand>) {
    browser.write(BrowserCommand::Corner(picked.point));
}

fn walk_by_wheel(scrolled: On<BoardScrolled>, mut browser: MessageWriter<BrowserCommand>) {
    browser.write(BrowserCommand::StepMoves(if scrolled.is_up {
        -1
    } else {
        1
    }));
}

fn draw(world: &mut World, root: &mut Ui) {
    let width = world.resource::<BoardLayout>().panel_width();
    framed(egui::Panel::right("database"), width, root, |ui| {
        world.draw(ui, filters);
        foot(ui, |ui| {
            world.draw(ui, widgets::notices);
            world.draw(ui, actions);
        });
        world.draw(ui, games);
    });
}
