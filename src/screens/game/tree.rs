//! The record as a tree: the line through the cursor, and beside each move those in its place.

use bevy::prelude::{Commands, InMut, Local, Res};
use bevy_egui::egui::{
    Align2, FontId, Rect, ScrollArea, Sense, Stroke, Ui, WidgetInfo, WidgetType, vec2,
};
use gomoku_rules::record::{NodeId, Record};

use super::moves::{list_frame, paint_number};
use crate::base::Texts;
use crate::board::{Entry, Shown};
use crate::game::{GameCommand, Session, Walk};
use crate::widgets::{Themed, theme};

const ROW_HEIGHT: f32 = 24.0;
const MOVE_WIDTH: f32 = 37.0;
/// The move's number and its stone.
const MARGIN: f32 = 48.0;

pub fn tree(
    InMut(ui): InMut<Ui>,
    session: Res<Session>,
    shown: Res<Shown>,
    texts: Res<Texts>,
    mut scrolled_to: Local<Option<(u64, NodeId)>>,
    mut commands: Commands,
) {
    let (record, cursor, line) = (session.game.record(), session.game.cursor(), &shown.line);
    list_frame(ui, &texts, &shown, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut area = ScrollArea::vertical().id_salt("tree").auto_shrink(false);
        let here = (session.serial(), cursor);
        // A move that was clicked is in view already, and should stay under the pointer.
        if scrolled_to.replace(here) != Some(here) && !ui.ui_contains_pointer() {
            let row = line
                .iter()
                .position(|entry| entry.node == cursor)
                .unwrap_or(0);
            let furthest = line.len() as f32 * ROW_HEIGHT - ui.available_height();
            let offset = row as f32 * ROW_HEIGHT - ui.available_height() / 2.0;
            area = area.vertical_scroll_offset(offset.min(furthest).max(0.0));
        }
        area.show_rows(ui, ROW_HEIGHT, line.len(), |ui, in_view| {
            for entry in &line[in_view] {
                if let Some(node) = row(ui, &texts, record, entry, cursor) {
                    commands.write_message(GameCommand::Walk(Walk::To(node)));
                }
            }
        });
    });
}

/// Returns the node that was clicked. The last place of a full row leads to the fork, which lists all.
fn row(
    ui: &mut Ui,
    texts: &Texts,
    record: &Record,
    entry: &Entry,
    cursor: NodeId,
) -> Option<NodeId> {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::hover());
    let (colors, painter) = (ui.colors(), ui.painter());
    let at = |x: f32| rect.left_center() + vec2(x, 0.0);
    paint_number(ui, entry, at(26.0), 12.0);
    let parent = record.parent(entry.node)?;
    let places = ((rect.width() - MARGIN) / MOVE_WIDTH) as usize;
    let others = record.children(parent).filter(|&node| node != entry.node);
    let nodes: Vec<_> = [entry.node]
        .into_iter()
        .chain(others)
        .take(places + 1)
        .collect();
    let mut clicked = None;
    for (index, &node) in nodes.iter().take(places).enumerate() {
        let (node, name) = match index + 1 == places && nodes.len() > places {
            true => (parent, "…".to_owned()),
            false => (node, texts.played(record.move_at(node))),
        };
        let centre = at(MARGIN + MOVE_WIDTH * (index as f32 + 0.5));
        let place = Rect::from_center_size(centre, vec2(MOVE_WIDTH - 2.0, ROW_HEIGHT - 2.0));
        let response = ui.interact(place, ui.id().with((entry.node, index)), Sense::CLICK);
        let (is_current, label) = (
            index == 0 && node == cursor,
            format!("{} {name}", entry.number),
        );
        response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_current, &label));
        if is_current || response.hovered() {
            painter.rect_filled(
                place,
                4,
                if is_current {
                    colors.selection
                } else {
                    colors.hairline
                },
            );
        }
        let (font, ink) = match index {
            0 => (theme::bold(13.5), colors.ink),
            _ => (FontId::proportional(13.0), colors.accent),
        };
        let written = painter.text(centre, Align2::CENTER_CENTER, name, font, ink);
        if node != parent && !record.notes(node).comment.is_empty() {
            painter.hline(written.x_range(), written.bottom(), Stroke::new(1.2, ink));
        }
        clicked = clicked.or(response.clicked().then_some(node));
    }
    clicked
}
