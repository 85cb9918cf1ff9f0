//! The lower levels' way of playing: the move that looks best, by someone who overlooks some threats
//! and is often busy with their own plan.

use gomoku_rules::Position;
use rand::{Rng, RngExt};

use super::board::{Board, Cell, Threat};
use super::candidates;
use super::level::Greedy;
use super::oversight::{self, Sight};
use super::priorities::Priorities;
use super::weights::Weights;

/// A move is passed over if it is this much less promising than the best, whatever the noise.
const WIDEST_GAP: i32 = 220;

pub fn choose(
    position: &Position,
    weights: &'static Weights,
    greedy: Greedy,
    rng: &mut impl Rng,
) -> Option<Cell> {
    let board = &mut Board::new(position);
    let (mover, opponent) = (board.to_move(), board.to_move().opponent());
    if let Some(five) = board.find(mover, Threat::Five) {
        return Some(five);
    }
    let faces_four = board.has(opponent, Threat::Five);
    let ignores_opponent = match oversight::look(position, board, greedy.fours, greedy.threes, rng)
    {
        Sight::NoThreat => rng.random_ratio(greedy.absorbed.into(), 100),
        sight => sight == Sight::Missed,
    };
    if (ignores_opponent || !faces_four)
        && let Some(open_four) = board.find(mover, Threat::OpenFour)
    {
        return Some(open_four);
    }
    let (cells, priorities) = if ignores_opponent {
        (
            candidates::unforced(board),
            Priorities::unthreatened(board, weights),
        )
    } else {
        (candidates::sensible(board), Priorities::new(board, weights))
    };
    let cells = candidates::purposeful(board, cells);
    let rated = cells.into_iter().map(|cell| {
        let blocking = if ignores_opponent {
            0
        } else {
            priorities.blocking(board, cell)
        };
        (cell, priorities.building(board, cell) + blocking)
    });
    let rated: Vec<_> = rated.collect();
    let best = rated.iter().map(|&(_, priority)| priority).max()?;
    let plausible = rated
        .into_iter()
        .filter(|&(_, priority)| priority >= best - WIDEST_GAP);
    let chosen =
        plausible.max_by_key(|&(_, priority)| priority + rng.random_range(0..=greedy.noise));
    chosen.map(|(cell, _)| cell)
}
