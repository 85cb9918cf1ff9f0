//! What no honest program sends is named, and changes nothing.

use std::time::Duration;

use gomoku_remote::{
    DELAY_BOUND, Entry, Greeting, MAX_MESSAGE_BYTES, Message, Request, Saying, Step, Terms,
    Violation,
};
use gomoku_rules::Rule;
use gomoku_rules::game::{Action, Seat};

use crate::pair::{GUEST, HOST, Pair, TERMS, sight, stone};

/// The guest's next entry.
fn next(pair: &Pair, step: Step) -> (usize, Entry) {
    let ([seen, index], turn) = (pair.0[HOST].logs().lengths(), pair.table().turn);
    (
        index,
        Entry {
            seen,
            turn,
            step,
            thought: 0,
        },
    )
}

fn refusal(pair: &mut Pair, bytes: &[u8]) -> Violation {
    let before = (sight(pair.table()), pair.0[HOST].logs().clone());
    let violation = pair.0[HOST].receive(bytes).unwrap_err();
    assert_eq!((sight(pair.table()), pair.0[HOST].logs().clone()), before);
    violation
}

fn refusal_of(pair: &mut Pair, (index, entry): (usize, Entry)) -> Violation {
    refusal(pair, &Message::Entry(index, entry).bytes())
}

#[test]
fn what_the_rules_or_the_friend_have_not_allowed_is_illegal() {
    let mut pair = Pair::new(TERMS);
    let out_of_turn = next(&pair, stone("a1"));
    assert_eq!(refusal_of(&mut pair, out_of_turn), Violation::Illegal);
    pair.play("h8");
    for step in [
        stone("h8"),
        stone("t19"),
        Step::Act(Action::AcceptDraw),
        Step::Act(Action::Forfeit),
        Step::Accept(Request::Undo),
        Step::Accept(Request::Help),
        Step::Ask(Request::Rematch),
        Step::Resume,
        Step::Claim,
    ] {
        let entry = next(&pair, step);
        assert_eq!(refusal_of(&mut pair, entry), Violation::Illegal, "{step:?}");
    }
}

#[test]
fn a_forbidden_point_is_illegal() {
    let mut pair = Pair::new(Terms {
        rule: Rule::Renju,
        host_opens: false,
        ..TERMS
    });
    pair.play("h8 a1 i8 a3 j9 a5 j10 a7");
    let double_three = next(&pair, stone("j8"));
    assert_eq!(refusal_of(&mut pair, double_three), Violation::Illegal);
}

#[test]
fn an_entry_that_is_repeated_or_skips_or_knows_too_much_is_out_of_order() {
    let mut pair = Pair::new(TERMS);
    pair.play("h8");
    let repeated = next(&pair, stone("h9"));
    pair.play("h9 i8");
    let (index, entry) = next(&pair, stone("i9"));
    for wrong in [
        repeated,
        (index + 1, entry),
        (usize::MAX, entry),
        (index, Entry { seen: 9, ..entry }),
        (index, Entry { seen: 0, ..entry }),
        (index, Entry { turn: 1, ..entry }),
    ] {
        assert_eq!(
            refusal_of(&mut pair, wrong),
            Violation::OutOfOrder,
            "{wrong:?}"
        );
    }
    assert_eq!(
        refusal(&mut pair, &Message::Have(9).bytes()),
        Violation::OutOfOrder
    );
    let greeting = Greeting {
        have: 9,
        ..Greeting::default()
    };
    assert_eq!(pair.0[HOST].connect(&greeting), Err(Violation::OutOfOrder));
}

#[test]
fn a_move_cannot_be_dated_back_to_overtake_an_answer() {
    let mut pair = Pair::new(TERMS);
    pair.play("h8 h9");
    let (index, entry) = next(&pair, stone("a1"));
    pair.play("i8");
    assert_eq!(refusal_of(&mut pair, (index, entry)), Violation::Illegal);
}

#[test]
fn a_move_after_the_time_or_far_slower_than_it_says_is_late() {
    let mut pair = Pair::new(TERMS);
    pair.play("h8 h9 i8");
    let (index, entry) = next(&pair, stone("i9"));
    let over_time = Entry {
        thought: 60_000,
        ..entry
    };
    assert_eq!(refusal_of(&mut pair, (index, over_time)), Violation::Late);
    pair.wait(DELAY_BOUND.as_secs() + 1);
    assert_eq!(refusal_of(&mut pair, (index, entry)), Violation::Late);
    assert_eq!(
        pair.0[HOST].pass_time(Duration::from_secs(60)),
        Err(Violation::Late)
    );
}

#[test]
fn long_unreadable_and_flooding_messages_are_named() {
    let mut pair = Pair::new(TERMS);
    assert_eq!(
        refusal(&mut pair, &[b' '; MAX_MESSAGE_BYTES + 1]),
        Violation::Oversized
    );
    for bytes in [&b""[..], b"\xff", b"{\"say\":\"anything\"}", &[b'['; 1000]] {
        assert_eq!(refusal(&mut pair, bytes), Violation::Unreadable);
    }
    let saying = Message::Say(Saying::Oops).bytes();
    let flood = (0..200).find_map(|_| pair.0[HOST].receive(&saying).err());
    assert_eq!(flood, Some(Violation::Flood));
}

#[test]
fn a_name_is_one_short_line() {
    let mut pair = Pair::new(TERMS);
    let name = format!(" \u{202e}A]\n;B[aa{}", "x".repeat(500));
    pair.0[GUEST]
        .connect(&Greeting {
            name,
            ..Greeting::default()
        })
        .unwrap();
    assert_eq!(
        pair.0[GUEST].name(Seat::One),
        format!("A];B[aa{}", "x".repeat(33))
    );
}
