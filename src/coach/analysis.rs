//! Keeps the engine searching the position on screen, and runs the solver on request.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, FontId, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};
use gomoku_core::coach::{Effort, NoWin};
use gomoku_core::engine::{Engine, Limits, Line, Report};
use gomoku_core::solver::ForcedWin;
use gomoku_core::{Color, Move, Position};
use gomoku_words::Language;

use super::ask;
use super::demonstration::Demonstration;
use super::tool::{ActiveTool, AddTool, Tool};
use crate::base::texts::percent;
use crate::base::{
    AddIntent, BindKey, Front, Job, JobContext, Jobs, KeyGroup, RunNow, Screen, Shortcut, Step,
    Texts, sends, spare_cores,
};
use crate::board::{Aim, BoardLayout, Marking, MarksDraft, Shown};
use crate::game::{Edit, GameCommand, Session};
use crate::widgets::{self, Themed, button, theme};

pub const ANALYSIS: Tool = Tool {
    name: "tab-analyse",
    shortcut: Shortcut::new(KeyGroup::Coach, &["A"], "tab-analyse"),
    panel: |world, ui| world.draw(ui, panel),
};
const FIND_WIN: Shortcut = Shortcut::new(KeyGroup::Coach, &["F"], "key-find-win");

const LINES: usize = 5;
/// The first depths come faster than anybody can read them.
const REPORT_INTERVAL: Duration = Duration::from_millis(80);
/// More ghost stones than this hide the position.
const LONGEST_PREVIEW: usize = 12;
const ROW_HEIGHT: f32 = 21.0;
const MOVES_IN_A_ROW: usize = 5;

pub(super) fn plugin(app: &mut App) {
    app.add_tool(ANALYSIS)
        .init_resource::<Analysis>()
        .add_intent::<AnalysisCommand>()
        .bind(
            &[Screen::Game],
            FIND_WIN,
            sends(|| AnalysisCommand::FindWin),
        )
        .add_systems(
            Update,
            (
                (obey, collect).chain().in_set(Step::Collect),
                (follow_board, mark).chain().in_set(Marking::Tool),
            ),
        );
}

#[derive(Message)]
pub enum AnalysisCommand {
    /// Starts the search for a forced win, or stops it.
    FindWin,
    /// Previews one of the lines while the pointer is on its row.
    Preview(Option<usize>),
}

#[derive(Resource, Default)]
pub struct Analysis(pub Option<Search>);

pub struct Search {
    position: Position,
    job: Job<(), Report>,
    solving: Option<Job<Result<ForcedWin, NoWin>>>,
    report: Option<Report>,
    previewed: Option<usize>,
}

fn follow_board(
    jobs: Res<Jobs>,
    tool: Res<ActiveTool>,
    shown: Res<Shown>,
    mut analysis: ResMut<Analysis>,
) {
    let is_wanted = tool.shows(ANALYSIS) && shown.position.outcome().is_none();
    (analysis.0).take_if(|search| !is_wanted || search.position != shown.position);
    if is_wanted && analysis.0.is_none() {
        let position = shown.position.clone();
        analysis.0 = Some(Search {
            position: position.clone(),
            job: jobs
                .start(move |context| analyse(&position, context))
                .open_ended(),
            solving: None,
            report: None,
            previewed: None,
        });
    }
}

fn analyse(position: &Position, context: &JobContext<Report>) {
    let mut engine = Engine::new(0);
    engine.set_threads(spare_cores());
    let mut due = Duration::ZERO;
    let last = engine.analyse(
        position,
        LINES,
        Limits::default(),
        &context.stop,
        |report| {
            if report.time >= due {
                due = report.time + REPORT_INTERVAL;
                context.report(report.clone());
            }
        },
    );
    last.into_iter().for_each(|report| context.report(report));
}

fn obey(
    jobs: Res<Jobs>,
    mut commands: MessageReader<AnalysisCommand>,
    mut analysis: ResMut<Analysis>,
) {
    for command in commands.read() {
        match (command, &mut analysis.0) {
            (AnalysisCommand::Preview(line), Some(search)) => search.previewed = *line,
            (AnalysisCommand::FindWin, Some(search)) => {
                let position = search.position.clone();
                let solve = || {
                    ask(&jobs, Effort::NORMAL, move |coach| {
                        coach.find_win(&position)
                    })
                };
                search.solving = search.solving.is_none().then(solve);
            }
            (_, None) => {}
        }
    }
}

fn collect(
    session: Res<Session>,
    texts: Res<Texts>,
    mut analysis: ResMut<Analysis>,
    mut demonstration: ResMut<Demonstration>,
    mut game: MessageWriter<GameCommand>,
) {
    let Some(search) = &mut analysis.0 else {
        return;
    };
    search.report = search.job.progress().last().or(search.report.take());
    let Some(Ok(solved)) = Job::finish(&mut search.solving) else {
        return;
    };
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

fn mark(
    analysis: Res<Analysis>,
    aim: Res<Aim>,
    layout: Res<BoardLayout>,
    front: Res<Front>,
    mut marks: ResMut<MarksDraft>,
) {
    let Some(search) = &analysis.0 else {
        return;
    };
    let lines = search
        .report
        .as_ref()
        .map_or(&[][..], |report| &report.lines);
    marks.hides_branches = true;
    marks.candidates = lines
        .iter()
        .map(|line| (line.moves[0], line.score))
        .collect();
    let aimed = aim.point(&layout).filter(|_| front.shows_board());
    let hovered = lines.iter().position(|line| Some(line.moves[0]) == aimed);
    if let Some(line) = search
        .previewed
        .or(hovered)
        .and_then(|index| lines.get(index))
    {
        marks.play_out(
            &search.position,
            &line.moves[..line.moves.len().min(LONGEST_PREVIEW)],
        );
    }
}

fn panel(InMut(ui): InMut<Ui>, analysis: Res<Analysis>, texts: Res<Texts>, mut commands: Commands) {
    let Some(search) = &analysis.0 else {
        return widgets::note(ui, texts.get("analysis-ended"));
    };
    let report = search.report.as_ref();
    let for_black = |own: f32| {
        if search.position.to_move() == Color::Black {
            own
        } else {
            1.0 - own
        }
    };
    widgets::chances_bar(
        ui,
        &texts,
        report.map(|report| for_black(report.score().win_rate())),
    );
    widgets::note(
        ui,
        report.map_or_else(
            || texts.get("hint-working"),
            |report| progress(&texts, report),
        ),
    );

    let (table, _) = ui.allocate_exact_size(
        vec2(ui.available_width(), ROW_HEIGHT * LINES as f32),
        Sense::hover(),
    );
    let mut previewed = None;
    for (index, line) in report.iter().flat_map(|report| &report.lines).enumerate() {
        let top = table.min + vec2(0.0, ROW_HEIGHT * index as f32);
        let rect = Rect::from_min_size(top, vec2(table.width(), ROW_HEIGHT));
        let response = ui.interact(rect, ui.id().with(("candidate", index)), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, line.moves[0]));
        if response.hovered() || response.has_focus() {
            previewed = Some(index);
            ui.painter().rect_filled(rect, 4, ui.colors().selection);
        }
        row(ui, &texts, rect, line);
        if response.clicked() {
            commands.write_message(GameCommand::Edit(Edit::Try(Move::Stone(line.moves[0]))));
        }
    }
    if previewed != search.previewed {
        commands.write_message(AnalysisCommand::Preview(previewed));
    }
    let label = if search.solving.is_some() {
        "analysis-stop-solving"
    } else {
        "analysis-solve"
    };
    let solve = button(texts.get(label), AnalysisCommand::FindWin).key(FIND_WIN);
    widgets::button_row(ui, [solve], &mut commands);
}

fn progress(texts: &Texts, report: &Report) -> String {
    let speed = report.nodes as f64 / report.time.as_secs_f64().max(1e-4);
    let speed = match texts.language() {
        // It counts in ten thousands.
        Language::Chinese => format!("{:.0}", speed / 1e4),
        Language::English => format!("{:.1}", speed / 1e6),
    };
    say!(
        texts,
        "analysis-progress",
        depth = report.depth,
        speed = speed
    )
}

fn row(ui: &Ui, texts: &Texts, rect: Rect, line: &Line) {
    let colors = ui.colors();
    let moves: Vec<_> = line
        .moves
        .iter()
        .take(MOVES_IN_A_ROW)
        .map(ToString::to_string)
        .collect();
    let value = texts
        .score_length(line.score)
        .unwrap_or_else(|| percent(line.score.win_rate()));
    for (x, text, font, color) in [
        (6.0, moves[0].clone(), theme::bold(13.0), colors.ink),
        (42.0, value, FontId::proportional(13.0), colors.ink),
        (
            140.0,
            moves[1..].join(" "),
            FontId::proportional(12.0),
            colors.muted,
        ),
    ] {
        let place = rect.left_center() + vec2(x, 0.0);
        ui.painter()
            .text(place, Align2::LEFT_CENTER, text, font, color);
    }
}
