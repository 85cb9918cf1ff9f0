//! What every dialog has: a title, the notices and a row of buttons.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Align, Button, Key, Layout, Popup, Response, RichText, Ui, vec2};

use super::theme::{CONTROL_HEIGHT, Themed};
use super::{announced, button, callout, mark_focus, paragraph, primary_button};
use crate::base::{Jobs, Navigate, Notices, Texts, UiFocus, shortcuts};

const BUTTON_WIDTH: f32 = 112.0;

#[derive(SystemParam)]
pub struct Form<'w, 's> {
    pub texts: Res<'w, Texts>,
    pub commands: Commands<'w, 's>,
    pub notices: ResMut<'w, Notices>,
    pub jobs: Res<'w, Jobs>,
}

impl Form<'_, '_> {
    pub fn title(&self, ui: &mut Ui, title: String) {
        announced(ui.label(RichText::new(title).heading()));
        ui.add_space(4.0);
    }

    /// Ends the dialog with its notices and its buttons. `choices` are texts, the main one first,
    /// and whether each is enabled. Returns the index of the one that was clicked.
    pub fn foot(
        &mut self,
        ui: &mut Ui,
        choices: &[(&'static str, bool)],
        way_out: &'static str,
    ) -> Option<usize> {
        show_notices(ui, &self.texts, &mut self.notices);
        ui.add_space(8.0);
        let size = vec2(BUTTON_WIDTH, CONTROL_HEIGHT);
        let mut chosen = None;
        let row = vec2(ui.available_width(), CONTROL_HEIGHT);
        // Laid out from the left, so that Tab reaches the main button first.
        ui.allocate_ui_with_layout(row, Layout::left_to_right(Align::Center), |ui| {
            let step = size.x + ui.spacing().item_spacing.x;
            ui.add_space((row.x - size.x - step * choices.len() as f32).max(0.0));
            for (index, &(label, is_enabled)) in choices.iter().enumerate() {
                let button = match index {
                    0 if is_enabled => primary_button(ui, &self.texts.get(label)),
                    _ => Button::new(self.texts.get(label)),
                };
                let add = |ui: &mut Ui| ui.add_sized(size, button);
                if mark_focus(ui.add_enabled_ui(is_enabled, add).inner).clicked() {
                    chosen = Some(index);
                }
            }
            let way_out = button(self.texts.get(way_out), Navigate::CloseDialog);
            way_out
                .key(shortcuts::CLOSE)
                .show(ui, size, &mut self.commands);
        });
        chosen
    }

    /// Ends the dialog with one main button and Cancel, and returns whether the first was clicked.
    pub fn confirm(&mut self, ui: &mut Ui, label: &'static str, is_enabled: bool) -> bool {
        self.foot(ui, &[(label, is_enabled)], "button-cancel")
            .is_some()
    }

    /// The same with Close, where there is nothing to cancel.
    pub fn offer(&mut self, ui: &mut Ui, label: &'static str, is_enabled: bool) -> bool {
        self.foot(ui, &[(label, is_enabled)], "button-close")
            .is_some()
    }

    /// Ends the dialog with Close alone.
    pub fn close_button(&mut self, ui: &mut Ui) {
        self.foot(ui, &[], "button-close");
    }

    pub fn send(&mut self, message: impl Message) {
        self.commands.write_message(message);
    }

    /// Closes the dialog, and sends what it was for.
    pub fn finish(&mut self, message: impl Message) {
        self.send(Navigate::CloseDialog);
        self.send(message);
    }
}

/// The height left for a list, in a dialog whose other parts take `taken`.
pub fn room(ui: &Ui, taken: f32) -> f32 {
    (ui.ctx().content_rect().height() - taken).clamp(80.0, 520.0)
}

/// Gives a field the keyboard when nothing else has it, and returns whether Enter was pressed in it.
pub fn is_entered(field: &Response) -> bool {
    let ctx = &field.ctx;
    let is_entered = field.lost_focus() && ctx.input(|input| input.key_pressed(Key::Enter));
    let is_unclaimed = ctx.memory(|memory| memory.focused().is_none());
    let is_tabbing = ctx.input(|input| input.key_pressed(Key::Tab));
    if is_unclaimed && !is_tabbing && !Popup::is_any_open(ctx) {
        field.request_focus();
    }
    is_entered
}

/// A screen's notices. A dialog over it shows them itself.
pub fn notices(
    InMut(ui): InMut<Ui>,
    focus: Res<UiFocus>,
    texts: Res<Texts>,
    mut notices: ResMut<Notices>,
) {
    if !focus.has_dialog() {
        show_notices(ui, &texts, &mut notices);
    }
}

/// The passing remark, and the newest problem with a button to dismiss it.
fn show_notices(ui: &mut Ui, texts: &Texts, notices: &mut Notices) {
    let colors = ui.colors();
    if let Some(remark) = notices.remark() {
        callout(ui, colors.remark_wash, |ui| {
            announced(paragraph(ui, texts.say(remark), 14.0, colors.ink))
        });
    }
    if let Some(problem) = notices.problems().first() {
        let dismiss = callout(ui, colors.alarm_wash, |ui| {
            announced(paragraph(ui, texts.say(problem), 13.0, colors.alarm));
            mark_focus(ui.add_sized([64.0, 24.0], Button::new(texts.get("button-ok"))))
        });
        if dismiss.clicked() {
            notices.withdraw(problem.key);
        }
    }
}
