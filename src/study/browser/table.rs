//! The table of games, under the line that sums them up.

use bevy::prelude::*;
use bevy_egui::egui::{Label, Sense, Sides, Ui};
use gomoku_rules::Color;
use gomoku_study::{Column, GameRow, Listing};

use super::state::{Browser, BrowserCommand};
use crate::base::texts::percent;
use crate::base::{Texts, Waker};
use crate::study::GameDatabase;
use crate::study::waiting::show_wait;
use crate::widgets::{self, Cell, Themed, theme};

/// Each with its name, and its width: a part that is fixed, and a share of what those leave.
const COLUMNS: [(Column, &str, f32, f32); 6] = [
    (Column::Black, "color-black", 0.0, 0.37),
    (Column::White, "color-white", 0.0, 0.37),
    (Column::Result, "column-result", 58.0, 0.0),
    (Column::Length, "column-length", 60.0, 0.0),
    (Column::Date, "column-date", 84.0, 0.0),
    (Column::Event, "column-event", 0.0, 0.26),
];
/// The well's margins and its scroll bar.
const FRAME: f32 = 16.0;

pub fn games(
    InMut(ui): InMut<Ui>,
    database: Res<GameDatabase>,
    texts: Res<Texts>,
    waker: Res<Waker>,
    browser: ResMut<Browser>,
    mut commands: Commands,
) {
    let browser = browser.into_inner();
    let Some(listing) = &browser.listing else {
        return show_wait(ui, &texts, &database);
    };
    summary(ui, &texts, browser, listing, &database);
    let spare = ui.available_width() - FRAME - COLUMNS.iter().map(|it| it.2).sum::<f32>();
    let widths = COLUMNS.map(|(.., fixed, share)| fixed + share * spare);
    let (colors, order) = (ui.colors(), browser.order);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        ui.add_space(3.0);
        for ((column, name, ..), width) in COLUMNS.into_iter().zip(widths) {
            let arrow = match (order.column == column, order.is_reversed) {
                (false, _) => "",
                (true, false) => "↑",
                (true, true) => "↓",
            };
            let mut cell = Cell::new(texts.get(name) + arrow, width, colors.ink);
            cell.font = theme::bold(12.0);
            if widgets::table_row(ui, &[cell], false, Sense::click()).clicked() {
                commands.write_message(BrowserCommand::Sort(column));
            }
        }
    });
    ui.add_space(-ui.spacing().item_spacing.y - 3.0);
    let shown = std::mem::take(&mut browser.scrolls).then_some(browser.chosen);
    let mut in_view = None;
    widgets::table(
        ui,
        "games",
        ui.available_height(),
        (listing.ids.len(), shown),
        |ui, index| {
            in_view.get_or_insert(index..index).end = index + 1;
            let row = browser
                .rows
                .get(&listing.ids[index])
                .and_then(Option::as_ref);
            let cells = row
                .map(cells)
                .unwrap_or_default()
                .into_iter()
                .zip(widths)
                .zip(0..);
            let ink = |column| if column < 3 { colors.ink } else { colors.muted };
            let mut cells = Vec::from_iter(
                cells.map(|((text, width), column)| Cell::new(text, width, ink(column))),
            );
            // A library has no players, and goes by its file.
            if let Some(game) = row.filter(|it| it.black.is_empty() && it.white.is_empty()) {
                cells.splice(
                    ..2,
                    [Cell::new(&game.source, widths[0] + widths[1], colors.muted)],
                );
            }
            let response = widgets::table_row(ui, &cells, index == browser.chosen, Sense::CLICK);
            if response.double_clicked() && index == browser.chosen {
                commands.write_message(BrowserCommand::Open);
            } else if response.clicked() {
                commands.write_message(BrowserCommand::Choose(index));
            }
        },
    );
    let in_view = in_view.unwrap_or_default();
    if std::mem::replace(&mut browser.in_view, in_view.clone()) != in_view {
        waker.now();
    }
}

fn cells(game: &GameRow) -> [String; 6] {
    let result = game.result.map_or("", |result| match result.winner {
        Some(Color::Black) => "1–0",
        Some(Color::White) => "0–1",
        None => "½–½",
    });
    let event = if game.event.is_empty() {
        &game.source
    } else {
        &game.event
    };
    [
        &*game.black,
        &game.white,
        result,
        &game.length.to_string(),
        &game.date,
        event,
    ]
    .map(String::from)
}

fn summary(
    ui: &mut Ui,
    texts: &Texts,
    browser: &Browser,
    listing: &Listing,
    database: &GameDatabase,
) {
    let (count, [won, drawn, lost]) = (listing.ids.len(), listing.results);
    let is_whole =
        (browser.asked.as_ref()).is_some_and(|(it, ..)| it.filter.takes_all() && it.at.is_none());
    let standing = match browser.listing_job {
        _ if browser.search.is_marking() => texts.get("pattern-marking"),
        Some(_) if listing.searched < 1.0 => say!(
            texts,
            "database-searching",
            share = percent(listing.searched)
        ),
        _ if database.is_working() => texts.get("file-working"),
        _ if count == 0 && is_whole => texts.get("database-empty"),
        _ if won + drawn + lost > 0 => say!(texts, "database-results", won, drawn, lost),
        _ => String::new(),
    };
    let count =
        |ui: &mut Ui| ui.label(theme::bold_text(say!(texts, "explorer-games", count), 14.0));
    let standing = |ui: &mut Ui| ui.add(Label::new(standing).truncate());
    Sides::new()
        .height(18.0)
        .shrink_right()
        .show(ui, count, standing);
}
