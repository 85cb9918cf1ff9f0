//! The computer player. `docs/engine.md` explains how it works.

mod analysis;
mod barred;
pub mod board;
pub mod book;
pub mod candidates;
mod greedy;
mod horizon;
mod level;
mod limits;
mod missed_threats;
pub(crate) mod network;
mod opening;
mod search;
mod style;
pub(crate) mod value;

use std::cmp::Reverse;
use std::fmt;
use std::time::Instant;

use gomoku_rules::{Level, Point, Position, Rule, Size};
use network::{Evaluator, Kernels, Network};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use crate::classic;
use crate::error::SearchError;
use board::{Board, CELLS};
use level::{SearchSettings, Strategy};
use search::{Memory, Request, RootMove, Tuning};
use style::Leaning;

pub use analysis::{Analysis, Line};
pub use limits::Limits;
pub use style::Style;

/// What the tuner needs to see of the engine's insides.
pub mod training {
    pub use super::network::{
        Kernels, Network, PRIORITY_SCALE, Prediction, RowMeaning, Sample, Sampler, rows_by_line,
    };
    pub use super::search::Tuning;
}

/// At first a level picks freely among moves this nearly equal, and less so with each stone.
const OPENING_NOISE: i32 = 32;
const NOISE_DROP_PER_STONE: i32 = 2;

/// What an engine is made of, so that others can be tried.
#[derive(Clone, Copy)]
pub struct Parts {
    pub network: &'static Network,
    pub kernels: Kernels,
    pub tuning: Tuning,
    /// In place of `tuning`, once a long search is well ahead.
    pub finishing: Tuning,
}

impl Default for Parts {
    fn default() -> Self {
        Self {
            network: Network::built_in(),
            kernels: Kernels::fastest(),
            tuning: Tuning::default(),
            finishing: Tuning::FINISHING,
        }
    }
}

/// A computer player for every rule and board size.
///
/// It remembers earlier searches, so keep one for a whole game. The first search under each rule
/// also builds that rule's tables. The same seed and the same calls give the same answers, where
/// the [`Limits`] do; a later release may play otherwise.
pub struct Engine {
    rng: Xoshiro256PlusPlus,
    /// Made on first use, so that the levels that do not search cost no memory.
    memory: Option<Memory>,
    table_bytes: usize,
    threads: usize,
    is_max_varied: bool,
    /// Whether its last move was the start of a win that it saw.
    sees_win: bool,
    barred: Vec<Point>,
    /// The fifth moves last searched for, and their position.
    fifths: Option<(Position, book::Ranking)>,
    proofs: book::Proofs,
    parts: Parts,
}

impl Engine {
    /// The size of the transposition table unless another is set.
    pub const DEFAULT_TABLE_BYTES: usize = 16 << 20;
    /// The most threads that a search uses.
    pub const MAX_THREADS: usize = 256;

    /// An engine on one thread, with the seed 0.
    pub fn new() -> Self {
        Self::seeded(0)
    }

    /// An engine on one thread whose random choices follow from `seed`. Vary it to vary the games.
    pub fn seeded(seed: u64) -> Self {
        Self::experimental(seed, Parts::default())
    }

    /// An engine with other parts than the built-in ones.
    pub fn experimental(seed: u64, parts: Parts) -> Self {
        Self {
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
            memory: None,
            table_bytes: Self::DEFAULT_TABLE_BYTES,
            threads: 1,
            is_max_varied: true,
            sees_win: false,
            barred: Vec::new(),
            fifths: None,
            proofs: book::Proofs::default(),
            parts,
        }
    }

    /// Sets the threads of analysis and of [`Level::MAX`]. The number is held within 1 to 256.
    #[must_use]
    pub fn with_threads(mut self, threads: usize) -> Self {
        self.set_threads(threads);
        self
    }

    /// Sets the memory for what it remembers, in place of 16 MiB. The first search takes all of it.
    #[must_use]
    pub fn with_table_bytes(mut self, bytes: usize) -> Self {
        self.set_table_bytes(bytes);
        self
    }

    /// As [`with_threads`](Self::with_threads), between searches.
    pub fn set_threads(&mut self, threads: usize) {
        self.threads = threads.clamp(1, Self::MAX_THREADS);
    }

    /// Full strength no longer varies its first moves. That is for people, and costs points.
    #[must_use]
    pub fn for_matches(mut self) -> Self {
        self.is_max_varied = false;
        self
    }

    /// Sets the size of the transposition table; a new size empties it.
    pub fn set_table_bytes(&mut self, bytes: usize) {
        if bytes != self.table_bytes {
            self.table_bytes = bytes;
            self.memory = None;
        }
    }

    /// Forgets what earlier searches have found.
    pub fn clear_table(&mut self) {
        self.memory = None;
    }

    /// Builds now the tables that the first search under a rule would otherwise spend time on.
    pub fn prepare(rule: Rule) {
        Board::new(&Position::new(Size::MIN, rule));
        Network::built_in();
    }

    /// The move that `level` plays. It is legal, however soon the limits are reached.
    ///
    /// # Errors
    /// Fails if the game is over or no move is legal.
    pub fn choose_move(
        &mut self,
        position: &Position,
        level: Level,
        limits: &Limits,
    ) -> Result<Point, SearchError> {
        self.choose_move_reporting(position, level, limits, |_| {})
    }

    /// As [`choose_move`](Self::choose_move). A level that searches reports after each depth, and
    /// once more at the end.
    pub fn choose_move_reporting(
        &mut self,
        position: &Position,
        level: Level,
        limits: &Limits,
        mut on_report: impl FnMut(&Analysis),
    ) -> Result<Point, SearchError> {
        if position.outcome().is_some() {
            return Err(SearchError::GameOver);
        }
        let mut settings = match Strategy::for_move(level, self.sees_win, &mut self.rng) {
            _ if position.stone_count() == 0 => {
                return self.unless_barred(position, position.size().centre());
            }
            Strategy::Classic => {
                let point =
                    classic::choose(position, &mut self.rng).ok_or(SearchError::NoLegalMove)?;
                return self.unless_barred(position, point);
            }
            Strategy::Greedy(greedy) => {
                let cell = greedy::choose(position, greedy, &mut self.rng)
                    .ok_or(SearchError::NoLegalMove)?;
                return self.unless_barred(position, cell.point());
            }
            Strategy::Search(settings) => settings,
        };
        if level != Level::MAX || self.is_max_varied {
            let stones = position.stone_count() as i32;
            settings.leaning.noise =
                (settings.leaning.noise).max(OPENING_NOISE - NOISE_DROP_PER_STONE * stones);
        }
        let SearchSettings { nodes, depth, .. } = settings;
        let request = Request {
            limits: &limits.and(Limits {
                nodes,
                depth,
                ..Limits::none()
            }),
            lines: 1,
            threads: if level == Level::MAX { self.threads } else { 1 },
            tuning: self.parts.tuning,
            finishing: self.parts.finishing,
            fours_seen: settings.fours_seen,
            is_for_play: true,
        };
        let among = settings
            .stays_close()
            .then(|| self.natural_moves(position, settings));
        let among = among.as_deref().filter(|points| !points.is_empty());
        let analysis = self.search(position, among, settings.leaning, &request, &mut on_report)?;
        self.sees_win = analysis.score().is_win();
        on_report(&analysis);
        Ok(analysis.best_move())
    }

    /// The sensible moves that a person would think of, without the barred ones.
    fn natural_moves(&self, position: &Position, settings: SearchSettings) -> Vec<Point> {
        let mut board = Board::new(position);
        let sensible = candidates::sensible(&mut board);
        let cells = match settings.is_shallow() {
            true => candidates::purposeful(&board, sensible),
            false => candidates::close(&board, sensible),
        };
        let cells = self.without_barred(cells, &mut board, false);
        cells.into_iter().map(|cell| cell.point()).collect()
    }

    /// The best move that a search at full strength finds, with its score and the play after it.
    ///
    /// # Errors
    /// Fails if the game is over or no move is legal.
    pub fn analyse(
        &mut self,
        position: &Position,
        limits: &Limits,
    ) -> Result<Analysis, SearchError> {
        self.analyse_lines(position, 1, limits, |_| {})
    }

    /// As [`analyse`](Self::analyse), for the best `lines` moves and with a report after each depth.
    /// Moves that lose at once to a threat are left out, so there may be fewer.
    pub fn analyse_lines(
        &mut self,
        position: &Position,
        lines: usize,
        limits: &Limits,
        mut on_report: impl FnMut(&Analysis),
    ) -> Result<Analysis, SearchError> {
        let request = self.request(lines, limits);
        self.search(position, None, Leaning::default(), &request, &mut on_report)
    }

    /// As [`analyse`](Self::analyse), choosing only among the legal ones of `points`.
    pub fn analyse_among(
        &mut self,
        position: &Position,
        points: &[Point],
        lines: usize,
        limits: &Limits,
    ) -> Result<Analysis, SearchError> {
        let request = self.request(lines, limits);
        self.search(
            position,
            Some(points),
            Leaning::default(),
            &request,
            &mut |_| {},
        )
    }

    fn request<'a>(&self, lines: usize, limits: &'a Limits) -> Request<'a> {
        Request {
            limits,
            lines,
            threads: self.threads,
            tuning: self.parts.tuning,
            finishing: self.parts.finishing,
            fours_seen: SearchSettings::FULL.fours_seen,
            is_for_play: false,
        }
    }

    fn search(
        &mut self,
        position: &Position,
        among: Option<&[Point]>,
        leaning: Leaning,
        request: &Request<'_>,
        on_report: &mut dyn FnMut(&Analysis),
    ) -> Result<Analysis, SearchError> {
        let started = Instant::now();
        let mut board = Board::new(position);
        let cells = match among {
            Some(points) => {
                let legal = points
                    .iter()
                    .filter(|&&point| position.check(point).is_ok());
                legal.map(|&point| point.into()).collect()
            }
            None if position.stone_count() == 0 => vec![position.size().centre().into()],
            None => candidates::sensible(&mut board),
        };
        let mut cells = self.without_barred(cells, &mut board, among.is_none());
        if cells.is_empty() || position.outcome().is_some() {
            return Err(SearchError::of(position));
        }
        // Among equals, such as mirror images, any may come first.
        cells.shuffle(&mut self.rng);
        let mut evaluator = Evaluator::new(self.parts.network, self.parts.kernels, &board);
        let mut priorities = [0; CELLS];
        let all = cells.iter().copied().collect();
        evaluator.rank(&board, &all, |cell, priority| {
            priorities[cell.index()] = priority
        });
        cells.sort_by_key(|cell| Reverse(priorities[cell.index()]));
        let top_priority = priorities[cells[0].index()];
        let moves = cells.into_iter().map(|cell| {
            let gap = top_priority - priorities[cell.index()];
            RootMove::new(cell, gap, leaning.for_move(&board, cell, &mut self.rng))
        });
        let moves = moves.collect();
        let memory = self
            .memory
            .get_or_insert_with(|| Memory::new(self.table_bytes));
        Ok(search::search(
            &board, &evaluator, moves, memory, request, started, on_report,
        ))
    }
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").finish_non_exhaustive()
    }
}
