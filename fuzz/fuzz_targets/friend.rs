//! A friend's program that sends anything: no panic, a refused message changes nothing, and the
//! stored logs give the same game again.
//!
//! The first line chooses the terms. Each other is a message as it is, or six bytes that make one
//! or act for this side.
#![no_main]

use std::time::Duration;

use gomoku_remote::{Agreement, Clock, Entry, Greeting, Message, Request, Step, Terms};
use gomoku_rules::game::{Action, Opening, Seat};
use gomoku_rules::{Color, Rule, Size};

fn pick<T: Copy>(all: &[T], byte: u8) -> T {
    all[usize::from(byte) % all.len()]
}

fn step(side: &Agreement, kind: u8, detail: u8) -> Step {
    use Action::*;
    let request = pick(
        &[
            Request::Undo,
            Request::Pause,
            Request::Rematch,
            Request::Help,
        ],
        detail,
    );
    let point = pick(&Vec::from_iter(Size::TOURNAMENT.points()), detail);
    let choices = [
        Choose(Color::Black),
        Choose(Color::White),
        PlaceTwo,
        OfferTen,
        NameCount(detail / 16),
        Pass,
    ];
    let ends = [Resign, OfferDraw, AcceptDraw, DeclineDraw, Flag, Forfeit];
    match kind % 12 {
        0 => Step::Ask(request),
        1 => Step::Accept(request),
        2 => Step::Decline(request),
        3 => pick(&[Step::Resume, Step::Claim], detail),
        4 => Step::Act(pick(&choices, detail)),
        5 => Step::Act(pick(&ends, detail)),
        _ => Step::Act(side.table().game.action_at(point)),
    }
}

fn receive(side: &mut Agreement, bytes: &[u8]) {
    let before = side.logs().clone();
    assert!(side.receive(bytes).is_ok() || *side.logs() == before);
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut lines = bytes.split(|&byte| byte == b'\n');
    let Some(&[rule, size, opening, clock, seats]) = lines.next() else {
        return;
    };
    let terms = Terms {
        size: Size::new(5 + i32::from(size) % 18).unwrap(),
        rule: pick(Rule::ALL, rule),
        opening: pick(&Opening::ALL, opening),
        clock: pick(
            &[
                Clock::None,
                Clock::PerMove(20),
                Clock::PerGame {
                    main: 0,
                    increment: 9,
                },
            ],
            clock,
        ),
        host_opens: seats & 2 == 0,
        variety: seats.into(),
    };
    let Some(mut side) = Agreement::new(terms, pick(&Seat::BOTH, seats), "") else {
        return;
    };
    side.connect(&Greeting::default()).unwrap();
    for line in lines.take(200) {
        let &[who, kind, detail, unseen, turns, time] = line else {
            receive(&mut side, line);
            continue;
        };
        let (step, lengths) = (step(&side, kind, detail), side.logs().lengths());
        let seen = lengths[side.seat().index()].saturating_sub(usize::from(unseen % 4));
        let (turn, thought) = (
            side.table().turn.saturating_sub((turns % 3).into()),
            u32::from(time).pow(4),
        );
        let (index, name) = (lengths[side.seat().other().index()], String::new());
        match who % 8 {
            0 => _ = side.pass_time(Duration::from_secs(time.into())),
            1 if kind < 128 => side.disconnect(),
            1 => {
                _ = side.connect(&Greeting {
                    name,
                    have: seen,
                    thought,
                })
            }
            2..5 => _ = side.take(step),
            _ => receive(
                &mut side,
                &Message::Entry(
                    index,
                    Entry {
                        seen,
                        turn,
                        step,
                        thought,
                    },
                )
                .bytes(),
            ),
        }
    }
    let sight = |it: &Agreement| {
        let table = it.table();
        let played = Vec::from_iter(table.game.played().map(|it| (it.seat, it.action)));
        (played, table.turn, table.request, table.allows_help)
    };
    assert_eq!(
        sight(&Agreement::resume(side.logs().clone()).unwrap()),
        sight(&side)
    );
});
