//! Two windows that play each other on loopback.

use bevy_egui::egui::OutputCommand;
use gomoku::board::Shown;
use gomoku::files::OpenCommand;
use gomoku::friend::FriendLine;
use gomoku::game::{Edit, GameCommand, Mode};
use gomoku_rules::game::Action;
use gomoku_rules::record::{Cause, NodeId};
use gomoku_rules::{Color, Move};

use crate::panel_rig::Window;
use crate::rig::{BLACK_WINS, Rig, at, wait_for};
use crate::sharing::copied_by;
use crate::storing::library;

const ODD_NAME: &str = "Bo];B[aa]{ $x }";

#[track_caller]
pub fn until_said(window: &mut Window, words: &str) {
    wait_for(|| window.says(words));
}

#[track_caller]
fn until_stones(both: &mut [Window; 2], count: usize) {
    wait_for(|| {
        both.iter_mut()
            .all(|it| it.says("Connected") && it.rig().stone_count() == count)
    });
}

/// The host and the guest, who has pasted the invitation with words around it.
fn friends(flags: &str) -> [Window; 2] {
    let [mut host, mut guest] = [Window::new(flags), Window::new("")];
    host.rig().settings().names[0] = "Ada".into();
    guest.rig().settings().names[0] = ODD_NAME.into();
    host.click(&["Invite a friend"]);
    assert!(host.says("Your friend sees your name") && host.rig().get::<FriendLine>().0.is_none());
    host.click(&["Invite"]);
    until_said(&mut host, "Send this invitation");
    let OutputCommand::CopyText(text) = copied_by(&mut host, "Copy") else {
        panic!("no invitation");
    };
    guest
        .rig()
        .send(OpenCommand::Text(format!("Come and play:\n{text}\nAda")));
    assert!(
        guest.says("Your friend sees your name") && guest.rig().get::<FriendLine>().0.is_none()
    );
    guest.click(&["Join"]);
    let mut both = [host, guest];
    wait_for(|| both.iter_mut().all(|it| it.says("Connected")));
    for window in &mut both {
        window.rig().send(OpenCommand::Text(text.clone()));
        assert!(window.says("own invitation") && window.says("Connected"));
    }
    both
}

fn play(both: &mut [Window; 2], points: &str) {
    for point in points.split_whitespace() {
        let rig = both[0].rig();
        let (count, seat) = (rig.stone_count(), rig.session().game.seat_to_act().unwrap());
        both[seat.index()].rig().click(point);
        until_stones(both, count + 1);
    }
}

#[test]
fn a_game_is_played_kept_by_both_and_followed_by_a_rematch() {
    let mut both = friends("--size 15 --rule renju --color black");
    both[1].rig().click("a1");
    play(&mut both, BLACK_WINS);
    for window in &mut both {
        assert_eq!(
            window.rig().result(),
            Some((Some(Color::Black), Cause::Five))
        );
        let sgf = gomoku_record::write(
            window.rig().session().game.record(),
            gomoku_record::Format::Sgf,
        );
        let read = gomoku_record::read(&sgf.bytes, &Default::default())
            .unwrap()
            .games
            .remove(0)
            .record;
        assert_eq!([&read.info.black, &read.info.white], ["Ada", ODD_NAME]);
        assert_eq!(read.main_line().len(), 9);
    }
    both[1].click(&["Rematch"]);
    until_said(&mut both[0], "asks for a rematch");
    both[0].click(&["Agree"]);
    until_stones(&mut both, 0);
    both[1].rig().click("h8");
    until_stones(&mut both, 1);
    for window in &mut both {
        assert_eq!(
            library(window.rig())
                .iter()
                .filter(|it| it.1.moves == 9)
                .count(),
            1
        );
    }
}

#[test]
fn undo_and_help_wait_for_consent() {
    let mut both = friends("--size 15 --color black");
    play(&mut both, "h8 h9 i8");
    for (answer, stones) in [("Decline", 3), ("Agree", 2)] {
        both[0].click(&["Undo"]);
        until_said(&mut both[1], "Ada asks to take back");
        both[1].click(&[answer]);
        wait_for(|| !both[0].says("You have asked"));
        until_stones(&mut both, stones);
    }
    let host = both[0].rig();
    host.settings().show_threats = true;
    host.press("a h");
    for command in [
        GameCommand::Study,
        GameCommand::Edit(Edit::Follow(Move::Stone(at("a1")))),
        GameCommand::Edit(Edit::Delete),
        GameCommand::BeginSetUp,
        GameCommand::StandIn(true),
    ] {
        host.send(command);
    }
    let session = host.session();
    assert!(session.mode == Mode::Play && !session.takes_advice());
    assert_eq!(
        session.game.record().line_end(NodeId::ROOT),
        session.game.live()
    );
    assert_eq!(host.get::<Shown>().position.stone_count(), 2);
    until_said(&mut both[1], "to allow hints");
    both[1].click(&["Agree"]);
    for window in &mut both {
        wait_for(|| window.says("Connected") && window.rig().session().takes_advice());
    }
}

#[test]
fn continue_finds_the_friend_again_and_nothing_else_touches_the_network() {
    let mut both = friends("--size 15 --color black");
    play(&mut both, "h8 h9");
    let [mut host, guest] = both;
    let mut guest = Window::on(guest.0.into_state().restart(""));
    until_said(&mut host, "has left");
    host.rig().click("i8");
    wait_for(|| host.says("has left") && host.rig().stone_count() == 3);
    assert!(guest.rig().get::<FriendLine>().0.is_none());
    guest.click(&["Continue"]);
    let mut both = [Window::on(host.0.into_state().restart("--continue")), guest];
    until_stones(&mut both, 3);
    play(&mut both, "i9");
    both[1].click(&["Disconnect"]);
    assert!(both[1].rig().get::<FriendLine>().0.is_none());
    both[1].rig().press("a e h");
    assert!(both[1].rig().session().mode == Mode::Play && !both[1].rig().session().takes_advice());
    both[1].click(&["Connect again"]);
    until_stones(&mut both, 4);
}

#[test]
fn an_opening_rule_and_an_even_start_reach_the_guest() {
    let mut both = friends("--size 15 --opening swap2 --color black");
    play(&mut both, "h8 h9 i9");
    both[1]
        .rig()
        .send(GameCommand::Act(Action::Choose(Color::Black)));
    wait_for(|| {
        both.iter_mut()
            .all(|it| it.says("Connected") && it.rig().session().game.colors_settled())
    });
    both[0].rig().click("j10");
    until_stones(&mut both, 4);

    let [host, guest] = friends("--size 17 --opening even-start")
        .map(|mut it| it.rig().session().game.position().clone());
    assert!(host == guest && guest.stone_count() > 0 && guest.size().lines() == 17);
}

#[test]
fn giving_up_the_wait_closes_the_link() {
    let mut window = Window::on(Rig::new("--host"));
    until_said(&mut window, "Send this invitation");
    window.click(&["Cancel"]);
    assert!(window.rig().get::<FriendLine>().0.is_none());
}

#[test]
fn nothing_leaves_a_friend_in_mid_game_unasked() {
    let mut both = friends("--size 15 --color black");
    play(&mut both, "h8 h9");
    let host = &mut both[0];
    host.rig().send(OpenCommand::Text("h8 h9".into()));
    assert!(host.says("Leave your friend?"));
    host.click(&["Cancel", "Menu"]);
    assert!(host.says("it is your turn"));
    host.click(&["Invite a friend", "Invite"]);
    assert!(host.says("Leave your friend?"));
    host.click(&["Cancel", "Back to your game"]);
    play(&mut both, "i8");
    both[0].click(&["Menu", "Human vs Human", "Leave"]);
    assert_eq!(both[0].rig().stone_count(), 0);
    until_said(&mut both[1], "Ada has left");
}
