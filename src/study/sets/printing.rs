//! Writes problems of the open set as pages to print.

use std::path::PathBuf;
use std::sync::atomic::Ordering;

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};
use gomoku_coach::CoachWords;
use gomoku_coach::sets::worksheet;
use gomoku_record::Format;
use gomoku_words::{Language, Phrase};

use super::state::{OpenSet, Sets};
use crate::base::{AddToFrame, Dialog, Job, Jobs, Navigate, Notices, Panel, RunNow, Step};
use crate::files::{Choosing, PathField, free_path, wording};
use crate::widgets::{self, Form, Themed, form_row};

/// Ten pages, which is what a longer set suggests.
const FIRST_PROBLEMS: usize = 60;

pub(super) fn plugin(app: &mut App) {
    app.add_to_frame(Step::React, finish);
}

#[derive(Resource)]
pub(super) struct PrintDialog {
    path: PathField,
    /// The numbers of the first and the last.
    range: [u32; 2],
    /// It tells the share that is solved.
    job: Option<Job<Result<Phrase, Phrase>, f32>>,
    done: f32,
}

impl PrintDialog {
    pub fn new(open: &OpenSet) -> Self {
        let base = std::env::home_dir()
            .unwrap_or_default()
            .join(open.name() + ".html");
        Self {
            path: PathField::at(&free_path(Some(&base), Format::Html, |_| false)),
            range: [1, open.ids.len().min(FIRST_PROBLEMS) as u32],
            job: None,
            done: 0.0,
        }
    }

    fn start(&mut self, jobs: &Jobs, open: &OpenSet, path: PathBuf, language: Language) {
        let (set, title, range) = (
            open.set.clone(),
            open.name(),
            self.range[0] as usize - 1..self.range[1] as usize,
        );
        let known = open.findings[range.clone()].to_vec();
        self.job = Some(jobs.start(move |context| {
            let (mut problems, count, name) = (Vec::new(), range.len(), wording::file_name(&path));
            for (index, known) in range.zip(known) {
                let problem = &set.problems[index];
                problems.push((
                    index + 1,
                    problem,
                    known.unwrap_or_else(|| problem.solve(&context.stop)),
                ));
                context.report(problems.len() as f32 / count as f32);
                if context.stop.load(Ordering::Relaxed) {
                    return Err(phrase!("export-stopped"));
                }
            }
            let doubted = problems
                .iter()
                .filter(|it| !it.2.is_solvable() || it.2.has_several())
                .count();
            let numbered = problems
                .iter()
                .map(|(number, problem, finding)| (*number, *problem, finding));
            let pages = worksheet(&title, numbered, &CoachWords::new(language)).write();
            gomoku_record::save_file(&path, pages.bytes)
                .map_err(|it| wording::not_saved(name.clone(), &it))?;
            Ok(phrase!("print-done", name, count, doubted))
        }));
    }
}

impl Dialog for PrintDialog {
    const WIDTH: f32 = 540.0;
    const PANEL: Panel = |world, ui| world.draw(ui, print);
}

fn print(InMut(ui): InMut<Ui>, sets: Res<Sets>, mut dialog: ResMut<PrintDialog>, mut form: Form) {
    let Some(open) = &sets.open else {
        return form.close_button(ui);
    };
    form.title(ui, form.texts.get("print-title"));
    form_row(ui, form.texts.get("print-problems"), |ui| {
        let ([first, last], count) = (&mut dialog.range, open.ids.len() as u32);
        widgets::number(ui, first, 1..=count, form.texts.get("print-to"));
        widgets::number(
            ui,
            last,
            *first..=count,
            say!(form.texts, "print-of", count),
        );
    });
    let is_busy = dialog.job.is_some();
    let entered = dialog.path.show(ui, &mut form, Choosing::Target, is_busy);
    widgets::form_note(ui, form.texts.get("print-detail"));
    if is_busy {
        widgets::progress_bar(ui, dialog.done);
    }
    let target = dialog
        .path
        .target(&[Format::Html])
        .filter(|_| !is_busy && dialog.range.is_sorted());
    let replaces = target.iter().any(|it| it.0.exists());
    if replaces {
        ui.label(RichText::new(form.texts.get("save-exists")).color(ui.colors().alarm));
    }
    let is_clicked = form.confirm(
        ui,
        if replaces {
            "save-replace"
        } else {
            "button-save"
        },
        target.is_some(),
    );
    if let Some((path, _)) = target.filter(|_| is_clicked || entered && !replaces) {
        dialog.start(&form.jobs, open, path, form.texts.language());
    }
}

fn finish(
    dialog: Option<ResMut<PrintDialog>>,
    mut notices: ResMut<Notices>,
    mut navigation: MessageWriter<Navigate>,
) {
    let Some(mut dialog) = dialog else {
        return;
    };
    match Job::finish_or_latest(&mut dialog.job) {
        (_, Some(Ok(Ok(remark)))) => {
            notices.set_remark(remark);
            navigation.write(Navigate::CloseDialog);
        }
        (_, Some(Ok(Err(problem)))) => notices.set_remark(problem),
        (done, _) => dialog.done = done.unwrap_or(dialog.done),
    }
}
