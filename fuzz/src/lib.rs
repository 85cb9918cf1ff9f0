//! What every reader's target checks: no panic, and whatever is read can be written again.

use gomoku_record::{Document, Format, ReadOptions, Source};
use gomoku_rules::record::NodeId;

pub fn read(source: Source, bytes: &[u8]) {
    if let Ok(document) = gomoku_record::read_as(source, bytes, &ReadOptions::default()) {
        write_again(&document, bytes);
    }
}

pub fn write_again(document: &Document, bytes: &[u8]) {
    let _ = document.write_back(bytes);
    let record = &document.games[0].record;
    for format in [Format::Psq, Format::Text, Format::RenLib] {
        let written = gomoku_record::write(record, format).bytes;
        let again = gomoku_record::read(&written, &ReadOptions::default());
        assert_eq!(again.expect("our own files are readable").games.len(), 1);
    }
    gomoku_record::write(record, Format::YixinDb);
    let sgf = gomoku_record::write(record, Format::Sgf).bytes;
    let again =
        gomoku_record::read(&sgf, &ReadOptions::default()).expect("our own SGF is readable");
    let again = &again.games[0].record;
    assert_eq!(again.info.rule_assumed, record.info.rule_assumed);
    assert_eq!(again.nodes().count(), record.nodes().count());
    assert_eq!(
        again.position_at(again.line_end(NodeId::ROOT)),
        record.position_at(record.line_end(NodeId::ROOT))
    );
}
