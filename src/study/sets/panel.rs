//! The card of the problem sets.

use bevy::prelude::*;
use bevy_egui::egui::{Label, Sense, Sides, Ui};
use gomoku_coach::sets::{Finding, MAX_PROBLEMS};
use gomoku_rules::Rule;
use gomoku_store::RecentSet;

use super::making::MakeSetDialog;
use super::opening::OpenSetDialog;
use super::printing::PrintDialog;
use super::state::{OpenSet, SetCommand, Sets, Shown};
use crate::base::{Navigate, Texts, shortcuts};
use crate::files::game_list::{ListedGame, row_button};
use crate::files::wording;
use crate::progress::PlayerProgress;
use crate::widgets::{self, Cell, Themed, theme};

/// The widths of a row's number, side to move and standing.
const WIDTHS: [f32; 3] = [44.0, 116.0, 122.0];

pub fn panel(
    InMut(ui): InMut<Ui>,
    progress: Res<PlayerProgress>,
    texts: Res<Texts>,
    mut sets: ResMut<Sets>,
    mut commands: Commands,
) {
    match &mut sets.open {
        Some(open) => problems(ui, &texts, open, &progress, &mut commands),
        None => ways(ui, &texts, &progress, &mut commands),
    }
}

fn ways(ui: &mut Ui, texts: &Texts, progress: &PlayerProgress, commands: &mut Commands) {
    let open = texts.button("sets-open", Navigate::open(OpenSetDialog::default()));
    let make = texts.button("sets-make", Navigate::open(MakeSetDialog::default()));
    let tiles = [
        (open.primary(), texts.get("sets-open-detail")),
        (make, texts.get("sets-make-detail")),
    ];
    widgets::tile_row(ui, tiles, commands);
    for set in &progress.sets.0 {
        let row = ListedGame {
            players: wording::file_name(&set.path),
            details: set.path.display().to_string(),
        };
        if row_button(ui, row, ui.available_width()) {
            commands.write_message(SetCommand::Open(set.clone()));
        }
    }
}

fn problems(
    ui: &mut Ui,
    texts: &Texts,
    open: &mut OpenSet,
    progress: &PlayerProgress,
    commands: &mut Commands,
) {
    let (count, top) = (open.ids.len(), ui.cursor().top());
    let solved = (0..count)
        .filter(|&index| open.is_solved(index, progress))
        .count();
    let name = |ui: &mut Ui| ui.add(Label::new(theme::bold_text(open.name(), 16.0)).truncate());
    let standing = |ui: &mut Ui| ui.label(say!(texts, "set-standing", solved, count));
    Sides::new().shrink_left().show(ui, name, standing);
    let solve = texts
        .button("set-solve", SetCommand::SolveFrom(0))
        .key(shortcuts::GO_ON);
    let actions = [
        solve
            .primary()
            .enabled(open.first_unsolved(0, progress).is_some()),
        texts.button("print-open", Navigate::open(PrintDialog::new(open))),
        texts.button("set-another", SetCommand::Close),
    ];
    widgets::button_row(ui, actions, commands);
    assumptions(ui, texts, open, commands);

    let [unsound, several] = [Shown::NoWin, Shown::Several].map(|it| open.listed(it));
    let kinds = vec![
        (Shown::All, say!(texts, "set-shown-all", count)),
        (
            Shown::NoWin,
            say!(texts, "set-shown-no-win", count = unsound.len()),
        ),
        (
            Shown::Several,
            say!(texts, "set-shown-several", count = several.len()),
        ),
    ];
    widgets::segments(ui, &mut open.shown, kinds);
    let done = open.findings.iter().flatten().count();
    widgets::note(
        ui,
        match done < count {
            true => say!(texts, "set-checking", done, count),
            false => texts.get("set-checked"),
        },
    );
    let listed = open.listed(open.shown);
    let current = open
        .current
        .take()
        .and_then(|index| listed.binary_search(&index).ok());
    let room = ui.ctx().content_rect().height().min(600.0) - 150.0 - (ui.cursor().top() - top);
    widgets::table(
        ui,
        "problems",
        room,
        (listed.len(), current),
        |ui, place| {
            let (index, colors) = (listed[place], ui.colors());
            let (problem, is_solved) = (&open.set.problems[index], open.is_solved(index, progress));
            let (standing, ink) = match &open.findings[index] {
                _ if is_solved && open.shown == Shown::All => {
                    (Some("set-row-solved"), colors.accent)
                }
                Some(Finding::NoWin) => (Some("set-row-no-win"), colors.alarm),
                Some(Finding::Unknown) => (Some("set-row-unknown"), colors.alarm),
                Some(Finding::GameOver) => (Some("set-row-over"), colors.alarm),
                found => (
                    found
                        .iter()
                        .any(Finding::has_several)
                        .then_some("set-row-several"),
                    colors.muted,
                ),
            };
            let mover = texts.say(&texts.printed_task(problem, None));
            let cells = [
                Cell::new((index + 1).to_string(), WIDTHS[0], colors.ink),
                Cell::new(mover, WIDTHS[1], colors.muted),
                Cell::new(
                    &problem.title,
                    ui.available_width() - WIDTHS.iter().sum::<f32>(),
                    colors.ink,
                ),
                Cell::new(
                    standing.map(|key| texts.get(key)).unwrap_or_default(),
                    WIDTHS[2],
                    ink,
                ),
            ];
            let row = widgets::table_row(ui, &cells, false, Sense::click());
            let doubt = open.findings[index].as_ref().filter(|it| !it.is_solvable());
            let details = [
                Some(cells[2].text.clone()).filter(|it| !it.is_empty()),
                doubt.and_then(|it| texts.set_doubt(it)),
            ];
            let details = Vec::from_iter(details.into_iter().flatten()).join("\n");
            if (if details.is_empty() {
                row
            } else {
                row.on_hover_text(details)
            })
            .clicked()
            {
                commands.write_message(SetCommand::Solve(index));
            }
        },
    );
}

/// What was left out or guessed in reading the set.
fn assumptions(ui: &mut Ui, texts: &Texts, open: &OpenSet, commands: &mut Commands) {
    let set = &open.set;
    if let Some(assumed) = set.assumed {
        let mut rule = assumed;
        ui.horizontal(|ui| {
            let name = texts.get("set-assumed-rule");
            ui.label(&name);
            let list = |ui: &mut Ui| {
                widgets::drop_down(ui, "rule", &mut rule, Rule::ALL.iter().copied(), |&it| {
                    texts.rule(it)
                })
            };
            widgets::named_group(ui, name, list);
        });
        if rule != assumed {
            let (path, rule) = (open.source.path.clone(), Some(rule));
            commands.write_message(SetCommand::Open(RecentSet { path, rule }));
        }
    }
    let skipped = set.skipped.first().map(|(path, error)| {
        let (name, cause) = (wording::file_name(path), wording::cause(error));
        phrase!("set-skipped", count = set.skipped.len(), name, cause)
    });
    let warned = set.warnings.first().map(|(path, warning)| {
        let (name, what) = (wording::file_name(path), vec![wording::warning(warning)]);
        phrase!("set-warned", count = set.warnings.len(), name, what)
    });
    let cut = set.is_cut.then(|| phrase!("set-cut", most = MAX_PROBLEMS));
    for remark in [cut, skipped, warned].into_iter().flatten() {
        widgets::note(ui, texts.say(&remark));
    }
}
