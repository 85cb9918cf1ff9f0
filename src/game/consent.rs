//! Against a friend elsewhere, what the player does goes to the friend first, and comes back as an
//! answer once it counts. This is the one place that sorts those commands.

use bevy::prelude::*;
use gomoku_remote::{Request, Step};

use super::playing::explain;
use super::{GameClocks, GameCommand, Mode, Session};
use crate::base::Notices;

/// What the link to a friend has to say of the game on screen.
#[derive(Resource, Default, PartialEq)]
pub struct Linked(pub Option<Bond>);

#[derive(Clone, Copy, PartialEq)]
pub struct Bond {
    /// Whether there is a link, and whether the friend is at its other end.
    pub is_open: bool,
    pub is_connected: bool,
    pub is_over: bool,
    pub allows_help: bool,
}

#[derive(Message, Clone, Copy, Debug)]
pub struct ForFriend(pub Step);

/// A command that would leave a friend in mid-game, and waits for the player's word.
#[derive(Message)]
pub struct FriendAtRisk(pub GameCommand);

impl Linked {
    pub fn is_in_mid_game(&self) -> bool {
        self.0.is_some_and(|bond| bond.is_open && !bond.is_over)
    }
}

enum Way {
    Here,
    ToFriend(Step),
    Dropped,
    Refused,
}

/// Gives the command back if it is for this window alone.
pub(super) fn divert(command: GameCommand, world: &mut World) -> Option<GameCommand> {
    let (session, is_paused) = (
        world.resource::<Session>(),
        world.resource::<GameClocks>().is_paused(),
    );
    let Some(bond) = (world.resource::<Linked>().0).filter(|_| session.friend().is_some()) else {
        return Some(command);
    };
    let is_friends = matches!(&command, GameCommand::Load(load) if load.session.friend().map(|it| it.link) == session.friend().map(|it| it.link));
    let leaves = command.leaves_game() && !is_friends && !matches!(command, GameCommand::Quit);
    let remark = match way(&command, session, bond, is_paused) {
        Way::Here if leaves && world.resource::<Linked>().is_in_mid_game() => {
            world.write_message(FriendAtRisk(command));
            return None;
        }
        Way::Here => return Some(command),
        Way::Dropped => return None,
        Way::Refused => Some(phrase!("friend-not-now")),
        Way::ToFriend(step) => {
            let refusal = match (step, session.lone_person()) {
                (Step::Act(action), Some(seat)) => session.game.check(seat, action).err(),
                _ => None,
            };
            world.write_message_batch(refusal.is_none().then_some(ForFriend(step)));
            refusal.and_then(explain)
        }
    };
    world.resource_mut::<Notices>().set_remark(remark);
    None
}

fn way(command: &GameCommand, session: &Session, bond: Bond, is_paused: bool) -> Way {
    use GameCommand::*;
    let (in_play, ask) = (session.mode == Mode::Play, |it| {
        Way::ToFriend(Step::Ask(it))
    });
    match command {
        Rematch | StartEven if bond.is_over => ask(Request::Rematch),
        Undo | Redo if in_play && bond.is_over => Way::Dropped,
        _ if bond.is_over => Way::Here,
        &Pick(point) if in_play && session.awaits_pick(is_paused) => {
            Way::ToFriend(Step::Act(session.game.action_at(point)))
        }
        &Act(action) => Way::ToFriend(Step::Act(action)),
        Undo if in_play && session.can_undo() => ask(Request::Undo),
        Pause(true) => ask(Request::Pause),
        Pause(false) => Way::ToFriend(Step::Resume),
        Pick(_) | Undo | Redo if in_play => Way::Dropped,
        Flag(_) | Rematch | StartEven | MoveNow => Way::Dropped,
        AskForAdvice(_) | Study | Labelling(_) | Annotate { .. } if !bond.allows_help => {
            ask(Request::Help)
        }
        StandIn(_) | PlayFromHere(_) | BeginSetUp | FinishSetUp => Way::Refused,
        Edit(
            super::Edit::Promote
            | super::Edit::Delete
            | super::Edit::Transform(_)
            | super::Edit::Details(..),
        ) => Way::Refused,
        Start(_)
        | Launch(_)
        | Load(_)
        | NewRecord
        | Switch(_)
        | Close(_)
        | CloseOther(_)
        | Quit
        | Discarding(_)
        | Conceding(_)
        | Unrate
        | Pick(_)
        | Answer { .. }
        | TakeBack { .. }
        | Undo
        | Redo
        | AskForAdvice(_)
        | Remark(_)
        | Annotate { .. }
        | Walk(_)
        | BackToGame
        | Study
        | Edit(_)
        | Labelling(_)
        | Brush(_)
        | SetToMove(_)
        | ClearBoard
        | CancelSetUp => Way::Here,
    }
}
