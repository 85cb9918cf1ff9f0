//! An exercise on a board of its own, which leaves the game as it is.

use std::time::Duration;

use gomoku_core::coach::{Coach, Goal, Judgement};
use gomoku_core::{Color, Move, Point, Position};

use super::job::Job;
use super::{Coaching, LESSONS, Tutor};
use crate::ai::PACE;
use crate::game::{Cue, explain};
use crate::shell::{Intent, Screen};
use crate::text::Phrase;
use crate::ui::Dialog;

const JUDGING_NODES: u64 = 400_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Puzzle {
        set: usize,
        index: usize,
        /// The length of its win.
        moves: usize,
        id: String,
    },
    /// Another try in place of this move.
    Retry(Move),
    Lesson {
        index: usize,
        step: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Asking,
    Judging,
    Wrong,
    /// A lesson waits to go on to another position.
    StepDone,
    Solved,
}

pub struct Practice {
    pub source: Source,
    pub position: Position,
    pub goal: Goal,
    /// The side that the player has.
    pub color: Color,
    pub stage: Stage,
    /// What the last answer brought.
    pub feedback: Option<Phrase>,
    /// The point that a lesson is waiting for, once the player has needed it shown.
    pub pointed_out: Option<Point>,
    job: Option<Job<Judgement>>,
    judgement: Option<Judgement>,
    answered: Duration,
}

impl Practice {
    pub(super) fn new(source: Source, position: Position, goal: Goal) -> Self {
        Self {
            source,
            color: position.to_move(),
            position,
            goal,
            stage: Stage::Asking,
            feedback: None,
            pointed_out: None,
            job: None,
            judgement: None,
            answered: Duration::ZERO,
        }
    }

    pub fn awaits_answer(&self) -> bool {
        self.stage == Stage::Asking
    }

    pub fn is_working(&self) -> bool {
        self.job.is_some()
    }

    /// The screen that it was entered from.
    pub fn way_out(&self) -> Screen {
        match self.source {
            Source::Retry(_) => Screen::Game,
            _ => Screen::Menu,
        }
    }

    /// Shows a judgement once the eye has followed the player's stone.
    pub(super) fn announce(&mut self, judgement: Judgement, now: Duration) {
        (self.stage, self.judgement, self.answered) = (Stage::Judging, Some(judgement), now);
    }
}

impl Coaching {
    /// The exercise, while it waits for an answer.
    pub(super) fn open_question(&mut self) -> Option<&mut Practice> {
        self.practice
            .as_mut()
            .filter(|practice| practice.awaits_answer())
    }
}

impl Tutor<'_> {
    pub fn begin(&mut self, practice: Practice) {
        self.coaching.practice = Some(practice);
        self.coaching.demonstration = None;
        self.dispatch.shell.dialog = None;
        self.dispatch.send(Intent::Show(Screen::Practice));
    }

    pub fn answer(&mut self, point: Point) {
        let Some(practice) = self.coaching.open_question() else {
            return;
        };
        if matches!(practice.source, Source::Lesson { .. }) {
            return self.answer_in_lesson(point);
        }
        let (before, goal) = (practice.position.clone(), practice.goal);
        let played = practice.position.play(point);
        self.dispatch.notices.remark = played.err().and_then(|illegal| explain(illegal.into()));
        if played.is_ok() {
            self.cues.write(Cue::Stone);
            let judge = move |coach: &mut Coach| coach.judge(&before, point, goal);
            practice.job = Some(Job::ask(&self.waker, JUDGING_NODES, judge));
            (practice.stage, practice.answered) = (Stage::Judging, self.time.elapsed());
        }
    }

    pub fn collect_judgement(&mut self) {
        if self.dispatch.shell.screen != Screen::Practice {
            self.coaching.practice = None;
        }
        let Some(practice) = &mut self.coaching.practice else {
            return;
        };
        practice.judgement = Job::finish(&mut practice.job).or(practice.judgement.take());
        let wait = (practice.answered + PACE).saturating_sub(self.time.elapsed());
        match practice.judgement.take_if(|_| wait.is_zero()) {
            Some(judgement) => self.pass_judgement(judgement),
            None if practice.judgement.is_some() => self.waker.after(wait),
            None => {}
        }
    }

    fn pass_judgement(&mut self, judgement: Judgement) {
        let Some(practice) = &mut self.coaching.practice else {
            return;
        };
        let other = self.dispatch.texts.color(practice.color.opponent());
        let (feedback, refutation) = match judgement {
            Judgement::Right => return self.solve(),
            Judgement::GoesOn(reply) => {
                let _ = practice
                    .position
                    .replay(reply.map_or(Move::Pass, Move::Stone));
                self.cues.write_batch(reply.map(|_| Cue::Stone));
                practice.stage = Stage::Asking;
                practice.feedback = Some(match reply {
                    Some(_) => phrase!("practice-go-on"),
                    None => phrase!("practice-cannot-block"),
                });
                return self.advance_lesson();
            }
            Judgement::Loses(win) => (
                phrase!("practice-loses", other = other, moves = win.moves),
                win.line,
            ),
            Judgement::Weak(line) => {
                let reply = line.first().map(Point::to_string).unwrap_or_default();
                let feedback = match practice.goal {
                    _ if line.is_empty() => phrase!("cause-full-board"),
                    Goal::Win => phrase!("practice-no-win", other = other, reply = reply),
                    _ => phrase!("practice-weak", other = other, reply = reply),
                };
                (feedback, line)
            }
        };
        (practice.stage, practice.feedback) = (Stage::Wrong, Some(feedback));
        let position = practice.position.clone();
        self.demonstrate(position, refutation);
    }

    pub fn solve(&mut self) {
        let Some(practice) = &mut self.coaching.practice else {
            return;
        };
        (practice.stage, practice.feedback) = (Stage::Solved, None);
        self.cues.write(Cue::Win);
        match &practice.source {
            Source::Puzzle { id, .. } => self.progress.solved.insert(id.clone()),
            &Source::Lesson { index, .. } => {
                self.progress.lessons.insert(LESSONS[index].name.into())
            }
            Source::Retry(_) => return,
        };
        self.keep_progress();
    }

    pub fn go_on(&mut self) {
        let Some(practice) = &mut self.coaching.practice else {
            return;
        };
        match (practice.stage, &practice.source) {
            (Stage::Asking | Stage::Judging, _) => {}
            (Stage::Wrong, _) => {
                practice.position.undo();
                (practice.stage, practice.feedback) = (Stage::Asking, None);
            }
            (Stage::StepDone, _) => self.advance_lesson(),
            (Stage::Solved, Source::Retry(_)) => self.dispatch.send(Intent::Show(Screen::Game)),
            (Stage::Solved, &Source::Puzzle { set, index, .. })
                if index + 1 < self.progress.set(set).len() =>
            {
                self.open_puzzle(set, Some(index + 1));
            }
            (Stage::Solved, &Source::Lesson { index, .. }) if index + 1 < LESSONS.len() => {
                self.open_lesson(index + 1);
            }
            (Stage::Solved, _) => self.dispatch.send(Dialog::Puzzles),
        }
    }
}
