//! Hands each command, one a frame, to the system that carries it out.

use bevy::prelude::*;
use gomoku_rules::Move;
use gomoku_rules::game::Action;
use gomoku_store::Help;

use super::fairness::{self, Before, RatingAtRisk};
use super::queue::Queue;
use super::{
    EditsAtRisk, GameCommand, GameEvent, Mode, PauseReasons, Session, Storing, TabId, Tabs,
    annotating, clock, consent, editing, playing, setting_up, starting,
};
use crate::base::{AddToFrame, Notices, RunNow, Step, Waker};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Queue>()
        .add_to_frame(Step::Apply, apply_next);
}

fn apply_next(world: &mut World) {
    let sent: Vec<_> = world
        .resource_mut::<Messages<GameCommand>>()
        .drain()
        .collect();
    let pauses = world.resource::<PauseReasons>();
    let (storing, has_edits) = (pauses.storing, pauses.unsaved_edits);
    let queue = world.resource_mut::<Queue>().into_inner();
    queue.commands.extend(sent);
    let leaves_game = queue.commands.front().is_some_and(GameCommand::leaves_game);
    // The end of the save brings the next frame.
    if leaves_game && storing == Storing::Busy {
        return;
    } else if leaves_game && storing == Storing::Owed && !queue.has_retried {
        queue.has_retried = true;
        world.write_message(GameEvent::AboutToLeave);
        return world.resource::<Waker>().now();
    }
    queue.has_retried = false;
    let Some(command) = queue.commands.pop_front() else {
        return;
    };
    if !queue.commands.is_empty() {
        world.resource::<Waker>().now();
    }
    let (tabs, session_now) = (world.resource::<Tabs>(), world.resource::<Session>());
    if tabs.is_stale(&command, session_now) {
        return;
    }
    let keeps_open = tabs.would_keep(&command, session_now);
    let Some(command) = consent::divert(command, world) else {
        return;
    };
    if let Some(risk) = fairness::risk(&command, keeps_open, world) {
        world.write_message(RatingAtRisk(command, risk));
    } else if leaves_game && (has_edits && !keeps_open || storing == Storing::Owed) {
        world.write_message(EditsAtRisk(command));
    } else {
        world.resource_mut::<Tabs>().keeps_current = keeps_open;
        let before = Before::of(&command, world.resource());
        carry_out(world, command);
        let help = before.help_given(world.resource());
        if help != Help::default() {
            session(world).add_help(help);
        }
        world.run_now(clock::follow_game, ());
    }
}

fn session(world: &mut World) -> Mut<'_, Session> {
    world.resource_mut()
}

fn do_next<const N: usize>(world: &mut World, commands: [GameCommand; N]) {
    for command in commands.into_iter().rev() {
        world.resource_mut::<Queue>().commands.push_front(command);
    }
    world.resource::<Waker>().now();
}

/// One that must come on screen to be asked about. A friend is not left for that, and its draft stays.
fn unsaved_tab(world: &World) -> Option<TabId> {
    let mut tabs = world.resource::<Tabs>().waiting().iter();
    let unsaved = tabs.rfind(|tab| tab.has_unsaved_edits)?;
    (world.resource::<Session>().friend().is_none()).then(|| unsaved.session.tab())
}

fn close_other(world: &mut World, id: TabId) {
    let mut tabs = world.resource_mut::<Tabs>();
    match tabs
        .get(id)
        .is_some_and(|tab| tab.has_unsaved_edits || tab.session.is_at_stake())
    {
        true => do_next(world, [GameCommand::Switch(id), GameCommand::Close(id)]),
        false => drop(tabs.take(id)),
    }
}

fn carry_out(world: &mut World, command: GameCommand) {
    use GameCommand::*;
    // Taking up another tool leaves what has been said of the record.
    let changes_tool = matches!(command, Study) && session(world).mode == Mode::STUDY;
    if !matches!(command, Answer { .. } | TakeBack { .. }) && !changes_tool {
        world.resource_mut::<Notices>().set_remark(None);
    }
    let in_play = session(world).mode == Mode::Play;
    match command {
        Start(setup) | Launch(setup) => world.run_now(starting::start, setup),
        StartEven => world.run_now(starting::start_even, ()),
        Rematch => world.run_now(starting::rematch, ()),
        Load(load) => world.run_now(starting::load, *load),
        NewRecord => world.run_now(starting::open_empty_record, ()),
        PlayFromHere(players) => world.run_now(starting::play_from_here, players),
        Switch(id) => world.run_now(starting::switch, Some(id)),
        Close(_) => world.run_now(starting::switch, None),
        CloseOther(id) => close_other(world, id),
        Quit if let Some(id) = unsaved_tab(world) => do_next(world, [Switch(id), Quit]),
        Discarding(quit) if let (Quit, Some(id)) = (&*quit, unsaved_tab(world)) => {
            do_next(world, [Discarding(Box::new(Switch(id))), Quit]);
        }
        Quit => {
            world.write_message(GameEvent::Quit);
            world.write_message(AppExit::Success);
        }
        Discarding(command) => carry_out(world, *command),
        Conceding(command) => {
            let is_on_screen = session(world).is_at_stake();
            session(world).rated_against.take_if(|_| is_on_screen);
            world.write_message(GameEvent::Conceded { is_on_screen });
            for tab in &mut world.resource_mut::<Tabs>().waiting {
                tab.session.rated_against.take_if(|_| !is_on_screen);
            }
            do_next(world, [*command]);
        }
        Unrate => session(world).rated_against = None,

        Pick(point) => match session(world).mode {
            Mode::Idle => {}
            Mode::Play => world.run_now(playing::pick, point),
            Mode::Study { labelling: true } => world.run_now(editing::ask_for_label, point),
            Mode::Study { .. } => {
                world.run_now(editing::edit, super::Edit::Try(Move::Stone(point)))
            }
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
        TakeBack { revision, kept } => {
            if in_play && revision == session(world).revision {
                world.run_now(playing::take_back, kept);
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

        AskForAdvice(then) => {
            then.send(&mut world.commands());
            world.flush();
        }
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
