//! The win-rate bar, the candidate moves, and the search for a forced win.

use bevy_egui::egui::{
    Align2, Color32, FontId, Rect, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2,
};
use gomoku_core::engine::{Line, Report};
use gomoku_core::{Color, Move};

use crate::coach::CoachCommand;
use crate::game::{Edit, GameCommand};
use crate::text::Language;
use crate::ui::theme::Themed;
use crate::ui::widgets::{self, offer};
use crate::ui::{Intents, View, theme, words};

const ROW_HEIGHT: f32 = 21.0;
const ROWS: usize = 5;
const MOVES_IN_A_ROW: usize = 5;

pub fn show(ui: &mut Ui, view: &View, intents: &mut Intents) {
    let texts = view.texts;
    let Some(analysis) = &view.coaching.analysis else {
        return widgets::note(ui, texts.get("analysis-ended"));
    };
    let report = analysis.report.as_ref();
    bar(ui, view, report);
    let progress = report.map_or_else(
        || texts.get("hint-working"),
        |report| {
            let speed = report.nodes as f64 / report.time.as_secs_f64().max(1e-4);
            let speed = match texts.language() {
                // It counts in ten thousands.
                Language::Chinese => format!("{:.0}", speed / 1e4),
                Language::English => format!("{:.1}", speed / 1e6),
            };
            say!(
                texts,
                "analysis-progress",
                depth = report.depth,
                speed = speed
            )
        },
    );
    widgets::note(ui, progress);

    let (table, _) = ui.allocate_exact_size(
        vec2(ui.available_width(), ROW_HEIGHT * ROWS as f32),
        Sense::hover(),
    );
    let mut previewed = None;
    for (index, line) in report.iter().flat_map(|report| &report.lines).enumerate() {
        let top = table.min + vec2(0.0, ROW_HEIGHT * index as f32);
        let rect = Rect::from_min_size(top, vec2(table.width(), ROW_HEIGHT));
        let response = ui.interact(rect, ui.id().with(("candidate", index)), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, line.moves[0]));
        if response.hovered() || response.has_focus() {
            previewed = Some(index);
            ui.painter().rect_filled(rect, 4, ui.colors().selection);
        }
        row(ui, view, rect, line);
        if response.clicked() {
            intents.push(GameCommand::Edit(Edit::Try(Move::Stone(line.moves[0]))));
        }
    }
    if previewed != analysis.previewed {
        intents.push(CoachCommand::Preview(previewed));
    }
    let label = if analysis.is_solving() {
        "analysis-stop-solving"
    } else {
        "analysis-solve"
    };
    widgets::button_row(
        ui,
        [offer(texts.get(label), CoachCommand::FindWin).key("F")],
        intents,
    );
}

fn row(ui: &Ui, view: &View, rect: Rect, line: &Line) {
    let colors = ui.colors();
    let rest: Vec<_> = line
        .moves
        .iter()
        .skip(1)
        .take(MOVES_IN_A_ROW - 1)
        .map(ToString::to_string)
        .collect();
    for (x, text, font, color) in [
        (
            6.0,
            line.moves[0].to_string(),
            theme::bold(13.0),
            colors.ink,
        ),
        (
            42.0,
            view.texts.value(line.score),
            FontId::proportional(13.0),
            colors.ink,
        ),
        (
            140.0,
            rest.join(" "),
            FontId::proportional(12.0),
            colors.muted,
        ),
    ] {
        ui.painter().text(
            rect.left_center() + vec2(x, 0.0),
            Align2::LEFT_CENTER,
            text,
            font,
            color,
        );
    }
}

/// Black's chances from the left, White's from the right.
fn bar(ui: &mut Ui, view: &View, report: Option<&Report>) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 22.0), Sense::hover());
    let own = report.map_or(0.5, |report| report.score().win_rate());
    let black = if view.shown.position.to_move() == Color::Black {
        own
    } else {
        1.0 - own
    };
    let (dark, light) = rect.split_left_right_at_fraction(black);
    let texts = Color::BOTH.map(|color| {
        let share = if color == Color::Black {
            black
        } else {
            1.0 - black
        };
        format!("{} {}", view.texts.color(color), words::percent(share))
    });
    response.widget_info(|| WidgetInfo::labeled(WidgetType::ProgressIndicator, true, &texts[0]));
    // Each half paints both labels, so that a label that the divide crosses stays readable.
    for (part, fill, ink) in [
        (dark, theme::BLACK_SHARE, Color32::WHITE),
        (light, theme::WHITE_SHARE, Color32::BLACK),
    ] {
        let painter = ui.painter().with_clip_rect(part.intersect(ui.clip_rect()));
        painter.rect_filled(rect, 4, fill);
        if report.is_some() {
            let (inside, font) = (rect.shrink(7.0), theme::bold(12.0));
            painter.text(
                inside.left_center(),
                Align2::LEFT_CENTER,
                &texts[0],
                font.clone(),
                ink,
            );
            painter.text(
                inside.right_center(),
                Align2::RIGHT_CENTER,
                &texts[1],
                font,
                ink,
            );
        }
    }
    ui.painter().rect_stroke(
        rect,
        4,
        Stroke::new(1.0, ui.colors().muted),
        StrokeKind::Inside,
    );
}
