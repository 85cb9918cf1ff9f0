//! The review: its progress, the graph, and what it says of the move on screen.

use bevy_egui::egui::{
    Mesh, Pos2, ProgressBar, RichText, Sense, Shape, Stroke, StrokeKind, Ui, WidgetInfo,
    WidgetType, pos2, vec2,
};
use gomoku_core::coach::{Class, Reviewed};

use super::class_mark;
use crate::coach::{CoachCommand, Findings, Tool};
use crate::game::{GameCommand, Walk};
use crate::ui::theme::Themed;
use crate::ui::widgets::{self, offer};
use crate::ui::{Intents, View, theme};

const GRAPH_HEIGHT: f32 = 60.0;
/// Room for the usual verdict, so that what is below stands still from move to move.
const VERDICT_HEIGHT: f32 = 148.0;

pub fn show(ui: &mut Ui, view: &View, intents: &mut Intents) {
    let texts = view.texts;
    let Some(findings) = view.coaching.findings() else {
        let progress = view
            .coaching
            .reviewer
            .as_ref()
            .map_or(0.0, |reviewer| reviewer.progress);
        ui.label(texts.get("review-working"));
        ui.add(
            ProgressBar::new(progress)
                .desired_height(10.0)
                .fill(ui.colors().accent),
        );
        let cancel = offer(texts.get("button-cancel"), CoachCommand::Use(Tool::Edit));
        return widgets::button_row(ui, [cancel], intents);
    };
    if findings.review.moves.is_empty() {
        return widgets::note(ui, texts.get("review-empty"));
    }
    let cursor = view.session.game.cursor();
    graph(ui, view, findings, intents);
    widgets::note(ui, texts.accuracy(&findings.review));
    let ways = [(false, "review-previous", "["), (true, "review-next", "]")].map(
        |(forward, label, key)| {
            let way = offer(texts.get(label), CoachCommand::ToFault { forward }).key(key);
            way.enabled(findings.fault_beside(&view.session.game, forward).is_some())
        },
    );
    widgets::button_row(ui, ways, intents);
    ui.vertical(|ui| {
        ui.set_min_height(VERDICT_HEIGHT);
        match findings.index_at(cursor) {
            Some(index) => verdict(ui, view, findings, index, intents),
            None => {
                let conclusion = texts.conclusion(&findings.review);
                ui.label(conclusion.unwrap_or_else(|| texts.get("review-no-loser")));
                widgets::note(ui, texts.get("review-pick-a-move"));
            }
        }
    });
}

fn verdict(ui: &mut Ui, view: &View, findings: &Findings, index: usize, intents: &mut Intents) {
    let (texts, reviewed) = (view.texts, &findings.review.moves[index]);
    let name = match reviewed.missed_win() {
        _ if findings.review.losing == Some(index) && reviewed.loses() => {
            texts.get("review-losing-move")
        }
        Some(_) => texts.get("review-missed-win"),
        None => texts.class(reviewed.class),
    };
    let (number, played) = (
        findings.review.skipped + index + 1,
        texts.played(Some(reviewed.played)),
    );
    let headline = RichText::new(format!("{number}. {played} · {name}")).font(theme::bold(15.0));
    ui.label(headline.color(class_mark(ui, reviewed.class).1));
    ui.label(RichText::new(texts.verdict(reviewed)).size(13.0));
    if findings.review.losing == Some(index)
        && let Some(earlier) = texts.turning_point(&findings.review)
    {
        widgets::note(ui, earlier);
    }
    if reviewed.fault.is_some() {
        widgets::button_row(ui, remedies(view, reviewed), intents);
    }
}

fn remedies(view: &View, reviewed: &Reviewed) -> [widgets::Offer; 2] {
    let texts = view.texts;
    let show = match reviewed.missed_win() {
        Some(_) if !reviewed.loses() => {
            offer(texts.get("review-show-win"), CoachCommand::ShowMissedWin)
        }
        _ => {
            let show = offer(texts.get("review-show-why"), CoachCommand::ShowPunishment);
            show.enabled(!reviewed.punishment.is_empty())
        }
    };
    [
        show,
        offer(texts.get("button-try-again"), CoachCommand::Retry).primary(),
    ]
}

/// Black's chances from the bottom, after each move.
fn graph(ui: &mut Ui, view: &View, findings: &Findings, intents: &mut Intents) {
    let (review, colors) = (&findings.review, ui.colors());
    let size = vec2(ui.available_width(), GRAPH_HEIGHT);
    let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK | Sense::DRAG);
    let name = view.texts.get("review-graph");
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, &name));
    let step = rect.width() / review.moves.len() as f32;
    let rates = [review.first_win_rate]
        .into_iter()
        .chain(review.moves.iter().map(|m| m.win_rate));
    let place = |(index, rate): (usize, f32)| {
        rect.left_bottom() + vec2(step * index as f32, -rate * rect.height())
    };
    let points: Vec<Pos2> = rates.enumerate().map(place).collect();

    let painter = ui.painter();
    painter.rect_filled(rect, 0, theme::WHITE_SHARE);
    let mut area = Mesh::default();
    for (point, index) in points.iter().zip((0..).step_by(2)) {
        area.colored_vertex(*point, theme::BLACK_SHARE);
        area.colored_vertex(pos2(point.x, rect.bottom()), theme::BLACK_SHARE);
        if index > 0 {
            area.add_triangle(index - 2, index - 1, index);
            area.add_triangle(index - 1, index, index + 1);
        }
    }
    painter.add(area);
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
    let cursor = view.session.game.cursor();
    if let Some(index) = findings.index_at(cursor) {
        painter.vline(
            points[index + 1].x,
            rect.y_range(),
            Stroke::new(2.0, theme::GRAPH_CURSOR),
        );
    }
    for (reviewed, point) in review.moves.iter().zip(&points[1..]) {
        if reviewed.class >= Class::Mistake {
            let dot = rect.shrink(4.0).clamp(*point);
            painter.circle(
                dot,
                3.5,
                theme::GRAPH_FAULT,
                Stroke::new(1.0, theme::WHITE_SHARE),
            );
        }
    }
    if let Some(pointer) = response.interact_pointer_pos() {
        let index = ((pointer.x - rect.left()) / step).round() as usize;
        let node = findings.nodes[index.min(review.moves.len())];
        if node != cursor {
            intents.push(GameCommand::Walk(Walk::To(node)));
        }
    }
    response.on_hover_text(name);
}
