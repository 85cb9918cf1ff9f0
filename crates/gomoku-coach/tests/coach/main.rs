//! The coach's reasons are true, its review finds where a game turned, and its judge is fair.

// The engine's tests and these check with the same plain code.
#[path = "../../../gomoku-core/tests/engine/checker.rs"]
mod checker;
#[path = "../../../gomoku-core/tests/engine/positions.rs"]
mod positions;

mod built_in;
mod course;
mod drills;
mod exercise;
mod faults;
mod hints;
mod ideas;
mod judge;
mod line_drills;
mod puzzles;
mod report;
mod review;
mod sets;
mod truth;
mod turning;
mod walk;
mod wording;

use std::sync::LazyLock;

use gomoku_coach::{Coach, Effort, GameLine, Review};
use gomoku_rules::record::Record;
use gomoku_rules::{Move, Position, Rule};

use positions::{after, rows};

/// White leaves the open three with move 6, and then blocks in vain.
const LEFT_THREE: &str = "h8 h9 i8 i10 j8 g9 k8 l8 g8";

/// Reviews of games between weak levels, which are full of threats, seen and missed.
static CARELESS_GAMES: LazyLock<Vec<(GameLine, Review)>> = LazyLock::new(|| {
    let games = rows(include_str!("data/careless-games.tsv")).into_iter();
    games
        .map(|row| review(&after(row[0].parse().unwrap(), 11, row[1])))
        .collect()
});

fn coach() -> Coach {
    Coach::new(Effort::QUICK)
}

fn record_of(position: &Position) -> Record {
    Record::from_moves(position.size(), position.rule(), position.moves()).unwrap()
}

fn review(position: &Position) -> (GameLine, Review) {
    let line = GameLine::main(&record_of(position));
    let review = coach().review(&line, |_| {}).unwrap();
    (line, review)
}

fn freestyle(moves: &str) -> Position {
    after(Rule::Freestyle, 15, moves)
}

fn moved(position: &Position, played: Move) -> Position {
    let mut next = position.clone();
    next.replay(played).unwrap();
    next
}
