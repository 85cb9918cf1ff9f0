//! A learner's way through one step.

use std::sync::atomic::AtomicBool;

use gomoku_rules::{Move, Point, Position};
use gomoku_words::{Sentence, phrase};

use super::finding::Finding;
use super::judge::Judge;
use super::reply::{marked, markup};
use super::{Answer, Choice, Lesson, Reply, Step, Task, Verdict, after, points};
use crate::CoachWords;

#[derive(Clone, Debug)]
pub struct Attempt {
    step: &'static Step,
    position: Position,
    /// What is left of the step's task.
    task: Task,
    hint: Option<Answer>,
    has_advanced: bool,
    is_done: bool,
}

impl Attempt {
    /// # Panics
    /// If the lesson has no such step. They count from 0.
    pub fn new(lesson: &'static Lesson, step: usize) -> Self {
        let step = &lesson.plan[step];
        let hint = match step.task {
            Task::Choose(choice) => Some(Answer::Choice(choice)),
            _ => points(step.answers).next().map(Answer::Point),
        };
        Self {
            step,
            position: step.position(lesson.rule),
            task: step.task,
            hint,
            has_advanced: false,
            is_done: false,
        }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The step's teaching text, which marks the board only as long as that is as it began.
    pub fn text(&self, words: &CoachWords) -> Sentence {
        let text = words.sentence(&self.step.part("ask"));
        match self.has_advanced {
            true => text,
            false => marked(text, &self.rings(), &self.taken()),
        }
    }

    /// The line to play out, if the step is only to be read.
    pub fn reading(&self) -> Option<Vec<Point>> {
        match self.task {
            Task::Read(line) => Some(points(line).collect()),
            _ => None,
        }
    }

    /// The buttons to answer with, if the answer is not a point.
    pub fn choices(&self) -> &'static [Choice] {
        match self.task {
            Task::Choose(_) => &Choice::ALL,
            _ => &[],
        }
    }

    /// Whether marks on the forbidden points would give the answer away.
    pub fn asks_for_foul(&self) -> bool {
        self.task == Task::FindFoul
    }

    /// An answer that is right now.
    pub fn hint(&self) -> Option<Answer> {
        self.hint
    }

    pub fn is_done(&self) -> bool {
        self.is_done
    }

    /// Once `stop` is set it soon returns, and neither the reply nor the attempt is to be trusted.
    pub fn answer(&mut self, answer: Answer, stop: &AtomicBool) -> Reply {
        let (learner, mut taken) = (self.position.to_move(), self.taken());
        let tried = match answer {
            Answer::Point(point) => Some(point),
            Answer::Choice(_) => None,
        };
        let mut finding = self.finding(answer, stop);
        let played = tried.filter(|_| finding.is_played);
        taken.extend(played);
        match finding.verdict {
            Verdict::Right => {
                finding.phrases.push(self.step.part("right"));
                if finding.stones.is_empty() {
                    finding.stones = self.rings();
                }
                (self.hint, self.is_done) = (None, true);
                self.advance(played.map(Move::Stone));
            }
            Verdict::GoesOn(reply) => {
                self.hint = finding.hint.map(Answer::Point);
                if let Task::WinIn(moves) = &mut self.task {
                    *moves -= 1;
                }
                self.advance(played.map(Move::Stone).into_iter().chain([reply]));
                taken.extend(reply.point());
            }
            Verdict::Wrong => {
                let slip = tried.and_then(|point| self.step.slip(point));
                finding.phrases.extend(slip.filter(|_| !self.has_advanced));
                finding.line.splice(..0, played);
            }
        }
        for phrase in &mut finding.phrases {
            (phrase.values).extend(tried.map(|point| ("point", markup(point).into())));
        }
        Reply {
            verdict: finding.verdict,
            line: finding.line,
            learner,
            judgement: finding.judgement,
            phrases: finding.phrases,
            stones: finding.stones,
            taken,
        }
    }

    fn finding(&self, answer: Answer, stop: &AtomicBool) -> Finding {
        match (self.task, answer) {
            _ if self.is_done => Finding::refusal(phrase!("course-not-asked")),
            (Task::Choose(right), Answer::Choice(choice)) if choice == right => Finding::accepted(),
            (Task::Choose(_), Answer::Choice(choice)) => {
                Finding::refusal(self.step.part(format!("{choice:?}")))
            }
            (Task::Read(_) | Task::Choose(_), _) | (_, Answer::Choice(_)) => {
                Finding::refusal(phrase!("course-not-asked"))
            }
            (task, Answer::Point(point)) => Judge::new(&self.position, point, stop).judge(task),
        }
    }

    fn advance(&mut self, moves: impl IntoIterator<Item = Move>) {
        for played in moves {
            self.position = after(&self.position, played);
            self.has_advanced = true;
        }
    }

    fn rings(&self) -> Vec<Point> {
        points(self.step.rings).collect()
    }

    fn taken(&self) -> Vec<Point> {
        self.position.stones().map(|(point, _)| point).collect()
    }
}
