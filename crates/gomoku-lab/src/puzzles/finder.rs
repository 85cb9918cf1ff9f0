//! Looks for a puzzle in a position, the cheap questions first.

use gomoku_coach::difficulty::tempting;
use gomoku_coach::puzzles::{RatedPuzzle, Theme};
use gomoku_coach::{Goal, Puzzle, RowKind, rows};
use gomoku_core::{Engine, ForcedWin, Limits, Line, Resistance, Verdict};
use gomoku_rules::{Move, Point, Position, Rule};

use super::difficulty;
use super::prover::{AMPLE_NODES, Prover, after, only_move_theme, threat, under};
use super::stock::{LONGEST_WIN, Stock};

/// A first look for a win by threats.
const GLANCE_NODES: u64 = 1_500;
/// A proof, or the search for a quicker win: well within what the players' judge may spend.
const PROOF_NODES: u64 = 20_000;
/// To rule a win out takes longer than to prove one.
const DEFENCE_NODES: u64 = 80_000;
const LONG_NODES: u64 = 400_000;
/// The search that says whether the solver is worth asking, and the win rates that it must give.
const SEARCH_NODES: u64 = 150;
const LEAST_FOR_WIN: f32 = 0.85;
const LEAST_FOR_DEFENCE: f32 = 0.12;
/// A side that is well off, but has no win in sight, tries so many of its most tempting moves.
const FOR_VARIATIONS: std::ops::Range<f32> = 0.5..0.93;
const VARIATIONS: usize = 16;
const WRONG_DEFENCES: usize = 3;

pub struct Finder {
    prover: Prover,
    engine: Engine,
}

impl Finder {
    pub fn new() -> Self {
        Self {
            prover: Prover::new(),
            engine: Engine::new(),
        }
    }

    /// A new puzzle of a kind that the stock wants.
    pub fn find(&mut self, position: &Position, stock: &Stock) -> Option<RatedPuzzle> {
        let puzzle = match self.prover.by_fours(position) {
            Verdict::Win(win) => self.by_fours(position, win, stock),
            Verdict::None => self.without_fours(position, stock),
            Verdict::Unknown => None,
        };
        (puzzle.and_then(|puzzle| self.accept(puzzle, position, stock)))
            .or_else(|| self.only_move_after_variation(position, stock))
    }

    fn accept(
        &mut self,
        puzzle: RatedPuzzle,
        position: &Position,
        stock: &Stock,
    ) -> Option<RatedPuzzle> {
        let is_new = !stock.has(&puzzle.id) && self.confirms(&puzzle, position);
        is_new.then(|| self.complete(puzzle, position))
    }

    /// Positions in which one move holds are too rare in games, so the attacker tries other moves.
    fn only_move_after_variation(
        &mut self,
        position: &Position,
        stock: &Stock,
    ) -> Option<RatedPuzzle> {
        let wants = |&theme: &Theme| stock.wants_any(theme, position.rule());
        let is_wanted = [Theme::WhichEnd, Theme::OnlyDefence].iter().any(wants);
        (is_wanted && threat(position).is_none()).then_some(())?;
        let win_rate = self.search(position, SEARCH_NODES)?.score.win_rate();
        FOR_VARIATIONS.contains(&win_rate).then_some(())?;
        tempting(position).take(VARIATIONS).find_map(|point| {
            let next = after(position, point)?;
            let theme = only_move_theme(&next).filter(wants)?;
            // Against anything slower than fours there are nearly always several defences.
            matches!(
                self.prover.by_fours(&next.after(Move::Pass)),
                Verdict::Win(_)
            )
            .then_some(())?;
            (self.survivors(&next, 3, SEARCH_NODES).len() < 3).then_some(())?;
            let answer = self.survivor(&next, GLANCE_NODES)?;
            self.accept(RatedPuzzle::new(&next, theme, 0, answer)?, &next, stock)
        })
    }

    /// Proves and rates a puzzle from elsewhere, however long that takes.
    pub fn adopt(&mut self, puzzle: &Puzzle) -> Option<RatedPuzzle> {
        let position = &puzzle.position;
        let rated = if puzzle.goal.is_win() {
            let win = (self.win_of_length(position, puzzle.moves))
                .or_else(|| self.win_after_long_search(position))?;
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

    fn win_of_length(&mut self, position: &Position, moves: usize) -> Option<ForcedWin> {
        let seen = self.search(position, PROOF_NODES / 4)?;
        self.prover.solver.expect(position, &seen.moves);
        self.quickest(position, Some(moves), LONG_NODES, GLANCE_NODES)
    }

    /// The search finds first moves that the solver does not try.
    fn win_after_long_search(&mut self, position: &Position) -> Option<ForcedWin> {
        let (mover, first) = (
            position.to_move(),
            self.search(position, LONG_NODES)?.moves[0],
        );
        let next = after(position, first)?;
        (self.prover.wins(&next, mover, None, AMPLE_NODES)).then_some(())?;
        let rest = (self.prover.solver).quickest(&next, mover, &Limits::nodes(LONG_NODES))?;
        Some(ForcedWin {
            line: [first].into_iter().chain(rest.line).collect(),
            moves: rest.moves + 1,
        })
    }

    /// The longest win that one of the most tempting wrong defences allows, or else a pass.
    fn length_of_punishment(&mut self, position: &Position, answer: Point) -> Option<usize> {
        let opponent = position.to_move().opponent();
        let wrong = tempting(position).filter(|&point| point != answer);
        let tries = wrong.filter_map(|point| after(position, point));
        let defences = tries.filter(|next| rows(next, opponent).is_empty());
        let all = defences
            .take(WRONG_DEFENCES)
            .chain([position.after(Move::Pass)]);
        let wins = all.filter_map(|next| self.quickest(&next, None, PROOF_NODES, 2 * GLANCE_NODES));
        wins.map(|win| win.moves.min(LONGEST_WIN)).max()
    }

    /// Rates a proved puzzle, and tries it under the other rules.
    fn complete(&mut self, mut puzzle: RatedPuzzle, position: &Position) -> RatedPuzzle {
        if puzzle.goal == Goal::Survive {
            let length = self.length_of_punishment(position, puzzle.answer);
            puzzle.moves = length.unwrap_or(LONGEST_WIN);
        }
        puzzle.rating = difficulty::rating(&mut self.prover, &puzzle, position);
        for &rule in Rule::ALL.iter().filter(|&&rule| rule != position.rule()) {
            let holds = |other| self.confirms(&puzzle, &other);
            if under(position, rule).is_some_and(holds) {
                puzzle.add_rule(rule);
            }
        }
        puzzle
    }

    fn confirms(&mut self, puzzle: &RatedPuzzle, position: &Position) -> bool {
        let nodes = match puzzle.goal {
            Goal::Survive => DEFENCE_NODES,
            _ => PROOF_NODES,
        };
        self.prover.confirms(puzzle, position, nodes)
    }

    fn search(&mut self, position: &Position, nodes: u64) -> Option<Line> {
        let report = (self.engine)
            .analyse(position, &Limits::nodes(nodes))
            .ok()?;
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
        self.prover.solver.quickest(position, mover, &limits)
    }

    fn attack(&mut self, position: &Position, win: &ForcedWin) -> Option<RatedPuzzle> {
        let answer = *win.line.first()?;
        let theme = self.prover.attack_theme(position, answer, win.moves)?;
        RatedPuzzle::new(position, theme, win.moves, answer)
    }

    /// A win is no puzzle if even a pass keeps it.
    fn is_urgent(&mut self, position: &Position) -> bool {
        !(self.prover).wins(
            &position.after(Move::Pass),
            position.to_move(),
            None,
            GLANCE_NODES,
        )
    }

    fn by_fours(
        &mut self,
        position: &Position,
        win: ForcedWin,
        stock: &Stock,
    ) -> Option<RatedPuzzle> {
        let puzzle = self.attack(position, &win)?;
        let is_wanted = stock.wants(puzzle.theme, win.moves, position.rule());
        // A long run of fours is idle where threes win in a few moves.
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
        (wants(parry) || wants_win).then_some(())?;
        let seen = self.search(position, SEARCH_NODES)?;
        let win_rate = seen.score.win_rate();
        if win_rate >= LEAST_FOR_WIN {
            return wants_win.then(|| self.by_threats(position, stock))?;
        }
        let puzzle = RatedPuzzle::new(position, parry, rank, seen.moves[0])?;
        let is_wanted = wants(parry) && win_rate >= LEAST_FOR_DEFENCE;
        (is_wanted && self.is_fair_parry(&puzzle, position)).then_some(puzzle)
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

    /// The one move that is not beaten within `each` nodes.
    fn survivor(&mut self, position: &Position, each: u64) -> Option<Point> {
        match self.survivors(position, 2, each)[..] {
            [point] => Some(point),
            _ => None,
        }
    }

    fn survivors(&mut self, position: &Position, most: usize, each: u64) -> Vec<Point> {
        let limits = Limits::nodes(20 * each);
        match (self.prover.solver).resistance(position, &[], most, each, &limits) {
            Resistance::Survivors(points) => points,
            Resistance::Beaten { .. } => Vec::new(),
        }
    }

    /// The answer is no four, and neither it nor any other block of a row is seen to lose.
    fn is_fair_parry(&mut self, puzzle: &RatedPuzzle, position: &Position) -> bool {
        let opponent = position.to_move().opponent();
        if !(self.prover).wins(
            &position.after(Move::Pass),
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
