//! Proves forced wins: by continuous fours (VCF) and by continuous threats (VCT).
//!
//! Shared between this project's crates; not a promised interface.

mod fours;
mod moves;
mod quickest;
mod threats;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

use crate::engine::Limits;
use crate::engine::board::{Board, Cell};
use crate::{Color, Point, Position};
use fours::Failures;
use quickest::Distances;
use threats::{Graph, Pass};

/// The clock and the stop flag are read this often.
const NODES_PER_POLL: u64 = 512;

/// What every attacking move must do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Make a four.
    Vcf,
    /// Make a four, or threaten a win by fours.
    Vct,
}

/// What the solver found out about the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It wins against every defence. The line is attack and longest defence in turn, up to the
    /// five or to a four whose block is forbidden.
    Win(Vec<Point>),
    /// It has no win of this kind.
    None,
    /// A limit was reached first.
    Unknown,
}

/// A win that holds against every defence.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ForcedWin {
    /// The play from here against the longest defence, as in [`Verdict::Win`].
    pub line: Vec<Point>,
    /// The most moves that the winner needs, the five included.
    pub moves: usize,
}

impl ForcedWin {
    /// Counts the winner's moves in a proved line from `position`.
    pub fn of_line(position: &Position, winner: Color, line: Vec<Point>) -> Self {
        let (mut end, mut moves) = (position.clone(), 0);
        for &point in &line {
            moves += usize::from(end.to_move() == winner);
            let _ = end.play(point);
        }
        // A line that ends in a forbidden block stops short of the five.
        moves += usize::from(end.outcome().is_none());
        Self { line, moves }
    }

    /// The same win, from before one more of the winner's moves.
    pub(crate) fn after_own(mut self, point: Point) -> Self {
        self.moves += 1;
        self.after_defence(point)
    }

    /// The same win, from before one more of the loser's moves.
    pub(crate) fn after_defence(mut self, point: Point) -> Self {
        self.line.insert(0, point);
        self
    }
}

/// A verdict and its cost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub verdict: Verdict,
    /// Stones placed.
    pub nodes: u64,
}

/// A solver, with what it has proved so far: related positions get cheaper.
#[derive(Default)]
pub struct Solver {
    failures: Failures,
    graph: Graph,
    distances: Distances,
}

impl Solver {
    /// Looks for a win for the side to move, within the time and nodes of `limits`.
    /// A win by fours is the shortest there is; one by threats may not be.
    pub fn solve(
        &mut self,
        position: &Position,
        kind: Kind,
        limits: Limits,
        stop: &AtomicBool,
    ) -> Solution {
        if position.outcome().is_some() {
            return Solution {
                verdict: Verdict::None,
                nodes: 0,
            };
        }
        self.graph.make_room();
        let mut run = self.run(position, limits, stop);
        let line = match kind {
            Kind::Vcf => run.shortest_fours(),
            Kind::Vct => run.win_by_threats(),
        };
        let verdict = match line {
            Some(line) => Verdict::Win(points(line)),
            None if run.stopped => Verdict::Unknown,
            None => Verdict::None,
        };
        Solution {
            verdict,
            nodes: run.nodes,
        }
    }

    /// Whether the likely threats win for the side to move. `false` proves nothing.
    pub fn finds_win(&mut self, position: &Position, limits: Limits, stop: &AtomicBool) -> bool {
        self.graph.make_room();
        position.outcome().is_none()
            && self
                .run(position, limits, stop)
                .prove(Pass::Likely)
                .is_some()
    }

    /// A win by the likely threats for the side to move, made as quick as the limits allow.
    pub fn quickest_win(
        &mut self,
        position: &Position,
        limits: Limits,
        stop: &AtomicBool,
    ) -> Option<ForcedWin> {
        self.timed_win(position, position.to_move(), limits, stop)
    }

    /// The same for the opponent, if the side to move cannot escape its threats.
    pub fn slowest_loss(
        &mut self,
        position: &Position,
        limits: Limits,
        stop: &AtomicBool,
    ) -> Option<ForcedWin> {
        self.timed_win(position, position.to_move().opponent(), limits, stop)
    }

    fn timed_win(
        &mut self,
        position: &Position,
        attacker: Color,
        limits: Limits,
        stop: &AtomicBool,
    ) -> Option<ForcedWin> {
        if position.outcome().is_some() {
            return None;
        }
        self.graph.make_room();
        self.distances.make_room();
        let mut run = self.run(position, limits, stop);
        run.attacker = attacker;
        let proved = ForcedWin::of_line(position, attacker, points(run.prove(Pass::Likely)?));
        let most = proved.moves.min(u8::MAX.into()) as u8;
        let quicker = match attacker == position.to_move() {
            true => run.win_within(most),
            false => (1..=most).find_map(|most| run.loss_within(most)),
        };
        Some(match quicker.filter(|_| !run.stopped) {
            Some(win) => ForcedWin {
                line: points(win.line),
                moves: win.moves.into(),
            },
            None => proved,
        })
    }

    /// How a win already proved goes on from here, with no new search for threats. After a
    /// [`Verdict::Win`], it has an answer to every defence.
    pub fn proved_line(&mut self, position: &Position) -> Option<Vec<Point>> {
        let stop = AtomicBool::new(false);
        let mut run = self.run(position, Limits::default(), &stop);
        let line = Pass::BOTH
            .into_iter()
            .find_map(|pass| run.proved_line(pass));
        line.or_else(|| run.shortest_fours()).map(points)
    }

    fn run<'a>(&'a mut self, position: &Position, limits: Limits, stop: &'a AtomicBool) -> Run<'a> {
        Run {
            started: Instant::now(),
            board: Board::new(position),
            attacker: position.to_move(),
            failures: &mut self.failures,
            graph: &mut self.graph,
            distances: &mut self.distances,
            limits,
            stop,
            nodes: 0,
            horizon_hits: 0,
            stopped: false,
        }
    }
}

fn points(line: Vec<Cell>) -> Vec<Point> {
    line.into_iter().map(Cell::point).collect()
}

/// The state of one question.
struct Run<'a> {
    board: Board,
    attacker: Color,
    failures: &'a mut Failures,
    graph: &'a mut Graph,
    distances: &'a mut Distances,
    limits: Limits,
    stop: &'a AtomicBool,
    started: Instant,
    nodes: u64,
    /// How often a line of fours was cut short for its length.
    horizon_hits: u64,
    stopped: bool,
}

impl Run<'_> {
    /// Looks at the position after a stone.
    fn after<T>(&mut self, cell: Cell, look: impl FnOnce(&mut Self) -> T) -> T {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_PER_POLL) {
            self.stopped |=
                self.limits.is_reached(self.nodes, self.started) || self.stop.load(Relaxed);
        }
        self.board.make(cell);
        let seen = look(self);
        self.board.unmake();
        seen
    }

    /// Looks at the position with the other side to move.
    fn after_pass<T>(&mut self, look: impl FnOnce(&mut Self) -> T) -> T {
        self.board.pass();
        let seen = look(self);
        self.board.unmake();
        seen
    }
}
