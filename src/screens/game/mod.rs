//! The screen of a game or a record.

mod actions;
mod choices;
mod dialogs;
mod guide;
mod moves;
mod players;
mod remarks;
mod result;
mod status;
mod study;
mod tab_strip;
mod tree;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use gomoku_rules::Move;

use super::side::{bind_board_keys, foot, left_panel, side_panel};
use crate::base::{AddScreen, Keys, Navigate, RunNow, Screen, shortcuts};
use crate::board::{
    Aim, BoardLayout, BoardScrolled, KnownHere, PointPicked, Shown, move_aim, pick_aimed_point,
};
use crate::coach::analysis::{ANALYSIS, AnalysisCommand, Barred};
use crate::coach::review::REVIEW;
use crate::coach::tool::{ActiveTool, UseTool};
use crate::coach::{demonstration, hint};
use crate::files::SaveCommand;
use crate::friend::friend_panel;
use crate::game::{Edit, GameClocks, GameCommand, Linked, Mode, PauseReasons, Session, Walk};
use crate::settings::Settings;
use crate::study::{Explorer, REPERTOIRE, SecondOpinion, explorer_panel, opinion_panel, proving};
use crate::widgets;

pub use dialogs::LabelDialog;

const HERE: &[Screen] = &[Screen::Game];
/// The move list keeps this much room, however much there is to say above it.
const LEAST_LIST_HEIGHT: f32 = 56.0;

pub(super) fn plugin(app: &mut App) {
    bind_board_keys(app, HERE, |right| move_aim(right, 0));
    app.add_screen(Screen::Game, draw)
        .add_plugins(dialogs::plugin)
        .add_systems(OnEnter(Screen::Game), enter)
        .add_systems(OnExit(Screen::Game), exit);
    Keys::on(app, HERE)
        .run(shortcuts::PLACE, pick_aimed_point)
        .send(shortcuts::UNDO, || GameCommand::Undo)
        .send(shortcuts::REDO, || GameCommand::Redo)
        .run(shortcuts::PAUSE, pause_or_resume)
        .run(shortcuts::REMATCH, rematch)
        .run(shortcuts::NEXT_OPPONENT, result::play_next_opponent)
        .send(shortcuts::BACK, || GameCommand::Walk(Walk::Back))
        .run(shortcuts::FORWARD, step_forward)
        .send(shortcuts::START, || GameCommand::Walk(Walk::Start))
        .send(shortcuts::END, || GameCommand::Walk(Walk::End))
        .send(shortcuts::EDIT, || UseTool(None))
        .send(shortcuts::SAVE, || SaveCommand::Save)
        .send(shortcuts::SAVE_AS, || SaveCommand::Ask)
        .send(shortcuts::COPY, || SaveCommand::Copy)
        .run(shortcuts::NEXT_TAB, tab_strip::next)
        .run(shortcuts::CLOSE_TAB, tab_strip::close)
        .send(shortcuts::LEAVE, || Navigate::To(Screen::Menu));
}

fn enter(mut pauses: ResMut<PauseReasons>, mut commands: Commands) {
    pauses.away = false;
    commands.spawn((Observer::new(pick), DespawnOnExit(Screen::Game)));
    commands.spawn((Observer::new(walk_by_wheel), DespawnOnExit(Screen::Game)));
}

fn exit(mut pauses: ResMut<PauseReasons>) {
    pauses.away = true;
}

fn pick(
    picked: On<PointPicked>,
    session: Res<Session>,
    clocks: Res<GameClocks>,
    settings: Res<Settings>,
    known: Res<KnownHere>,
    barred: Res<Barred>,
    mut aim: ResMut<Aim>,
    mut analysis: MessageWriter<AnalysisCommand>,
    mut commands: MessageWriter<GameCommand>,
) {
    let (game, point) = (&session.game, picked.point);
    if barred.takes_clicks {
        analysis.write(AnalysisCommand::Bar(point));
        return;
    } else if session.mode == Mode::STUDY && known.moves.contains(&Move::Stone(point)) {
        commands.write(GameCommand::Edit(Edit::Follow(Move::Stone(point))));
        return;
    }
    let would_play = session.mode == Mode::Play
        && session.awaits_pick(clocks.is_paused())
        && (game.seat_to_act()).is_some_and(|seat| game.check(seat, game.action_at(point)).is_ok());
    let waits = settings.confirm_moves
        && picked.by_mouse
        && would_play
        && aim.unconfirmed(&session) != Some(point);
    aim.clicked = waits.then_some((point, session.revision()));
    if !waits {
        commands.write(GameCommand::Pick(point));
    }
}

fn step_forward(shown: Res<Shown>, known: Res<KnownHere>, mut game: MessageWriter<GameCommand>) {
    game.write(moves::forward(&shown, &known));
}

fn walk_by_wheel(scrolled: On<BoardScrolled>, mut game: MessageWriter<GameCommand>) {
    game.write(GameCommand::Walk(if scrolled.is_up {
        Walk::Back
    } else {
        Walk::Forward
    }));
}

fn pause_or_resume(
    session: Res<Session>,
    clocks: Res<GameClocks>,
    mut game: MessageWriter<GameCommand>,
) {
    if session.mode == Mode::Play {
        game.write(GameCommand::Pause(!clocks.is_paused()));
    }
}

fn rematch(session: Res<Session>, mut game: MessageWriter<GameCommand>) {
    if session.game.result().is_some() {
        game.write(GameCommand::Rematch);
    }
}

/// The record's side of a wide window.
fn draw_record(world: &mut World, ui: &mut Ui) {
    world.draw(ui, players::lines);
    foot(ui, |ui| {
        world.draw(ui, moves::other_lines);
        world.draw(ui, moves::comment);
        world.draw(ui, moves::branch_buttons);
        world.draw(ui, moves::walk_buttons);
    });
    match world.resource::<ActiveTool>().is(REVIEW) {
        true => world.draw(ui, moves::list),
        false => world.draw(ui, tree::tree),
    }
}

/// The hint, and the steps through a line that it or a tool shows.
fn draw_hint(world: &mut World, ui: &mut Ui) {
    world.draw(ui, hint::panel);
    world.draw(ui, demonstration::panel);
}

fn draw(world: &mut World, root: &mut Ui) {
    let is_wide = world.resource::<BoardLayout>().has_left_panel();
    draw_side(world, root, is_wide);
    // Over the left panel, so that the tabs stay where they are when that comes and goes.
    tab_strip::draw(world, root);
    if is_wide {
        left_panel(root, |ui| draw_record(world, ui));
    }
}

fn draw_side(world: &mut World, root: &mut Ui, is_wide: bool) {
    side_panel(world, root, |world, ui| {
        let (session, tool) = (
            world.resource::<Session>(),
            world.resource::<ActiveTool>().get(),
        );
        let is_studied = session.is_studied();
        // A narrow window has no room for the moves beside its lists, or beside a second opinion.
        let is_repertoire = tool.is_some_and(|it| it.name == REPERTOIRE.name);
        let has_opinion = tool.is_some_and(|it| it.name == ANALYSIS.name)
            && world.resource::<SecondOpinion>().engine.is_some();
        let lists_moves = !is_wide && !is_repertoire && !has_opinion;
        if matches!(session.mode, Mode::SetUp { .. }) {
            world.draw(ui, study::set_up_tools);
            return world.draw(ui, widgets::notices);
        }
        foot(ui, |ui| {
            if tool.is_none() && !is_wide {
                world.draw(ui, moves::other_lines);
            }
            if (tool.is_none() || is_repertoire) && !is_wide {
                world.draw(ui, moves::comment);
                world.draw(ui, moves::branch_buttons);
            }
            if !is_wide {
                world.draw(ui, moves::walk_buttons);
            }
            world.draw(ui, actions::main_row);
        });
        if is_studied {
            world.draw(ui, study::tabs);
        }
        let room = ui.available_height() - LEAST_LIST_HEIGHT * f32::from(lists_moves);
        widgets::fit_or_scroll(ui, "status", room.max(0.0), |ui| {
            if is_studied && world.resource::<Linked>().0.is_some_and(|it| !it.is_over) {
                world.draw(ui, players::cards);
            }
            if is_studied && world.resource::<Linked>().0.is_some() {
                world.draw(ui, friend_panel);
            }
            // The editor's controls would push a hint out of sight.
            if is_studied && tool.is_none() {
                draw_hint(world, ui);
            }
            match tool {
                Some(tool) => {
                    if !is_repertoire {
                        world.draw(ui, widgets::notices);
                    }
                    (tool.panel)(world, ui);
                    if tool.name == ANALYSIS.name {
                        world.draw(ui, opinion_panel);
                        world.draw(ui, proving::proof_panel);
                    }
                    draw_hint(world, ui);
                }
                None if is_studied => {
                    // What a reader has dropped or guessed comes before anything else.
                    world.draw(ui, widgets::notices);
                    world.draw(ui, study::assumptions);
                    world.draw(ui, proving::offer_to_play_against);
                    world.draw(ui, study::edit_tools);
                    if !is_wide {
                        world.draw(ui, players::lines);
                    }
                }
                None => {
                    world.draw(ui, players::cards);
                    world.draw(ui, remarks::panel);
                    world.draw(ui, friend_panel);
                }
            }
            world.draw(ui, status::panel);
            world.draw(ui, choices::panel);
            world.draw(ui, result::panel);
            if !is_studied {
                draw_hint(world, ui);
                world.draw(ui, widgets::notices);
            }
            if world.resource::<Explorer>().is_beside_tool {
                ui.separator();
                world.draw(ui, explorer_panel);
            }
        });
        if lists_moves {
            world.draw(ui, moves::list);
        }
    });
}
