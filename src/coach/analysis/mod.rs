//! Keeps the engine searching the position on screen, and runs the solver and the survey on request.
//!
//! All that they find goes into the memory, and what is shown comes from there.

mod barred;
mod panel;
mod recall;

use std::time::Duration;

use bevy::prelude::*;
use gomoku_core::coach::{Coach, Effort, NoWin};
use gomoku_core::engine::{Engine, Limits, Report, Score};
use gomoku_core::record::Hashes;
use gomoku_core::solver::ForcedWin;
use gomoku_core::{Point, Position};
use gomoku_study::{Basis, Memory, PASSES, StudyError, SurveyProgress, Verdict, distinct_moves};

pub use barred::Barred;
pub use panel::remembered_comment;
pub use recall::{AnalysisMemory, Recall};

use super::demonstration::Demonstration;
use super::tool::{ActiveTool, AddTool, Tool};
use crate::base::{
    AddIntent, BindKey, Front, Job, JobContext, Jobs, KeyGroup, Notices, RunNow, Screen, Shortcut,
    Step, Texts, sends, spare_cores,
};
use crate::board::{Aim, BoardLayout, Marking, MarksDraft, Shown};
use crate::game::{Edit, GameCommand, Session};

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
                (obey, collect, collect_win, prove)
                    .chain()
                    .in_set(Step::Collect),
                (follow_board, recall::follow_board, recall::mark, mark)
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
    solving: Option<Job<Result<ForcedWin, NoWin>>>,
    proving: Option<Job<Stored>>,
    /// The moves whose proof has been tried.
    tried: Vec<Point>,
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

fn find_win(
    memory: &Memory,
    position: &Position,
    context: &JobContext,
) -> Result<ForcedWin, NoWin> {
    let win = Coach::new(Effort::NORMAL, &context.stop).find_win(position)?;
    let mut next = position.clone();
    if let Some((_, rest)) = win
        .line
        .split_first()
        .filter(|(first, _)| next.play(**first).is_ok())
    {
        let lost = Verdict {
            score: Score::loss_in(2 * win.moves - 2),
            depth: 0,
            basis: Basis::Proof,
            line: rest.to_vec(),
        };
        // The search, which writes there all the time, reports a memory that fails.
        let _ = memory.remember(&next, lost);
    }
    Ok(win)
}

fn obey(
    jobs: Res<Jobs>,
    memory: Res<AnalysisMemory>,
    mut commands: MessageReader<AnalysisCommand>,
    mut barred: ResMut<Barred>,
    mut analysis: ResMut<Analysis>,
) {
    for &command in commands.read() {
        let Some(search) = &mut analysis.0 else {
            continue;
        };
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
            AnalysisCommand::Survey => *search = Search::start(&jobs, &memory, &position, &barred),
            AnalysisCommand::Barring => barred.takes_clicks ^= true,
            AnalysisCommand::Bar(point) => {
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

fn collect_win(
    session: Res<Session>,
    texts: Res<Texts>,
    mut analysis: ResMut<Analysis>,
    mut recall: ResMut<Recall>,
    mut demonstration: ResMut<Demonstration>,
    mut game: MessageWriter<GameCommand>,
) {
    let Some(search) = &mut analysis.0 else {
        return;
    };
    let Some(Ok(solved)) = Job::finish(&mut search.solving) else {
        return;
    };
    recall.is_stale = true;
    let color = texts.color(search.position.to_move());
    let remark = match solved {
        Ok(ForcedWin { line, moves }) => {
            game.write(GameCommand::Edit(Edit::Line(
                session.game.cursor(),
                line.clone(),
            )));
            demonstration.start(search.position.clone(), line);
            phrase!("analysis-found", color = color, moves = moves)
        }
        Err(NoWin::None) => phrase!("analysis-none", color = color),
        Err(NoWin::Unknown) => phrase!("analysis-unknown", color = color),
    };
    game.write(GameCommand::Remark(remark));
}

/// Has the solver try each win or loss that the search sees, one at a time.
fn prove(
    jobs: Res<Jobs>,
    memory: Res<AnalysisMemory>,
    recall: Res<Recall>,
    barred: Res<Barred>,
    mut analysis: ResMut<Analysis>,
) {
    let is_free = |search: &&mut Search| search.proving.is_none() && search.surveying.is_none();
    let Some(search) = analysis.0.as_mut().filter(is_free) else {
        return;
    };
    let is_open = |seen: &&Verdict| {
        seen.score.is_decided() && !seen.is_proved() && !search.tried.contains(&seen.line[0])
    };
    if let Some(seen) = search
        .lines(&recall, &barred)
        .into_iter()
        .find(is_open)
        .cloned()
    {
        search.tried.push(seen.line[0]);
        let (memory, position) = (memory.clone(), search.position.clone());
        let job = jobs.start(move |context| {
            gomoku_study::prove_line(&memory, &position, &seen, &context.stop)
        });
        search.proving = Some(job.open_ended());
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
