//! The lower levels' way of playing: the move that looks best, by someone who overlooks some threats
//! and is often busy with their own plan.

use gomoku_rules::Position;
use rand::{Rng, RngExt};

use super::board::{Board, Cell, Shape, Threat};
use super::candidates;
use super::level::Greedy;
use super::missed_threats::{self, Sight};

/// A move is passed over if it is this much less promising than the best, whatever the noise.
const WIDEST_GAP: i32 = 220;
/// A side's last stone draws the eye from this far, by so much for each step nearer.
const ATTENTION: usize = 5;
const PER_STEP: i32 = 5;

/// What it is worth to make each shape, and to take the point where the opponent would make it.
const fn worth_of(shape: Shape) -> (i32, i32) {
    match shape {
        Shape::Dead | Shape::Foul => (0, 0),
        Shape::ClosedOne => (5, 0),
        Shape::One => (20, 5),
        Shape::WideOne => (50, 15),
        Shape::ClosedTwo => (40, 20),
        Shape::Two => (90, 50),
        Shape::WideTwo => (115, 65),
        Shape::WidestTwo => (145, 85),
        Shape::ClosedThree => (120, 70),
        Shape::WideClosedThree => (150, 105),
        Shape::Three => (235, 165),
        Shape::WideThree => (300, 230),
        Shape::Four => (165, 170),
        Shape::OpenFour | Shape::Five => (360, 360),
    }
}

pub fn choose(position: &Position, greedy: Greedy, rng: &mut impl Rng) -> Option<Cell> {
    let board = &mut Board::new(position);
    let (mover, opponent) = (board.to_move(), board.to_move().opponent());
    if let Some(five) = board.find(mover, Threat::Five) {
        return Some(five);
    }
    let faces_four = board.has(opponent, Threat::Five);
    let ignores_opponent =
        match missed_threats::look(position, board, greedy.fours, greedy.threes, rng) {
            Sight::NoThreat => rng.random_ratio(greedy.absorbed.into(), 100),
            sight => sight == Sight::Missed,
        };
    if (ignores_opponent || !faces_four)
        && let Some(open_four) = board.find(mover, Threat::OpenFour)
    {
        return Some(open_four);
    }
    let cells = match ignores_opponent {
        true => candidates::unforced(board),
        false => candidates::sensible(board),
    };
    let worth = |cell| match ignores_opponent {
        true => building(board, cell),
        false => building(board, cell) + blocking(board, cell),
    };
    let cells = candidates::purposeful(board, cells).into_iter();
    let rated: Vec<_> = cells.map(|cell| (cell, worth(cell))).collect();
    let best = rated.iter().map(|&(_, worth)| worth).max()?;
    let plausible = rated
        .into_iter()
        .filter(|&(_, worth)| worth >= best - WIDEST_GAP);
    let chosen =
        plausible.max_by_key(|&(cell, worth)| worth + greedy.leaning.for_move(board, cell, rng));
    chosen.map(|(cell, _)| cell)
}

/// What a move does for the mover's own stones.
fn building(board: &Board, cell: Cell) -> i32 {
    let mover = board.to_move();
    let shapes = board.shapes(cell, mover).map(|shape| worth_of(shape).0);
    let fork = match board.threat(cell, mover) {
        Threat::FourThree => 240,
        Threat::DoubleThree => 150,
        Threat::LeadingFour => 60,
        _ => 0,
    };
    shapes.iter().sum::<i32>() + fork + nearness(cell, board.recent(1))
}

/// What a move does against the opponent's stones.
fn blocking(board: &Board, cell: Cell) -> i32 {
    let opponent = board.to_move().opponent();
    let shapes = board.shapes(cell, opponent).map(|shape| worth_of(shape).1);
    shapes.iter().sum::<i32>() + nearness(cell, board.recent(0))
}

fn nearness(cell: Cell, last: Cell) -> i32 {
    match last {
        Cell::NONE => 0,
        _ => ATTENTION.saturating_sub(cell.distance(last)) as i32 * PER_STEP,
    }
}
