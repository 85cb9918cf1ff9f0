//! A step as a problem. The coach judges its moves, and the course says why in a learner's words.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use gomoku_rules::{Color, IllegalMove, Outcome, Point, Position};
use gomoku_words::{Phrase, Sentence, Span};

use super::lesson::points;
use super::{Choice, Lesson, LessonStep, Task};
use crate::effort::Share;
use crate::exercise::{Answer, Attempt, Grade, Problem, Ruling, Text};
use crate::immediate::{FIVE, forced_block};
use crate::shapes::{possible_fives, rows_through};
use crate::wording::marked;
use crate::{Coach, Effort, Goal, Judgement, Shape};

/// The fives that have room for a point far from every edge.
const MAX_ROOM: usize = 20;

/// A ruling, and what the course says in place of the coach.
type Reply = (Ruling, Option<Phrase>);

impl Lesson {
    /// # Panics
    /// If the lesson has no such step. They count from 0.
    pub fn problem(&self, step: usize) -> Problem {
        let step = &self.plan[step];
        let (position, rings) = (step.position(self.rule), points(step.rings).collect());
        let prompt = text(None, vec![step.part("ask")], rings, position.clone());
        if let Task::Read(line) = step.task {
            return Problem::reading(position, prompt, points(line).collect());
        }
        let mut problem = Problem::new(position, prompt, |attempt, stop| step.rule(attempt, stop));
        (problem.takes_fouls, problem.hides_fouls) = (true, step.task == Task::FindFoul);
        problem.opening.hints = points(step.answers).take(1).map(Answer::Point).collect();
        if let Task::Choose(right) = step.task {
            (problem.player, problem.choices) = (None, Choice::ALL.map(Choice::label).into());
            problem.opening.hints = vec![Answer::Choice(right as usize)];
        }
        problem
    }
}

impl LessonStep {
    fn rule(&self, attempt: &Attempt, stop: &Arc<AtomicBool>) -> Ruling {
        let (tried, (mut ruling, said)) = match attempt.answer {
            Answer::Point(point) => (Some(point), self.reply(attempt, point, stop)),
            Answer::Choice(index) => {
                let choice = Choice::ALL[index];
                let wrong = self.part(format!("{choice:?}"));
                (None, check(self.task == Task::Choose(choice), wrong))
            }
        };
        let is_coachs = ruling.grade == Grade::Wrong && said.is_none();
        let (mut position, mut stones) = (attempt.position.clone(), Vec::new());
        if let Some(point) = tried.filter(|&point| position.play(point).is_ok() && !is_coachs) {
            stones = stones_with(&position, point);
        }
        let mut phrases = Vec::from_iter(said);
        match ruling.grade {
            Grade::Right => phrases.push(self.part("right")),
            Grade::Wrong if attempt.turn == 0 => phrases.extend(tried.and_then(|at| self.slip(at))),
            _ => {}
        }
        if ruling.grade == Grade::Right && stones.is_empty() {
            stones = points(self.rings).collect();
        }
        let other = match attempt.position.to_move() {
            Color::Black => phrase!("color-white"),
            Color::White => phrase!("color-black"),
        };
        for phrase in &mut phrases {
            phrase.values.push(("other", vec![other.clone()].into()));
            (phrase.values).extend(tried.map(|point| ("point", marked(point).into())));
        }
        let position = (ruling.replies.iter()).fold(position, |at, &reply| at.after(reply));
        let coachs = ruling.feedback.filter(|_| is_coachs);
        ruling.feedback = Some(text(coachs, phrases, stones, position));
        ruling
    }

    fn reply(&self, attempt: &Attempt, point: Point, stop: &Arc<AtomicBool>) -> Reply {
        let position = &attempt.position;
        if let Err(IllegalMove::Forbidden(_, foul)) = position.check(point) {
            let wrong = phrase!("course-forbidden", foul = format!("{foul:?}"));
            return check(self.task == Task::FindFoul, wrong);
        }
        let made = Shape::made(position, point).first().copied();
        match (self.task, made.filter(|made| made.is_threat())) {
            (Task::Reach(goal), _) => {
                let coach = &mut Coach::new(Effort::LESSON).with_stop(stop.clone());
                let has_slip = attempt.turn == 0 && self.slip(point).is_some();
                coach.reply(position, point, goal.after(attempt.turn), has_slip)
            }
            (Task::Centre, _) => {
                let fives = possible_fives(position, point, position.to_move()).len();
                check(fives == MAX_ROOM, phrase!("course-cramped", fives))
            }
            (Task::Touch, _) => {
                let touches = position.stones().any(|(at, _)| at.distance(point) == 1);
                check(touches, phrase!("course-apart"))
            }
            (_, Some(made)) => check(false, phrase!("course-allowed-shape", made = name(made))),
            (_, None) => check(false, phrase!("course-allowed")),
        }
    }
}

impl Coach {
    fn reply(&mut self, position: &Position, point: Point, goal: Goal, has_slip: bool) -> Reply {
        let (learner, next) = (position.to_move(), position.after(point));
        let mut judgement = self.judge(position, point, goal);
        // The panel has no room for both a plan and the step's own words on this try.
        if let Judgement::Loses(reply) = &mut judgement
            && has_slip
        {
            reply.plan = None;
        }
        let has_five =
            |coach: &mut Self| (coach.immediate_win(position)).is_some_and(|win| win.rank == FIVE);
        let missed = match goal {
            Goal::WinIn(1) => Goal::Make(Shape::Five),
            Goal::WinByFours if judgement.is_wrong() && has_five(self) => Goal::Make(Shape::Five),
            goal => goal,
        };
        let said = wording(&judgement, missed, &Shape::made(position, point));
        let is_weak = matches!(judgement, Judgement::Weak(_));
        let mut ruling = Ruling::of_judgement(judgement, goal, learner);
        match (ruling.grade, goal) {
            (Grade::GoesOn, _) => {
                let hint = self.right_move(&next.after(ruling.replies[0]), goal.after(1));
                ruling.hints = Vec::from_iter(hint.map(Answer::Point));
            }
            (Grade::Right, Goal::Make(shape))
                if matches!(
                    shape,
                    Shape::OpenFour | Shape::DoubleFour | Shape::FourThree | Shape::DoubleThree
                ) && let Some(win) = self.win_of(learner, &next, None, Share::Deep) =>
            {
                ruling.line = win.line;
            }
            (Grade::Right, _) => ruling.line = Vec::from_iter(forced_block(&next)),
            // Only what is proved is played out to a learner.
            (Grade::Wrong, _) if is_weak => ruling.line.truncate(1),
            (Grade::Wrong, _) => {}
        }
        (ruling, said)
    }
}

/// What the course says of a judgement, where it has better words than the coach.
fn wording(judgement: &Judgement, goal: Goal, made: &[Shape]) -> Option<Phrase> {
    let threat = made.first().copied().filter(|made| made.is_threat());
    Some(match (judgement, goal) {
        (Judgement::Right | Judgement::Loses(_), _) => return None,
        (Judgement::GoesOn(None), _) => phrase!("course-cannot-block"),
        (&Judgement::GoesOn(Some(at)), _) => match threat {
            _ if goal == Goal::Hold => phrase!("course-put-off", reply = marked(at)),
            Some(made) => phrase!("course-go-on", made = name(made), reply = marked(at)),
            None => phrase!("course-go-on-quietly", reply = marked(at)),
        },
        (_, Goal::Make(wanted)) => {
            // Twos are not worth a word while a threat is asked for.
            let is_near = |&&made: &&Shape| made <= Shape::ClosedThree || !wanted.is_threat();
            match (made.first().filter(is_near), name(wanted)) {
                (Some(&it), wanted) => {
                    phrase!("course-made-other", made = name(it), wanted)
                }
                (None, wanted) => phrase!("course-not-made", wanted),
            }
        }
        (_, Goal::WinByFours) => match judgement.punishment().first() {
            Some(&block) => phrase!("course-fours-end", reply = marked(block)),
            None => phrase!("course-no-four"),
        },
        (_, Goal::WinIn(moves)) if threat.is_none() => phrase!("course-too-slow", moves),
        _ => return None,
    })
}

/// The reply to a task that is not about play.
fn check(is_right: bool, wrong: Phrase) -> Reply {
    match is_right {
        true => (Ruling::new(Grade::Right, None), None),
        false => (Ruling::new(Grade::Wrong, None), Some(wrong)),
    }
}

/// A shape's name, as the value of another phrase's variable.
fn name(shape: Shape) -> Vec<Phrase> {
    vec![phrase!("course-shape", shape = format!("{shape:?}"))]
}

/// The stones of the five or of the threats that the stone just played is part of.
fn stones_with(next: &Position, point: Point) -> Vec<Point> {
    match next.outcome() {
        Some(Outcome::Five { row, .. }) => row.clone(),
        _ => (rows_through(next, point).into_iter())
            .flat_map(|row| row.stones)
            .collect(),
    }
}

/// The coach's words and then the phrases. It marks `stones`, and every point that it names.
fn text(coachs: Option<Text>, phrases: Vec<Phrase>, stones: Vec<Point>, at: Position) -> Text {
    Text::new(move |words| {
        let mut said = (coachs.as_ref()).map_or_else(Sentence::default, |text| text.say(words));
        let separator = words.get("sentence-separator");
        if !(said.is_empty() || phrases.is_empty() || separator.is_empty()) {
            said.spans.push(Span::Text(separator));
        }
        said.spans.extend(words.paragraph(phrases.clone()).spans);
        let named = said.spans.iter().filter_map(|span| match span {
            Span::Point(point) => Some(point),
            _ => None,
        });
        let (stones, empty): (Vec<_>, Vec<_>) =
            (stones.iter().chain(named)).partition(|&&point| at.stone_at(point).is_some());
        said.with_stones(&stones).with_points(&empty)
    })
}
