//! What is wrong with one move, given the standings before and after it.

use gomoku_core::ForcedWin;
use gomoku_rules::{Move, Outcome, Point, Position};

use super::standing::{Standing, Station};
use crate::diagnosis::{Comparison, is_apart};
use crate::difficulty::tempting;
use crate::effort::{LOST, PLAYABLE, Share};
use crate::immediate::{DOUBLE_THREAT, UNSTOPPABLE_FOUR};
use crate::missed_threat::MissedThreat;
use crate::proofs::SHOWN_MOVES;
use crate::{Class, Coach, Explanation, Fault, Goal, Reason, Reviewed, rows};

/// The longest win that a player is expected to see.
const SHORT_WIN: usize = 3;
/// A stone this far from every other is a fault if it costs so many points of score, even where
/// there were few chances left to lose.
const STRAY: i32 = 4;
const STRAY_COST: i32 = 60;
/// A move is a find if the obvious ones would have cost this much.
const FIND: f32 = 0.16;
const OBVIOUS_MOVES: usize = 2;

impl Coach {
    /// Judges a station's move by the standings before and after it.
    pub(super) fn reviewed(
        &mut self,
        station: &Station,
        [standing, next]: [&Standing; 2],
        is_governed: bool,
        is_blamed: bool,
    ) -> Reviewed {
        let (position, played) = (&station.position, station.played().unwrap_or(Move::Pass));
        let (point, reached) = (played.point(), position.after(played));
        let (is_first_choice, later) = (standing.starts_with(played), -next.score);
        let (before, after) = (standing.score.win_rate(), later.win_rate());
        let is_judged = !is_first_choice && !is_governed;
        let cost = if is_judged {
            (before - after).max(0.0)
        } else {
            0.0
        };
        let is_costly = Class::of_cost(cost) > Class::Good;

        let is_foul = matches!(reached.outcome(), Some(Outcome::Foul { .. }));
        let missed = standing.win.as_ref().filter(|_| is_judged);
        let threat = self
            .missed_threat(position, point, &reached)
            .filter(|_| !is_governed);
        let loses = next.win.is_some() && standing.loss.is_none();
        let had_chances = is_judged && before >= LOST;
        let is_stray = is_judged
            && standing.score.points() - later.points() >= STRAY_COST
            && point.is_some_and(|point| is_apart(position, point, STRAY))
            && !standing.is_proved();
        let gave_ground =
            is_costly || is_blamed || is_stray || had_chances && after <= before / 3.0;
        let faults = [
            is_foul.then_some(Fault::Foul),
            missed.and_then(|win| miss(win, is_costly)),
            threat.as_ref().map(|threat| threat.fault),
            (loses && had_chances).then_some(Fault::AllowedWin),
            gave_ground.then_some(Fault::GaveGround),
        ];
        let fault = faults.into_iter().flatten().min();
        let threat = threat.filter(|threat| Some(threat.fault) == fault);

        let does = point.map(|point| self.explain(position, point, station.own_win.clone()));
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
            None => (next.win.clone().filter(|_| loses || fault.is_some()))
                .and_then(|win| self.explain_win(&reached, win)),
        };
        let better = fault.and(best.as_ref());
        let mut answer = match &reply {
            Some(reply) => reply.line().to_vec(),
            None if fault.is_none() || later.is_win() => Vec::new(),
            None => self.lengthened(&reached, &next.line),
        };
        let mut instead = match better {
            Some(it) if it.win.is_none() && standing.starts_with(it.point.into()) => {
                self.lengthened(position, &standing.line)
            }
            _ => Vec::new(),
        };
        let compare = |(fault, (played, better))| Comparison {
            position,
            fault,
            chances: before,
            played,
            better,
            reply: reply.as_ref(),
            answer: &answer,
            instead: &instead,
        };
        let diagnosis = fault
            .zip(does.as_ref().zip(better))
            .and_then(|it| compare(it).diagnosis());
        instead.truncate(SHOWN_MOVES);
        if reply.is_none() {
            answer.truncate(SHOWN_MOVES);
        }
        let may_be_find = fault.is_none() && !is_governed && cost < LOST && after >= PLAYABLE;
        Reviewed {
            color: position.to_move(),
            played,
            win_rate: next.for_black(reached.to_move()),
            cost,
            class: class(fault, [before, cost], is_first_choice, loses),
            diagnosis,
            instead,
            punishment: answer,
            is_checked: standing.win.is_some() || station.checked.is_some(),
            is_find: (does.as_ref())
                .is_some_and(|does| may_be_find && self.is_find(position, does, after)),
            does,
            best,
            fault,
            goal,
            reply,
            was_lost: standing.loss.is_some(),
            is_governed,
        }
    }

    /// A search's line, which a known position may have cut short, with enough moves to show.
    fn lengthened(&mut self, position: &Position, line: &[Point]) -> Vec<Point> {
        let mut line = line.to_vec();
        while line.len() < SHOWN_MOVES {
            let reached = line
                .iter()
                .fold(position.clone(), |reached, &at| reached.after(at));
            match self.best_line(&reached, Share::Glance) {
                Some(rest) => line.extend(rest.moves),
                None => break,
            }
        }
        line
    }

    /// Whether a good move, worth `chances`, took finding. An answer to a threat never does.
    fn is_find(&mut self, position: &Position, does: &Explanation, chances: f32) -> bool {
        use Reason::*;
        match does.reason {
            MakesTwoFours | ForcesFoul { .. } | MakesFourThree { .. } | MakesTwoThrees { .. } => {
                return true;
            }
            MakesFive | MakesOpenFour => return false,
            reason if reason.is_vague() => return false,
            _ => {}
        }
        let obvious = Vec::from_iter(tempting(position).take(OBVIOUS_MOVES));
        rows(position, position.to_move().opponent()).is_empty()
            && !obvious.contains(&does.point)
            && (self.best_among(position, &obvious, Share::Glance))
                .is_some_and(|line| chances - line.score.win_rate() >= FIND)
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

/// The fault of not taking a win. A slower way is one only where the quick way was short.
fn miss(win: &ForcedWin, is_costly: bool) -> Option<Fault> {
    match win.moves {
        1 => Some(Fault::MissedFive),
        2 => Some(Fault::MissedOpenFour),
        SHORT_WIN => Some(Fault::MissedShortWin),
        _ => is_costly.then_some(Fault::MissedWin),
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

/// `chances` are the mover's before the move.
fn class(
    fault: Option<Fault>,
    [chances, cost]: [f32; 2],
    is_first_choice: bool,
    loses: bool,
) -> Class {
    let least = match fault {
        None if is_first_choice => return Class::Best,
        None => Class::Good,
        Some(Fault::Foul | Fault::LeftFour | Fault::LeftThree) if loses => Class::Blunder,
        Some(Fault::Foul | Fault::MissedFive | Fault::LeftFour | Fault::LeftThree) => {
            Class::Mistake
        }
        // Half of a playable game is much to lose, however few points it is.
        Some(_) if chances >= PLAYABLE && cost >= chances / 2.0 => Class::Mistake,
        Some(_) => Class::Inaccuracy,
    };
    Class::of_cost(cost).max(least)
}
