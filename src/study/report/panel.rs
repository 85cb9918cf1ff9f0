//! The report's dialog.

use bevy::prelude::*;
use bevy_egui::egui::{Grid, Label, RichText, Sides, Ui};
use gomoku_coach::{Example, Habit, Report};
use gomoku_rules::Color;
use gomoku_study::StudyError;

use super::drill::DrillQuestions;
use super::gathering::Draft;
use crate::base::{Dialog, Job, Panel, RunNow, Texts};
use crate::widgets::{self, Form, Themed, theme};

const LISTED_IDEAS: usize = 5;
const LISTED_OPENINGS: usize = 8;
const DRILLED: usize = 8;

/// Puts an example on the board, with what its game is called.
#[derive(Message, Clone)]
pub struct ShowExample(pub Example, pub String);

#[derive(Resource)]
pub struct ReportDialog {
    pub job: Option<Job<Result<(), StudyError>, Draft>>,
    pub draft: Option<Draft>,
}

impl Dialog for ReportDialog {
    const WIDTH: f32 = 600.0;
    const PANEL: Panel = |world, ui| world.draw(ui, report);
}

fn report(InMut(ui): InMut<Ui>, dialog: Res<ReportDialog>, mut form: Form) {
    let texts = &form.texts;
    form.title(
        ui,
        match dialog
            .draft
            .as_ref()
            .and_then(|draft| draft.name.as_deref())
        {
            Some(name) => say!(texts, "report-title-of", name),
            None => texts.get("report-title"),
        },
    );
    let Some(draft) = dialog
        .draft
        .as_ref()
        .filter(|draft| draft.report.results.games > 0)
    else {
        ui.label(texts.get(match &dialog.draft {
            None if dialog.job.is_some() => "file-working",
            Some(Draft { name: None, .. }) => "report-none",
            _ => "list-nothing",
        }));
        return form.close_button(ui);
    };
    let report = &draft.report;
    if draft.to_review > 0 {
        widgets::note(ui, say!(texts, "report-working", games = draft.to_review));
        let all = report.reviewed + draft.to_review;
        widgets::progress_bar(ui, report.reviewed as f32 / all as f32);
    }
    let room = widgets::room(ui, if draft.to_review > 0 { 200.0 } else { 160.0 });
    widgets::fit_or_scroll(ui, "report", room, |ui| {
        results(ui, texts, report);
        heading(ui, texts.get("report-ideas"));
        widgets::sentence(ui, texts, &texts.causes(report), 13.0);
        if report.habits.is_empty() && draft.to_review == 0 {
            ui.label(texts.get("report-no-ideas"));
        }
        for (rank, habit) in report.habits.iter().take(LISTED_IDEAS).enumerate() {
            idea(ui, texts, draft, habit, rank == 0, &mut form.commands);
        }
        heading(ui, texts.get("report-by-opening"));
        let openings = report.by_opening.iter().take(LISTED_OPENINGS);
        table(
            ui,
            "openings",
            openings.map(|&(it, all)| [texts.beginning(it), texts.results(all)]),
        );
    });
    if form.offer(ui, "report-drill", !report.habits.is_empty()) {
        let examples = report.habits[0].examples.iter().take(DRILLED);
        form.send(DrillQuestions(
            examples.map(|it| it.question.clone()).collect(),
        ));
    }
}

fn heading(ui: &mut Ui, text: String) {
    ui.add_space(6.0);
    ui.label(theme::bold_text(text, 15.0));
}

fn table(ui: &mut Ui, id: &str, rows: impl Iterator<Item = [String; 2]>) {
    Grid::new(id)
        .min_row_height(16.0)
        .spacing([16.0, 2.0])
        .show(ui, |ui| {
            for row in rows {
                row.into_iter()
                    .for_each(|cell| _ = ui.label(RichText::new(cell).size(13.0)));
                ui.end_row();
            }
        });
}

fn results(ui: &mut Ui, texts: &Texts, report: &Report) {
    ui.label(theme::bold_text(texts.results(report.results), 15.0));
    let colours = Color::BOTH.into_iter().zip(report.by_colour);
    let colours = colours.map(|(color, all)| [texts.as_colour(color), texts.results(all)]);
    table(
        ui,
        "results",
        colours.chain(texts.periods(report).into_iter().flatten()),
    );
}

fn idea(
    ui: &mut Ui,
    texts: &Texts,
    draft: &Draft,
    habit: &Habit,
    is_first: bool,
    commands: &mut Commands,
) {
    let fill = if is_first {
        ui.colors().accent_wash
    } else {
        ui.colors().well
    };
    widgets::callout(ui, fill, |ui| {
        (
            ui.spacing_mut().item_spacing.y,
            ui.spacing_mut().interact_size.y,
        ) = (2.0, 18.0);
        let name = format!("{}×  {}", habit.examples.len(), texts.idea(habit.idea));
        let name = |ui: &mut Ui| ui.add(Label::new(theme::bold_text(name, 14.0)).truncate());
        let example = habit.examples[0].clone();
        let title = draft.titles[example.game].clone();
        let link = texts.button("report-show-example", ShowExample(example, title));
        Sides::new()
            .shrink_left()
            .show(ui, name, |ui| link.show_as_link(ui, commands));
        widgets::sentence(ui, texts, &texts.advice(habit.idea), 13.0);
        let detail = texts.habit(habit, &draft.report);
        if !detail.is_empty() {
            widgets::note(ui, detail);
        }
    });
}
