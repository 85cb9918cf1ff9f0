//! What needs both players, and how the clocks run.

use gomoku_remote::{CLAIM_AFTER, Request, SILENCE, Saying, Step};
use gomoku_rules::game::{Action, Seat};

use crate::pair::{GUEST, HOST, Pair, TERMS, stone};

#[test]
fn a_move_is_taken_back_only_with_consent() {
    let mut pair = Pair::new(TERMS);
    pair.play("h8 h9");
    pair.wait(10);
    pair.play("i8");
    pair.take(HOST, Step::Ask(Request::Undo));
    assert!(!pair.0[HOST].take(Step::Accept(Request::Undo)));
    pair.take(GUEST, Step::Decline(Request::Undo));
    assert_eq!((pair.stones(), pair.seconds_left()), (3, [50, 60]));

    pair.take(HOST, Step::Ask(Request::Undo));
    pair.take(GUEST, Step::Accept(Request::Undo));
    assert_eq!(pair.stones(), 2);
    assert_eq!(pair.table().game.seat_to_act(), Some(Seat::One));
}

#[test]
fn a_request_lapses_with_a_move_that_crosses_it() {
    let mut pair = Pair::new(TERMS);
    pair.play("h8");
    assert!(pair.0[HOST].take(Step::Ask(Request::Undo)));
    pair.take(GUEST, stone("h9"));
    assert_eq!((pair.stones(), pair.table().request), (2, None));
}

#[test]
fn a_pause_needs_consent_and_stops_the_clock_and_the_moves() {
    let mut pair = Pair::new(TERMS);
    pair.play("h8 h9");
    pair.take(HOST, Step::Ask(Request::Pause));
    pair.wait(5);
    pair.take(GUEST, Step::Accept(Request::Pause));
    pair.wait(500);
    assert!(!pair.0[HOST].take(stone("i8")));
    pair.take(GUEST, Step::Resume);
    pair.play("i8");
    assert_eq!(pair.seconds_left(), [55, 60]);
}

#[test]
fn a_rematch_changes_colours_keeps_the_score_and_ends_help() {
    let mut pair = Pair::new(TERMS);
    pair.take(HOST, Step::Ask(Request::Help));
    assert!(!pair.table().allows_help);
    pair.take(GUEST, Step::Ask(Request::Help));
    assert!(pair.table().allows_help && !pair.0[GUEST].take(Step::Ask(Request::Rematch)));
    pair.play("h8 h9 i8 i9 j8 j9 k8 k9 l8");
    pair.take(GUEST, Step::Ask(Request::Rematch));
    assert_eq!(pair.stones(), 9);
    pair.take(HOST, Step::Accept(Request::Rematch));
    let table = pair.table();
    assert_eq!(
        (pair.stones(), table.wins, table.allows_help),
        (0, [1, 0], false)
    );
    assert_eq!(table.game.seat_to_act(), Some(Seat::Two));
}

#[test]
fn delay_is_not_charged_and_time_runs_out() {
    let mut pair = Pair::new(TERMS);
    pair.play("h8 h9");
    pair.wait(4);
    assert!(pair.0[HOST].take(stone("i8")));
    pair.wait(3);
    for message in pair.0[HOST].take_outgoing() {
        pair.0[GUEST].receive(&message.bytes()).unwrap();
    }
    pair.wait(2);
    pair.play("i9");
    assert_eq!(pair.seconds_left(), [56, 58]);
    pair.wait(56);
    pair.exchange();
    assert_eq!(pair.table().game.winner(), Some(Seat::Two));
}

#[test]
fn a_player_who_stays_away_is_waited_for_or_claimed_against() {
    let mut pair = Pair::new(TERMS);
    pair.play("h8 h9");
    pair.cut();
    pair.wait(CLAIM_AFTER.as_secs() - 1);
    assert!(!pair.0[GUEST].take(Step::Claim));
    pair.wait(3600);
    pair.connect();
    pair.play("i8");
    assert_eq!(pair.seconds_left(), [60, 60]);

    pair.cut();
    pair.wait(CLAIM_AFTER.as_secs());
    assert!(pair.0[GUEST].take(Step::Claim) && !pair.0[GUEST].is_settled());
    pair.connect();
    assert_eq!(pair.table().game.winner(), Some(Seat::Two));
    assert!(pair.0.iter().all(|it| it.is_settled()));
}

#[test]
fn a_draw_needs_both() {
    let mut pair = Pair::new(TERMS);
    pair.play("h8 h9");
    assert!(!pair.0[GUEST].take(Step::Act(Action::AcceptDraw)));
    pair.take(HOST, Step::Act(Action::OfferDraw));
    assert!(!pair.table().is_over() && !pair.0[HOST].take(Step::Act(Action::AcceptDraw)));
    pair.take(GUEST, Step::Act(Action::AcceptDraw));
    assert!(pair.table().is_over() && pair.table().game.winner().is_none());
}

#[test]
fn sayings_arrive_one_a_second() {
    let mut pair = Pair::new(TERMS);
    pair.0[GUEST].say(Saying::Hello);
    pair.0[GUEST].say(Saying::Oops);
    pair.exchange();
    assert_eq!(pair.0[HOST].said(), Some((Seat::Two, Saying::Hello, 1)));
}

#[test]
fn a_line_that_carries_nothing_is_known_to_be_silent() {
    let mut pair = Pair::new(TERMS);
    for _ in 0..10 {
        pair.wait(SILENCE.as_secs());
        assert!(!pair.0.iter().any(|it| it.is_silent()));
        pair.exchange();
    }
    pair.wait(SILENCE.as_secs() + 1);
    assert!(pair.0.iter().all(|it| it.is_silent()));
}

#[test]
fn a_move_that_was_stuck_on_the_way_counts_once_the_line_is_mended() {
    let mut pair = Pair::new(TERMS);
    pair.play("h8 h9 i8");
    pair.wait(2);
    assert!(pair.0[GUEST].take(stone("i9")));
    pair.wait(30);
    pair.cut();
    pair.connect();
    assert_eq!((pair.stones(), pair.seconds_left()), (4, [60, 58]));
}
