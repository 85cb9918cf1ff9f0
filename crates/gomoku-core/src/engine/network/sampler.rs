//! The positions that the search asks the network about, as the trainer reads them.

use gomoku_rules::{Color, Point, Position, Score};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::{Evaluator, Kernels, Network, PRIORITY_SCALE, situation};
use crate::engine::board::{Board, Cell, CellSet, Threat};
use crate::engine::{candidates, horizon};

/// The bits of a point, above the two that hold 1 for Black and 2 for White.
const IS_MOVE: u8 = 1 << 2;
const IS_BEST: u8 = 1 << 3;
/// The mover's last stone, then the opponent's.
const IS_RECENT: [u8; 2] = [1 << 4, 1 << 5];

/// A win by fours that takes more stones than this to find is left for the network to learn.
const STONES_FOR_FOURS: u32 = 300;
const LONGEST_DETOUR: u32 = 6;
/// The search passes too.
const PASS_PERCENT: u32 = 3;

/// All that the trainer is told of a position.
pub struct Sample {
    pub situation: u8,
    pub mover: Color,
    /// A byte for each point, row by row.
    pub points: Vec<u8>,
}

/// What the network makes of a position, with no search.
#[derive(Debug, PartialEq, Eq)]
pub struct Prediction {
    pub value: Score,
    /// The moves that the search would try, with their priorities.
    pub moves: Vec<(Point, i32)>,
}

/// Follows a game. It gives nothing for a position that a four or a quick win settles.
pub struct Sampler {
    board: Board,
    evaluator: Evaluator,
}

impl Sampler {
    pub fn new(position: &Position, network: &'static Network) -> Self {
        let board = Board::new(position);
        Self {
            evaluator: Evaluator::new(network, Kernels::fastest(), &board),
            board,
        }
    }

    /// Plays a legal move.
    pub fn play(&mut self, point: Point) {
        self.board.make(point.into());
    }

    pub fn predict(&mut self) -> Option<Prediction> {
        let cells = self.open_moves()?;
        let ranked = self.ranked(&cells).into_iter();
        Some(Prediction {
            value: self.evaluator.value(&self.board).into(),
            moves: ranked.map(|(cell, odds)| (cell.point(), odds)).collect(),
        })
    }

    /// The position as it stands. `best` is marked if the search would have a choice of moves.
    pub fn sample(&mut self, best: Option<Point>) -> Option<Sample> {
        let moves = self.open_moves()?;
        let (board, lines) = (&self.board, self.board.size().lines());
        let mut points = vec![0; board.size().area()];
        let mut mark = |cell: Cell, bits: u8| {
            let point = cell.point();
            points[(point.row() * lines + point.column()) as usize] |= bits;
        };
        for cell in board.stones().iter() {
            mark(cell, 2 - u8::from(board.holds(cell, Color::Black)));
        }
        moves.iter().for_each(|cell| mark(cell, IS_MOVE));
        let best = best.map(Cell::from).filter(|&cell| moves.contains(cell));
        if let Some(best) = best.filter(|_| moves.iter().count() > 1) {
            mark(best, IS_BEST);
        }
        for (cell, bit) in [1, 0]
            .map(|back| board.recent(back))
            .into_iter()
            .zip(IS_RECENT)
        {
            if cell != Cell::NONE {
                mark(cell, bit);
            }
        }
        Some(Sample {
            situation: situation(board) as u8,
            mover: board.to_move(),
            points,
        })
    }

    /// A position a few likely moves away, such as a search meets and a good game does not.
    pub fn detour(&mut self, rng: &mut impl Rng) -> Option<Sample> {
        let start = self.board.depth();
        let mut steps = 0..rng.random_range(1..=LONGEST_DETOUR);
        let arrived = steps.try_for_each(|_| self.wander(rng));
        let sample = arrived.and_then(|()| self.sample(None));
        while self.board.depth() > start {
            self.board.unmake();
        }
        sample
    }

    /// Makes a move as likely as the network thinks it, and blocks it if it is a four.
    fn wander(&mut self, rng: &mut impl Rng) -> Option<()> {
        let mover = self.board.to_move();
        let cells = candidates::to_rank(&mut self.board)?;
        if !self.board.is_threatened() && rng.random_range(0..100) < PASS_PERCENT {
            self.board.pass();
            return Some(());
        }
        let ranked = self.ranked(&cells);
        let top = ranked.iter().map(|&(_, priority)| priority).max()?;
        let odds =
            |&(_, priority): &(Cell, i32)| ((priority - top) as f32 / PRIORITY_SCALE as f32).exp();
        let &(cell, _) = ranked.choose_weighted(rng, odds).ok()?;
        if self.board.is_forbidden(cell, mover) {
            return None;
        }
        self.board.make(cell);
        if self.board.has(mover, Threat::Five) {
            let &block = self.board.blocks().as_slice().first()?;
            self.board.make(block);
        }
        Some(())
    }

    fn ranked(&mut self, cells: &CellSet) -> Vec<(Cell, i32)> {
        let mut moves = Vec::with_capacity(self.board.size().area());
        let keep = |cell, priority| moves.push((cell, priority));
        self.evaluator.rank(&self.board, cells, keep);
        moves
    }

    fn open_moves(&mut self) -> Option<CellSet> {
        let (board, fours) = (&mut self.board, horizon::MAX_FOURS);
        let moves = candidates::to_rank(board)?;
        let is_open = horizon::decided_value(board, 0).is_none()
            && horizon::win_by_fours(board, &mut { STONES_FOR_FOURS }, 0, fours).is_none();
        is_open.then_some(moves)
    }
}
