//! The network's inputs and outputs as the trainer sees them. Rows are numbered through all rules.

use super::{Evaluator, Kernels, Network, STORED_RULES, context, situation};
use crate::engine::board::{Board, CodeTable, View};
use crate::engine::candidates;
use crate::engine::priorities::offset_kind;
use crate::engine::score::Score;
use crate::{Point, Position, Rule};

/// What a row stands for, so that the trainer can tell which rows are alike.
pub struct RowMeaning {
    pub rule: u8,
    /// Rules and colours with the same number share their weights.
    pub context: u8,
    pub is_diagonal: bool,
    /// The row may only lower a point's channels, so that open space adds nothing on any board.
    pub is_bare: bool,
    /// The mover's shape, then the opponent's.
    pub shapes: [u8; 2],
    /// The mover's stones on the two sides of the point, then the opponent's.
    pub rays: [[u8; 2]; 2],
}

impl RowMeaning {
    /// The meaning of every row, in order.
    pub fn all() -> Vec<Self> {
        let of_rule = |&rule: &Rule| {
            let views = CodeTable::of(rule).views().iter().enumerate();
            views.map(move |(code, view)| Self {
                rule: rule as u8,
                context: context(rule, view.mover) as u8,
                is_diagonal: code & 2 != 0,
                is_bare: view.is_bare(),
                shapes: view.shapes.map(|shape| shape as u8),
                rays: view.rays,
            })
        };
        STORED_RULES.iter().flat_map(of_rule).collect()
    }
}

/// An empty point that adds to the sums, or that the search would try.
pub struct PointInputs {
    pub point: Point,
    pub rows: [u16; 4],
    /// For a move that the search would try, its offsets from the mover's last stone and the opponent's.
    pub offsets: Option<[u8; 2]>,
}

/// All that the network is told of a position.
pub struct Inputs {
    pub situation: u8,
    pub points: Vec<PointInputs>,
}

impl Inputs {
    /// `None` where the search needs no judgement: a five or an open four decides the move.
    pub fn of(position: &Position) -> Option<Self> {
        let mut board = Board::new(position);
        let moves = candidates::to_rank(&mut board)?;
        let table = CodeTable::of(board.rule());
        let stored_rule = match board.rule() {
            Rule::ExactCaro => Rule::Caro,
            rule => rule,
        };
        let stored_code = |code: usize| table.caro_codes().get(code).map_or(code, |&c| c.into());
        let earlier_rules = STORED_RULES.iter().take_while(|&&rule| rule != stored_rule);
        let first_row: usize = earlier_rules
            .map(|&rule| CodeTable::of(rule).views().len())
            .sum();
        let views = table.views();
        let points = board.empty_cells().iter().filter_map(|cell| {
            let codes = board.codes(cell);
            let codes = codes.map(|code| usize::from(code) ^ board.to_move() as usize);
            let offset = |back| offset_kind(cell, board.recent(back)) as u8;
            let offsets = moves.contains(cell).then(|| [offset(1), offset(0)]);
            let is_bare = codes.iter().map(|&code| &views[code]).all(View::is_bare);
            (offsets.is_some() || !is_bare).then(|| PointInputs {
                point: cell.point(),
                rows: codes.map(|code| (first_row + stored_code(code)) as u16),
                offsets,
            })
        });
        Some(Self {
            situation: situation(&board) as u8,
            points: points.collect(),
        })
    }
}

/// What the network makes of a position, with no search.
#[derive(Debug, PartialEq, Eq)]
pub struct Prediction {
    pub value: Score,
    /// The moves that the search would try, with their priorities.
    pub moves: Vec<(Point, i32)>,
}

impl Prediction {
    /// `None` where [`Inputs::of`] gives none.
    pub fn of(position: &Position, network: &'static Network) -> Option<Self> {
        let mut board = Board::new(position);
        let cells = candidates::to_rank(&mut board)?;
        let mut evaluator = Evaluator::new(network, Kernels::fastest(), &board);
        let mut moves = Vec::new();
        evaluator.rank(&board, &cells, |cell, priority| {
            moves.push((cell.point(), priority));
        });
        let value = evaluator.value(&board);
        Some(Self { value, moves })
    }
}
