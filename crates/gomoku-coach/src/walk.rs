//! The few moments of a review that one player can learn most from.

use gomoku_rules::Color;
use gomoku_words::Audience;

use crate::effort::PLAYABLE;
use crate::{Cause, Class, Fault, GameLine, Goal, Question, Reason, Review, Reviewed};

const FEWEST_MOMENTS: usize = 2;
/// One more moment may give credit.
const MAX_LESSONS: usize = 3;
/// A player is asked what is rated at most this far above them, and is shown the rest.
const REACH: i32 = 300;
/// A player of this rating sees open threes, and is asked for a move that really holds.
const CLUB_RATING: i32 = 1200;

/// Whom a walk is for, by a rating on the puzzles' scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Learner(pub i32);

impl Learner {
    pub fn audience(self) -> Audience {
        match self.0 {
            CLUB_RATING.. => Audience::Club,
            _ => Audience::Beginner,
        }
    }
}

impl From<Audience> for Learner {
    fn from(audience: Audience) -> Self {
        Self(match audience {
            Audience::Beginner => 750,
            Audience::Club => 1700,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walk {
    pub side: Color,
    /// Where the game turned comes first, and the credit last.
    pub moments: Vec<Moment>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    /// Its place among the line's turns.
    pub index: usize,
    pub kind: MomentKind,
    /// `None` where the player is only told.
    pub question: Option<Question>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MomentKind {
    /// The position in which free play began, and any choice of colour in it.
    Start,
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
        let mut stones = stones.map_or_else(Vec::new, |about| about.stones.clone());
        let position = line.turns.get(index)?.before.clone();
        stones.retain(|&stone| position.stone_at(stone).is_some());
        Some(Question {
            position,
            goal,
            stones,
            answer,
            fault: Some(fault),
            idea: reviewed.idea(),
            weak_move: (reviewed.played.point()).filter(|_| fault == Fault::GaveGround),
        })
    }

    /// The faults of one side that there is something to learn from: the turning move, and then the
    /// others in order. A threat that both sides overlook for several moves is one fault.
    pub fn lessons(&self, side: Color) -> Vec<usize> {
        let (mut lessons, mut last) = (Vec::new(), None);
        let turning = self.turning_move();
        for (index, reviewed) in self.moves.iter().enumerate() {
            if reviewed.color != side {
                continue;
            }
            let about = reviewed.reply.as_ref().or(reviewed.best.as_ref());
            let this = reviewed.fault.zip(about.map(|about| &about.stones));
            let is_visible = reviewed.fault.is_some_and(Fault::is_visible);
            let is_repeat = std::mem::replace(&mut last, this) == this && is_visible;
            let was_playable = reviewed.chances_before() >= PLAYABLE;
            match reviewed.goal {
                Some(_) if turning == Some(index) => lessons.insert(0, index),
                Some(_) if !is_repeat && (is_visible || was_playable) => lessons.push(index),
                _ => {}
            }
        }
        lessons
    }

    /// A short walk through the game for the player of `side`.
    pub fn walk(&self, line: &GameLine, side: Color, learner: impl Into<Learner>) -> Walk {
        let guide = Guide {
            review: self,
            line,
            side,
            learner: learner.into(),
        };
        let mut moments = Vec::from_iter(guide.lead());
        let leading = moments.len();
        // Each further moment should teach something else.
        let idea_of = |index: usize| self.moves[index].idea();
        for moment in guide.start().into_iter().chain(guide.faults()) {
            let is_alike = |known: &Moment| {
                known.kind == moment.kind
                    && (moment.kind == MomentKind::Start
                        || idea_of(known.index) == idea_of(moment.index))
            };
            if moments.len() < MAX_LESSONS && !moments.iter().any(is_alike) {
                moments.push(moment);
            }
        }
        // The player should have something to find.
        if (moments.len() < FEWEST_MOMENTS || moments.iter().all(|it| it.question.is_none()))
            && let Some(finish) = guide.finish()
        {
            moments.truncate(MAX_LESSONS - 1);
            moments.push(finish);
        }
        moments[leading..].sort_by_key(|moment| moment.index);
        moments.extend(guide.praise());
        Walk { side, moments }
    }
}

struct Guide<'a> {
    review: &'a Review,
    line: &'a GameLine,
    side: Color,
    learner: Learner,
}

impl Guide<'_> {
    fn is_club(&self) -> bool {
        self.learner.audience() == Audience::Club
    }

    /// The turning move, or the start if the game was lost from there.
    fn lead(&self) -> Option<Moment> {
        let turning = self.review.turning();
        let turning = turning.filter(|_| self.review.loser() == Some(self.side))?;
        match turning.index {
            Some(index) => Some(self.fault(index)),
            None if turning.cause == Cause::Opening => {
                let index = self.review.moves.iter().position(|it| !it.is_governed)?;
                Some(told(index, MomentKind::Start))
            }
            None => None,
        }
    }

    /// The player's choice of colour, if it was a mistake.
    fn start(&self) -> Option<Moment> {
        let choice = self.review.colour_choice(self.line)?;
        (choice.color == self.side && choice.class >= Class::Mistake)
            .then(|| told(choice.index, MomentKind::Start))
    }

    fn fault(&self, index: usize) -> Moment {
        let reviewed = &self.review.moves[index];
        let mut question = self.review.question(self.line, index);
        if let Some(question) = &mut question
            && self.is_club()
            && matches!(question.goal, Goal::Stop(_))
            && !reviewed.was_hopeless()
        {
            question.goal = Goal::Survive;
        }
        let threat = reviewed.reply.as_ref().and_then(|reply| reply.win.as_ref());
        let threat = threat.map_or(0, |win| win.moves);
        // Leaving a four or an open three is asked of anyone.
        let is_fair = |question: &Question| {
            reviewed.fault <= Some(Fault::LeftThree)
                || question.rating(threat) <= self.learner.0.saturating_add(REACH)
        };
        Moment {
            question: question.filter(is_fair),
            ..told(index, MomentKind::Fault)
        }
    }

    /// The faults worth a moment, the best first: for a beginner those that can be seen, and for a
    /// club player the costliest of those that had a sound answer.
    fn faults(&self) -> impl Iterator<Item = Moment> {
        let steps = self.review.turning().map_or_else(Vec::new, |it| it.steps);
        let is_visible = |it: &Reviewed| it.fault.is_some_and(Fault::is_visible);
        let mut faults = self.review.lessons(self.side);
        faults.retain(|index| {
            let reviewed = &self.review.moves[*index];
            let is_serious = reviewed.class >= Class::Mistake || steps.contains(index);
            match is_visible(reviewed) && !self.is_club() {
                true => true,
                false => is_serious && reviewed.is_checked && !reviewed.was_hopeless(),
            }
        });
        let rank = |&index: &usize| {
            let reviewed = &self.review.moves[index];
            let is_plain = !self.is_club() && is_visible(reviewed);
            std::cmp::Reverse((
                is_plain,
                is_plain && self.mattered(index),
                reviewed.cost.to_bits(),
            ))
        };
        faults.sort_by_key(rank);
        faults.into_iter().map(|index| self.fault(index))
    }

    /// Whether a win was thrown away, or the opponent took the chance that was given.
    fn mattered(&self, index: usize) -> bool {
        let (reviewed, answer) = (&self.review.moves[index], self.review.moves.get(index + 1));
        match reviewed.fault {
            Some(fault) if fault.is_miss() => !reviewed.wins() && reviewed.cost > 0.0,
            _ => answer.is_none_or(|answer| answer.wins() && answer.fault.is_none()),
        }
    }

    fn finish(&self) -> Option<Moment> {
        use Reason::*;
        let losing = self.review.losing_move();
        let losing = losing.filter(|_| self.review.loser() == Some(self.side))?;
        let later = self.review.moves.iter().enumerate().skip(losing);
        let mut doubles = later.rev().filter_map(|(index, reviewed)| {
            let does = (reviewed.does.as_ref()).filter(|_| reviewed.fault.is_none())?;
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
            idea: None,
            weak_move: None,
        };
        let is_fair = question.rating(0) <= self.learner.0.saturating_add(REACH);
        Some(Moment {
            question: is_fair.then_some(question),
            ..told(index, MomentKind::Finish)
        })
    }

    /// The player's best find: a win that was carried on, or else the move that gained most over
    /// the obvious one.
    fn praise(&self) -> Option<Moment> {
        let own = || {
            self.review
                .moves
                .iter()
                .enumerate()
                .filter(|(_, it)| it.color == self.side)
        };
        let is_dropped = |index: usize| {
            let next = own().find(|&(later, _)| later > index);
            next.is_some_and(|(_, next)| next.fault.is_some() && !next.wins())
        };
        let finds = own().filter(|&(index, it)| it.is_find && !(it.wins() && is_dropped(index)));
        let (index, _) = finds.min_by_key(|&(index, it)| (!it.wins(), index))?;
        Some(told(index, MomentKind::Praise))
    }
}

fn told(index: usize, kind: MomentKind) -> Moment {
    Moment {
        index,
        kind,
        question: None,
    }
}
