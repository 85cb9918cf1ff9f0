//! A player's way through one problem: it asks, has an answer ruled on, replies, and shows a line.

use std::collections::BTreeSet;
use std::time::Duration;

use gomoku_rules::{IllegalMove, Point, Position};
use gomoku_words::Sentence;

use super::{Answer, Attempt, Grade, Playback, Problem, Ruling, Text};
use crate::{CoachWords, Plan};

/// The other side waits so long after an answer, until the eye has followed the player's stone.
const REPLY_DELAY: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Asking,
    /// An answer is being ruled on, or the other side is about to move.
    Judging,
    /// A wrong stone is on the board.
    Wrong,
    Solved,
    /// The player has given up, and sees the answer.
    Shown,
    /// There is only something to read.
    Reading,
}

/// What the player can do. A command that does not fit the stage does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExerciseCommand {
    Answer(Answer),
    Hint,
    /// Gives up, and sees the answer.
    ShowMe,
    /// Takes back a wrong answer, or goes on from the end.
    GoOn,
    /// Goes so many moves on or back in the line that is shown.
    Step(isize),
    /// Plays that line again.
    Replay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExerciseEvent {
    /// The player or the other side has placed a stone.
    Moved,
    Refused(IllegalMove),
    Hinted,
    Missed,
    GaveUp,
    Solved,
    /// The player wants what comes next.
    WentOn,
}

#[derive(Clone)]
pub struct Exercise {
    problem: Problem,
    stage: Stage,
    /// The position that is asked about.
    asked: Position,
    /// The player's stone on it, while it is being ruled on or is wrong.
    tried: Option<Point>,
    turn: usize,
    /// The turns that have had a wrong answer or a hint.
    missed: BTreeSet<usize>,
    hints: Vec<Answer>,
    is_hinted: bool,
    feedback: Option<(Grade, Text)>,
    /// A ruling whose replies are not due yet, and the time until they are.
    pending: Option<Ruling>,
    wait: Duration,
    /// The end of the line that is shown. Any moves of it before these are on the board.
    ghosts: Vec<Point>,
    playback: Playback,
    plan: Option<Plan>,
    events: Vec<ExerciseEvent>,
}

impl Exercise {
    pub fn new(problem: Problem) -> Self {
        let opening = problem.opening.clone();
        let mut exercise = Self {
            stage: Stage::Judging,
            asked: problem.position.clone(),
            tried: None,
            turn: 0,
            missed: BTreeSet::new(),
            hints: Vec::new(),
            is_hinted: false,
            feedback: None,
            pending: None,
            wait: REPLY_DELAY,
            ghosts: Vec::new(),
            playback: Playback::default(),
            plan: None,
            events: Vec::new(),
            problem,
        };
        exercise.receive(Some(opening));
        if exercise.problem.referee.is_none() {
            exercise.stage = Stage::Reading;
        }
        exercise
    }

    /// Returns the attempt to rule on, if the command makes one. The ruling goes to
    /// [`receive`](Self::receive).
    pub fn handle(&mut self, command: ExerciseCommand) -> Option<Attempt> {
        match (command, self.stage) {
            (ExerciseCommand::Answer(answer), Stage::Asking) => return self.attempt(answer),
            (ExerciseCommand::Hint, Stage::Asking) => {
                self.is_hinted = true;
                self.missed.insert(self.turn);
                self.events.push(ExerciseEvent::Hinted);
            }
            (ExerciseCommand::ShowMe, Stage::Asking | Stage::Wrong) => {
                let solution = self.problem.solution.clone()?;
                (self.asked, self.tried) = (self.problem.position.clone(), None);
                self.enter(Stage::Shown, solution);
                self.events.push(ExerciseEvent::GaveUp);
            }
            (ExerciseCommand::GoOn | ExerciseCommand::Answer(_), Stage::Wrong) => self.ask_again(),
            (ExerciseCommand::GoOn, _) if self.is_over() => self.events.push(ExerciseEvent::WentOn),
            (ExerciseCommand::Step(moves), _) => self.playback.step(moves),
            (ExerciseCommand::Replay, _) => self.playback = Playback::new(0, self.playback.length),
            _ => {}
        }
        None
    }

    /// Takes the ruling on the last attempt, or asks again if none could be had.
    pub fn receive(&mut self, ruling: Option<Ruling>) {
        match ruling {
            _ if self.stage != Stage::Judging => {}
            Some(ruling) => self.pending = Some(ruling),
            None => self.ask_again(),
        }
        self.pass_time(Duration::ZERO);
    }

    pub fn pass_time(&mut self, time: Duration) {
        self.playback.pass_time(time);
        self.wait = self.wait.saturating_sub(time);
        let is_due = |ruling: &mut Ruling| ruling.replies.is_empty() || self.wait.is_zero();
        if let Some(ruling) = self.pending.take_if(is_due) {
            self.carry_out(ruling);
        }
    }

    /// The time until it changes by itself.
    pub fn next_change(&self) -> Option<Duration> {
        let reply = self.pending.as_ref().map(|_| self.wait);
        reply.or(self.playback.next_change())
    }

    /// Takes no more answers, and drops the one that is being ruled on.
    pub fn end(&mut self) {
        (self.stage, self.pending) = (Stage::Reading, None);
    }

    /// What has happened since the last call.
    pub fn take_events(&mut self) -> Vec<ExerciseEvent> {
        std::mem::take(&mut self.events)
    }

    fn attempt(&mut self, answer: Answer) -> Option<Attempt> {
        let (referee, choices) = (self.problem.referee.clone()?, self.problem.choices.len());
        match answer {
            Answer::Choice(index) if index < choices => {}
            Answer::Point(point) if choices == 0 => match self.asked.check(point) {
                Ok(()) => {
                    self.tried = Some(point);
                    self.events.push(ExerciseEvent::Moved);
                }
                Err(IllegalMove::Forbidden(..)) if self.problem.takes_fouls => {}
                Err(illegal) => {
                    self.events.push(ExerciseEvent::Refused(illegal));
                    return None;
                }
            },
            _ => return None,
        }
        (self.is_hinted, self.wait) = (false, REPLY_DELAY);
        self.enter(Stage::Judging, Ruling::default());
        Some(Attempt {
            position: self.asked.clone(),
            answer,
            turn: self.turn,
            missed: self.missed.len(),
            referee,
        })
    }

    fn carry_out(&mut self, mut ruling: Ruling) {
        if ruling.grade == Grade::Wrong {
            self.missed.insert(self.turn);
            self.events.push(ExerciseEvent::Missed);
            // An answer that placed no stone leaves nothing to take back.
            return self.enter(self.tried.map_or(Stage::Asking, |_| Stage::Wrong), ruling);
        }
        self.asked = self.played();
        self.turn += usize::from(self.tried.take().is_some());
        for &reply in &ruling.replies {
            self.asked = self.asked.after(reply);
            (self.events).extend(reply.point().map(|_| ExerciseEvent::Moved));
        }
        self.hints = std::mem::take(&mut ruling.hints);
        if ruling.grade == Grade::Right {
            self.events.push(ExerciseEvent::Solved);
            return self.enter(Stage::Solved, ruling);
        }
        self.enter(Stage::Asking, ruling);
    }

    fn ask_again(&mut self) {
        self.tried = None;
        self.enter(Stage::Asking, Ruling::default());
    }

    /// Says what the ruling says, and plays its line. A solution's own moves lead up to that.
    fn enter(&mut self, stage: Stage, ruling: Ruling) {
        let own = match stage {
            Stage::Solved => self.asked.moves().len() - self.problem.position.moves().len(),
            _ => 0,
        };
        let plan = || Plan::of(&self.played(), &ruling.line);
        self.plan = self.problem.steps_through_plans.then(plan).flatten();
        self.playback = match self.plan.is_some() {
            true => Playback::waiting(own, own + ruling.line.len()),
            false => Playback::new(own, own + ruling.line.len()),
        };
        self.feedback = ruling.feedback.map(|text| (ruling.grade, text));
        (self.stage, self.ghosts) = (stage, ruling.line);
    }

    fn played(&self) -> Position {
        (self.tried).map_or_else(|| self.asked.clone(), |at| self.asked.after(at))
    }
}

/// What there is to see.
impl Exercise {
    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn awaits_answer(&self) -> bool {
        self.stage == Stage::Asking
    }

    /// Whether nothing more will be asked.
    pub fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Solved | Stage::Shown | Stage::Reading)
    }

    /// The stones on the board, without those that the player has stepped back over.
    pub fn position(&self) -> Position {
        let mut position = self.played();
        (self.playback.shown..self.own_moves()).for_each(|_| _ = position.undo());
        position
    }

    /// The moves of the line that are on show beyond that position.
    pub fn ghosts(&self) -> &[Point] {
        &self.ghosts[..self.playback.shown.saturating_sub(self.own_moves())]
    }

    /// Where the line stands, if there is one to step through. A single stone played is none.
    pub fn playback(&self) -> Option<Playback> {
        Some(self.playback).filter(|playback| playback.length > 1 || !self.ghosts.is_empty())
    }

    /// The plan of the line, if that is a long win.
    pub fn plan(&self) -> Option<&Plan> {
        self.plan.as_ref()
    }

    /// The right answers that the player has asked for. `None` if the problem knows of none.
    pub fn hints(&self) -> Option<&[Answer]> {
        let is_shown = self.is_hinted && self.awaits_answer();
        (!self.hints.is_empty()).then(|| if is_shown { &self.hints[..] } else { &[] })
    }

    /// What is said of the last answer.
    pub fn feedback(&self, words: &CoachWords) -> Option<(Grade, Sentence)> {
        (self.feedback.as_ref()).map(|(grade, text)| (*grade, text.say(words)))
    }

    /// The sentence whose marks fit the board as it stands.
    pub fn marking(&self, words: &CoachWords) -> Option<Sentence> {
        match &self.feedback {
            _ if self.playback.shown < self.own_moves() => None,
            Some((_, text)) => Some(text.say(words)),
            None => (self.turn == 0).then(|| self.problem.prompt.say(words)),
        }
    }

    fn own_moves(&self) -> usize {
        self.playback.length - self.ghosts.len()
    }
}
