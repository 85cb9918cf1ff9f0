//! The graph of Black's chances after each move, in which the fall of the turning move stands out.

use bevy_egui::egui::{
    Mesh, Pos2, Sense, Shape, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, pos2, vec2,
};
use gomoku_coach::{Class, Review};
use gomoku_rules::game::Game;
use gomoku_rules::record::NodeId;

use super::Findings;
use crate::base::Texts;
use crate::widgets::{Themed, theme};

const HEIGHT: f32 = 60.0;

/// Draws the moves that have been reviewed so far, and returns the node that was clicked.
pub(super) fn graph(
    ui: &mut Ui,
    texts: &Texts,
    findings: &Findings,
    game: &Game,
) -> Option<NodeId> {
    let (turns, colors) = (&findings.line.turns, ui.colors());
    let (rect, response) = ui.allocate_exact_size(
        vec2(ui.available_width(), HEIGHT),
        Sense::CLICK | Sense::DRAG,
    );
    let name = texts.get("review-graph");
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, &name));
    let step = rect.width() / turns.len() as f32;
    let place = |moves: usize, rate: f32| {
        rect.left_bottom() + vec2(step * moves as f32, -rate * rect.height())
    };
    let known = || (0..turns.len()).filter_map(|index| Some((index + 1, findings.of_move(index)?)));
    let first = findings
        .review
        .as_ref()
        .map(|review| place(0, review.first_win_rate));
    let points: Vec<Pos2> = first
        .into_iter()
        .chain((0..turns.len()).filter_map(|at| Some(place(at + 1, findings.win_rate(at)?))))
        .collect();

    let painter = ui.painter();
    painter.rect_filled(rect, 0, colors.well);
    let from = points.first().map_or(rect.right(), |point| point.x);
    painter.rect_filled(rect.with_min_x(from), 0, theme::WHITE_SHARE);
    painter.add(area_under(&points, rect.bottom()));
    painter.add(Shape::line(
        points.clone(),
        Stroke::new(1.0, theme::BLACK_SHARE),
    ));
    painter.hline(
        rect.x_range(),
        rect.center().y,
        Stroke::new(1.0, theme::EVEN_LINE),
    );
    painter.rect_stroke(rect, 0, Stroke::new(1.0, colors.muted), StrokeKind::Inside);
    if let Some(turning) = findings.review.as_ref().and_then(Review::turning) {
        for &index in &turning.steps {
            let fall = [index, index + 1].map(|moves| points[moves]);
            let width = if turning.index == Some(index) {
                4.0
            } else {
                2.0
            };
            painter.line_segment(fall, Stroke::new(width, theme::GRAPH_FAULT));
        }
        if let Some(index) = turning.index {
            let dot = rect.shrink(4.0).clamp(points[index + 1]);
            painter.circle_stroke(dot, 7.0, Stroke::new(2.0, theme::GRAPH_FAULT));
        }
    }
    if let Some(index) = findings.index_at(game.cursor()) {
        painter.vline(
            place(index + 1, 0.0).x,
            rect.y_range(),
            Stroke::new(2.0, theme::GRAPH_CURSOR),
        );
    }
    for (moves, reviewed) in known().filter(|(_, reviewed)| reviewed.class >= Class::Mistake) {
        let dot = rect.shrink(4.0).clamp(place(moves, reviewed.win_rate));
        painter.circle(
            dot,
            3.5,
            theme::GRAPH_FAULT,
            Stroke::new(1.0, theme::WHITE_SHARE),
        );
    }
    let pointer = response.on_hover_text(name).interact_pointer_pos()?;
    let moves = (((pointer.x - rect.left()) / step).round() as usize).min(turns.len());
    let node = moves
        .checked_sub(1)
        .map_or(NodeId::ROOT, |index| turns[index].node);
    (node != game.cursor()).then_some(node)
}

fn area_under(points: &[Pos2], bottom: f32) -> Mesh {
    let mut area = Mesh::default();
    for (point, index) in points.iter().zip((0..).step_by(2)) {
        area.colored_vertex(*point, theme::BLACK_SHARE);
        area.colored_vertex(pos2(point.x, bottom), theme::BLACK_SHARE);
        if index > 0 {
            area.add_triangle(index - 2, index - 1, index);
            area.add_triangle(index - 1, index, index + 1);
        }
    }
    area
}
