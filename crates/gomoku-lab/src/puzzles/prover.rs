//! What a puzzle claims, and its proof under one rule.

use gomoku_coach::puzzles::{RatedPuzzle, Theme};
use gomoku_coach::{Coach, Effort, Goal, Judgement, Reason, RowKind, rows};
use gomoku_core::{ForcedWin, Limits, Resistance, Solver, Verdict, WinKind};
use gomoku_rules::{Color, Move, Outcome, Point, Position, Rule};

/// Far more than any puzzle took when it was found.
pub const AMPLE_NODES: u64 = 4_000_000;
/// Enough to settle a win by fours, or one of up to `SHORT_WIN` moves. It is fixed, so that a
/// puzzle's theme does not depend on how hard it is looked at.
const PLAIN_NODES: u64 = 20_000;
const SHORT_WIN: usize = 3;

pub struct Prover {
    pub solver: Solver,
    /// The judge that players meet.
    coach: Coach,
}

/// The position after a move, if that is legal.
pub fn after(position: &Position, point: Point) -> Option<Position> {
    position.check(point).ok().map(|()| position.after(point))
}

/// The same game under another rule, if that allows its moves and has not ended it.
pub fn under(position: &Position, rule: Rule) -> Option<Position> {
    let mut game = Position::new(position.size(), rule);
    for played in position.moves() {
        game.play(played.point()?).ok()?;
    }
    game.outcome().is_none().then_some(game)
}

/// The gravest row that the side to move faces.
pub fn threat(position: &Position) -> Option<RowKind> {
    let threats = rows(position, position.to_move().opponent());
    threats.iter().map(|row| row.kind).max()
}

impl Prover {
    pub fn new() -> Self {
        Self {
            solver: Solver::new(),
            coach: Coach::new(Effort::QUICK),
        }
    }

    /// Whether the puzzle's theme, length and answer are proved in this position, which may be
    /// under any rule. No one proof takes more than `nodes`.
    pub fn confirms(&mut self, puzzle: &RatedPuzzle, position: &Position, nodes: u64) -> bool {
        let Some(next) = after(position, puzzle.answer) else {
            return false;
        };
        let (mover, moves) = (position.to_move(), puzzle.moves);
        match (puzzle.goal, next.outcome().and_then(Outcome::winner)) {
            (_, Some(_)) => puzzle.theme == Theme::Five && moves == 1,
            (Goal::Stop(rank), _) => moves == rank && self.is_parry(puzzle, position, &next),
            (Goal::Survive, _) => {
                only_move_theme(position) == Some(puzzle.theme)
                    && self.is_only_move(position, puzzle.answer, nodes)
            }
            _ => {
                moves > 1
                    && self.attack_theme(position, puzzle.answer, moves) == Some(puzzle.theme)
                    && !self.wins(position, mover, Some(SHORT_WIN.min(moves - 1)), PLAIN_NODES)
                    && self.wins(&next, mover, Some(moves - 1), nodes)
            }
        }
    }

    pub fn wins(&mut self, at: &Position, winner: Color, most: Option<usize>, nodes: u64) -> bool {
        (self.solver).proves(at, winner, most, &Limits::nodes(nodes))
    }

    /// The mover's quickest win by fours.
    pub fn by_fours(&mut self, position: &Position) -> Verdict {
        let limits = Limits::nodes(PLAIN_NODES);
        self.solver
            .solve(position, WinKind::Vcf, &limits)
            .unwrap_or(Verdict::None)
    }

    /// The theme of a win in `moves` that starts with `answer`. `None` if the answer is forced, or
    /// if it is no four where fours win as quickly.
    pub fn attack_theme(
        &mut self,
        position: &Position,
        answer: Point,
        moves: usize,
    ) -> Option<Theme> {
        if moves == 1 {
            return Some(Theme::Five);
        } else if threat(position) == Some(RowKind::Four) {
            return None;
        }
        let mut made = rows(&after(position, answer)?, position.to_move());
        made.retain(|row| row.stones.contains(&answer));
        let fours = made.iter().filter(|row| row.kind == RowKind::Four).count();
        let threes = made.len() - fours;
        match self.by_fours(position) {
            Verdict::Unknown => None,
            Verdict::Win(win) if win.moves <= moves => match moves {
                _ if fours == 0 => None,
                _ if self.needs_foul(position, &win, moves) => Some(Theme::FoulTrap),
                2 => Some(Theme::OpenFour),
                3 if threes > 0 => Some(Theme::FourThree),
                _ => Some(Theme::Fours),
            },
            _ if fours == 0 && threes > 1 && moves <= 4 => Some(Theme::DoubleThree),
            _ => Some(Theme::Threats),
        }
    }

    /// Whether a win by fours ends at a forbidden block, and none is as quick without the fouls.
    fn needs_foul(&mut self, position: &Position, win: &ForcedWin, moves: usize) -> bool {
        let ends_early = win.line.len() < 2 * win.moves - 1;
        let is_as_quick = |verdict| matches!(verdict, Verdict::Win(win) if win.moves <= moves);
        ends_early
            && under(position, Rule::Freestyle)
                .is_some_and(|free| !is_as_quick(self.by_fours(&free)))
    }

    /// The threat is the theme's, the judge takes the answer but not an idle move, and no fours
    /// win for either side.
    fn is_parry(&mut self, puzzle: &RatedPuzzle, position: &Position, next: &Position) -> bool {
        let faced = match puzzle.theme {
            Theme::BlockFour => Some(RowKind::Four),
            Theme::StopThree => Some(RowKind::OpenThree),
            _ => None,
        };
        let nearest = |point: &Point| position.stones().map(|(at, _)| at.distance(*point)).min();
        let last = position.size().lines() - 1;
        let corners = [(0, 0), (0, last), (last, 0), (last, last)].into_iter();
        let corners = corners.filter_map(|(column, row)| position.size().point(column, row));
        let Some(idle) = corners
            .max_by_key(nearest)
            .filter(|&p| position.check(p).is_ok())
        else {
            return false;
        };
        let is_punished = |judgement| match judgement {
            Judgement::Loses(reply) => {
                faced.is_some()
                    || matches!(
                        reply.reason,
                        Reason::MakesFourThree { .. } | Reason::MakesTwoThrees { .. }
                    )
            }
            _ => false,
        };
        threat(position) == faced
            && self.by_fours(position) == Verdict::None
            && self.by_fours(next) == Verdict::None
            && self.wins(
                &position.after(Move::Pass),
                next.to_move(),
                Some(puzzle.moves),
                PLAIN_NODES,
            )
            && is_punished(self.coach.judge(position, idle, puzzle.goal))
            && self.coach.judge(position, puzzle.answer, puzzle.goal) == Judgement::Right
    }

    /// Every other move loses by force, and after this one the opponent has no win by threats.
    fn is_only_move(&mut self, position: &Position, answer: Point, nodes: u64) -> bool {
        let (solver, limits) = (&mut self.solver, Limits::nodes(nodes));
        let others = solver.resistance(position, &[answer], 1, nodes / 2, &limits);
        let holds = |next: Position| {
            let solution = solver.solve_and_shorten(&next, WinKind::Vct, &limits, 0);
            solution.unwrap_or(Verdict::None) == Verdict::None
        };
        matches!(others, Resistance::Beaten { .. }) && after(position, answer).is_some_and(holds)
    }
}

/// The theme of a position in which one move holds. Blocking a four is too plain for one.
pub fn only_move_theme(position: &Position) -> Option<Theme> {
    match threat(position) {
        Some(RowKind::Four) => None,
        Some(RowKind::OpenThree) => Some(Theme::WhichEnd),
        None => Some(Theme::OnlyDefence),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_puzzle_of_each_theme_is_confirmed_but_not_with_another_answer_theme_or_length() {
        let mut prover = Prover::new();
        let mut confirms = |puzzle: &RatedPuzzle| {
            prover.confirms(puzzle, &puzzle.position(Rule::Renju), AMPLE_NODES / 40)
        };
        for theme in Theme::ALL {
            let mut all = gomoku_coach::puzzles::built_in().iter();
            let puzzle = all.find(|puzzle| puzzle.theme == theme).unwrap();
            assert!(confirms(puzzle), "{puzzle}");
            let mut wrong = puzzle.clone();
            wrong.answer = "a1".parse().unwrap();
            assert!(!confirms(&wrong), "{wrong}");
            for other in Theme::ALL.into_iter().filter(|&other| other != theme) {
                let mut wrong = puzzle.clone();
                (wrong.theme, wrong.goal) = (other, other.goal());
                // The only move against a three or a double threat is also a parry of it.
                let is_also = puzzle.goal == Goal::Survive && matches!(wrong.goal, Goal::Stop(_));
                assert!(is_also || !confirms(&wrong), "{wrong}");
            }
            let mut wrong = puzzle.clone();
            wrong.moves -= 1;
            assert!(puzzle.goal == Goal::Survive || !confirms(&wrong), "{wrong}");
        }
    }
}
