//! What is wrong with one move, given the standings before and after it.

use gomoku_core::ForcedWin;
use gomoku_rules::{Color, Outcome, Point, Position, Score};

use crate::effort::Share;
use crate::immediate::{DOUBLE_THREAT, FIVE, UNSTOPPABLE_FOUR, partial_blocks};
use crate::proofs::SHOWN_MOVES;
use crate::review::Standing;
use crate::{Class, Coach, Explanation, Fault, Goal, Reason, Reviewed, RowKind, Turn};

/// The longest win that a player is expected to see.
const SHORT_WIN: usize = 3;

/// An immediate win that a move leaves to the opponent.
pub(crate) struct MissedThreat {
    pub fault: Fault,
    pub reply: Explanation,
    /// The moves that parry it, or failing those, that block a part of it.
    answers: Vec<Point>,
    /// `None` if it could not be parried.
    pub goal: Option<Goal>,
}

impl Coach {
    pub(crate) fn reviewed(
        &mut self,
        turn: &Turn,
        standing: &mut Standing,
        next: &Standing,
    ) -> Reviewed {
        let (position, point, reached) = (&turn.before, turn.played.point(), turn.after());
        let own_win = point.and_then(|point| self.own_win(position, point, standing, next));
        if let Some(own) = &own_win
            && (standing.win.as_ref()).is_some_and(|win| own.moves <= win.moves)
        {
            (standing.line, standing.win) = (own.line.clone(), own_win.clone());
        }
        let is_first_choice = point.is_some() && standing.line.first() == point.as_ref();
        let later = match own_win {
            Some(_) => Score::win_in(1),
            None => -next.score,
        };
        use_hindsight(standing, later, is_first_choice);
        let lost_ground = (standing.score.win_rate() - later.win_rate()).max(0.0);
        let cost = if is_first_choice { 0.0 } else { lost_ground };

        let is_foul = matches!(reached.outcome(), Some(Outcome::Foul { .. }));
        let missed = standing.win.as_ref().filter(|_| !is_first_choice);
        let missed = missed.and_then(|win| miss(win, later));
        let threat = self.missed_threat(position, point, &reached);
        let loses = next.win.is_some() && standing.loss.is_none();
        let faults = [
            is_foul.then_some(Fault::Foul),
            missed,
            threat.as_ref().map(|threat| threat.fault),
            loses.then_some(Fault::AllowedWin),
            (Class::of_cost(cost) > Class::Good).then_some(Fault::GaveGround),
        ];
        let fault = faults.into_iter().flatten().min();
        let threat = threat.filter(|threat| Some(threat.fault) == fault);

        let does = point.map(|point| self.explain(position, point, own_win));
        let best = match &threat {
            Some(threat) => self.best_answer(position, standing, threat),
            None => standing.line.first().copied(),
        };
        // The block that was asked for is told as a block, even if it happens to win.
        let is_block = threat.as_ref().is_some_and(|threat| {
            matches!(threat.fault, Fault::LeftFour | Fault::LeftThree)
                && threat.goal.is_some()
                && best.is_some_and(|best| threat.answers.contains(&best))
        });
        let win = standing.win.clone().filter(|_| !is_block);
        let best = match best {
            _ if best == point => does.clone(),
            best => best.map(|best| self.explain(position, best, win)),
        };
        let goal = match (fault, &threat, &best) {
            (None, _, _) | (_, _, None) => None,
            (_, Some(threat), Some(best)) => self.strictest(position, best, threat.goal),
            (Some(fault), None, _) => goal(fault, standing),
        };
        let reply = match threat {
            Some(threat) => Some(threat.reply),
            None => (fault.and(next.win.clone())).and_then(|win| self.explain_win(&reached, win)),
        };
        let punishment = match &reply {
            Some(reply) => reply.line(),
            None if fault.is_none() || later.is_win() => &[],
            None => &next.line[..next.line.len().min(SHOWN_MOVES)],
        };
        Reviewed {
            color: position.to_move(),
            played: turn.played,
            win_rate: match position.to_move() {
                Color::Black => later.win_rate(),
                Color::White => (-later).win_rate(),
            },
            cost,
            class: class(fault, cost, is_first_choice, loses),
            does,
            best,
            fault,
            goal,
            punishment: punishment.to_vec(),
            reply,
            was_lost: standing.loss.is_some(),
            is_governed: false,
        }
    }

    /// The win that the move itself starts. Where the mover had one, it gets a look of its own.
    fn own_win(
        &mut self,
        position: &Position,
        point: Point,
        standing: &Standing,
        next: &Standing,
    ) -> Option<ForcedWin> {
        let best = standing.win.as_ref()?;
        if best.line.first() == Some(&point) {
            return Some(best.clone());
        }
        let (mover, reached) = (position.to_move(), position.after(point));
        let rest = match &next.loss {
            _ if next.win.is_some() => None,
            Some(loss) => (self.win_of(mover, &reached, Some(best.moves - 1), Share::Usual))
                .or_else(|| Some(loss.clone())),
            None => self.win_of(mover, &reached, None, Share::Usual),
        };
        rest.map(|rest| rest.after_own(point))
    }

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
        if answers.is_empty() {
            // Nothing would have held, but a move that blocks nothing at all is still a missed threat.
            let does = point.map(|point| self.explain(position, point, None).reason);
            let blocks = matches!(does, Some(Reason::BlocksFour | Reason::StopsOpenThree));
            if !(blocks && (immediate.rank > FIVE || does == Some(Reason::BlocksFour))) {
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

    /// The best move if it wins or holds, and otherwise the best that answers the missed threat.
    fn best_answer(
        &mut self,
        position: &Position,
        standing: &Standing,
        threat: &MissedThreat,
    ) -> Option<Point> {
        let best = standing.line.first().copied();
        let answers = best.is_some_and(|best| threat.answers.contains(&best));
        if answers || best.is_some() && !standing.score.is_loss() {
            return best;
        }
        let line = self.best_among(position, &threat.answers, Share::Glance)?;
        Some(line.moves[0])
    }

    /// If the best move leaves no immediate win at all, another try should leave none either.
    fn strictest(
        &mut self,
        position: &Position,
        best: &Explanation,
        goal: Option<Goal>,
    ) -> Option<Goal> {
        let mut ranks = [DOUBLE_THREAT, UNSTOPPABLE_FOUR].into_iter();
        let rank =
            ranks.find(|&rank| best.win.is_some() || self.parries(position, best.point, rank));
        let goal = goal.or(best.win.as_ref().map(|_| Goal::Win))?;
        Some(match (goal, rank) {
            (Goal::Stop(least), Some(rank)) => Goal::Stop(least.max(rank)),
            _ => goal,
        })
    }
}

/// The later position was searched a move deeper, so it corrects an estimate.
fn use_hindsight(standing: &mut Standing, later: Score, is_first_choice: bool) {
    let is_estimate = standing.win.is_none() && standing.loss.is_none();
    if is_estimate && (is_first_choice || later > standing.score) {
        standing.score = match later.is_decided() || later > standing.score {
            true => later,
            false => Score::estimate(later.points().midpoint(standing.score.points())),
        };
    }
}

/// The fault of not taking a win. A slower way is one only where the quick way was short.
fn miss(win: &ForcedWin, later: Score) -> Option<Fault> {
    match win.moves {
        1 => Some(Fault::MissedFive),
        2 => Some(Fault::MissedOpenFour),
        SHORT_WIN => Some(Fault::MissedShortWin),
        _ => (!later.is_win()).then_some(Fault::MissedWin),
    }
}

fn goal(fault: Fault, standing: &Standing) -> Option<Goal> {
    match (&standing.win, fault) {
        (Some(win), _) if win.moves <= SHORT_WIN => Some(Goal::WinIn(win.moves)),
        (Some(_), _) => Some(Goal::Win),
        _ if standing.loss.is_some() => None,
        (None, Fault::GaveGround) => Some(Goal::Improve),
        (None, _) => Some(Goal::Survive),
    }
}

fn class(fault: Option<Fault>, cost: f32, is_first_choice: bool, loses: bool) -> Class {
    let least = match fault {
        None if is_first_choice => return Class::Best,
        None => Class::Good,
        Some(Fault::Foul | Fault::MissedFive | Fault::LeftFour | Fault::LeftThree) => {
            Class::Mistake
        }
        Some(_) if loses => Class::Mistake,
        Some(_) => Class::Inaccuracy,
    };
    Class::of_cost(cost).max(least)
}
