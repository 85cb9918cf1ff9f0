//! Keeps the engine searching the position on screen, and runs the solver and the survey on request.
//!
//! All that they find goes into the memory, and what is shown comes from there.

mod barred;
mod panel;
mod recall;
mod solving;
pub mod verdicts;

use std::time::Duration;

use bevy::prelude::*;
use gomoku_core::engine::{Engine, Limits, Report, Score};
use gomoku_core::record::Hashes;
use gomoku_core::solver::ForcedWin;
use gomoku_core::{Point, Position};
use gomoku_study::{Memory, PASSES, StudyError, SurveyProgress, Verdict, distinct_moves};

pub use barred::Barred;
pub use panel::remembered_comment;
pub use recall::{AnalysisMemory, Recall};

use solving::{Answer, Solved, answer, correct_answer, find_win, prove};

use super::demonstration::Demonstration;
use super::tool::{ActiveTool, AddTool, Tool};
use crate::base::{
    AddIntent, BindKey, Front, Job, JobContext, Jobs, KeyGroup, Notices, RunNow, Screen, Shortcut,
    Step, sends, spare_cores,
};
use crate::board::{Aim, BoardLayout, Marking, MarksDraft, Shown};

pub const ANALYSIS: Tool = Tool {
    name: "tab-analyse",
    shortcut: Shortcut::new(KeyGroup::Coach, &["A"], "tab-analyse"),
    panel: |world, ui| {
        world.draw(ui, panel::panel);
        world.draw(ui, remembered_comment);
    },
};
const FIND_WIN: Shortcut = Shortcut::new(KeyGroup::Coach, &["F"], "key-find-win");
const SURVEY: Shortcut = Shortcut::new(KeyGroup::Coach, &["V"], "key-survey");
const BAR: Shortcut = Shortcut::new(KeyGroup::Coach, &["B"], "key-bar");

const LINES: usize = 5;
/// The first depths come faster than anybody can read them.
const REPORT_INTERVAL: Duration = Duration::from_millis(80);
/// More ghost stones than this hide the position.
const LONGEST_PREVIEW: usize = 12;

pub(super) fn plugin(app: &mut App) {
    const HERE: &[Screen] = &[Screen::Game];
    app.add_tool(ANALYSIS)
        .add_plugins(recall::plugin)
        .init_resource::<Analysis>()
        .init_resource::<Barred>()
        .add_intent::<AnalysisCommand>()
        .bind(HERE, FIND_WIN, sends(|| AnalysisCommand::FindWin))
        .bind(HERE, SURVEY, sends(|| AnalysisCommand::Survey))
        .bind(HERE, BAR, sends(|| AnalysisCommand::Barring))
        .add_systems(
            Update,
            (
                (obey, collect, answer, prove).chain().in_set(Step::Collect),
                (
                    follow_board,
                    recall::follow_board,
                    correct_answer,
                    recall::mark,
                    mark,
                )
                    .chain()
                    .in_set(Marking::Tool),
            ),
        );
}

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
    position: Position,
    /// The survey takes the place of the search while it lasts.
    searching: Option<Job<Stored, Report>>,
    surveying: Option<Job<Stored, SurveyProgress>>,
    solving: Option<Job<Solved>>,
    answer: Option<Answer>,
    proving: Option<Job<Stored>>,
    /// The moves whose proof has been tried, and the scores that were to be proved.
    tried: Vec<(Point, Score)>,
    report: Option<Report>,
    pub surveyed: SurveyProgress,
    previewed: Option<usize>,
}

impl Search {
    fn start(jobs: &Jobs, memory: &Memory, position: &Position, barred: &Barred) -> Self {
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

    /// The best moves that are not barred, without mirror images.
    fn lines<'a>(&self, recall: &'a Recall, barred: &Barred) -> Vec<&'a Verdict> {
        let here = Hashes::of(&self.position);
        let barred = barred.at(&self.position).iter();
        let mut seen: Vec<_> = barred.map(|&point| here.key_after(point)).collect();
        let is_new = |verdict: &&Verdict| {
            let key = here.key_after(verdict.line[0]);
            (!seen.contains(&key)).then(|| seen.push(key)).is_some()
        };
        let moves = recall
            .of(&self.position)
            .into_iter()
            .flat_map(|known| &known.moves);
        moves.filter(is_new).take(LINES).collect()
    }

    /// The first line, if it is proved to win.
    fn win(&self, recall: &Recall, barred: &Barred) -> Option<ForcedWin> {
        verdicts::forced_win(self.lines(recall, barred).first()?)
    }

    /// What is proved of the position, whichever moves are barred.
    fn proof<'a>(&self, recall: &'a Recall) -> Option<&'a Verdict> {
        let own = recall.of(&self.position)?.verdict.as_ref();
        own.filter(|own| own.is_proved())
    }
}

fn follow_board(
    jobs: Res<Jobs>,
    tool: Res<ActiveTool>,
    shown: Res<Shown>,
    memory: Res<AnalysisMemory>,
    mut barred: ResMut<Barred>,
    mut analysis: ResMut<Analysis>,
) {
    let is_wanted = tool.shows(ANALYSIS) && shown.position.outcome().is_none();
    barred.takes_clicks &= is_wanted;
    (analysis.0).take_if(|search| !is_wanted || search.position != shown.position);
    if is_wanted && analysis.0.is_none() {
        analysis.0 = Some(Search::start(&jobs, &memory, &shown.position, &barred));
    }
}

fn analyse(
    memory: &Memory,
    position: &Position,
    barred: &[Point],
    context: &JobContext<Report>,
) -> Stored {
    let mut engine = Engine::new(0);
    engine.set_threads(spare_cores());
    let open = distinct_moves(position, barred);
    engine.set_barred(&Vec::from_iter(
        position.empty_points().filter(|p| !open.contains(p)),
    ));
    let (mut due, mut stored) = (Duration::ZERO, Ok(()));
    let mut keep = |report: &Report| {
        if stored.is_ok() && report.depth > 0 {
            stored = memory.remember_search(position, report, barred);
            context
                .stop
                .fetch_or(stored.is_err(), std::sync::atomic::Ordering::Relaxed);
            context.report(report.clone());
        }
    };
    let last = engine.analyse(
        position,
        LINES,
        Limits::default(),
        &context.stop,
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

fn obey(
    jobs: Res<Jobs>,
    memory: Res<AnalysisMemory>,
    mut commands: MessageReader<AnalysisCommand>,
    mut barred: ResMut<Barred>,
    mut analysis: ResMut<Analysis>,
    mut notices: ResMut<Notices>,
    mut demonstration: ResMut<Demonstration>,
    mut early: Local<Vec<AnalysisCommand>>,
) {
    let Some(search) = &mut analysis.0 else {
        // A key can come in the frame that opens the analysis, before its search has started.
        *early = commands.read().copied().collect();
        return;
    };
    for command in early.drain(..).chain(commands.read().copied()) {
        let (memory, position) = (memory.clone(), search.position.clone());
        match command {
            AnalysisCommand::Preview(line) => search.previewed = line,
            AnalysisCommand::FindWin => {
                let solve = || jobs.start(move |context| find_win(&memory, &position, context));
                search.solving = search.solving.is_none().then(solve);
            }
            AnalysisCommand::Survey if search.surveying.is_none() => {
                let barred = barred.at(&position).to_vec();
                let job = jobs.start(move |context| {
                    let report = &mut |progress| context.report(progress);
                    gomoku_study::survey(
                        &memory,
                        &position,
                        &barred,
                        &PASSES,
                        &context.stop,
                        report,
                    )
                });
                (search.searching, search.surveying) = (None, Some(job.open_ended()));
            }
            AnalysisCommand::Survey => {
                let answer = search.answer.take();
                *search = Search::start(&jobs, &memory, &position, &barred);
                search.answer = answer;
            }
            AnalysisCommand::Barring => barred.takes_clicks ^= true,
            AnalysisCommand::Bar(point) => {
                // The solver's answer was for other moves.
                if search.answer.iter().any(|it| it.is_on_screen(&notices)) {
                    notices.set_remark(None);
                    demonstration.stop();
                }
                barred.toggle(&position, point);
                *search = Search::start(&jobs, &memory, &position, &barred);
            }
        }
    }
}

fn collect(
    mut analysis: ResMut<Analysis>,
    mut recall: ResMut<Recall>,
    mut memory: ResMut<AnalysisMemory>,
    mut notices: ResMut<Notices>,
) {
    let Some(search) = &mut analysis.0 else {
        return;
    };
    let survey = Job::finish(&mut search.surveying);
    let is_surveyed = survey.is_some();
    let report = search
        .searching
        .as_mut()
        .and_then(|job| job.progress().last());
    let progress = search
        .surveying
        .as_mut()
        .and_then(|job| job.progress().last());
    let ends = [
        survey,
        Job::finish(&mut search.searching),
        Job::finish(&mut search.proving),
    ];
    recall.is_stale |= report.is_some() || progress.is_some() || ends.iter().any(Option::is_some);
    search.report = report.or(search.report.take());
    search.surveyed = progress.unwrap_or(search.surveyed);
    if let Some(error) = ends.into_iter().flatten().flatten().find_map(Result::err) {
        if memory.give_up(&error, &mut notices) {
            analysis.0 = None;
        }
    } else if is_surveyed {
        notices.set_remark(phrase!("analysis-surveyed"));
        analysis.0 = None;
    }
}

fn mark(
    analysis: Res<Analysis>,
    recall: Res<Recall>,
    barred: Res<Barred>,
    aim: Res<Aim>,
    layout: Res<BoardLayout>,
    front: Res<Front>,
    mut marks: ResMut<MarksDraft>,
) {
    let Some(search) = &analysis.0 else {
        return;
    };
    let lines = search.lines(&recall, &barred);
    marks.hides_branches = true;
    marks.candidates = lines
        .iter()
        .map(|known| (known.line[0], known.score))
        .collect();
    marks.barred = barred.at(&search.position).to_vec();
    let aimed = aim
        .point(&layout)
        .filter(|_| front.shows_board() && !barred.takes_clicks);
    let hovered = lines.iter().position(|known| Some(known.line[0]) == aimed);
    if let Some(Verdict { line, .. }) = search.previewed.or(hovered).and_then(|at| lines.get(at)) {
        marks.play_out(&search.position, &line[..line.len().min(LONGEST_PREVIEW)]);
    }
}
