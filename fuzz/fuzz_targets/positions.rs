#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gomoku_fuzz::read(
    gomoku_record::Source::Positions,
    bytes
));
