//! Hands each command, one a frame, to the system that carries it out.

use std::collections::VecDeque;

use bevy::prelude::*;
use gomoku_core::game::Action;

use super::{
    EditsAtRisk, GameCommand, Holds, Mode, Session, annotating, editing, playing, setting_up,
    starting,
};
use crate::base::{Notices, RunNow, Step, Waker};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Queue>()
        .add_systems(Update, apply_next.in_set(Step::Apply));
}

/// Commands that wait for their frame.
#[derive(Resource, Default)]
pub(super) struct Queue(pub VecDeque<GameCommand>);

fn apply_next(world: &mut World) {
    let sent: Vec<_> = world
        .resource_mut::<Messages<GameCommand>>()
        .drain()
        .collect();
    let queue = &mut world.resource_mut::<Queue>().into_inner().0;
    queue.extend(sent);
    let Some(command) = queue.pop_front() else {
        return;
    };
    if !queue.is_empty() {
        world.resource::<Waker>().now();
    }
    if command.leaves_game() && world.resource::<Holds>().unsaved_edits {
        world.write_message(EditsAtRisk(command));
    } else {
        carry_out(world, command);
    }
}

fn session(world: &mut World) -> Mut<'_, Session> {
    world.resource_mut()
}

fn carry_out(world: &mut World, command: GameCommand) {
    use GameCommand::*;
    if !matches!(command, Answer { .. }) {
        world.resource_mut::<Notices>().set_remark(None);
    }
    let in_play = session(world).mode == Mode::Play;
    match command {
        Start(setup) => world.run_now(starting::start, setup),
        Rematch => world.run_now(starting::rematch, ()),
        Load(load) => world.run_now(starting::load, *load),
        NewRecord => world.run_now(starting::open_empty_record, ()),
        PlayFromHere(players) => world.run_now(starting::play_from_here, players),
        Quit => _ = world.write_message(AppExit::Success),
        Discarding(command) => carry_out(world, *command),

        Pick(point) => match session(world).mode {
            Mode::Idle => {}
            Mode::Play => world.run_now(playing::pick, point),
            Mode::Study { labelling: true } => world.run_now(editing::ask_for_label, point),
            Mode::Study { .. } => world.run_now(
                editing::edit,
                super::Edit::Try(gomoku_core::Move::Stone(point)),
            ),
            Mode::SetUp { .. } => session(world).paint(point),
        },
        Act(action) => world.run_now(playing::act_by_hand, action),
        Answer {
            revision,
            seat,
            action,
        } => {
            if in_play && revision == session(world).revision {
                world.run_now(playing::act, (seat, action));
            }
        }
        Flag(seat) => world.run_now(playing::act, (seat, Action::Flag)),
        Undo if in_play => world.run_now(playing::undo, ()),
        Redo if in_play => world.run_now(playing::redo, ()),
        Undo => session(world).undo_edit(),
        Redo => session(world).redo_edit(),
        Pause(is_paused) => world.run_now(playing::pause, is_paused),
        MoveNow => session(world).hurry(),
        StandIn(on) => session(world).stand_in(on),

        Advised => session(world).note_advice(),
        Remark(remark) => world.resource_mut::<Notices>().set_remark(remark),
        Annotate {
            revision,
            review,
            annotations,
        } => {
            if revision == session(world).revision {
                world.run_now(annotating::annotate, (*review, annotations));
            }
        }

        Walk(walk) => session(world).walk(walk),
        BackToGame => session(world).back_to_game(),
        Study | CancelSetUp => session(world).study(false),
        Labelling(on) => session(world).study(on),
        Edit(edit) => world.run_now(editing::edit, edit),

        BeginSetUp => session(world).begin_set_up(),
        Brush(brush) => session(world).choose_brush(brush),
        SetToMove(color) => session(world).rearrange(|_, to_move| *to_move = color),
        ClearBoard => session(world).rearrange(|stones, _| stones.clear()),
        FinishSetUp => world.run_now(setting_up::finish, ()),
    }
}
