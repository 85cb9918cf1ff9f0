//! Real links, which keep to 127.0.0.1.

use std::net::{Ipv4Addr, UdpSocket};
use std::path::Path;
use std::time::{Duration, Instant};

use gomoku_remote::link::{Failure, Link, LinkId, Match, Means, Network, Relay, Status, View};
use gomoku_remote::{Clock, Invitation, Step, Terms};
use gomoku_rules::game::Action;
use gomoku_rules::record::move_text;
use tempfile::TempDir;

use crate::pair::{TERMS, stone};

const VERSION_1: &str = include_str!("../fixtures/friend-1.json");

fn means(folder: &Path) -> Means<'_> {
    let (relay, bind) = (Relay::None, Some(Ipv4Addr::LOCALHOST.into()));
    Means {
        folder,
        network: Network { relay, bind },
        wake: Box::new(|| {}),
    }
}

struct Side(Link, Option<View>);

impl Side {
    fn until<T>(&mut self, found: impl Fn(&View) -> Option<T>) -> T {
        let began = Instant::now();
        loop {
            self.1 = self.0.news().or(self.1.take());
            if let Some(found) = self.1.as_ref().and_then(&found) {
                return found;
            }
            assert!(
                began.elapsed() < Duration::from_secs(120),
                "stuck at {:?}",
                self.1
            );
            std::thread::sleep(Duration::from_millis(2));
        }
    }

    fn failure(&mut self) -> Failure {
        self.until(|view| match &view.status {
            Status::Stopped(failure) => Some(failure.clone()),
            _ => None,
        })
    }

    fn at(&mut self, moves: &str) -> Match {
        let is_there = |game: &Match| move_text::write(game.table.game.position().moves()) == moves;
        self.until(|view| view.game.clone().filter(is_there))
    }

    fn take(&mut self, after: &str, step: Step) {
        let turn = self.at(after).table.turn;
        self.0.take(step, turn);
    }
}

fn host(folder: &Path) -> (Side, Invitation) {
    let terms = Terms {
        clock: Clock::None,
        ..TERMS
    };
    let mut host = Side(Link::host(terms, "Ada", means(folder)), None);
    let invitation = host.until(|view| match &view.status {
        Status::Inviting(text, _) => Invitation::find(text).ok(),
        _ => None,
    });
    (host, invitation)
}

fn join(invitation: &Invitation, folder: &Path) -> Side {
    Side(Link::join(invitation.clone(), "小明", means(folder)), None)
}

fn restart(side: Side, folder: &Path) -> Side {
    let id = side.0.id();
    drop(side);
    Side(Link::resume(id, 0, means(folder)), None)
}

#[test]
fn a_game_outlives_a_restart_on_either_side_and_ends_once_both_have_the_result() {
    let folder = TempDir::new().unwrap();
    let (mut host, invitation) = host(folder.path());
    assert!(
        invitation.relay.is_none() && invitation.addresses.iter().all(|it| it.ip().is_loopback())
    );
    let mut guest = join(&invitation, folder.path());
    assert_eq!(
        [host.at("").friends_name, guest.at("").friends_name],
        ["小明", "Ada"]
    );
    host.take("", stone("h8"));
    guest = restart(guest, folder.path());
    guest.take("h8", stone("h9"));
    host = restart(host, folder.path());
    host.take("h8h9", stone("i8"));
    guest.take("h8h9i8", Step::Act(Action::Resign));
    host.until(|view| view.game.as_ref()?.table.game.winner());

    drop(restart(guest, folder.path()));
    assert_eq!(restart(host, folder.path()).failure(), Failure::Ended);
    UdpSocket::bind(invitation.addresses[0]).expect("the port is free again");
}

#[test]
fn a_host_that_comes_back_waits_for_its_port() {
    let folder = TempDir::new().unwrap();
    let (mut host, invitation) = host(folder.path());
    let mut guest = join(&invitation, folder.path());
    host.take("", stone("h8"));
    guest.at("h8");
    let id = host.0.id();
    drop(host);

    let in_the_way = UdpSocket::bind(invitation.addresses[0]).expect("the port is free again");
    let mut host = Side(Link::resume(id, 0, means(folder.path())), None);
    host.at("h8");
    std::thread::sleep(Duration::from_millis(300));
    drop(in_the_way);
    guest.take("h8", stone("h9"));
    host.at("h8h9");
}

#[test]
fn only_the_first_caller_with_the_secret_gets_in() {
    let folder = TempDir::new().unwrap();
    let (mut host, invitation) = host(folder.path());
    let guess = Invitation {
        secret: [0; 12],
        ..invitation.clone()
    };
    let mut stranger = join(&guess, folder.path());
    assert_eq!(stranger.failure(), Failure::Used);
    let mut guest = join(&invitation, folder.path());
    host.take("", stone("h8"));

    let mut third = join(&invitation, folder.path());
    assert_eq!(third.failure(), Failure::Used);
    assert!(
        [stranger, third]
            .iter()
            .all(|it| it.1.as_ref().unwrap().game.is_none())
    );
    let second_window = Link::resume(guest.0.id(), 0, means(folder.path()));
    assert_eq!(Side(second_window, None).failure(), Failure::Elsewhere);
    guest.take("h8", stone("h9"));
    host.at("h8h9");
}

#[test]
fn an_invitation_ends_with_the_wait_for_it() {
    let folder = TempDir::new().unwrap();
    let invitation = host(folder.path()).1;
    assert_eq!(
        join(&invitation, folder.path()).failure(),
        Failure::Unreachable
    );
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_version_1_file_opens_and_any_other_is_named_and_kept() {
    let folder = TempDir::new().unwrap();
    let path = LinkId(1).file_in(folder.path());
    let resume = |content: &str| {
        std::fs::write(&path, content).unwrap();
        Side(Link::resume(LinkId(1), 0, means(folder.path())), None)
    };
    let game = resume(VERSION_1).at("h8h9i8");
    assert_eq!(game.friends_name, "小明");
    assert_eq!(
        game.table.terms.clock,
        Clock::PerGame {
            main: 300,
            increment: 3
        }
    );

    for (content, cause) in [
        (r#"{"version":2,"all":"new"}"#, "version 2"),
        (&VERSION_1[..50], "EOF"),
    ] {
        let failure = resume(content).failure();
        assert!(
            matches!(&failure, Failure::Storage(it) if it.contains(cause)),
            "{failure:?}"
        );
        assert_eq!(std::fs::read_to_string(&path).unwrap(), content);
    }
}
