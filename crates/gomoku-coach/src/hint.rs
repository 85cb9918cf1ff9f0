//! Help with one position: a hint, a warning, and the search for a forced win.

use gomoku_core::{ForcedWin, Line, Verdict, WinKind};
use gomoku_rules::{Color, Point, Position};

use crate::effort::Share;
use crate::proofs::{Defence, SHOWN_MOVES};
use crate::{Coach, Explanation, Fault};

/// The side of the square that a hint's place covers, unless that has too few empty points.
const AREA: i32 = 4;
const FEWEST_POINTS: usize = 6;

/// A good move, to be told in steps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub color: Color,
    pub explanation: Explanation,
    /// The empty points of a square that has the move somewhere in it.
    pub area: Vec<Point>,
    /// The move and what follows it.
    pub line: Vec<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HintStep {
    Kind,
    Place,
    Move,
}

impl HintStep {
    pub fn next(self) -> Option<Self> {
        match self {
            Self::Kind => Some(Self::Place),
            Self::Place => Some(Self::Move),
            Self::Move => None,
        }
    }
}

/// Why a move should be taken back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Objection {
    pub color: Color,
    pub point: Point,
    pub fault: Fault,
    /// The opponent's answer, which wins.
    pub reply: Explanation,
}

impl Objection {
    pub fn line(&self) -> &[Point] {
        self.reply.line()
    }
}

/// Why there is no forced win to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoWin {
    /// There is proved to be no win by threats.
    None,
    /// None was found.
    Unknown,
}

impl Coach {
    /// The quickest proved win, or else the search's best move that the solver does not refute.
    /// `None` if the game is over or no move is legal.
    pub fn hint(&mut self, position: &Position) -> Option<Hint> {
        let seen = self.best_line(position, Share::Close)?;
        let win = self.forced_win(position, &seen);
        let line = match &win {
            Some(win) => win.line.clone(),
            None => self.safest(position, seen),
        };
        let point = *line.first()?;
        Some(Hint {
            color: position.to_move(),
            explanation: self.explain(position, point, win),
            area: area(position, point),
            line,
        })
    }

    /// The hint for a win that is already proved.
    pub fn hint_at(&mut self, position: &Position, win: ForcedWin) -> Option<Hint> {
        let point = *win.line.first()?;
        Some(Hint {
            color: position.to_move(),
            line: win.line.clone(),
            explanation: self.explain(position, point, Some(win)),
            area: area(position, point),
        })
    }

    fn safest(&mut self, position: &Position, seen: Line) -> Vec<Point> {
        let mut line = match self.defence(position, &mut Vec::new(), Share::Close) {
            Some(Defence::Open(line)) if position.stone_count() > 0 => line.moves,
            _ => seen.moves,
        };
        line.truncate(SHOWN_MOVES);
        line
    }

    /// The warning of a legal move that leaves a plain threat standing, or loses by force where
    /// another move holds.
    pub fn objection(&mut self, position: &Position, point: Point) -> Option<Objection> {
        let next = position.after(point);
        let (fault, reply) = match self.missed_threat(position, Some(point), &next) {
            Some(threat) => threat.goal.and(Some((threat.fault, threat.reply)))?,
            None => {
                let win = self.refutation(&next)?;
                let refuted = &mut vec![(point, win.clone())];
                match self.defence(position, refuted, Share::Usual)? {
                    Defence::Open(line) if !line.score.is_loss() => {}
                    _ => return None,
                }
                (Fault::AllowedWin, self.explain_win(&next, win)?)
            }
        };
        Some(Objection {
            color: position.to_move(),
            point,
            fault,
            reply,
        })
    }

    /// A long look for the mover's quickest win.
    ///
    /// # Errors
    /// Says whether there is proved to be no win by threats.
    pub fn find_win(&mut self, position: &Position) -> Result<ForcedWin, NoWin> {
        let seen = self.best_line(position, Share::Deep).ok_or(NoWin::None)?;
        self.solver.expect(position, &seen.moves);
        let (limits, shortening) = (self.limits(Share::Vast), self.budget.nodes(Share::Deep));
        let solver = &mut self.solver;
        let solution = solver.solve_and_shorten(position, WinKind::Vct, &limits, shortening);
        match solution.unwrap_or(Verdict::None) {
            Verdict::Win(win) => Ok(self.as_quick_as_seen(position, &seen, win)),
            Verdict::None => Err(NoWin::None),
            Verdict::Unknown => Err(NoWin::Unknown),
        }
    }
}

fn area(position: &Position, point: Point) -> Vec<Point> {
    let mut squares = (AREA..position.size().lines()).map(|side| square(position, point, side));
    (squares.find(|points| points.len() >= FEWEST_POINTS))
        .unwrap_or_else(|| position.empty_points().collect())
}

fn square(position: &Position, point: Point, side: i32) -> Vec<Point> {
    // Were the move always in the same part of the square, the square would give it away.
    let mixed = position.stone_count() as i32 + 3 * point.column() + 5 * point.row();
    let span = |at: i32, shift: i32| {
        let first = (at - shift % side).clamp(0, position.size().lines() - side);
        first..first + side
    };
    let (columns, rows) = (span(point.column(), mixed), span(point.row(), mixed / side));
    let is_inside = |at: &Point| columns.contains(&at.column()) && rows.contains(&at.row());
    position.empty_points().filter(is_inside).collect()
}
