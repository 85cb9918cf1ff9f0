//! The plain errors: a move that leaves the opponent an immediate win.

use gomoku_rules::{Point, Position};

use crate::immediate::{FIVE, partial_blocks};
use crate::{Coach, Explanation, Fault, Goal, Reason, RowKind};

/// An immediate win that a move leaves to the opponent.
pub(crate) struct MissedThreat {
    pub fault: Fault,
    pub reply: Explanation,
    /// The moves that parry it, or failing those, that block a part of it.
    pub answers: Vec<Point>,
    /// `None` if it could not be parried.
    pub goal: Option<Goal>,
}

impl Coach {
    /// The plain error, if any, in a move that leads to `next`. It needs no evaluation.
    pub(crate) fn missed_threat(
        &mut self,
        position: &Position,
        point: Option<Point>,
        next: &Position,
    ) -> Option<MissedThreat> {
        let immediate = self.immediate_win(next)?;
        let win = self.win_by(next, immediate)?;
        let reply = self.explain_win(next, win)?;
        let (fault, row) = match reply.reason {
            Reason::MakesFive => (Fault::LeftFour, Some(RowKind::Four)),
            Reason::MakesOpenFour => (Fault::LeftThree, Some(RowKind::OpenThree)),
            Reason::ForcesFoul { .. } => (Fault::AllowedFoulTrap, None),
            _ => (Fault::AllowedDoubleThreat, None),
        };
        let mut answers = self.all_parries(position, immediate.rank);
        let goal = (!answers.is_empty()).then_some(Goal::Stop(immediate.rank));
        // Nothing would have held, but a move that blocks nothing at all is still a missed threat,
        // unless the five comes next whatever is played.
        if answers.is_empty() && immediate.rank > FIVE {
            let does = point.map(|point| self.explain(position, point, None).reason);
            let blocks = matches!(does, Some(Reason::BlocksFour | Reason::StopsOpenThree));
            if !blocks {
                answers = partial_blocks(position, row?);
            }
            if point.is_some_and(|point| answers.contains(&point)) {
                return None;
            }
        }
        (!answers.is_empty()).then_some(MissedThreat {
            fault,
            reply,
            answers,
            goal,
        })
    }
}
