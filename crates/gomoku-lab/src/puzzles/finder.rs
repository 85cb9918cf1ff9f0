//! Looks for a puzzle in a position, the cheap questions first.

use gomoku_core::coach::{Goal, Puzzle, RowKind, rows};
use gomoku_core::engine::{Engine, Limits, Line};
use gomoku_core::solver::{ForcedWin, Resistance, Verdict};
use gomoku_core::{Point, Position, Rule};
use gomoku_puzzles::{RatedPuzzle, Theme};

use super::prover::{AMPLE_NODES, Prover, after, only_move_theme, passed, threat, under};
use super::stock::Stock;
use super::{NEVER, difficulty};

/// A first look for a win by threats.
const GLANCE_NODES: u64 = 1_500;
/// A proof, or the search for a quicker win: well within what the players' judge may spend.
const PROOF_NODES: u64 = 20_000;
/// The search that says whether the solver is worth asking, and the win rates that it must give.
const SEARCH_NODES: u64 = 150;
const LEAST_FOR_WIN: f32 = 0.85;
const FOR_ONLY_MOVE: std::ops::Range<f32> = 0.12..0.5;
/// A defence's length is the longest win that one of so many tempting wrong moves allows.
const WRONG_DEFENCES: usize = 3;

pub struct Finder {
    prover: Prover,
    engine: Engine,
}

impl Finder {
    pub fn new() -> Self {
        Self {
            prover: Prover::new(),
            engine: Engine::new(0),
        }
    }

    /// A new puzzle of a kind that the stock wants.
    pub fn find(&mut self, position: &Position, stock: &Stock) -> Option<RatedPuzzle> {
        let puzzle = match self.prover.by_fours(position) {
            Verdict::Win(win) => self.by_fours(position, win, stock),
            Verdict::None => self.without_fours(position, stock),
            Verdict::Unknown => None,
        }?;
        let is_new = !stock.has(&puzzle.id) && self.prover.confirms(&puzzle, position, PROOF_NODES);
        is_new.then(|| self.complete(puzzle, position))
    }

    /// Proves and rates a puzzle from elsewhere, however long that takes.
    pub fn adopt(&mut self, puzzle: &Puzzle) -> Option<RatedPuzzle> {
        let position = &puzzle.position;
        let rated = if puzzle.goal.is_win() {
            let seen = self.search(position, PROOF_NODES / 4)?;
            self.prover.solver.expect(position, &seen.moves);
            let win = self.quickest(position, Some(puzzle.moves), AMPLE_NODES, GLANCE_NODES)?;
            let win = match self.prover.by_fours(position) {
                Verdict::Win(by_fours) if by_fours.moves <= win.moves => by_fours,
                _ => win,
            };
            self.attack(position, &win)?
        } else {
            let rounds = [GLANCE_NODES, PROOF_NODES, 10 * PROOF_NODES];
            let answer = rounds
                .into_iter()
                .find_map(|each| self.survivor(position, each))?;
            RatedPuzzle::new(position, only_move_theme(position)?, puzzle.moves, answer)?
        };
        let is_proved = self.prover.confirms(&rated, position, AMPLE_NODES);
        is_proved.then(|| self.complete(rated, position))
    }

    /// Rates a proved puzzle, and tries it under the other rules.
    fn complete(&mut self, mut puzzle: RatedPuzzle, position: &Position) -> RatedPuzzle {
        if puzzle.goal == Goal::Survive {
            let wrong = difficulty::tempting(position).filter(|&point| point != puzzle.answer);
            let wins = wrong.take(WRONG_DEFENCES).filter_map(|point| {
                self.quickest(
                    &after(position, point)?,
                    None,
                    PROOF_NODES,
                    2 * GLANCE_NODES,
                )
            });
            puzzle.moves = wins.map(|win| win.moves).max().unwrap_or(puzzle.moves);
        }
        puzzle.rating = difficulty::rating(&mut self.prover, &puzzle, position);
        for &rule in Rule::ALL.iter().filter(|&&rule| rule != position.rule()) {
            let holds = |other| self.prover.confirms(&puzzle, &other, PROOF_NODES);
            if under(position, rule).is_some_and(holds) {
                puzzle.add_rule(rule);
            }
        }
        puzzle
    }

    fn search(&mut self, position: &Position, nodes: u64) -> Option<Line> {
        let report = (self.engine).analyse(position, 1, Limits::nodes(nodes), &NEVER, |_| {})?;
        report.lines.into_iter().next()
    }

    /// The mover's win, with `nodes` to prove it and `shortening` to make it quicker.
    fn quickest(
        &mut self,
        position: &Position,
        most: Option<usize>,
        nodes: u64,
        shortening: u64,
    ) -> Option<ForcedWin> {
        let (mover, limits) = (position.to_move(), Limits::nodes(shortening));
        self.prover
            .wins(position, mover, most, nodes)
            .then_some(())?;
        self.prover.solver.quickest(position, mover, limits, &NEVER)
    }

    fn attack(&mut self, position: &Position, win: &ForcedWin) -> Option<RatedPuzzle> {
        let answer = *win.line.first()?;
        let theme = self.prover.attack_theme(position, answer, win.moves)?;
        RatedPuzzle::new(position, theme, win.moves, answer)
    }

    /// A win is no puzzle if even a pass keeps it.
    fn is_urgent(&mut self, position: &Position) -> bool {
        !(self.prover).wins(&passed(position), position.to_move(), None, GLANCE_NODES)
    }

    fn by_fours(
        &mut self,
        position: &Position,
        win: ForcedWin,
        stock: &Stock,
    ) -> Option<RatedPuzzle> {
        let puzzle = self.attack(position, &win)?;
        let is_wanted = stock.wants(puzzle.theme, win.moves, position.rule());
        // Threes may win sooner, but a player who is asked for fours counts the fours.
        let is_quickest = |prover: &mut Prover| {
            let most = Some(win.moves.min(5) - 1);
            !prover.wins(position, position.to_move(), most, GLANCE_NODES)
        };
        (is_wanted && is_quickest(&mut self.prover) && self.is_urgent(position)).then_some(puzzle)
    }

    fn without_fours(&mut self, position: &Position, stock: &Stock) -> Option<RatedPuzzle> {
        let wants = |theme| stock.wants_any(theme, position.rule());
        let (parry, rank) = match threat(position) {
            Some(RowKind::Four) => (Theme::BlockFour, 1),
            Some(RowKind::OpenThree) => (Theme::StopThree, 2),
            None => (Theme::StopDouble, 3),
        };
        let wants_win = rank == 3 && (wants(Theme::Threats) || wants(Theme::DoubleThree));
        let only_move = only_move_theme(position).filter(|&theme| wants(theme));
        (wants(parry) || wants_win || only_move.is_some()).then_some(())?;
        let seen = self.search(position, SEARCH_NODES)?;
        let win_rate = seen.score.win_rate();
        if win_rate >= LEAST_FOR_WIN {
            return wants_win.then(|| self.by_threats(position, stock))?;
        }
        let only_move = only_move.filter(|_| FOR_ONLY_MOVE.contains(&win_rate));
        (only_move.and_then(|theme| self.only_move(position, theme))).or_else(|| {
            let puzzle = RatedPuzzle::new(position, parry, rank, seen.moves[0])?;
            let is_open = wants(parry) && win_rate >= FOR_ONLY_MOVE.start;
            (is_open && self.is_fair_parry(&puzzle, position)).then_some(puzzle)
        })
    }

    fn by_threats(&mut self, position: &Position, stock: &Stock) -> Option<RatedPuzzle> {
        // More nodes only make a win quicker, so it is dropped as soon as it is too quick.
        let rule = position.rule();
        let may_do = |win: &ForcedWin| {
            (3..=win.moves).any(|moves| stock.wants(Theme::Threats, moves, rule))
                || stock.wants_any(Theme::DoubleThree, rule)
        };
        (self.quickest(position, None, 2 * GLANCE_NODES, GLANCE_NODES)).filter(may_do)?;
        self.is_urgent(position).then_some(())?;
        let win = self.quickest(position, None, PROOF_NODES, PROOF_NODES)?;
        (self.attack(position, &win)).filter(|puzzle| stock.wants(puzzle.theme, win.moves, rule))
    }

    fn only_move(&mut self, position: &Position, theme: Theme) -> Option<RatedPuzzle> {
        let opponent = position.to_move().opponent();
        let is_threatened = (self.prover).wins(&passed(position), opponent, None, GLANCE_NODES / 3);
        let answer = is_threatened.then(|| self.survivor(position, GLANCE_NODES))??;
        RatedPuzzle::new(position, theme, 0, answer)
    }

    /// The one move that is not beaten within `each` nodes.
    fn survivor(&mut self, position: &Position, each: u64) -> Option<Point> {
        let limits = Limits::nodes(20 * each);
        match (self.prover.solver).resistance(position, &[], 2, each, limits, &NEVER) {
            Resistance::Survivors(points) if points.len() == 1 => Some(points[0]),
            _ => None,
        }
    }

    /// The answer is no four, and neither it nor any other block of a row is seen to lose.
    fn is_fair_parry(&mut self, puzzle: &RatedPuzzle, position: &Position) -> bool {
        let opponent = position.to_move().opponent();
        if !(self.prover).wins(
            &passed(position),
            opponent,
            Some(puzzle.moves),
            GLANCE_NODES,
        ) {
            return false;
        }
        let threats = rows(position, opponent);
        let stones: Vec<_> = threats.iter().flat_map(|row| &row.stones).collect();
        let is_beside = |point: &Point| stones.iter().any(|stone| stone.distance(*point) == 1);
        let tries = position.empty_points().filter(is_beside);
        let blocks = (tries.filter_map(|point| after(position, point)))
            .filter(|next| rows(next, opponent).is_empty());
        let Some(answered) = after(position, puzzle.answer) else {
            return false;
        };
        threat(&answered) != Some(RowKind::Four)
            && ([answered].into_iter().chain(blocks))
                .all(|next| !self.prover.wins(&next, opponent, None, GLANCE_NODES))
    }
}
