//! Judges the player's moves in a puzzle, or on another try at a mistake.

use gomoku_core::engine::Line;
use gomoku_rules::{Outcome, Point, Position};
use serde::{Deserialize, Serialize};

use crate::blows::forced_block;
use crate::effort::Share;
use crate::{Class, Coach, Explanation, Fault, SHOWN_MOVES, after};

/// What an exercise asks of the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    /// Win by force, move by move up to the five.
    Win,
    /// The same, in at most so many moves.
    WinIn(usize),
    /// Find a move that does not lose by force.
    Survive,
    /// Leave the opponent no five (1), nor a four that cannot be stopped (2), nor a double threat (3).
    Stop(usize),
    /// Find a move that is nearly as good as the best.
    Improve,
}

impl Goal {
    pub fn is_win(self) -> bool {
        matches!(self, Self::Win | Self::WinIn(_))
    }

    /// What is left of it after [`Judgement::GoesOn`].
    #[must_use]
    pub fn next(self) -> Self {
        match self {
            Self::WinIn(moves) => Self::WinIn(moves.saturating_sub(1)),
            other => other,
        }
    }
}

/// A position from a game, to be tried again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub position: Position,
    pub goal: Goal,
    /// The stones that the question speaks of.
    pub stones: Vec<Point>,
    /// One move that works. The judge takes any other too.
    pub answer: Explanation,
    /// What was wrong with the game's move; `None` if that move is the answer.
    pub fault: Option<Fault>,
    /// The game's move, if it only gave ground. Such a question is no drill, so this is not stored.
    #[serde(skip)]
    pub weak_move: Option<Point>,
}

impl Question {
    pub fn answer_line(&self) -> Vec<Point> {
        self.answer.line().to_vec()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// The goal is reached.
    Right,
    /// The goal can still be reached after this reply, which is none if the block is forbidden.
    GoesOn(Option<Point>),
    /// The opponent now wins by force, with this reply.
    Loses(Explanation),
    /// The move misses the goal, to this reply and what follows it.
    Weak(Vec<Point>),
    /// The move wins, but not as quickly as was asked.
    Slower,
}

impl Judgement {
    pub fn is_wrong(&self) -> bool {
        !matches!(self, Self::Right | Self::GoesOn(_))
    }

    /// The play that shows a wrong move to be wrong, the opponent first.
    pub fn punishment(&self) -> &[Point] {
        match self {
            Self::Loses(reply) => reply.line(),
            Self::Weak(line) => line,
            Self::Right | Self::GoesOn(_) | Self::Slower => &[],
        }
    }

    fn weak(mut reply: Line) -> Self {
        reply.moves.truncate(SHOWN_MOVES);
        Self::Weak(reply.moves)
    }
}

impl Coach<'_> {
    /// Judges a legal move.
    pub fn judge(&mut self, position: &Position, point: Point, goal: Goal) -> Judgement {
        let next = after(position, point);
        match (next.outcome(), goal) {
            (Some(Outcome::Draw), _) if goal.is_win() => Judgement::Weak(Vec::new()),
            (Some(Outcome::Foul { .. }), _) => Judgement::Weak(Vec::new()),
            (Some(_), _) => Judgement::Right,
            (None, Goal::Win) => self.judge_attack(&next, None),
            (None, Goal::WinIn(moves)) => self.judge_attack(&next, Some(moves.saturating_sub(1))),
            (None, Goal::Stop(rank)) => self.judge_parry(position, point, rank),
            (None, Goal::Survive | Goal::Improve) => self.judge_defence(position, point, goal),
        }
    }

    /// As [`judge`](Self::judge), for a try at a question. In a close call a fresh search may
    /// disagree with the review, so the review's word on its answer and on the game's move stands.
    pub fn judge_try(
        &mut self,
        question: &Question,
        position: &Position,
        point: Point,
        goal: Goal,
    ) -> Judgement {
        let is_settled = *position == question.position && !goal.is_win();
        if is_settled && question.weak_move == Some(point) {
            return self.refute(&after(position, point));
        }
        let is_answer = is_settled && point == question.answer.point;
        match self.judge(position, point, goal) {
            Judgement::Weak(_) if is_answer => Judgement::Right,
            judgement => judgement,
        }
    }

    /// The reply to a move that is already known to be wrong.
    fn refute(&mut self, next: &Position) -> Judgement {
        let Some(reply) = self.best_line(next, Share::Close) else {
            return Judgement::Right;
        };
        (self.punished(next, &reply)).unwrap_or_else(|| Judgement::weak(reply))
    }

    fn judge_attack(&mut self, next: &Position, left: Option<usize>) -> Judgement {
        let winner = next.to_move().opponent();
        if let Some(loss) = self.win_of(winner, next, left, Share::Deep) {
            return Judgement::GoesOn(loss.line.first().copied());
        }
        let Some(reply) = self.best_line(next, Share::Deep) else {
            return Judgement::Weak(Vec::new());
        };
        // A quiet move can win too, although the solver proves only threats.
        match left {
            None if reply.score.is_loss() => Judgement::GoesOn(Some(reply.moves[0])),
            Some(_) if reply.score.is_loss() => Judgement::Slower,
            _ => (self.punished(next, &reply)).unwrap_or_else(|| Judgement::weak(reply)),
        }
    }

    fn judge_parry(&mut self, position: &Position, point: Point, rank: usize) -> Judgement {
        let next = after(position, point);
        let blow = self.blow(&next).filter(|blow| blow.rank <= rank);
        let win = blow.and_then(|blow| self.win_by(&next, blow));
        if let Some(reply) = win.and_then(|win| self.explain_win(&next, win)) {
            return Judgement::Loses(reply);
        }
        let is_done = self.parries(position, point, rank)
            || (self.win_of(position.to_move(), &next, None, Share::Deep)).is_some();
        match is_done {
            true => Judgement::Right,
            false => Judgement::GoesOn(forced_block(&next)),
        }
    }

    fn judge_defence(&mut self, position: &Position, point: Point, goal: Goal) -> Judgement {
        let next = after(position, point);
        let Some(reply) = self.best_line(&next, Share::Close) else {
            return Judgement::Right;
        };
        if let Some(loses) = self.punished(&next, &reply) {
            return loses;
        } else if goal == Goal::Survive && !reply.score.is_win() {
            return Judgement::Right;
        }
        let is_enough = self.best_line(position, Share::Close).is_none_or(|best| {
            let cost = best.score.win_rate() - (-reply.score).win_rate();
            best.moves[0] == point || Class::of_cost(cost) <= Class::Good
        });
        match is_enough {
            true => Judgement::Right,
            false => Judgement::weak(reply),
        }
    }

    fn punished(&mut self, next: &Position, reply: &Line) -> Option<Judgement> {
        let win = self.forced_win(next, reply)?;
        self.explain_win(next, win).map(Judgement::Loses)
    }
}
