//! What a review says of a game and of each move.

use gomoku_core::ForcedWin;
use gomoku_rules::{Color, Move, Point};
use serde::{Deserialize, Serialize};

use crate::effort::{LOST, PLAYABLE};
use crate::{Diagnosis, Effort, Explanation, GameLine, Goal, Idea};

/// A move that costs this much of the win rate is half as accurate as the best.
const COST_OF_HALF_ACCURACY: f32 = 0.12;
const COMPARED_MOVES: usize = 5;
/// The least that a move with a fault counts as costing.
const LEAST_FAULT: f32 = 0.08;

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
            ..LEAST_FAULT => Self::Good,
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
    /// The idea that says no more than the fault does.
    pub fn idea(self) -> Option<Idea> {
        Some(match self {
            Self::Foul => Idea::PlayedAFoul,
            Self::MissedFive => Idea::MissedAFive,
            Self::LeftFour => Idea::LeftAFour,
            Self::MissedOpenFour => Idea::MissedAnOpenFour,
            Self::LeftThree => Idea::LeftAnOpenThree,
            Self::MissedShortWin => Idea::MissedAShortWin,
            Self::AllowedFoulTrap => Idea::WalkedIntoAFoul,
            Self::AllowedDoubleThreat => Idea::AllowedADoubleThreat,
            Self::MissedWin => Idea::MissedAForcedWin,
            Self::AllowedWin => Idea::AllowedAForcedWin,
            Self::GaveGround => return None,
        })
    }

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
    /// The opponent's answer, if it is proved to win and the move has a fault or let it happen.
    pub reply: Option<Explanation>,
    /// The opponent's answer to a move with a fault, and what follows.
    pub punishment: Vec<Point>,
    /// Whether the position was proved lost before the move.
    pub was_lost: bool,
    /// Whether an opening rule governed it, so that it is not judged.
    pub is_governed: bool,
    /// Why a move with a fault is worse than the best, if an idea is true of it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub diagnosis: Option<Diagnosis>,
    /// The best move in place of one with a fault, and what follows it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub instead: Vec<Point>,
    /// Whether that move is proved to win, or has stood a search and a proof against it.
    #[serde(default)]
    pub is_checked: bool,
    /// Whether the move was right where the obvious one was not, or began a double threat or a win.
    #[serde(default)]
    pub is_find: bool,
}

impl Reviewed {
    pub fn idea(&self) -> Option<Idea> {
        let diagnosed = self.diagnosis.as_ref().map(|diagnosis| diagnosis.idea);
        diagnosed.or_else(|| self.fault?.idea())
    }

    /// One side's chances after the move.
    pub fn chances_of(&self, color: Color) -> f32 {
        match color {
            Color::Black => self.win_rate,
            Color::White => 1.0 - self.win_rate,
        }
    }

    /// The mover's chances with the best move.
    pub fn chances_before(&self) -> f32 {
        self.chances_of(self.color) + self.cost
    }

    /// Whether the opponent's plan is all that there is to say against the move. Beside an idea, or
    /// in a lost game, it is shown only with its line.
    pub fn leads_with_plan(&self) -> bool {
        self.idea() == Some(Idea::AllowedAForcedWin) && !self.was_hopeless()
    }

    /// Whether the game was as good as lost before the move.
    pub fn had_nothing_to_lose(&self) -> bool {
        self.chances_before() < LOST && !self.is_governed
    }

    /// Whether it turned a position that was not proved lost into one that is.
    pub fn loses(&self) -> bool {
        !self.was_lost && (self.reply.is_some() || self.fault == Some(Fault::Foul))
    }

    /// Whether the best move may only have lasted longer.
    pub fn was_hopeless(&self) -> bool {
        self.was_lost || self.chances_before() < if self.loses() { PLAYABLE } else { LOST }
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
        match self.fault.and(self.best.as_ref()) {
            Some(better) if self.instead.is_empty() => better.line().to_vec(),
            _ => self.instead.clone(),
        }
    }

    /// The first moves of the play after the game's move and after the better one, each from the
    /// position before them.
    pub fn two_lines(&self) -> [Vec<Point>; 2] {
        let played = self
            .played
            .point()
            .into_iter()
            .chain(self.punishment.iter().copied());
        [played.collect(), self.better_line()].map(|mut line| {
            line.truncate(COMPARED_MOVES);
            line
        })
    }

    fn points(&self) -> impl Iterator<Item = Point> {
        let explained = [&self.does, &self.best, &self.reply].into_iter().flatten();
        let points = explained.flat_map(Explanation::points);
        let diagnosed = self
            .diagnosis
            .iter()
            .flat_map(|it| it.stones.iter().chain(&it.point));
        points.chain(
            diagnosed
                .chain(&self.punishment)
                .chain(&self.instead)
                .copied(),
        )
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
    /// Which way of reviewing made it.
    #[serde(default)]
    pub(crate) edition: u8,
    pub effort: Effort,
    /// Black's chances before the first move.
    pub first_win_rate: f32,
    /// One for each of the line's turns.
    pub moves: Vec<Reviewed>,
    pub winner: Option<Color>,
    pub losing: Option<Losing>,
}

impl Review {
    pub(crate) const EDITION: u8 = 1;

    /// Whether an earlier release made it, which named no ideas and looked less where the game turned.
    pub fn is_outdated(&self) -> bool {
        self.edition < Self::EDITION
    }

    /// One side's chances before a move.
    pub fn chances_before(&self, index: usize, color: Color) -> f32 {
        match (index.checked_sub(1), color) {
            (Some(last), _) => self.moves[last].chances_of(color),
            (None, Color::Black) => self.first_win_rate,
            (None, Color::White) => 1.0 - self.first_win_rate,
        }
    }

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

    /// From 0 to 1, over a colour's moves. Once the game is as good as lost only faults count.
    pub fn accuracy(&self, color: Color) -> Option<f32> {
        let counted = self.moves.iter().filter(|it| {
            it.color == color
                && !it.is_governed
                && (it.fault.is_some() || !it.had_nothing_to_lose())
        });
        let cost = |it: &Reviewed| it.fault.map_or(it.cost, |_| it.cost.max(LEAST_FAULT));
        let marks =
            Vec::from_iter(counted.map(|it| 0.5_f32.powf(cost(it) / COST_OF_HALF_ACCURACY)));
        (!marks.is_empty()).then(|| marks.iter().sum::<f32>() / marks.len() as f32)
    }
}
