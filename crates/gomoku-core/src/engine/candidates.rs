//! The legal moves worth considering in the position that the engine is asked about.

use gomoku_rules::Color;

use super::board::{Board, Cell, CellSet, Shape, Threat};

/// A five if there is one, else the answers to the opponent's threat, else any nearby move.
/// Empty only when no move is legal.
pub fn sensible(board: &mut Board) -> Vec<Cell> {
    let (mover, opponent) = (board.to_move(), board.to_move().opponent());
    if let Some(five) = board.find(mover, Threat::Five) {
        return vec![five];
    }
    let answers = if board.has(opponent, Threat::Five) {
        board.blocks().as_slice().to_vec()
    } else {
        board
            .defences()
            .map_or_else(Vec::new, |cells| legal(board, &cells))
    };
    if !answers.is_empty() {
        return answers;
    }
    // Nothing holds, but the opponent may yet slip: stand in the way of the worst threat.
    let worst = [Threat::Five, Threat::OpenFour]
        .into_iter()
        .find(|&t| board.has(opponent, t));
    let mut in_the_way = legal(board, &board.fours(opponent).clone());
    in_the_way.retain(|&cell| Some(board.threat(cell, opponent)) == worst);
    if in_the_way.is_empty() {
        unforced(board)
    } else {
        in_the_way
    }
}

/// The moves that the search ranks; `None` where a five or an open four decides the move.
pub fn to_rank(board: &mut Board) -> Option<CellSet> {
    let is_decided = Color::BOTH
        .iter()
        .any(|&side| board.has(side, Threat::Five))
        || board.find(board.to_move(), Threat::OpenFour).is_some();
    (!is_decided).then(|| board.defences().unwrap_or_else(|| board.nearby_cells()))
}

/// The legal moves near the stones, or anywhere if there are none.
pub fn unforced(board: &mut Board) -> Vec<Cell> {
    let nearby = legal(board, &board.nearby_cells());
    if nearby.is_empty() {
        legal(board, &board.empty_cells().clone())
    } else {
        nearby
    }
}

/// Those of `cells` that a person would think of: close to a stone, and making an open two or more,
/// or in the way of two of the opponent's stones. A demand that no cell meets is dropped.
pub fn purposeful(board: &Board, cells: Vec<Cell>) -> Vec<Cell> {
    let mover = board.to_move();
    let makes = |cell, color, least| board.shapes(cell, color).iter().any(|&s| s >= least);
    let has_purpose = |&cell: &Cell| {
        makes(cell, mover, Shape::Two) || makes(cell, mover.opponent(), Shape::ClosedThree)
    };
    if_any(close(board, cells), has_purpose)
}

/// Those of `cells` that are in line with a stone and within two points of it, if any are.
pub fn close(board: &Board, cells: Vec<Cell>) -> Vec<Cell> {
    if_any(cells, |&cell| {
        let mut around = (0..4).flat_map(|line| [-2, -1, 1, 2].map(|steps| cell.step(line, steps)));
        around.any(|near| board.stones().contains(near))
    })
}

fn if_any(mut cells: Vec<Cell>, is_wanted: impl Fn(&Cell) -> bool) -> Vec<Cell> {
    if cells.iter().any(&is_wanted) {
        cells.retain(is_wanted);
    }
    cells
}

pub fn legal(board: &mut Board, cells: &CellSet) -> Vec<Cell> {
    let mover = board.to_move();
    cells
        .iter()
        .filter(|&cell| !board.is_forbidden(cell, mover))
        .collect()
}
