//! Judges the player's moves in a puzzle, or on another try at a mistake.

use super::{Class, Coach, after};
use crate::solver::ForcedWin;
use crate::{Outcome, Point, Position};

/// So many moves of the search's line show why a move is wrong.
const REFUTATION_LENGTH: usize = 5;

/// What an exercise asks of the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Win by force, move by move up to the five.
    Win,
    /// Find a move that does not lose by force.
    Survive,
    /// Find a move that is nearly as good as the best.
    Improve,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// The goal is reached.
    Right,
    /// The move still wins. The longest defence is this stone, or none if the block is forbidden.
    GoesOn(Option<Point>),
    /// The opponent now wins by force.
    Loses(ForcedWin),
    /// The move misses the goal, to this reply and what follows it.
    Weak(Vec<Point>),
}

impl Coach<'_> {
    /// Judges a legal move.
    pub fn judge(&mut self, position: &Position, point: Point, goal: Goal) -> Judgement {
        let next = after(position, point);
        match (next.outcome(), goal) {
            (Some(Outcome::Draw), Goal::Win) => return Judgement::Weak(Vec::new()),
            (Some(_), _) => return Judgement::Right,
            (None, _) => {}
        }
        if let Some(loss) = (goal == Goal::Win)
            .then(|| self.forced_loss(&next))
            .flatten()
        {
            return Judgement::GoesOn(loss.line.first().copied());
        } else if let Some(win) = self.forced_win(&next) {
            return Judgement::Loses(win);
        }
        let Some(mut reply) = self.best_line(&next) else {
            return Judgement::Right;
        };
        let is_enough = match goal {
            // A quiet move can win too, although the solver proves only threats.
            Goal::Win if reply.score.is_loss() => return Judgement::GoesOn(Some(reply.moves[0])),
            Goal::Win => false,
            _ if reply.score.is_win() => false,
            Goal::Survive => true,
            Goal::Improve => self.best_line(position).is_none_or(|best| {
                let cost = best.score.win_rate() - (-reply.score).win_rate();
                best.moves[0] == point || Class::of_cost(cost) <= Class::Good
            }),
        };
        reply.moves.truncate(REFUTATION_LENGTH);
        match is_enough {
            true => Judgement::Right,
            false => Judgement::Weak(reply.moves),
        }
    }
}
