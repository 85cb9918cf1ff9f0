#![no_main]

use gomoku_record::{ReadOptions, Source};

// The last byte picks the file's extension.
libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    if let Some((&choice, bytes)) = input.split_last() {
        let extension = Source::EXTENSIONS[usize::from(choice) % Source::EXTENSIONS.len()];
        let options = ReadOptions {
            file_name: format!("game.{extension}"),
            ..ReadOptions::default()
        };
        if let Ok(document) = gomoku_record::read(bytes, &options) {
            gomoku_fuzz::write_again(&document, bytes);
        }
    }
});
