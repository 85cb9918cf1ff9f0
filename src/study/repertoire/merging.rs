//! Merges the record on screen with a file or another open record, into a new one.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::prelude::*;
use bevy_egui::egui::{TextWrapMode, Ui, vec2};
use gomoku_record::{ReadOptions, Warning};
use gomoku_rules::record::{Merger, NodeId, OtherSize, Record};
use gomoku_words::Phrase;

use crate::base::texts::board_size;
use crate::base::{AddIntent, AddToFrame, Dialog, Job, Jobs, Notices, Panel, RunNow, Step, Texts};
use crate::files::{Choosing, PathField, RecordFile, WaitingFiles, wording};
use crate::game::{GameCommand, GameEvent, Load, Session, TabId, Tabs};
use crate::widgets::theme::CONTROL_HEIGHT;
use crate::widgets::{self, Form, button};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Merging>()
        .add_intent::<MergeWith>()
        .add_to_frame(Step::Collect, (show_merged, start))
        .add_to_frame(Step::Think, cancel.run_if(resource_removed::<MergeDialog>));
}

#[derive(Message, Clone)]
pub enum MergeWith {
    /// Every game in it.
    File(PathBuf),
    Tab(TabId),
}

#[derive(Resource, Default)]
struct Merging(Option<Job<Result<Load, Phrase>>>);

fn start(
    session: Res<Session>,
    file: Res<RecordFile>,
    tabs: Res<Tabs>,
    files: Res<WaitingFiles>,
    jobs: Res<Jobs>,
    texts: Res<Texts>,
    mut asked: MessageReader<MergeWith>,
    mut merging: ResMut<Merging>,
) {
    let (other, name) = match asked.read().last().cloned() {
        Some(MergeWith::File(path)) => (Err(path.clone()), wording::file_name(&path)),
        Some(MergeWith::Tab(id)) if let Some((tab, file)) = tabs.get(id).zip(files.get(&id)) => (
            Ok(tab.session.game.record().clone()),
            file.name(&tab.session, &texts),
        ),
        _ => return,
    };
    let (record, title) = (
        session.game.record().clone(),
        format!("{} + {name}", file.name(&session, &texts)),
    );
    merging.0 = Some(jobs.start(move |context| {
        let mut merger = Merger::new(record);
        let warnings = match other {
            Ok(other) => (merger.add(&other, NodeId::ROOT).map(|_| Vec::new())).map_err(other_size),
            Err(path) => add_file(&mut merger, &path, &context.stop),
        };
        let warnings = warnings.map_err(|cause| phrase!("problem-merge", name, cause))?;
        let mut greeting = vec![phrase!(
            "merge-done",
            added = merger.added,
            conflicts = merger.conflicts.len()
        )];
        greeting.extend((merger.without_details > 0).then(|| phrase!("merge-details")));
        greeting.extend((merger.of_other_rules > 0).then(|| phrase!("merge-rules")));
        greeting.extend((merger.turned_comments > 0).then(|| phrase!("merge-turned")));
        greeting.extend(wording::warnings(warnings.iter()));
        let mut load = Load::of_unsaved(merger.record, GameEvent::Merged(merger.conflicts));
        load.session.game.go_to(NodeId::ROOT);
        (load.session.title, load.greeting) = (Some(title), greeting.into_iter().reduce(and_then));
        Ok(load)
    }));
}

fn and_then(first: Phrase, second: Phrase) -> Phrase {
    phrase!(
        "merge-sentences",
        first = vec![first],
        second = vec![second]
    )
}

fn other_size(OtherSize { found, wanted }: OtherSize) -> Vec<Phrase> {
    vec![phrase!(
        "merge-other-size",
        found = board_size(found),
        wanted = board_size(wanted)
    )]
}

/// Returns what the reader has dropped or guessed, or why nothing is merged.
fn add_file(
    merger: &mut Merger<Record>,
    path: &Path,
    stop: &AtomicBool,
) -> Result<Vec<Warning>, Vec<Phrase>> {
    let (mut warnings, mut refusal) = (Vec::new(), None);
    let options = ReadOptions {
        asked_size: Some(merger.record.size()),
        ..ReadOptions::for_file(path, None)
    };
    let read = gomoku_record::file_bytes(path).and_then(|bytes| {
        gomoku_record::read_each(&bytes, &options, &mut |game| {
            refusal = merger.add(&game.record, NodeId::ROOT).err();
            warnings.extend(game.warnings);
            match refusal.is_some() || stop.load(Ordering::Relaxed) {
                true => ControlFlow::Break(()),
                false => ControlFlow::Continue(()),
            }
        })
    });
    refusal.map(other_size).map_or(Ok(()), Err)?;
    warnings.extend(read.map_err(|error| wording::cause(&error))?);
    Ok(warnings)
}

fn show_merged(
    mut merging: ResMut<Merging>,
    mut notices: ResMut<Notices>,
    mut game: MessageWriter<GameCommand>,
) {
    match Job::finish(&mut merging.0) {
        Some(Ok(Ok(load))) => {
            game.write(GameCommand::Load(Box::new(load)));
        }
        Some(Ok(Err(problem))) => notices.set_remark(problem),
        _ => {}
    }
}

fn cancel(mut merging: ResMut<Merging>) {
    merging.0 = None;
}

#[derive(Resource, Default)]
pub struct MergeDialog(PathField);

impl Dialog for MergeDialog {
    const WIDTH: f32 = 540.0;
    const PANEL: Panel = |world, ui| world.draw(ui, merge);
}

fn merge(
    InMut(ui): InMut<Ui>,
    tabs: Res<Tabs>,
    files: Res<WaitingFiles>,
    merging: Res<Merging>,
    mut dialog: ResMut<MergeDialog>,
    mut form: Form,
) {
    form.title(ui, form.texts.get("merge-title"));
    ui.label(form.texts.get("merge-detail"));
    let is_busy = merging.0.is_some();
    widgets::fit_or_scroll(ui, "tabs", widgets::room(ui, 380.0), |ui| {
        let records = tabs.waiting().iter().map(|tab| &tab.session);
        for open in records.filter(|it| !it.is_under_way()) {
            let name = files
                .get(&open.tab())
                .map(|file| file.name(open, &form.texts));
            let with = button(
                say!(form.texts, "merge-with", name = name.unwrap_or_default()),
                MergeWith::Tab(open.tab()),
            );
            ui.style_mut().wrap_mode = Some(TextWrapMode::Truncate);
            (with.enabled(!is_busy)).show(
                ui,
                vec2(ui.available_width(), CONTROL_HEIGHT),
                &mut form.commands,
            );
        }
    });
    let entered = dialog.0.show(ui, &mut form, Choosing::Record, is_busy);
    let is_ready = !dialog.0.text.trim().is_empty() && !is_busy;
    if form.confirm(ui, "merge-start", is_ready) || entered && is_ready {
        form.send(MergeWith::File(dialog.0.path()));
    }
}
