//! The runner, with players whose moves are known.

mod games;
mod matches;
mod statistics;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use anyhow::anyhow;
use gomoku_match::{Fault, Player};
use gomoku_rules::record::move_text;
use gomoku_rules::{Point, Position, Rule, Size};

#[derive(Clone, Copy)]
enum Scripted {
    /// Fills this row from the left, and so wins with its fifth move.
    Row(i32),
    /// Plays every other point of the top rows, and so never wins.
    Idle,
    /// Plays a1 again and again.
    Stubborn,
    Broken,
}

impl Player for Scripted {
    type Note = ();

    fn new_game(&mut self, _: &Position, _: u64, _: &Arc<AtomicBool>) -> Result<(), Fault> {
        Ok(())
    }

    fn think(&mut self, position: &Position, _: &Arc<AtomicBool>) -> Result<(Point, ()), Fault> {
        let mut empty = position.empty_points();
        let point = match *self {
            Self::Row(row) => empty.find(|point| point.row() == row),
            Self::Idle => empty.find(|point| point.row() > 11 && point.column() % 2 == 0),
            Self::Stubborn => position.size().point(0, 0),
            Self::Broken => return Err(Fault::Fatal(anyhow!("broken"))),
        };
        Ok((point.unwrap(), ()))
    }
}

fn after(moves: &str) -> Position {
    let mut position = Position::new(Size::TOURNAMENT, Rule::Freestyle);
    for played in move_text::parse(moves).unwrap() {
        position.replay(played).unwrap();
    }
    position
}
