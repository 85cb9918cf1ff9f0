//! What a review says of a game and of each move.

use gomoku_core::ForcedWin;
use gomoku_rules::{Color, Move, Point};
use serde::{Deserialize, Serialize};

use crate::{Effort, Explanation, GameLine, Goal};

/// A move that costs this much of the win rate is half as accurate as the best.
const COST_OF_HALF_ACCURACY: f32 = 0.12;
/// With a win rate below this, a deeper look often shows a move to lose.
pub(crate) const HOPELESS: f32 = 0.15;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Class {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Class {
    /// The class of a move that is not the best, by how much of the win rate it costs.
    pub(crate) fn of_cost(cost: f32) -> Self {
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

/// What is wrong with a move. It gets the first of these that is true of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fault {
    /// It is forbidden, and loses at once.
    Foul,
    MissedFive,
    LeftFour,
    /// The mover had an open four, or another four that cannot be stopped.
    MissedOpenFour,
    LeftThree,
    /// The mover had a win in three moves.
    MissedShortWin,
    /// It lets White make a four whose block is forbidden.
    AllowedFoulTrap,
    /// It lets the opponent make two fours, a four-three or two open threes.
    AllowedDoubleThreat,
    /// The mover had a longer forced win.
    MissedWin,
    /// It loses by force otherwise.
    AllowedWin,
    /// It lowers the mover's chances.
    GaveGround,
}

impl Fault {
    pub const ALL: [Self; 11] = [
        Self::Foul,
        Self::MissedFive,
        Self::LeftFour,
        Self::MissedOpenFour,
        Self::LeftThree,
        Self::MissedShortWin,
        Self::AllowedFoulTrap,
        Self::AllowedDoubleThreat,
        Self::MissedWin,
        Self::AllowedWin,
        Self::GaveGround,
    ];

    /// Whether a person can see it without reading ahead. These are named whatever the evaluation.
    pub fn is_visible(self) -> bool {
        self < Self::MissedWin
    }

    pub fn is_miss(self) -> bool {
        use Fault::*;
        matches!(
            self,
            MissedFive | MissedOpenFour | MissedShortWin | MissedWin
        )
    }
}

/// What the review says of one move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reviewed {
    pub color: Color,
    pub played: Move,
    /// Black's chances after the move, from 0 to 1.
    pub win_rate: f32,
    /// How much of the mover's win rate it cost.
    pub cost: f32,
    pub class: Class,
    /// What the move does, unless it is a pass.
    pub does: Option<Explanation>,
    /// The best move, which is this one only if it has no fault.
    pub best: Option<Explanation>,
    pub fault: Option<Fault>,
    /// What another try should reach, if the move has a fault that one move could mend.
    pub goal: Option<Goal>,
    /// The opponent's answer to a move with a fault, if that is proved to win.
    pub reply: Option<Explanation>,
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
        !self.was_lost && (self.reply.is_some() || self.fault == Some(Fault::Foul))
    }

    /// Whether it loses by force where the best move may only have lasted longer.
    pub fn was_hopeless(&self) -> bool {
        self.was_lost || self.loses() && self.cost < HOPELESS
    }

    /// Whether the move is proved to win, or makes the five.
    pub fn wins(&self) -> bool {
        self.does.as_ref().is_some_and(|does| does.win.is_some())
    }

    /// The forced win that the mover had and did not take.
    pub fn missed_win(&self) -> Option<&ForcedWin> {
        self.fault.and(self.best.as_ref()?.win.as_ref())
    }

    /// The move to play in place of one with a fault, with its win if it has one.
    pub fn better_line(&self) -> Vec<Point> {
        let better = self.fault.and(self.best.as_ref());
        better.map_or_else(Vec::new, |better| better.line().to_vec())
    }

    fn points(&self) -> impl Iterator<Item = Point> {
        let explained = [&self.does, &self.best, &self.reply].into_iter().flatten();
        let points = explained.flat_map(Explanation::points);
        points.chain(self.punishment.iter().copied())
    }
}

/// The loser's last move from a position that is not proved lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Losing {
    pub index: usize,
    pub proof: Proof,
}

/// How far a move is proved to be the one that lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Proof {
    /// The game is lost after it, and neither the solver nor a deep search refutes the better move.
    BothSides,
    /// The game is lost after it. Whether another move would have held, the coach cannot tell.
    OnlyAfter,
    /// The game ended before it was proved lost.
    None,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// The name of the line that was reviewed.
    pub(crate) game: String,
    pub effort: Effort,
    /// Black's chances before the first move.
    pub first_win_rate: f32,
    /// One for each of the line's turns.
    pub moves: Vec<Reviewed>,
    pub winner: Option<Color>,
    pub losing: Option<Losing>,
}

impl Review {
    /// Whether this is a review of that line. A stored one may have been damaged or outdated.
    pub fn belongs_to(&self, line: &GameLine) -> bool {
        let fits = self.moves.iter().zip(&line.turns).all(|(reviewed, turn)| {
            (reviewed.played, reviewed.color) == (turn.played, turn.before.to_move())
                && (reviewed.points()).all(|point| turn.before.size().contains(point))
        });
        fits && self.moves.len() == line.turns.len()
            && self
                .losing
                .is_none_or(|losing| losing.index < self.moves.len())
            && self.game == line.id()
    }

    pub fn loser(&self) -> Option<Color> {
        self.winner.map(Color::opponent)
    }

    /// The index of the losing move, if the game is proved lost after it.
    pub fn losing_move(&self) -> Option<usize> {
        let losing = self.losing.filter(|losing| losing.proof != Proof::None);
        losing.map(|losing| losing.index)
    }

    /// The loser's last costly move, if after it the losing move had little left to lose.
    pub fn turning_point(&self) -> Option<usize> {
        let losing = self
            .losing
            .filter(|losing| losing.proof == Proof::OnlyAfter)?;
        let is_costly =
            |m: &Reviewed| Some(m.color) == self.loser() && Class::of_cost(m.cost) > Class::Good;
        self.moves[..losing.index].iter().rposition(is_costly)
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
