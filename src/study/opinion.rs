//! An outside engine's lines beside our analysis. They are only shown, and never remembered.

use std::sync::atomic::Ordering;
use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{Sense, Ui};
use gomoku_protocol::host::{self, Opinion, OpinionLine};
use gomoku_rules::{Move, Position};
use gomoku_store::OutsideEngine;
use gomoku_words::Phrase;

use crate::ai::{describe, host_options};
use crate::base::texts::percent;
use crate::base::{AddIntent, AddToFrame, Job, Jobs, Navigate, Step, Texts, Waker, Worker};
use crate::board::{Marking, MarksDraft};
use crate::coach::analysis::{ANALYSIS, Analysis};
use crate::coach::tool::{ActiveTool, UseTool};
use crate::files::EnginesDialog;
use crate::game::{Edit, GameCommand};
use crate::settings::{HomeFolder, Settings};
use crate::widgets::{self, Cell, Themed, button, theme};

const LINES: usize = 3;
/// Searches of a stated length, unlike one without end, show soon that an engine has hung.
const SEARCHES: [Duration; 3] = [
    Duration::from_secs(2),
    Duration::from_secs(15),
    Duration::from_secs(90),
];
const LONGEST_PREVIEW: usize = 12;

pub(super) fn plugin(app: &mut App) {
    let opinion = SecondOpinion {
        engine: None,
        opinion: Opinion::default(),
        failure: None,
        asked: None,
        previewed: None,
        job: None,
        worker: app.world().resource::<Jobs>().worker(None),
    };
    app.insert_resource(opinion)
        .add_intent::<AskOpinion>()
        .add_to_frame(Step::Collect, handle_commands)
        .add_to_frame(Marking::Advice, (follow_board, mark));
}

#[derive(Message, Clone)]
pub enum AskOpinion {
    /// Opens the analysis with the first engine, or else the dialog that adds one.
    Any,
    /// Starts this engine, or ends it if it is the one that runs.
    Toggle(OutsideEngine),
}

#[derive(Resource)]
pub struct SecondOpinion {
    pub engine: Option<OutsideEngine>,
    pub opinion: Opinion,
    /// Why the last engine was ended.
    pub failure: Option<Phrase>,
    asked: Option<(OutsideEngine, Position)>,
    /// The line that is pointed at.
    previewed: Option<usize>,
    /// It is dropped first, so that the worker's thread ends soon.
    job: Option<Job<Result<(), Phrase>, Opinion>>,
    worker: Worker<Option<(OutsideEngine, host::Engine)>>,
}

fn handle_commands(
    settings: Res<Settings>,
    mut asked: MessageReader<AskOpinion>,
    mut second: ResMut<SecondOpinion>,
    mut commands: Commands,
) {
    for command in asked.read() {
        second.failure = None;
        second.engine = match command {
            AskOpinion::Toggle(engine) => {
                Some(engine.clone()).filter(|it| second.engine.as_ref() != Some(it))
            }
            AskOpinion::Any => {
                commands.write_message(UseTool(Some(ANALYSIS)));
                if settings.engines.is_empty() {
                    commands.write_message(Navigate::open(EnginesDialog::default()));
                }
                second
                    .engine
                    .take()
                    .or_else(|| settings.engines.first().cloned())
            }
        };
    }
}

fn follow_board(
    analysis: Res<Analysis>,
    tool: Res<ActiveTool>,
    settings: Res<Settings>,
    home: Res<HomeFolder>,
    second: ResMut<SecondOpinion>,
) {
    let second = second.into_inner();
    second.engine.take_if(|it| !settings.engines.contains(it));
    let (latest, end) = Job::finish_or_latest(&mut second.job);
    second.opinion = latest.unwrap_or_else(|| std::mem::take(&mut second.opinion));
    if let Some(Ok(Err(failure))) = end {
        (second.engine, second.failure) = (None, Some(failure));
    }
    second.failure.take_if(|_| !tool.shows(ANALYSIS));
    let position = analysis.0.as_ref().map(|search| search.position.clone());
    let wanted = second
        .engine
        .clone()
        .zip(position)
        .filter(|_| tool.shows(ANALYSIS));
    if std::mem::replace(&mut second.asked, wanted.clone()) == wanted {
        return;
    }
    (second.opinion, second.job) = default();
    let Some((engine, position)) = wanted else {
        return drop(second.worker.start(|running, _| *running = None));
    };
    let options = host_options(&home);
    let job = second.worker.start_reporting(move |running, context| {
        running.take_if(|(old, _)| *old != engine);
        if context.stop.load(Ordering::Relaxed) {
            return Ok(());
        }
        let (_, host) = running
            .get_or_insert_with(|| (engine.clone(), host::Engine::new(&engine.path, options)));
        let report = &mut |opinion: &Opinion| context.report(opinion.clone());
        let ended = host.analyse(&position, (LINES, &SEARCHES), &context.stop, report);
        ended.map_err(|error| describe(&engine.name, &error))
    });
    second.job = Some(job.open_ended());
}

fn mark(second: Res<SecondOpinion>, mut marks: ResMut<MarksDraft>) {
    let line = second
        .previewed
        .and_then(|index| second.opinion.lines.get(index));
    if let Some((OpinionLine { moves, .. }, (_, position))) = line.zip(second.asked.as_ref()) {
        marks.play_out(position, &moves[..moves.len().min(LONGEST_PREVIEW)]);
    }
}

/// Nothing, for a player who has added no engine.
pub fn opinion_panel(
    InMut(ui): InMut<Ui>,
    settings: Res<Settings>,
    texts: Res<Texts>,
    waker: Res<Waker>,
    mut second: ResMut<SecondOpinion>,
    mut commands: Commands,
) {
    for engines in settings.engines.chunks(2) {
        let toggles = engines.iter().map(|engine| {
            let (name, is_on) = (
                String::from_iter(engine.name.chars().take(12)),
                second.engine.as_ref() == Some(engine),
            );
            let label = match is_on {
                true => say!(texts, "opinion-stop", name),
                false => say!(texts, "opinion-ask", name),
            };
            button(label, AskOpinion::Toggle(engine.clone())).selected(is_on)
        });
        widgets::button_row(ui, toggles, &mut commands);
    }
    let colors = ui.colors();
    if let Some(failure) = &second.failure {
        widgets::callout(ui, colors.alarm_wash, |ui| {
            widgets::paragraph(ui, texts.say(failure), 13.0, colors.alarm)
        });
    }
    let mut previewed = None;
    if let Some((engine, _)) = &second.asked {
        let (name, lines) = (&*engine.name, &second.opinion.lines);
        let heading = match lines.first() {
            Some(best) => say!(texts, "opinion-heading", name, depth = best.depth),
            None => texts.get("hint-working"),
        };
        widgets::note(ui, heading);
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (index, line) in lines.iter().enumerate() {
                let rest = Vec::from_iter(line.moves[1..].iter().take(4).map(ToString::to_string));
                let mut cells = [
                    Cell::new(line.moves[0].to_string(), 36.0, colors.ink),
                    Cell::new(
                        line.win_rate.map(percent).unwrap_or_default(),
                        44.0,
                        colors.ink,
                    ),
                    Cell::new(&line.score, 54.0, colors.ink),
                    Cell::new(rest.join(" "), ui.available_width() - 134.0, colors.muted),
                ];
                cells[0].font = theme::bold(13.0);
                let response = widgets::table_row(ui, &cells, false, Sense::click());
                previewed =
                    previewed.or((response.hovered() || response.has_focus()).then_some(index));
                if response
                    .on_hover_text(texts.get("opinion-detail"))
                    .clicked()
                {
                    commands
                        .write_message(GameCommand::Edit(Edit::Try(Move::Stone(line.moves[0]))));
                }
            }
            // The controls below stay where they are while the board is walked through.
            ui.add_space(widgets::LINE_HEIGHT * (LINES - lines.len().min(LINES)) as f32);
        });
    }
    if std::mem::replace(&mut second.previewed, previewed) != previewed {
        waker.now();
    }
}
