//! The few moments of a review that one player can learn most from.

use std::cmp::Reverse;

use gomoku_rules::Color;
use gomoku_words::Audience;

use crate::{Class, Fault, GameLine, Goal, Question, Reason, Review, Reviewed};

const FEWEST_MOMENTS: usize = 2;
/// One more moment gives praise.
const MAX_QUESTIONS: usize = 3;
/// The longest forced win that a beginner is shown unasked.
const LONGEST_PLAIN_WIN: usize = 4;
/// A move of less merit is praised only where there is nothing else to show.
const LEAST_CREDIT: u8 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walk {
    pub side: Color,
    /// The most important first, and the praise last.
    pub moments: Vec<Moment>,
    /// Where the game was really lost, if that is too deep for the audience.
    pub deeper: Option<Moment>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    /// Its place among the line's turns.
    pub index: usize,
    pub kind: MomentKind,
    /// Praise asks nothing.
    pub question: Option<Question>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MomentKind {
    Fault,
    Praise,
    /// The winner's last double threat, which the player finds from the winner's side.
    Finish,
}

impl Moment {
    pub fn is_praise(&self) -> bool {
        self.kind == MomentKind::Praise
    }
}

impl Review {
    /// Another try at a move with a fault, unless no move would have mended it.
    pub fn question(&self, line: &GameLine, index: usize) -> Option<Question> {
        let reviewed = self.moves.get(index)?;
        let (fault, answer) = (reviewed.fault?, reviewed.best.clone()?);
        let threat = reviewed.reply.as_ref().filter(|_| !fault.is_miss());
        let stones = match fault {
            Fault::Foul => reviewed.does.as_ref(),
            _ => threat,
        };
        let goal = match reviewed.goal? {
            // No move is known to hold, so none is asked for.
            Goal::Survive if reviewed.was_hopeless() => Goal::Improve,
            goal => goal,
        };
        Some(Question {
            position: line.turns.get(index)?.before.clone(),
            goal,
            stones: stones.map_or_else(Vec::new, |about| about.stones.clone()),
            answer,
            fault: Some(fault),
            weak_move: (reviewed.played.point()).filter(|_| fault == Fault::GaveGround),
        })
    }

    /// A short walk through the game for the player of `side`.
    pub fn walk(&self, line: &GameLine, side: Color, audience: Audience) -> Walk {
        let guide = Guide {
            review: self,
            line,
            side,
            audience,
        };
        let mut moments = match audience {
            Audience::Beginner => guide.for_beginner(),
            Audience::Club => guide.for_club_player(),
        };
        moments.truncate(MAX_QUESTIONS);
        if let Some(rest) = moments.get_mut(1..) {
            rest.sort_by_key(|moment| moment.index);
        }
        moments.extend(guide.praise(LEAST_CREDIT).next());
        let lesser = guide.costliest().into_iter().flat_map(|at| guide.fault(at));
        for spare in guide
            .finish()
            .into_iter()
            .chain(guide.praise(0))
            .chain(lesser)
        {
            if moments.len() < FEWEST_MOMENTS && !has(&moments, spare.index) {
                moments.push(spare);
            }
        }
        moments.sort_by_key(Moment::is_praise);
        let deeper = guide.decisive().filter(|_| audience == Audience::Beginner);
        Walk {
            side,
            deeper: deeper.filter(|deeper| !has(&moments, deeper.index)),
            moments,
        }
    }
}

fn has(moments: &[Moment], index: usize) -> bool {
    moments.iter().any(|moment| moment.index == index)
}

struct Guide<'a> {
    review: &'a Review,
    line: &'a GameLine,
    side: Color,
    audience: Audience,
}

impl Guide<'_> {
    fn own(&self) -> impl Iterator<Item = (usize, &Reviewed)> {
        let moves = self.review.moves.iter().enumerate();
        moves.filter(|(_, reviewed)| reviewed.color == self.side && !reviewed.is_governed)
    }

    fn losing(&self) -> Option<usize> {
        let losing = self.review.losing_move();
        losing.filter(|_| self.review.loser() == Some(self.side))
    }

    /// The losing move, or the earlier mistake that left it nothing to lose.
    fn decisive(&self) -> Option<Moment> {
        let losing = self.losing()?;
        let turning = self.review.turning_point().and_then(|at| self.fault(at));
        turning.or_else(|| self.fault(losing))
    }

    fn fault(&self, index: usize) -> Option<Moment> {
        let mut question = self.review.question(self.line, index)?;
        if self.audience == Audience::Club
            && matches!(question.goal, Goal::Stop(_))
            && !self.review.moves[index].was_hopeless()
        {
            question.goal = Goal::Survive;
        }
        Some(Moment {
            index,
            kind: MomentKind::Fault,
            question: Some(question),
        })
    }

    /// Whether a win was thrown away, or the opponent took the chance that was given.
    fn mattered(&self, index: usize) -> bool {
        let (reviewed, answer) = (&self.review.moves[index], self.review.moves.get(index + 1));
        match reviewed.fault {
            Some(fault) if fault.is_miss() => !reviewed.wins() && reviewed.cost > 0.0,
            _ => answer.is_none_or(|answer| answer.wins() && answer.fault.is_none()),
        }
    }

    /// The player's faults, the costliest first.
    fn costliest(&self) -> Vec<usize> {
        let mut faults: Vec<_> = self.own().filter(|(_, m)| m.fault.is_some()).collect();
        faults.sort_by(|(_, a), (_, b)| b.cost.total_cmp(&a.cost));
        faults.into_iter().map(|(index, _)| index).collect()
    }

    fn for_beginner(&self) -> Vec<Moment> {
        let is_visible = |m: &Reviewed| m.fault.is_some_and(Fault::is_visible) && m.goal.is_some();
        let visible = self.own().filter(|(_, reviewed)| is_visible(reviewed));
        let (mattered, harmless): (Vec<_>, Vec<_>) =
            (visible.map(|(index, _)| index)).partition(|&index| self.mattered(index));
        let is_plain = |&index: &usize| {
            let reviewed = &self.review.moves[index];
            let reply = reviewed.reply.as_ref().and_then(|reply| reply.win.as_ref());
            is_visible(reviewed) || reply.is_some_and(|win| win.moves <= LONGEST_PLAIN_WIN)
        };
        let losing = self.losing().filter(is_plain);
        let lead = mattered.first().copied();
        let explains_loss = losing.is_some()
            || (mattered.iter()).any(|&at| self.losing().is_some_and(|losing| at > losing));
        let mut moments: Vec<Moment> = Vec::new();
        let first = [lead, losing].into_iter().flatten();
        for moment in first.flat_map(|index| self.fault(index)) {
            if !has(&moments, moment.index) {
                moments.push(moment);
            }
        }
        let mut finish = self.finish().filter(|_| !explains_loss);
        if !moments.is_empty() {
            moments.extend(finish.take());
        }
        // Each further question should teach something else.
        let fault_of = |index: usize| self.review.moves[index].fault;
        for index in mattered.into_iter().chain(harmless) {
            if moments
                .iter()
                .all(|known| fault_of(known.index) != fault_of(index))
            {
                moments.extend(self.fault(index));
                moments.extend(finish.take());
            }
        }
        moments.extend(finish);
        if moments.is_empty() {
            moments.extend(self.decisive());
        }
        moments
    }

    fn for_club_player(&self) -> Vec<Moment> {
        let is_serious = |&index: &usize| self.review.moves[index].class >= Class::Mistake;
        let serious = self.costliest().into_iter().filter(is_serious);
        let turning = self.losing().and(self.review.turning_point());
        let mut moments: Vec<Moment> = Vec::new();
        for index in turning.into_iter().chain(self.losing()).chain(serious) {
            let reviewed = &self.review.moves[index];
            let is_alike = |known: &Moment| self.review.moves[known.index].fault == reviewed.fault;
            let teaches = match reviewed.fault {
                Some(Fault::GaveGround) => !moments.iter().any(is_alike),
                Some(Fault::AllowedWin) => moments.is_empty() || !reviewed.was_hopeless(),
                _ => true,
            };
            if teaches && !has(&moments, index) {
                moments.extend(self.fault(index));
            }
        }
        if moments.len() < FEWEST_MOMENTS {
            moments.extend(self.finish());
        }
        moments
    }

    fn finish(&self) -> Option<Moment> {
        use Reason::*;
        let later = self.review.moves.iter().enumerate().skip(self.losing()?);
        let mut doubles = later.rev().filter_map(|(index, reviewed)| {
            let does = reviewed
                .does
                .as_ref()
                .filter(|_| reviewed.fault.is_none())?;
            let is_double = matches!(
                does.reason,
                MakesTwoFours | ForcesFoul { .. } | MakesFourThree { .. } | MakesTwoThrees { .. }
            );
            is_double.then_some((index, does))
        });
        let (index, answer) = doubles.next()?;
        let question = Question {
            position: self.line.turns.get(index)?.before.clone(),
            goal: Goal::WinIn(answer.win.as_ref()?.moves),
            stones: Vec::new(),
            answer: answer.clone(),
            fault: None,
            weak_move: None,
        };
        Some(Moment {
            index,
            kind: MomentKind::Finish,
            question: Some(question),
        })
    }

    /// Whether a move began a win that the next one let go, so that it was not seen.
    fn is_dropped(&self, index: usize) -> bool {
        let next = self.own().find(|&(later, _)| later > index);
        self.review.moves[index].wins()
            && next.is_some_and(|(_, next)| next.fault.is_some() && !next.wins())
    }

    /// The player's good moves of at least this merit, the hardest to find first.
    fn praise(&self, least: u8) -> impl Iterator<Item = Moment> {
        let mut finds: Vec<_> = (self.own())
            .filter_map(|(index, reviewed)| Some((index, merit(reviewed)?)))
            .filter(|&(index, (merit, _))| merit >= least && !self.is_dropped(index))
            .collect();
        finds.sort_by_key(|&(_, merit)| Reverse(merit));
        finds.into_iter().map(|(index, _)| Moment {
            index,
            kind: MomentKind::Praise,
            question: None,
        })
    }
}

/// How much credit a move deserves; `None` if it deserves none.
fn merit(reviewed: &Reviewed) -> Option<(u8, bool)> {
    use Reason::*;
    let does = reviewed
        .does
        .as_ref()
        .filter(|_| reviewed.fault.is_none())?;
    let is_best = reviewed.class == Class::Best;
    let merit = match does.reason {
        MakesFourThree { .. } | MakesTwoThrees { .. } | MakesTwoFours | ForcesFoul { .. } => 8,
        WinsByFours { .. } | WinsByThreats { .. } if is_best => 7,
        // In a lost game these only go through the motions.
        BlocksFour | StopsOpenThree | StopsWinByFours | StopsDoubleThreat if reviewed.was_lost => 0,
        _ if reviewed.was_lost => return None,
        StopsWinByFours | StopsDoubleThreat => 6,
        StopsOpenThree | MakesOpenFour => 5,
        ThreatensWin | MakesOpenThree if is_best => 4,
        BlocksFour | MakesFive => 3,
        Hinders | Builds if is_best => 2,
        Hinders | Builds => 1,
        _ => return None,
    };
    Some((merit, is_best))
}
