//! Keeps the engine searching the position on screen, and runs the solver and the survey on request.
//!
//! All that they find goes into the memory, and what is shown comes from there.

mod barred;
mod panel;
mod recall;
mod search;
mod solving;
pub mod verdicts;

use bevy::prelude::*;
use gomoku_study::{PASSES, StudyVerdict, survey};

use super::demonstration::Demonstration;
use super::tool::{ActiveTool, AddTool, Tool};
use crate::base::{
    AddIntent, AddToFrame, Job, Jobs, KeyGroup, Keys, Notices, RunNow, Screen, Shortcut, Step,
    UiFocus,
};
use crate::board::{Aim, BoardLayout, Marking, MarksDraft, Shown};
use search::{BAR, FIND_WIN, SURVEY};
use solving::{answer, correct_answer, find_win, prove};

pub use barred::Barred;
pub use panel::remembered_comment;
pub use recall::{AnalysisMemory, Recall};
pub use search::{Analysis, AnalysisCommand, Search};

pub const ANALYSIS: Tool = Tool {
    name: "tab-analyse",
    shortcut: Shortcut::new(KeyGroup::Coach, &["A"], "tab-analyse"),
    panel: |world, ui| {
        world.draw(ui, panel::panel);
        world.draw(ui, remembered_comment);
    },
};
/// More ghost stones than this hide the position.
const LONGEST_PREVIEW: usize = 12;

pub(super) fn plugin(app: &mut App) {
    app.add_tool(ANALYSIS)
        .add_plugins(recall::plugin)
        .init_resource::<Analysis>()
        .init_resource::<Barred>()
        .add_intent::<AnalysisCommand>()
        .add_to_frame(Step::Collect, (handle_commands, collect, answer, prove))
        .add_to_frame(
            Marking::Tool,
            (
                follow_board,
                recall::follow_board,
                correct_answer,
                recall::mark,
                mark,
            ),
        );
    Keys::on(app, &[Screen::Game])
        .send(FIND_WIN, || AnalysisCommand::FindWin)
        .send(SURVEY, || AnalysisCommand::Survey)
        .send(BAR, || AnalysisCommand::Barring);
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

fn handle_commands(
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
                    survey(&memory, &position, &barred, &PASSES, &context.stop, report)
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
    let report = Job::latest(&mut search.searching);
    let progress = Job::latest(&mut search.surveying);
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
    focus: Res<UiFocus>,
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
        .filter(|_| focus.shows_board() && !barred.takes_clicks);
    let hovered = lines.iter().position(|known| Some(known.line[0]) == aimed);
    if let Some(StudyVerdict { line, .. }) =
        search.previewed.or(hovered).and_then(|at| lines.get(at))
    {
        marks.play_out(&search.position, &line[..line.len().min(LONGEST_PREVIEW)]);
    }
}
