//! Opens and closes the link: for an invitation, and for a stored game that comes back on screen.

use std::io::Write;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use gomoku_remote::link::{Failure, Link, LinkId, Means, Network, Relay, Status, View};
use gomoku_remote::{Invitation, Step, Terms};
use gomoku_rules::game::Action;
use gomoku_store::ColorChoice;
use rand::RngExt;

use super::dialogs::WaitingDialog;
use super::leaving::LeaveDialog;
use super::state::{FriendCommand, FriendLine, Line, NetworkFlags};
use super::wording;
use crate::base::{Navigate, Notices, Texts, UiFocus, Waker};
use crate::files::RecordFile;
use crate::game::{Cue, ForFriend, GameRng, Linked, Session};
use crate::settings::{HomeFolder, NextGame, Settings};

#[derive(SystemParam)]
pub(super) struct Linker<'w> {
    home: Res<'w, HomeFolder>,
    settings: Res<'w, Settings>,
    flags: Res<'w, NetworkFlags>,
    waker: Res<'w, Waker>,
    session: Res<'w, Session>,
    file: Res<'w, RecordFile>,
    line: ResMut<'w, FriendLine>,
    notices: ResMut<'w, Notices>,
}

impl Linker<'_> {
    fn open(&mut self, link: impl FnOnce(&str, Means) -> Link) -> &mut Line {
        self.line.0 = None;
        let stated = self
            .flags
            .relay
            .clone()
            .map_or_else(|| self.settings.relay.parse(), Ok);
        // A mistyped address must not send anything to the public relays.
        let relay = stated.unwrap_or_else(|_| {
            (self.notices).report(phrase!(
                "problem-relay",
                relay = self.settings.relay.clone()
            ));
            Relay::None
        });
        let (waker, bind) = (self.waker.clone(), self.flags.bind);
        let means = Means {
            folder: &self.home.friends(),
            network: Network { relay, bind },
            wake: Box::new(move || waker.now()),
        };
        self.line
            .0
            .insert(Line::new(link(&self.settings.names[0], means)))
    }

    /// A copy of a game that another window has gets no link.
    fn resume(&mut self) {
        let (serial, friend) = (self.session.serial(), self.session.friend().cloned());
        if let Some(friend) = friend.filter(|_| self.file.stored_id().is_some()) {
            let line = self.open(|_, means| Link::resume(LinkId(friend.link), friend.round, means));
            line.shown = Some((serial, friend.round));
        }
    }
}

pub(super) fn handle_commands(
    next_game: Res<NextGame>,
    linked: Res<Linked>,
    mut commands: MessageReader<FriendCommand>,
    mut diverted: MessageReader<ForFriend>,
    mut rng: ResMut<GameRng>,
    mut linker: Linker,
    mut navigation: MessageWriter<Navigate>,
) {
    let diverted = diverted.read().map(|it| FriendCommand::Take(it.0));
    for command in commands.read().cloned().chain(diverted) {
        match command {
            FriendCommand::Invite | FriendCommand::Join(_)
                if linked.is_in_mid_game() && linker.line.is_alive() =>
            {
                navigation.write(Navigate::open(LeaveDialog::then(command)));
            }
            FriendCommand::Invite
                if next_game
                    .opening
                    .suits(next_game.size, next_game.rule)
                    .is_err() =>
            {
                linker.notices.report(phrase!("problem-friend-opening"));
            }
            FriendCommand::Invite => {
                let terms = Terms {
                    size: next_game.size,
                    rule: next_game.rule,
                    opening: next_game.opening,
                    clock: next_game.clock.control().into(),
                    host_opens: match next_game.color {
                        ColorChoice::Random => rng.0.random(),
                        color => color == ColorChoice::Black,
                    },
                    variety: rng.0.random(),
                };
                linker.open(|name, means| Link::host(terms, name, means));
                navigation.write(Navigate::open(WaitingDialog::default()));
            }
            FriendCommand::Join(invitation) => {
                let line = linker.open(|name, means| Link::join(invitation.clone(), name, means));
                line.invitation = Some(invitation);
                navigation.write(Navigate::open(WaitingDialog::default()));
            }
            FriendCommand::Leave => linker.line.0 = None,
            FriendCommand::Reconnect => linker.resume(),
            FriendCommand::Take(step) => take(step, &linker.line, &mut linker.notices),
            FriendCommand::Say(saying) => linker.line.0.iter().for_each(|it| it.link.say(saying)),
        }
    }
}

fn take(step: Step, line: &FriendLine, notices: &mut Notices) {
    let Some((line, game)) = (line.0.as_ref().filter(|_| line.is_alive())).zip(line.game()) else {
        return notices.set_remark(phrase!("friend-connect-first"));
    };
    let is_own_affair = matches!(step, Step::Claim | Step::Act(Action::Resign))
        || matches!(step, Step::Act(action) if action.takes_turn());
    match game.away().is_some() && !is_own_affair {
        true => notices.set_remark(phrase!("friend-needed")),
        false => line.link.take(step, game.table.turn),
    }
}

/// Keeps the link for as long as its game, or the dialog that waits for one, is on screen.
pub(super) fn follow_screen(
    focus: Res<UiFocus>,
    waiting: Option<Res<WaitingDialog>>,
    mut serial: Local<u64>,
    mut was_waiting: Local<bool>,
    mut linker: Linker,
) {
    let is_waiting = waiting.is_some() && focus.has_dialog();
    let has_closed = std::mem::replace(&mut *was_waiting, is_waiting) && !is_waiting;
    (linker.line.0).take_if(|line| has_closed && line.view.game.is_none());
    let now = linker.session.serial();
    if std::mem::replace(&mut *serial, now) == now {
        return;
    }
    let round = linker
        .session
        .friend()
        .map(|it| (LinkId(it.link), it.round));
    match &mut linker.line.0 {
        Some(line) if round.is_some() && round == line.loading.map(|it| (line.link.id(), it)) => {
            line.shown = line.loading.take().map(|round| (now, round));
        }
        _ => {
            linker.line.0 = None;
            linker.resume();
        }
    }
}

pub(super) fn take_news(
    texts: Res<Texts>,
    mut flags: ResMut<NetworkFlags>,
    mut line: ResMut<FriendLine>,
    mut cues: MessageWriter<Cue>,
) {
    let Some((view, open)) = line.0.as_mut().and_then(|it| Some((it.link.news()?, it))) else {
        return;
    };
    let calls = |view: &View| {
        let game = view.game.as_ref()?;
        let is_theirs = |seat| seat != game.seat;
        let request = game.table.request.filter(|it| is_theirs(it.0));
        let draw = game.table.game.draw_offer().filter(|&it| is_theirs(it));
        Some((game.said.filter(|it| is_theirs(it.0)), request, draw))
    };
    let is_call = match (calls(&open.view), calls(&view)) {
        (None, Some(_)) => open.shown.is_none(),
        (Some(old), Some(new)) => {
            new.0.is_some() && new.0 != old.0
                || new.1.is_some() && new.1 != old.1
                || new.2.is_some() && new.2 != old.2
        }
        _ => false,
    };
    cues.write_batch(is_call.then_some(Cue::Call));
    match &view.status {
        Status::Inviting(text, _) => {
            open.invitation = Invitation::find(text).ok();
            if std::mem::take(&mut flags.prints_invitation) {
                let _ = writeln!(std::io::stdout(), "invitation: {text}");
            }
        }
        Status::Stopped(failure)
            if *failure != Failure::Ended && view.status != open.view.status =>
        {
            let _ = writeln!(
                std::io::stderr(),
                "gomoku: {}",
                wording::failure(&texts, failure)
            );
        }
        _ => {}
    }
    open.view = view;
}
