//! The coach in the app: hints, warnings, analysis, review and practice, each on its own thread.

mod aids;
mod analysis;
mod job;
mod lessons;
mod practice;
mod progress;
mod puzzles;
mod review;
mod sketch;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use gomoku_core::Point;

pub use aids::{Hint, Objection};
pub use analysis::Analysis;
pub use lessons::{LESSONS, Lesson, SwapChoice};
pub use practice::{Practice, Source, Stage};
pub use progress::Progress;
pub use puzzles::{OWN_SET, PuzzleSet, built_in_puzzles};
pub use review::{Findings, Reviewer};
pub use sketch::Sketch;

use crate::Step;
use crate::board::{Paint, Shown};
use crate::game::{Cue, GameCommand, Mode, Session};
use crate::shell::{Dispatch, Screen};
use crate::wake::Waker;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Coaching>()
        .add_plugins((progress::plugin, sketch::plugin))
        .add_message::<CoachCommand>()
        .add_systems(
            Update,
            (
                collect.in_set(Step::Collect),
                watch_moves.in_set(Step::Turn),
                follow_board.in_set(Paint::Coach).before(sketch::compose),
            ),
        );
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum CoachCommand {
    Hint,
    /// Lets a move stand in spite of the warning.
    PlayOn,
    /// Suspends play, and works on the record with this tool.
    Use(Tool),
    /// Starts the search for a forced win, or stops it.
    FindWin,
    /// Previews one of the analysis's lines while the pointer is on its row.
    Preview(Option<usize>),
    /// Goes to the review's next fault, or to the one before.
    ToFault {
        forward: bool,
    },
    ShowPunishment,
    ShowMissedWin,
    /// Another try at the reviewed move on screen.
    Retry,
    /// Opens a puzzle of a set: this one, or the first that is unsolved.
    Puzzle(usize, Option<usize>),
    Lesson(usize),
    /// A click on the board in practice.
    Answer(Point),
    Choose(SwapChoice),
    /// Takes back a wrong answer, or goes on from a right one.
    GoOn,
}

/// What the side panel offers for a record.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Edit,
    Analyse,
    Review,
}

#[derive(Resource, Default)]
pub struct Coaching {
    pub tool: Tool,
    pub hint: Option<Hint>,
    pub objection: Option<Objection>,
    pub analysis: Option<Analysis>,
    pub reviewer: Option<Reviewer>,
    pub practice: Option<Practice>,
    /// A line that is being played out in ghost stones.
    demonstration: Option<sketch::Demonstration>,
    /// The revision of the game whose last move was checked.
    watched: u64,
}

impl Coaching {
    /// Whether the computer and the clock wait for the player to hear a warning.
    pub fn holds_play(&self) -> bool {
        self.objection.is_some()
    }

    /// Whether an answer is still to come. The analysis never ends, and does not count.
    pub fn is_working(&self) -> bool {
        self.hint.as_ref().is_some_and(Hint::is_working)
            || self.objection.as_ref().is_some_and(Objection::is_working)
            || self.analysis.as_ref().is_some_and(Analysis::is_solving)
            || self
                .reviewer
                .as_ref()
                .is_some_and(|reviewer| reviewer.findings.is_none())
            || self.practice.as_ref().is_some_and(Practice::is_working)
    }
}

/// All that the coach works with.
#[derive(SystemParam)]
struct Tutor<'w> {
    coaching: ResMut<'w, Coaching>,
    progress: ResMut<'w, Progress>,
    session: Res<'w, Session>,
    shown: Res<'w, Shown>,
    time: Res<'w, Time<Real>>,
    waker: Res<'w, Waker>,
    cues: MessageWriter<'w, Cue>,
    dispatch: Dispatch<'w>,
}

fn collect(mut tutor: Tutor) {
    for command in tutor.dispatch.take_coach_commands() {
        tutor.obey(command);
    }
    tutor.collect_aids();
    tutor.collect_analysis();
    tutor.collect_review();
    tutor.collect_judgement();
}

fn watch_moves(mut tutor: Tutor) {
    tutor.check_last_move();
}

/// Drops whatever was about another position, and starts what the tool in use needs.
fn follow_board(mut tutor: Tutor, mut studied: Local<Option<u64>>) {
    let studying = tutor.session.is_studied().then(|| tutor.session.serial());
    if std::mem::replace(&mut *studied, studying).is_some_and(|serial| Some(serial) != studying) {
        tutor.coaching.tool = Tool::Edit;
    }
    let (coaching, position) = (&mut *tutor.coaching, &tutor.shown.position);
    coaching.hint.take_if(|hint| hint.position != *position);
    if coaching
        .demonstration
        .take_if(|shown| shown.has_been_left(position))
        .is_some()
    {
        tutor.look_back_from(None);
    }
    tutor.follow_with_analysis();
    tutor.follow_with_review();
}

impl Tutor<'_> {
    fn obey(&mut self, command: CoachCommand) {
        match command {
            CoachCommand::Hint => self.ask_for_hint(),
            CoachCommand::PlayOn => self.coaching.objection = None,
            CoachCommand::Use(tool) => self.take_up(tool),
            CoachCommand::FindWin => self.find_win(),
            CoachCommand::Preview(line) => {
                if let Some(analysis) = &mut self.coaching.analysis {
                    analysis.previewed = line;
                }
            }
            CoachCommand::ToFault { forward } => self.go_to_fault(forward),
            CoachCommand::ShowPunishment => self.show_punishment(),
            CoachCommand::ShowMissedWin => self.show_missed_win(),
            CoachCommand::Retry => self.retry(),
            CoachCommand::Puzzle(set, index) => self.open_puzzle(set, index),
            CoachCommand::Lesson(index) => self.open_lesson(index),
            CoachCommand::Answer(point) => self.answer(point),
            CoachCommand::Choose(choice) => self.choose(choice),
            CoachCommand::GoOn => self.go_on(),
        }
    }

    fn take_up(&mut self, tool: Tool) {
        let has_record = matches!(self.session.mode, Mode::Play | Mode::Study { .. });
        if has_record && self.dispatch.shell.screen == Screen::Game {
            (self.coaching.tool, self.coaching.demonstration) = (tool, None);
            self.dispatch.send(GameCommand::Study);
            if tool != Tool::Edit {
                self.dispatch.send(GameCommand::Advised);
            }
        }
    }
}
