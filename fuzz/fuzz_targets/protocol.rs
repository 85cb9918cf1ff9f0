//! Our engine under any input: no panic, only lines of the protocol, and moves on the board.
#![no_main]

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use gomoku_protocol::brain::Brain;
use gomoku_protocol::command::{self, Command, Key};
use gomoku_rules::{Level, Size};

const FIRST_WORDS: [&str; 8] = [
    "OK", "ERROR", "UNKNOWN", "MESSAGE", "INFO", "FORBID", "SWAP", "name=",
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let level = Level::all().nth(bytes.len() % 24).unwrap_or(Level::MAX);
    let mut output = Vec::new();
    let mut brain = Brain::new(&mut output, level, 1);
    let stop = Arc::new(AtomicBool::new(true));
    // Searches stay tiny, so that the time goes into the protocol.
    let limits = [(Key::HashSize, 16), (Key::MaxNode, 16), (Key::ThreadNum, 1)];
    let limits = limits.map(|(key, value)| Ok(Command::Info(key, value)));
    for command in command::read(bytes) {
        for command in limits.iter().cloned().chain([command]) {
            brain.handle(command, stop.clone()).unwrap();
        }
    }
    for line in str::from_utf8(&output).unwrap().lines() {
        let is_on_board = |number: &str| {
            number
                .parse()
                .is_ok_and(|n: u8| i32::from(n) < Size::MAX.lines())
        };
        let is_known = FIRST_WORDS.iter().any(|word| line.starts_with(word));
        assert!(
            is_known || line.split([' ', ',']).all(is_on_board),
            "{line}"
        );
        assert!(line.len() < 2000 && !line.contains('\r'), "{line}");
    }
});
