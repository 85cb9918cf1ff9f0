//! Positions from move text and from tables.

use gomoku_rules::record::move_text;
use gomoku_rules::{Point, Position, Rule, Size};

pub fn at(name: &str) -> Point {
    name.parse().unwrap()
}

pub fn after(rule: Rule, lines: i32, moves: &str) -> Position {
    let mut position = Position::new(Size::new(lines).unwrap(), rule);
    for played in move_text::parse(moves).unwrap() {
        position.replay(played).unwrap();
    }
    position
}

/// The fields of a table's rows, without its comment and its heading.
pub fn rows(table: &str) -> Vec<Vec<&str>> {
    table
        .lines()
        .skip(2)
        .map(|line| line.split('\t').collect())
        .collect()
}

pub fn tactics(kind: &str) -> Vec<Position> {
    let rows = rows(include_str!("data/tactics.tsv"))
        .into_iter()
        .filter(|row| row[2] == kind);
    let positions: Vec<_> = rows
        .map(|row| after(row[0].parse().unwrap(), row[1].parse().unwrap(), row[3]))
        .collect();
    assert_eq!(positions.len(), 50);
    positions
}
