//! Text on the board: coordinates, move numbers, a record's labels and its variations.
//!
//! It is painted by egui, over the entities, so that it has the same fonts as the panels.

use bevy::prelude::{InMut, Res};
use bevy_egui::egui::{
    Align2, Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, Ui, pos2, vec2,
};
use gomoku_core::record::Mark;
use gomoku_core::{Color, Point, Position};
use gomoku_store::Theme;

use super::{Aim, BoardLayout, BoardOverride, CoachMarks, Shown};
use crate::base::Front;
use crate::game::Session;
use crate::settings::Settings;
use crate::widgets::{paint_stone, theme};

const LONGEST_LABEL: usize = 4;

pub fn lettering(
    InMut(ui): InMut<Ui>,
    session: Res<Session>,
    shown: Res<Shown>,
    other: Res<BoardOverride>,
    marks: Res<CoachMarks>,
    layout: Res<BoardLayout>,
    aim: Res<Aim>,
    front: Res<Front>,
    settings: Res<Settings>,
) {
    let zoom = ui.ctx().zoom_factor();
    let pen = Pen {
        painter: ui.painter(),
        layout: &layout,
        position: &shown.position,
        zoom,
        cell: layout.cell() / zoom,
    };
    pen.coordinates(aim.point(&layout).filter(|_| front.shows_board()));
    pen.coach_marks(&marks);
    if other.0.is_some() || !session.has_record() {
        return;
    }
    let game = &session.game;
    let notes = game.record().notes(game.cursor());
    let is_plain =
        |point| notes.label(point).is_none() && notes.marks.iter().all(|&(at, _)| at != point);
    if settings.move_numbers {
        for (number, point) in shown.numbered_stones().filter(|&(_, at)| is_plain(at)) {
            pen.write(point, &number.to_string(), pen.ink(point));
        }
    }
    for (index, &point) in shown.offers.iter().enumerate() {
        pen.write(point, &(index + 1).to_string(), Color32::WHITE);
    }
    if !session.is_live()
        && !marks.hides_branches
        && marks.ghosts.is_empty()
        && shown.branches.len() > 1
    {
        let branches = shown.branches.iter();
        for point in branches.filter_map(|&(_, played)| played?.point()) {
            pen.branch(point);
        }
    }
    for &(point, mark) in &notes.marks {
        pen.mark(point, mark);
    }
    for (point, label) in &notes.labels {
        pen.clear_lines(*point);
        let label: String = label.chars().take(LONGEST_LABEL).collect();
        pen.write(*point, &label, pen.ink(*point));
    }
}

struct Pen<'a> {
    painter: &'a Painter,
    layout: &'a BoardLayout,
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
        match self.position.stone_at(point) {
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
                true => (theme::bold(height), self.layout.palette().cursor),
                false => (
                    FontId::proportional(height),
                    self.layout.palette().coordinates,
                ),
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
        let palette = self.layout.palette();
        for (number, point, color) in marks.numbered_ghosts() {
            let ink = if color == Color::Black {
                Color32::WHITE
            } else {
                Color32::BLACK
            };
            self.write(point, &number.to_string(), ink);
        }
        for (rank, &(point, score)) in marks.candidates.iter().enumerate() {
            let (fill, ink) = match rank {
                0 => (palette.accent, palette.on_accent),
                _ => (palette.accent_wash, palette.ink),
            };
            self.painter.circle(
                self.at(point),
                self.cell * 0.45,
                fill,
                Stroke::new(1.0, palette.accent),
            );
            self.write(point, &format!("{:.0}", score.win_rate() * 100.0), ink);
        }
    }

    fn write(&self, point: Point, text: &str, color: Color32) {
        let width: usize = text.chars().map(|c| if c.is_ascii() { 1 } else { 2 }).sum();
        let height = (self.cell * (1.25 / width.max(1) as f32).min(0.48)).round();
        let font = theme::bold(height.max(6.0));
        self.painter
            .text(self.at(point), Align2::CENTER_CENTER, text, font, color);
    }

    /// Hides the lines at an empty point, so that they do not cross out what is written there.
    fn clear_lines(&self, point: Point) {
        if self.position.stone_at(point).is_none() {
            let wood = self.layout.palette().board;
            self.painter
                .circle_filled(self.at(point), self.cell * 0.36, wood);
        }
    }

    fn branch(&self, point: Point) {
        let (centre, edge) = (
            self.at(point),
            Stroke::new(2.0, self.layout.palette().coach),
        );
        let color = self.position.to_move();
        paint_stone(self.painter, centre, self.cell * 0.16, color);
        self.painter.circle_stroke(centre, self.cell * 0.38, edge);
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
                Shape::rect_stroke(square, 0, stroke, bevy_egui::egui::StrokeKind::Middle)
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
