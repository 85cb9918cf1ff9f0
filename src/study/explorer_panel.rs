//! The explorer's panel: the moves with their results, the games, and the way to a drill.

use bevy::prelude::*;
use bevy_egui::egui::{
    Align2, Color32, FontId, Label, Rect, RichText, Sense, Sides, Stroke, StrokeKind, Ui,
    WidgetInfo, WidgetType, vec2,
};
use gomoku_rules::Color;
use gomoku_rules::record::NodeId;
use gomoku_study::{Filter, GameRow, Tally};

use super::explorer_state::MoveRow;
use super::waiting::show_wait;
use super::{DatabaseCommand, DrillLine, Explorer, GameDatabase, ImportDialog, ShowGames};
use crate::base::texts::percent;
use crate::base::{Navigate, Texts, Waker};
use crate::board::Shown;
use crate::files::game_list::{ListedGame, joined, outcome, pairing, row_button};
use crate::game::{Edit, GameCommand, Session};
use crate::widgets::{self, Themed, button, theme};

const ROW_HEIGHT: f32 = 21.0;
/// More would push the games out of a small window.
const FIRST_ROWS: usize = 8;
/// The right edge of the count, and the left edge of the results.
const COUNT_END: f32 = 88.0;
const BAR_START: f32 = 96.0;
/// For the book's win rate, or an opening's name.
const REMARK_WIDTHS: [f32; 2] = [46.0, 118.0];

pub fn explorer_panel(
    InMut(ui): InMut<Ui>,
    session: Res<Session>,
    shown: Res<Shown>,
    mut database: ResMut<GameDatabase>,
    texts: Res<Texts>,
    waker: Res<Waker>,
    mut explorer: ResMut<Explorer>,
    mut commands: Commands,
) {
    let Some(found) = explorer.found() else {
        return show_wait(ui, &texts, &database);
    };
    let (count, is_filtered) = (found.explored.games, !database.filter.takes_all());
    let title = match is_filtered {
        true => say!(texts, "explorer-games-filtered", count),
        false => say!(texts, "explorer-games", count),
    };
    let title = |ui: &mut Ui| ui.label(theme::bold_text(title, 13.0));
    let list = texts.button("explorer-filter", ShowGames(Some(shown.position.clone())));
    let list = |ui: &mut Ui| list.show_as_link(ui, &mut commands);
    Sides::new().height(18.0).show(ui, title, list);
    let before = database.filter.clone();
    scope(ui, &texts, &mut database.filter, explorer.is_beside_tool);
    if before != database.filter {
        waker.now();
    }

    let (rows, mut shows_all) = (&explorer.rows, explorer.shows_all);
    let listed = if shows_all {
        rows.len()
    } else {
        rows.len().min(FIRST_ROWS)
    };
    let previewed = moves(ui, &texts, &rows[..listed], &mut commands);
    if rows.len() > FIRST_ROWS {
        widgets::switch(
            ui,
            &mut shows_all,
            say!(texts, "explorer-all", count = rows.len()),
            None,
        );
    }
    if let count @ 1.. = found.explored.off_board {
        widgets::note(ui, say!(texts, "explorer-off-board", count));
    }
    if count == 0 && !is_filtered && shown.position.stone_count() == 0 {
        texts
            .button("explorer-import", Navigate::open(ImportDialog::default()))
            .show_as_link(ui, &mut commands);
    }
    if session.game.record().first_child(NodeId::ROOT).is_some() {
        let drills = Color::BOTH.map(|color| {
            button(
                say!(texts, "drill-as", side = color.to_string()),
                DrillLine(color),
            )
        });
        widgets::button_row(ui, drills, &mut commands);
    }
    for game in &found.games {
        if row_button(ui, game_row(&texts, game), ui.available_width()) {
            commands.write_message(DatabaseCommand::Open(game.id, Some(shown.position.clone())));
        }
    }
    explorer.shows_all = shows_all;
    if std::mem::replace(&mut explorer.previewed, previewed) != previewed {
        waker.now();
    }
}

/// Whose games these are, and where the stones may stand.
fn scope(ui: &mut Ui, texts: &Texts, filter: &mut Filter, is_beside_tool: bool) {
    if !filter.player.trim().is_empty() {
        let side = filter
            .color
            .map_or("either".to_owned(), |color| color.to_string());
        let words = say!(texts, "explorer-player", name = filter.player.trim(), side);
        let whose = |ui: &mut Ui| ui.add(Label::new(RichText::new(words).size(13.0)).truncate());
        let all = |ui: &mut Ui| {
            ui.link(
                RichText::new(texts.get("explorer-everyone"))
                    .small()
                    .underline()
                    .color(ui.colors().accent),
            )
        };
        if Sides::new()
            .height(18.0)
            .shrink_left()
            .show(ui, whose, all)
            .1
            .clicked()
        {
            (filter.player, filter.color) = default();
        }
    }
    if !is_beside_tool || filter.is_shifted {
        widgets::switch(
            ui,
            &mut filter.is_shifted,
            texts.get("explorer-shifted"),
            None,
        );
    }
}

fn game_row(texts: &Texts, game: &GameRow) -> ListedGame {
    let outcome = outcome(texts, game.result, game.length as usize);
    ListedGame {
        players: pairing(&game.black, &game.white).unwrap_or_else(|| game.source.clone()),
        details: joined(&[&outcome, &game.date, &game.event]),
    }
}

/// Returns the move that is pointed at.
fn moves(
    ui: &mut Ui,
    texts: &Texts,
    rows: &[MoveRow],
    commands: &mut Commands,
) -> Option<gomoku_rules::Point> {
    let (colors, mut previewed) = (ui.colors(), None);
    let has_book = rows.iter().any(|row| row.book.is_some());
    let remark_width = match rows.iter().any(|row| row.named.is_some()) {
        true => REMARK_WIDTHS[1],
        false => REMARK_WIDTHS[0] * f32::from(has_book),
    };
    let height = ROW_HEIGHT * (rows.len() + usize::from(!rows.is_empty())) as f32;
    let (table, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let place = |index: usize| {
        let top = table.min + vec2(0.0, ROW_HEIGHT * index as f32);
        Rect::from_min_size(top, vec2(table.width(), ROW_HEIGHT))
    };
    let painter = ui.painter().clone();
    let write = |rect: Rect, x: f32, align, text: String, font, color| {
        painter.text(rect.left_center() + vec2(x, 0.0), align, text, font, color);
    };
    let (left, right) = (Align2::LEFT_CENTER, Align2::RIGHT_CENTER);
    let figure =
        |rect, x, text| write(rect, x, right, text, FontId::proportional(12.0), colors.ink);
    let end = table.width() - 4.0;
    let has_games = rows.iter().any(|row| row.tally.games > 0);
    for (is_shown, x, align, key) in [
        (!rows.is_empty(), 6.0, left, "explorer-move"),
        (has_games, COUNT_END, right, "explorer-count"),
        (
            has_games && remark_width < REMARK_WIDTHS[1],
            BAR_START,
            left,
            "explorer-results",
        ),
        (has_book, end, right, "explorer-book"),
    ] {
        if is_shown {
            write(
                place(0),
                x,
                align,
                texts.get(key),
                FontId::proportional(11.0),
                colors.muted,
            );
        }
    }
    for (index, row) in rows.iter().enumerate() {
        let (rect, name) = (place(index + 1), texts.played(Some(row.played)));
        let response = ui.interact(rect, ui.id().with(("explored", index)), Sense::click());
        let Tally {
            games,
            black,
            white,
            draws,
        } = row.tally;
        let tally = (games > 0).then(|| say!(texts, "explorer-tally", games, black, white, draws));
        let proof = book_word(texts, row).filter(|_| row.is_proved);
        let proof = proof.map(|word| say!(texts, "explorer-proved", word));
        let detail = Vec::from_iter(tally.into_iter().chain(proof)).join("\n");
        response.widget_info(|| {
            WidgetInfo::labeled(WidgetType::Button, true, format!("{name}: {detail}"))
        });
        if response.hovered() || response.has_focus() {
            previewed = row.played.point();
            painter.rect_filled(rect, 4, colors.selection);
        }
        write(rect, 6.0, left, name, theme::bold(13.0), colors.ink);
        if games > 0 {
            figure(rect, COUNT_END, games.to_string());
            let bar = Rect::from_x_y_ranges(
                rect.left() + BAR_START..=rect.right() - remark_width - 2.0,
                rect.shrink(3.0).y_range(),
            );
            results_bar(ui, bar, row.tally);
        }
        let name = row.named.map(|named| texts.opening_name(named));
        match (name, book_word(texts, row)) {
            (None, Some(word)) if row.is_proved => {
                write(rect, end, right, word, theme::bold(12.0), colors.ink)
            }
            (name, word) => name
                .or(word)
                .into_iter()
                .for_each(|it| figure(rect, end, it)),
        }
        let response = if !detail.is_empty() {
            response.on_hover_text(detail)
        } else {
            response
        };
        if response.clicked() {
            commands.write_message(GameCommand::Edit(Edit::Follow(row.played)));
        }
    }
    previewed
}

/// Only a proof is called a win or a loss.
fn book_word(texts: &Texts, row: &MoveRow) -> Option<String> {
    row.book.map(|score| match row.is_proved {
        true if score.is_win() => texts.get("explorer-wins"),
        true => texts.get("analysis-loses"),
        false => percent(score.win_rate().clamp(0.01, 0.99)),
    })
}

/// Black's wins from the left, then the draws, then White's wins.
fn results_bar(ui: &Ui, bar: Rect, tally: Tally) {
    let (decided, mut left) = (tally.black + tally.draws + tally.white, bar.left());
    for (count, fill, ink) in [
        (tally.black, theme::BLACK_SHARE, Color32::WHITE),
        (tally.draws, theme::EVEN_LINE, Color32::BLACK),
        (tally.white, theme::WHITE_SHARE, Color32::BLACK),
    ] {
        let share = count as f32 / decided.max(1) as f32;
        let part = Rect::from_x_y_ranges(left..=left + share * bar.width(), bar.y_range());
        ui.painter().rect_filled(part, 0, fill);
        if part.width() > 28.0 {
            let font = FontId::proportional(10.5);
            ui.painter().text(
                part.center(),
                Align2::CENTER_CENTER,
                percent(share),
                font,
                ink,
            );
        }
        left = part.right();
    }
    if decided > 0 {
        ui.painter().rect_stroke(
            bar,
            0,
            Stroke::new(1.0, ui.colors().muted),
            StrokeKind::Inside,
        );
    }
}
