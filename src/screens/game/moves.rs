//! The move list, the variations, the comment, and the buttons that walk through them.

use bevy::prelude::{Commands, InMut, Res};
use bevy_egui::egui::{
    Align2, FontId, Id, Pos2, Response, ScrollArea, Sense, Stroke, TextEdit, Ui, WidgetInfo,
    WidgetType, vec2,
};
use gomoku_rules::game::NamedOpening;
use gomoku_rules::record::{NodeId, move_text};

use crate::base::Texts;
use crate::board::{Entry, KnownHere, Shown};
use crate::coach::review::{Findings, Reviewer, class_mark};
use crate::coach::tool::ActiveTool;
use crate::game::{Edit, GameCommand, Session, Walk};
use crate::widgets::{self, Themed, button, theme};

const ROW_HEIGHT: f32 = 24.0;
/// In bytes. A longer comment gets more room, if the window has it.
const SHORT_COMMENT: usize = 90;
/// In bytes. Laying out more would hold up every frame.
const LONGEST_COMMENT: usize = 50_000;
const MAX_BRANCH_BUTTONS: usize = 60;
/// Of the other lines that reach a position.
const MAX_TWINS: usize = 4;
const LONGEST_TWIN_COMMENT: usize = 2_000;

pub fn list(
    InMut(ui): InMut<Ui>,
    session: Res<Session>,
    shown: Res<Shown>,
    reviewer: Res<Reviewer>,
    tool: Res<ActiveTool>,
    texts: Res<Texts>,
    mut commands: Commands,
) {
    let (line, cursor) = (&shown.line, session.game.cursor());
    list_frame(ui, &texts, &shown, |ui| {
        if line.is_empty() && session.is_live() {
            let hint = |ui: &mut Ui| widgets::note(ui, texts.get("moves-none"));
            theme::inset(ui.colors().well).show(ui, hint);
            return;
        }
        ui.spacing_mut().item_spacing = vec2(2.0, 0.0);
        ui.spacing_mut().interact_size.y = ROW_HEIGHT;
        let mut area = ScrollArea::vertical().id_salt("moves").auto_shrink(false);
        if let Some(offset) = offset_showing_cursor(ui, &session, line) {
            area = area.vertical_scroll_offset(offset);
        }
        let area = area.min_scrolled_height(ROW_HEIGHT);
        area.show_rows(ui, ROW_HEIGHT, line.len().div_ceil(2), |ui, rows| {
            let width = widgets::share(ui, 2);
            for pair in line.chunks(2).take(rows.end).skip(rows.start) {
                ui.horizontal(|ui| {
                    for entry in pair {
                        let (findings, is_current) = (reviewer.in_use(&tool), entry.node == cursor);
                        if list_entry(ui, &texts, findings, entry, width, is_current).clicked() {
                            commands.write_message(GameCommand::Walk(Walk::To(entry.node)));
                        }
                    }
                });
            }
        });
    });
}

/// The opening's name, and under it a well that takes all the room left.
pub fn list_frame(ui: &mut Ui, texts: &Texts, shown: &Shown, content: impl FnOnce(&mut Ui)) {
    if let Some(named) = NamedOpening::of(&shown.position) {
        widgets::note(ui, texts.named_opening(named));
    }
    let well = theme::inset(ui.colors().well).inner_margin(4);
    well.show(ui, |ui| {
        ui.set_min_size(ui.available_size());
        content(ui);
    });
}

/// A move's number, which ends at `place`, and its stone, whose centre is `gap` further on.
pub fn paint_number(ui: &Ui, entry: &Entry, place: Pos2, gap: f32) {
    if entry.played.is_some() {
        let (painter, font, ink) = (ui.painter(), FontId::proportional(12.0), ui.colors().muted);
        painter.text(place, Align2::RIGHT_CENTER, entry.number, font, ink);
        widgets::paint_stone(painter, place + vec2(gap, 0.0), 5.5, entry.color);
    }
}

/// Where to scroll to, if the cursor has moved or the list has changed its height.
fn offset_showing_cursor(ui: &Ui, session: &Session, line: &[Entry]) -> Option<f32> {
    let cursor = session.game.cursor();
    let (id, height) = (Id::new("listed cursor"), ui.available_height());
    let now = (session.serial(), cursor, height as u32);
    let before = ui.data_mut(|data| {
        let before = data.get_temp::<(u64, NodeId, u32)>(id);
        data.insert_temp(id, now);
        before
    });
    let row = line.iter().position(|entry| entry.node == cursor);
    let middle = (row.unwrap_or(0) / 2) as f32 * ROW_HEIGHT + ROW_HEIGHT / 2.0;
    let furthest = line.len().div_ceil(2) as f32 * ROW_HEIGHT - height;
    // A row that was clicked is in view already, and should stay under the pointer.
    let was_clicked = ui.ui_contains_pointer() && !session.is_live();
    let offset = (middle - height / 2.0).min(furthest).max(0.0);
    let moved = before.is_none_or(|before| before != now);
    let by_mouse = was_clicked && ui.input(|input| input.pointer.time_since_last_click() < 0.5);
    (moved && !by_mouse).then_some(offset)
}

fn list_entry(
    ui: &mut Ui,
    texts: &Texts,
    findings: Option<&Findings>,
    entry: &Entry,
    width: f32,
    is_current: bool,
) -> Response {
    // Tab passes over the list, which has its own keys.
    let (rect, response) = ui.allocate_exact_size(vec2(width, ROW_HEIGHT), Sense::CLICK);
    let name = texts.played(entry.played);
    let label = format!("{} {name}", entry.number);
    response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_current, &label));
    let painter = ui.painter();
    if is_current {
        painter.rect_filled(rect, 4, ui.visuals().selection.bg_fill);
    } else if response.hovered() {
        painter.rect_filled(rect, 4, ui.colors().hairline);
    }
    let at = |x: f32| rect.left_center() + vec2(x, 0.0);
    paint_number(ui, entry, at(28.0), 13.0);
    let font = match is_current {
        true => theme::bold(14.0),
        false => FontId::proportional(14.0),
    };
    painter.text(at(53.0), Align2::LEFT_CENTER, name, font, ui.colors().ink);
    if let Some(findings) = findings {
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
pub fn comment(
    InMut(ui): InMut<Ui>,
    session: Res<Session>,
    texts: Res<Texts>,
    mut commands: Commands,
) {
    let game = &session.game;
    let comment = &game.record().notes(game.cursor()).comment;
    if comment.is_empty() && !session.is_studied() {
        return;
    }
    let shown = &comment[..comment.floor_char_boundary(LONGEST_COMMENT)];
    let is_whole = shown.len() == comment.len();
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
            if !is_whole {
                widgets::note(ui, texts.get("moves-long-comment"));
            }
            if !is_whole || !session.is_studied() {
                ui.label(shown);
                return;
            }
            let mut text = comment.clone();
            let field = TextEdit::multiline(&mut text).id(Id::new("comment field"));
            let field = field.hint_text(texts.get("moves-comment"));
            let field = field.frame(Default::default()).desired_rows(2);
            let field = ui.add_sized(vec2(ui.available_width(), height), field);
            let name = texts.get("moves-comment");
            (ui.ctx()).accesskit_node_builder(field.id, |node| node.set_label(name));
            if field.changed() {
                commands.write_message(GameCommand::Edit(Edit::Comment(text)));
            }
        });
    });
}

/// The record's other lines to this position, with their comments.
pub fn other_lines(
    InMut(ui): InMut<Ui>,
    session: Res<Session>,
    known: Res<KnownHere>,
    texts: Res<Texts>,
    mut commands: Commands,
) {
    let (record, cursor) = (session.game.record(), session.game.cursor());
    let mut twins = known.twins.clone();
    twins.retain(|&twin| record.move_at(twin).is_some());
    twins.sort_by_key(|&twin| record.notes(twin).comment.is_empty());
    if twins.is_empty() {
        return;
    }
    let most = (ui.ctx().content_rect().height() - 540.0).clamp(56.0, 200.0);
    widgets::fit_or_scroll(ui, "twins", most, |ui| {
        let mut said = vec![&record.notes(cursor).comment];
        for twin in twins.into_iter().take(MAX_TWINS) {
            let moves = record.moves_to(twin);
            let last = move_text::write(&moves[moves.len().saturating_sub(6)..]);
            let moves = if moves.len() > 6 {
                format!("…{last}")
            } else {
                last
            };
            button(
                say!(texts, "moves-also", moves),
                GameCommand::Walk(Walk::To(twin)),
            )
            .show_as_link(ui, &mut commands);
            let comment = &record.notes(twin).comment;
            if !comment.is_empty() && !said.contains(&comment) {
                said.push(comment);
                let text = comment.chars().take(LONGEST_TWIN_COMMENT).collect();
                widgets::paragraph(ui, text, 13.0, ui.colors().ink);
            }
        }
    });
}

/// One move on: along the line, or else as the record goes on from this position elsewhere.
pub fn forward(shown: &Shown, known: &KnownHere) -> GameCommand {
    match known.moves.first().filter(|_| shown.branches.is_empty()) {
        Some(&played) => GameCommand::Edit(Edit::Follow(played)),
        None => GameCommand::Walk(Walk::Forward),
    }
}

pub fn branch_buttons(
    InMut(ui): InMut<Ui>,
    session: Res<Session>,
    shown: Res<Shown>,
    known: Res<KnownHere>,
    texts: Res<Texts>,
    mut commands: Commands,
) {
    let own = shown.branches.iter();
    let own = own.map(|&(node, played)| (played, GameCommand::Walk(Walk::To(node))));
    let is_new = |&played: &_| shown.branches.iter().all(|&(_, own)| own != Some(played));
    let others = known.moves.iter().copied().filter(is_new);
    let others = others.map(|played| (Some(played), GameCommand::Edit(Edit::Follow(played))));
    let all: Vec<_> = own.chain(others).take(MAX_BRANCH_BUTTONS).collect();
    if (all.len() > 1 || all.len() > shown.branches.len()) && !session.is_live() {
        ScrollArea::horizontal().id_salt("branches").show(ui, |ui| {
            ui.horizontal(|ui| {
                ui.weak(texts.get("moves-next"));
                for (played, command) in all {
                    if ui.button(texts.played(played)).clicked() {
                        commands.write_message(command);
                    }
                }
            });
        });
    }
}

pub fn walk_buttons(
    InMut(ui): InMut<Ui>,
    session: Res<Session>,
    shown: Res<Shown>,
    known: Res<KnownHere>,
    texts: Res<Texts>,
    mut commands: Commands,
) {
    if session.is_live() {
        return;
    }
    let (goes_back, goes_on) = (
        session.game.cursor() != NodeId::ROOT,
        !shown.branches.is_empty(),
    );
    let steps = [
        (GameCommand::Walk(Walk::Start), goes_back),
        (GameCommand::Walk(Walk::Back), goes_back),
        (forward(&shown, &known), goes_on || !known.moves.is_empty()),
        (GameCommand::Walk(Walk::End), goes_on),
    ];
    if let Some(step) = widgets::walk_row(ui, &texts, steps) {
        commands.write_message(step);
    }
}
