//! Text on the board: coordinates, move numbers, a record's labels and its variations.
//!
//! It is painted by egui, over the entities, so that it has the same fonts as the panels.

use bevy::prelude::{InMut, Res};
use bevy_egui::egui::{
    Align2, Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, pos2, vec2,
};
use gomoku_rules::record::Mark;
use gomoku_rules::{Color, Point, Position};
use gomoku_store::Theme;

use super::{Aim, BoardLayout, BoardOverride, CoachMarks, KnownHere, Shown, Tone};
use crate::base::{Palette, UiFocus};
use crate::game::Session;
use crate::settings::Settings;
use crate::widgets::{paint_stone, theme};

const LONGEST_LABEL: usize = 4;
/// Dark enough for white letters in every theme.
const PROVED_WIN: Color32 = Color32::from_rgb(0, 120, 66);

pub fn lettering(
    InMut(ui): InMut<Ui>,
    session: Res<Session>,
    shown: Res<Shown>,
    known: Res<KnownHere>,
    other: Res<BoardOverride>,
    marks: Res<CoachMarks>,
    layout: Res<BoardLayout>,
    aim: Res<Aim>,
    focus: Res<UiFocus>,
    settings: Res<Settings>,
) {
    let zoom = ui.ctx().zoom_factor();
    let pen = Pen {
        painter: ui.painter(),
        layout: &layout,
        palette: layout.palette(),
        position: &shown.position,
        zoom,
        cell: layout.cell() / zoom,
    };
    pen.coordinates(aim.point(&layout).filter(|_| focus.shows_board()));
    pen.coach_marks(&marks);
    if other.0.is_some() || !session.has_record() {
        return;
    }
    let game = &session.game;
    let notes = game.record().notes(game.cursor());
    let (labels, shapes) = match session.is_studied() {
        true => (&known.labels, &known.marks),
        false => (&notes.labels, &notes.marks),
    };
    let is_plain = |point| {
        labels.iter().all(|(at, _)| *at != point) && shapes.iter().all(|&(at, _)| at != point)
    };
    if settings.move_numbers {
        for (number, point) in shown.numbered_stones().filter(|&(_, at)| is_plain(at)) {
            pen.write(point, &number.to_string(), pen.ink(point));
        }
    }
    for (index, &point) in shown.offers.iter().enumerate() {
        pen.write(point, &(index + 1).to_string(), Color32::WHITE);
    }
    let is_free = |point| {
        let verdicts = marks.verdicts.iter().map(|verdict| verdict.0);
        let mut taken = verdicts.chain(marks.ghosts.iter().map(|ghost| ghost.0));
        !taken.any(|at| at == point)
    };
    let next: Vec<_> = match session.is_studied() {
        true => known.moves.clone(),
        false => shown
            .branches
            .iter()
            .filter_map(|branch| branch.1)
            .collect(),
    };
    // A line that simply goes on needs no mark, but one that is known from elsewhere does.
    let forks = next.len() > 1 || next.len() > shown.branches.len();
    if forks && !session.is_live() && !marks.hides_branches && marks.ghosts.is_empty() {
        for point in next.iter().filter_map(|played| played.point()) {
            pen.branch(point, is_free(point));
        }
    }
    for &(point, mark) in shapes.iter().filter(|shape| is_free(shape.0)) {
        pen.mark(point, mark);
    }
    let imported = marks.labels.iter().filter(|label| is_plain(label.0));
    for (point, label) in labels.iter().chain(imported) {
        let label: String = label.chars().take(LONGEST_LABEL).collect();
        if is_free(*point) {
            pen.clear_lines(*point);
            pen.write(*point, &label, pen.ink(*point));
        } else if marks.ghosts.is_empty() {
            pen.write_in_corner(*point, label);
        }
    }
}

struct Pen<'a> {
    painter: &'a Painter,
    layout: &'a BoardLayout,
    palette: &'a Palette,
    position: &'a Position,
    zoom: f32,
    cell: f32,
}

impl Pen<'_> {
    fn at(&self, point: Point) -> Pos2 {
        let layout = self.layout;
        let place = layout.in_window(layout.centre(point)) / self.zoom;
        pos2(place.x, place.y)
    }

    fn ink(&self, point: Point) -> Color32 {
        self.ink_on(self.position.stone_at(point))
    }

    fn ink_on(&self, stone: Option<Color>) -> Color32 {
        match stone {
            Some(Color::Black) => Color32::WHITE,
            None if self.layout.theme() == Theme::Dark => Color32::WHITE,
            _ => Color32::BLACK,
        }
    }

    fn coordinates(&self, aim: Option<Point>) {
        let size = self.layout.size();
        let strip = self.layout.lettering() / self.zoom;
        let height = (strip * 0.6).min(self.cell * 0.6).round();
        let out = self.cell / 2.0 + strip * 0.45;
        let write = |place, text: String, is_aimed_at| {
            let (font, color) = match is_aimed_at {
                true => (theme::bold(height), self.palette.cursor),
                false => (FontId::proportional(height), self.palette.coordinates),
            };
            self.painter
                .text(place, Align2::CENTER_CENTER, text, font, color);
        };
        let last = size.lines() - 1;
        for point in size.points() {
            let (column, row) = (point.column(), point.row());
            let outward = |index| if index == 0 { out } else { -out };
            if row == 0 || row == last {
                let letter = point.to_string()[..1].to_owned();
                let is_aimed_at = aim.is_some_and(|aim| aim.column() == column);
                let place = self.at(point) + vec2(0.0, outward(row));
                write(place, letter, is_aimed_at);
            }
            if column == 0 || column == last {
                let is_aimed_at = aim.is_some_and(|aim| aim.row() == row);
                let place = self.at(point) - vec2(outward(column), 0.0);
                write(place, (row + 1).to_string(), is_aimed_at);
            }
        }
    }

    fn coach_marks(&self, marks: &CoachMarks) {
        let palette = self.palette;
        for (number, point, color) in marks.numbered_ghosts() {
            self.write(point, &number.to_string(), self.ink_on(Some(color)));
        }
        for (point, text, tone) in &marks.verdicts {
            let rank = marks.candidates.iter().position(|best| best.0 == *point);
            let (fill, ink) = match (tone, rank) {
                _ if marks.barred.contains(point) => continue,
                (Tone::Win, _) => (PROVED_WIN, Color32::WHITE),
                (Tone::Loss, _) => (palette.alarm_wash, palette.alarm),
                (Tone::Plain, Some(0)) => (palette.accent, palette.on_accent),
                (Tone::Plain, Some(_)) => (palette.accent_wash, palette.ink),
                (Tone::Plain, None) => (palette.board, self.ink(*point)),
            };
            let (radius, edge) = match rank {
                Some(_) => (0.45, Stroke::new(1.0, palette.accent)),
                None => (0.4, Stroke::NONE),
            };
            self.painter
                .circle(self.at(*point), self.cell * radius, fill, edge);
            self.write_up_to(*point, text, ink, if rank.is_some() { 0.48 } else { 0.38 });
        }
        for &point in &marks.barred {
            let (centre, reach) = (self.at(point), self.cell * 0.34);
            let stroke = Stroke::new(2.0, palette.last_move);
            self.painter.circle(centre, reach, palette.board, stroke);
            let slant = vec2(0.7, -0.7) * reach;
            self.painter
                .line_segment([centre - slant, centre + slant], stroke);
        }
    }

    /// For a label on a point that has a verdict.
    fn write_in_corner(&self, point: Point, text: String) {
        let palette = self.palette;
        let font = theme::bold((self.cell * 0.3).round().max(6.0));
        let galley = self.painter.layout_no_wrap(text, font, palette.ink);
        let place =
            Rect::from_center_size(self.at(point) + vec2(0.3, -0.38) * self.cell, galley.size());
        self.painter
            .rect_filled(place.expand2(vec2(1.5, 0.0)), 2, palette.remark_wash);
        self.painter.galley(place.min, galley, palette.ink);
    }

    fn write(&self, point: Point, text: &str, color: Color32) {
        self.write_up_to(point, text, color, 0.48);
    }

    /// `tallest` is in cells.
    fn write_up_to(&self, point: Point, text: &str, color: Color32, tallest: f32) {
        let width: usize = text.chars().map(|c| if c.is_ascii() { 1 } else { 2 }).sum();
        let height = (self.cell * (1.25 / width.max(1) as f32).min(tallest)).round();
        let font = theme::bold(height.max(6.0));
        self.painter
            .text(self.at(point), Align2::CENTER_CENTER, text, font, color);
    }

    /// Hides the lines at an empty point, so that they do not cross out what is written there.
    fn clear_lines(&self, point: Point) {
        if self.position.stone_at(point).is_none() {
            let wood = self.palette.board;
            self.painter
                .circle_filled(self.at(point), self.cell * 0.36, wood);
        }
    }

    fn branch(&self, point: Point, has_stone: bool) {
        let (centre, edge) = (self.at(point), Stroke::new(2.0, self.palette.coach));
        let color = self.position.to_move();
        if has_stone {
            paint_stone(self.painter, centre, self.cell * 0.16, color);
        }
        self.painter.circle_stroke(
            centre,
            self.cell * if has_stone { 0.38 } else { 0.47 },
            edge,
        );
    }

    fn mark(&self, point: Point, mark: Mark) {
        let (centre, reach) = (self.at(point), self.cell * 0.24);
        let stroke = Stroke::new(2.0, self.ink(point));
        let corner = |x: f32, y: f32| centre + vec2(x, y) * reach;
        self.clear_lines(point);
        self.painter.add(match mark {
            Mark::Circle => Shape::circle_stroke(centre, reach, stroke),
            Mark::Square => {
                let square = Rect::from_two_pos(corner(-0.9, -0.9), corner(0.9, 0.9));
                Shape::rect_stroke(square, 0, stroke, StrokeKind::Middle)
            }
            Mark::Triangle => {
                let corners = vec![corner(0.0, -1.15), corner(1.0, 0.6), corner(-1.0, 0.6)];
                Shape::closed_line(corners, stroke)
            }
            Mark::Cross => Shape::Vec(vec![
                Shape::line_segment([corner(-0.9, -0.9), corner(0.9, 0.9)], stroke),
                Shape::line_segment([corner(-0.9, 0.9), corner(0.9, -0.9)], stroke),
            ]),
        });
    }
}
