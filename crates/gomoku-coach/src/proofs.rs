//! The engine and the solver together: the engine suggests, and the solver proves.

use gomoku_core::board::Board;
use gomoku_core::{ForcedWin, Line, Resistance, Verdict, WinKind, candidates};
use gomoku_rules::{Color, Point, Position};

use crate::Coach;
use crate::effort::{PLAYABLE, Share};

/// So many moves of the search's line are shown where nothing is proved.
pub const SHOWN_MOVES: usize = 5;
/// How many of the search's favourites are tried before the solver goes through all the moves.
const FAVOURITES: usize = 2;
/// How many of the moves that the solver leaves the search chooses among.
const MAX_SURVIVORS: usize = 6;
/// A move with a lower win rate is often proved to lose by a longer look.
const DOUBTFUL: f32 = 0.12;

/// The best that a threatened side can do.
pub enum Defence {
    /// The search's choice among the moves that are not proved to lose.
    Open(Line),
    /// Every move is proved to lose.
    Lost(ForcedWin),
}

impl Coach {
    pub(crate) fn best_line(&mut self, position: &Position, share: Share) -> Option<Line> {
        let limits = self.limits(share);
        let report = (self.engine).analyse(position, &limits).ok()?;
        self.searched += report.nodes;
        report.lines.into_iter().next()
    }

    pub(crate) fn best_among(
        &mut self,
        position: &Position,
        points: &[Point],
        share: Share,
    ) -> Option<Line> {
        let limits = self.limits(share);
        let report = (self.engine)
            .analyse_among(position, points, 1, &limits)
            .ok()?;
        self.searched += report.nodes;
        report.lines.into_iter().next()
    }

    /// The quickest win of `winner` that is proved, in at most `most` moves if that is given.
    pub(crate) fn win_of(
        &mut self,
        winner: Color,
        position: &Position,
        most: Option<usize>,
        share: Share,
    ) -> Option<ForcedWin> {
        let limits = self.limits(share);
        (self.solver.proves(position, winner, most, &limits)).then_some(())?;
        let limits = self.limits(share.min(Share::Close));
        self.solver.quickest(position, winner, &limits)
    }

    pub(crate) fn solve_by_fours(&mut self, position: &Position, share: Share) -> Verdict {
        let limits = self.limits(share);
        (self.solver.solve(position, WinKind::Vcf, &limits)).unwrap_or(Verdict::None)
    }

    pub(crate) fn win_by_fours(&mut self, position: &Position, share: Share) -> Option<ForcedWin> {
        match self.solve_by_fours(position, share) {
            Verdict::Win(win) => Some(win),
            Verdict::None | Verdict::Unknown => None,
        }
    }

    /// The mover's quickest proved win. `seen` is the search's line, which says how hard to look.
    pub(crate) fn forced_win(&mut self, position: &Position, seen: &Line) -> Option<ForcedWin> {
        let share = match seen.score.win_rate() {
            0.9.. => Share::Deep,
            0.4.. => Share::Usual,
            _ => Share::Glance,
        };
        self.forced_win_within(position, seen, share)
    }

    pub(crate) fn forced_win_within(
        &mut self,
        position: &Position,
        seen: &Line,
        share: Share,
    ) -> Option<ForcedWin> {
        self.solver.expect(position, &seen.moves);
        let win = self.win_of(position.to_move(), position, None, share)?;
        Some(self.as_quick_as_seen(position, seen, win))
    }

    /// Proves the search's win in place of a longer one, if it can be proved.
    pub(crate) fn as_quick_as_seen(
        &mut self,
        position: &Position,
        seen: &Line,
        win: ForcedWin,
    ) -> ForcedWin {
        let is_quicker = |&moves: &usize| seen.score.is_win() && moves < win.moves;
        let Some(moves) = seen.score.moves_to_five().filter(is_quicker) else {
            return win;
        };
        self.solver.expect(position, &seen.moves);
        // Proved from after the search's move, which may be a quiet one.
        let (winner, first) = (position.to_move(), seen.moves[0]);
        let next = position.after(first);
        let rest = self.win_of(winner, &next, Some(moves - 1), Share::Deep);
        rest.map_or(win, |rest| rest.after_own(first))
    }

    /// The opponent's win after a move, whatever the search makes of it.
    pub(crate) fn refutation(&mut self, next: &Position) -> Option<ForcedWin> {
        let seen = self.best_line(next, Share::Usual)?;
        self.forced_win(next, &seen)
    }

    /// Looks for a move that is not proved to lose. `refuted` has those that are, and gains more.
    /// `None` if no move is legal, or if every one tried loses and yet the loss is not proved.
    pub(crate) fn defence(
        &mut self,
        position: &Position,
        refuted: &mut Vec<(Point, ForcedWin)>,
        share: Share,
    ) -> Option<Defence> {
        let sensible = candidates::sensible(&mut Board::new(position));
        let mut points: Vec<_> = sensible.into_iter().map(|cell| cell.point()).collect();
        let mut is_hopeless = false;
        for round in 0.. {
            let known: Vec<_> = refuted.iter().map(|&(point, _)| point).collect();
            points.retain(|point| !known.contains(point));
            if round >= FAVOURITES || is_hopeless || points.is_empty() {
                let (each, limits) = (self.budget.nodes(Share::Glance), self.limits(Share::Vast));
                let solver = &mut self.solver;
                match solver.resistance(position, &known, MAX_SURVIVORS, each, &limits) {
                    Resistance::Survivors(survivors) => points = survivors,
                    Resistance::Beaten { moves } => {
                        return self.loss(position, refuted, moves).map(Defence::Lost);
                    }
                }
            }
            let line = self.best_among(position, &points, share)?;
            match self.win_against(position, &line, share) {
                Some(win) => refuted.push((line.moves[0], win)),
                None => return Some(Defence::Open(line)),
            }
            is_hopeless = line.score.is_loss();
        }
        None
    }

    /// As [`defence`](Self::defence), where the move will be said to save the game. A loss that
    /// starts with a quiet move shows late, so the move gets a long look of its own first.
    pub(crate) fn saving_defence(
        &mut self,
        position: &Position,
        refuted: &mut Vec<(Point, ForcedWin)>,
    ) -> Option<Defence> {
        loop {
            let point = match self.defence(position, refuted, Share::Deep)? {
                Defence::Open(line) if line.score.win_rate() >= PLAYABLE => line.moves[0],
                beyond_saving => return Some(beyond_saving),
            };
            let line = self.look_after(position, point, Share::Long)?;
            match self.win_against(position, &line, Share::Long) {
                Some(win) => refuted.push((point, win)),
                None => return Some(Defence::Open(line)),
            }
        }
    }

    /// A move's line, searched from the opponent's side: only at the root is no reply pruned.
    pub(crate) fn look_after(
        &mut self,
        position: &Position,
        point: Point,
        share: Share,
    ) -> Option<Line> {
        let Some(reply) = self.best_line(&position.after(point), share) else {
            return self.best_among(position, &[point], Share::Usual);
        };
        Some(Line {
            score: reply.score.one_ply_earlier(),
            moves: [point].into_iter().chain(reply.moves).collect(),
        })
    }

    /// The opponent's win after the first move of the search's line, which says how hard to look.
    pub(crate) fn win_against(
        &mut self,
        position: &Position,
        seen: &Line,
        share: Share,
    ) -> Option<ForcedWin> {
        let limits = self.limits(match seen.score.win_rate() {
            ..DOUBTFUL => share.closer(),
            _ => share,
        });
        let point = seen.moves[0];
        self.solver.expect(&position.after(point), &seen.moves[1..]);
        self.solver.refutation(position, point, &limits)
    }

    /// The loss in a position whose moves are `refuted`, or else lose in at most `moves`.
    fn loss(
        &mut self,
        position: &Position,
        refuted: &[(Point, ForcedWin)],
        moves: usize,
    ) -> Option<ForcedWin> {
        let winner = position.to_move().opponent();
        // A move may be refuted by what the game went on with, which is beyond the solver alone.
        self.win_of(winner, position, None, Share::Close)
            .or_else(|| {
                let (point, win) = refuted.iter().max_by_key(|(_, win)| win.moves)?;
                Some(ForcedWin {
                    line: [*point].iter().chain(&win.line).copied().collect(),
                    moves: win.moves.max(moves),
                })
            })
    }
}
