//! What every reader's target checks: no panic, and whatever is read can be written again.

use gomoku_core::record::NodeId;
use gomoku_record::{Document, Format, ReadOptions, Source};

pub fn read(source: Source, bytes: &[u8]) {
    if let Ok(document) = gomoku_record::read_as(source, bytes, &ReadOptions::default()) {
        write_again(&document);
    }
}

pub fn write_again(document: &Document) {
    let record = &document.games[0].record;
    for format in [Format::Psq, Format::Text, Format::RenLib] {
        gomoku_record::write(record, format);
    }
    let sgf = gomoku_record::write(record, Format::Sgf).bytes;
    let again =
        gomoku_record::read(&sgf, &ReadOptions::default()).expect("our own SGF is readable");
    let again = &again.games[0].record;
    assert_eq!(again.nodes().count(), record.nodes().count());
    assert_eq!(
        again.position_at(again.line_end(NodeId::ROOT)),
        record.position_at(record.line_end(NodeId::ROOT))
    );
}
