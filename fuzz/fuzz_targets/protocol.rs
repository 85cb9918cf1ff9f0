#![no_main]

use gomoku_protocol::command::Parser;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut parser = Parser::default();
    for line in String::from_utf8_lossy(bytes).split(['\r', '\n']) {
        if let Some(Err(refusal)) = parser.feed(line) {
            let reply = refusal.to_string();
            assert!(reply.starts_with("ERROR ") || reply.starts_with("UNKNOWN "));
            assert!(reply.len() < 1000, "a reply is one short line");
        }
    }
});
