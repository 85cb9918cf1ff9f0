//! What a review says of a game and of each move.

use super::{Explanation, Goal, Row};
use crate::solver::ForcedWin;
use crate::{Color, Forbidden, Move, Point};

/// A move that costs this much of the win rate is half as accurate as the best.
const COST_OF_HALF_ACCURACY: f32 = 0.12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Class {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Class {
    /// The class of a move that is not the best, by how much of the win rate it costs.
    pub(super) fn of_cost(cost: f32) -> Self {
        match cost {
            ..0.08 => Self::Good,
            ..0.16 => Self::Inaccuracy,
            ..0.30 => Self::Mistake,
            _ => Self::Blunder,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Good => "good",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }
}

/// What is wrong with a move. `moves` is the length of a proved win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It is forbidden, and loses at once.
    Foul(Forbidden),
    /// It leaves the opponent's threat standing, and loses by force.
    Ignores { row: Row, moves: usize },
    /// It loses by force otherwise.
    AllowsWin { moves: usize },
    /// The better move wins by force, and this one does not.
    MissesWin,
    /// It lowers the mover's chances.
    GivesGround,
}

/// What the review says of one move.
#[derive(Clone, Debug, PartialEq)]
pub struct Reviewed {
    pub color: Color,
    pub played: Move,
    /// Black's chances after the move, from 0 to 1.
    pub win_rate: f32,
    /// How much of the mover's win rate it cost.
    pub cost: f32,
    pub class: Class,
    /// What the move does, unless it is a pass or a foul.
    pub does: Option<Explanation>,
    /// The best move, which may be this one.
    pub best: Option<Explanation>,
    pub fault: Option<Fault>,
    /// The opponent's answer to a move with a fault, and what follows.
    pub punishment: Vec<Point>,
    /// Whether the position was proved lost before the move.
    pub was_lost: bool,
    /// Whether an opening rule governed it, so that it is not judged.
    pub is_governed: bool,
}

impl Reviewed {
    /// Whether it turned a position that was not proved lost into one that is.
    pub fn loses(&self) -> bool {
        use Fault::*;
        matches!(
            self.fault,
            Some(Foul(_) | Ignores { .. } | AllowsWin { .. })
        )
    }

    /// Whether it loses by force where the best move would only have lasted longer.
    pub fn was_hopeless(&self) -> bool {
        self.loses() && self.cost == 0.0
    }

    /// The forced win that the mover had and let go.
    pub fn missed_win(&self) -> Option<&ForcedWin> {
        self.fault.as_ref().and(self.best.as_ref()?.win.as_ref())
    }

    /// What another try at it should reach.
    pub fn goal(&self) -> Goal {
        match self.missed_win() {
            Some(_) => Goal::Win,
            None if self.loses() => Goal::Survive,
            None => Goal::Improve,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// Moves that come before a set-up position, and so before the review.
    pub skipped: usize,
    /// Black's chances before the first move.
    pub first_win_rate: f32,
    /// The moves up to the end of the game; a record may go on after it.
    pub moves: Vec<Reviewed>,
    /// The index of the loser's last move from a position that is not proved lost.
    pub losing: Option<usize>,
}

impl Review {
    /// The loser's earlier mistake, if after it the losing move had little left to lose.
    pub fn turning_point(&self) -> Option<usize> {
        let losing = self
            .losing
            .filter(|&index| self.moves[index].was_hopeless())?;
        let is_costly = |m: &Reviewed| {
            m.color == self.moves[losing].color && Class::of_cost(m.cost) > Class::Good
        };
        self.moves[..losing].iter().rposition(is_costly)
    }

    /// From 0 to 1, over the moves that a colour made before it was lost.
    pub fn accuracy(&self, color: Color) -> Option<f32> {
        let counted = self
            .moves
            .iter()
            .filter(|m| m.color == color && !m.was_lost && !m.is_governed);
        let marks: Vec<_> = counted
            .map(|m| 0.5_f32.powf(m.cost / COST_OF_HALF_ACCURACY))
            .collect();
        (!marks.is_empty()).then(|| marks.iter().sum::<f32>() / marks.len() as f32)
    }
}
