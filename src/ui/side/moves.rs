//! The move list, the variations, the comment, and the buttons that walk through them.

use bevy_egui::egui::{
    Align2, Button, FontId, Id, Rect, Response, ScrollArea, Sense, Shape, Stroke, StrokeKind,
    TextEdit, Ui, WidgetInfo, WidgetType, vec2,
};
use gomoku_core::game::NamedOpening;
use gomoku_core::record::NodeId;

use crate::board::Entry;
use crate::game::{Edit, GameCommand, Walk};
use crate::ui::coach::class_mark;
use crate::ui::theme::Themed;
use crate::ui::theme::{self, CONTROL_HEIGHT};
use crate::ui::{Intents, View, widgets};

const ROW_HEIGHT: f32 = 24.0;
/// In bytes. A longer comment gets more room, if the window has it.
const SHORT_COMMENT: usize = 90;
const MOST_BRANCH_BUTTONS: usize = 60;

pub fn list(ui: &mut Ui, view: &View, intents: &mut Intents) {
    if let Some(named) = NamedOpening::of(&view.shown.position) {
        widgets::note(ui, view.texts.named_opening(named));
    }
    let (line, cursor) = (&view.shown.line, view.session.game.cursor());
    theme::inset(ui.colors().well)
        .inner_margin(4)
        .show(ui, |ui| {
            ui.set_min_size(ui.available_size());
            if line.is_empty() && view.session.is_live() {
                let hint = |ui: &mut Ui| widgets::note(ui, view.texts.get("moves-none"));
                theme::inset(ui.colors().well).show(ui, hint);
                return;
            }
            ui.spacing_mut().item_spacing = vec2(2.0, 0.0);
            ui.spacing_mut().interact_size.y = ROW_HEIGHT;
            let mut area = ScrollArea::vertical().id_salt("moves").auto_shrink(false);
            if let Some(offset) = offset_showing_cursor(ui, view) {
                area = area.vertical_scroll_offset(offset);
            }
            let area = area.min_scrolled_height(ROW_HEIGHT);
            area.show_rows(ui, ROW_HEIGHT, line.len().div_ceil(2), |ui, rows| {
                let width = widgets::share(ui, 2);
                for pair in line.chunks(2).take(rows.end).skip(rows.start) {
                    ui.horizontal(|ui| {
                        for entry in pair {
                            if list_entry(ui, view, entry, width, entry.node == cursor).clicked() {
                                intents.push(GameCommand::Walk(Walk::To(entry.node)));
                            }
                        }
                    });
                }
            });
        });
}

/// Where to scroll to, if the cursor has moved or the list has changed its height.
fn offset_showing_cursor(ui: &Ui, view: &View) -> Option<f32> {
    let (line, cursor) = (&view.shown.line, view.session.game.cursor());
    let (id, height) = (Id::new("listed cursor"), ui.available_height());
    let now = (view.session.serial(), cursor, height as u32);
    let before = ui.data_mut(|data| {
        let before = data.get_temp::<(u64, NodeId, u32)>(id);
        data.insert_temp(id, now);
        before
    });
    let row = line.iter().position(|entry| entry.node == cursor);
    let middle = (row.unwrap_or(0) / 2) as f32 * ROW_HEIGHT + ROW_HEIGHT / 2.0;
    let furthest = line.len().div_ceil(2) as f32 * ROW_HEIGHT - height;
    // A row that was clicked is in view already, and should stay under the pointer.
    let was_clicked = ui.ui_contains_pointer() && !view.session.is_live();
    let offset = (middle - height / 2.0).min(furthest).max(0.0);
    let moved = before.is_none_or(|before| before != now);
    let by_mouse = was_clicked && ui.input(|input| input.pointer.time_since_last_click() < 0.5);
    (moved && !by_mouse).then_some(offset)
}

fn list_entry(ui: &mut Ui, view: &View, entry: &Entry, width: f32, is_current: bool) -> Response {
    // Tab passes over the list, which has its own keys.
    let (rect, response) = ui.allocate_exact_size(vec2(width, ROW_HEIGHT), Sense::CLICK);
    let name = view.texts.played(entry.played);
    let label = format!("{} {name}", entry.number);
    response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_current, &label));
    let painter = ui.painter();
    if is_current {
        painter.rect_filled(rect, 4, ui.visuals().selection.bg_fill);
    } else if response.hovered() {
        painter.rect_filled(rect, 4, ui.colors().hairline);
    }
    let at = |x: f32| rect.left_center() + vec2(x, 0.0);
    if entry.played.is_some() {
        let (number, small) = (entry.number, FontId::proportional(12.0));
        painter.text(
            at(28.0),
            Align2::RIGHT_CENTER,
            number,
            small,
            ui.colors().muted,
        );
        widgets::paint_stone(painter, at(41.0), 5.5, entry.color);
    }
    let font = match is_current {
        true => theme::bold(14.0),
        false => FontId::proportional(14.0),
    };
    painter.text(at(53.0), Align2::LEFT_CENTER, name, font, ui.colors().ink);
    if let Some(findings) = view.coaching.findings() {
        if let Some(reviewed) = findings.of_node(entry.node) {
            let (mark, color) = class_mark(ui, reviewed.class);
            painter.text(
                at(width - 8.0),
                Align2::RIGHT_CENTER,
                mark,
                theme::bold(14.0),
                color,
            );
        }
        return response;
    }
    let pen = Stroke::new(1.4, ui.colors().accent);
    if entry.has_comment {
        for y in [-3.0, 0.0, 3.0] {
            painter.hline(at(width - 14.0).x..=at(width - 5.0).x, at(0.0).y + y, pen);
        }
    }
    if entry.has_alternatives {
        let fork = at(width - 23.0);
        for end in [vec2(-4.0, -5.0), vec2(4.0, -5.0), vec2(0.0, 5.0)] {
            painter.line_segment([fork, fork + end], pen);
        }
    }
    response
}

/// The comment at the cursor: a field while editing, else shown if there is one.
pub fn comment(ui: &mut Ui, view: &View, intents: &mut Intents) {
    let game = &view.session.game;
    let comment = &game.record().notes(game.cursor()).comment;
    let is_editable = view.session.is_studied();
    if comment.is_empty() && !is_editable {
        return;
    }
    let most = if comment.len() < SHORT_COMMENT {
        100.0
    } else {
        360.0
    };
    let height = (ui.ctx().content_rect().height() - 500.0).clamp(100.0, most) / 2.0;
    let frame = theme::inset(ui.colors().field);
    frame.stroke((1.0, ui.colors().hairline)).show(ui, |ui| {
        let area = ScrollArea::vertical().id_salt(("comment", game.cursor()));
        let area = area.max_height(height).min_scrolled_height(height);
        area.auto_shrink(false).show(ui, |ui| {
            if !is_editable {
                ui.label(comment);
                return;
            }
            let mut text = comment.clone();
            let field = TextEdit::multiline(&mut text).id(Id::new("comment field"));
            let field = field.hint_text(view.texts.get("moves-comment"));
            let field = field.frame(Default::default()).desired_rows(2);
            if ui
                .add_sized(vec2(ui.available_width(), height), field)
                .changed()
            {
                intents.push(GameCommand::Edit(Edit::Comment(text)));
            }
        });
    });
}

pub fn branch_buttons(ui: &mut Ui, view: &View, intents: &mut Intents) {
    let (texts, branches) = (view.texts, &view.shown.branches);
    if branches.len() > 1 && !view.session.is_live() {
        ScrollArea::horizontal().id_salt("branches").show(ui, |ui| {
            ui.horizontal(|ui| {
                ui.weak(texts.get("moves-next"));
                for &(node, played) in branches.iter().take(MOST_BRANCH_BUTTONS) {
                    if ui.button(texts.played(played)).clicked() {
                        intents.push(GameCommand::Walk(Walk::To(node)));
                    }
                }
            });
        });
    }
}

pub fn walk_buttons(ui: &mut Ui, view: &View, intents: &mut Intents) {
    let (texts, branches) = (view.texts, &view.shown.branches);
    let can_go_back = view.session.game.cursor() != NodeId::ROOT;
    let size = vec2(widgets::share(ui, 4), CONTROL_HEIGHT);
    ui.horizontal(|ui| {
        for (walk, name, direction) in [
            (Walk::Start, "walk-start", -1.0),
            (Walk::Back, "walk-back", -1.0),
            (Walk::Forward, "walk-forward", 1.0),
            (Walk::End, "walk-end", 1.0),
        ] {
            let is_open = if direction < 0.0 {
                can_go_back
            } else {
                !branches.is_empty()
            };
            let response = ui.add_enabled(is_open, Button::new("").min_size(size));
            let name = texts.get(name);
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, is_open, &name));
            let has_bar = matches!(walk, Walk::Start | Walk::End);
            paint_arrow(ui, response.rect, direction, has_bar, is_open);
            if response.on_hover_text(name).clicked() {
                intents.push(GameCommand::Walk(walk));
            }
        }
    });
}

fn paint_arrow(ui: &Ui, button: Rect, direction: f32, has_bar: bool, is_open: bool) {
    let color = ui
        .colors()
        .ink
        .gamma_multiply(if is_open { 1.0 } else { 0.3 });
    let at = |x: f32, y: f32| button.center() + vec2(x * direction, y);
    let corners = vec![at(-4.0, -6.0), at(5.0, 0.0), at(-4.0, 6.0)];
    let painter = ui.painter();
    painter.add(Shape::convex_polygon(corners, color, Stroke::NONE));
    if has_bar {
        let bar = Rect::from_two_pos(at(5.0, -6.0), at(7.0, 6.0));
        painter.rect(bar, 0, color, Stroke::NONE, StrokeKind::Inside);
    }
}
