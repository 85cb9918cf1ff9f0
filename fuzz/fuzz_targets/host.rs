//! The host with an engine that says anything: no panic, no endless wait, only legal moves.
//!
//! The first line of the input is a game, a byte for each step. The rest is the engine's output, in
//! which an empty line is a silence.
#![no_main]

use std::collections::VecDeque;
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use gomoku_protocol::command::{Command, Parser};
use gomoku_protocol::host::{Connection, Engine, GameClock, HostError, Line, Options, TimeLimit};
use gomoku_rules::{Move, Position, Rule, Size};

struct Script {
    lines: Arc<Mutex<VecDeque<String>>>,
    parser: Parser,
}

impl Connection for Script {
    /// Whatever the engine has said, our own engine must be able to read what the host sends.
    fn send(&mut self, commands: &str) {
        for line in commands.lines() {
            let _: Option<Command> = self.parser.feed(line).transpose().expect(line);
        }
    }

    fn line(&mut self, _: Instant, _: &AtomicBool) -> Result<Option<Line>, HostError> {
        let text = self.lines.lock().unwrap().pop_front();
        let text = text.ok_or_else(|| HostError::Crash(String::new()))?;
        let at = Instant::now();
        Ok((!text.is_empty()).then_some(Line { text, at }))
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut parts = bytes.split(|&byte| byte == b'\n');
    let Some(&[rule, size, ref steps @ ..]) = parts.next() else {
        return;
    };
    let lines = parts.map(|line| String::from_utf8_lossy(line).trim().to_owned());
    let lines = Arc::new(Mutex::new(lines.collect::<VecDeque<_>>()));
    let mut engine = Engine::with_launcher(Path::new("/engine"), Options::default(), move |_| {
        let (lines, parser) = (Arc::clone(&lines), Parser::default());
        Ok(Box::new(Script { lines, parser }))
    });
    let rule = Rule::ALL[usize::from(rule) % Rule::ALL.len()];
    let size = Size::new(5 + i32::from(size) % 18).unwrap();
    let mut position = Position::new(size, rule);
    let mut limit = TimeLimit::per_move(Duration::MAX);
    for &step in steps.iter().take(300) {
        match step {
            b'?' => match engine.think(&position, limit, &AtomicBool::new(false)) {
                Ok(reply) => position.play(reply.answer).expect("the move is legal"),
                Err(error) => assert!(!error.to_string().contains('\n')),
            },
            b'-' => position.replay(Move::Pass).unwrap(),
            b'<' => _ = position.undo(),
            b'=' => {
                let mover = position.to_move().opponent();
                position = Position::set_up(size, rule, position.stones(), mover).unwrap();
            }
            b'@' => {
                limit = limit.with_clock(GameClock {
                    total: Duration::MAX,
                    left: Duration::from_millis(position.stone_count() as u64),
                    increment: Duration::MAX,
                });
            }
            index => {
                let point = size.points().nth(usize::from(index) % size.area());
                _ = position.replay(Move::Stone(point.unwrap()));
            }
        }
    }
});
