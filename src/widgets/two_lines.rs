//! Two small boards side by side: the game's line, and the better one.

use bevy_egui::egui::{Align2, Color32, Sense, Stroke, Ui, Vec2, vec2};
use gomoku_coach::Reviewed;
use gomoku_rules::{Color, Move, Point, Position};

use super::buttons::share;
use super::controls::paint_stone;
use super::theme::{self, Themed};
use crate::base::Texts;
use crate::base::texts::percent;

/// The fewest lines that a small board shows.
const FEWEST_LINES: i32 = 7;

/// Whether no idea tells a move from the better one, so that the lines must speak for themselves.
pub fn needs_two_lines(reviewed: &Reviewed) -> bool {
    reviewed.idea().is_none() && !reviewed.instead.is_empty()
}

/// `position` is the one before the move.
pub fn two_lines(ui: &mut Ui, texts: &Texts, position: &Position, reviewed: &Reviewed) {
    let lines = reviewed.two_lines();
    let span = |along: fn(Point) -> i32| {
        let all = || lines.iter().flatten().map(|&point| along(point));
        (all().min().unwrap_or(0), all().max().unwrap_or(0))
    };
    let (spans, size) = (
        [span(Point::column), span(Point::row)],
        position.size().lines(),
    );
    let widest = spans
        .map(|(first, last)| last - first + 3)
        .into_iter()
        .max();
    let count = widest.unwrap_or(0).max(FEWEST_LINES).min(size);
    let corner = spans.map(|(first, last)| ((first + last + 1 - count) / 2).clamp(0, size - count));
    let [played, better] = (lines.each_ref()).map(|line| line.first().copied().map(Move::Stone));
    let captions = [
        say!(
            texts,
            "review-line-played",
            point = texts.played(played),
            chances = percent(reviewed.chances_of(reviewed.color))
        ),
        say!(
            texts,
            "review-line-better",
            point = texts.played(better),
            chances = percent(reviewed.chances_before())
        ),
    ];
    let side = share(ui, 2);
    ui.horizontal(|ui| {
        for (line, caption) in lines.iter().zip(captions) {
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                small_board(ui, side, position, line, corner, count);
                ui.small(caption);
            });
        }
    });
}

/// `count` lines of the board from a corner on, with a line's stones numbered.
fn small_board(
    ui: &mut Ui,
    side: f32,
    position: &Position,
    line: &[Point],
    [left, bottom]: [i32; 2],
    count: i32,
) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
    let (painter, colors, cell) = (ui.painter_at(rect), ui.colors(), side / count as f32);
    let place = |column: i32, row: i32| {
        rect.left_bottom() + cell * vec2((column - left) as f32 + 0.5, (bottom - row) as f32 - 0.5)
    };
    painter.rect_filled(rect, theme::CORNER, colors.board);
    let (last, ink) = (position.size().lines() - 1, Stroke::new(0.6, colors.lines));
    for at in 0..=last {
        painter.line_segment([place(at, 0), place(at, last)], ink);
        painter.line_segment([place(0, at), place(last, at)], ink);
    }
    let turns = [position.to_move(), position.to_move().opponent()]
        .into_iter()
        .cycle();
    let played = line.iter().copied().zip(turns);
    for (point, color) in position.stones().chain(played.clone()) {
        paint_stone(
            &painter,
            place(point.column(), point.row()),
            0.47 * cell,
            color,
        );
    }
    for ((point, color), number) in played.zip(1..) {
        let ink = match color {
            Color::Black => Color32::WHITE,
            Color::White => Color32::BLACK,
        };
        let (at, font) = (
            place(point.column(), point.row()),
            theme::bold((0.7 * cell).round()),
        );
        painter.text(at, Align2::CENTER_CENTER, format!("{number}"), font, ink);
    }
}
