//! The record formats, from bytes to records and back.

mod api;
mod dates;
mod diagrams;
mod encodings;
mod inputs;
mod limits;
mod other_programs;
mod pages;
mod positions;
mod readers;
mod round_trips;
mod rules;
mod samples;
mod sgf;
mod sharing;
mod typed;
mod write_back;
mod writers;
mod yixin_db;

use gomoku_record::{Document, Game, ReadError, ReadOptions};
use gomoku_rules::Point;
use gomoku_rules::record::Record;

fn read_named(name: &str, bytes: impl AsRef<[u8]>) -> Result<Document, ReadError> {
    let options = ReadOptions {
        file_name: name.to_owned(),
        ..ReadOptions::default()
    };
    gomoku_record::read(bytes.as_ref(), &options)
}

/// The first game of a file with no name.
fn game(bytes: impl AsRef<[u8]>) -> Game {
    read_named("", bytes).unwrap().games.remove(0)
}

/// The first game, which must give no warning.
fn record(bytes: impl AsRef<[u8]>) -> Record {
    let game = game(bytes);
    assert_eq!(game.warnings, []);
    game.record
}

fn error(name: &str, bytes: impl AsRef<[u8]>) -> String {
    read_named(name, bytes).unwrap_err().to_string()
}

fn moves(record: &Record) -> String {
    let moves: Vec<_> = record.main_line().iter().map(|m| m.to_string()).collect();
    moves.join(" ")
}

/// Every game's main line, with `|` between games.
fn lines(document: &Document) -> String {
    Vec::from_iter(document.games.iter().map(|game| moves(&game.record))).join(" | ")
}

fn comments(record: &Record) -> Vec<&str> {
    let comments = record.nodes().map(|node| &*record.notes(node).comment);
    comments.filter(|comment| !comment.is_empty()).collect()
}

fn at(point: &str) -> Point {
    point.parse().unwrap()
}

fn lib(nodes: &[u8]) -> Vec<u8> {
    [b"\xffRenLib\xff\x03\x04", &[0xff; 10][..], nodes].concat()
}
