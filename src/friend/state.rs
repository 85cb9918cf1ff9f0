//! The link to a friend, and what can be asked of it.

use std::net::IpAddr;

use bevy::prelude::*;
use gomoku_remote::link::{Link, Match, Relay, Status, View};
use gomoku_remote::{Invitation, Saying, Step};

#[derive(Message, Clone, Debug)]
pub enum FriendCommand {
    /// Waits for a friend, on the terms of the next game.
    Invite,
    Join(Invitation),
    /// Closes the link, and with it any invitation.
    Leave,
    /// Links the game on screen again.
    Reconnect,
    Take(Step),
    Say(Saying),
}

/// What the command line says of the network, for this run.
#[derive(Resource, Default)]
pub struct NetworkFlags {
    pub relay: Option<Relay>,
    pub bind: Option<IpAddr>,
    pub prints_invitation: bool,
}

/// There are sockets only while this holds a line.
#[derive(Resource, Default)]
pub struct FriendLine(pub Option<Line>);

pub struct Line {
    pub(super) link: Link,
    pub view: View,
    /// The one that this line has sent or taken.
    pub(super) invitation: Option<Invitation>,
    /// The serial of the session that shows its game, and that game's round.
    pub(super) shown: Option<(u64, u32)>,
    /// The round that is on its way to the screen.
    pub(super) loading: Option<u32>,
}

impl Line {
    pub(super) fn new(link: Link) -> Self {
        let (status, game) = (Status::Starting, None);
        Self {
            link,
            view: View { status, game },
            invitation: None,
            shown: None,
            loading: None,
        }
    }
}

impl FriendLine {
    /// The match, while its game is the one on screen.
    pub fn game(&self) -> Option<&Match> {
        let line = self.0.as_ref()?;
        (line.view.game.as_ref())
            .filter(|game| line.shown.is_some_and(|it| it.1 == game.table.round))
    }

    pub(super) fn is_alive(&self) -> bool {
        self.status()
            .is_some_and(|it| !matches!(it, Status::Stopped(_)))
    }

    pub fn status(&self) -> Option<&Status> {
        self.0.as_ref().map(|line| &line.view.status)
    }
}
