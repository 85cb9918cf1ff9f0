//! The work on the position on screen, and what can be asked of it.

use std::sync::atomic::Ordering;
use std::time::Duration;

use bevy::prelude::*;
use gomoku_coach::NoWin;
use gomoku_core::{Engine, Limits};
use gomoku_rules::{Point, Position, Score};
use gomoku_study::{Memory, Remembered, StudyError, SurveyProgress, distinct_moves};

use super::Barred;
use crate::base::{Job, JobContext, Jobs, KeyGroup, Notices, Shortcut, spare_cores};

pub const FIND_WIN: Shortcut = Shortcut::new(KeyGroup::Coach, &["F"], "key-find-win");
pub const SURVEY: Shortcut = Shortcut::new(KeyGroup::Coach, &["V"], "key-survey");
pub const BAR: Shortcut = Shortcut::new(KeyGroup::Coach, &["B"], "key-bar");

pub const LINES: usize = 5;
/// The first depths come faster than anybody can read them.
const REPORT_INTERVAL: Duration = Duration::from_millis(80);

#[derive(Message, Clone, Copy)]
pub enum AnalysisCommand {
    /// Starts the search for a forced win, or stops it.
    FindWin,
    /// Starts analysing every move, or stops that.
    Survey,
    /// Makes a click bar a move from the search, or play it again.
    Barring,
    /// Bars a move, or lets it back in.
    Bar(Point),
    /// Previews one of the lines while the pointer is on its row.
    Preview(Option<usize>),
}

#[derive(Resource, Default)]
pub struct Analysis(pub Option<Search>);

type Stored = Result<(), StudyError>;

pub struct Search {
    pub position: Position,
    /// The survey takes the place of the search while it lasts.
    pub(super) searching: Option<Job<Stored, gomoku_core::Analysis>>,
    pub(super) surveying: Option<Job<Stored, SurveyProgress>>,
    pub(super) solving: Option<Job<Solved>>,
    pub(super) answer: Option<Answer>,
    pub(super) proving: Option<Job<Stored>>,
    /// The moves whose proof has been tried, and the scores that were to be proved.
    pub(super) tried: Vec<(Point, Score)>,
    pub(super) report: Option<gomoku_core::Analysis>,
    pub surveyed: SurveyProgress,
    pub(super) previewed: Option<usize>,
}

impl Search {
    pub(super) fn start(
        jobs: &Jobs,
        memory: &Memory,
        position: &Position,
        barred: &Barred,
    ) -> Self {
        let (memory, searched, barred) = (
            memory.clone(),
            position.clone(),
            barred.at(position).to_vec(),
        );
        let job = jobs.start(move |context| analyse(&memory, &searched, &barred, context));
        Self {
            position: position.clone(),
            searching: Some(job.open_ended()),
            surveying: None,
            solving: None,
            answer: None,
            proving: None,
            tried: Vec::new(),
            report: None,
            surveyed: default(),
            previewed: None,
        }
    }
}

/// What is known once the solver is done, and why it found no win if it did not.
pub(super) type Solved = Result<(Remembered, Option<NoWin>), StudyError>;

/// The remark that answered the player, and the length of the win that it told of.
pub(super) struct Answer {
    pub key: &'static str,
    pub moves: Option<usize>,
}

impl Answer {
    pub fn is_on_screen(&self, notices: &Notices) -> bool {
        notices.remark().is_some_and(|it| it.key == self.key)
    }
}

fn analyse(
    memory: &Memory,
    position: &Position,
    barred: &[Point],
    context: &JobContext<gomoku_core::Analysis>,
) -> Stored {
    let mut engine = Engine::new();
    engine.set_threads(spare_cores());
    let open = distinct_moves(position, barred);
    engine.set_barred(&Vec::from_iter(
        position.empty_points().filter(|p| !open.contains(p)),
    ));
    let (mut due, mut stored) = (Duration::ZERO, Ok(()));
    let mut keep = |report: &gomoku_core::Analysis| {
        if stored.is_ok() && report.depth > 0 {
            stored = memory.remember_search(position, report, barred);
            context.stop.fetch_or(stored.is_err(), Ordering::Relaxed);
            context.report(report.clone());
        }
    };
    let last = engine.analyse_lines(
        position,
        LINES,
        &Limits::none().with_stop(context.stop.clone()),
        |report| {
            if report.time >= due {
                due = report.time + REPORT_INTERVAL;
                keep(report);
            }
        },
    );
    last.iter().for_each(keep);
    stored
}
