//! After a pass, or from uneven stones, an engine still moves for the right colour.

use std::collections::VecDeque;
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use gomoku_protocol::host::{Connection, Engine, HostError, Line, Options, TimeLimit};
use gomoku_rules::{Color, Move, Point, Position, Rule, Size};

use crate::{GO_ON, PATIENT, at, renju};

const SIZE: Size = Size::TOURNAMENT;

/// Reads positions as Rapfi does: the first entry of a list is Black's, `-1,-1` is a pass, and
/// the side that does not own the last entry moves.
struct Reader {
    name: &'static str,
    board: Position,
    own: Option<Color>,
    output: VecDeque<String>,
    moved_in: Arc<Mutex<Option<Position>>>,
}

impl Reader {
    fn play(&mut self, x: &str, y: &str) {
        let point = SIZE.point_from_top(x.parse().unwrap(), y.parse().unwrap());
        assert!(point.is_some() || self.name == "Rapfi", "a pass was sent");
        let played = point.map_or(Move::Pass, Move::Stone);
        let passed = self.board.moves().last() == Some(&Move::Pass);
        assert!(
            !(passed && played == Move::Pass),
            "Rapfi refuses two passes"
        );
        self.board.replay(played).unwrap();
    }

    fn think(&mut self) {
        *self.moved_in.lock().unwrap() = Some(self.board.clone());
        let point = self.board.empty_points().last().unwrap();
        self.board.replay(Move::Stone(point)).unwrap();
        let (x, y) = SIZE.offset_from_top(point);
        self.output.push_back(format!("{x},{y}"));
    }
}

impl Connection for Reader {
    fn send(&mut self, commands: &str) {
        for line in commands.lines() {
            match line.split([' ', ',']).collect::<Vec<_>>()[..] {
                ["INFO" | "END" | "BOARD", ..] => {}
                ["ABOUT"] => self.output.push_back(format!("name=\"{}\"", self.name)),
                ["START" | "RESTART", ..] => {
                    (self.board, self.own) = (Position::new(SIZE, Rule::Standard), None);
                    self.output.push_back("OK".to_owned());
                }
                ["BEGIN" | "DONE"] => self.think(),
                ["TURN", x, y] => {
                    self.play(x, y);
                    self.think();
                }
                [x, y, owner] => {
                    let first = Color::BOTH[usize::from(owner == "2")];
                    let own = *self.own.get_or_insert(first);
                    if (owner == "1") != (self.board.to_move() == own) {
                        self.board.replay(Move::Pass).unwrap();
                    }
                    self.play(x, y);
                }
                _ => panic!("{line}"),
            }
        }
    }

    fn line(&mut self, _: Instant, _: &AtomicBool) -> Result<Option<Line>, HostError> {
        let at = Instant::now();
        Ok(self.output.pop_front().map(|text| Line { text, at }))
    }
}

/// Asks for a move in each position, and checks the one that the engine understood.
fn assert_understood(name: &'static str, positions: &[Position]) {
    let moved_in = Arc::default();
    let shared = Arc::clone(&moved_in);
    let mut engine = Engine::with_launcher(Path::new(name), Options::default(), move |_| {
        Ok(Box::new(Reader {
            name,
            board: Position::new(SIZE, Rule::Standard),
            own: None,
            output: VecDeque::new(),
            moved_in: Arc::clone(&shared),
        }))
    });
    for position in positions {
        engine.think(position, PATIENT, &GO_ON).unwrap();
        let understood = moved_in.lock().unwrap().take().unwrap();
        // Outside Renju the colours may be exchanged, as long as each side keeps its stones.
        let view = |seen: &Position| {
            let own = seen
                .stones()
                .map(|(at, color)| (at, color == seen.to_move()));
            let mover = (position.rule() == Rule::Renju).then(|| seen.to_move());
            (own.collect::<Vec<_>>(), mover)
        };
        assert_eq!(view(&understood), view(position), "{name}");
    }
}

fn row(row: i32, count: i32, color: Color) -> impl Iterator<Item = (Point, Color)> {
    (0..count).map(move |index| (SIZE.point(3 * index, row).unwrap(), color))
}

/// Every set-up with from `least` to four stones of each colour.
fn set_ups(least: i32) -> Vec<Position> {
    let mut positions = Vec::new();
    for rule in [Rule::Freestyle, Rule::Renju] {
        for (black, white) in (least..5).flat_map(|b| (least..5).map(move |w| (b, w))) {
            for mover in Color::BOTH {
                let stones = row(2, black, Color::Black).chain(row(6, white, Color::White));
                positions.push(Position::set_up(SIZE, rule, stones, mover).unwrap());
            }
        }
    }
    positions
}

/// One game, in which the engine's own moves are o15, n15 and m15.
fn game_with_passes() -> Vec<Position> {
    let moves = "h8 i9 c3 o15 pass n15 d8 m15 pass pass k4 pass pass";
    let words: Vec<_> = moves.split(' ').collect();
    let after = |count: usize| renju(&words[..count].join(" "));
    [3, 5, 7, 9, 10, 11, 12, 13].map(after).into()
}

#[test]
fn rapfi_understands_every_set_up_and_pass() {
    assert_understood("Rapfi", &set_ups(0));
    assert_understood("Rapfi", &game_with_passes());
}

#[test]
fn other_engines_learn_their_colour_from_the_order_alone() {
    assert_understood("Other", &set_ups(2));
    assert_understood("Other", &game_with_passes());
}

/// The mover can make six, which in Renju wins for White only. Black must block a four instead.
#[test]
fn our_own_engine_is_hosted_with_the_right_colour() {
    let path = Path::new(env!("CARGO_BIN_EXE_pbrain-gomoku"));
    let mut engine = Engine::new(path, Options::default());
    let limit = TimeLimit {
        turn: Duration::ZERO,
        ..PATIENT
    };
    for (extra_black, extra_white) in [(0, 0), (0, 1), (1, 0), (3, 0), (0, 3)] {
        for (mover, answer) in [(Color::Black, "e15"), (Color::White, "c1")] {
            let stones = |names: &'static str, color| names.split(' ').map(move |n| (at(n), color));
            let stones = stones("a1 b1 d1 e1 f1", mover)
                .chain(stones("a15 b15 c15 d15 o12", mover.opponent()))
                .chain(row(5, extra_black, Color::Black))
                .chain(row(9, extra_white, Color::White));
            let position = Position::set_up(SIZE, Rule::Renju, stones, mover).unwrap();
            let reply = engine.think(&position, limit, &GO_ON).unwrap();
            assert_eq!(reply.answer, at(answer), "{extra_black} {extra_white}");
        }
    }
}
